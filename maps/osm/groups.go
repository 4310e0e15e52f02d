package osm

import "cmp"

// tally adds up amounts by key, to find the commonest.
type tally[K cmp.Ordered] map[K]float64

// most returns the key with the largest total: the least of them, if several tie.
func (t tally[K]) most() (best K) {
	for k, total := range t {
		if total > t[best] || total == t[best] && k < best {
			best = k
		}
	}
	return best
}

// groups is a partition of 0..n−1, in which each group is named by its least member.
type groups []int

func newGroups(n int) groups {
	g := make(groups, n)
	for i := range g {
		g[i] = i
	}
	return g
}

func (g groups) of(i int) int {
	for g[i] != i {
		g[i], i = g[g[i]], g[i]
	}
	return i
}

func (g groups) join(i, j int) {
	i, j = g.of(i), g.of(j)
	g[max(i, j)] = min(i, j)
}
