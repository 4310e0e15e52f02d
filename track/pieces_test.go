package track

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

var eastward = Pose{Dir: Vec{X: 1}}

func tryLaying(start Pose, gauge float64, pieces ...Piece) (*Chain, *Profile, error) {
	a := NewAlignment(start, DefaultCant(gauge), 100)
	for _, p := range pieces {
		if err := a.Lay(p); err != nil {
			return nil, nil, err
		}
	}
	return a.Finish()
}

// laid lays pieces on standard gauge, eastward from the origin.
func laid(t testing.TB, pieces ...Piece) (*Chain, *Profile) {
	t.Helper()
	c, p, err := tryLaying(eastward, 1435, pieces...)
	if err != nil {
		t.Fatal(err)
	}
	return c, p
}

// wantSmooth checks place, direction and curvature at every joint.
func wantSmooth(t *testing.T, from Pose, c *Chain, to Pose) {
	t.Helper()
	joint := func(a, b Pose) {
		t.Helper()
		wantNear(t, "gap", a.Dist(b.Point), 0, 1e-6)
		wantNear(t, "kink", a.Dir.AngleTo(b.Dir), 0, 1e-8)
		wantNear(t, "curvature", b.Curvature, a.Curvature, 1e-8)
	}
	for _, b := range c.Beziers() {
		joint(from, b.Pose(0))
		from = b.Pose(1)
	}
	joint(from, to)
}

func leastRadius(c *Chain) float64 {
	peak := 0.0
	for i := range 1001 {
		peak = max(peak, math.Abs(c.At(c.Length()*float64(i)/1000).Curvature))
	}
	return 1 / peak
}

// The end points are from buildingSMART's IFC Rail unit tests.
func TestTransitionsEndAtTheReferencePoints(t *testing.T) {
	for want, s := range map[Point]Spiral{
		{99.722579218, 5.544542366}: {Length: 100, To: 1. / 300},
		{99.406864245, 8.857978632}: {Length: 100, From: 1. / 1000, To: 1. / 300},
		{99.748455358, 4.945820688}: {Length: 100, To: 1. / 300, Shape: HalfSine},
	} {
		c, _ := laid(t, s)
		wantNear(t, "miss", c.Point(c.Length()).Dist(want), 0, 1e-8)
	}
}

func TestSpiralsAndArcsFollowTheTrueCurve(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for i := range 300 {
		radius := 15 * math.Pow(1000, r.Float64())
		s := Spiral{Length: min(5*math.Pow(200, r.Float64()), 6*radius), To: 1 / radius, Shape: Shape(i % 2)}
		s.From = s.To * []float64{0, 0, 0.5, -1, 1}[i%5]
		if i%3 == 0 {
			s.From, s.To = -s.To, -s.From
		}
		curvature := func(at float64) float64 {
			if s.Shape == HalfSine {
				return s.From + (s.To-s.From)*(1-math.Cos(math.Pi*at/s.Length))/2
			}
			return s.From + (s.To-s.From)*at/s.Length
		}
		c, _ := laid(t, s)
		const steps = 8000
		h := s.Length / steps
		var want Point
		var heading, off, offCurvature float64
		for j := range steps {
			at := float64(j) * h
			mid := heading + h/2*curvature(at+h/4)
			want = want.Add(Vec{h * math.Cos(mid), h * math.Sin(mid)})
			heading += h * curvature(at+h/2)
			got := c.At(at + h)
			off, offCurvature = max(off, got.Dist(want)), max(offCurvature, radius*math.Abs(got.Curvature-curvature(at+h)))
		}
		if off > 0.25e-3 || offCurvature > 0.005 {
			t.Errorf("%+v: off by %.3f mm, and by %.2f %% in curvature", s, off*1e3, offCurvature*100)
		}
	}
}

