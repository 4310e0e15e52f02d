package perspective

import (
	"math"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/stream"
)

// drawClouds hangs flat clouds round the camera, beyond all the land. They drift
// with the hour.
func drawClouds(f *solid.Frame, hour float64) {
	const count, distance = 26, 1000
	m, l := f.Scratch(), &f.Light
	lit := l.Haze.Mix(solid.RGB{R: 1, G: 1, B: 1}.Scale(min(l.Skylight.R+0.75*l.Sunlight.R, 1)), 0.55)
	for i := range count {
		dice := landscape.DiceAt(i, count)
		sin, cos := math.Sincos(2*math.Pi*(float64(i)+dice.Roll())/count + 0.25*hour)
		height := 0.05 + 0.3*math.Pow(dice.Roll(), 1.8)
		out, right := solid.V(cos, sin, 0), solid.V(sin, -cos, 0)
		middle, size := out.Add(solid.V(0, 0, height)).Scale(distance), distance*(0.04+0.26*height)*dice.Between(0.7, 1.2)
		colour := l.Haze.Mix(lit, float32(ramp(height, 0, 0.16)))
		paint := solid.Paint{Colour: theme.Colour{R: channel(colour.R), G: channel(colour.G), B: channel(colour.B), A: 0xff}, Glow: solid.Luminous}
		puff := func(x, wide, high float64) {
			m.Blot(paint, middle.Add(right.Scale(x*size)).Add(solid.V(0, 0, (0.85*high-0.03)*size)), right.Scale(wide*size), solid.V(0, 0, high*size), 0.04)
		}
		puff(0, 1.15, 0.1)
		for x := -0.6; x < 0.7; x += dice.Between(0.35, 0.55) {
			puff(x, dice.Between(0.28, 0.4), dice.Between(0.2, 0.31)*(1-0.7*math.Abs(x)))
		}
	}
	f.AddStyled(m, solid.Upright(f.Camera.At), solid.Style{Layer: stream.Clouds, Scale: 0.95 * f.Far / distance})
}

func channel(v float32) uint8 { return uint8(255*min(v, 1) + 0.5) }
