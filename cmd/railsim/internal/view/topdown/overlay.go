package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/internal/outline"
	"railsim/track"
)

var handleBlue = theme.Liveries[1]

// drawOverlay shows the geometry under the track: each Bézier's control
// points, marks at equal distances, and a curvature comb.
func drawOverlay(v *view, runs []run) {
	const mostMarks = 6000 // in all the traced lines; beyond that it would be a blur
	if countMarks(runs) > mostMarks {
		return
	}
	step := roundDown(40 / v.Zoom)
	for _, r := range runs {
		drawComb(v, r.track.Chain, r.line)
		v.every(r.line, step, func(s float64, at, dir Pt) {
			length := v.size(3.2, 9)
			if math.Mod(math.Round(s/step), 5) == 0 {
				length *= 1.9
			}
			v.Box(at, dir, 1.4, length, 0, theme.Ink)
		})
	}
	done := map[*track.Track]bool{}
	for _, r := range runs {
		if !done[r.track] {
			done[r.track] = true
			drawControlPoints(v, r.track.Chain)
		}
	}
}

func drawControlPoints(v *view, c *track.Chain) {
	for _, b := range c.Beziers() {
		if b[0].Dist(b[3])*v.Zoom < 28 || !outline.Bounds(b[:]).Overlaps(v.seen) {
			continue
		}
		for _, arm := range [...][2]track.Point{{b[0], b[1]}, {b[3], b[2]}} {
			end, handle := v.ToScreen(arm[0]), v.ToScreen(arm[1])
			v.Line(end, handle, 1.2, handleBlue)
			v.Disc(handle, 3.4, handleBlue)
			v.Disc(handle, 2, theme.White)
			v.Box(end, canvas.East, 7, 7, 1, handleBlue)
		}
	}
}

// Comb draws a chain's curvature as teeth on the outside of each curve. Their
// tips make a ramp along a transition, and a step where there is none.
func Comb(c *canvas.Canvas, cam Camera, chain *track.Chain) {
	v := newView(c, cam)
	for _, line := range v.trace(chain, 0, chain.Length()) {
		drawComb(v, chain, line)
	}
}

func drawComb(v *view, c *track.Chain, line []mark) {
	const longest = 140 // points: a very tight curve's teeth are squeezed under this
	// A 300 m curve has teeth of 60 m, or of 60 points from near by.
	scale := 18000 * min(v.Zoom, 1)
	step := math.Ldexp(12, -v.octave())
	var lastTip Pt
	lastS := math.Inf(-1)
	v.every(line, step, func(s float64, at, dir Pt) {
		length := longest * math.Tanh(c.At(s).Curvature*scale/longest)
		tip := at.Sub(dir.Left().Scale(length))
		if math.Abs(length) > 0.3 {
			v.Line(at, tip, 1, theme.Fade(theme.Geometry, 0.55))
		}
		if s-lastS < 1.5*step {
			v.Line(lastTip, tip, 1.4, theme.Geometry)
		}
		lastTip, lastS = tip, s
	})
}
