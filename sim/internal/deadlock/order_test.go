package deadlock

import (
	"math/rand/v2"
	"testing"
)

func TestLabelsRiseAlongTheOrderWhereverMovesAreInserted(t *testing.T) {
	o, random := newOrder(), rand.New(rand.NewPCG(1, 1))
	before := &o.end
	for range 5000 {
		m := new(move)
		o.insert(before, m)
		if random.IntN(3) == 0 { // Inserting again and again in one place uses up its labels.
			before = m
		}
	}
	n := 0
	for m := &o.start; m != &o.end; m, n = m.next, n+1 {
		if m.label >= m.next.label {
			t.Fatalf("move %d has label %d, and the next %d", n, m.label, m.next.label)
		}
	}
	if n != 5002 {
		t.Errorf("the order has %d moves with its two markers", n)
	}
}
