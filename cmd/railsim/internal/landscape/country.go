package landscape

import (
	"iter"
	"math"
	"reflect"
	"slices"

	"railsim/internal/outline"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// Country places the houses, fields and trees of one layout, so that they make
// way for water, for one another and for the railway.
type Country struct {
	*plan.Terrain
	*Survey
	Towns []Town // in the plan's order

	index  *space.Index
	layout *plan.Layout
}

// NewCountry lays out the towns of a layout. All else is worked out when asked
// for. It takes over what it can from the country before an edit, which may be nil.
func NewCountry(l *plan.Layout, before *Country) *Country {
	c := &Country{layout: l}
	if before != nil && reflect.DeepEqual(before.layout.Plan.Scenery, l.Plan.Scenery) {
		c.Terrain, c.Survey = before.Terrain, before.Survey
	} else {
		c.Terrain, c.Survey = l.Plan.Scenery.Terrain(), NewSurvey(&l.Plan.Scenery)
	}
	var bounds []space.Rect
	for _, town := range l.Plan.Towns {
		laid := NewTown(town.At.Point(), town.Spread())
		c.Towns, bounds = append(c.Towns, laid), append(bounds, laid.Bounds())
	}
	c.index = space.NewIndex(bounds)
	return c
}

// TownsIn yields each town that may show within r.
func (c *Country) TownsIn(r space.Rect) iter.Seq[int] { return c.index.Overlapping(r) }

// TownAt returns the town whose land p is on, or -1, and p's remoteness in it.
func (c *Country) TownAt(p track.Point) (town int, remoteness float64) {
	town, remoteness = -1, 1.15
	for i := range c.TownsIn(space.Around(space.Point(p))) {
		if r := c.Towns[i].Remoteness(p); r < remoteness {
			town, remoteness = i, r
		}
	}
	return town, remoteness
}

func (c *Country) inTown(p track.Point) bool {
	town, _ := c.TownAt(p)
	return town >= 0
}

// An Address names a district of one of the towns.
type Address struct {
	Town int
	District
}

// Quarter returns what stands in a district.
func (c *Country) Quarter(a Address) *Quarter {
	const setback = 8 // metres from the track's middle, which leaves room for a platform
	town := c.Towns[a.Town]
	clearOfTrack := c.openTrack(town.DistrictBounds(a.District).Grow(40)).clear
	dry := func(p track.Point) bool { return !c.OverWater(p) }
	q := town.Build(a.District, func(p track.Point, margin float64) bool {
		owner, _ := c.TownAt(p)
		return (owner == a.Town || owner < 0) && c.unsurveyed(p) && c.nearestStrip(p, 0.7*margin) == nil &&
			!c.InWood(p) && everywhereNear(p, margin+6, dry) && clearOfTrack(p, margin+setback)
	})
	c.faceRoads(q)
	return q
}

// unsurveyed reports whether houses may be made up at p: the map has no building
// near, and does not say that the land is for something else.
func (c *Country) unsurveyed(p track.Point) bool {
	const gap = 70 // metres
	cover := c.CoverAt(p)
	return (cover == "" || cover == plan.CoverHousing) && !c.buildingNear(p, gap)
}

// faceRoads turns a quarter's houses to the map's own roads, which take the place
// of its streets.
func (c *Country) faceRoads(q *Quarter) {
	const near = 60 // metres
	for _, lots := range [...][]Lot{q.Houses, q.Blocks} {
		for i := range lots {
			if road := c.nearestStrip(lots[i].Centre, near); road != nil {
				lots[i].Dir = road.to.Sub(road.from).Unit()
			}
		}
	}
	q.Streets = slices.DeleteFunc(q.Streets, func(s [2]track.Point) bool { return c.nearestStrip(s[0].Lerp(s[1], 0.5), near) != nil })
}

// Fields returns the fields of a farm.
func (c *Country) Fields(f Farm) []Lot {
	open := func(p track.Point) bool {
		return c.CoverAt(p) == "" && !c.OverWater(p) && !c.InWood(p) && !c.OnHill(p) && !c.inTown(p)
	}
	return f.Fields(func(p track.Point, margin float64) bool {
		return open(p) && everywhereNear(p, margin, open) && !c.buildingNear(p, 2*margin) && c.nearestStrip(p, margin/2) == nil
	})
}

// treeShare is the share of spots that have a tree, on cover other than wood.
var treeShare = map[plan.CoverKind]float64{
	plan.CoverScrub: 0.5, plan.CoverPark: 0.36, plan.CoverHousing: 0.1, plan.CoverGrass: 0.015,
}

// Growth is what one plot holds. Only a tree in a wood is Lasting.
type Growth struct{ Trees, Waves []Spot }

// Growth returns the trees and waves of a plot. Lone trees are only at level 0.
func (c *Country) Growth(plot Plot) *Growth {
	const lineside = 11 // trees crowd a strip so many metres wide, and show a train's speed
	g, spacing := new(Growth), math.Ldexp(Spacing, plot.Level)
	margin := 8 + 0.45*spacing
	var open openTrack // most plots never need it
	clearOfTrack := func(p track.Point, by float64) bool {
		if open == nil {
			open = c.openTrack(plot.Bounds().Grow(margin + lineside))
		}
		return open.clear(p, by)
	}
	lone := func(p track.Point, luck float64) bool {
		thicket := Noise(p, 70)
		if cover := c.CoverAt(p); cover != "" {
			return luck < 2*thicket*treeShare[cover]
		}
		return (luck < 0.004+1.6*max(thicket-0.84, 0) || luck < 2*(thicket-0.5) && !clearOfTrack(p, margin+lineside)) && !c.inTown(p) && !c.BuiltUp(p)
	}
	for _, s := range plot.Spots() {
		luck := s.Dice.Roll()
		switch {
		case c.OverWater(s.Point):
			if luck < 0.02 && everywhereNear(s.Point, 2*spacing, c.OverWater) {
				g.Waves = append(g.Waves, s)
			}
		case c.InWood(s.Point) && luck < 0.4+0.7*Noise(s.Point, 130), plot.Level == 0 && lone(s.Point, luck):
			if c.Unbuilt(s.Point, 3) && clearOfTrack(s.Point, margin) {
				s.Lasting = s.Lasting && c.InWood(s.Point)
				g.Trees = append(g.Trees, s)
			}
		}
	}
	return g
}

// Levels returns the highest level, up to most, whose plots have this spot.
func (s Spot) Levels(most int) int {
	x, y := int(math.Floor(s.X/Spacing)), int(math.Floor(s.Y/Spacing))
	for level := range most {
		if keptX, keptY := spotQuarter(level+1, x>>1, y>>1); keptX != x || keptY != y {
			return level
		}
		x, y = x>>1, y>>1
	}
	return most
}

// everywhereNear reports whether something holds on all four sides of p.
func everywhereNear(p track.Point, reach float64, holds func(track.Point) bool) bool {
	for _, d := range [...]track.Vec{{X: reach}, {X: -reach}, {Y: reach}, {Y: -reach}} {
		if !holds(p.Add(d)) {
			return false
		}
	}
	return true
}

// openTrack is chords of the track that is not in a tunnel.
type openTrack [][2]track.Point

// openTrack returns those within r.
func (c *Country) openTrack(r space.Rect) openTrack {
	side := max(r.Max.X-r.Min.X, r.Max.Y-r.Min.Y)
	step, lines := track.DistOf(max(25, side/30)), openTrack{}
	for _, s := range c.layout.Net.Near(track.Point(r.Min).Lerp(track.Point(r.Max), 0.5), side/2) {
		t, works := c.layout.Net.Tracks[s.Track], c.layout.Relief().Works(s.Track)
		for at := s.From; at < s.To; at += step {
			to := min(at+step, s.To)
			a, b := t.Pose(at).Point, t.Pose(to).Point
			if slices.ContainsFunc(works, func(w relief.Work) bool { return w.Kind == relief.Tunnel && w.From <= at && to <= w.To }) {
				continue
			}
			if r.Overlaps(space.Around(space.Point(a), space.Point(b))) {
				lines = append(lines, [2]track.Point{a, b})
			}
		}
	}
	return lines
}

func (lines openTrack) clear(p track.Point, margin float64) bool {
	for _, l := range lines {
		if outline.DistToSegment(p, l[0], l[1]) < margin {
			return false
		}
	}
	return true
}
