package osm

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"railsim/sim/plan"
	"railsim/track"
)

func TestTheOriginIsTheMiddleOfTheRailway(t *testing.T) {
	m := newSketch().way("", pts(10_000, 5_000, 12_000, 5_000)).imported(t)
	wantNear(t, "longitude", float64(m.Plan.Origin.Lon), 11_000/degreeEast, 1e-4)
	wantNear(t, "latitude", float64(m.Plan.Origin.Lat), 5_000/degreeNorth, 1e-4)
}

// shape adds a way that is no railway.
func (s *sketch) shape(tags string, points []track.Point) *sketch {
	s.count++
	fmt.Fprintf(&s.ways, `<way id="%d">`, s.count)
	for _, p := range points {
		fmt.Fprintf(&s.ways, `<nd ref="%d"/>`, s.id(p))
	}
	fmt.Fprintf(&s.ways, "%s</way>\n", tagsXML(tags))
	return s
}

// multipolygon adds one, and its ways. A nil line is a member that the file lacks.
func (s *sketch) multipolygon(tags string, outer, inner [][]track.Point) *sketch {
	fmt.Fprintf(&s.relations, `<relation id="%d">`, s.relations.Len()+1)
	for i, line := range slices.Concat(outer, inner) {
		role, id := "outer", 1_000_000
		if i >= len(outer) {
			role = "inner"
		}
		if line != nil {
			id = s.shape("", line).count
		}
		fmt.Fprintf(&s.relations, `<member type="way" ref="%d" role="%s"/>`, id, role)
	}
	fmt.Fprintf(&s.relations, "%s</relation>\n", tagsXML("type=multipolygon,"+tags))
	return s
}

// boxRing is a closed ring that turns left.
func boxRing(west, south, east, north float64) []track.Point {
	return pts(west, south, east, south, east, north, west, north, west, south)
}

// bareLine has 4 km of track along y = 0.
func bareLine() *sketch { return newSketch().way("", pts(0, 0, 4000, 0)) }

func (m imported) wantCover(t *testing.T, want plan.CoverKind, places ...float64) {
	t.Helper()
	terrain := m.Plan.Scenery.Terrain()
	for _, p := range pts(places...) {
		if got := terrain.CoverAt(m.point(p.X, p.Y)); got != want {
			t.Errorf("the cover at %v is %q, want %q", p, got, want)
		}
	}
}

func TestSceneryIsTakenOnlyFromTheCorridor(t *testing.T) {
	near := func() *sketch {
		return newSketch().way("", pts(0, 0, 10_000, 10_000)).
			shape("landuse=forest", boxRing(1000, 1200, 1100, 1600)).
			shape("landuse=farmland", boxRing(3000, 500, 9000, 1000)). // it is taken whole
			shape("highway=primary", pts(2000, 0, 2000, 4000)).
			shape("building=yes", boxRing(500, 0, 520, 10))
	}
	m := near().imported(t)
	m.wantCover(t, plan.CoverWood, 1050, 1400)
	m.wantCover(t, plan.CoverField, 8900, 600)
	if s := m.Plan.Scenery; len(s.Roads) != 1 || len(s.Buildings) != 1 {
		t.Errorf("got %d roads and %d buildings, want one of each", len(s.Roads), len(s.Buildings))
	}

	more := near().shape("natural=water", boxRing(1000, 8000, 2000, 9000)).shape("building=yes", boxRing(2000, 0, 2020, 10)).
		shape("highway=residential", pts(2500, 0, 2600, 0)).node(0, 9000, "place=city,name=Far")
	if !reflect.DeepEqual(more.imported(t).Plan, m.Plan) {
		t.Error("what lies beyond the corridor changed the map")
	}
}

func TestAMultipolygonIsJoinedFromItsPiecesAndKeepsItsHoles(t *testing.T) {
	m := bareLine().multipolygon("natural=water",
		[][]track.Point{pts(0, 100, 1000, 100), boxRing(2000, 100, 2500, 600), pts(0, 100, 0, 5000, 500, 5000), pts(500, 5000, 1000, 5000, 1000, 100), boxRing(380, 380, 420, 420)},
		[][]track.Point{boxRing(200, 200, 600, 600), boxRing(2100, 200, 2200, 300)}).imported(t)
	m.wantCover(t, plan.CoverWater, 100, 150, 900, 4900, 2400, 500, 400, 400) // the last is a pond on an island
	m.wantCover(t, "", 300, 300, 2150, 250, 1500, 300)
}

func TestAnAreaThatTheFileCutsShortIsClosedButFloodsNoTrack(t *testing.T) {
	m := bareLine().
		multipolygon("landuse=forest", [][]track.Point{pts(0, 900, 0, 100, 800, 100, 800, 900), nil}, nil).
		multipolygon("natural=water", [][]track.Point{pts(2000, -500, 2000, 500, 3000, 500, 3000, -500), nil}, nil).imported(t)
	m.wantCover(t, plan.CoverWood, 400, 500)
	m.wantCover(t, "", 2500, 0)
}

