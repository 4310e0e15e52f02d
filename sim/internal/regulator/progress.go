package regulator

import (
	"slices"

	"railsim/sim/internal/section"
)

// Overrun is what a train met beyond the end of its authority.
type Overrun struct {
	Extended bool // its path has grown
	Signal   int  // the signal that it passed at stop, or -1
	Buffer   bool // it has reached a buffer stop, at the end of its path
}

// Advance follows a train's head. Past the end of its authority it takes the
// track as the switches lie, or the straighter leg if it is uncontrolled.
func (r *Regulator) Advance(t Train) Overrun {
	c, over := &r.clients[t], Overrun{Signal: -1}
	for !r.signals.Advance(t, c.body.At()) {
		from := c.End()
		if len(r.g.Next(from)) == 0 {
			over.Buffer = true
			break
		}
		if c.Uncontrolled {
			r.extend(t, r.g.Next(from)[:1], false)
			continue
		}
		over.Extended = true
		if r.takeRoute(t) {
			continue
		}
		if s, ok := r.g.Signal(from); ok {
			over.Signal = s
		}
		next := r.signals.Switches.Next(from)
		r.extend(t, []section.Way{next}, c.itinerary.Calls(c.Leg, next))
	}
	if over.Extended {
		r.queues.withdraw(t)
		r.replan(t)
	}
	return over
}

// Release gives up the track behind a train's tail.
func (r *Regulator) Release(t Train) {
	if c := &r.clients[t]; r.signals.Release(t, c.body.At()-c.body.Length()) {
		r.queues.wake(c.region)
	}
}

// Arrive records that a train has made its stop, or has missed it. If it stands,
// it gives up the track beyond its head, and Arrive reports whether it had any.
func (r *Regulator) Arrive(t Train) (shortened bool) {
	c := &r.clients[t]
	c.Leg, c.Turn, c.Marked, c.Mark = c.itinerary.After(c.Leg), c.itinerary.Stops[c.Leg].Reverse, false, 0
	shortened = c.body.Speed() == 0 && r.Shorten(t)
	if planned, now := r.proof.Pose(t), r.restingPose(c, c.Progress, c.Path); now.Leg != planned.Leg || !slices.Equal(now.Body, planned.Body) {
		r.replan(t)
	}
	return shortened
}

// Park says whether a standing train is unable to move. A parked train gives up
// the track beyond its head, and Park reports whether it had any.
func (r *Regulator) Park(t Train, parked bool) (shortened bool) {
	c := &r.clients[t]
	c.Parked = parked
	if parked {
		r.signals.PlaceHead(t, c.body.At())
		r.queues.withdraw(t)
	}
	givenUp, arrives := slices.Clone(c.Path[c.Head+1:]), c.Marked
	shortened = parked && r.Shorten(t)
	// A breakdown leaves the proof as it is. So does a finish that it foresaw.
	pose, was := r.restingPose(c, c.Progress, c.Path), r.proof.Pose(t)
	switch fixed := parked && !c.failed(); {
	case fixed && c.itinerary.Over(was.Leg) && r.proof.Obstacle(t) && slices.Equal(pose.Body, was.Body):
	case fixed || r.proof.Fixed(t) || was.Body == nil || shortened && !r.proof.Rewind(t, pose, givenUp, arrives):
		r.replan(t)
	default:
		r.findObstacles(c.region)
	}
	return shortened
}

// SetBack turns a standing train's path round, once it has been shortened, so
// that its driver can set back or go forward again. While it is setting back, it
// counts as parked.
func (r *Regulator) SetBack(t Train, back bool) {
	c := &r.clients[t]
	r.queues.withdraw(t)
	r.reverse(t)
	c.dropMarkBeyondPath()
	c.Parked = back
	r.replan(t)
}

// Shorten gives up the track beyond a train's head, and reports whether it had any.
func (r *Regulator) Shorten(t Train) bool {
	c := &r.clients[t]
	if !r.signals.Shorten(t, c.Head+1) {
		return false
	}
	c.dropMarkBeyondPath()
	r.queues.wake(c.region)
	return true
}

func (c *client) dropMarkBeyondPath() {
	if c.Mark > c.To {
		c.Marked, c.Mark = false, 0
	}
}

func (r *Regulator) reverse(t Train) {
	c := &r.clients[t]
	if mirror := r.signals.Reverse(t, c.body.At(), c.body.Length()); c.Marked {
		c.Mark = mirror - c.Mark
	}
}

// extend adds ways to a train's path. If it arrives, they end at its mark.
func (r *Regulator) extend(t Train, ways []section.Way, arrives bool) {
	r.signals.Extend(t, ways)
	r.clients[t].extended(arrives)
}

func (c *client) extended(arrives bool) {
	if arrives && !c.Marked && !c.Parked {
		c.Marked, c.Mark = true, c.To
	}
	c.Turn = false
}

// takeRoute gives a train the route that the player has set on from its path,
// as far as its next waiting place. It reports whether there is one.
func (r *Regulator) takeRoute(t Train) bool {
	c := &r.clients[t]
	set, ok := r.signals.RouteFrom(c.End())
	if !ok {
		return false
	}
	calls := func(w section.Way) bool { return !c.Marked && c.itinerary.Calls(c.Leg, w) }
	n := len(set.Ways)
	if i := slices.IndexFunc(set.Ways, func(w section.Way) bool { return calls(w) || r.g.Waits(w) }); i >= 0 {
		n = i + 1
	}
	r.signals.TakeRoute(t, set, n)
	c.extended(calls(set.Ways[n-1]))
	return true
}
