// Package sim runs a railway: a World that moves on in fixed steps, the same on
// every run and every processor, and changes otherwise only by a Command.
//
// A tick is one step of 20 ms. A train's authority is the track reserved for
// it. A signal's aspect shows how much is reserved beyond it. A route is track
// that the player has set from a signal. A call is one stop that a train has
// made, and its dwell is the time that it stands there. A mark is the place in a
// platform at which a train's head should stop.
//
// A World is not safe for use by several goroutines at once.
package sim

import (
	"slices"
	"time"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/economy"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railway"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/scenario"
	"railsim/sim/internal/timetable"
	"railsim/sim/internal/trail"
	"railsim/sim/plan"
	"railsim/train"
)

// Step is the time that one tick takes.
const Step = train.Step

// Tick is a number of steps, or the time that many steps after the map's start.
type Tick int64

// Duration returns t as a length of time.
func (t Tick) Duration() time.Duration { return clock.Tick(t).Duration() }

// Seconds returns t in seconds.
func (t Tick) Seconds() float64 { return float64(t) / float64(clock.Second) }

// World is a railway and everything on it.
type World struct {
	railway  *railway.Railway
	records  railway.Records
	trains   []Train
	economy  *economy.Economy
	judge    *scenario.Judge
	troubles scenario.Troubles
	arrivals scenario.Arrivals
	trails   trail.Log
	history  history
	saver    savefile.Saver
	boarded  []byte // a save from when a scenario's driver took the cab, if that was not at the start
}

// New returns the world of a compiled map, at its start. Its game may begin
// later: see [World.Begins].
func New(layout *plan.Layout) *World { return newWorld(layout, clock.Ticks(layout.Begins())) }

// NewFrom is New for a game that begins at a time of day, in place of any that
// its scenario gives. The world is still at the map's start.
func NewFrom(layout *plan.Layout, from plan.Clock) (*World, error) {
	if err := layout.CanBegin(from); err != nil {
		return nil, err
	}
	return newWorld(layout, clock.Ticks(layout.Elapsed(from))), nil
}

func newWorld(layout *plan.Layout, begins clock.Tick) *World {
	w := &World{
		records: railway.Records{Journal: new(journal.Journal), Platforms: new(timetable.Platforms)},
		judge:   scenario.New(layout, begins), troubles: scenario.TroublesOf(layout),
		arrivals: scenario.Arrivals{At: make([]*clock.Tick, len(layout.Plan.Expect))},
		history:  history{origin: layout.Plan, begins: begins},
	}
	w.setRailway(railway.New(layout, w.records))
	w.records.Journal.TakeUnread() // Where trains start is not the player's doing, and carries nobody.
	w.economy = economy.New(layout, w.running())
	if s := layout.Plan.Scenario; s != nil {
		w.railway.Fleet.Unprotected = s.Protection == "off"
	}
	w.followScenario()
	w.extendTrails()
	return w
}

// Step moves the world on by one tick.
func (w *World) Step() {
	w.railway.MoveTrains()
	w.railway.FindCollisions()
	w.railway.AttendTrains()
	w.railway.AdmitTrains()
	w.railway.SetRoutes()
	w.readEvents()
	w.economy.Step(w.railway.Now())
	w.judge.Ride(w.facts())
	w.followScenario()
	w.extendTrails()
}

// readEvents hands what has just happened to those who act on it.
func (w *World) readEvents() {
	if reports := w.records.Journal.TakeUnread(); len(reports) > 0 {
		w.arrivals.Read(w.Layout().Plan.Expect, reports)
		w.economy.Read(reports)
		w.judge.Read(w.facts(), reports)
	}
}

func (w *World) extendTrails() {
	rw := w.railway
	if rw.Now()%trail.Interval != 0 {
		return
	}
	middle := func(t *railway.Train) trail.Place {
		p := t.Position(t.Length() / 2)
		return trail.Place{Track: rw.Layout.Net.Tracks[p.Track], At: p.At}
	}
	w.trails.Extend(rw.Now(), func(id string) (trail.Place, bool) {
		if t := rw.Train(id); t != nil && t.OnMap() {
			return middle(t), true
		}
		return trail.Place{}, false
	})
	for i := 0; i < len(rw.Trains) && !w.trails.Full(); i++ {
		if t := &rw.Trains[i]; t.OnMap() && w.trails.Of(t.Service.ID) == nil {
			w.trails.Start(t.Service.ID, rw.Now(), middle(t))
		}
	}
}

func (w *World) setRailway(rw *railway.Railway) {
	w.railway, w.trains = rw, make([]Train, len(rw.Trains))
	for i := range rw.Trains {
		w.trains[i] = Train{w, &rw.Trains[i]}
	}
}

// running returns the services of the trains that are on the map.
func (w *World) running() (services []*plan.Service) {
	for _, t := range w.trains {
		if t.OnMap() {
			services = append(services, t.Service())
		}
	}
	return services
}

// Run steps the world for a length of its own time, as fast as it can.
func (w *World) Run(d time.Duration) {
	for range clock.Ticks(d) {
		w.Step()
	}
}

// Now returns the time since the map's start.
func (w *World) Now() Tick { return Tick(w.railway.Now()) }

// Begins returns when the player comes in. Until then a scenario is not judged,
// its driver's train is driven automatically, and its dispatcher's signals are on
// automatic. A game should run the world that far before it shows it.
func (w *World) Begins() Tick { return Tick(w.history.begins) }

// Clock returns the time of day at a tick. It may pass 24:00.
func (w *World) Clock(t Tick) plan.Clock {
	return w.Layout().Start + plan.Clock(clock.Tick(t)/clock.Second)
}

// clockBy returns the first whole second of the day that is not before a tick.
func (w *World) clockBy(t clock.Tick) plan.Clock { return w.Clock(Tick(t + clock.Second - 1)) }

// Layout returns the map. An edit replaces it with another.
func (w *World) Layout() *plan.Layout { return w.railway.Layout }

// Origin returns the map as it was before any edit.
func (w *World) Origin() *plan.Plan { return w.history.origin }

// Trains returns every train, on the map or not, in the order of the layout's
// Services. The caller must not change the slice.
func (w *World) Trains() []Train { return w.trains }

// Train returns the train that has an id.
func (w *World) Train(id string) (Train, bool) {
	if t := w.railway.Train(id); t != nil {
		return Train{w, t}, true
	}
	return Train{}, false
}

// TrainName returns the name of the train that has an id, or else the id.
func (w *World) TrainName(id string) plan.Text {
	if t, ok := w.Train(id); ok {
		return t.Name()
	}
	return plan.Text{En: id}
}

// StationState is a station, and who waits there.
type StationState struct {
	plan.PlacedStation
	Index   int // in the layout's Stations
	Waiting int // passengers
}

// Station returns the station that has an id.
func (w *World) Station(id string) (StationState, bool) {
	i := slices.IndexFunc(w.Layout().Stations, func(s plan.PlacedStation) bool { return s.ID == id })
	if i < 0 {
		return StationState{}, false
	}
	return StationState{w.Layout().Stations[i], i, w.Waiting(i)}, true
}
