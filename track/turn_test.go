package track

import (
	"math"
	"strings"
	"testing"
)

var shapes = []Shape{Clothoid, HalfSine, CubicParabola}

func TestCurveByLengthIsThatLongWithItsTransitions(t *testing.T) {
	for _, shape := range shapes {
		for _, transitions := range [][2]float64{{60, 40}, {0, 40}, {60, 0}, {Auto, Auto}, {Auto, 40}, {200, 60}, {0, 0}} {
			c, _ := laid(t, Turn{Radius: 400, Angle: -1, Length: 260, Transition: transitions[0], Exit: &transitions[1], Shape: shape, Cant: Auto})
			wantNear(t, "length", c.Length(), 260, 1e-4)
		}
	}
	// A clothoid turns half as much as an arc of its length.
	c, _ := laid(t, Turn{Radius: 400, Angle: -1, Length: 260, Transition: 60, Exit: new(40.)})
	wantNear(t, "turn", c.At(260).Heading(), -(260.-30-20)/400, 1e-9)
}

func TestCurveByAngleTurnsThatFarWithAnyTransitions(t *testing.T) {
	for _, shape := range shapes {
		for _, angle := range []float64{0.13, 0.5, -2} {
			for _, transitions := range [][2]float64{{60, 40}, {Auto, Auto}, {Auto, 40}, {60, Auto}} {
				c, _ := laid(t, Turn{Radius: 400, Angle: angle, Transition: transitions[0], Exit: &transitions[1], Shape: shape, Cant: Auto})
				end := c.At(c.Length())
				wantSmooth(t, eastward, c, Pose{end.Point, Dir(angle), 0})
			}
		}
	}
}

func TestUnequalTransitionsEachCarryTheirOwnCant(t *testing.T) {
	_, p := laid(t, Turn{Radius: 400, Angle: 1, Length: 260, Transition: 60, Exit: new(40.), Cant: 120})
	for s, want := range map[float64]float64{30: 60, 60: 120, 220: 120, 250: 30} {
		wantNear(t, "cant", p.Cant(s), want, 1e-3)
	}
	wantNear(t, "limit", float64(curveSpeed(p).Speed), math.Floor(3.6*55*40/120), 0)
}

// The cubic y = ax³ ends at curvature 1/R if X = 2R·sin θ·cos² θ, where θ is its
// last heading. Then Y = X·tan θ/3, and its length is a binomial series in tan² θ.
func TestCubicParabolaEndsAtTheArcsCurvature(t *testing.T) {
	const radius = 300
	for _, theta := range []float64{0.001, 0.05, 0.2} {
		x, slope := 2*radius*math.Sin(theta)*math.Pow(math.Cos(theta), 2), math.Tan(theta)
		m := slope * slope
		length := x * (1 + m/10 - m*m/72 + m*m*m/208)
		c, _ := laid(t, Spiral{Length: length, To: -1. / radius, Shape: CubicParabola})
		wantNear(t, "end", c.Point(length).Dist(Point{x, -x * slope / 3}), 0, 2e-6)
		wantNear(t, "curvature", c.At(length).Curvature*radius, -1, 1e-7)
		middle := c.Point(length / 2)
		wantNear(t, "y", middle.Y, -slope/3*math.Pow(middle.X, 3)/(x*x), 1e-6)
	}
}

func TestCubicParabolaBetweenRadiiIsPartOfOneFromTheStraight(t *testing.T) {
	whole, _ := laid(t, Spiral{Length: 120, To: 1. / 300, Shape: CubicParabola})
	from, to := whole.At(50), whole.At(120)
	for _, ends := range [][2]Pose{{from, to}, {to.Reverse(), from.Reverse()}} {
		part, _, err := tryLaying(ends[0], 1435, Spiral{Length: 70, From: ends[0].Curvature, To: ends[1].Curvature, Shape: CubicParabola})
		if err != nil {
			t.Fatal(err)
		}
		wantSmooth(t, ends[0], part, ends[1])
	}
}

func TestAutoCubicParabolaAllowsTheDesignSpeed(t *testing.T) {
	for radius := 200.; radius < 3000; radius *= 1.07 {
		_, p := laid(t, Straight(50), Turn{Radius: radius, Angle: 2, Transition: Auto, Cant: Auto, Shape: CubicParabola}, Straight(50))
		if got, want := curveSpeed(p).Speed, KMH(math.Floor(min(100, math.Sqrt(290*radius/11.8)))); got < want {
			t.Errorf("radius %.0f m: %v km/h, want %v", radius, got, want)
		}
	}
}

func TestTransitionsThatCannotFitAreRefused(t *testing.T) {
	for want, piece := range map[string]Piece{
		"longer than the curve's whole 90 m": Turn{Radius: 400, Angle: 1, Length: 90, Transition: 60, Exit: new(40.)},
		"turn 7.162°":                        Turn{Radius: 400, Angle: 0.1, Transition: 60, Exit: new(40.)},
		"can be 69.3":                        Turn{Radius: 100, Angle: 3, Transition: 70, Shape: CubicParabola},
		"both ways":                          Spiral{Length: 50, From: -0.001, To: 0.001, Shape: CubicParabola},
	} {
		if _, _, err := tryLaying(eastward, 1435, piece); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
