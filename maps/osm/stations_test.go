package osm

import (
	"slices"
	"testing"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/mapped"
	"railsim/sim/plan"
)

// realStations leaves out the places at the edge.
func (m imported) realStations() []plan.PlacedStation {
	return slices.DeleteFunc(slices.Clone(m.Stations), func(s plan.PlacedStation) bool { return s.NoPassengers })
}

func (m imported) wantStations(t *testing.T, want ...string) {
	t.Helper()
	var got []string
	for _, s := range m.realStations() {
		got = append(got, s.Name.En)
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Fatalf("got stations %q, want %q", got, want)
	}
}

// plainLine runs 6 km east along y, with a node every kilometre.
func plainLine(y float64) []float64 {
	return []float64{0, y, 1000, y, 2000, y, 3000, y, 4000, y, 5000, y, 6000, y}
}

func box(west, south, east, north float64) []float64 {
	return []float64{west, south, east, south, east, north, west, north, west, south}
}

func TestNamesAreInAScriptThatTheFontHas(t *testing.T) {
	for _, c := range []struct {
		tags extract.Tags
		want plan.Text
	}{
		{extract.Tags{"name": "Köln\n Süd\u200e", "name:en": "Cologne South"}, plan.Text{En: "Köln Süd"}},
		{extract.Tags{"name": "Київ", "name:en": "Kyiv", "name:ja": "キーウ"}, plan.Text{En: "Київ", Ja: "キーウ"}},
		{extract.Tags{"name": "東京", "name:en": "Tokyo"}, plan.Text{En: "Tokyo", Ja: "東京"}},
		{extract.Tags{"name": "東京"}, plan.Text{En: "東京"}},
		{extract.Tags{"name": "서울", "name:en": "Seoul"}, plan.Text{En: "Seoul"}},
		{extract.Tags{"name": "广州东", "name:en": "Guangzhou East"}, plan.Text{En: "Guangzhou East"}},
		{extract.Tags{"name": "กรุงเทพ", "int_name": "Bangkok"}, plan.Text{En: "Bangkok"}},
		{extract.Tags{"name": "กรุงเทพ"}, plan.Text{}},
	} {
		if got := mapped.NameOf(c.tags); got != c.want {
			t.Errorf("%v: got %+v, want %+v", c.tags, got, c.want)
		}
	}
}

func TestStopsOfOneLocalNameAreOneStation(t *testing.T) {
	const full, bare = "railway=stop,name=東京,name:ja=東京,name:en=Tokyo", "railway=stop,name=東京"
	for _, tags := range [][2]string{{full, bare}, {bare, full}} {
		m := newSketch().way("", pts(plainLine(0)...)).way("", pts(plainLine(10)...)).node(3000, 0, tags[0]).node(3000, 10, tags[1]).imported(t)
		m.wantStations(t, "Tokyo")
		if s := m.Stations[0]; s.Name.Ja != "東京" || len(s.Platforms) != 2 {
			t.Errorf("got %+v", s)
		}
	}
}

func TestStationsThatOnlySoundAlikeStayApart(t *testing.T) {
	newSketch().way("", pts(plainLine(0)...)).way("railway=subway", pts(plainLine(100)...)).
		node(3000, 0, "railway=stop,name=札幌,name:en=Sapporo").node(3000, 100, "railway=stop,name=さっぽろ,name:en=Sapporo").
		imported(t).wantStations(t, "Sapporo", "Sapporo")
}

func TestOtherModesStopsAreLeftOut(t *testing.T) {
	newSketch().way("railway=tram", pts(plainLine(0)...)).node(1000, 0, "railway=tram_stop,name=Tram").
		node(3000, 0, "public_transport=stop_position,bus=yes,name=Bus").
		node(5000, 0, "public_transport=stop_position,bus=yes,tram=yes,name=Both").imported(t).wantStations(t, "Both", "Tram")
	newSketch().way("", pts(plainLine(0)...)).node(1000, 25, "railway=station,station=monorail,name=Monorail").
		node(3000, 25, "railway=station,station=funicular,name=Funicular").node(4000, 25, "railway=station,subway=yes,name=Metro").
		node(5000, 25, "public_transport=station,bus=yes,name=Bus").imported(t).wantStations(t)
}

