package osm

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"railsim/sim/plan"
	"railsim/track"
)

// sketch draws OpenStreetMap data in metres from where the equator meets the
// prime meridian. Ways that share a point share a node.
type sketch struct {
	ids    map[track.Point]int
	points []track.Point
	tags   map[track.Point]string
	ways   strings.Builder
	count  int

	relations strings.Builder
}

func newSketch() *sketch { return &sketch{ids: map[track.Point]int{}, tags: map[track.Point]string{}} }

// pts makes points of x, y, x, y and so on.
func pts(xy ...float64) (points []track.Point) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, track.Point{X: xy[i], Y: xy[i+1]})
	}
	return points
}

func (s *sketch) id(p track.Point) int {
	if s.ids[p] == 0 {
		s.points = append(s.points, p)
		s.ids[p] = len(s.points)
	}
	return s.ids[p]
}

// tagsXML takes tags written as "key=value,key=value".
func tagsXML(tags string) (xml string) {
	for tag := range strings.SplitSeq(tags, ",") {
		if key, value, ok := strings.Cut(tag, "="); ok {
			xml += fmt.Sprintf(`<tag k="%s" v="%s"/>`, key, html.EscapeString(value))
		}
	}
	return xml
}

func (s *sketch) node(x, y float64, tags string) *sketch {
	p := track.Point{X: x, Y: y}
	s.id(p)
	s.tags[p] = tags
	return s
}

// way is railway=rail unless its tags say otherwise.
func (s *sketch) way(tags string, points []track.Point) *sketch {
	s.count++
	fmt.Fprintf(&s.ways, `<way id="%d">`, s.count)
	for _, p := range points {
		fmt.Fprintf(&s.ways, `<nd ref="%d"/>`, s.id(p))
	}
	fmt.Fprintf(&s.ways, "%s</way>\n", tagsXML("railway=rail,"+tags))
	return s
}

// route adds a relation with stops at some points, and then some ways, counted
// from 1 as they were drawn. A point that is no node, like a way that was never
// drawn, stands for one beyond the edge.
func (s *sketch) route(tags string, stops []track.Point, ways ...int) *sketch {
	fmt.Fprintf(&s.relations, `<relation id="%d">`, s.relations.Len()+1)
	for _, p := range stops {
		fmt.Fprintf(&s.relations, `<member type="node" ref="%d" role="stop"/>`, cmp.Or(s.ids[p], 1e6))
	}
	for _, id := range ways {
		fmt.Fprintf(&s.relations, `<member type="way" ref="%d" role=""/>`, id)
	}
	fmt.Fprintf(&s.relations, "%s</relation>\n", tagsXML("type=route,route=train,"+tags))
	return s
}

// The length of a degree at the equator, on the WGS 84 ellipsoid.
const degreeEast, degreeNorth = 111319.491, 110574.276

func (s *sketch) xml() string {
	var b strings.Builder
	b.WriteString("<osm version=\"0.6\">\n")
	for i, p := range s.points {
		fmt.Fprintf(&b, "<node id=\"%d\" lat=\"%.8f\" lon=\"%.8f\">%s</node>\n", i+1, p.Y/degreeNorth, p.X/degreeEast, tagsXML(s.tags[p]))
	}
	return b.String() + s.ways.String() + s.relations.String() + "</osm>\n"
}

// imported is a map that compiled with no problem of the importer's making.
type imported struct {
	*plan.Layout
	report *Report
}

func importText(t testing.TB, text string, o Options) imported {
	t.Helper()
	p, report, err := Import(strings.NewReader(text), o)
	if err != nil {
		t.Fatal(err)
	}
	layout, problems := plan.Compile(p)
	for _, problem := range problems {
		t.Error(problem.Message)
	}
	if layout == nil {
		t.FailNow()
	}
	return imported{layout, report}
}

func (s *sketch) imported(t testing.TB) imported {
	t.Helper()
	return importText(t, s.xml(), Options{})
}

// nearest returns the place on the map nearest to a sketch's x, y, facing east.
func (m imported) nearest(x, y float64) (track.Position, float64) {
	p, dist := m.Net.Nearest(track.Point{X: x - m.report.Lon*degreeEast, Y: y - m.report.Lat*degreeNorth})
	if m.Net.Pose(p).Dir.X < 0 {
		p = p.Reverse()
	}
	return p, dist
}

func (m imported) at(x, y float64) track.Position {
	p, _ := m.nearest(x, y)
	return p
}

// leads reports whether a train can run from one place to the track of another.
func (m imported) leads(from, to track.Position) bool {
	seen := map[track.Way]bool{}
	var walk func(w track.Way) bool
	walk = func(w track.Way) bool {
		found := m.Net.Edges[w.Edge()].Track == to.Track
		seen[w] = true
		for _, next := range m.Net.Next(w) {
			found = found || !seen[next] && walk(next)
		}
		return found
	}
	return walk(m.Net.WayAt(from))
}

func (m imported) switches() (n int) {
	for id := range m.Net.Nodes {
		if m.Net.IsSwitch(track.NodeID(id)) {
			n++
		}
	}
	return n
}

// winding draws noisy single lines, with a point every 25 m. Each kilometre
// holds 750 m of line and a loop of 250 m between two switches. It has no
// signals or stations.
func winding(lines, kilometres int) *sketch {
	s, r := newSketch(), rand.New(rand.NewPCG(1, 1))
	for line := range lines {
		at := func(i int, aside float64) track.Point {
			x := 25 * float64(i)
			return track.Point{X: x, Y: 1000*float64(line) + 60*math.Sin(x/500) + aside + 0.15*r.NormFloat64()}
		}
		last := at(0, 0)
		for km := range kilometres {
			main := []track.Point{last}
			for i := 1; i <= 30; i++ {
				main = append(main, at(30*km+i, 0))
			}
			loop := []track.Point{main[10]}
			for i := 12; i <= 18; i++ {
				loop = append(loop, at(30*km+i, 4.75))
			}
			s.way("maxspeed=100", main).way("service=siding", append(loop, main[20]))
			last = main[30]
		}
	}
	return s
}
