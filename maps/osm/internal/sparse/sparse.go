// Package sparse solves least-squares problems in which each unknown is coupled
// to few others.
package sparse

import (
	"slices"

	"railsim/track"
)

// System solves sparse, symmetric, positive definite equations by LDLᵀ
// factorisation. The x and y coordinates share the matrix.
type System struct {
	rank    []int32  // by unknown: when it is eliminated
	columns []column // by rank
}

// column is one column of the matrix, from the diagonal down.
type column struct {
	pivot  float64
	rows   []int32 // ranks, ascending
	values []float64
	known  track.Vec // the right-hand side, and then the solution
}

// NewSystem lays out a matrix in which each unknown is coupled to its
// neighbours. Those with the fewest go first, so lines are eliminated before
// the junctions between them, and the factors stay nearly as sparse as the
// matrix.
func NewSystem(neighbours [][]int32) *System {
	s := &System{rank: make([]int32, len(neighbours))}
	var byDegree [][]int32 // may hold stale entries
	least := 0
	file := func(i int32) {
		slices.Sort(neighbours[i])
		neighbours[i] = slices.Compact(neighbours[i])
		degree := len(neighbours[i])
		for degree >= len(byDegree) {
			byDegree = append(byDegree, nil)
		}
		byDegree[degree], least = append(byDegree[degree], i), min(least, degree)
	}
	for i := range neighbours {
		s.rank[i] = -1
		file(int32(i))
	}
	for len(s.columns) < len(neighbours) {
		for len(byDegree[least]) == 0 {
			least++
		}
		last := len(byDegree[least]) - 1
		i := byDegree[least][last]
		byDegree[least] = byDegree[least][:last]
		if s.rank[i] >= 0 || len(neighbours[i]) != least {
			continue
		}
		s.rank[i] = int32(len(s.columns))
		s.columns = append(s.columns, column{rows: neighbours[i], values: make([]float64, least)})
		for _, j := range neighbours[i] {
			neighbours[j] = slices.DeleteFunc(append(neighbours[j], neighbours[i]...), func(k int32) bool { return k == i || k == j })
			file(j)
		}
	}
	for _, c := range s.columns {
		for k, i := range c.rows {
			c.rows[k] = s.rank[i]
		}
		slices.Sort(c.rows)
	}
	return s
}

// Term is one unknown with its coefficient.
type Term struct {
	Unknown     int32
	Coefficient float64
}

// AddTarget adds weight·|Σ terms − want|² to what Solve minimises.
func (s *System) AddTarget(terms []Term, want track.Vec, weight float64) {
	for _, a := range terms {
		i := s.rank[a.Unknown]
		c := &s.columns[i]
		c.known = c.known.Add(want.Scale(weight * a.Coefficient))
		for _, b := range terms {
			if j := s.rank[b.Unknown]; j == i {
				c.pivot += weight * a.Coefficient * b.Coefficient
			} else if j > i {
				c.values[slices.Index(c.rows, j)] += weight * a.Coefficient * b.Coefficient
			}
		}
	}
}

// Solve adds the solution to x, and clears the system for new wishes.
func (s *System) Solve(x []track.Vec) {
	for _, c := range s.columns {
		for k, i := range c.rows {
			later, factor := &s.columns[i], c.values[k]/c.pivot
			later.pivot -= factor * c.values[k]
			later.known = later.known.Sub(c.known.Scale(factor))
			at := 0
			for l := k + 1; l < len(c.rows); l++ {
				for later.rows[at] != c.rows[l] {
					at++
				}
				later.values[at] -= factor * c.values[l]
			}
		}
	}
	for i := range slices.Backward(s.columns) {
		c := &s.columns[i]
		for k, j := range c.rows {
			c.known = c.known.Sub(s.columns[j].known.Scale(c.values[k]))
		}
		c.known = c.known.Scale(1 / c.pivot)
	}
	for i, rank := range s.rank {
		c := &s.columns[rank]
		x[i] = x[i].Add(c.known)
		c.pivot, c.known = 0, track.Vec{}
		clear(c.values)
	}
}
