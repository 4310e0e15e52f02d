package track

import (
	"math"
	"math/rand/v2"
	"testing"
)

func curveSpeed(p *Profile) Limit {
	slowest := Limit{Speed: fastestCurve}
	for _, l := range p.Limits() {
		if l.Speed < slowest.Speed {
			slowest = l
		}
	}
	return slowest
}

func TestCurveSpeedFollowsTheCantRules(t *testing.T) {
	for _, c := range []struct {
		name   string
		gauge  float64
		turn   Turn
		want   float64
		reason Reason
	}{
		{"deficiency", 1435, Turn{Radius: 400, Transition: 100, Cant: 80}, math.Sqrt((80 + 130) * 400 / 11.8), Curve},
		{"narrow gauge", 1067, Turn{Radius: 400, Transition: 100, Cant: 80}, math.Sqrt((80 + 60) * 400 / 8.4), Curve},
		{"rate of cant", 1435, Turn{Radius: 400, Transition: 40, Cant: 150}, 3.6 * 55 * 40 / 150, Transition},
		{"rate of deficiency", 1435, Turn{Radius: 400, Transition: 30}, math.Cbrt(3.6 * 55 * 30 * 400 / 11.8), Transition},
		{"a jump", 1435, Turn{Radius: 400}, math.Cbrt(3.6 * 55 * 14 * 400 / 11.8), Transition},
		{"no worse than a jump", 1435, Turn{Radius: 400, Transition: 5}, math.Cbrt(3.6 * 55 * 14 * 400 / 11.8), Transition},
		{"a jump in cant", 1435, Turn{Radius: 400, Cant: 100}, 3.6 * 55 * 14 / 100, Transition},
		{"a jump shared with cant", 1435, Turn{Radius: 400, Cant: Auto}, math.Cbrt(3.6 * 110 * 14 * 400 / 11.8), Transition},
		{"half-sine", 1435, Turn{Radius: 900, Transition: 100, Cant: 160, Shape: HalfSine}, 3.6 * 55 * 14 / (160 * math.Sin(math.Pi*0.07)), Transition},
		{"the floor", 1435, Turn{Radius: 0.2}, 5, Curve},
	} {
		c.turn.Angle = -1
		_, p, err := tryLaying(eastward, c.gauge, Straight(100), c.turn, Straight(100))
		if err != nil {
			t.Fatal(err)
		}
		want := Limit{100 * Metre, DistOf(100 + c.turn.Radius + c.turn.Transition), KMH(math.Floor(c.want)), c.reason}
		got := p.Limits()
		if len(got) == 1 && math.Abs((got[0].To-want.To).Metres()) < 1e-3 {
			want.To = got[0].To
		}
		if len(got) != 1 || got[0] != want {
			t.Errorf("%s: got %v, want %v", c.name, got, want)
		}
	}
}

func TestReverseCurvesAddTheirJumps(t *testing.T) {
	_, p := laid(t, Turn{Radius: 400, Angle: 1}, Turn{Radius: 400, Angle: -1})
	want := math.Floor(math.Cbrt(3.6 * 55 * 14 * 200 / 11.8))
	wantNear(t, "limit", float64(curveSpeed(p).Speed), want, 0)
	wantNear(t, "JumpSpeed", float64(DefaultCant(1435).JumpSpeed(2./400, 0)), want, 0)
}

func TestCantRisesWithCurvature(t *testing.T) {
	_, p := laid(t, Straight(100), Turn{Radius: 400, Angle: -0.5, Transition: 60, Cant: 80}, Straight(100))
	for s, want := range map[float64]float64{-1: 0, 50: 0, 115: -20, 160: -80, 250: -80, 330: -40, 400: 0, 999: 0} {
		wantNear(t, "cant", p.Cant(s), want, 1e-3)
	}
}

func TestAutoIsTheShortestMultipleOfFiveMetres(t *testing.T) {
	for _, c := range []struct {
		gauge            float64
		turn             Turn
		transition, cant float64
	}{
		{1435, Turn{Radius: 1000, Angle: 1, Cant: Auto}, 60, 118},                    // 27.8 m/s × 118/55 = 59.6
		{1435, Turn{Radius: 300, Angle: 1, Cant: Auto}, 70, 160},                     // at 85.9 km/h: 69.4
		{1435, Turn{Radius: 1000, Angle: 1, Cant: 30}, 45, 30},                       // by deficiency, 88 mm: 44.4
		{1435, Turn{Radius: 1000, Angle: 1, Cant: Auto, Shape: HalfSine}, 95, 118},   // 59.6 × π/2 = 93.6
		{1435, Turn{Radius: 4000, Angle: 1, Cant: Auto, DesignSpeed: 300}, 245, 160}, // 83.3 × 160/55 = 242.4
		{1067, Turn{Radius: 400, Angle: 1, Cant: Auto}, 75, 105},                     // at 88.6 km/h: 73.9
		{1435, Turn{Radius: 1000, Angle: 0.04, Cant: Auto}, 40, 79},                  // capped: 40 m builds 79.2 mm
	} {
		c.turn.Transition = Auto
		line, p, err := tryLaying(eastward, c.gauge, c.turn)
		if err != nil {
			t.Fatal(err)
		}
		wantNear(t, "transition", line.Length()-c.turn.Radius*c.turn.Angle, c.transition, 1e-3)
		wantNear(t, "cant", p.Cant(line.Length()/2), c.cant, 1e-3)
	}
}

func TestAutoAllowsTheDesignSpeedAndBeatsAJump(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for i := range 300 {
		turn := Turn{Radius: 100 * math.Pow(50, r.Float64()), Angle: 2, Transition: Auto, Cant: Auto, Shape: Shape(i % 2)}
		_, eased := laid(t, Straight(50), turn)
		want := KMH(math.Floor(min(100, math.Sqrt(290*turn.Radius/11.8))))
		turn.Transition = 0
		_, abrupt := laid(t, Straight(50), turn)
		got, jump := curveSpeed(eased).Speed, curveSpeed(abrupt).Speed
		if got < want || want < 100 && jump >= got {
			t.Errorf("radius %.0f m: %v km/h, and %v with a jump; want %v", turn.Radius, got, jump, want)
		}
	}
}

func TestFreeformIsSlowOnlyNearItsTightSpot(t *testing.T) {
	// The parabola y = x²/600 has a radius of 300 m at its vertex.
	c, p := laid(t, Freeform{Bezier: Bezier{{0, 0}, {300, 0}, {600, 450}, {900, 1350}}})
	limits := p.Limits()
	wantNear(t, "first limit", float64(limits[0].Speed), math.Floor(math.Sqrt(130*300/11.8)), 0)
	for _, l := range limits {
		allowed := math.Sqrt(130 / 11.8 / c.At(l.From.Metres()).Curvature)
		wantNear(t, "limit", float64(l.Speed), allowed-0.5, 0.51)
	}
}

func TestAutoCantRunsOnBetweenFreeforms(t *testing.T) {
	// The two halves of the parabola y = x²/600.
	before := Bezier{{0, 0}, {150, 0}, {300, 112.5}, {450, 337.5}}
	after := Bezier{{450, 337.5}, {600, 562.5}, {750, 900}, {900, 1350}}
	c, p := laid(t, Freeform{before, Auto}, Freeform{after, Auto})
	joint := c.Joints()[1]
	want := 11.8 * 100 * 100 * c.At(joint).Curvature * 160 / 290
	wantNear(t, "before", p.Cant(joint-1e-6), want, 1e-3)
	wantNear(t, "after", p.Cant(joint+1e-6), want, 1e-3)
}
