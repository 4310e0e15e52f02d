package railway

import (
	"cmp"
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/fleet"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/regulator"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/track"
	"railsim/train"
)

// Train is a physical train, the service that it works, and how far it has been routed.
type Train struct {
	*fleet.Train
	timetable.Working
	*regulator.Progress

	Cleared   bool           // it has been given track since it last stopped
	Former    *Train         // the train whose set it is yet to be formed from
	KeptOffBy string         // the train that keeps it from entering
	Wreck     *journal.Event // its accident, if it has had one

	rw        *Railway
	askAt     track.Dist // it asks for more track from here on
	successor *Train     // the same train after an edit
}

// A train asks for track in time never to brake for want of it. On short blocks
// it asks a block earlier still, so as to see clear signals.
const (
	askingTime = 8 * clock.Second
	sighting   = 300 * track.Metre
	shortBlock = 2500 * track.Metre
	nearSignal = 150 * track.Metre // it waits in the platform for a signal this near
)

// bufferSpeed is the most that a buffer stop takes without harm.
const bufferSpeed track.KMH = 5

// Current returns the same train in the latest railway.
func (t *Train) Current() *Train {
	for t.successor != nil {
		t = t.successor
	}
	return t
}

// Railway returns the railway that the train is in.
func (t *Train) Railway() *Railway { return t.rw }

// register tells the regulator of a train whose track includes w.
func (t *Train) register(w section.Way) { t.registerWith(w, itinerary(t.rw, &t.Working)) }

func (t *Train) registerWith(w section.Way, it route.Itinerary) {
	t.rw.Regulator.Add(t.Train, &t.Working, t.rw.Graph.Region(w), it)
}

// appear starts a train that has just been placed.
func (t *Train) appear(head track.Position) {
	if platform, ok := t.StartingPlatform(head); ok {
		t.call(timetable.Arrival{Tick: t.rw.Now(), Platform: t.platform(0, platform), Starts: true})
	} else if t.Constant != nil {
		t.Launch(train.SpeedOf(*t.Constant))
	} else if len(t.Service.Stops) == 0 {
		t.Phase = timetable.Finished
	}
	t.readLine()
	t.attend()
}

// advance follows the train's head on to new track, where it may meet trouble.
func (t *Train) advance() {
	if !t.OnMap() {
		return
	}
	over := t.rw.Regulator.Advance(t.ID)
	if over.Extended {
		t.readLine()
	}
	if over.Signal >= 0 && !t.mayPassSignals() {
		t.record(journal.PassedAtDanger, t.rw.Layout.Signals[over.Signal].ID)
		if t.Cab != nil && !t.rw.Fleet.Unprotected && t.Cab.Supervise(train.Intervened) {
			t.record(journal.ProtectionBraked, "")
		}
	}
	if over.Buffer {
		hard := t.Speed() > train.SpeedOf(bufferSpeed)
		t.StopAt(t.Authority.To)
		if hard && t.Constant == nil {
			t.wreck(t.record(journal.BufferHit, ""))
		}
	}
	if t.Mode() == fleet.Automatic && t.Speed() == 0 && t.At() < t.stop() {
		t.Stalled = true
		t.record(journal.Stalled, "")
	}
}

// wreck stops the train dead, for good.
func (t *Train) wreck(cause journal.Event) {
	t.StopAt(t.At())
	if t.Wreck == nil {
		t.Phase, t.Wrecked, t.Wreck = timetable.Abandoned, true, &cause
	}
	t.attend()
}

// attend deals with whatever the train has come to. Calling it when nothing is
// due changes nothing.
func (t *Train) attend() {
	if !t.OnMap() {
		return
	}
	reg := t.rw.Regulator
	reg.Release(t.ID)
	if t.Overturns() {
		t.wreck(t.record(journal.Overturned, ""))
	}
	recordPasses(t)
	t.keepTime()
	if parked := t.immobile(); t.OnMap() && parked != t.Parked && reg.Park(t.ID, parked) {
		t.readLine()
	}
	if t.wantsTrack() {
		reg.Ask(t.ID)
	}
	t.setMode()
}

