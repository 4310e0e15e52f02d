package interlock

import (
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// Route is track that a player has set, which no train has taken yet.
type Route struct {
	Signal int         // the signal from which it was set
	From   section.Way // where what is left of it starts
	Ways   []section.Way
}

// A panel is what a signaller works: switches, signals and routes.
type panel struct {
	lie    []uint8 // by the network's way: which of its next ways the switch is set for
	manual map[int]bool
	routes []Route
}

func newPanel(g *section.Graph) panel {
	return panel{lie: make([]uint8, 2*len(g.Net.Edges)), manual: map[int]bool{}}
}

// Manual reports whether routes from a signal are left to the player.
func (x *Interlock) Manual(signal int) bool { return x.manual[signal] }

// SetManual leaves routes from a signal to the player, or sets them automatically.
func (x *Interlock) SetManual(signal int, manual bool) { x.manual[signal] = manual }

// Lie returns, for each of the network's ways, which of its next ways is set.
// The caller may restore a save by writing to it.
func (x *Interlock) Lie() []uint8 { return x.lie }

// lying returns the way that follows w as the switches lie.
func (x *Interlock) lying(w section.Way) section.Way {
	next := x.g.Next(w)
	if len(next) == 1 {
		return next[0]
	}
	return next[x.lie[x.g.Edge(w)]]
}

func (x *Interlock) setSwitches(path []section.Way) {
	set := func(from, to section.Way) {
		if next := x.g.Next(from); len(next) > 1 {
			x.lie[x.g.Edge(from)] = uint8(slices.Index(next, to))
		}
	}
	for i := 1; i < len(path); i++ {
		set(path[i-1], path[i])
		set(path[i].Reverse(), path[i-1].Reverse())
	}
}

// Conflict is what keeps the player from doing something: the Train that holds
// the track At or, if that is Nobody, a route or a closure.
type Conflict struct {
	Train Train
	At    section.ID
}

// Locked returns what locks the switch at the end of one of the network's ways.
func (x *Interlock) Locked(toe track.Way) (Conflict, bool) {
	for _, leg := range x.g.Net.Next(toe) {
		w, _ := x.g.Leaving(x.g.Net.Start(leg))
		if by, held := x.other(nobody, w.Section()); held {
			return Conflict{by.train(), w.Section()}, true
		}
	}
	return Conflict{}, false
}

// Throw sets a free switch for its next leg.
func (x *Interlock) Throw(toe track.Way) {
	x.lie[toe] = uint8((int(x.lie[toe]) + 1) % len(x.g.Net.Next(toe)))
}

// Routes returns the routes that are set, which the caller must not change.
func (x *Interlock) Routes() []Route { return x.routes }

// FindRoute returns the quickest free path from the end of from to a wanted
// place. If none is free it returns the quickest, and what is in its way. If
// there is none at all, the path is nil.
func (x *Interlock) FindRoute(from section.Way, wanted func(section.Way) bool) ([]section.Way, *Conflict) {
	conflict := func(path []section.Way) *Conflict {
		for i, w := range path {
			if at, by, held := x.obstruction(nobody, path[i:i+1]); held {
				return &Conflict{by.train(), at}
			} else if x.shut(path[i : i+1]) {
				return &Conflict{Nobody, w.Section()}
			}
		}
		return nil
	}
	quickest := x.router.Between(from, wanted, func(section.Way) bool { return true })
	blocked := conflict(quickest)
	if blocked == nil {
		return quickest, nil
	}
	free := x.router.Between(from, wanted, func(w section.Way) bool { return conflict([]section.Way{w}) == nil })
	if free == nil || x.g.Total(free) > 2*x.g.Total(quickest) {
		return quickest, blocked
	}
	return free, nil
}

// SetRoute reserves a path that FindRoute found free.
func (x *Interlock) SetRoute(r Route) {
	for _, w := range r.Ways {
		x.take(routeHolder(r.From), w)
	}
	x.setSwitches(append([]section.Way{r.From}, r.Ways...))
	x.routes = append(x.routes, r)
	x.wake(x.g.Region(r.From))
}

func (x *Interlock) routeFrom(from section.Way) *Route {
	if i := slices.IndexFunc(x.routes, func(r Route) bool { return r.From == from }); i >= 0 {
		return &x.routes[i]
	}
	return nil
}

// dropRoute frees the route that starts at from, and returns it.
func (x *Interlock) dropRoute(from section.Way) (Route, bool) {
	found := x.routeFrom(from)
	if found == nil {
		return Route{}, false
	}
	r := *found
	for _, w := range r.Ways {
		x.release(routeHolder(from), w)
	}
	x.routes = slices.DeleteFunc(x.routes, func(r Route) bool { return r.From == from })
	x.wake(x.g.Region(from))
	return r, true
}

// takeRoute gives a train the route that starts at from, as far as its next
// waiting place. The rest stays set.
func (x *Interlock) takeRoute(t Train, from section.Way) bool {
	r, ok := x.dropRoute(from)
	if !ok {
		return false
	}
	c := &x.clients[t]
	calls := func(w section.Way) bool { return !c.Marked && c.itinerary.Calls(c.Leg, w) }
	n := len(r.Ways)
	if i := slices.IndexFunc(r.Ways, func(w section.Way) bool { return calls(w) || x.g.Waits(w) }); i >= 0 {
		n = i + 1
	}
	if x.extend(t, r.Ways[:n], calls(r.Ways[n-1])); n < len(r.Ways) {
		r.From, r.Ways = r.Ways[n-1], r.Ways[n:]
		if s, ok := x.g.Signal(r.From); ok {
			r.Signal = s
		}
		x.SetRoute(r)
	}
	return true
}

// Cleared returns the train that has been let past the signal at the end of w
// and has yet to pass it, and where the signal is on its odometer.
func (x *Interlock) Cleared(w section.Way) (t Train, at track.Dist, ok bool) {
	t, i := x.approaching(w)
	if t == Nobody {
		return Nobody, 0, false
	}
	c := &x.clients[t]
	return t, c.From + x.g.Total(c.Path[:i+1]), true
}

// Cancel takes back all that is set beyond the signal at the end of w.
func (x *Interlock) Cancel(w section.Way) {
	signal, _ := x.g.Signal(w)
	if t, i := x.approaching(w); t != Nobody {
		x.dropRoute(x.clients[t].End())
		x.Withdraw(t)
		x.cut(t, i+1)
		x.reseat(t)
	}
	for _, r := range slices.Clone(x.routes) {
		i := slices.Index(r.Ways, w)
		if r.Signal == signal || i >= 0 {
			x.dropRoute(r.From)
		}
		if r.Signal != signal && i >= 0 {
			r.Ways = r.Ways[:i+1]
			x.SetRoute(r)
		}
	}
}

// approaching returns the train whose path runs on beyond the end of w, which
// its head has not passed, and the index of w in that path.
func (x *Interlock) approaching(w section.Way) (Train, int) {
	for h := range x.holders(w.Section()) {
		if t := h.train(); t != Nobody {
			c := &x.clients[t]
			if i := slices.Index(c.Path[c.Head:len(c.Path)-1], w); i >= 0 {
				return t, c.Head + i
			}
		}
	}
	return Nobody, 0
}

// after returns the way that is reserved for whoever comes to the end of w.
func (x *Interlock) after(w section.Way) (section.Way, bool) {
	if t, i := x.approaching(w); t != Nobody {
		return x.clients[t].Path[i+1], true
	}
	for _, r := range x.routes {
		if r.From == w {
			return r.Ways[0], true
		}
		if i := slices.Index(r.Ways[:len(r.Ways)-1], w); i >= 0 {
			return r.Ways[i+1], true
		}
	}
	return 0, false
}

// Blocks returns how many blocks are reserved beyond the signal at the end of
// w, counting up to two. It depends on the reservations alone.
func (x *Interlock) Blocks(w section.Way) int {
	blocks := 0
	for range len(x.g.Sections) + 1 {
		next, reserved := x.after(w)
		if !reserved {
			break
		}
		if _, signal := x.g.Signal(w); signal {
			if blocks++; blocks == 2 {
				break
			}
		}
		w = next
	}
	return blocks
}

// Following returns the way that is reserved after w or, if none is, the one for
// which the switches lie. There must be one.
func (x *Interlock) Following(w section.Way) section.Way {
	if next, ok := x.after(w); ok {
		return next
	}
	return x.lying(w)
}

// Routed reports whether a route that no train has taken leads on from w.
func (x *Interlock) Routed(w section.Way) bool {
	t, _ := x.approaching(w)
	_, reserved := x.after(w)
	return reserved && t == Nobody
}
