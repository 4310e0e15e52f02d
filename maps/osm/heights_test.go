package osm

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"railsim/track"
	"railsim/track/relief"
)

const voidHeight = -32768

// tileOf samples a land, given in a sketch's metres, as the tile north-east of the
// sketch's origin, or as the one south of that. It is 0 beyond 20 km.
func tileOf(south bool, land func(x, y float64) float64) Tile {
	const side = 1201
	tile, top := Tile{"N00E000.hgt", make([]byte, 2*side*side)}, 1.0
	if south {
		tile.Name, top = "S01E000.hgt", 0
	}
	for i := range side * side {
		if x, y := float64(i%side)/(side-1)*degreeEast, (top-float64(i/side)/(side-1))*degreeNorth; x < 20_000 && math.Abs(y) < 20_000 {
			binary.BigEndian.PutUint16(tile.Data[2*i:], uint16(int16(math.Round(land(x, y)))))
		}
	}
	return tile
}

func (s *sketch) importedOn(t *testing.T, land func(x, y float64) float64) imported {
	t.Helper()
	return importText(t, s.xml(), Options{Heights: []Tile{tileOf(false, land)}})
}

// point returns where a sketch's x, y is on the map.
func (m imported) point(x, y float64) track.Point {
	return track.Point{X: x - m.report.Lon*degreeEast, Y: y - m.report.Lat*degreeNorth}
}

// rail returns the level and the steepness of the rails nearest to a sketch's x, y.
func (m imported) rail(x, y float64) (z, permille float64) {
	p := m.at(x, y)
	z, permille = m.Relief().Rail(p.Track, p.At)
	return z, math.Abs(permille)
}

func (m imported) work(x, y float64) relief.Kind {
	p := m.at(x, y)
	works := m.Relief().Works(p.Track)
	return works[slices.IndexFunc(works, func(w relief.Work) bool { return w.To >= p.At })].Kind
}

func (m imported) steepest() (permille float64) {
	for _, t := range m.Plan.Tracks {
		for _, g := range t.Grades {
			permille = max(permille, math.Abs(float64(g.Permille)))
		}
	}
	return permille
}

// eastwards is a straight line along y = 5000.
func eastwards(from, to float64) []track.Point { return pts(from, 5000, to, 5000) }

func TestRailsFollowTheTrendOfNoisyLand(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	m := newSketch().way("maxspeed=120", eastwards(5000, 11_000)).
		importedOn(t, func(x, _ float64) float64 { return 200 + x/100 + 2*r.NormFloat64() })
	for x := 5600.0; x <= 10_400; x += 200 {
		z, permille := m.rail(x, 5000)
		wantNear(t, "level", z, 201+x/100, 2.5)
		wantNear(t, "grade", permille, 10, 7) // the samples themselves give 10 ± 30
	}
}

func TestEachKindOfLineKeepsToItsRulingGrade(t *testing.T) {
	hillside := func(x, _ float64) float64 { return 100 + 0.1*min(max(x-6000, 0), 1000) }
	for tags, ruling := range map[string]float64{"usage=main": 25, "usage=branch": 35, "railway=narrow_gauge": 50, "railway=tram": 70} {
		m := newSketch().way(tags, eastwards(4000, 9000)).importedOn(t, hillside)
		if got := m.steepest(); got > ruling+0.01 || got < 0.85*ruling {
			t.Errorf("%s: the steepest grade on a hillside of 100‰ is %g, want just under %g", tags, got, ruling)
		}
	}
}

func TestAStationOnASlopeIsLevelEnough(t *testing.T) {
	m := newSketch().way("", pts(5000, 5000, 7000, 5000, 9000, 5000)).
		node(7000, 5000, "railway=stop,public_transport=stop_position,name=Hillside").
		importedOn(t, func(x, _ float64) float64 { return 0.015 * x })
	at := m.at(7000, 5000)
	checked := 0
	for _, s := range m.Stations {
		for _, p := range s.Platforms {
			for _, g := range m.Net.Tracks[p.Track].Grades {
				if p.Holds(at) && g.From < p.To-track.Metre && g.To > p.From+track.Metre {
					wantNear(t, "grade at the platform", g.Permille, 0, 2.51)
					checked++
				}
			}
		}
	}
	if checked == 0 {
		t.Error("the station has no platform with a grade")
	}
	_, permille := m.rail(6000, 5000)
	wantNear(t, "grade of the open line", permille, 15, 2)
}

