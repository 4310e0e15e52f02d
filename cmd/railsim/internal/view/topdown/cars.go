package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/train"
)

// A body is one car on the screen, ready to paint. Parts are placed by their
// share of its length, from -0.5 at the back to 0.5 at the nose, and of its width.
//
// The rear half of a train is the mirror of its front half. So nothing seems
// to change when the train reverses.
type body struct {
	*canvas.Canvas
	at, dir       Pt // dir is towards the nearer end of the train
	length, width float64
	livery        theme.Colour
	rank          int     // cars between it and the nearer end
	alone         bool    // the whole train
	detail        float64 // from 0, when only the shape shows, to 1
}

var (
	glass = theme.Colour{R: 0x1c, G: 0x2c, B: 0x40, A: 0xff}
)

func (b *body) paint(kind train.Kind) {
	switch kind {
	case train.Railcar:
		b.railcar()
	case train.Express:
		b.express()
	case train.HighSpeed:
		b.highSpeed()
	case train.Freight:
		b.freight()
	case train.Tram:
		b.tram()
	default:
		b.commuter()
	}
}

// commuter is square-ended, with a pale roof, coolers and pantographs.
func (b *body) commuter() {
	b.shell(b.livery, 0.3)
	b.fitting(b.roofFrom(), b.roofTo(), 0, 0.5, 0.1, theme.Mix(theme.Aluminium, b.livery, 0.12))
	b.cooler(-0.02)
	if b.rank%2 == 1 || b.alone {
		b.pantograph(-0.28)
	} else {
		b.fitting(-0.33, -0.28, 0, 0.28, 0.05, theme.RoofEquipment)
	}
	b.fitting(0.22, 0.27, 0, 0.28, 0.05, theme.RoofEquipment)
	b.cabs(0.025)
}

// railcar has cream ends, a row of round vents, a radiator and an exhaust.
func (b *body) railcar() {
	b.shell(b.livery, 0.36)
	b.atCabs(func() { b.fitting(0.37, 0.42, 0, 1, 0, theme.Cream) })
	b.fitting(-0.35, 0.35, 0, 0.5, 0.2, theme.Mix(b.livery, theme.Cream, 0.3))
	for _, x := range [...]float64{-0.02, 0.08, 0.18, 0.28} {
		b.round(x, 0.3, theme.Cream)
	}
	b.fitting(-0.31, -0.1, 0, 0.5, 0.08, b.shade(0.5))
	b.fan(-0.26)
	b.fan(-0.15)
	b.cabs(0.028)
}

// express is a dark electric locomotive at each end of ribbed coaches.
func (b *body) express() {
	if b.rank == 0 {
		b.shell(b.shade(0.22), 0.48)
		b.fitting(-0.4, 0.33, 0, 0.62, 0.1, b.shade(0.55))
		b.fitting(-0.12, 0.05, 0, 0.44, 0.05, theme.RoofEquipment)
		b.pantograph(0.19)
		b.pantograph(-0.27)
		b.cabs(0.045)
		return
	}
	b.shell(b.livery, 0.2)
	b.fitting(-0.47, 0.47, 0, 0.66, 0.2, theme.Mix(b.livery, theme.Cream, 0.75))
	for _, y := range [...]float64{-0.17, 0, 0.17} {
		b.fitting(-0.42, 0.42, y, 0.045, 0, theme.Mix(b.livery, theme.Cream, 0.35))
	}
}

// highSpeed has a long nose, and a white stripe from end to end.
func (b *body) highSpeed() {
	if b.rank > 0 {
		b.shell(b.livery, 0.06)
		b.fitting(-0.5, 0.5, 0, 0.56, 0, theme.White)
		if b.rank%3 == 1 {
			b.fitting(-0.36, -0.1, 0, 0.44, 0.2, theme.Aluminium)
			b.pantograph(-0.23)
		}
		return
	}
	b.atCabs(func() {
		from := -0.5
		if b.alone {
			from = -0.01
		}
		b.bullet(from, 0.5, 1+2*b.outline()/b.width, b.shade(0.6))
		b.bullet(from, 0.5-b.outline()/b.length, 1, b.livery)
		b.bullet(from, 0.45, 0.56, theme.Fade(theme.White, b.detail))
		b.part(0.2, 0.33, 0, 0.46, 0.3, glass)
	})
}

// freight is a hooded diesel at each end of containers, tanks and hoppers.
func (b *body) freight() {
	if b.rank == 0 {
		b.shell(b.livery, 0.14)
		b.fitting(-0.47, 0.47, 0, 0.86, 0.05, b.shade(0.55))
		b.fitting(-0.44, 0.45, 0, 0.6, 0.14, b.livery)
		b.part(0.13, 0.33, 0, 1, 0.08, glass)
		b.part(0.155, 0.3, 0, 1, 0.08, theme.Cream)
		b.fan(-0.34)
		b.fan(-0.21)
		b.round(-0.03, 0.2, theme.Ink)
		return
	}
	dice := landscape.DiceAt(b.rank/3, int(b.livery.R))
	load := dice.Roll()
	dice = landscape.DiceAt(b.rank, int(b.livery.G))
	b.shell(theme.Mix(b.livery, theme.Ink, 0.25+0.55*b.detail), 0.05)
	switch {
	case load < 0.55:
		for _, x := range [...]float64{-0.47, 0.01} {
			box := theme.Cargoes[int(dice.Roll()*float64(len(theme.Cargoes)))]
			b.fitting(x, x+0.46, 0, 0.9, 0.02, box)
			for rib := x + 0.05; rib < x+0.44 && b.width > 14; rib += 0.06 {
				b.fitting(rib-0.006, rib+0.006, 0, 0.76, 0, theme.Mix(box, theme.Ink, 0.18))
			}
		}
	case load < 0.78:
		b.fitting(-0.46, 0.46, 0, 0.9, 0.4, theme.Mix(theme.RoofEquipment, theme.Aluminium, 0.5))
		b.fitting(-0.41, 0.41, 0, 0.3, 0.15, theme.Aluminium)
		b.round(0, 0.42, b.shade(0.2))
	default:
		b.fitting(-0.47, 0.47, 0, 0.94, 0.04, theme.Cargoes[0])
		for _, x := range [...]float64{-0.44, -0.14, 0.16} {
			b.fitting(x, x+0.28, 0, 0.7, 0.1, theme.Mix(theme.Ink, theme.RoofEquipment, 0.15))
		}
	}
}

