package priority

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheLeastItemComesOutFirst(t *testing.T) {
	random, q := rand.New(rand.NewPCG(1, 2)), NewQueue(cmp.Less[int])
	var held []int
	for range 1000 {
		if len(held) == 0 || random.IntN(3) > 0 {
			item := random.IntN(100)
			q.Push(item)
			held = append(held, item)
			continue
		}
		slices.Sort(held)
		if got := q.Pop(); got != held[0] || q.Len() != len(held)-1 {
			t.Fatalf("got %d with %d left, from %v", got, q.Len(), held)
		}
		held = held[1:]
	}
}
