package sparse

import (
	"slices"

	"railsim/track"
)

// Block gathers targets that involve the same four unknowns in a row.
type Block struct {
	matrix [4][4]float64 // its lower half
	known  [4]track.Vec
}

// AddTarget is like [System.AddTarget], given each unknown's coefficient.
func (b *Block) AddTarget(coefficients [4]float64, want track.Vec, weight float64) {
	for i, c := range coefficients {
		b.known[i] = b.known[i].Add(want.Scale(weight * c))
		for j := range i + 1 {
			b.matrix[i][j] += weight * c * coefficients[j]
		}
	}
}

// AddBlock adds a block's targets. Its unknowns start at first.
func (s *System) AddBlock(first int32, b *Block) {
	ranks := s.rank[first : first+4]
	for i, row := range ranks {
		c := &s.columns[row]
		c.known, c.pivot = c.known.Add(b.known[i]), c.pivot+b.matrix[i][i]
		for j, other := range ranks[:i] {
			c := &s.columns[min(row, other)]
			c.values[slices.Index(c.rows, max(row, other))] += b.matrix[i][j]
		}
	}
}
