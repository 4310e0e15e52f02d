package sim

import (
	"time"

	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// Train is a view of one train that is always up to date.
type Train struct{ r *runner }

// run returns the train's runner in the present layout.
func (t Train) run() *runner {
	r := t.r
	for r.successor != nil {
		r = r.successor
	}
	return r
}

// ID returns the train's id in the map.
func (t Train) ID() string { return t.r.service.ID }

// Service returns the train as the map describes it.
func (t Train) Service() *plan.Service { return t.run().service }

// Stock returns what kind of train it is.
func (t Train) Stock() *train.Stock { return t.run().service.Stock }

// OnMap reports whether the train has entered, and has not left.
func (t Train) OnMap() bool { return t.run().onMap() }

// Speed returns how fast the train is going, either way.
func (t Train) Speed() track.KMH { return t.run().Speed.KMH() }

// Distance returns how far the train has run.
func (t Train) Distance() track.Dist { return t.run().motion().At }

// Acceleration returns how fast the train is gaining speed, in m/s².
func (t Train) Acceleration() float64 { return t.run().Accel.MetresPerSecond2() }

// Lateral returns the sideways acceleration in the leading car that cant does
// not balance, in m/s². It is positive when passengers are pushed to the right.
func (t Train) Lateral() float64 {
	r := t.run()
	if !r.onMap() {
		return 0
	}
	a, _ := r.lateral(r.motion().At, r.Speed)
	return a
}

// Head returns where the front of the train is, facing ahead. It is the zero
// Position if the train is not on the map.
func (t Train) Head() track.Position { return t.run().end(0) }

// Tail returns where the rear of the train is, facing its head.
func (t Train) Tail() track.Position {
	r := t.run()
	return r.end(r.length())
}

func (r *runner) end(behind track.Dist) track.Position {
	if !r.onMap() {
		return track.Position{}
	}
	if r.backing() {
		p, _ := r.rw.signals.Locate(r.index, r.motion().At-r.length()+behind)
		return p.Reverse()
	}
	p, _ := r.rw.signals.Locate(r.index, r.motion().At-behind)
	return p
}

// Cars appends the train's cars to dst, head first, as they stood a fraction of
// a step ago: 0 is now, and 1 is the step before.
func (t Train) Cars(dst []train.Car, back float64) []train.Car {
	r := t.run()
	if !r.onMap() {
		return dst
	}
	rails := r.rails(r.motion().At - track.Dist(back*float64(r.Speed)))
	if r.backing() {
		return r.service.Stock.Place(dst, func(behind track.Dist) (track.Pose, int) { return rails(r.length() - behind) })
	}
	return r.service.Stock.Place(dst, rails)
}

// Route appends to dst the track reserved ahead of the train, nearest first.
func (t Train) Route(dst []track.Span) []track.Span {
	r := t.run()
	first := len(dst)
	for _, span := range r.over(r.motion().At, never) {
		dst = appendSpan(dst, first, span)
	}
	return dst
}

// holding returns all the track that a train stands on or has reserved.
func (r *runner) holding() (spans []track.Span) {
	for _, span := range r.over(-never, never) {
		spans = appendSpan(spans, 0, span)
	}
	return spans
}

// appendSpan adds a span to dst[first:], as part of the last if they abut.
func appendSpan(dst []track.Span, first int, s track.Span) []track.Span {
	if len(dst) > first {
		if last := &dst[len(dst)-1]; last.Track == s.Track && (last.To == s.From || last.From == s.To) {
			last.From, last.To = min(last.From, s.From), max(last.To, s.To)
			return dst
		}
	}
	return append(dst, s)
}

// Limit returns the lowest speed limit on any part of the train, its own top
// speed included.
func (t Train) Limit() track.KMH { return t.run().outlook.Limit.KMH() }

// Held reports whether the player is holding the train.
func (t Train) Held() bool { return t.run().Held }

// Call is one stop that a train has made.
type Call struct {
	Station, Platform string
	Arrived           Tick
	Departed          Tick // 0 until HasLeft
	HasLeft           bool
	Error             track.Dist    // how far beyond its mark it stopped, or short if negative
	Delay             time.Duration // the worse of its arrival's and its departure's; never negative
	Booked            Booking
}

// Calls returns the stops that the train has made, oldest first. The world
// keeps the last 1,000.
func (t Train) Calls() []Call {
	r := t.run()
	calls := make([]Call, len(r.Calls))
	for i := range calls {
		calls[i] = r.recall(r.Calls[(r.CallCount-len(calls)+i)%keptCalls])
	}
	return calls
}

// LastCall returns the train's latest stop, if it has made one.
func (t Train) LastCall() (Call, bool) {
	r := t.run()
	if r.CallCount == 0 {
		return Call{}, false
	}
	return r.recall(*r.lastCall()), true
}

func (r *runner) recall(v visit) Call {
	place := r.rw.world.journal.Places[v.Place]
	c := Call{
		Station: place.Station, Platform: place.Platform, Arrived: v.Arrived, HasLeft: v.Stood >= 0,
		Error: track.Dist(v.Error) * track.Millimetre, Delay: Tick(v.Delay).Duration(), Booked: v.booked,
	}
	if c.HasLeft {
		c.Departed = v.Arrived + Tick(v.Stood)
	}
	return c
}

// Delay returns how late the train was at its last stop, or how overdue it is
// now if that is more.
func (t Train) Delay() time.Duration { return t.run().delay().Duration() }

// Driven reports whether a player is driving the train.
func (t Train) Driven() bool { return t.run().Cab != nil }

// Controls returns how a player has set the train's controls.
func (t Train) Controls() train.Controls {
	if c := t.run().Cab; c != nil {
		return c.Controls
	}
	return train.Controls{}
}

// Protection returns what train protection is doing to a player's train.
func (t Train) Protection() train.Supervision {
	if c := t.run().Cab; c != nil {
		return c.Supervision
	}
	return train.Quiet
}
