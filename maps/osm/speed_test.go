package osm

import (
	"math"
	"math/rand/v2"
	"testing"

	"railsim/maps/osm/internal/laying"
	"railsim/maps/osm/internal/mapped"
	"railsim/track"
)

// noisyLine runs through a point at a slope, from 3 km west of it to 3 km east,
// with a vertex every 100 m that is some 25 cm out. Those in exact are not out.
func noisyLine(through track.Point, slope float64, seed uint64, exact ...float64) (points []track.Point) {
	r := rand.New(rand.NewPCG(seed, 3))
	for x := -3000.0; x <= 3000; x += 100 {
		noise := 0.25 * r.NormFloat64()
		for _, keep := range exact {
			if x == keep {
				noise = 0
			}
		}
		points = append(points, track.Point{X: through.X + x, Y: through.Y + slope*x + noise})
	}
	return points
}

// wantSpeedThrough follows the straightest way from a place, and wants one limit.
func (m imported) wantSpeedThrough(t *testing.T, from track.Position, length track.Dist, want track.KMH) track.Point {
	t.Helper()
	for ; length > 0; length -= track.Metre {
		if got := m.Net.Tracks[from.Track].LimitFacing(from.At, from.Facing); got.Speed != want {
			t.Fatalf("at %v the limit is %v km/h for a %v, want %v", m.Net.Pose(from).Point, got.Speed, got.Reason, want)
		}
		from, _ = m.Net.Advance(from, track.Metre)
	}
	return m.Net.Pose(from).Point
}

func TestThroughLinesKeepTheirSpeedAtCrossoversAndLoops(t *testing.T) {
	for seed := range uint64(5) {
		m := newSketch().
			way("maxspeed=300", noisyLine(track.Point{}, 0, seed, -200, 300)).
			way("maxspeed=300", noisyLine(track.Point{Y: 4.5}, 0, seed+9, -700, 0, 100, 700)).
			way("service=crossover,maxspeed=130", pts(-200, 0, 0, 4.5)).
			way("maxspeed=300", pts(100, 4.5, 300, 0)). // tagged like the line, as many are
			way("service=siding,maxspeed=60", pts(-700, 4.5, -640, 11, 640, 11, 700, 4.5)).imported(t)
		for _, y := range []float64{0, 4.5} {
			from := m.at(-2900, y)
			end := m.wantSpeedThrough(t, from, 5800*track.Metre, 300)
			wantNear(t, "the line's end", end.Y, m.Net.Pose(from).Y, 1.5)
		}
		m.wantReported(t, "non-stop runs over 2 main lines take 2.4 min, 0.0 % longer")
	}
}

func TestSwitchesCloseTogetherDoNotSlowAFastLine(t *testing.T) {
	for _, gap := range []float64{2, 5, 12} {
		m := newSketch().way("maxspeed=300", pts(-3000, -300, 0, 0, gap, gap/10, 3000, 300)).
			way("service=yard", pts(0, 0, -60, 0, -300, -20)).way("service=yard", pts(gap, gap/10, gap+60, 0, 300, 20)).imported(t)
		m.wantSpeedThrough(t, m.at(-2000, -200), 4*track.Kilometre, 300)
	}
}

func TestBothLinesOfASlipKeepTheirSpeed(t *testing.T) {
	const slope = 1.0 / 9
	for tags, curves := range map[string]int{"double_slip": 2, "single_slip": 1} {
		for other, speed := range map[string]track.KMH{"maxspeed=120": 120, "service=yard": 25} {
			m := newSketch().node(0, 0, "railway=switch,railway:switch="+tags).
				way("maxspeed=160", noisyLine(track.Point{}, 0, 1, 0)).way(other, noisyLine(track.Point{}, slope, 2, 0)).imported(t)
			main, across := m.at(-2000, 0), m.at(-2000, -2000*slope)
			m.wantSpeedThrough(t, main, 4*track.Kilometre, 160)
			if speed > laying.SlipSpeed {
				m.wantSpeedThrough(t, across, 4*track.Kilometre, speed)
			}
			moves := 0
			for _, from := range []track.Position{main, across} {
				for _, to := range []track.Position{m.at(2000, 0), m.at(2000, 2000*slope)} {
					if m.leads(from, to) {
						moves++
					}
				}
			}
			if moves != 2+curves {
				t.Errorf("a %s with %s allows %d moves", tags, other, moves)
			}
		}
	}
}

