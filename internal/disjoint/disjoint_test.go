package disjoint

import "testing"

func TestAGroupIsNamedByItsLeastMember(t *testing.T) {
	g := New(7)
	for _, pair := range [][2]int{{5, 6}, {4, 5}, {3, 0}, {6, 1}, {1, 4}} {
		g.Join(pair[0], pair[1])
	}
	for i, want := range []int{0, 1, 2, 0, 1, 1, 1} {
		if got := g.Of(i); got != want {
			t.Errorf("%d is in group %d, want %d", i, got, want)
		}
	}
}
