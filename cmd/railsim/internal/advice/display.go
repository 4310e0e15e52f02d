package advice

import (
	"time"

	"railsim/sim"
	"railsim/train"
)

const (
	// readingTime is the least for which advice stays, unless it is acted on or
	// something more pressing comes.
	readingTime = time.Second
	// refresh is how often the advice is worked out while the controls stay put.
	refresh = 200 * time.Millisecond
)

// Display is the advice on a screen, where each piece stays long enough to be
// read. Its zero value is ready to use.
type Display struct {
	shown        Advice
	since, asked sim.Tick
	train        string
	controls     train.Controls
}

// Update returns what to show now. It follows a move of the controls at once,
// even while the world is paused.
func (d *Display) Update(w *sim.World, t sim.Train) Advice {
	now := w.Now()
	acted := t.ID() != d.train || t.Controls() != d.controls || now < d.asked
	if !acted && (now-d.asked).Duration() < refresh {
		return d.shown
	}
	d.train, d.controls, d.asked = t.ID(), t.Controls(), now
	next := For(w, t)
	// While the handle is on its way, the notch that it is making for stays put.
	onItsWay := next.Action == d.shown.Action && next.Reason == d.shown.Reason &&
		next.Action != Keep && actionFor(t.Controls().Notch, d.shown.Notch) == next.Action
	pressing := next.Action != Keep && (d.shown.Action == Keep || next.Notch < d.shown.Notch)
	if next != d.shown && ((acted || pressing) && !onItsWay || (now-d.since).Duration() >= readingTime) {
		d.shown, d.since = next, now
	}
	return d.shown
}