func TestTurnIsSmoothAndHoldsItsRadius(t *testing.T) {
	c, _ := laid(t, Turn{Radius: 300, Angle: -math.Pi / 2, Transition: 60})
	wantNear(t, "length", c.Length(), 150*math.Pi+60, 1e-4)
	for s := 60.0; s < c.Length()-60; s++ {
		wantNear(t, "radius", -1/c.At(s).Curvature, 300, 0.03)
	}
	// The surveyor's series for the shift and the tangent length.
	shift := 60.*60/(24*300) - math.Pow(60, 4)/(2688*math.Pow(300, 3))
	tangent := 300 + shift + 30 - math.Pow(60, 3)/(240*300*300)
	end := c.Point(c.Length())
	wantNear(t, "miss", end.Dist(Point{tangent, -tangent}), 0, 1e-5)
	wantSmooth(t, eastward, c, Pose{Point: end, Dir: Vec{Y: -1}})
}

func TestRingCloses(t *testing.T) {
	for _, radius := range []float64{5, 300, 3183, 1e6} {
		c, _ := laid(t, Turn{Radius: radius, Angle: 2 * math.Pi})
		wantNear(t, "length", c.Length(), 2*math.Pi*radius, 1e-4)
		wantNear(t, "gap", c.Point(c.Length()).Dist(Point{}), 0, 1e-9)
	}
}

func TestShiftEndsParallelWithNoTightSpot(t *testing.T) {
	for _, s := range []Shift{{Left: 4.5, Over: 80}, {Left: -4, Over: 30}, {Left: 0.001, Over: 5}, {Left: 200, Over: 300}, {Left: 5, Over: 5000}} {
		c, _ := laid(t, s)
		wantSmooth(t, eastward, c, Pose{Point: Point{s.Over, s.Left}, Dir: Vec{X: 1}})
		plainArcs := (s.Over*s.Over + s.Left*s.Left) / (4 * math.Abs(s.Left))
		if got := leastRadius(c); got < 0.72*plainArcs {
			t.Errorf("%+v has a radius of %.0f m, where plain arcs have %.0f m", s, got, plainArcs)
		}
	}
}

func TestRefusedShiftSuggestsALengthThatWorks(t *testing.T) {
	for aside := 0.5; aside < 1e4; aside *= 1.3 {
		laid(t, Shift{Left: aside, Over: roomToShift(aside)})
	}
}

func TestImpossiblePiecesSayWhy(t *testing.T) {
	for want, p := range map[string]Piece{
		"they can be 52.35 m at most":     Turn{Radius: 300, Angle: Radians(10), Transition: 60},
		"needs a radius":                  Turn{Angle: 1},
		"more than ten times":             Spiral{Length: 1e6, From: -1, To: 1},
		"its length must be":              Straight(1e300),
		"too short for a shift of 4.5 m":  Shift{Left: 4.5, Over: 5},
		"no length":                       Straight(0),
		"cusp at [50, 75]":                Freeform{Bezier: Bezier{{0, 0}, {100, 100}, {0, 100}, {100, 0}}},
		"500.0 m behind":                  Connect{To: poseAt(-500, 0, 0, 0)},
		"would take a loop":               Connect{To: poseAt(-500, 20, 0, 0)},
		"would take a radius of":          Connect{To: poseAt(0, 4.5, 180, 0)},
		"already at its end, but heading": Connect{To: poseAt(0, 0, 90, 0)},
	} {
		if _, _, err := tryLaying(eastward, 1435, p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", p, err, want)
		}
	}
}

func BenchmarkLay(b *testing.B) {
	for _, c := range []struct {
		name  string
		piece Piece
	}{
		{"ring-20km", Turn{Radius: 3183, Angle: 2 * math.Pi, Cant: Auto}},
		{"curve", Turn{Radius: 400, Angle: 1, Transition: Auto, Cant: Auto}},
		{"connect", Connect{To: poseAt(80, 4.5, 0, 0)}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				_, p := laid(b, c.piece)
				p.Limits()
			}
		})
	}
}
