package train_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"railsim/track"
	"railsim/train"
)

const far = 1000 * track.Kilometre

// simple pulls 100 t with 50 kN at any speed, and meets no resistance.
func simple() *train.Stock {
	return &train.Stock{
		Cars: 5, CarLength: 20 * track.Metre, Width: 2.9, Mass: 100, RotatingMass: 1.25, MaxSpeed: 200,
		Effort: [][2]float64{{0, 50}}, Brake: 0.8, EmergencyBrake: 1.2,
	}
}

func level(limit track.KMH) train.Line { return train.Line{{End: far, Limit: train.SpeedOf(limit)}} }

// drive runs a train from m until it stands, and shows each step to each.
func drive(s *train.Stock, m train.Motion, line train.Line, stop track.Dist, each func(train.Motion)) (end train.Motion, seconds float64) {
	p := train.NewPhysics(s)
	o := p.Look(line, m.At, stop)
	for steps := 1; ; steps++ {
		if m.At >= o.Until {
			o = p.Look(line, m.At, stop)
		}
		p.Drive(&m, &o)
		each(m)
		if m.Speed == 0 {
			return m, float64(steps) * train.Step.Seconds()
		}
	}
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s is %g, want %g ± %g", what, got, want, tolerance)
	}
}

func TestARunFromRestToRestTakesTheTimeThatKinematicsGives(t *testing.T) {
	// At 20 m/s for 3 km, plus v/2a for starting at 0.4 m/s² and v/2b for stopping.
	_, seconds := drive(simple(), train.Motion{}, level(72), 3*track.Kilometre, func(train.Motion) {})
	near(t, "the time", seconds, 150+25+12.5, 0.05)
}

func TestATrainSettlesWhereEffortBalancesResistanceAndGrade(t *testing.T) {
	s := simple()
	s.Resistance = [3]float64{2, 0.1, 0.002}
	line := level(200)
	line[0].Grade, line[0].Curve = train.SlopeOf(15), train.SlopeOf(5)
	var top track.KMH
	drive(s, train.Motion{}, line, 100*track.Kilometre, func(m train.Motion) { top = max(top, m.Speed.KMH()) })
	spare := 50 - 2 - 100*9.80665*0.020 // kN, which is 0.1·v + 0.002·v²
	near(t, "the balancing speed", float64(top), (-0.1+math.Sqrt(0.01+4*0.002*spare))/0.004, 0.02)
}

func TestTheGradeIsAveragedUnderTheTrain(t *testing.T) {
	line := train.Line{{End: 50 * track.Metre, Limit: train.SpeedOf(200)}, {End: far, Limit: train.SpeedOf(200), Grade: train.SlopeOf(30)}}
	drive(simple(), train.Motion{}, line, track.Kilometre, func(m train.Motion) {
		if from := (m.At - track.Dist(m.Speed)).Metres(); from < 300 {
			onSlope := min(max(from-50, 0), 100) / 100
			near(t, "the acceleration", m.Accel.MetresPerSecond2(), (0.5-9.80665*0.030*onSlope)/1.25, 2e-5)
		}
	})
}

func TestTheDriverKeepsEveryLimitWithTheWholeTrainAndStopsOnTheMark(t *testing.T) {
	stretch := rapid.Custom(func(t *rapid.T) train.Stretch {
		return train.Stretch{
			End:   track.Dist(rapid.Int64Range(1, 600_000).Draw(t, "mm")) * track.Millimetre,
			Limit: train.SpeedOf(track.KMH(rapid.IntRange(15, 320).Draw(t, "limit"))),
			Grade: train.SlopeOf(rapid.Float64Range(-60, 20).Draw(t, "grade")),
		}
	})
	lines := rapid.SliceOfN(stretch, 1, 12)
	for seed := range 150 {
		stock, _ := train.Builtin(train.Kinds()[seed%len(train.Kinds())])
		p, line := train.NewPhysics(&stock), train.Line(lines.Example(seed))
		for i := 1; i < len(line); i++ {
			line[i].End += line[i-1].End
		}
		stop, steady := line[len(line)-1].End, int64(0)
		end, _ := drive(&stock, train.Motion{}, line, stop, func(m train.Motion) {
			from := -far
			for _, s := range line {
				if s.End > m.At-stock.Length() && from < m.At && m.Speed > s.Limit {
					t.Fatalf("seed %d: %g km/h where the limit is %g", seed, m.Speed.KMH(), s.Limit.KMH())
				}
				from = s.End
			}
			if a := m.Accel.MetresPerSecond2(); a < -stock.Brake-1e-4 && m.Speed.KMH() > 0.1 || steady > 0 && a != 0 {
				t.Fatalf("seed %d: it accelerates at %g m/s², and was to be steady for %d steps", seed, a, steady)
			}
			o := p.Look(line, m.At, stop)
			steady = max(steady-1, p.Steady(&m, &o))
		})
		if end.At != stop {
			t.Fatalf("seed %d: it stopped %g m from its mark", seed, (end.At - stop).Metres())
		}
	}
}

func TestAPlayersBrakeTakesTimeToBite(t *testing.T) {
	for _, c := range []struct {
		notch      train.Notch
		full, rise float64
	}{{train.FullBrake, 0.8, 1.5}, {train.Emergency, 1.2, 1}} {
		m := train.Motion{Speed: train.SpeedOf(72)}
		got, _ := train.NewPhysics(simple()).StoppingPoint(m, train.Response{}, c.notch, level(100))
		// A brake that rises evenly acts like a full one applied half way through.
		near(t, "the distance", got.Metres(), 20*20/(2*c.full)+20*c.rise/2, 0.6)
	}
}

func TestACarCutsTheChordOfACurve(t *testing.T) {
	const radius = 100.0
	cars := simple().Place(nil, func(behind track.Dist) (track.Pose, int) {
		out := track.Dir(-behind.Metres() / radius)
		return track.Pose{Point: track.Point(out.Scale(radius)), Dir: out.Left()}, 0
	})
	for _, car := range cars[1:4] {
		near(t, "a bogie's radius", car.Front.Dist(track.Point{}), radius, 1e-9)
		near(t, "the middle's", car.Centre.Dist(track.Point{}), radius*math.Cos(7/radius), 1e-9)
	}
}

func ExampleBuiltin() {
	emu, _ := train.Builtin(train.EMU)
	fmt.Println(emu.Cars, "cars,", emu.Length().Metres(), "m")
	// Output: 4 cars, 80 m
}