func TestParallelTracksShareTheirLevel(t *testing.T) {
	m := newSketch().way("", eastwards(5000, 9000)).way("", pts(5300, 5004.5, 8800, 5004.5)).
		importedOn(t, func(x, y float64) float64 { return 1000 + 12*math.Sin(x/600) + (y-5000)/5 })
	for x := 5350.0; x < 8800; x += 150 {
		south, _ := m.rail(x, 5000)
		north, _ := m.rail(x, 5004.5)
		wantNear(t, "step between the tracks", north-south, 0, 0.15) // the land has 0.9
	}
}

func TestABridgeSpansItsValleyAndATunnelKeepsUnderItsHill(t *testing.T) {
	hump := func(x, middle float64) float64 { return max(1-math.Abs(x-middle)/300, 0) }
	m := newSketch().way("", eastwards(4000, 5700)).way("bridge=yes,layer=1", eastwards(5700, 6300)).
		way("", eastwards(6300, 7700)).way("tunnel=yes,layer=-1", eastwards(7700, 8300)).way("", eastwards(8300, 10_000)).
		importedOn(t, func(x, _ float64) float64 { return 300 - 50*hump(x, 6000) + 80*hump(x, 8000) })
	for x, want := range map[float64]relief.Kind{6000: relief.Bridge, 8000: relief.Tunnel} {
		z, _ := m.rail(x, 5000)
		wantNear(t, "level in the "+want.String(), z, 301, 3)
		if got := m.work(x, 5000); got != want {
			t.Errorf("at %g m the work is %v, want %v", x, got, want)
		}
	}
	for x := 7760.0; x < 8250; x += 40 {
		if z, _ := m.rail(x, 5000); m.Relief().Ground(m.point(x, 5000)) < z+6 {
			t.Errorf("at %g m the tunnel is not buried", x)
		}
	}
}

func TestALineClearsTheOneThatItBridges(t *testing.T) {
	m := newSketch().way("", eastwards(5000, 6960)).way("bridge=yes,layer=1", eastwards(6960, 7040)).way("", eastwards(7040, 9000)).
		way("", pts(7000, 3000, 7000, 7000)).importedOn(t, func(_, _ float64) float64 { return 50 })
	upper, _ := m.rail(7005, 5000)
	lower, _ := m.rail(7000, 5005)
	wantNear(t, "headroom", upper-lower, 7.5, 0.5)
	if m.steepest() > 25.01 {
		t.Errorf("the ramps are %g‰", m.steepest())
	}
}

func TestALineCrossesAVoidAndTheBorderOfTwoTiles(t *testing.T) {
	land := func(x, y float64) float64 {
		if math.Hypot(x-5000, y-900) < 500 {
			return voidHeight
		}
		return 400 + y/100
	}
	m := importText(t, newSketch().way("", pts(5000, -2500, 5000, 2500)).xml(), Options{Heights: []Tile{tileOf(false, land), tileOf(true, land)}})
	for y := -2000.0; y <= 2000; y += 100 {
		z, _ := m.rail(5000, y)
		wantNear(t, "rails", z, 401+y/100, 1)
		wantNear(t, "land", m.Land().Height(m.point(5200, y)), 400+y/100, 1.5)
	}
}

func TestHeightsThatDoNotServeAreRefused(t *testing.T) {
	line := newSketch().way("", pts(5000, -2000, 5000, 2000)).xml()
	flat, void := func(_, _ float64) float64 { return 10 }, func(_, _ float64) float64 { return voidHeight }
	for want, tiles := range map[string][]Tile{
		"add S01E000":                    {tileOf(false, flat)},
		"void everywhere":                {tileOf(false, void), tileOf(true, void)},
		"N00E000.hgt cannot be read: it": {{Name: "N00E000.hgt", Data: []byte("short")}},
	} {
		if _, _, err := Import(strings.NewReader(line), Options{Heights: tiles}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