// tram is short and round, with wide glass and its gear on the roof.
func (b *body) tram() {
	b.shell(b.livery, 0.5)
	b.fitting(b.roofFrom()+0.04, b.roofTo()-0.12, 0, 0.6, 0.2, theme.Cream)
	if b.rank > 0 || b.alone {
		b.pantograph(-0.03)
	} else {
		b.cooler(-0.1)
	}
	b.cabs(0.07)
}

func (b *body) shade(darker float64) theme.Colour { return theme.Mix(b.livery, theme.Ink, darker) }

func (b *body) outline() float64 { return max(0.035*b.width, 0.7) }

func (b *body) place(x, y float64) Pt {
	return b.at.Add(b.dir.Scale(x * b.length)).Add(b.dir.Left().Scale(y * b.width))
}

// part paints a box from one share of the length to another.
func (b *body) part(from, to, y, width, radius float64, col theme.Colour) {
	b.Box(b.place((from+to)/2, y), b.dir, (to-from)*b.length, width*b.width, radius*b.width, col)
}

// fitting is a part that shows only from near by.
func (b *body) fitting(from, to, y, width, radius float64, col theme.Colour) {
	b.part(from, to, y, width, radius, theme.Fade(col, b.detail))
}

func (b *body) round(x, diameter float64, col theme.Colour) {
	b.Disc(b.place(x, 0), diameter*b.width/2, theme.Fade(col, b.detail))
}

// shell paints the outlined body, with the given roundness at a cab.
func (b *body) shell(col theme.Colour, nose float64) {
	const gangway = 0.1
	layer := func(grow float64, col theme.Colour) {
		length, width := b.length+grow, b.width+2*grow
		if b.rank > 0 {
			b.Box(b.at, b.dir, length, width, gangway*width, col)
			return
		}
		b.Box(b.at, b.dir, length, width, nose*width, col)
		if !b.alone {
			b.Box(b.at.Sub(b.dir.Scale(length/4)), b.dir, length/2, width, gangway*width, col)
		}
	}
	layer(b.outline(), theme.Mix(col, theme.Ink, 0.6))
	layer(0, col)
}

// bullet paints a body that tapers to a point.
func (b *body) bullet(from, to, width float64, col theme.Colour) {
	const taper, steps = 0.42, 8
	edge := make([]Pt, 2*steps+3)
	edge[0], edge[len(edge)-1] = b.place(from, width/2), b.place(from, -width/2)
	for i := range steps + 1 {
		sin, cos := math.Sincos(math.Pi / 2 * float64(i) / steps)
		x, y := to-taper*(1-sin), width/2*cos*(0.75+0.25*cos)
		edge[1+i], edge[len(edge)-2-i] = b.place(x, y), b.place(x, -y)
	}
	b.Polygon(edge, col)
}

func (b *body) roofTo() float64 {
	if b.rank == 0 {
		return 0.39
	}
	return 0.47
}

func (b *body) roofFrom() float64 {
	if b.alone {
		return -0.39
	}
	return -0.47
}

// atCabs calls paint for each end of the car that has a cab, facing that way.
func (b *body) atCabs(paint func()) {
	if b.rank == 0 {
		paint()
	}
	if b.alone {
		b.dir = b.dir.Scale(-1)
		paint()
		b.dir = b.dir.Scale(-1)
	}
}

// cabs paints a windscreen, set back from each nose.
func (b *body) cabs(setback float64) {
	back := max(setback, 1.2/b.length)
	b.atCabs(func() { b.part(0.5-back-0.36*b.width/b.length, 0.5-back, 0, 0.74, 0.16, glass) })
}

func (b *body) cooler(x float64) {
	half := 0.62 * b.width / b.length
	b.fitting(x-half, x+half, 0, 0.46, 0.1, theme.RoofEquipment)
	if b.width > 12 {
		b.fan(x - half/2)
		b.fan(x + half/2)
	}
}

func (b *body) fan(x float64) {
	b.round(x, 0.34, theme.Mix(theme.RoofEquipment, theme.Ink, 0.7))
	b.round(x, 0.1, theme.Aluminium)
}

func (b *body) pantograph(x float64) {
	reach, wire, steel := 0.42*b.width/b.length, max(0.045*b.width, 0.8), theme.Fade(theme.Ink, b.detail)
	b.fitting(x-reach*1.2, x+reach*1.2, 0, 0.5, 0.05, theme.Mix(theme.RoofEquipment, theme.Aluminium, 0.5))
	b.Loop([]Pt{b.place(x-reach, 0), b.place(x, 0.2), b.place(x+reach, 0), b.place(x, -0.2)}, wire, steel)
	b.Box(b.place(x, 0), b.dir, 2*wire, 0.74*b.width, wire, steel)
}
