// Package thumbnail reduces a world to a small picture, by which a player
// tells one save from another.
//
// A picture is lines and dots on a coarse grid. It needs no graphics device to
// make, so a hidden page can make one, and it is sharp at any density.
package thumbnail

import (
	"math"
	"slices"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// The size of the grid.
const Width, Height = 120, 72

// Points are places on the grid, as x, y, x, y… from the top left.
type Points []byte

// Picture is a world from above.
type Picture struct {
	Water     []Points `json:"water,omitempty"`  // outlines
	Rivers    []Points `json:"rivers,omitempty"` // lines
	Tracks    []Points `json:"tracks,omitempty"` // lines
	Towns     Points   `json:"towns,omitempty"`
	Platforms Points   `json:"platforms,omitempty"`
	Trains    Points   `json:"trains,omitempty"`
}

// Maker makes pictures, and traces the map again only when it has been edited.
type Maker struct {
	layout *plan.Layout
	grid   grid
	fixed  Picture // all but the trains
}

// Of returns a picture of the world as it is now.
func (m *Maker) Of(w *sim.World) Picture {
	if l := w.Layout(); l != m.layout {
		m.layout, m.grid = l, fit(l)
		m.fixed = m.grid.trace(l)
	}
	var heads []track.Point
	for _, t := range w.Trains() {
		if t.OnMap() {
			heads = append(heads, m.layout.Net.Pose(t.Head()).Point)
		}
	}
	p := m.fixed
	p.Trains = m.grid.dots(heads)
	return p
}

// grid maps the ground to the picture.
type grid struct {
	centre track.Point
	cell   float64 // metres
}

// fit returns the grid that holds all of a map's track and towns.
func fit(l *plan.Layout) grid {
	var places []space.Point
	if len(l.Net.Tracks) > 0 {
		sw, ne := l.Net.Bounds()
		places = append(places, space.Point(sw), space.Point(ne))
	}
	for _, t := range l.Plan.Towns {
		places = append(places, space.Point(t.At.Point()))
	}
	if places == nil {
		return grid{cell: 10}
	}
	const margin = 8 // cells
	all := space.Around(places[0], places[1:]...)
	return grid{
		centre: track.Point(all.Min).Lerp(track.Point(all.Max), 0.5),
		cell:   max((all.Max.X-all.Min.X)/(Width-2*margin), (all.Max.Y-all.Min.Y)/(Height-2*margin), 1),
	}
}

// cellOf returns the cell that holds p, or the nearest on the edge.
func (g grid) cellOf(p track.Point) [2]byte {
	x, y := Width/2+(p.X-g.centre.X)/g.cell, Height/2-(p.Y-g.centre.Y)/g.cell
	return [2]byte{byte(min(max(math.Round(x), 0), Width)), byte(min(max(math.Round(y), 0), Height))}
}

// line returns the cells of the places, in order.
func (g grid) line(places []track.Point) (line Points) {
	for _, p := range places {
		if c := g.cellOf(p); line == nil || c != [2]byte(line[len(line)-2:]) {
			line = append(line, c[:]...)
		}
	}
	return line
}

// dots returns the cells of the places, once each.
func (g grid) dots(places []track.Point) (dots Points) {
	seen := map[[2]byte]bool{}
	for _, p := range places {
		if c := g.cellOf(p); !seen[c] {
			seen[c], dots = true, append(dots, c[:]...)
		}
	}
	return dots
}

func (g grid) trace(l *plan.Layout) (p Picture) {
	for _, area := range l.Plan.Scenery.Water {
		p.Water = append(p.Water, g.line(points(area.Outline)))
	}
	for _, c := range l.Plan.Scenery.Cover {
		if c.Kind.Wet() && c.Holes == nil {
			p.Water = append(p.Water, g.line(c.Outline.Points()))
		}
	}
	for _, river := range l.Plan.Scenery.Rivers {
		p.Rivers = append(p.Rivers, g.line(points(river.Course)))
	}
	for _, t := range l.Net.Tracks {
		p.Tracks = append(p.Tracks, g.line(g.samples(t)))
	}
	var towns, platforms []track.Point
	for _, t := range l.Plan.Towns {
		towns = append(towns, t.At.Point())
	}
	for _, s := range l.Stations {
		for _, platform := range s.Platforms {
			platforms = append(platforms, l.Net.Tracks[platform.Track].Pose((platform.From+platform.To)/2).Point)
		}
	}
	p.Water, p.Rivers, p.Tracks = visible(p.Water), visible(p.Rivers), visible(p.Tracks)
	p.Towns, p.Platforms = g.dots(towns), g.dots(platforms)
	return p
}

// samples returns points along a track, far enough apart that rounding them to
// cells does not make a straight line jagged.
func (g grid) samples(t *track.Track) []track.Point {
	const apart = 8 // cells
	steps := track.Dist(1 + t.Length.Metres()/(apart*g.cell))
	var places []track.Point
	for i := range steps + 1 {
		places = append(places, t.Pose(t.Length*i/steps).Point)
	}
	return places
}

// visible drops the lines that lie within one cell or repeat another, which on
// a large map is nearly all.
func visible(lines []Points) []Points {
	lines = slices.DeleteFunc(lines, func(line Points) bool { return len(line) < 4 })
	slices.SortFunc(lines, slices.Compare)
	return slices.CompactFunc(lines, slices.Equal)
}

func points(places []plan.XY) []track.Point {
	all := make([]track.Point, len(places))
	for i, xy := range places {
		all[i] = xy.Point()
	}
	return all
}
