package track

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"railsim/track/space"
)

// Network is a set of tracks, the nodes at which they meet, and the places
// where they foul one another. It never changes once made.
type Network struct {
	Tracks []*Track
	Edges  []Edge // in order of track, then of distance along it
	Nodes  []Node
	Fouls  []Foul // in order of A, then of B

	firstEdge []int   // by track, with one more at the end
	next      [][]Way // by way
	stretches []Span  // all the track in short lengths, as index knows it
	index     *space.Index
	findings  map[[2]shape]finding
}

// NodeID names a node by its index in Network.Nodes.
type NodeID int32

// Node is a place where edges end.
type Node struct {
	Name  string // empty at a track's end that was given none
	Point Point
	Out   []Way // the ways that leave it
}

// Edge is the part of a track between two neighbouring nodes.
type Edge struct {
	Span
	Nodes [2]NodeID // at From and at To
}

// Next returns the ways on to which a train can pass from the end of w, the
// straightest first. There are none at a buffer stop. It pays no heed to
// Track.Only. The caller must not change the slice.
func (n *Network) Next(w Way) []Way { return n.next[w] }

// Start returns the position at which w begins, facing along it.
func (n *Network) Start(w Way) Position { return n.End(w.Reverse()).Reverse() }

// End returns the position at which w ends, facing along it.
func (n *Network) End(w Way) Position {
	e := &n.Edges[w.Edge()]
	if w.Facing() == Forward {
		return Position{e.Track, e.To, Forward}
	}
	return Position{e.Track, e.From, Backward}
}

// EndNode returns the node to which w leads.
func (n *Network) EndNode(w Way) NodeID { return n.Edges[w.Edge()].Nodes[1-w&1] }

// EdgesOf returns the range of Edges into which a track is cut.
func (n *Network) EdgesOf(t ID) (first, end int) { return n.firstEdge[t], n.firstEdge[t+1] }

// WayAt returns the way on which p lies. At a node part way along the track,
// that is the way by which a train at p has come.
func (n *Network) WayAt(p Position) Way {
	first, end := n.EdgesOf(p.Track)
	i := sort.Search(end-first-1, func(i int) bool {
		to := n.Edges[first+i].To
		return p.At < to || p.At == to && p.Facing != Backward
	})
	return WayOf(first+i, p.Facing)
}

// Pose returns the place, direction and curvature at p, as one who faces the
// way that p does sees them.
func (n *Network) Pose(p Position) Pose {
	pose := n.Tracks[p.Track].Pose(p.At)
	if p.Facing == Backward {
		return pose.Reverse()
	}
	return pose
}

// Advance moves p on by d, or back if d is negative, taking the straighter leg
// at each switch. If a buffer stop comes first, left is what remains of d.
func (n *Network) Advance(p Position, d Dist) (moved Position, left Dist) {
	if d < 0 {
		moved, left = n.Advance(p.Reverse(), -d)
		return moved.Reverse(), -left
	}
	p = p.directed()
	for w := n.WayAt(p); ; p = n.Start(w) {
		end := n.End(w)
		room := (end.At - p.At) * Dist(p.Facing)
		if d <= room {
			p.At += d * Dist(p.Facing)
			return p, 0
		}
		d -= room
		if len(n.next[w]) == 0 {
			return end, d
		}
		w = n.next[w][0]
	}
}

// IsSwitch reports whether a train has a choice of ways at the node.
func (n *Network) IsSwitch(node NodeID) bool {
	return slices.ContainsFunc(n.Nodes[node].Out, func(w Way) bool { return len(n.next[w.Reverse()]) > 1 })
}

// IsBufferStop reports whether the line ends at the end of w.
func (n *Network) IsBufferStop(w Way) bool { return len(n.next[w]) == 0 }

// Nearest returns the place on any track that is nearest to p, facing forward,
// and how far from p it is: infinitely far if there is no track.
func (n *Network) Nearest(p Point) (Position, float64) {
	var best Position
	nearest := math.Inf(1)
	seen := map[ID]bool{}
	n.index.Nearest(space.Point(p), func(stretch int) float64 {
		if t := n.stretches[stretch].Track; !seen[t] {
			seen[t] = true
			if s, dist := n.Tracks[t].Chain.Nearest(p); dist < nearest {
				best, nearest = Position{t, min(DistOf(s), n.Tracks[t].Length), Forward}, dist
			}
		}
		return nearest
	})
	return best, nearest
}

// Near returns short stretches, in order, that together hold all the track
// within radius of p, and some that is further off.
func (n *Network) Near(p Point, radius float64) []Span {
	var spans []Span
	for _, i := range slices.Sorted(n.index.Overlapping(space.Around(space.Point(p)).Grow(radius))) {
		spans = append(spans, n.stretches[i])
	}
	return spans
}

// Bounds returns opposite corners of a rectangle that holds all the track with
// a few metres to spare.
func (n *Network) Bounds() (southWest, northEast Point) {
	r := n.index.Bounds()
	return Point(r.Min), Point(r.Max)
}

func compareSpans(a, b Span) int {
	return cmp.Or(cmp.Compare(a.Track, b.Track), cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
}
