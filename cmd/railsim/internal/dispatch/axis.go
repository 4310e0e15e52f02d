package dispatch

import (
	"container/heap"
	"math"

	"railsim/track"
)

// axis lays a network along one line, for the side of a time–distance diagram.
// The line runs between the two ends that are farthest apart. Loops and
// parallel tracks fall on it, and branches fall off it.
type axis struct {
	net      *track.Network
	from, to []float64 // metres by rail from each end, by node
	length   float64
}

// abreast is how far apart, in metres, two places can be and yet count as one
// place on the axis.
const abreast = 150

func newAxis(net *track.Network, near track.Position) axis {
	a := axis{net: net}
	start := net.EndNode(net.WayAt(near))
	first := farthest(a.distances(start))
	last := farthest(a.distances(first))
	if net.Nodes[last].Point.X < net.Nodes[first].Point.X { // West at the top.
		first, last = last, first
	}
	a.from, a.to = a.distances(first), a.distances(last)
	a.length = a.from[last]
	return a
}

// place returns how far along the axis a position is, from 0 to 1, or none.
func (a axis) place(p track.Position) float64 {
	e := a.net.Edges[a.net.WayAt(p).Edge()]
	reach := func(d []float64) float64 {
		return min(d[e.Nodes[0]]+(p.At-e.From).Metres(), d[e.Nodes[1]]+(e.To-p.At).Metres())
	}
	from, to := reach(a.from), reach(a.to)
	if a.length == 0 || from+to > a.length*1.02+2*abreast {
		return none
	}
	return min(max((from-to+a.length)/2/a.length, 0), 1)
}

func farthest(distances []float64) (node track.NodeID) {
	most := -1.0
	for i, d := range distances {
		if d > most && !math.IsInf(d, 1) {
			node, most = track.NodeID(i), d
		}
	}
	return node
}

// distances is Dijkstra's search from a node, and from the ends abreast of it.
func (a axis) distances(start track.NodeID) []float64 {
	nodes := a.net.Nodes
	best := make([]float64, len(nodes))
	var todo frontier
	for i, n := range nodes {
		best[i] = math.Inf(1)
		if gap := n.Point.Sub(nodes[start].Point).Len(); gap < abreast {
			heap.Push(&todo, reached{track.NodeID(i), gap})
		}
	}
	for len(todo) > 0 {
		r := heap.Pop(&todo).(reached)
		if r.metres >= best[r.node] {
			continue
		}
		best[r.node] = r.metres
		for _, way := range nodes[r.node].Out {
			e := a.net.Edges[way.Edge()]
			heap.Push(&todo, reached{a.net.EndNode(way), r.metres + (e.To - e.From).Metres()})
		}
	}
	return best
}

type reached struct {
	node   track.NodeID
	metres float64
}

// frontier is a heap with the nearest node first.
type frontier []reached

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].metres < f[j].metres }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(x any)        { *f = append(*f, x.(reached)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