func TestTheSeaLiesOnTheRightOfTheCoastline(t *testing.T) {
	m := bareLine().
		shape("natural=coastline", pts(-3000, -300, 1000, -300, 1500, -100)).
		shape("natural=coastline", pts(1500, -100, 2000, -300, 7000, -300)).
		shape("natural=coastline", boxRing(1800, -1000, 2200, -700)).imported(t)
	m.wantCover(t, plan.CoverWater, 500, -320, 1500, -130, 2000, -500, 3500, -1800, 2000, -1500)
	m.wantCover(t, "", 500, -280, 1500, -70, 2000, -850, 2000, 0, 2000, 1500)
}

func TestABuildingHasItsOutlineAndItsHeight(t *testing.T) {
	for tags, want := range map[string]plan.Metres{
		"building=yes,height=21.5 m":     21.5,
		"building=yes,height=100 ft":     30.5,
		"building=yes,building:levels=5": 17.5,
		"building=garage":                3,
		"building=house,height=tall":     8,
	} {
		m := bareLine().multipolygon(tags, [][]track.Point{boxRing(100, 20, 140, 50)}, [][]track.Point{boxRing(110, 30, 120, 40)}).imported(t)
		if len(m.Plan.Scenery.Buildings) != 1 {
			t.Fatalf("%s: got %d buildings", tags, len(m.Plan.Scenery.Buildings))
		}
		b := m.Plan.Scenery.Buildings[0]
		if b.Height != want || len(b.Holes) != 1 {
			t.Errorf("%s: it is %g m high with %d courtyards, want %g m with one", tags, b.Height, len(b.Holes), want)
		}
		corners := b.Outline.Points()
		for _, p := range boxRing(100, 20, 140, 50) {
			if len(corners) != 4 || !slices.ContainsFunc(corners, func(c track.Point) bool { return c.Dist(m.point(p.X, p.Y)) < 0.2 }) {
				t.Errorf("%s: its outline %v has no corner at %v", tags, corners, p)
			}
		}
	}
}

func TestPlacesBecomeTowns(t *testing.T) {
	m := bareLine().node(500, 200, "place=town,name=Weston,population=12 345").node(3500, -300, "place=village,name=Easton").
		node(2000, 500, "place=hamlet").node(2000, -500, "place=locality,name=Moor").imported(t)
	got := map[string]int{}
	for _, town := range m.Plan.Towns {
		got[town.ID] = town.Population
	}
	if got["Weston"] != 12_345 || got["Easton"] != 800 || got["Moor"] != 0 {
		t.Errorf("the towns are %v", got)
	}
}

func TestElectrifiedDecidesTheWires(t *testing.T) {
	for tags, want := range map[string]*bool{
		"electrified=contact_line": new(true), "electrified=yes": new(true), "electrified=no": new(false),
		"electrified=rail": new(false), "railway=subway,electrified=yes": new(false), "": nil,
	} {
		if got := newSketch().way(tags, pts(0, 0, 2000, 0)).imported(t).Plan.Tracks[0].Wires; !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives the wrong wires", tags)
		}
	}
}

func TestCountryIsMadeUpClearOfTheTrackWhereTheFileHasOnlyRails(t *testing.T) {
	m := winding(1, 12).imported(t)
	if s := m.Plan.Scenery; len(s.Woods) == 0 || len(s.Hills) == 0 || !strings.Contains(m.report.String(), "country is made up") {
		t.Errorf("it has %d woods and %d hills, and says:\n%v", len(s.Woods), len(s.Hills), m.report)
	}
	terrain := m.Plan.Scenery.Terrain()
	for _, line := range m.Net.Tracks {
		for at := track.Dist(0); at < line.Length; at += 20 * track.Metre {
			if p := line.Pose(at).Point; terrain.OverWater(p) || terrain.OnHill(p) {
				t.Fatalf("made-up water or hill lies on the track at %v", p)
			}
		}
	}
	if m := bareLine().shape("landuse=forest", boxRing(0, 100, 500, 500)).imported(t); m.Plan.Scenery.Woods != nil || strings.Contains(m.report.String(), "country is made up") {
		t.Error("country was made up beside a real wood")
	}
}

func TestNoSceneryKeepsOnlyTheHeights(t *testing.T) {
	s := newSketch().way("", eastwards(5000, 7000)).shape("landuse=forest", boxRing(5000, 5100, 5500, 5500)).node(6000, 5200, "place=town,name=Weston")
	p := importText(t, s.xml(), Options{NoScenery: true, Heights: []Tile{tileOf(false, func(x, _ float64) float64 { return x / 100 })}}).Plan
	if p.Towns != nil || p.Scenery.Ground == nil || !reflect.DeepEqual(p.Scenery, plan.Scenery{Ground: p.Scenery.Ground}) {
		t.Errorf("it has %d towns and %d areas", len(p.Towns), len(p.Scenery.Cover))
	}
}
