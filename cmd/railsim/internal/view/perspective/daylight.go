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
	{-0.22, rgb{R: .07, G: .09, B: .13}, rgb{R: .15, G: .18, B: .29}, rgb{R: .04, G: .06, B: .15}, rgb{R: .12, G: .16, B: .28}, rgb{R: .05, G: .06, B: .09}},
	{-0.09, rgb{}, rgb{R: .33, G: .34, B: .50}, rgb{R: .14, G: .19, B: .40}, rgb{R: .50, G: .41, B: .52}, rgb{}},
	{-0.02, rgb{R: .20, G: .08, B: .03}, rgb{R: .54, G: .50, B: .62}, rgb{R: .33, G: .41, B: .64}, rgb{R: .92, G: .65, B: .56}, rgb{R: .50, G: .22, B: .02}},
	{0.08, rgb{R: .62, G: .37, B: .12}, rgb{R: .68, G: .65, B: .72}, rgb{R: .49, G: .62, B: .81}, rgb{R: .98, G: .81, B: .66}, rgb{R: .42, G: .24, B: .04}},
	{0.25, rgb{R: .48, G: .39, B: .24}, rgb{R: .72, G: .75, B: .81}, rgb{R: .50, G: .71, B: .89}, rgb{R: .93, G: .92, B: .87}, rgb{R: .26, G: .18, B: .06}},
	{0.55, rgb{R: .36, G: .32, B: .23}, rgb{R: .73, G: .77, B: .83}, rgb{R: .47, G: .70, B: .91}, rgb{R: .88, G: .93, B: .94}, rgb{R: .20, G: .14, B: .05}},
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
		Disc: rgb{R: .6, G: .55, B: .4}, Night: ramp(sun.Z, 0.05, -0.13),
	}
	if i == 1 { // a full moon takes over, at the moment when neither gives light
		l.Sun, l.Disc = sun.Scale(-1), rgb{R: .8, G: .76, B: .6}.Scale(1-t)
	}
	return l
}

// ramp rises from 0 to 1 as v goes from one value to another.
func ramp(v, from, to float64) float64 { return min(max((v-from)/(to-from), 0), 1) }
