package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
	"railsim/track/relief"
)

// The zooms over which hachures come in.
const hachuresFrom, hachuresTo = 0.45, 0.9

// drawEarthworks hatches the slopes of cuttings and embankments as a survey map
// does: each stroke is thick at the top of its slope, and every other is short.
func drawEarthworks(v *view, ground *relief.Relief, runs []run) {
	if v.Zoom < hachuresFrom {
		return
	}
	step := max(math.Ldexp(8, -v.octave()), 2) // metres: from 4 to 8 points, until close by
	ink := theme.Fade(theme.Mix(theme.Contour, theme.Ink, 0.25), 0.7*v.grown(hachuresFrom, hachuresTo))
	width := v.size(0.16, 0.7)
	for _, r := range runs {
		if r.work != relief.Cutting && r.work != relief.Embankment {
			continue
		}
		v.every(r.line, step, func(s float64, _, _ Pt) {
			pose := r.track.Chain.At(s)
			rail, _ := ground.Rail(r.id, track.DistOf(s))
			for _, out := range [...]track.Vec{pose.Dir.Left(), pose.Dir.Left().Neg()} {
				top, foot, ok := slopeBeside(ground, pose.Point, out, rail-relief.Formation)
				if !ok {
					continue
				}
				if int(math.Round(s/step))&1 == 1 {
					foot = top.Lerp(foot, 0.5)
				}
				v.Line(v.ToScreen(top), v.ToScreen(foot), width, ink)
				v.Line(v.ToScreen(top), v.ToScreen(top.Lerp(foot, 0.4)), 1.8*width, ink)
			}
		})
	}
}

// slopeBeside finds the top and foot of the slope on one side of a formation.
// There is none where the next track or a platform lies.
func slopeBeside(ground *relief.Relief, centre track.Point, out track.Vec, formation float64) (top, foot track.Point, ok bool) {
	const (
		slight = 0.8 // metres of height that are not worth drawing
		probe  = 1   // metres beyond the formation's edge
	)
	edge := centre.Add(out.Scale(relief.HalfFormation))
	depth := ground.Land(edge) - formation
	if math.Abs(depth) < slight || math.Abs(ground.Ground(edge.Add(out.Scale(probe)))-formation) < probe*relief.EarthSlope/2 {
		return top, foot, false
	}
	far := edge.Add(out.Scale(math.Abs(depth) / relief.EarthSlope))
	if depth > 0 {
		return far, edge, true
	}
	return edge, far, true
}
