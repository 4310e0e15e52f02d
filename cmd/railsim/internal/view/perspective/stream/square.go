package stream

import (
	"iter"
	"math"

	"railsim/cmd/railsim/internal/solid"
	"railsim/track"
	"railsim/track/space"
)

// View is what scenery needs to know of a frame.
type View struct {
	*solid.Frame
	*Budget
	Detail      float64 // scales the distances up to which things are drawn
	Plain       bool    // leave out what is only ornament
	Underground bool    // the land is out of sight
}

// Eye returns where the camera is on the map.
func (v *View) Eye() track.Point { return track.Point{X: v.Camera.At.X, Y: v.Camera.At.Y} }

// Need says how soon what lies in a rectangle is wanted, at whatever height, if
// it is drawn up to reach from the camera. It is not ok if it is too far off to
// be worth making yet.
func (v *View) Need(r space.Rect, reach float64) (need Need, ok bool) {
	const lead = 120 // metres
	eye := v.Eye()
	dist := eye.Dist(track.Point{X: min(max(eye.X, r.Min.X), r.Max.X), Y: min(max(eye.Y, r.Min.Y), r.Max.Y)})
	if dist > reach || v.Underground {
		return Ahead, dist < 1.05*reach+lead
	}
	// Steeply up or down, the camera sees all round.
	middle, look := track.Point(r.Min).Lerp(track.Point(r.Max), 0.5), v.Camera.Forward
	to := middle.Sub(eye)
	ahead := to.X*look.X + to.Y*look.Y + 1.35*middle.Dist(track.Point(r.Max))
	return math.Abs(look.Z) > 0.4 || ahead > 0.35*to.Len(), true
}

// Square is one of a grid of squares that cover the map.
type Square struct {
	X, Y int
	Side float64
}

// SquareAt returns the square that holds p.
func SquareAt(p track.Point, side float64) Square {
	return Square{int(math.Floor(p.X / side)), int(math.Floor(p.Y / side)), side}
}

// Corner returns the square's south-west corner.
func (s Square) Corner() track.Point {
	return track.Point{X: float64(s.X) * s.Side, Y: float64(s.Y) * s.Side}
}

// Bounds returns the land that the square covers.
func (s Square) Bounds() space.Rect {
	c := s.Corner()
	return space.Rect{Min: space.Point(c), Max: space.Point{X: c.X + s.Side, Y: c.Y + s.Side}}
}

// Around yields s, and then ring after ring round it, out to a distance.
func (s Square) Around(dist float64) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for ring := range int(dist/s.Side) + 2 {
			for y := -ring; y <= ring; y++ {
				step := 1
				if y != -ring && y != ring {
					step = 2 * ring
				}
				for x := -ring; x <= ring; x += step {
					if !yield(Square{s.X + x, s.Y + y, s.Side}) {
						return
					}
				}
			}
		}
	}
}

// Fade rises from 0 to 1 over the last quarter of the way to reach.
func Fade(dist, reach float64) float64 { return min(max(4*dist/reach-3, 0), 1) }
