// Package scenery turns what OpenStreetMap has beside a railway into a map's
// scenery and towns, and makes up country where it has nothing.
//
// The corridor is the land near the track. A feature is a node, a way or a
// multipolygon. A place is a node that names a settlement.
package scenery

import (
	"cmp"
	"math"
	"slices"

	"railsim/internal/outline"
	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
	"railsim/track"
)

// How far from the track each kind of thing is taken, in metres.
const (
	landReach     = 2000 // cover, main roads, rivers and places
	buildingReach = 1000 // and streets and streams
)

// mostPoints is the room for each of cover, roads, streams and buildings. With it
// a map stays under about 5 MB. What is furthest from the track is left out.
const (
	mostCoverPoints    = 100_000
	mostRoadPoints     = 60_000
	mostStreamPoints   = 20_000
	mostBuildingPoints = 160_000
)

// Survey is what a file has in the corridor.
type Survey struct {
	plan.Scenery
	Places  []Place
	LeftOut int // shapes for which there was no room
}

// Bare reports whether the data has next to no land for a railway of some length in
// metres. A file of rails alone still has a few shapes, which also carry railway tags.
func (s *Survey) Bare(track float64) bool {
	const perShape = 10_000 // metres of track
	return float64(len(s.Cover)+len(s.Roads))*perShape < track
}

// Place is a settlement.
type Place struct {
	Tags extract.Tags
	At   track.Point
}

// Read gathers the features in the corridor along a network.
func Read(data *extract.Data, project func(extract.Place) track.Point, net *track.Network) (*Survey, error) {
	c := newCorridor(net)
	features, err := data.Features(wanted, func(p extract.Place) bool { return c.distance(project(p)) <= landReach })
	if err != nil {
		return nil, err
	}
	projectAll := func(lines [][]extract.Place) (all [][]track.Point) {
		for _, places := range lines {
			line := make([]track.Point, len(places))
			for i, p := range places {
				line[i] = project(p)
			}
			line = slices.Compact(line)
			if len(line) >= 2 {
				all = append(all, line)
			}
		}
		return all
	}
	g := gatherer{corridor: c}
	survey := new(Survey)
	for _, f := range features {
		switch {
		case f.Point == nil:
			g.add(feature{f.Tags, projectAll(f.Lines), projectAll(f.Outer), projectAll(f.Inner)})
		case usualPopulation[f.Tags["place"]] > 0:
			survey.Places = append(survey.Places, Place{f.Tags, project(*f.Point)})
		}
	}
	for _, a := range seaOf(g.coast, net) {
		g.addCover(plan.CoverWater, a)
	}
	survey.Cover = nearest(g.cover, mostCoverPoints, &survey.LeftOut)
	survey.Roads = nearest(g.roads, mostRoadPoints, &survey.LeftOut)
	survey.Streams = nearest(g.streams, mostStreamPoints, &survey.LeftOut)
	survey.Buildings = nearest(finishBuildings(g.buildings), mostBuildingPoints, &survey.LeftOut)
	return survey, nil
}

// A feature is a way or a multipolygon, in metres.
type feature struct {
	tags                extract.Tags
	lines, outer, inner [][]track.Point
}

// A gatherer sorts features by what they become.
type gatherer struct {
	*corridor
	cover          []candidate[plan.Cover]
	roads, streams []candidate[plan.Strip]
	buildings      []building
	coast          [][]track.Point
}

// A candidate is a shape that goes into the map if there is room.
type candidate[T any] struct {
	shape    T
	distance float64 // from the track
	points   int
}

func (g *gatherer) add(f feature) {
	switch kind := coverOf(f.tags); {
	case underground(f.tags):
	case f.tags["natural"] == "coastline":
		g.coast = append(g.coast, f.lines...)
	case isBuilding(f.tags):
		for _, a := range f.areas() {
			g.addBuilding(f.tags, a)
		}
	case kind != "":
		for _, a := range f.areas() {
			// Water whose edge is partly a guess must not flood the line.
			if !(kind.Wet() && a.guessed && g.holdsTrack(a, func(layer int) bool { return layer == 0 })) {
				g.addCover(kind, a)
			}
		}
	case streamWidth(f.tags) > 0:
		g.streams = g.appendStrips(g.streams, f, plan.Strip{Width: streamWidth(f.tags)})
	case roadWidth(f.tags) > 0:
		g.roads = g.appendStrips(g.roads, f, plan.Strip{Width: roadWidth(f.tags), Bridge: says(f.tags, "bridge")})
	}
}

func (g *gatherer) addCover(kind plan.CoverKind, a area) {
	const (
		smallest   = 25 // m², beside the track
		largeCover = 100_000
	)
	distance, size := g.distanceTo(a.rings[0]), math.Abs(outline.Area(a.rings[0]))
	rings := a.simplified(g.tolerance)
	if rings == nil || size < smallest+distance/4 {
		return
	}
	if size > largeCover { // it would be missed the most
		distance /= 4
	}
	c := plan.Cover{Kind: kind}
	c.Outline, c.Holes = polylines(rings)
	g.cover = append(g.cover, candidate[plan.Cover]{c, distance, countPoints(rings)})
}

// appendStrips adds the parts of a road or a stream that lie in the corridor.
func (g *gatherer) appendStrips(list []candidate[plan.Strip], f feature, s plan.Strip) []candidate[plan.Strip] {
	reach := float64(buildingReach)
	if isMainWay(f.tags) {
		reach = landReach
	}
	for _, line := range f.lines {
		for _, part := range g.partsWithin(line, reach) {
			part = outline.SimplifyUnevenly(part, g.tolerance)
			s.Course = plan.NewPolyline(part)
			if len(s.Course.Points()) >= 2 {
				list = append(list, candidate[plan.Strip]{s, g.distanceTo(part) / reach, len(part)})
			}
		}
	}
	return list
}

// nearest returns the shapes that are nearest to the track, as many as there is
// room for, and counts the rest.
func nearest[T any](all []candidate[T], room int, leftOut *int) (kept []T) {
	slices.SortStableFunc(all, func(a, b candidate[T]) int { return cmp.Compare(a.distance, b.distance) })
	for _, c := range all {
		const keys = 3 // a shape's keys take as much room as so many points
		room -= c.points + keys
		if room < 0 {
			*leftOut++
			continue
		}
		kept = append(kept, c.shape)
	}
	return kept
}
