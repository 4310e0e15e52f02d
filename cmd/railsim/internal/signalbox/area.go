package signalbox

import (
	"maps"
	"math"
	"slices"

	"railsim/internal/priority"
	"railsim/sim/plan"
	"railsim/track"
)

// An Area is the track that one panel shows.
type Area struct {
	Layout  *plan.Layout
	Station int                // the index of the one that it is round, or NoStation
	spans   map[int]track.Span // by edge of the network
	whole   bool
}

// NoStation is the Station of a whole map, or of an area far from any.
const NoStation = -1

// The most that one panel shows. More would be too long to scroll, and slow to lay out.
const (
	mostSwitches = 130
	mostSignals  = 300
	mostEdges    = 1500
)

// FitsOnePanel reports whether a map is small enough to be shown whole.
func FitsOnePanel(l *plan.Layout) bool {
	switches := 0
	for node := range l.Net.Nodes {
		if l.Net.IsSwitch(track.NodeID(node)) {
			switches++
		}
	}
	return switches <= mostSwitches && len(l.Signals) <= mostSignals && len(l.Net.Edges) <= mostEdges
}

// Whole returns all of a map's track.
func Whole(l *plan.Layout) Area {
	a := Area{l, NoStation, map[int]track.Span{}, true}
	for i, e := range l.Net.Edges {
		a.spans[i] = e.Span
	}
	return a
}

// Opening returns the area with which a map's panel opens: all of it, if that
// fits. Otherwise it is the area of the first signal on manual, or of the first
// station with most platforms.
func Opening(l *plan.Layout) Area {
	if FitsOnePanel(l) {
		return Whole(l)
	}
	stations, largest := Stations(l), 0
	for i, s := range stations {
		if len(s.Platforms) > len(stations[largest].Platforms) {
			largest = i
		}
	}
	manual := slices.IndexFunc(l.Signals, func(s plan.PlacedSignal) bool { return s.Manual })
	switch {
	case manual >= 0:
		return AroundPlace(l, l.Signals[manual].Position)
	case len(stations) > 0:
		return AroundStation(l, largest)
	}
	return AroundPlace(l, track.Position{})
}

// In returns the same station's area in another layout, or else the one with which that opens.
func (a Area) In(l *plan.Layout) Area {
	if a.Layout != nil && a.Station != NoStation {
		id := a.Layout.Stations[a.Station].ID
		if i := slices.IndexFunc(Stations(l), func(s plan.PlacedStation) bool { return s.ID == id }); i >= 0 {
			return AroundStation(l, i)
		}
	}
	return Opening(l)
}

// Stations returns a layout's stations, without the places on plain track at
// which trains are booked to stop.
func Stations(l *plan.Layout) []plan.PlacedStation { return l.Stations[:len(l.Plan.Stations)] }

// AroundStation returns the track near a station, given its index in the layout.
func AroundStation(l *plan.Layout, station int) Area {
	var platforms []track.Span
	for _, p := range l.Stations[station].Platforms {
		platforms = append(platforms, p.Span)
	}
	a := around(l, platforms...)
	a.Station = station
	return a
}

// AroundPlace returns the area of the nearest station, if that holds a place,
// and otherwise the track near the place itself.
func AroundPlace(l *plan.Layout, p track.Position) Area {
	point, nearest, least := l.Net.Pose(p).Point, NoStation, math.Inf(1)
	near := around(l, track.Span{Track: p.Track, From: p.At - track.Metre, To: p.At + track.Metre})
	for i, s := range Stations(l) {
		for _, platform := range s.Platforms {
			middle := track.Position{Track: platform.Track, At: (platform.From + platform.To) / 2}
			if away := l.Net.Pose(middle).Dist(point); away < least && near.Holds(middle) {
				nearest, least = i, away
			}
		}
	}
	if nearest != NoStation {
		if a := AroundStation(l, nearest); a.Holds(p) {
			return a
		}
	}
	return near
}

// around returns what lies within 1.2 km, along the track, of some stretches of
// it. It is less where the switches are many. A line that leaves the area is
// shown as far as its next signal, if that comes before any switch.
func around(l *plan.Layout, centre ...track.Span) Area {
	const least = 60 * track.Metre // of each edge at a node in the area
	a, net := Area{l, NoStation, map[int]track.Span{}, false}, l.Net
	nodes, reach := nodesNear(net, centre)
	for _, s := range centre {
		first, end := net.EdgesOf(s.Track)
		for e := first; e < end; e++ {
			if net.Edges[e].Overlaps(s) {
				a.cover(e, s.From-reach, s.To+reach)
			}
		}
	}
	for node, distance := range nodes {
		for _, w := range net.Nodes[node].Out {
			at, rest := net.Start(w).At, max(reach-distance, least)
			a.cover(w.Edge(), at-rest, at+rest)
		}
	}
	a.extendToSignals()
	return a
}

