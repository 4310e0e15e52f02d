package landscape

import (
	"iter"

	"railsim/track"
	"railsim/track/space"
)

const farmSide = 520 // metres

// A Farm is a square of the country, which may hold a patchwork of fields.
type Farm struct{ X, Y int }

// Farms yields the farms that cover r.
func Farms(r space.Rect) iter.Seq[Farm] {
	return func(yield func(Farm) bool) {
		for x, y := range Squares(r, farmSide) {
			if !yield(Farm{x, y}) {
				return
			}
		}
	}
}

// Fields lays out the farm in strips, each cut into fields, wherever there is room.
func (f Farm) Fields(vacant Vacant) (fields []Lot) {
	const side, hedge = 0.88 * farmSide, 5 // however it is turned, it keeps to its square
	dice := DiceAt(f.X, f.Y, farmSide)
	centre := track.Point{X: (float64(f.X) + 0.5) * farmSide, Y: (float64(f.Y) + 0.5) * farmSide}
	along := track.Dir(0.28*Noise(centre, 900) - 0.14)
	if dice.Roll() < 0.5 {
		along = along.Left()
	}
	for across, width := range cuts(&dice, side, 4+int(3*dice.Roll())) {
		for middle, length := range cuts(&dice, side, 3+int(2*dice.Roll())) {
			at := centre.Add(track.Vec{X: middle, Y: across}.Rotate(along))
			if dice.Roll() < 4*Noise(at, 700)-1.1 && vacant(at, min(length, width)/2) {
				fields = append(fields, Lot{Centre: at, Dir: along, Length: length - hedge, Width: width - hedge, Shade: dice.Roll()})
			}
		}
	}
	return fields
}

// cuts divides a length about 0 into n uneven parts, and yields the middle and size of each.
func cuts(dice *Dice, length float64, n int) iter.Seq2[float64, float64] {
	return func(yield func(middle, size float64) bool) {
		from := -length / 2
		for i := 1; i <= n; i++ {
			to := length / 2
			if i < n {
				to = length * ((float64(i)+dice.Between(-0.25, 0.25))/float64(n) - 0.5)
			}
			if !yield((from+to)/2, to-from) {
				return
			}
			from = to
		}
	}
}
