// Package sets holds the small collections that the importer's stages share.
package sets

import (
	"cmp"
	"fmt"
)

// Tally adds up amounts by key, to find the commonest.
type Tally[K cmp.Ordered] map[K]float64

// Most returns the key with the largest total: the least of them, if several tie.
func (t Tally[K]) Most() (best K) {
	for k, total := range t {
		if total > t[best] || total == t[best] && k < best {
			best = k
		}
	}
	return best
}

// Groups is a partition of 0..n−1, in which each group is named by its least member.
type Groups []int

// NewGroups puts each of n members in a group of its own.
func NewGroups(n int) Groups {
	g := make(Groups, n)
	for i := range g {
		g[i] = i
	}
	return g
}

// Of returns the group that holds i.
func (g Groups) Of(i int) int {
	for g[i] != i {
		g[i], i = g[g[i]], g[i]
	}
	return i
}

// Join makes one group of those that hold i and j.
func (g Groups) Join(i, j int) {
	i, j = g.Of(i), g.Of(j)
	g[max(i, j)] = min(i, j)
}

// IDs is the ids that are in use.
type IDs map[string]bool

// Claim returns an id that is not in use: the one wanted, or that with a separator and a number.
func (taken IDs) Claim(wanted, separator string) string {
	id := wanted
	for n := 2; taken[id]; n++ {
		id = fmt.Sprint(wanted, separator, n)
	}
	taken[id] = true
	return id
}
