package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// contours draws the lie of a ground that is a grid. Every fifth is heavier.
type contours struct {
	land    *relief.Land
	bounds  space.Rect // of the grid
	slope   float64    // its mean
	squares cache[contourSquare, []landscape.Stroke]
}

type contourSquare struct{ octave, x, y int }

const contourCells = 24 // along a square's side

// newContours returns nil if the ground is no grid.
func newContours(l *plan.Layout) *contours {
	const samples, run = 24, 50 // each way, and metres
	if g := l.Plan.Scenery.Ground; g == nil || g.Rows == nil {
		return nil
	}
	c := &contours{land: l.Land(), bounds: l.Land().GridBounds()}
	size := track.Point(c.bounds.Max).Sub(track.Point(c.bounds.Min)).Scale(1.0 / samples)
	for i := range samples * samples {
		p := track.Point(c.bounds.Min).Add(track.Vec{X: size.X * float64(i%samples), Y: size.Y * float64(i/samples)})
		z := c.land.Plain(p)
		c.slope += math.Hypot(c.land.Plain(p.Add(track.Vec{X: run}))-z, c.land.Plain(p.Add(track.Vec{Y: run}))-z) / run / (samples * samples)
	}
	return c
}

// cellAt returns the side of a cell in an octave, in metres: 7 to 14 points.
func cellAt(octave int) float64 { return math.Ldexp(14, -octave) }

// interval keeps contours on an average slope some 25 points apart, or more.
func (c *contours) interval(octave int) float64 {
	for _, metres := range [...]float64{5, 10, 20, 50, 100, 200} {
		if metres >= 2.5*cellAt(octave)*c.slope {
			return metres
		}
	}
	return 500
}

func (c *contours) draw(v *view) {
	octave := min(v.octave(), 2)
	seen := v.seen.Within(c.bounds)
	thin, heavy := theme.Fade(theme.Contour, 0.42), theme.Fade(theme.Contour, 0.7)
	for x, y := range landscape.Squares(seen, contourCells*cellAt(octave)) {
		for _, s := range c.squares.get(contourSquare{octave, x, y}, c.trace) {
			if misses(s.From, s.To, &seen) {
				continue
			}
			line := v.Ribbon(0.9, 0, thin)
			if s.Level%5 == 0 {
				line = v.Ribbon(1.3, 0, heavy)
			}
			across := onScreen(s.To.Sub(s.From).Unit()).Left()
			line.Through(v.ToScreen(s.From), across)
			line.Through(v.ToScreen(s.To), across)
		}
	}
}

func (c *contours) trace(s contourSquare) []landscape.Stroke {
	side := contourCells * cellAt(s.octave)
	corner := space.Point{X: float64(s.x) * side, Y: float64(s.y) * side}
	return landscape.GroundContours(space.Around(corner, space.Point{X: corner.X + side, Y: corner.Y + side}), contourCells, c.interval(s.octave), c.land.Plain)
}
