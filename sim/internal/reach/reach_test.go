package reach

import (
	"math/rand/v2"
	"testing"
)

func TestANodeLeadsToWhatAPlainSearchFinds(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		n := 1 + random.IntN(40)
		next := make([][]int32, n)
		for range random.IntN(2 * n) {
			from := random.IntN(n)
			next[from] = append(next[from], random.Int32N(int32(n)))
		}
		x := New(n, func(v int32) []int32 { return next[v] })
		for from := range int32(n) {
			found := map[int32]bool{}
			for queue := []int32{from}; len(queue) > 0; queue = queue[1:] {
				if v := queue[0]; !found[v] {
					found[v] = true
					queue = append(queue, next[v]...)
				}
			}
			for to := range int32(n) {
				if got := x.Leads(from, to); got != found[to] {
					t.Fatalf("in %v, Leads(%d, %d) is %t", next, from, to, got)
				}
			}
		}
	}
}

func TestALineNeedsNoListsHoweverItIsNumbered(t *testing.T) {
	const n = 10_000
	order, next := rand.New(rand.NewPCG(1, 0)).Perm(n), make([][]int32, n)
	for i := 1; i < n; i++ {
		next[order[i-1]] = []int32{int32(order[i])}
	}
	for _, c := range New(n, func(v int32) []int32 { return next[v] }).components {
		if len(c.earlier) > 0 {
			t.Fatalf("a component lists %v", c.earlier)
		}
	}
}
