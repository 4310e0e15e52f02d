// Package disjoint joins things, by their indices, into groups.
package disjoint

// Groups is a partition of 0..n−1, in which each group is named by its least member.
type Groups []int

// New puts each of n members in a group of its own.
func New(n int) Groups {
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
