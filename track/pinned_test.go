package track

import (
	"encoding/binary"
	"flag"
	"fmt"
	"hash/fnv"
	"math"
	"os"
	"strings"
	"testing"
)

var repin = flag.Bool("repin", false, "rewrite testdata/pinned.txt, and so change the map format")

// pinned are lines whose shape the map format leaves to this package. People
// lay track onward from their ends and measure signals along them, so they must
// not move.
var pinned = []struct {
	name   string
	gauge  float64
	radius float64 // at the start
	piece  Piece
}{
	{"auto-300", 1435, 0, Turn{Radius: 300, Angle: Radians(60), Transition: Auto, Cant: Auto}},
	{"auto-400", 1435, 0, Turn{Radius: 400, Angle: Radians(-30), Transition: Auto, Cant: Auto}},
	{"auto-narrow", 1067, 0, Turn{Radius: 400, Angle: Radians(45), Transition: Auto, Cant: Auto}},
	{"auto-given-cant", 1435, 0, Turn{Radius: 600, Angle: Radians(45), Transition: Auto, Cant: 50}},
	{"auto-capped", 1435, 0, Turn{Radius: 500, Angle: Radians(4), Transition: Auto, Cant: Auto}},
	{"auto-half-sine", 1435, 0, Turn{Radius: 4000, Angle: Radians(20), Transition: Auto, Cant: Auto, Shape: HalfSine, DesignSpeed: 300}},
	{"shift", 1435, 0, Shift{Left: 4.5, Over: 80}},
	{"shift-long", 1435, 0, Shift{Left: -60, Over: 1200, Cant: Auto}},
	{"shift-from-curve", 1435, 500, Shift{Left: 10, Over: 200}},
	{"connect-reverse", 1435, 0, Connect{To: poseAt(500, -100, 45, 0)}},
	{"connect-corner", 1435, 0, Connect{To: poseAt(300, 300, 90, 0)}},
	{"connect-straight-first", 1435, 0, Connect{To: poseAt(1000, 300, 90, 0), Cant: 80}},
	{"connect-curve-first", 1435, 0, Connect{To: poseAt(-1000, 300, 180, 0)}},
	{"connect-swing-out", 1435, 0, Connect{To: poseAt(1000, 40, 90, 0)}},
	{"connect-onto-curve", 1435, 0, Connect{To: poseAt(400, 200, 45, 300)}},
	{"connect-between-curves", 1435, 300, Connect{To: poseAt(200, 200, 90, -500)}},
}

func eachPinned(t *testing.T, visit func(name string, c *Chain, p *Profile)) {
	for _, line := range pinned {
		c, p, err := tryLaying(poseAt(0, 0, 0, line.radius), line.gauge, line.piece)
		if err != nil {
			t.Fatal(err)
		}
		visit(line.name, c, p)
	}
}

func TestAutoShiftAndConnectStayWithinAMillimetre(t *testing.T) {
	const file, columns = "testdata/pinned.txt", "%s %f %f %f %f"
	var now []string
	eachPinned(t, func(name string, c *Chain, p *Profile) {
		for i := 1.0; i <= 8; i++ {
			s := c.Length() * i / 8
			now = append(now, fmt.Sprintf("%s %.4f %.4f %.4f %.1f", name, s, c.Point(s).X, c.Point(s).Y, p.Cant(s)))
		}
	})
	if *repin {
		if err := os.WriteFile(file, []byte("line s x y cant\n"+strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	then := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	if len(then) != len(now) {
		t.Fatalf("%s has %d rows, want %d", file, len(then), len(now))
	}
	type row struct {
		name    string
		s, cant float64
		at      Point
	}
	parse := func(text string) (r row) {
		if _, err := fmt.Sscanf(text, columns, &r.name, &r.s, &r.at.X, &r.at.Y, &r.cant); err != nil {
			t.Fatal(err)
		}
		return r
	}
	for i := range now {
		if a, b := parse(then[i]), parse(now[i]); a.name != b.name || math.Abs(a.s-b.s) > 1e-3 || a.at.Dist(b.at) > 1e-3 || math.Abs(a.cant-b.cant) > 1 {
			t.Errorf("was %q, is now %q", then[i], now[i])
		}
	}
}

// The sum was taken on amd64. It is there to be compared on other processors.
func TestEveryProcessorGivesTheSameBits(t *testing.T) {
	sum := fnv.New64a()
	add := func(c *Chain, p *Profile) {
		for s := 0.0; s < c.Length(); s += 3 {
			at := c.At(s)
			along, aside := c.Nearest(Point{at.X + 1, at.Y + 2})
			binary.Write(sum, binary.LittleEndian, []float64{at.X, at.Y, at.Heading(), at.Curvature, p.Cant(s), along, aside})
		}
		var exact []string // a Dist prints rounded
		for _, l := range p.Limits() {
			exact = append(exact, fmt.Sprintf("{%d %d %v %v}", l.From, l.To, l.Speed, l.Reason))
		}
		fmt.Fprint(sum, exact)
	}
	eachPinned(t, func(_ string, c *Chain, p *Profile) { add(c, p) })
	add(laid(t, Straight(33.3), Spiral{Length: 70, From: 0.001, To: -0.004, Cant: Auto}, Turn{Radius: 333, Angle: 2, Cant: Auto}))
	add(laid(t, Freeform{Bezier{{0, 0}, {0, 0}, {400, 300}, {-100, 300}}, Auto}))
	if got, want := sum.Sum64(), uint64(0x1b23063666c189fe); got != want {
		t.Errorf("the sum is %#x, want %#x", got, want)
	}
}
