package travel

import "math"

// Guide tells people at every station the quickest way to one town.
type Guide struct {
	Time []int64 // by station: from there to the town, or never
	Off  []int   // by station: where to ride to, or nowhere if the rest is a walk
	Owed []int64 // by town: the fraction of a person who has yet to set out from it
}

const (
	never    = math.MaxInt32
	patience = 3600 // nobody plans on a longer wait
	dwell    = 30   // allowed for each call
	maxRides = 6
)

// plan brings the guide to a town up to date. Each round lets trips take at
// least one more train, so it needs no queue and allocates nothing.
func (n *Network) plan(town int) {
	g := &n.Guides[town]
	for station := range g.Time {
		g.Time[station], g.Off[station] = never, nowhere
	}
	for _, w := range n.walks[town] {
		g.Time[w.station] = w.time
	}
	for range maxRides {
		improved := false
		for line := range n.m.Lines {
			improved = n.rideBack(line, g) || improved
		}
		if !improved {
			return
		}
	}
}

// rideBack follows a line backwards, carrying the best place to get off, and
// offers that ride to each station on the way.
func (n *Network) rideBack(line int, g *Guide) (improved bool) {
	hops := n.lineHops[line]
	rides := len(hops)
	if n.m.Lines[line].Repeat {
		rides *= 2 // a ride may span the end of a lap
	}
	aboard, off := int64(never), nowhere
	for i := rides - 1; i >= 0; i-- {
		h := &n.Hops[hops[i%len(hops)]]
		if g.Time[h.To] < aboard {
			aboard, off = g.Time[h.To], h.To
		}
		aboard += h.Ride + dwell
		if wait := h.wait(n.Now); wait <= patience && wait+aboard < g.Time[h.From] {
			g.Time[h.From], g.Off[h.From], improved = wait+aboard, off, true
		}
	}
	return improved
}
