// Package landscape invents the detail that a map leaves out: where each tree
// and house stands, and how the contours of a hill run. It is only for looks. What
// a map of a real place does state is its survey, and nothing is invented there.
//
// Detail is worked out a small part at a time, from the coordinates alone. So
// the cost follows what is looked at, and a place looks the same every time.
package landscape

import (
	"iter"
	"math"

	"railsim/track"
	"railsim/track/space"
)

// Dice are random numbers that follow from a seed.
type Dice uint64

// DiceAt returns the dice that belong to a list of numbers.
func DiceAt(numbers ...int) Dice {
	var d Dice
	for _, n := range numbers {
		d ^= Dice(n)
		d = Dice(d.bits())
	}
	return d
}

// bits is the SplitMix64 generator.
func (d *Dice) bits() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Roll returns a number in [0, 1).
func (d *Dice) Roll() float64 { return float64(d.bits()>>11) / (1 << 53) }

// Between returns a number in [lo, hi).
func (d *Dice) Between(lo, hi float64) float64 { return lo + (hi-lo)*d.Roll() }

// Noise varies smoothly between 0 and 1, over distances of about scale.
func Noise(p track.Point, scale float64) float64 {
	x, y := math.Floor(p.X/scale), math.Floor(p.Y/scale)
	corner := func(dx, dy int) float64 {
		d := DiceAt(int(x)+dx, int(y)+dy)
		return d.Roll()
	}
	blend := func(a, b, t float64) float64 { return a + (b-a)*t*t*(3-2*t) }
	u, v := p.X/scale-x, p.Y/scale-y
	return blend(blend(corner(0, 0), corner(1, 0), u), blend(corner(0, 1), corner(1, 1), u), v)
}

// Spacing is the distance between spots at level 0, in metres.
const Spacing = 9.0

const spotsAcross = 8

// A Plot is a square of land, strewn with spots. Each level up, plots are
// twice as wide and keep one spot in four, so a wood thins out as the camera
// draws back while no tree moves.
type Plot struct{ Level, X, Y int }

// A Spot is a place for a tree or a wave.
type Spot struct {
	track.Point
	Lasting bool // it is also a spot of the next level up
	Dice    Dice
}

// Plots yields the plots of a level that cover r.
func Plots(level int, r space.Rect) iter.Seq[Plot] {
	return func(yield func(Plot) bool) {
		for x, y := range Squares(r, Plot{Level: level}.side()) {
			if !yield(Plot{level, x, y}) {
				return
			}
		}
	}
}

// Squares yields the squares of a grid that cover r, from north to south.
func Squares(r space.Rect, side float64) iter.Seq2[int, int] {
	index := func(v float64) int { return int(math.Floor(v / side)) }
	return func(yield func(x, y int) bool) {
		for y := index(r.Max.Y); y >= index(r.Min.Y); y-- {
			for x := index(r.Min.X); x <= index(r.Max.X); x++ {
				if !yield(x, y) {
					return
				}
			}
		}
	}
}

func (p Plot) side() float64 { return math.Ldexp(Spacing*spotsAcross, p.Level) }

// Bounds returns the land that the plot covers.
func (p Plot) Bounds() space.Rect {
	x, y, side := float64(p.X), float64(p.Y), p.side()
	return space.Rect{Min: space.Point{X: x * side, Y: y * side}, Max: space.Point{X: (x + 1) * side, Y: (y + 1) * side}}
}

// Spots returns one spot in each square of the plot's grid.
func (p Plot) Spots() []Spot {
	spots := make([]Spot, 0, spotsAcross*spotsAcross)
	for i := range cap(spots) {
		x, y := p.X*spotsAcross+i%spotsAcross, (p.Y+1)*spotsAcross-1-i/spotsAcross
		hx, hy := spotQuarter(p.Level+1, x>>1, y>>1)
		lasting := hx == x && hy == y
		for level := p.Level; level > 0; level-- {
			x, y = spotQuarter(level, x, y)
		}
		dice := DiceAt(x, y)
		at := track.Point{X: (float64(x) + dice.Between(0.1, 0.9)) * Spacing, Y: (float64(y) + dice.Between(0.1, 0.9)) * Spacing}
		spots = append(spots, Spot{at, lasting, dice})
	}
	return spots
}

// spotQuarter returns the quarter of a square that holds its spot, one level down.
func spotQuarter(level, x, y int) (int, int) {
	quarter := int(DiceAt(level, x, y) & 3)
	return 2*x + quarter&1, 2*y + quarter>>1
}
