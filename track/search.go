package track

import (
	"iter"
	"math"
	"slices"

	"railsim/internal/priority"
)

// Path is a run without reversing, from one of a search's starts to the end of
// a way. Paths share their beginnings, so the caller must not change one.
type Path struct {
	Way    Way   // its last
	Before *Path // the path without that way; nil on the way where it starts
	Length Dist  // from the start to the end of Way
}

// Ways lists the path's ways in the order of travel. A nil path has none.
func (p *Path) Ways() []Way {
	var ways []Way
	for ; p != nil; p = p.Before {
		ways = append(ways, p.Way)
	}
	slices.Reverse(ways)
	return ways
}

// Search yields the cheapest path to the end of each way that a train can reach
// from any of the starts, cheapest first. Of equal paths, the one found first
// wins: starts are tried in order, and then the straighter leg of each switch.
//
// Each start yields a path over the rest of its own way, n.WayAt(start). That
// way comes once more if a train can get round to its beginning.
//
// Cost gives the price of a path's last way, which must not be negative, or
// +Inf to bar it. It is asked only after the path before has been yielded. A nil
// cost finds the shortest paths and, like Next, pays no heed to Track.Only.
func (n *Network) Search(starts []Position, cost func(*Path) float64) iter.Seq[*Path] {
	return func(yield func(*Path) bool) {
		queue := priority.NewQueue(queuedPath.cheaper)
		found := 0
		add := func(p *Path, costBefore float64) {
			total := float64(p.Length)
			if cost != nil {
				total = costBefore + float64(cost(p))
			}
			if total < math.Inf(1) {
				found++
				queue.Push(queuedPath{p, total, found})
			}
		}
		for _, start := range starts {
			w := n.WayAt(start)
			add(&Path{Way: w, Length: (n.End(w).At - start.At) * Dist(w.Facing())}, 0)
		}
		reached := make([]bool, 2*len(n.Edges))
		for queue.Len() > 0 {
			p := queue.Pop()
			if p.Before != nil {
				if reached[p.Way] {
					continue
				}
				reached[p.Way] = true
			}
			if !yield(p.Path) {
				return
			}
			for _, w := range n.next[p.Way] {
				if !reached[w] {
					add(&Path{w, p.Path, p.Length + n.Edges[w.Edge()].Length()}, p.cost)
				}
			}
		}
	}
}

type queuedPath struct {
	*Path
	cost  float64
	order int // in which it was found
}

func (p queuedPath) cheaper(q queuedPath) bool {
	return p.cost < q.cost || p.cost == q.cost && p.order < q.order
}
