package sim

import (
	"bytes"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/scenario"
	"railsim/sim/plan"
)

// followScenario begins its game, puts its driver in the cab, makes its trouble,
// and judges it.
func (w *World) followScenario() {
	now := w.railway.Now()
	switch begins := w.history.begins; {
	case begins == 0:
	case now == 0:
		w.setDispatchersSignals(false)
	case now == begins:
		w.setDispatchersSignals(true)
		w.judge.Begin(w.facts())
	}
	cab := w.judge.CabDue(w.railway)
	if cab != nil {
		w.enact(TakeOver{cab.Service.ID})
	}
	for _, order := range w.troubles.Due(now) {
		w.makeTrouble(order)
	}
	w.judge.Review(w.facts())
	if cab != nil && now > 0 {
		var save bytes.Buffer
		_ = w.Save(&save) // Without it, AutomaticCurve only takes longer.
		w.boarded = save.Bytes()
	}
}

// setDispatchersSignals puts the signals that a scenario leaves to its dispatcher
// on manual, or on automatic.
func (w *World) setDispatchersSignals(manual bool) {
	if w.Layout().Plan.Scenario.Plays() != plan.RoleDispatch {
		return
	}
	for _, s := range w.Layout().Signals {
		if s.Manual {
			w.enact(SetManual{Signal: s.ID, Manual: manual})
		}
	}
}

func (w *World) makeTrouble(order scenario.Order) {
	switch {
	case order.Delay != "":
		if t, err := w.orderable(order.Delay, false); err == nil {
			t.Keep(order.Until)
			w.readEvents()
		}
	case order.Fail != "":
		w.enact(Fail{Train: order.Fail, Repair: order.Ends})
	case order.Close != "":
		w.enact(ClosePlatform{Station: order.Close, Platform: order.Platform, Reopen: order.Ends})
	}
}

func (w *World) facts() scenario.Facts {
	return scenario.Facts{Railway: w.railway, Economy: w.economy, Since: w.judge.Baseline()}
}

// Disrupt books a delay or a failure, now or later, as a scenario's event does.
// A delayed train is kept at its station, or off the map, until For after At.
type Disrupt struct {
	Train string       `json:"train"`
	At    plan.Clock   `json:"at"`
	For   plan.Seconds `json:"for,omitempty"`   // 0 for good
	Fails bool         `json:"fails,omitempty"` // it breaks down where it is
}

func (c Disrupt) prepare(w *World) (func(), error) {
	t, err := w.orderable(c.Train, false)
	at, now := clock.Ticks(w.Layout().Elapsed(c.At)), w.railway.Now()
	switch {
	case err != nil:
		return nil, err
	case at < now:
		return nil, refuse(NotAllowed, "%v is past: the time is %v", c.At, w.clockBy(now))
	case at > clock.Year || !(0 <= c.For && float64(c.For) <= clock.Year.Duration().Seconds()):
		return nil, refuse(NotAllowed, "trouble must begin within a year, and last up to a year")
	}
	// A train that has set off in this very step cannot be called back, so it is
	// stopped where it stands.
	if call, ok := t.Calls.Last(); ok && call.Departed.Set && call.Departed.At == at {
		c.Fails = true
	}
	return func() {
		if order, due := w.troubles.Add(c.trouble(), now); due {
			w.makeTrouble(order)
		}
	}, nil
}

func (c Disrupt) trouble() plan.Trouble {
	if c.Fails {
		return plan.Trouble{At: c.At, For: c.For, Fail: c.Train}
	}
	return plan.Trouble{At: c.At, For: c.For, Delay: c.Train}
}

// disruptions returns the stored form of all that Disrupt has booked.
func (w *World) disruptions() (list []savefile.Disrupt) {
	for _, t := range w.troubles.Added() {
		list = append(list, savefile.Disrupt{Train: t.Delay + t.Fail, At: t.At, For: t.For, Fails: t.Fail != ""})
	}
	return list
}