func TestTwoSwitchesToeToToeLeaveTheThroughLineStraight(t *testing.T) {
	m := newSketch().node(0, 0, "railway=switch").
		way("maxspeed=160", noisyLine(track.Point{}, 0, 1, 0)).way("maxspeed=160", pts(-500, 40, 0, 0, 500, 40)).imported(t)
	m.wantSpeedThrough(t, m.at(-2000, 0), 4*track.Kilometre, 160)
}

func TestASlipWhoseCurveIsDrawnGetsNoOther(t *testing.T) {
	m := newSketch().node(0, 0, "railway=switch,railway:switch=single_slip").
		way("maxspeed=60", pts(-500, 0, -20, 0, 0, 0, 500, 0)).way("maxspeed=60", pts(-450, -50, 0, 0, 18, 2, 450, 50)).
		way("service=crossover", pts(-20, 0, 0, 0.5, 18, 2)).imported(t)
	if m.switches() != 2 || len(m.Net.Tracks) != 5 {
		t.Errorf("got %d switches and %d tracks", m.switches(), len(m.Net.Tracks))
	}
}

func TestRunningTimeCountsBrakingAndTheTrainsLength(t *testing.T) {
	limits := newSpeedLimits(3000)
	limits.lower(0, 3000, 72)
	limits.lower(1000, 1100, 36)
	// From 20 to 10 m/s and back, with the limit held until the tail is clear.
	slowing, regaining := (400-100)/(2*braking), (400-100)/(2*acceleration)
	want := 10/braking + (100+trainLength)/10 + 10/acceleration + (3000-slowing-300-regaining)/20
	for _, f := range []track.Facing{track.Forward, track.Backward} {
		wantNear(t, "seconds", limits.runningTime(f), want, 1)
	}
}

func TestTheSummaryCountsTimeAndNotLength(t *testing.T) {
	// A right angle of 300 m radius, in 20 km of line tagged 200 km/h.
	points := pts(-10000, 0)
	for a := 0.0; a <= 90; a += 5 {
		points = append(points, track.Point{X: 300 * math.Sin(a*mapped.Degree), Y: 300 - 300*math.Cos(a*mapped.Degree)})
	}
	m := newSketch().way("maxspeed=200", append(points, track.Point{X: 300, Y: 10000})).imported(t)
	if lines := m.report.mainLines; len(lines) != 1 || lines[0].loss() < 0.1 || m.report.Slowed/m.report.Tagged > 0.05 {
		t.Fatalf("got %v, with %.0f m slowed", lines, m.report.Slowed)
	}
	wantNear(t, "seconds by the tags", m.report.mainLines[0].Tagged, m.report.Length/(200/3.6), 1)
}

func TestEachDirectionKeepsItsOwnLimit(t *testing.T) {
	for tags, want := range map[string][2]track.KMH{
		"maxspeed=160,maxspeed:forward=60":                                     {60, 160},
		"maxspeed:forward=55,maxspeed:backward=60":                             {55, 60},
		"maxspeed=160,maxspeed:forward=60,railway:preferred_direction=forward": {60, 60},
		"maxspeed:backward=40":                                                 {100, 40},
		"maxspeed:backward=40,railway:preferred_direction=forward":             {100, 100},
		"maxspeed=160 km/h;120 km/h":                                           {160, 160},
		"maxspeed=50;40 mph":                                                   {80, 80},
		"maxspeed=signals":                                                     {100, 100},
	} {
		// The tagged way is drawn eastward, and the rest of its track westward.
		m := newSketch().way("maxspeed=200", pts(3000, 0, 1000, 0)).way(tags, pts(0, 0, 1000, 0)).imported(t)
		east := m.at(500, 0)
		line := m.Net.Tracks[east.Track]
		if got := [2]track.KMH{line.LimitFacing(east.At, east.Facing).Speed, line.LimitFacing(east.At, -east.Facing).Speed}; got != want {
			t.Errorf("%s: got %v km/h forward and backward, want %v", tags, got, want)
		}
	}
}

func TestDualGaugeIsOneLineWithTheGaugeThatItsPartsShare(t *testing.T) {
	for want, gauges := range map[float64][3]string{
		1435: {"1435", "1000;1435", "1435"},
		1000: {"1435;1000", "1000;1435", "1000"},
		1520: {"1435;1520", "1520", "1520; 1435"},
	} {
		s := newSketch()
		for i, gauge := range gauges {
			s.way("gauge="+gauge, pts(float64(i)*500, 0, float64(i+1)*500, 0))
		}
		if m := s.imported(t); len(m.Net.Tracks) != 1 || m.Net.Tracks[0].Gauge != want {
			t.Errorf("%v: got %d tracks, the first of %v mm", gauges, len(m.Net.Tracks), m.Net.Tracks[0].Gauge)
		}
	}
}