func TestStationDrawnAsAnAreaIsAStation(t *testing.T) {
	m := newSketch().way("", pts(plainLine(0)...)).way("railway=station,name=Area", pts(box(2900, -20, 3100, 20)...)).imported(t)
	m.wantStations(t, "Area")
	p := m.Stations[0].Platforms[0]
	wantNear(t, "its middle", (p.From+p.To).Metres()/2, 3000, 2)
}

func TestNamelessStopTakesItsStationsNameOrElseTheNearestPlaces(t *testing.T) {
	newSketch().way("", pts(plainLine(0)...)).node(1000, 0, "railway=stop").node(1050, 30, "railway=station,name=Ash Road").
		node(1000, 20, "place=hamlet,name=Ash").node(5000, 0, "railway=stop").
		node(5000, 900, "place=village,name=Birch").node(5000, -1500, "place=town,name=Cedar").
		imported(t).wantStations(t, "Ash Road", "Birch")
}

func TestPlatformsTakeTheLengthAndSideOfTheirOutlines(t *testing.T) {
	// An island between two lines, and a third line beyond one of them.
	m := newSketch().way("", pts(plainLine(0)...)).way("", pts(plainLine(10)...)).way("", pts(plainLine(14)...)).
		way("railway=platform", pts(box(2950, 1.7, 3260, 8.3)...)).node(3000, 30, "railway=station,name=Ash").imported(t)
	m.wantStations(t, "Ash")
	platforms := m.Stations[0].Platforms
	if len(platforms) != 2 {
		t.Fatalf("got platforms %v, want one on each side of the island", platforms)
	}
	for _, p := range platforms {
		wantNear(t, "length", p.Length().Metres(), 310, 3)
		line := m.Net.Tracks[p.Track]
		side := line.Pose(p.From).Dir.Left()
		if !p.Left {
			side = side.Neg()
		}
		island := m.Net.Pose(m.at(3000, 0)).Lerp(m.Net.Pose(m.at(3000, 10)).Point, 0.5)
		if across := island.Sub(line.Pose(p.From).Point).Dot(side); across < 4 || across > 6 {
			t.Errorf("the island's middle is %.1f m to the side of platform %s, want 5", across, p.ID)
		}
	}
}

func TestStopOnOneTrackOfADoubleLineServesBoth(t *testing.T) {
	m := newSketch().way("", pts(plainLine(0)...)).way("", pts(plainLine(4.5)...)).node(3000, 0, "railway=stop,name=Ash").imported(t)
	if platforms := m.Stations[0].Platforms; len(platforms) != 2 {
		t.Errorf("got platforms %v", platforms)
	}
}

func TestMapIsNamedAfterItsPlace(t *testing.T) {
	line := func(tags string) *sketch { return newSketch().way(tags, pts(plainLine(0)...)) }
	for want, s := range map[string]*sketch{
		"Ashby": line("").node(1000, 0, "railway=stop,name=Mill").node(900, 500, "place=village,name=Mill,population=90000").
			node(4000, 900, "place=town,name=Ashby").node(0, 30000, "place=city,name=Faraway"),
		"Birchley": line("").node(1000, 0, "railway=stop,name=Mill,addr:city=Birchley"),
		"Köln": line("").node(1000, 0, "railway=stop,name=Köln Hbf").node(3000, 0, "railway=stop,name=Köln-Nippes").
			node(5000, 0, "railway=stop,name=Köln Süd"),
		"Valley line": line("name=Valley line"),
	} {
		if got := s.imported(t).Plan.Name.En; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
