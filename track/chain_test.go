package track

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"
	"unsafe"
)

// quarter is nearly a quarter circle of 300 m.
var quarter = Bezier{{0, 0}, {165, 0}, {300, 135}, {300, 300}}

func chainOf(t testing.TB, curves ...Bezier) *Chain {
	t.Helper()
	c, err := NewChain(curves)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func wantNear(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s = %.12g, want %.12g within %g", what, got, want, within)
	}
}

// chordLength measures a curve between two parameters without the table or its
// quadrature: by chords, halved until they agree, and Richardson's correction.
func chordLength(b Bezier, from, to float64) float64 {
	mid := (from + to) / 2
	p, q, r := b.Point(from), b.Point(mid), b.Point(to)
	one, two := p.Dist(r), p.Dist(q)+q.Dist(r)
	if two-one < 1e-9 && to-from < 1e-3 {
		return two + (two-one)/3
	}
	return chordLength(b, from, mid) + chordLength(b, mid, to)
}

func randomBezier(r *rand.Rand) (b Bezier) {
	size := math.Pow(10, 3.5*r.Float64())
	for i := range b {
		b[i] = Point{size * r.Float64(), size * r.Float64()}
	}
	return b
}

func TestLengthMatchesKnownCurves(t *testing.T) {
	wantNear(t, "quarter", chainOf(t, quarter).Length(), 471.007691212, 1e-9)
	parabola := Bezier{{0, 0}, {100, 0}, {200, 100}, {300, 300}} // y = x²/300
	wantNear(t, "parabola", chainOf(t, parabola).Length(), 300*(math.Sqrt(5)/2+math.Asinh(2)/4), 1e-9)
}

func TestPositionIsWithinAMicrometre(t *testing.T) {
	curves := []Bezier{
		quarter,
		{{0, 0}, {1, 0}, {2, 1}, {900, 400}},         // uneven handles
		{{0, 0}, {0, 0}, {200, 0}, {300, 100}},       // a handle of no length
		{{0, 0}, {100, 0}, {300, 100}, {300, 100}},   // the other
		{{0, 0}, {0, 0}, {300, 100}, {300, 100}},     // both
		{{0, 0}, {0, 0}, {0, 0}, {300, 100}},         // both at one end
		{{0, 0}, {1e-7, 0}, {200, 50}, {300, 100}},   // nearly no length
		{{0, 0}, {100, 0}, {0, 0}, {100, 0}},         // a pause half way
		{{0, 0}, {500, 0}, {500, 1}, {0, 1}},         // a hairpin
		{{0, 0}, {100, 100}, {0.1, 100}, {100, 0}},   // nearly a cusp
		{{0, 0}, {400, 300}, {-100, 300}, {300, 0}},  // a loop
		{{0, 0}, {4e4, 0}, {9e4, 2e4}, {1e5, 0.6e5}}, // 130 km
	}
	r := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		curves = append(curves, randomBezier(r))
	}
	for _, b := range curves {
		c := chainOf(t, b)
		const n = 1024
		s, last, worst := 0.0, 0.0, 0.0
		for i := 1; i <= n; i++ {
			u := (1 - math.Cos(math.Pi*float64(i)/n)) / 2 // dense at the ends
			s += chordLength(b, last, u)
			worst, last = max(worst, c.Point(s).Dist(b.Point(u))), u
		}
		if !(worst < 1e-6) || math.Abs(s-c.Length()) > 1e-7 {
			t.Errorf("%v: off by %g m, and by %g m in length", b, worst, s-c.Length())
		}
	}
}

func TestSpeedDoesNotRipple(t *testing.T) {
	const step = 0.4 // 72 km/h for 20 ms
	c := chainOf(t, quarter)
	for s := 0.0; s+step < c.Length(); s += step {
		wantNear(t, "step", c.Point(s).Dist(c.Point(s+step)), step, step*1e-6)
	}
}

