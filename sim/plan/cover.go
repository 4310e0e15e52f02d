package plan

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"railsim/track"
)

// Cover is an area of one kind of land or water.
type Cover struct {
	Kind    CoverKind  `json:"kind" need:"true" enum:"housing,industry,field,park,grass,scrub,wood,paving,river,water" doc:"What it is. Where kinds overlap, the later in this list lies on top."`
	Outline Polyline   `json:"outline" need:"true" doc:"Its edge: x and y of the first corner, and then of each step to the next."`
	Holes   []Polyline `json:"holes,omitempty" doc:"The edges of the holes in it."`
}

// CoverKind is what covers the land.
type CoverKind string

// The kinds of cover.
const (
	CoverHousing  CoverKind = "housing"
	CoverIndustry CoverKind = "industry"
	CoverField    CoverKind = "field"
	CoverPark     CoverKind = "park"
	CoverGrass    CoverKind = "grass"
	CoverScrub    CoverKind = "scrub"
	CoverWood     CoverKind = "wood"
	CoverPaving   CoverKind = "paving"
	CoverRiver    CoverKind = "river" // water that follows the ground down its valley
	CoverWater    CoverKind = "water" // water that is level
)

var coverKinds = []CoverKind{CoverHousing, CoverIndustry, CoverField, CoverPark, CoverGrass, CoverScrub, CoverWood, CoverPaving, CoverRiver, CoverWater}

// Rank is higher for the kind that lies on top. It is 0 for no cover.
func (k CoverKind) Rank() int { return slices.Index(coverKinds, k) + 1 }

// Wet reports whether the kind is water.
func (k CoverKind) Wet() bool { return k == CoverWater || k == CoverRiver }

// Strip is a road or a stream.
type Strip struct {
	Course Polyline `json:"course" need:"true" doc:"Its middle: x and y of the first point, and then of each step to the next."`
	Width  Metres   `json:"width,omitempty" min:"0.5" max:"200" doc:"Default 6."`
	Bridge bool     `json:"bridge,omitempty" doc:"It is carried over what it crosses."`
}

// Building is upright walls on an outline, and a roof.
type Building struct {
	Outline Polyline   `json:"outline" need:"true" doc:"Its edge: x and y of the first corner, and then of each step to the next."`
	Holes   []Polyline `json:"holes,omitempty" doc:"The edges of the holes in it."`
	Height  Metres     `json:"height,omitempty" min:"1" max:"1000" doc:"Its top above the ground. Default 8."`
	Base    Metres     `json:"base,omitempty" min:"0" max:"1000" doc:"Where its walls start above the ground, for a canopy or an upper part."`
	Roof    Roof       `json:"roof,omitempty" enum:"flat,pitched,pointed" doc:"The shape of its roof. Default flat."`
	Colour  Colour     `json:"colour,omitempty" doc:"The colour of its walls, as \"#rrggbb\"."`
}

// Roof is the shape of a roof.
type Roof string

// The shapes of a roof, besides flat.
const (
	RoofPitched Roof = "pitched" // up to a ridge along the building
	RoofPointed Roof = "pointed" // up to its middle
)

// Surveyed reports whether the scenery has any of the shapes of a real place.
func (s Scenery) Surveyed() bool {
	return len(s.Cover)+len(s.Roads)+len(s.Streams)+len(s.Buildings) > 0
}

// Rings returns the outline, and then the holes.
func (c Cover) Rings() [][]track.Point { return ringsOf(c.Outline, c.Holes) }

// Rings returns the outline, and then the holes.
func (b Building) Rings() [][]track.Point { return ringsOf(b.Outline, b.Holes) }

// Top returns the building's height in metres, or the default.
func (b Building) Top() float64 { return float64(cmp.Or(b.Height, 8)) }

// Breadth returns the strip's width in metres, or the default.
func (s Strip) Breadth() float64 { return float64(cmp.Or(s.Width, 6)) }

func ringsOf(outline Polyline, holes []Polyline) [][]track.Point {
	rings := [][]track.Point{outline.Points()}
	for _, hole := range holes {
		rings = append(rings, hole.Points())
	}
	return rings
}

// Polyline is a run of points, written short: the x and y of the first, and then
// of each step to the next, in metres with spaces between. "100 50 20 0 0 10" is
// [100, 50], [120, 50] and [120, 60].
type Polyline string

// NewPolyline writes points to a tenth of a metre.
func NewPolyline(points []track.Point) Polyline {
	var words []string
	var last [2]float64 // in tenths
	for _, p := range points {
		for i, v := range [2]float64{math.Round(10 * p.X), math.Round(10 * p.Y)} {
			words, last[i] = append(words, strconv.FormatFloat((v-last[i])/10+0, 'f', -1, 64)), v
		}
	}
	return Polyline(strings.Join(words, " "))
}

// Points returns the points, or none if the text is at fault. A point that
// repeats the one before is left out.
func (l Polyline) Points() []track.Point {
	var points []track.Point
	var at [2]float64
	count := 0
	for word := range strings.FieldsSeq(string(l)) {
		step, err := strconv.ParseFloat(word, 64)
		at[count%2] += step
		if err != nil || !(math.Abs(at[count%2]) <= largest) {
			return nil
		}
		count++
		if count%2 == 0 {
			points = append(points, track.Point{X: at[0], Y: at[1]})
		}
	}
	if count%2 != 0 {
		return nil
	}
	return slices.Compact(points)
}

// checkSurvey checks the shapes of a real place.
func (s Scenery) checkSurvey(r *report) {
	check := func(path keyPath, l Polyline, least int) {
		if l != "" && len(l.Points()) < least || l == "" && slices.Contains(path, "holes") {
			r.errorf(path, "this must be %d or more points, as pairs of numbers", least).
				hintf(`write x and y of the first point, and then of each step to the next: "100 50 20 0 0 10"`)
		}
	}
	checkRings := func(path keyPath, outline Polyline, holes []Polyline) {
		check(path.key("outline"), outline, 3)
		for i, hole := range holes {
			check(path.key("holes").index(i), hole, 3)
		}
	}
	for i, c := range s.Cover {
		checkRings(keyPath{"scenery", "cover"}.index(i), c.Outline, c.Holes)
	}
	for i, road := range s.Roads {
		check(keyPath{"scenery", "roads"}.index(i).key("course"), road.Course, 2)
	}
	for i, stream := range s.Streams {
		check(keyPath{"scenery", "streams"}.index(i).key("course"), stream.Course, 2)
	}
	for i, b := range s.Buildings {
		path := keyPath{"scenery", "buildings"}.index(i)
		checkRings(path, b.Outline, b.Holes)
		if float64(b.Base) >= b.Top() {
			r.errorf(path.key("base"), "the base is at %g m, but the building is only %g m high", float64(b.Base), b.Top()).
				hintf("height is measured from the ground, not from the base")
		}
	}
}
