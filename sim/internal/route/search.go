package route

import (
	"slices"

	"railsim/sim/internal/section"
)

// search is the working memory of one A* search over ways.
type search struct {
	visits []visit // by way
	round  uint32
	heap   []uint64 // priority<<32 | way, so that ties break the same way every time
}

type visit struct {
	round uint32
	spent cost
	via   section.Way // none for a way that was offered from the start
	done  bool
}

const none section.Way = -1

func (s *search) start() *search {
	s.round++
	s.heap = s.heap[:0]
	return s
}

// offer queues w, reached from via at spent plus step, unless it has been
// reached more cheaply. Only the start has spent nothing.
func (s *search) offer(w, via section.Way, spent, step, estimate cost) {
	if spent == 0 {
		via = none
	}
	spent = spent.plus(step)
	v := &s.visits[w]
	if v.round == s.round && (v.done || v.spent <= spent) {
		return
	}
	*v = visit{round: s.round, spent: spent, via: via}
	s.heap = append(s.heap, uint64(spent.plus(estimate))<<32|uint64(w))
	for i := len(s.heap) - 1; i > 0 && s.heap[i] < s.heap[(i-1)/2]; i = (i - 1) / 2 {
		s.heap[i], s.heap[(i-1)/2] = s.heap[(i-1)/2], s.heap[i]
	}
}

// pop returns the most promising way that has not been returned yet.
func (s *search) pop() (section.Way, cost, bool) {
	for len(s.heap) > 0 {
		w, last := section.Way(uint32(s.heap[0])), len(s.heap)-1
		s.heap[0], s.heap = s.heap[last], s.heap[:last]
		for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
			if child+1 < last && s.heap[child+1] < s.heap[child] {
				child++
			}
			if s.heap[i] <= s.heap[child] {
				break
			}
			s.heap[i], s.heap[child] = s.heap[child], s.heap[i]
		}
		if v := &s.visits[w]; !v.done {
			v.done = true
			return w, v.spent, true
		}
	}
	return none, 0, false
}

// path returns the ways that led to w, and w.
func (s *search) path(w section.Way) []section.Way {
	var path []section.Way
	for ; w != none; w = s.visits[w].via {
		path = append(path, w)
	}
	slices.Reverse(path)
	return path
}
