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

// Routes returns the routes that are set, which the caller must not change.
func (x *Interlock) Routes() []Route { return x.routes }

// RouteFrom returns the route that starts at the end of a way.
func (x *Interlock) RouteFrom(from section.Way) (Route, bool) {
	if i := slices.IndexFunc(x.routes, func(r Route) bool { return r.From == from }); i >= 0 {
		return x.routes[i], true
	}
	return Route{}, false
}

// SetRoute reserves a route, on which the caller has found no Obstruction.
func (x *Interlock) SetRoute(r Route) {
	for _, w := range r.Ways {
		x.ledger.take(routeHolder(r.From), w)
	}
	x.Switches.set(append([]section.Way{r.From}, r.Ways...))
	x.routes = append(x.routes, r)
}

func (x *Interlock) dropRoute(from section.Way) {
	r, _ := x.RouteFrom(from)
	for _, w := range r.Ways {
		x.ledger.release(routeHolder(from), w)
	}
	x.routes = slices.DeleteFunc(x.routes, func(r Route) bool { return r.From == from })
}

// TakeRoute adds the first n ways of a route to a train's path, which ends where
// the route starts. The rest stays set.
func (x *Interlock) TakeRoute(t Train, r Route, n int) {
	x.dropRoute(r.From)
	x.Extend(t, r.Ways[:n])
	if n == len(r.Ways) {
		return
	}
	r.From, r.Ways = r.Ways[n-1], r.Ways[n:]
	if s, ok := x.g.Signal(r.From); ok {
		r.Signal = s
	}
	x.SetRoute(r)
}

// Cancel takes back all that is set beyond the signal at the end of w. It
// returns the train whose path it has cut, if any, and whether it freed anything.
func (x *Interlock) Cancel(w section.Way) (cut Train, freed bool) {
	signal, _ := x.g.Signal(w)
	cut, i := x.approaching(w)
	if cut != Nobody {
		x.dropRoute(x.authorities[cut].End())
		freed = x.Shorten(cut, i+1)
	}
	for _, r := range slices.Clone(x.routes) {
		i := slices.Index(r.Ways, w)
		if r.Signal == signal || i >= 0 {
			x.dropRoute(r.From)
			freed = true
		}
		if r.Signal != signal && i >= 0 {
			r.Ways = r.Ways[:i+1]
			x.SetRoute(r)
		}
	}
	return cut, freed
}

// Locked returns what locks a switch.
func (x *Interlock) Locked(toe track.Way) (Conflict, bool) {
	for _, leg := range x.g.Net.Next(toe) {
		w, _ := x.g.Leaving(x.g.Net.Start(leg))
		if by, held := x.ledger.other(nobody, w.Section()); held {
			return Conflict{by.train(), w.Section()}, true
		}
	}
	return Conflict{}, false
}
