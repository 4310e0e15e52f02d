package cab

import (
	"fmt"
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/track"
)

// dial shows the speed against the limit, on a scale that reaches top.
func dial(f *ui.Frame, r ui.Rect, speed, limit, top track.KMH) {
	const start, sweep = 0.75 * math.Pi, 1.5 * math.Pi
	step := track.KMH(20)
	if top > 200 {
		step = 50
	}
	full := step * track.KMH(math.Ceil(float64(top/step)))
	angle := func(v track.KMH) float64 { return start + sweep*float64(min(v/full, 1)) }
	centre, radius := r.Centre().Add(canvas.XY(0, 2)), min(r.W, r.H)/2-5
	spoke := func(v track.KMH, from, to, width float64, col theme.Colour) {
		sin, cos := math.Sincos(angle(v))
		f.Line(centre.Add(canvas.XY(cos, sin).Scale(from)), centre.Add(canvas.XY(cos, sin).Scale(to)), width, col)
	}

	ink := theme.Text
	if speed >= limit+0.5 {
		ink = theme.Bad
	}
	f.Arc(centre, radius, angle(0), angle(limit), 8, theme.PanelLine)
	f.Arc(centre, radius, angle(limit), angle(full), 8, theme.Mix(theme.Panel, theme.Bad, 0.3))
	if speed > 0 {
		f.Arc(centre, radius, angle(0), angle(speed), 8, ink)
	}
	for v := track.KMH(0); v <= full; v += step {
		spoke(v, radius-12, radius-8, 1.2, theme.TextSoft)
	}
	spoke(limit, radius-9, radius+6, 3, theme.Bad)

	size := math.Round(min(0.66*radius, 44))
	figures := ui.Style{Font: theme.Font{Size: size, Bold: true}, Colour: ink}
	f.Text(ui.Around(centre.Add(canvas.XY(0, -6)), r.W, size), fmt.Sprintf("%.0f", speed), figures.Centred())
	f.Text(ui.Around(centre.Add(canvas.XY(0, size/2+3)), r.W, 14), "km/h", ui.Small.Centred())
	limitSign(f, centre.Add(canvas.XY(0, max(radius-13, size/2+27))), 17, limit)
}

// limitSign is the round sign for a speed limit.
func limitSign(f *ui.Frame, at ui.Pt, radius float64, limit track.KMH) {
	f.Disc(at, radius, theme.Stop)
	f.Disc(at, radius*0.8, theme.White)
	text := fmt.Sprintf("%.0f", limit)
	font := theme.Font{Size: max(math.Round(radius*(1.3-0.17*float64(len(text)))), theme.Small.Size), Bold: true}
	f.Text(ui.Around(at, 2*radius, radius), text, ui.Style{Font: font, Colour: theme.Ink}.Centred())
}
