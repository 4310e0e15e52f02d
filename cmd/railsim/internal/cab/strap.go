package cab

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// strap is a standing passenger's strap: a damped pendulum. A force that comes
// on gently only leans it; the same force all at once sets it swinging.
type strap struct {
	lean, rate float64 // the force that its angle stands for, in m/s², and how fast that changes
}

// swing moves the strap on by dt seconds under an acceleration, in m/s².
func (s *strap) swing(acceleration, dt float64) {
	const stiffness, damping, step = 30.0, 1.5, 0.005
	for dt = min(dt, 1); dt > 0; dt -= step {
		h := min(dt, step)
		s.rate += (stiffness*(acceleration-s.lean) - damping*s.rate) * h
		s.lean += s.rate * h
	}
}

// show hangs the strap from the top of r. It reddens as it swings.
func (s *strap) show(f *ui.Frame, r ui.Rect, caption string) {
	const radiansPerUnit = 0.42 // four times life, to be seen
	f.Text(ui.CutBottom(&r, 14), caption, ui.Small.Centred())
	ring := r.H / 7
	pivot, length := canvas.XY(r.Centre().X, r.Y+3), r.H-3*ring
	sin, cos := math.Sincos(min(max(s.lean*radiansPerUnit, -0.8), 0.8))
	down := canvas.XY(-sin, cos) // It hangs away from the acceleration.
	ink := theme.Mix(theme.Text, theme.Bad, math.Abs(s.rate)/1.5)
	f.Line(pivot, pivot.Add(canvas.XY(0, r.H-8)), 1, theme.PanelHigh)
	f.Line(pivot.Add(canvas.XY(-20, 0)), pivot.Add(canvas.XY(20, 0)), 3, theme.PanelLine)
	f.Line(pivot, pivot.Add(down.Scale(length)), 4, theme.TextSoft)
	f.Ring(pivot.Add(down.Scale(length+ring)), ring, 3, ink)
}
