package plan

import (
	"slices"

	"railsim/internal/outline"
	"railsim/track"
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
	bounds := outline.Bounds(corners)
	reach := float64(track.Point(bounds.Min).Dist(track.Point(bounds.Max))/2) + protectedMargin
	for _, span := range net.Near(outline.Middle(bounds), reach) {
		// No step is longer than the way to the margin, so none can pass over it.
		for at := span.From; at <= span.To; {
			clear := -outline.Depth(net.Tracks[span.Track].Pose(at).Point, corners) - protectedMargin
			if clear < 0 {
				return track.Position{Track: span.Track, At: at, Facing: track.Forward}, true
			}
			at += track.DistOf(max(clear, leastStep))
		}
	}
	return track.Position{}, false
}
