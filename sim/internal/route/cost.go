package route

import (
	"math"
	"sort"

	"railsim/sim/internal/section"
	"railsim/track"
)

// cost is a running time in tenths of a second, under the worst hindrance met.
// Any route of a lesser hindrance is cheaper than any of a greater.
type cost uint32

const (
	second cost = 10
	minute      = 60 * second

	againstFlow cost = 1 << 30
	obstructed  cost = 2 << 30
	unreachable cost = math.MaxUint32

	timeBits = againstFlow - 1
)

func (c cost) time() cost      { return c & timeBits }
func (c cost) hindrance() cost { return c &^ timeBits }

func (c cost) plus(d cost) cost {
	return max(c.hindrance(), d.hindrance()) | min(c.time()+d.time(), timeBits)
}

// What a router counts, beside running time, when it compares routes.
const (
	divergeCost   = 15 * second // keeps trains off needless crossovers
	signalledCost = minute      // passing the back of a signal, on track signalled one way
	shortCost     = 10 * minute // a platform shorter than the train
)

// wayTimes returns the cost of each way, whatever the flows and obstacles.
func wayTimes(g *section.Graph) []cost {
	times := make([]cost, 2*len(g.Sections))
	signalled := make([]bool, 2*len(g.Net.Edges))
	for w := range section.Way(len(times)) {
		if _, ok := g.Signal(w); ok {
			signalled[g.Edge(w)] = true
		}
	}
	for w := range section.Way(len(times)) {
		times[w] += runningTime(g, w)
		if _, ok := g.Signal(w.Reverse()); ok && !signalled[g.Edge(w)] {
			times[w] += signalledCost
		}
		for i, next := range g.Next(w) {
			if i > 0 {
				times[next] += divergeCost
				times[next.Reverse()] += divergeCost
			}
		}
	}
	return times
}

func runningTime(g *section.Graph, w section.Way) cost {
	span := g.Sections[w.Section()].Span
	limits := g.Net.Tracks[span.Track].LimitsFacing(g.End(w).Facing)
	var tenths int64
	for _, l := range limits[sort.Search(len(limits), func(i int) bool { return limits[i].To > span.From }):] {
		if l.From >= span.To {
			break
		}
		length := min(l.To, span.To) - max(l.From, span.From)
		tenths += int64(length/track.Millimetre) * 36 / int64(max(1, l.Speed)*1000)
	}
	return cost(min(tenths+1, int64(timeBits/2)))
}
