package stage

import (
	"math"

	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
)

// Pointed returns what the mouse or a finger is on.
func (s *Stage) Pointed(f *ui.Frame) topdown.Hit { return s.Under(f.Map()) }

// Under returns what a pointer is on.
func (s *Stage) Under(m ui.MapPointer) topdown.Hit {
	switch {
	case !m.Over:
		return topdown.Hit{}
	case m.Finger:
		return pickNear(s.View().Pick, m.At)
	default:
		return s.View().Pick(m.At)
	}
}

// pickNear returns the nearest thing under a fingertip, so that however small
// something is drawn, it is a whole target wide. Plain track comes last.
func pickNear(pick func(ui.Pt) topdown.Hit, at ui.Pt) topdown.Hit {
	const rings, spokes = 4, 12
	isThing := func(h topdown.Hit) bool { return h.Kind != topdown.Nothing && h.Kind != topdown.OnTrack }
	under := pick(at)
	for i := 0; i < rings*spokes && !isThing(under); i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / spokes)
		radius := ui.LeastTarget / 2 * float64(1+i/spokes) / rings
		if near := pick(at.Add(ui.Pt{X: cos, Y: sin}.Scale(radius))); isThing(near) {
			return near
		}
	}
	return under
}
