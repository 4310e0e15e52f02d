package builder

import "railsim/cmd/railsim/internal/ui"

func iconLook(p ui.Pen) {
	p.Fill(-0.45, -0.85, 0.6, 0.2, 0.12, 0.25, 0.38, 0.78, 0.14, 0.88, -0.1, 0.35, -0.45, 0.65)
}

func iconTrack(p ui.Pen) {
	p.Stroke(-0.3, -0.85, -0.3, 0.85)
	p.Stroke(0.3, -0.85, 0.3, 0.85)
	for _, y := range []float64{-0.55, 0, 0.55} {
		p.Stroke(-0.62, y, 0.62, y)
	}
}

func iconStation(p ui.Pen) {
	p.Fill(-0.95, -0.2, 0, -0.8, 0.95, -0.2)
	p.Stroke(-0.5, -0.2, -0.5, 0.6)
	p.Stroke(0.5, -0.2, 0.5, 0.6)
	p.Stroke(-0.9, 0.65, 0.9, 0.65)
}

func iconService(p ui.Pen) {
	p.Stroke(-0.35, -0.8, 0.35, -0.8, 0.55, -0.6, 0.55, 0.5, -0.55, 0.5, -0.55, -0.6, -0.35, -0.8)
	p.Stroke(-0.55, -0.15, 0.55, -0.15)
	for _, side := range []float64{-1, 1} {
		p.Disc(0.25*side, 0.18, 0.12)
		p.Stroke(0.35*side, 0.5, 0.55*side, 0.85)
	}
}

func iconLoop(p ui.Pen) {
	p.Stroke(-1.1, 0.35, 1.1, 0.35)
	p.Stroke(-0.85, 0.35, -0.4, -0.35, 0.4, -0.35, 0.85, 0.35)
}

func iconDouble(p ui.Pen) {
	for _, side := range []float64{-1, 1} {
		p.Stroke(-0.9*side, -0.4*side, 0.9*side, -0.4*side)
		p.Stroke(0.55*side, -0.7*side, 0.9*side, -0.4*side, 0.55*side, -0.1*side)
	}
}

func iconCrossover(p ui.Pen) {
	p.Stroke(-1, -0.4, 1, -0.4)
	p.Stroke(-1, 0.4, 1, 0.4)
	p.Stroke(-0.5, 0.4, 0.5, -0.4)
}

func iconSignal(p ui.Pen) {
	p.Ring(0, -0.4, 0.45)
	p.Disc(0, -0.4, 0.18)
	p.Stroke(0, 0.1, 0, 0.85)
	p.Stroke(-0.35, 0.85, 0.35, 0.85)
}

func iconBezier(p ui.Pen) {
	p.Stroke(-0.85, 0.75, -0.72, 0.2, -0.52, -0.17, -0.28, -0.38, 0, -0.45, 0.28, -0.38, 0.52, -0.17, 0.72, 0.2, 0.85, 0.75)
	p.Stroke(-0.8, -0.5, 0.8, -0.5)
	p.Disc(-0.85, -0.5, 0.24)
	p.Disc(0.85, -0.5, 0.24)
}

func iconRegrade(p ui.Pen) {
	p.Stroke(-0.95, 0.65, -0.45, -0.1, -0.1, 0.15, 0.35, -0.75, 0.95, 0.65)
	p.Stroke(-1.05, 0.4, 1.05, 0.05)
}

func iconRide(p ui.Pen) {
	p.Stroke(-0.9, -0.7, 0.9, -0.7, 0.9, 0.7, -0.9, 0.7, -0.9, -0.7)
	p.Stroke(-0.5, 0.7, -0.1, -0.25)
	p.Stroke(0.5, 0.7, 0.1, -0.25)
}

func iconRemove(p ui.Pen) {
	p.Stroke(-0.7, -0.5, 0.7, -0.5)
	p.Stroke(-0.25, -0.5, -0.2, -0.8, 0.2, -0.8, 0.25, -0.5)
	p.Stroke(-0.52, -0.5, -0.42, 0.8, 0.42, 0.8, 0.52, -0.5)
	p.Stroke(0, -0.1, 0, 0.42)
}

func iconUndo(p ui.Pen) { turnBack(p, 1) }
func iconRedo(p ui.Pen) { turnBack(p, -1) }

func turnBack(p ui.Pen, x float64) {
	p.Stroke(-0.7*x, -0.3, 0.3*x, -0.3, 0.62*x, -0.15, 0.75*x, 0.18, 0.62*x, 0.5, 0.3*x, 0.65, -0.2*x, 0.65)
	p.Stroke(-0.3*x, -0.7, -0.72*x, -0.3, -0.3*x, 0.1)
}

func iconFewer(p ui.Pen) { p.Stroke(-0.55, 0, 0.55, 0) }

func iconMore(p ui.Pen) {
	iconFewer(p)
	p.Stroke(0, -0.55, 0, 0.55)
}

func iconWarning(p ui.Pen) {
	p.Stroke(0, -0.85, 0.9, 0.75, -0.9, 0.75, 0, -0.85)
	p.Stroke(0, -0.2, 0, 0.15)
	p.Disc(0, 0.45, 0.12)
}
