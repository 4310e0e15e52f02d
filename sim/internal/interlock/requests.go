package interlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// Request is a train's wish for more track, and why it has not been met.
type Request struct {
	Active     bool  `json:"active,omitempty"`
	Since      Tick  `json:"since,omitempty"`
	Retry      Tick  `json:"retry,omitempty"`  // no new witness is sought before this
	Appeal     Tick  `json:"appeal,omitempty"` // nor a promise before this
	Cause      Cause `json:"cause,omitempty"`
	Blocker    Train `json:"blocker"`
	Denied     uint8 `json:"denied,omitempty"` // how many appeals have failed while it waits in a circle
	Relaid     bool  `json:"relaid,omitempty"` // new flows have been tried for its sake
	Deadlocked bool  `json:"deadlocked,omitempty"`
	Reported   bool  `json:"reported,omitempty"` // as deadlocked, at some time

	// Until Doze, it is not looked at while the sections Behind are both held.
	Doze   Tick          `json:"doze,omitempty"`
	Behind [2]section.ID `json:"behind,omitzero"`
}

// Cause is why a request was refused.
type Cause uint8

// The causes. The first five have a Blocker.
const (
	LineAhead    Cause = iota + 1 // another train holds the track ahead
	SingleLine                    // or the single line
	Platform                      // or the platform
	Unsafe                        // the track is free, but taking it could trap another train
	Precedence                    // the track is promised to another train
	RouteSet                      // a route that the player set is in the way
	ManualSignal                  // the player has yet to set a route
	Closed
	NoRoute
)

const (
	followDetour = 20 * second  // the wait after which a train takes the witness's detour
	patience     = 120 * second // and after which track is promised to it
	dozeTime     = 5 * second
	appealGap    = 15 * second
	workPerStep  = 1500 // moves tried; further requests wait for the next step
)

// Request returns a train's request.
func (x *Interlock) Request(t Train) Request { return x.clients[t].request }

// Ask queues a train for its next move, unless it has one to its stop already.
func (x *Interlock) Ask(t Train, now Tick) {
	c := &x.clients[t]
	if c.request.Active || c.Marked || c.Parked || c.itinerary.Over(c.Leg) {
		return
	}
	c.request = Request{Active: true, Since: now, Appeal: now + patience, Blocker: Nobody}
	x.regions[c.region].queue = append(x.regions[c.region].queue, t)
	x.wake(c.region)
}

// Withdraw takes a train out of the queue.
func (x *Interlock) Withdraw(t Train) {
	if c := &x.clients[t]; c.request.Active {
		reg := &x.regions[c.region]
		c.request, reg.queue = Request{}, slices.DeleteFunc(reg.queue, func(u Train) bool { return u == t })
		reg.due = reg.due && len(reg.queue) > 0
	}
}

// Reconsider withdraws the promises that rest on a train which has become busy.
func (x *Interlock) Reconsider(t Train) {
	if c := &x.clients[t]; len(c.Path) > 0 {
		x.review(c.region)
	}
}

// wake has a region's queue looked at in this step, or else the next.
func (x *Interlock) wake(r int32) {
	if reg := &x.regions[r]; !reg.due && len(reg.queue) > 0 {
		reg.due, x.due = true, append(x.due, r)
	}
}

// Serve meets the requests that it can, longest wait first. It returns the
// trains that it has just found to be deadlocked.
func (x *Interlock) Serve(now Tick) (deadlocked []Train) {
	// Waits also end with time, so each region is looked at once a second.
	for r := int(now % second); r < len(x.regions); r += int(second) {
		x.wake(int32(r))
	}
	slices.Sort(x.due)
	x.due = slices.Compact(x.due)
	for _, r := range x.due {
		if reg := &x.regions[r]; reg.due {
			deadlocked = x.serveRegion(r, now, deadlocked)
		}
	}
	x.due = slices.DeleteFunc(x.due, func(r int32) bool { return !x.regions[r].due })
	return deadlocked
}

func (x *Interlock) serveRegion(r int32, now Tick, deadlocked []Train) []Train {
	reg := &x.regions[r]
	x.Budget()
	for i := 0; i < len(reg.queue); {
		if x.Spent() {
			return deadlocked
		}
		t := reg.queue[i]
		if x.dozing(t, now) {
			i++
		} else if !x.serve(t, now) {
			deadlocked = x.appeal(t, now, deadlocked)
			i++
		}
	}
	reg.due = false
	return deadlocked
}

func (x *Interlock) dozing(t Train, now Tick) bool {
	req := &x.clients[t].request
	held := func(s section.ID) bool { return x.holder[s] != nobody }
	return now < req.Doze && held(req.Behind[0]) && held(req.Behind[1]) && len(x.routes) == 0
}

// Budget starts counting the work of searching.
func (x *Interlock) Budget() { x.planner.Work = 0 }

// Spent reports whether the work since Budget is enough for one step.
func (x *Interlock) Spent() bool { return x.planner.Work > workPerStep }

// serve grants a train's next move if it can, and otherwise notes why not.
func (x *Interlock) serve(t Train, now Tick) bool {
	c := &x.clients[t]
	c.request.Doze = 0
	pose := x.planner.Pose(t)
	moves, reverse := x.router.Moves(c.itinerary, pose)
	from := pose.Head()
	if reverse {
		if _, standing := x.fleet.Head(t); !standing {
			return false
		}
		if !slices.Equal(c.Path, pose.Body) { // it stands short of where it was sent
			x.cut(t, c.Head+1)
			x.planner.Place(t, route.Pose{Body: c.Path, Leg: c.Leg, Turn: c.Turn}, false)
			x.review(c.region)
			return x.serve(t, now)
		}
		from = pose.Body[0].Reverse()
	}
	if x.routeFrom(from) != nil {
		x.grant(t, reverse, func() { x.takeRoute(t, from); x.reseat(t) })
		return true
	}
	if s, ok := x.g.Signal(from); ok && x.manual[s] {
		c.request.refuse(ManualSignal, Nobody)
		return false
	}
	if len(moves) == 0 {
		c.request.refuse(NoRoute, Nobody)
		return false
	}
	step, ok := x.choose(t, now, from, moves, reverse)
	if ok {
		x.grant(t, reverse, func() { x.extend(t, step.Ways, step.Arrives) })
		if x.planner.Obstacle(t) {
			x.review(c.region)
		}
	}
	return ok
}

func (x *Interlock) grant(t Train, reverse bool, extend func()) {
	if x.Withdraw(t); reverse {
		x.flip(t)
	}
	extend()
	x.fleet.Changed(t)
	x.fleet.Granted(t)
}

func (r *Request) refuse(cause Cause, blocker Train) { r.Cause, r.Blocker = cause, blocker }
