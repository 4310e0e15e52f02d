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
