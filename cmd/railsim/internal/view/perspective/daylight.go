package perspective

import (
	"math"

	"railsim/cmd/railsim/internal/solid"
)

type rgb = solid.RGB

// skies are the light at some heights of the sun, given as the sine of its elevation.
var skies = [...]struct {
	height                                 float64
	sunlight, skylight, zenith, haze, glow rgb
}{
	{-0.22, rgb{R: 0.1, G: 0.13, B: 0.18}, rgb{R: 0.19, G: 0.24, B: 0.4}, rgb{R: 0.05, G: 0.08, B: 0.19}, rgb{R: 0.14, G: 0.19, B: 0.34}, rgb{R: 0.05, G: 0.06, B: 0.09}},
	{-0.09, rgb{}, rgb{R: 0.4, G: 0.43, B: 0.62}, rgb{R: 0.16, G: 0.22, B: 0.45}, rgb{R: 0.56, G: 0.46, B: 0.58}, rgb{}},
	{-0.02, rgb{R: 0.36, G: 0.16, B: 0.05}, rgb{R: 0.64, G: 0.62, B: 0.74}, rgb{R: 0.35, G: 0.45, B: 0.7}, rgb{R: 0.95, G: 0.69, B: 0.59}, rgb{R: 0.45, G: 0.2, B: 0.02}},
	{0.08, rgb{R: 0.66, G: 0.42, B: 0.14}, rgb{R: 0.74, G: 0.72, B: 0.78}, rgb{R: 0.49, G: 0.64, B: 0.84}, rgb{R: 0.99, G: 0.84, B: 0.68}, rgb{R: 0.36, G: 0.21, B: 0.04}},
	{0.25, rgb{R: 0.46, G: 0.37, B: 0.22}, rgb{R: 0.74, G: 0.76, B: 0.82}, rgb{R: 0.5, G: 0.71, B: 0.89}, rgb{R: 0.94, G: 0.92, B: 0.86}, rgb{R: 0.24, G: 0.17, B: 0.06}},
	{0.55, rgb{R: 0.36, G: 0.32, B: 0.23}, rgb{R: 0.73, G: 0.77, B: 0.83}, rgb{R: 0.47, G: 0.7, B: 0.91}, rgb{R: 0.88, G: 0.93, B: 0.94}, rgb{R: 0.2, G: 0.14, B: 0.05}},
}

// sunAt returns the direction of the sun at an hour, on a day in late spring in
// the middle latitudes. It rises at about 05:20 and sets at about 18:40.
func sunAt(hour float64) solid.Vec {
	const latitude, declination = 40 * math.Pi / 180, 12 * math.Pi / 180
	sin, cos := math.Sincos((hour - 12) * math.Pi / 12)
	sinL, cosL := math.Sincos(latitude)
	sinD, cosD := math.Sincos(declination)
	return solid.V(-cosD*sin, cosL*sinD-sinL*cosD*cos, sinL*sinD+cosL*cosD*cos)
}

// daylight returns the light at an hour, which may be past 24.
func daylight(hour float64) solid.Light {
	sun := sunAt(hour)
	i := 1
	for i < len(skies)-1 && skies[i].height < sun.Z {
		i++
	}
	a, b := &skies[i-1], &skies[i]
	t := float32(ramp(sun.Z, a.height, b.height))
	l := solid.Light{
		Sun: sun, Sunlight: a.sunlight.Mix(b.sunlight, t), Skylight: a.skylight.Mix(b.skylight, t),
		Zenith: a.zenith.Mix(b.zenith, t), Haze: a.haze.Mix(b.haze, t), Glare: a.glow.Mix(b.glow, t),
		Disc: rgb{R: .6, G: .55, B: .4}, Night: ramp(sun.Z, 0.08, -0.11),
	}
	if i == 1 { // a full moon takes over, at the moment when neither gives light
		l.Sun, l.Disc = sun.Scale(-1), rgb{R: .8, G: .76, B: .6}.Scale(1-t)
	}
	return l
}

// ramp rises from 0 to 1 as v goes from one value to another.
func ramp(v, from, to float64) float64 { return min(max((v-from)/(to-from), 0), 1) }
