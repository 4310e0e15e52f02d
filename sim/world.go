// Package sim runs a railway: a World that moves on in fixed steps, the same on
// every run and every processor, and changes otherwise only by a Command.
//
// A tick is one step of 20 ms. A train's authority is the track reserved for
// it. A signal's aspect shows how much is reserved beyond it. A route is track
// that the player has set from a signal. A call is one stop that a train has
// made, and its dwell is the time that it stands there.
//
// A World is not safe for use by several goroutines at once.
package sim

import (
	"time"

	"railsim/sim/internal/trail"
	"railsim/sim/plan"
	"railsim/train"
)

// Step is the time that one tick takes.
const Step = train.Step

// Tick is a number of steps, or the time that many steps after the map's start.
type Tick int64

const second = Tick(time.Second / Step)

// ticks rounds d up to whole steps.
func ticks(d time.Duration) Tick { return Tick((d + Step - 1) / Step) }

// Duration returns t as a length of time.
func (t Tick) Duration() time.Duration { return time.Duration(t) * Step }

// Seconds returns t in seconds.
func (t Tick) Seconds() float64 { return float64(t) / float64(second) }

// World is a railway and everything on it.
type World struct {
	railway *railway
	journal journal
	history history
	judge   judge
	trade   trade
	trails  trail.Log
}

// New returns the world of a compiled map, at its start.
func New(layout *plan.Layout) *World {
	w := &World{history: history{origin: layout.Plan}}
	w.railway = newRailway(w, layout, nil, nil)
	w.journal.Met = make([]*Tick, len(layout.Plan.Expect))
	w.railway.open()
	w.trade.start(w)
	w.judge.start(w)
	w.keepTrails()
	return w
}

// Step moves the world on by one tick.
func (w *World) Step() {
	rw := w.railway
	rw.now++
	rw.moveTrains()
	rw.findCollisions()
	rw.attendTrains()
	rw.admitTrains()
	rw.setRoutes()
	w.trade.step(w)
	w.judge.step(w)
	w.keepTrails()
}

// Run steps the world for a length of its own time, as fast as it can.
func (w *World) Run(d time.Duration) {
	for range ticks(d) {
		w.Step()
	}
}

// Now returns the time since the map's start.
func (w *World) Now() Tick { return w.railway.now }

// Clock returns the time of day at a tick. It may pass 24:00.
func (w *World) Clock(t Tick) plan.Clock { return w.Layout().Start + plan.Clock(t/second) }

// Layout returns the map. An edit replaces it with another.
func (w *World) Layout() *plan.Layout { return w.railway.layout }

// Trains returns every train, on the map or not, in the order of the layout's
// Services. The caller must not change the slice.
func (w *World) Trains() []Train { return w.railway.handles }

// Train returns the train that has an id.
func (w *World) Train(id string) (Train, bool) {
	r, ok := w.railway.byID[id]
	return Train{r}, ok
}
