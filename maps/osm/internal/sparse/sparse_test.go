package sparse

import (
	"math/rand/v2"
	"testing"

	"railsim/track"
)

func TestSystemRecoversTheUnknownsThatMeetEveryTarget(t *testing.T) {
	const n = 60
	r := rand.New(rand.NewPCG(1, 1))
	want, neighbours := make([]track.Vec, n), make([][]int32, n)
	for i := range want {
		want[i] = track.Vec{X: r.Float64(), Y: r.Float64()}
	}
	var targets [][]Term
	for k := range int32(3 * n) {
		a, b := k%n, (k+1+r.Int32N(n-1))%n
		targets = append(targets, []Term{{a, 1 + r.Float64()}, {b, r.NormFloat64()}})
		neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
	}
	s, got := NewSystem(neighbours), make([]track.Vec, n)
	for _, terms := range targets {
		a, b := terms[0], terms[1]
		s.AddTarget(terms, want[a.Unknown].Scale(a.Coefficient).Add(want[b.Unknown].Scale(b.Coefficient)), 1+r.Float64())
	}
	s.Solve(got)
	for i := range got {
		if !(got[i].Sub(want[i]).Len() < 1e-9) {
			t.Errorf("unknown %d is %v, want %v", i, got[i], want[i])
		}
	}
}
