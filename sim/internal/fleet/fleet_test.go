package fleet_test

import (
	"math"
	"testing"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/fleet"
	"railsim/sim/internal/interlock"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/savefile"
	"railsim/track"
	"railsim/train"
)

const m = track.Metre

// car is 20 m long, gains 0.5 m/s each second at any speed, and loses 1 m/s.
var car = &train.Stock{
	Cars: 1, CarLength: 20 * m, Width: 2.9, Mass: 100, RotatingMass: 1, MaxSpeed: 200,
	Effort: [][2]float64{{0, 50}}, Brake: 1, EmergencyBrake: 1.5,
}

// Two lines cross at their middles on the level, and a third bridges the first.
const crossing = `
nodes:
  a: {at: [0, 0], heading: 0}
  b: {at: [1000, -1000], heading: 90}
  c: {at: [1500, -1500], heading: 90}
  d: {at: [0, 5000], heading: 0}
  e: {at: [0, 7000], heading: 0}
tracks:
  line: {from: a, speed: 72, path: [{straight: 2000}]}
  level: {from: b, path: [{straight: 2000}]}
  bridge: {from: c, layer: [{from: 0, to: 2000, layer: 1}], path: [{straight: 2000}]}
  hill: {from: d, speed: 72, limits: [{from: 500, to: 800, speed: 36}], grades: [{at: 0, permille: 10}], path: [{straight: 2000}]}
  bend: {from: e, speed: 40, path: [{curve: {turn: left, radius: 200, angle: 180, transition: 0, cant: 0}}]}
`

type railway struct {
	*fleet.Fleet
	*railtest.Railway
	signals *interlock.Interlock
	trains  []*fleet.Train
}

func newRailway(t *testing.T) *railway {
	r := railtest.New(t, crossing)
	signals := interlock.New(r.Graph, 2)
	return &railway{Fleet: fleet.New(r.Graph, signals, 2, 0), Railway: r, signals: signals}
}

// add puts a car with its head at a place, and 0 on its odometer, and gives it
// all the track up to another place.
func (r *railway) add(head, to string, constant *track.KMH) *fleet.Train {
	t, path := r.Add(car, constant), r.Ways(head, to)
	start, p := r.End(path[0].Reverse()), r.Position(head)
	r.signals.Place(t.ID, path, (start.At-p.At)*track.Dist(p.Facing), 0)
	r.trains = append(r.trains, t)
	return t
}

// launch adds a car that keeps a speed.
func (r *railway) launch(head, to string, speed track.KMH) *fleet.Train {
	t := r.add(head, to, &speed)
	t.Launch(train.SpeedOf(speed))
	t.Run(fleet.Constant, fleet.Never, 0)
	return t
}

// run steps the fleet for a time, or until trains collide. It sets each train
// that is due going again, to halt at stop.
func (r *railway) run(ticks clock.Tick, stop track.Dist) []fleet.Collision {
	for range ticks {
		due := r.Step().Due
		for _, id := range due {
			r.signals.Advance(id, r.trains[id].At())
		}
		if collisions := r.Collide(); collisions != nil {
			return collisions
		}
		for _, id := range due {
			t := r.trains[id]
			r.signals.Release(id, t.At()-t.Length())
			t.Run(t.Mode(), stop, 0)
		}
	}
	return nil
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance {
		t.Errorf("%s is %g, want %g ± %g", what, got, want, tolerance)
	}
}

func TestASleepingTrainIsWhereItsSpeedPutsIt(t *testing.T) {
	r := newRailway(t)
	a := r.launch("line>100", "line>2000", 36)
	for second := 1.0; second < 30; second++ {
		r.run(clock.Second, 0)
		near(t, "its head", a.Position(0).At.Metres(), 100+10*second, 0.001)
		near(t, "its tail", a.Position(20*m).At.Metres(), 80+10*second, 0.001)
	}
}

func TestATrainIsDueInTheStepInWhichItReachesItsHorizon(t *testing.T) {
	r := newRailway(t)
	a := r.launch("line>100", "line>2000", 36)
	for len(r.Step().Due) == 0 {
	}
	beyond := a.At() - a.Authority.HeadEnd
	if beyond <= 0 || beyond > track.Dist(a.Speed()) {
		t.Errorf("it is due %v beyond the end of its section", beyond)
	}
}

func TestTheDriverRunsAtTheLimitAndHaltsAtItsStop(t *testing.T) {
	r := newRailway(t)
	a := r.add("line>100", "line>2000", nil)
	a.ReadLine(1600 * m)
	a.Run(fleet.Automatic, 1600*m, 0)
	// 400 m in 40 s to reach 20 m/s, 1000 m in 50 s, and 200 m in 20 s to stop.
	r.run(90*clock.Second, 1600*m)
	near(t, "the distance after 90 s", a.At().Metres(), 1400, 1)
	r.run(21*clock.Second, 1600*m)
	near(t, "the distance after 111 s", a.At().Metres(), 1600, 0.001)
	railtest.Equal(t, "its speed", a.Speed(), 0)
}

func TestAHaltingTrainStopsInItsBrakingDistance(t *testing.T) {
	r := newRailway(t)
	a := r.add("line>100", "line>2000", nil)
	a.Launch(train.SpeedOf(72))
	a.ReadLine(fleet.Never)
	a.Run(fleet.Halting, fleet.Never, 0)
	r.run(clock.Minute, fleet.Never)
	near(t, "the distance", a.At().Metres(), 200, 0.5)
}

