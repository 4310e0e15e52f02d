// Package section cuts a network into the units that trains reserve.
//
// A section is a stretch of track with no node, signal, platform end or fouling
// point inside it. A way is a section and a direction; it also names the place
// at its far end. A region is a set of sections that are joined or that foul
// one another, so trains in different regions never meet.
package section

import (
	"slices"
	"sort"

	"railsim/track"
)

// ID names a section by its index in Graph.Sections.
type ID int32

// Way is twice a section's ID, plus one if it runs backward.
type Way int32

// Way returns the way along s in the given direction.
func (s ID) Way(f track.Facing) Way {
	if f == track.Backward {
		return Way(2*s + 1)
	}
	return Way(2 * s)
}

// Section returns the section along which w runs.
func (w Way) Section() ID { return ID(w >> 1) }

// Reverse returns the other way along the same section.
func (w Way) Reverse() Way { return w ^ 1 }

// Facing returns the direction in which w runs along its track.
func (w Way) Facing() track.Facing { return 1 - 2*track.Facing(w&1) }

// Section is one unit of reservation.
type Section struct {
	track.Span
	Fouls    []ID  // no other train may be on these while one is here
	Region   int32 // its index in Graph.Regions
	Platform bool  // a platform stands beside it

	edge   int32
	local  int32    // its index in its region
	signal [2]int32 // by way: the index of the signal at its end, or -1
}

// Signal is a signal as the graph sees it.
type Signal struct {
	track.Position
	Fouling bool // no train may be left waiting at it
}

// Graph is a network in sections. It never changes.
type Graph struct {
	Net      *track.Network
	Sections []Section // in order of track, then of distance
	Regions  [][]ID

	signals []Signal
	first   []ID         // by track, with one more at the end
	beside  map[ID][]int // the indices of a section's platforms

	// Searches read these for way after way, so they are kept apart from Sections.
	next      []Way   // each way's followers, one list after another
	firstNext []int32 // by way, with one more at the end
	routable  []bool  // by way
}

// Next returns the ways that follow w, the straightest first.
func (g *Graph) Next(w Way) []Way {
	from, to := g.firstNext[w], g.firstNext[w+1]
	return g.next[from:to:to]
}

// Length returns the length of w.
func (g *Graph) Length(w Way) track.Dist { return g.Sections[w>>1].Length() }

// Total returns the length of a path.
func (g *Graph) Total(path []Way) (length track.Dist) {
	for _, w := range path {
		length += g.Length(w)
	}
	return length
}

// Fouls returns the sections that foul w.
func (g *Graph) Fouls(w Way) []ID { return g.Sections[w>>1].Fouls }

// Platforms returns the indices, in the list that Cut was given, of the platforms
// that stand beside w.
func (g *Graph) Platforms(w Way) []int { return g.beside[w.Section()] }

// Region returns the index of the region that holds w.
func (g *Graph) Region(w Way) int32 { return g.Sections[w>>1].Region }

// Local numbers the ways of each region from 0, for tables that cover one region.
func (g *Graph) Local(w Way) int32 { return 2*g.Sections[w>>1].local + int32(w&1) }

// Edge returns the network's way of which w is a part.
func (g *Graph) Edge(w Way) track.Way { return track.WayOf(int(g.Sections[w>>1].edge), w.Facing()) }

// Routable reports whether trains may be routed along w.
func (g *Graph) Routable(w Way) bool { return g.routable[w] }

// Signal returns the index of the signal that faces a train at the end of w.
func (g *Graph) Signal(w Way) (int, bool) {
	s := g.Sections[w>>1].signal[w&1]
	return int(s), s >= 0
}

// Waits reports whether a train may be left waiting at a signal at the end of w.
func (g *Graph) Waits(w Way) bool {
	s, ok := g.Signal(w)
	return ok && !g.signals[s].Fouling
}

// End returns the position at the end of w.
func (g *Graph) End(w Way) track.Position {
	s := &g.Sections[w>>1]
	if w.Facing() == track.Forward {
		return track.Position{Track: s.Track, At: s.To, Facing: track.Forward}
	}
	return track.Position{Track: s.Track, At: s.From, Facing: track.Backward}
}

// Within returns the range of sections that overlap span.
func (g *Graph) Within(span track.Span) (first, end ID) {
	if span.Track < 0 || int(span.Track) >= len(g.Net.Tracks) {
		return 0, 0
	}
	base := g.first[span.Track]
	on := g.Sections[base:g.first[span.Track+1]]
	lo := sort.Search(len(on), func(i int) bool { return on[i].To > span.From })
	hi := sort.Search(len(on), func(i int) bool { return on[i].From >= span.To })
	return base + ID(lo), base + ID(max(lo, hi))
}

// Arriving returns the ways by which a train comes to p, which lies where
// sections end. There can be several only at the start of a track.
func (g *Graph) Arriving(p track.Position) []Way {
	if w, ok := g.Leaving(p.Reverse()); ok {
		return []Way{w.Reverse()}
	}
	var ways []Way
	if w, ok := g.Leaving(p); ok {
		for _, back := range g.Next(w.Reverse()) {
			ways = append(ways, back.Reverse())
		}
	}
	return ways
}

// Leaving returns the way of p's own track on to which a train at p moves.
func (g *Graph) Leaving(p track.Position) (Way, bool) {
	first, end := g.Within(Run{p.Track, p.At, p.At + track.Dist(p.Facing)}.Span())
	return first.Way(p.Facing), first < end
}

// Touches reports whether w is, or fouls, any section of path.
func (g *Graph) Touches(w Way, path []Way) bool {
	return slices.ContainsFunc(path, func(p Way) bool {
		return p.Section() == w.Section() || slices.Contains(g.Fouls(w), p.Section())
	})
}

// Reversed appends path to dst as a train going the other way would take it.
func Reversed(dst, path []Way) []Way {
	for _, w := range slices.Backward(path) {
		dst = append(dst, w.Reverse())
	}
	return dst
}
