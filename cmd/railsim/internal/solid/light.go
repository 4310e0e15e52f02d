package solid

import "image/color"

// RGB is a colour of light, in which 1 is full strength.
type RGB struct{ R, G, B float32 }

// RGBOf returns a colour as light.
func RGBOf(c color.NRGBA) RGB {
	const k = 1.0 / 255
	return RGB{k * float32(c.R), k * float32(c.G), k * float32(c.B)}
}

// Scale returns k times c.
func (c RGB) Scale(k float32) RGB { return RGB{k * c.R, k * c.G, k * c.B} }

// Mix returns the colour that is the share t of the way from c to d.
func (c RGB) Mix(d RGB, t float32) RGB {
	return RGB{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t}
}

// Times returns the light that a surface of colour d gives back under c.
func (c RGB) Times(d RGB) RGB { return RGB{c.R * d.R, c.G * d.G, c.B * d.B} }

func (c RGB) add(d RGB) RGB { return RGB{c.R + d.R, c.G + d.G, c.B + d.B} }

// Light is the sun, the sky and the air.
type Light struct {
	Sun      Vec // the unit vector towards it, or towards the moon
	Sunlight RGB // on a face that is square to it
	Skylight RGB // on a face that looks up; others get less
	Zenith   RGB
	Haze     RGB     // of the horizon, and of all that is far off
	Glare    RGB     // added to the sky round the sun
	Disc     RGB     // added where the sun itself is
	Night    float64 // from 0 to 1: how far windows are lit and stars are out
}

// Headlight is a beam that lights what is dark.
type Headlight struct {
	At, Dir  Vec
	Strength float64 // from 0 to 1
}

var (
	gloom     = RGB{0.115, 0.125, 0.175} // the light where no daylight reaches
	lamplight = RGB{1, 0.85, 0.52}
)

// A shade works out the colours of one mesh's faces.
type shade struct {
	*Light
	sun, up point // in the mesh's own space
	tint    RGB
	dark    float32
	perFar  float32
}

// on returns the light that falls on a face in the open.
func (s *shade) on(normal point) RGB {
	// Sunlight wraps a little way round, which keeps low sun from being harsh.
	direct := greater(normal.dot(s.sun)+0.28, 0) * (1 / 1.28)
	return s.Skylight.Scale(0.9 + 0.1*normal.dot(s.up)).add(s.Sunlight.Scale(direct))
}

// A tone is a lit colour, before the haze.
type tone struct {
	RGB
	gain float32 // by what share the full beam of a headlight brightens it
	haze float32 // how much of the haze it takes
}

func (s *shade) tone(p *Paint, own, light RGB) tone {
	dark := greater(p.Dark, s.dark)
	if p.Glow == Luminous {
		return tone{own, 0, 0.3}
	}
	if dark > 0 {
		light = light.Mix(gloom, dark)
	}
	dim := greater(1-1.25*light.G, 0)
	t := tone{own.Times(s.tint).Times(light), greater(dim*dim/light.G-0.25, 0), 1 - dark}
	switch p.Glow {
	case Mirror:
		t.RGB, t.gain = t.Mix(s.Haze.Mix(s.Zenith, 0.5), 0.45), 0
	case Window:
		lit := greater(lesser(1.7*float32(s.Night), 1), dark)
		t = tone{t.Mix(lamplight, lit), t.gain * (1 - lit), t.haze * (1 - 0.4*lit)}
	}
	return t
}

// haze returns the share of haze in front of a place in view space.
func (s *shade) haze(p point) float32 {
	t := lesser(sqrt(p.dot(p))*s.perFar, 1)
	return t * (1.9 - 0.9*t)
}
