package scenery

import (
	"math"

	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/space"
)

// A corridor says roughly how far a place is from the track. It measures once for
// each square that is asked about, and only in large squares away from the track.
type corridor struct {
	net     *track.Network
	bounds  space.Rect // of all that is within landReach
	squares map[square]float64
}

// A square is named by its middle, counted in its own sides from the origin.
type square struct{ x, y, side int32 }

const smallSquare, largeSquare = 200, 3000 // metres

func newCorridor(net *track.Network) *corridor {
	southWest, northEast := net.Bounds()
	return &corridor{net, space.Around(space.Point(southWest), space.Point(northEast)).Grow(landReach), map[square]float64{}}
}

// distance is right to within 150 m, up to landReach. Beyond, it may be +Inf.
func (c *corridor) distance(p track.Point) float64 {
	if !c.bounds.Overlaps(space.Around(space.Point(p))) || c.fromSquare(p, largeSquare) > landReach+largeSquare/math.Sqrt2 {
		return math.Inf(1)
	}
	return c.fromSquare(p, smallSquare)
}

// fromSquare returns the distance from the middle of the square that holds p.
func (c *corridor) fromSquare(p track.Point, side float64) float64 {
	x, y := math.Round(p.X/side), math.Round(p.Y/side)
	key := square{int32(x), int32(y), int32(side)}
	d, ok := c.squares[key]
	if !ok {
		_, d = c.net.Nearest(track.Point{X: x * side, Y: y * side})
		c.squares[key] = d
	}
	return d
}

// distanceTo returns the distance of a line's nearest point, or landReach if less.
func (c *corridor) distanceTo(line []track.Point) float64 {
	least := float64(landReach)
	for _, p := range line {
		least = min(least, c.distance(p))
	}
	return least
}

// tolerance returns how far a line may be moved to save a point.
func (c *corridor) tolerance(p track.Point) float64 {
	const beside, atReach, beyond = 0.5, 5, 40 // metres
	if d := c.distance(p); d <= landReach {
		return beside + (atReach-beside)*d/landReach
	}
	return beyond
}

// partsWithin returns the runs of a line's sides that have an end within reach.
func (c *corridor) partsWithin(line []track.Point, reach float64) (parts [][]track.Point) {
	start := 0
	for i := 1; i <= len(line); i++ {
		if i == len(line) || c.distance(line[i-1]) > reach && c.distance(line[i]) > reach {
			if i-start >= 2 {
				parts = append(parts, line[start:i])
			}
			start = i
		}
	}
	return parts
}

// holdsTrack reports whether track on certain layers runs through an area.
func (c *corridor) holdsTrack(a area, on func(layer int) bool) bool {
	bounds := outline.Bounds(a.rings[0])
	for _, s := range c.net.Near(outline.Middle(bounds), track.Point(bounds.Min).Dist(outline.Middle(bounds))) {
		t := c.net.Tracks[s.Track]
		for at := s.From; at < s.To; at += 10 * track.Metre {
			if on(t.LayerAt(at)) && outline.Depth(t.Pose(at).Point, a.rings[0]) > 0 {
				return true
			}
		}
	}
	return false
}
