package track

import (
	"math"
	"math/rand/v2"
	"testing"
)

// poseAt takes degrees, and a signed radius of which 0 is straight.
func poseAt(x, y, heading, radius float64) Pose {
	p := Pose{Point: Point{x, y}, Dir: Dir(Radians(heading))}
	if radius != 0 {
		p.Curvature = 1 / radius
	}
	return p
}

func TestConnectInLineIsAStraight(t *testing.T) {
	c, p := laid(t, Connect{To: poseAt(500, 0, 0, 0)})
	if len(c.Beziers()) != 1 || len(p.Limits()) != 0 {
		t.Errorf("got %v with limits %v", c.Beziers(), p.Limits())
	}
}

func TestConnectWhereTheLineAlreadyIsLaysNothing(t *testing.T) {
	c, _ := laid(t, Straight(100), Connect{To: poseAt(100.002, 0, 0.01, 0)})
	wantNear(t, "length", c.Length(), 100, 1e-9)
}

func TestConnectTurnsACornerWithOneCurve(t *testing.T) {
	for _, c := range []struct {
		to    Pose
		plain float64 // the largest plain arc that fits
	}{
		{poseAt(300, 300, 90, 0), 300},
		{poseAt(300.1, 300, 90, 0), 300},
		{poseAt(1000, 300, 90, 0), 300},
		{poseAt(300, 1000, 90, 0), 300},
		{poseAt(0, 600, 180, 0), 300},
		{poseAt(-2000, 600, 180, 0), 300},
		{poseAt(-300, 300, 270, 0), 300},
		{poseAt(5000, 5000, 90, 0), 5000},
	} {
		line, _ := laid(t, Connect{To: c.to})
		if got := leastRadius(line); got < 0.8*c.plain {
			t.Errorf("to %v: a radius of %.0f m, where a plain arc has %.0f m", c.to, got, c.plain)
		}
		for s := 0.0; s < line.Length(); s += 5 {
			if line.At(s).Curvature < -1e-6 {
				t.Fatalf("to %v: turns right at %v m", c.to, s)
			}
		}
	}
}

func TestConnectSwingsOutToAvoidATightSpot(t *testing.T) {
	// One curve would have to fit in the last 9 m, at a radius of 33 m.
	c, _ := laid(t, Connect{To: poseAt(1000, 4.5, 30, 0)})
	if got := leastRadius(c); got < 500 || c.Length() > 1050 {
		t.Errorf("got a radius of %.0f m and a length of %.0f m", got, c.Length())
	}
}

func TestConnectAlongACircleIsThatCircle(t *testing.T) {
	for _, degrees := range []float64{3, 40, 90, 180, 300} {
		a := Radians(degrees)
		c, _, err := tryLaying(poseAt(0, 0, 0, 400), 1435, Connect{To: poseAt(400*math.Sin(a), 400-400*math.Cos(a), degrees, 400)})
		if err != nil {
			t.Fatal(err)
		}
		wantNear(t, "length", c.Length(), 400*a, 1e-3)
		wantNear(t, "radius", leastRadius(c), 400, 0.5)
	}
}

// Whatever line an engineer laid between two poses, connect finds one that is
// smooth, and neither much tighter nor much longer.
func TestConnectRivalsALineLaidByHand(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 1000 {
		radius := 60 * math.Pow(100, r.Float64())
		turn := func() Piece {
			angle := (0.02 + 1.4*r.Float64()*r.Float64()) * float64(1-2*r.IntN(2))
			return Turn{Radius: radius, Angle: angle, Transition: min(80, radius*math.Abs(angle)/3)}
		}
		straight := func() Piece { return Straight(radius * r.Float64() * r.Float64()) }
		byHand, _ := laid(t, straight(), turn(), straight(), turn(), straight())
		from, to := byHand.At(0.35*r.Float64()*byHand.Length()), byHand.At((1-0.35*r.Float64())*byHand.Length())

		c, _, err := tryLaying(from, 1435, Connect{To: to})
		if err != nil {
			t.Errorf("%v to %v: %v", from, to, err)
			continue
		}
		wantSmooth(t, from, c, to)
		start, _ := byHand.Nearest(from.Point)
		end, _ := byHand.Nearest(to.Point)
		if got := leastRadius(c); got < 0.6*radius || c.Length() > 1.15*(end-start) {
			t.Errorf("%v to %v: radius %.0f m and length %.0f m, against %.0f m and %.0f m", from, to, got, c.Length(), radius, end-start)
		}
	}
}

func TestConnectArrivesSmoothlyOrRefuses(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	radius := func() float64 { return float64(r.IntN(3)-1) * (50 + 2000*r.Float64()) }
	for range 1000 {
		far := Dir(2 * math.Pi * r.Float64()).Scale(5 * math.Pow(2000, r.Float64()))
		from, to := poseAt(0, 0, 0, radius()), poseAt(far.X, far.Y, 360*r.Float64(), radius())
		c, _, err := tryLaying(from, 1435, Connect{To: to})
		if err != nil {
			if far.Len() > 200 && math.Abs(far.Angle()) < 1.3 && math.Abs(far.AngleTo(to.Dir)) < 1.3 {
				t.Errorf("refused a place well ahead: %v", err)
			}
			continue
		}
		wantSmooth(t, from, c, to)
		if got := leastRadius(c); got < 0.99*tightestConnect {
			t.Errorf("to %v: a radius of %.1f m", to, got)
		}
	}
}