func TestTrainsCollideWhereTheyMeetHoweverFastTheyGo(t *testing.T) {
	for _, speed := range []track.KMH{10, 600} {
		r := newRailway(t)
		a, b := r.launch("line>200", "line>2000", speed/2), r.launch("line<500", "line<0", speed)
		collisions := r.run(2*clock.Minute, 0)
		if len(collisions) != 1 {
			t.Fatalf("at %g km/h the collisions are %v", speed, collisions)
		}
		railtest.Equal(t, "the trains, faster first", collisions[0].Trains, [2]interlock.Train{b.ID, a.ID})
		near(t, "the place", collisions[0].Point.X, 300, 1)
		near(t, "the distance run", (a.At() + b.At()).Metres(), 300, 1)
		railtest.Equal(t, "both are wrecked and still", a.Wrecked && b.Wrecked && a.Speed()+b.Speed() == 0, true)
		railtest.Equal(t, "further collisions", len(r.run(clock.Second, 0)), 0)
	}
}

func TestTrainsCollideAtACrossingOnlyOnTheLevelAndAtTheSameTime(t *testing.T) {
	for _, c := range []struct {
		along, across, to string
		want              int
	}{
		{"line>900", "level>900", "level>2000", 1},
		{"line>900", "level>870", "level>2000", 0},
		{"line>1400", "bridge>1400", "bridge>2000", 0},
	} {
		r := newRailway(t)
		r.launch(c.along, "line>2000", 36)
		r.launch(c.across, c.to, 36)
		railtest.Equal(t, "collisions from "+c.across, len(r.run(30*clock.Second, 0)), c.want)
	}
}

func TestALineIsReadInTheDirectionOfTravel(t *testing.T) {
	r := newRailway(t)
	for _, c := range []struct {
		from, to string
		ends     []track.Dist
		permille float64
	}{
		{"hill>1", "hill>2000", []track.Dist{500 * m, 800 * m, 2000 * m}, 10},
		{"hill<1999", "hill<0", []track.Dist{1200 * m, 1500 * m, 2000 * m}, -10},
	} {
		line := fleet.AppendLine(nil, r.Graph, r.Ways(c.from, c.to), 0)
		railtest.EqualLists(t, "the ends", savefile.Convert(line, func(s train.Stretch) track.Dist { return s.End }), c.ends)
		railtest.Equal(t, "the middle limit", line[1].Limit, train.SpeedOf(36))
		railtest.Equal(t, "the grade", line[1].Grade, train.SlopeOf(c.permille))
	}
}

func TestACarOverturnsOnlyFarAboveItsCurvesLimit(t *testing.T) {
	// With no cant, v²/200 m passes g·1500/3400 at 106 km/h.
	for speed, want := range map[track.KMH]bool{100: false, 112: true} {
		a := newRailway(t).add("bend>300", "bend>600", nil)
		a.Launch(train.SpeedOf(speed))
		a.ReadLine(fleet.Never)
		near(t, "the sideways acceleration", a.Lateral(), math.Pow(float64(speed)/3.6, 2)/200, 0.01)
		railtest.Equal(t, "it overturns", a.Overturns(), want)
	}
}

// drive puts a player in the cab of a standing car, at full power.
func (r *railway) drive(danger track.Dist) *fleet.Train {
	a := r.add("line>100", "line>2000", nil)
	a.ReadLine(fleet.Never)
	a.EnterCab()
	a.Cab.Controls.Notch, a.Cab.Danger = train.FullPower, danger
	a.Run(fleet.ByHand, fleet.Never, 0)
	return a
}

func TestProtectionKeepsAPlayerShortOfDangerUnlessItIsOff(t *testing.T) {
	for _, off := range []bool{false, true} {
		r := newRailway(t)
		r.Unprotected = off
		a := r.drive(300 * m)
		r.run(clock.Minute, fleet.Never)
		railtest.Equal(t, "it passed the danger", a.At() > 300*m, off)
		railtest.Equal(t, "it ran most of the way", a.At() > 150*m, true)
	}
}

func TestASecuredTrainStandsWhateverTheHandleSays(t *testing.T) {
	r := newRailway(t)
	a := r.drive(fleet.Never)
	a.Cab.Secured = true
	r.run(10*clock.Second, fleet.Never)
	railtest.Equal(t, "the distance", a.At(), 0)
	railtest.Equal(t, "the time stood", a.Cab.Rested, 10*clock.Second)
	a.LeaveCab()
	railtest.Equal(t, "trains driven once the player leaves", len(r.Driven()), 0)
}

func TestAStoredTrainKeepsItsMotionAndCabUnlessItIsTooFast(t *testing.T) {
	r := newRailway(t)
	a := r.drive(fleet.Never)
	r.run(10*clock.Second, fleet.Never)
	var saved savefile.Train
	a.Save(&saved)
	b := newRailway(t).add("line>100", "line>2000", nil)
	railtest.Equal(t, "it is restored", b.Restore(&saved), true)
	railtest.Equal(t, "its motion", b.Motion(), a.Motion())
	railtest.Equal(t, "its response", b.Cab.Response, a.Cab.Response)
	saved.Speed = train.SpeedOf(5000)
	railtest.Equal(t, "it is restored at 5,000 km/h", b.Restore(&saved), false)
}
