package track

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"railsim/internal/disjoint"
)

// Tracks join if they are this close and this nearly in line.
const (
	MaxGap  = 0.01 // metres
	MaxKink = 0.1  // degrees

	cosMaxKink = 0.99999847691 // rounded down
)

// MaxEnds is the most track ends that can meet at one node. A track that runs
// through the node counts twice.
const MaxEnds = 64

// Junction tells NewNetwork that some places on tracks are one node.
type Junction struct {
	Name   string
	Places []Position // their Facing does not matter
	Passes [][2]ID    // if any, the only pairs of different tracks that a train may pass between
}

// CrowdedError reports more track in one place than any railway has.
type CrowdedError struct {
	Track ID
	Where Point
	Ends  int // how many meet at a node, if that is over MaxEnds; otherwise 0
}

func (e *CrowdedError) Error() string {
	if e.Ends > 0 {
		return fmt.Sprintf("%d track ends meet at [%.0f, %.0f], and the most at one node is %d", e.Ends, e.Where.X, e.Where.Y, MaxEnds)
	}
	return fmt.Sprintf("too much track lies on top of other track near [%.0f, %.0f]", e.Where.X, e.Where.Y)
}

// NewNetwork joins tracks at the junctions, and finds the switches, buffer
// stops and fouling zones from their geometry. Junctions within MaxGap of each
// other along a track become one node. A track's end that is in no junction
// gets a node of its own. The error is a *CrowdedError.
func NewNetwork(tracks []*Track, junctions []Junction) (*Network, error) {
	return new(Network).Rejoin(tracks, junctions)
}

// Rejoin returns what NewNetwork would, but works out the fouling afresh only
// where the tracks differ from n's.
func (n *Network) Rejoin(tracks []*Track, junctions []Junction) (*Network, error) {
	next := &Network{Tracks: tracks}
	nodeOf := next.cut(junctions)
	for _, node := range next.Nodes {
		if len(node.Out) > MaxEnds {
			return nil, &CrowdedError{next.Start(node.Out[0]).Track, node.Point, len(node.Out)}
		}
	}
	next.link()
	for i, j := range junctions {
		if len(j.Passes) > 0 && len(j.Places) > 0 {
			next.restrict(nodeOf[i], j)
		}
	}
	if err := next.findFouls(n); err != nil {
		return nil, err
	}
	return next, nil
}

// A mark is a junction's place on one track.
type mark struct {
	at       Dist
	junction int
}

// marks lists the junctions along each track, one at each end included, and
// says which junction stands for each of those that coincide.
func marks(tracks []*Track, junctions []Junction) (byTrack [][]mark, leader func(junction int) int) {
	byTrack = make([][]mark, len(tracks))
	for i, j := range junctions {
		for _, p := range j.Places {
			byTrack[p.Track] = append(byTrack[p.Track], mark{min(max(p.At, 0), tracks[p.Track].Length), i})
		}
	}
	same := disjoint.New(len(junctions) + 2*len(tracks))
	for t, inner := range byTrack {
		slices.SortStableFunc(inner, func(a, b mark) int { return cmp.Compare(a.at, b.at) })
		kept := []mark{{0, len(junctions) + 2*t}}
		end := mark{tracks[t].Length, len(junctions) + 2*t + 1}
		for _, m := range inner {
			near := kept[len(kept)-1]
			if end.at-m.at < m.at-near.at {
				near = end
			}
			if max(m.at-near.at, near.at-m.at) > DistOf(MaxGap) {
				kept = append(kept, m)
				continue
			}
			same.Join(m.junction, near.junction)
		}
		byTrack[t] = append(kept, end)
	}
	return byTrack, same.Of
}

// cut makes the edges and nodes, and returns each junction's node.
func (n *Network) cut(junctions []Junction) []NodeID {
	byTrack, leader := marks(n.Tracks, junctions)
	made := map[int]NodeID{}
	node := func(t *Track, m mark, out Way) NodeID {
		j := leader(m.junction)
		id, ok := made[j]
		if !ok {
			id = NodeID(len(n.Nodes))
			made[j] = id
			n.Nodes = append(n.Nodes, Node{Point: t.Pose(m.at).Point})
			if j < len(junctions) {
				n.Nodes[id].Name = junctions[j].Name
			}
		}
		n.Nodes[id].Out = append(n.Nodes[id].Out, out)
		return id
	}
	for id, t := range n.Tracks {
		n.firstEdge = append(n.firstEdge, len(n.Edges))
		for i, to := range byTrack[id][1:] {
			from, w := byTrack[id][i], WayOf(len(n.Edges), Forward)
			n.Edges = append(n.Edges, Edge{Span{ID(id), from.at, to.at}, [2]NodeID{node(t, from, w), node(t, to, w.Reverse())}})
		}
	}
	n.firstEdge = append(n.firstEdge, len(n.Edges))

	nodeOf := make([]NodeID, len(junctions))
	for j := range junctions {
		nodeOf[j] = made[leader(j)]
	}
	return nodeOf
}

// link finds the ways that follow one another: those in line, of one gauge.
func (n *Network) link() {
	n.next = make([][]Way, 2*len(n.Edges))
	for _, node := range n.Nodes {
		for _, back := range node.Out {
			in := back.Reverse()
			from := n.End(in)
			arrival := n.Pose(from)
			for _, out := range node.Out {
				to := n.Start(out)
				if to == from || arrival.Dir.Dot(n.Pose(to).Dir) >= cosMaxKink && n.Tracks[from.Track].Gauge == n.Tracks[to.Track].Gauge {
					n.next[in] = append(n.next[in], out)
				}
			}
			slices.SortStableFunc(n.next[in], func(a, b Way) int { return n.straighter(arrival, n.Start(a), n.Start(b)) })
		}
	}
}

// straighter orders two legs of a switch by how far each strays from the line
// of arrival. Legs that open with a transition start alike, so it looks
// further and further along them. Names settle a tie, so that the order of the
// tracks never matters.
func (n *Network) straighter(arrival Pose, a, b Position) int {
	room := func(p Position) Dist {
		if p.Facing == Forward {
			return n.Tracks[p.Track].Length - p.At
		}
		return p.At
	}
	stray := func(p Position, d Dist) float64 {
		p.At += d * Dist(p.Facing)
		return math.Abs(arrival.Dir.Cross(n.Pose(p).Point.Sub(arrival.Point)))
	}
	for d := 20 * Metre; d < 10*Kilometre; d *= 2 {
		d := min(d, room(a), room(b))
		if more := stray(a, d) - stray(b, d); math.Abs(more) > MaxGap/10 {
			return cmp.Compare(more, 0)
		}
	}
	return cmp.Compare(n.Tracks[a.Track].Name, n.Tracks[b.Track].Name)
}

// restrict takes away the moves between j's tracks that its passes leave out.
func (n *Network) restrict(node NodeID, j Junction) {
	has := func(t ID) bool {
		return slices.ContainsFunc(j.Places, func(p Position) bool { return p.Track == t })
	}
	for _, back := range n.Nodes[node].Out {
		in, a := back.Reverse(), n.Edges[back.Edge()].Track
		n.next[in] = slices.DeleteFunc(n.next[in], func(out Way) bool {
			b := n.Edges[out.Edge()].Track
			listed := slices.Contains(j.Passes, [2]ID{a, b}) || slices.Contains(j.Passes, [2]ID{b, a})
			return a != b && has(a) && has(b) && !listed
		})
	}
}