// immobile reports whether the train is no longer going anywhere, for now or for good.
func (t *Train) immobile() bool {
	stopped := t.Ended() || t.Failed || t.Stalled || t.Constant != nil
	return stopped && t.Speed() == 0 || t.SettingBack()
}

func (t *Train) wantsTrack() bool {
	return (t.Phase == timetable.Running || t.Phase == timetable.Leaving) && t.At() >= t.askAt && !t.Held && !t.Failed && t.Constant == nil
}

// granted follows a grant of more track.
func (t *Train) granted() {
	t.readLine()
	a, g := t.Authority, t.rw.Graph
	fastest := slices.MaxFunc(t.Line(), func(a, b train.Stretch) int { return cmp.Compare(a.Limit, b.Limit) }).Limit
	fastest = min(fastest, train.SpeedOf(t.Stock.MaxSpeed))
	t.askAt = a.To - max(t.Physics().BrakingDistance(fastest)+track.Dist(fastest)*track.Dist(askingTime), 2*nearSignal)
	at := a.To
	for i := len(a.Path) - 1; i > a.Head; i-- {
		at -= g.Length(a.Path[i])
		if a.To-at > shortBlock {
			break
		}
		if _, signal := g.Signal(a.Path[i-1]); signal {
			t.askAt = min(t.askAt, at-sighting)
			break
		}
	}
	t.Cleared = true
	planCoasting(t)
	t.attend()
}

// readLine follows a change to the train's path.
func (t *Train) readLine() {
	if t.Constant == nil {
		t.askAt = min(t.askAt, t.Authority.To-2*nearSignal)
	}
	t.ReadLine(t.stop())
}

// stop returns where the train comes to rest if it keeps to its authority.
func (t *Train) stop() track.Dist { return t.rw.Regulator.Stop(t.ID) }

// setMode sets what drives the train now, and when it next needs attention.
func (t *Train) setMode() {
	if mode := t.mode(); mode != fleet.Standing {
		until, _ := nextPass(t, t.At())
		if t.askAt > t.At() {
			until = min(until, t.askAt)
		}
		t.Run(mode, t.stop(), until)
		return
	}
	t.Stand()
	if t.Phase == timetable.Dwelling && !t.Failed {
		t.WakeIn(t.Ready() - t.rw.Now())
	}
}

func (t *Train) mode() fleet.Mode {
	running, moving := t.Phase == timetable.Running, t.Speed() > 0
	switch {
	case !t.OnMap() || t.Wrecked:
		return fleet.Standing
	case t.Constant != nil && moving:
		return fleet.Constant
	case t.Cab != nil:
		return fleet.ByHand
	case moving && (t.Failed || !running):
		return fleet.Halting
	case running && !t.Parked && (moving || t.At() < t.stop()):
		return fleet.Automatic
	}
	return fleet.Standing
}

// Report describes something that happens to the train now.
func (t *Train) Report(kind journal.Kind, where string) journal.Report {
	return t.reportAt(t.At(), kind, where)
}

func (t *Train) reportAt(at track.Dist, kind journal.Kind, where string) journal.Report {
	head, _ := t.Authority.Locate(at)
	net := t.rw.Layout.Net
	return journal.Report{
		Event: journal.Event{
			Tick: t.rw.Now(), Kind: kind, Train: t.Service.ID, Where: where,
			Track: net.Tracks[head.Track].Name, At: head.At, Point: net.Pose(head).Point,
		},
		Service: t.Service, Stop: int(t.Stop()), Driven: t.Cab != nil,
	}
}

func (t *Train) record(kind journal.Kind, where string) journal.Event {
	return t.rw.records.Journal.Record(t.Report(kind, where))
}
