package interlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/track"
)

// Stop returns where a train that keeps to its authority comes to rest.
func (x *Interlock) Stop(t Train) track.Dist {
	c := &x.clients[t]
	if c.Marked {
		return c.Mark
	}
	if _, signal := x.g.Signal(c.End()); signal {
		return c.To - route.SignalMargin
	}
	return c.To
}

// Overrun is what a train met beyond the end of its authority.
type Overrun struct {
	Signal int  // the signal that it passed at stop, or -1
	Buffer bool // it has reached a buffer stop, at the end of its path
}

// Advance moves a train's head to at. Past the end of its authority it takes
// the track as the switches lie, or the straighter leg if it is a rogue.
func (x *Interlock) Advance(t Train, at track.Dist) Overrun {
	c := &x.clients[t]
	over, forced := Overrun{Signal: -1}, false
	for at > c.HeadEnd {
		if c.Head == len(c.Path)-1 {
			from := c.End()
			if len(x.g.Next(from)) == 0 {
				over.Buffer = true
				break
			}
			if forced = true; c.Rogue {
				x.extend(t, x.g.Next(from)[:1], false)
			} else if !x.takeRoute(t, from) {
				if s, ok := x.g.Signal(from); ok {
					over.Signal = s
				}
				next := x.lying(from)
				x.extend(t, []section.Way{next}, c.itinerary.Calls(c.Leg, next))
			}
		}
		c.Head++
		c.HeadEnd += x.g.Length(c.Path[c.Head])
		// A path may cross one switch twice, set differently.
		x.setSwitches(c.Path[c.Head:min(c.Head+2, len(c.Path))])
	}
	if forced && !c.Rogue {
		x.Withdraw(t)
		x.reseat(t)
		x.fleet.Changed(t)
	}
	return over
}

// Release gives up the sections that lie wholly behind a train's tail.
func (x *Interlock) Release(t Train, tail track.Dist) {
	c := &x.clients[t]
	n := 0
	for ; n < c.Head && c.From+x.g.Length(c.Path[n]) <= tail; n++ {
		c.From += x.g.Length(c.Path[n])
		x.release(holder(t), c.Path[n])
	}
	if n > 0 {
		c.Path, c.Head = slices.Delete(c.Path, 0, n), c.Head-n
		x.wake(c.region)
	}
}

// extend adds ways to a train's path. If it arrives, they end at its mark.
func (x *Interlock) extend(t Train, ways []section.Way, arrives bool) {
	c := &x.clients[t]
	from := len(c.Path) - 1
	for _, w := range ways {
		x.take(holder(t), w)
		c.Path, c.To = append(c.Path, w), c.To+x.g.Length(w)
	}
	if arrives && !c.Marked && !c.Parked {
		c.Marked, c.Mark = true, c.To
	}
	c.Turn = false
	x.setSwitches(c.Path[from:])
}

// cut gives up all but the first n ways of a train's path.
func (x *Interlock) cut(t Train, n int) {
	c := &x.clients[t]
	if n == len(c.Path) {
		return
	}
	for _, w := range c.Path[n:] {
		x.release(holder(t), w)
		c.To -= x.g.Length(w)
	}
	if c.Path = c.Path[:n]; c.Mark > c.To {
		c.Marked, c.Mark = false, 0
	}
	x.wake(c.region)
	x.fleet.Changed(t)
}

// flip makes a standing train's tail its head. Its odometer runs on unbroken.
func (x *Interlock) flip(t Train) {
	c := &x.clients[t]
	x.dropRoute(c.End())
	at, _ := x.fleet.Head(t)
	mirror := 2*at - c.length
	slices.Reverse(c.Path)
	for i, w := range c.Path {
		c.Path[i] = w.Reverse()
	}
	if c.From, c.To = mirror-c.To, mirror-c.From; c.Marked {
		c.Mark = mirror - c.Mark
	}
	x.findHead(c, at)
}

func (x *Interlock) findHead(c *client, at track.Dist) {
	c.Head, c.HeadEnd = 0, c.From+x.g.Length(c.Path[0])
	for c.HeadEnd < at && c.Head < len(c.Path)-1 {
		c.Head++
		c.HeadEnd += x.g.Length(c.Path[c.Head])
	}
}

// Locate returns the position at an odometer reading on a train's path, and how
// far the reading lies off either end of the path.
func (x *Interlock) Locate(t Train, at track.Dist) (p track.Position, off track.Dist) {
	c := &x.clients[t]
	on := min(max(at, c.From), c.To)
	i, end := c.Head, c.HeadEnd
	for ; end < on; end += x.g.Length(c.Path[i]) {
		i++
	}
	for ; i > 0 && end-x.g.Length(c.Path[i]) >= on; i-- {
		end -= x.g.Length(c.Path[i])
	}
	p = x.g.End(c.Path[i])
	p.At -= (end - on) * track.Dist(p.Facing)
	return p, at - on
}

// Danger returns how far a train could run before it passed a signal at stop,
// met a buffer stop or entered track that is not free. It looks a little way
// beyond a mark, since a driver may overshoot one.
func (x *Interlock) Danger(t Train) track.Dist {
	c := &x.clients[t]
	at := c.To
	for w := c.End(); at < c.To+500*track.Metre && len(x.g.Next(w)) > 0; at += x.g.Length(w) {
		next, routed := x.after(w)
		if _, signal := x.g.Signal(w); !routed {
			next = x.lying(w)
			if _, _, held := x.obstruction(holder(t), []section.Way{next}); held || signal {
				break
			}
		}
		w = next
	}
	return at
}

// Forecast appends the path that a train is expected to take beyond its
// authority to reach its next stop, and reports whether it gets there.
func (x *Interlock) Forecast(dst []section.Way, t Train) ([]section.Way, bool) {
	c := &x.clients[t]
	if c.Marked || c.Rogue {
		return dst, c.Marked
	}
	from := c.End()
	if r := x.routeFrom(from); r != nil {
		for _, w := range r.Ways {
			if dst, from = append(dst, w), w; c.itinerary.Calls(c.Leg, w) {
				return dst, true
			}
		}
	}
	return x.router.Forecast(dst, c.itinerary, from, c.Leg)
}

// Reverses reports whether a train must change ends before it can go on.
func (x *Interlock) Reverses(t Train) bool {
	c := &x.clients[t]
	if c.Marked || c.Rogue {
		return false
	}
	_, reverse := x.router.Moves(c.itinerary, x.planner.Pose(t))
	return reverse
}

// Touching reports whether two trains' paths share or foul any track.
func (x *Interlock) Touching(a, b Train) bool {
	return slices.ContainsFunc(x.clients[a].Path, func(w section.Way) bool { return x.g.Touches(w, x.clients[b].Path) })
}