// nodesNear returns the nodes within reach of some track, and how far off each is.
func nodesNear(net *track.Network, centre []track.Span) (nodes map[track.NodeID]track.Dist, reach track.Dist) {
	const furthest, enoughSwitches = 1200, 90 // metres, and a count
	open := priority.NewQueue(queued.nearer)
	for _, s := range centre {
		first, end := net.EdgesOf(s.Track)
		for _, e := range net.Edges[first:end] {
			if e.Overlaps(s) {
				open.Push(queued{int(e.Nodes[0]), int(max(s.From-e.From, 0) / track.Metre)})
				open.Push(queued{int(e.Nodes[1]), int(max(e.To-s.To, 0) / track.Metre)})
			}
		}
	}
	nodes, switches := map[track.NodeID]track.Dist{}, 0
	for open.Len() > 0 && open.Least().distance < furthest {
		next := open.Pop()
		node, distance := track.NodeID(next.item), track.Dist(next.distance)*track.Metre
		if _, known := nodes[node]; known {
			continue
		}
		if switches == enoughSwitches || len(nodes) == mostEdges {
			return nodes, distance
		}
		nodes[node] = distance
		if net.IsSwitch(node) {
			switches++
		}
		for _, w := range net.Nodes[node].Out {
			open.Push(queued{int(net.EndNode(w)), next.distance + int(net.Edges[w.Edge()].Length()/track.Metre)})
		}
	}
	return nodes, furthest * track.Metre
}

// cover adds part of an edge to the area, and any gap between that and the part that it had.
func (a Area) cover(edge int, from, to track.Dist) {
	whole := a.Layout.Net.Edges[edge].Span
	if old, ok := a.spans[edge]; ok {
		from, to = min(from, old.From), max(to, old.To)
	}
	a.spans[edge] = track.Span{Track: whole.Track, From: max(from, whole.From), To: min(to, whole.To)}
}

// extendToSignals takes each edge that is cut short on to its next signal, and a train's length beyond.
func (a Area) extendToSignals() {
	const beyond = 150 * track.Metre
	before, after := map[int]track.Dist{}, map[int]track.Dist{}
	for _, s := range a.Layout.Signals {
		edge := a.Layout.Net.WayAt(s.Position).Edge()
		span, ok := a.spans[edge]
		if at, found := before[edge]; ok && s.At < span.From+beyond && (!found || s.At > at) {
			before[edge] = s.At
		}
		if at, found := after[edge]; ok && s.At > span.To-beyond && (!found || s.At < at) {
			after[edge] = s.At
		}
	}
	for edge, at := range before {
		a.cover(edge, at-beyond, at)
	}
	for edge, at := range after {
		a.cover(edge, at, at+beyond)
	}
}

// Holds reports whether a place is in the area.
func (a Area) Holds(p track.Position) bool {
	s, ok := a.spans[a.Layout.Net.WayAt(p).Edge()]
	return ok && s.From <= p.At && p.At <= s.To
}

func (a Area) edges() []int { return slices.Sorted(maps.Keys(a.spans)) }

// starts reports whether the area has the start of a way.
func (a Area) starts(w track.Way) bool {
	s, ok := a.spans[w.Edge()]
	at := a.Layout.Net.Start(w).At
	return ok && (at == s.From || at == s.To)
}

// Overlaps reports whether any of some track is in the area.
func (a Area) Overlaps(s track.Span) bool {
	first, last := a.edgesUnder(s)
	for edge := first; edge <= last; edge++ {
		if own, ok := a.spans[edge]; ok && own.Overlaps(s) {
			return true
		}
	}
	return false
}

// edgesUnder returns the first and last edges of the network that some track may lie on.
func (a Area) edgesUnder(s track.Span) (first, last int) {
	edge := func(at track.Dist) int { return a.Layout.Net.WayAt(track.Position{Track: s.Track, At: at}).Edge() }
	return edge(s.From), edge(s.To)
}

// IsWhole reports whether the area is all of its map.
func (a Area) IsWhole() bool { return a.whole }