func TestPoseMatchesAParabola(t *testing.T) {
	c := chainOf(t, Bezier{{0, 0}, {100, 0}, {200, 100}, {300, 300}})
	for s := 0.0; s < c.Length(); s += 10 {
		p := c.At(s)
		slope := p.X / 150
		wantNear(t, "heading", p.Heading(), math.Atan(slope), 1e-12)
		wantNear(t, "curvature", p.Curvature, 1/(150*math.Pow(1+slope*slope, 1.5)), 1e-12)
	}
}

func TestHandleOfNoLengthPointsAtTheNextControlPoint(t *testing.T) {
	for _, b := range []Bezier{{{0, 0}, {0, 0}, {30, 40}, {100, 40}}, {{0, 0}, {0, 0}, {0, 0}, {30, 40}}} {
		start, back := chainOf(t, b).At(0), chainOf(t, Bezier{b[3], b[2], b[1], b[0]}).At(1e9)
		wantNear(t, "start", start.Dir.Sub(Vec{0.6, 0.8}).Len(), 0, 1e-9)
		wantNear(t, "end", back.Dir.Add(Vec{0.6, 0.8}).Len(), 0, 1e-9)
		if math.IsNaN(start.Curvature) || math.IsInf(start.Curvature, 0) {
			t.Errorf("curvature is %v", start.Curvature)
		}
	}
}

func TestCuspIsAnErrorThatSaysWhere(t *testing.T) {
	_, err := NewChain([]Bezier{quarter, {{0, 0}, {100, 100}, {0, 100}, {100, 0}}})
	cusp, ok := errors.AsType[*CuspError](err)
	if !ok || cusp.Curve != 1 || cusp.Point.Dist(Point{50, 75}) > 1e-6 {
		t.Fatalf("got %v, want a cusp in curve 1 at [50, 75]", err)
	}
	wantNear(t, "distance", cusp.At, 100*(math.Sqrt2-0.5), 1e-6)

	_, err = NewChain([]Bezier{{{0, 0}, {200, 0}, {200, 0}, {100, 0}}})
	if _, ok := errors.AsType[*CuspError](err); !ok {
		t.Errorf("a straight that doubles back gives %v, want a cusp", err)
	}
}

func TestUnusableCurvesAreRefused(t *testing.T) {
	for _, curves := range [][]Bezier{nil, {{}}, {{3: {math.NaN(), 0}}}, {{3: {1e300, 0}}}} {
		if _, err := NewChain(curves); err == nil {
			t.Errorf("%v was accepted", curves)
		}
	}
}

func TestNoPlaceIsNearerThanNearest(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		c, p := chainOf(t, randomBezier(r), randomBezier(r)), randomBezier(r)[0]
		s, dist := c.Nearest(p)
		found := min(c.Point(s).Dist(p), c.Point(s-1e-7).Dist(p)) // the two curves do not meet
		wantNear(t, "distance from the place found", found, dist, 2e-6)
		for i := range 501 {
			if d := c.Point(c.Length() * float64(i) / 500).Dist(p); d < dist-1e-9 {
				t.Fatalf("%v is %g m from %v, but Nearest says %g", p, d, c.Beziers(), dist)
			}
		}
	}
}

func tableBytes(c *Chain) int { return len(c.rows)*int(unsafe.Sizeof(row{})) + 4*len(c.buckets) }

func TestLookUpIsSmallAndAllocatesNothing(t *testing.T) {
	c := chainOf(t, quarter)
	if n := tableBytes(c); n > 1200 {
		t.Errorf("the table takes %d bytes, want about 1 KB", n)
	}
	if n := testing.AllocsPerRun(10, func() { c.At(123) }); n > 0 {
		t.Errorf("a look-up allocates %v times", n)
	}
}

func BenchmarkLookUp(b *testing.B) {
	c := chainOf(b, quarter)
	var places [1024]float64
	r := rand.New(rand.NewPCG(3, 3))
	for i := range places {
		places[i] = c.Length() * r.Float64()
	}
	b.Run("point", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			c.Point(places[i%len(places)])
		}
		b.ReportMetric(float64(tableBytes(c)), "table-bytes")
	})
	b.Run("pose", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			c.At(places[i%len(places)])
		}
	})
}
