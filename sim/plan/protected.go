package plan

import (
	"math"
	"slices"

	"railsim/track"
	"railsim/track/space"
)

// Protected is land that may not be built on, over or under.
type Protected struct {
	Name    Text `json:"name" need:"true" doc:"What the player is told that it is."`
	Outline []XY `json:"outline" need:"true" doc:"Its corners, three or more. They are not rounded off."`
}

// Corners returns the outline as points.
func (p Protected) Corners() []track.Point {
	corners := make([]track.Point, len(p.Outline))
	for i, xy := range p.Outline {
		corners[i] = xy.Point()
	}
	return corners
}

// protectedMargin is how near to protected land the middle of a track may come, in
// metres: half the width of its formation.
const protectedMargin = 3.4

// maxProtected bounds the corners of all protected land, against each of which
// nearby track is measured.
const maxProtected = 2000

// protected finds track that lies on protected land.
func (c *scenarioCheck) protected(path keyPath) {
	corners := 0
	for _, land := range c.Scenario.Protected {
		corners += len(land.Outline)
	}
	if corners > maxProtected {
		c.errorf(path, "protected land has %d corners in all, and the most is %d", corners, maxProtected).hintf("draw it with fewer")
		return
	}
	for i, land := range c.Scenario.Protected {
		if len(slices.Compact(land.Corners())) < 3 {
			c.errorf(path.index(i).key("outline"), "protected land needs three or more corners").hintf("write each as [x, y]")
		} else if at, found := trespass(c.layout.Net, land.Corners()); found {
			c.errorf(path.index(i), "track %q runs on to protected land at %v", c.layout.Net.Tracks[at.Track].Name, c.layout.Net.Pose(at).Point).
				at(c.layout.Net.Pose(at).Point).hintf("keep the middle of the track %g m clear of its outline", protectedMargin)
		}
	}
}

// trespass returns the first place at which track comes within the margin of a polygon.
func trespass(net *track.Network, corners []track.Point) (_ track.Position, found bool) {
	const leastStep = 0.25 // metres
	if net == nil {
		return track.Position{}, false
	}
	polygon := space.NewPolygon(corners)
	southWest, northEast := track.Point(polygon.Bounds().Min), track.Point(polygon.Bounds().Max)
	for _, span := range net.Near(southWest.Lerp(northEast, 0.5), float64(southWest.Dist(northEast)/2)+protectedMargin) {
		// No step is longer than the way to the margin, so none can pass over it.
		for at := span.From; at <= span.To; {
			p := net.Tracks[span.Track].Pose(at).Point
			clear := distanceToOutline(p, corners) - protectedMargin
			if clear < 0 || polygon.Holds(space.Point(p)) {
				return track.Position{Track: span.Track, At: at, Facing: track.Forward}, true
			}
			at += track.DistOf(max(clear, leastStep))
		}
	}
	return track.Position{}, false
}

func distanceToOutline(p track.Point, corners []track.Point) float64 {
	nearest := math.Inf(1)
	for i, from := range corners {
		to, share := corners[(i+1)%len(corners)], 0.0
		if side := to.Sub(from); side != (track.Vec{}) {
			share = min(max(p.Sub(from).Dot(side)/side.Dot(side), 0), 1)
		}
		nearest = min(nearest, p.Dist(from.Lerp(to, share)))
	}
	return nearest
}
