package land

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// plantVerges strews bushes, grass and flowers beside the line, where they show
// how fast a train goes. They are too small for the map to have them.
func (s *site) plantVerges(g *grove, square stream.Square) {
	const tries = 7 // for each chord; the first is for a bush
	chords := s.Chords(square.Bounds().Grow(25), 8)
	bounds := make([]space.Rect, len(chords))
	for i := range chords {
		bounds[i] = chords[i].Bounds()
	}
	index, all := space.NewIndex(bounds), forms()
	room := func(p track.Point, margin float64) bool {
		const platform = 6
		for i := range index.Overlapping(space.Around(space.Point(p)).Grow(margin + platform)) {
			c := &chords[i]
			if outline.DistToSegment(p, railway.Flat(c.A), railway.Flat(c.B)) < margin+platform*float64(bit(slices.Contains(c.Platform[:], true))) {
				return false
			}
		}
		return !s.country.OverWater(p) && !s.paved(p, 2)
	}
	for _, c := range chords {
		a, b := railway.Flat(c.A), railway.Flat(c.B)
		for try := 0; try < tries && c.Kind < relief.Bridge; try++ {
			dice, margin := landscape.DiceAt(int(c.A.X*8), int(c.A.Y*8), try), 2.9
			if try == 0 {
				margin = 5.2
			}
			aside := math.Copysign(margin+0.1+6*math.Pow(dice.Roll(), 1.5), dice.Roll()-0.5)
			p := a.Lerp(b, dice.Roll()).Add(b.Sub(a).Unit().Left().Scale(aside))
			if stream.SquareAt(p, square.Side) != square || dice.Roll() > 1.5*landscape.Noise(p, 45)-0.2*float64(2*bit(try == 0)-1) || !room(p, margin) {
				continue
			}
			t := tree{foot: railway.Raise(p, s.Relief().Ground(p)), facing: track.Dir(dice.Between(0, 2*math.Pi)), size: dice.Between(0.6, 1.2)}
			switch flowers := landscape.Noise(p, 23); {
			case try == 0:
				t.form, t.reach, t.colour = &all.bush, 260, leaves[int(dice.Roll()*float64(len(leaves)))]
			case flowers > 0.62:
				t.form, t.reach = &all.flowers[bit(landscape.Noise(p, 90) > 0.5)], 75
			default:
				t.form, t.reach, t.colour = &all.tuft, 75, theme.Mix(roughGrass, leaves[1], dice.Roll())
			}
			g.trees = append(g.trees, t)
		}
	}
}
