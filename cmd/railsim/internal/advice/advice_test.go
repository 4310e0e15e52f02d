package advice

import (
	"math"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// A trip is an EMU, whose full brake gives 0.9 m/s², with 3 km to run to its stop.
type trip struct {
	*testing.T
	world *sim.World
	train sim.Train
}

// newTrip adds keys to the track, to the stop and to the map.
func newTrip(t *testing.T, onTrack, onStop, onMap string) trip {
	t.Helper()
	doc := maps.Parse("trip.yaml", []byte(`
nodes: {start: {at: [0, 0]}}
tracks:
  line: {from: start, speed: 70, path: [{straight: 4000}], `+onTrack+`}
stations:
  west: {platforms: {"1": {track: line, from: 100, to: 200}}}
  east: {platforms: {"1": {track: line, from: 3100, to: 3200}}}
trains:
  local: {stock: emu, stops: [{station: west, dwell: 0}, {station: east, `+onStop+`}]}
scenario: {role: drive, train: local, protection: "off"}
`+onMap))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	w := sim.New(doc.Layout)
	w.Run(time.Second)
	local, _ := w.Train("local")
	return trip{t, w, local}
}

func (tr trip) set(n train.Notch) {
	tr.Helper()
	if err := tr.world.Do(sim.Drive{Train: "local", Controls: train.Controls{Notch: n}}); err != nil {
		tr.Fatal(err)
	}
}

// runTo holds a speed until so many metres from the mark, and then coasts.
func (tr trip) runTo(left float64, speed track.KMH) {
	for tr.train.Head().At.Metres() < 3200-left {
		switch {
		case tr.train.Speed() < speed-1:
			tr.set(3)
		case tr.train.Speed() > speed+1:
			tr.set(-4)
		default:
			tr.set(train.Coast)
		}
		tr.world.Run(100 * time.Millisecond)
	}
	tr.set(train.Coast)
}

func (tr trip) expect(action Action, reason Reason) {
	tr.Helper()
	if a := For(tr.world, tr.train); a.Action != action || a.Reason != reason {
		tr.Errorf("at %.0f km/h the advice is %+v, not %s because %s", tr.train.Speed(), a, action, reason)
	}
}

func TestItIsTimeToBrakeByTheSpeedAndNotByThePlace(t *testing.T) {
	// The full brake needs 31 m from 27 km/h, and 181 m from 65 km/h.
	slow, fast := newTrip(t, "", "", ""), newTrip(t, "", "", "")
	slow.runTo(243, 27)
	slow.expect(Power, BelowLimit)
	fast.runTo(243, 65)
	fast.expect(Brake, StationAhead)
}

func TestATrainThatStandsShortIsToldToGoOn(t *testing.T) {
	for left, reason := range map[float64]Reason{243: BelowLimit, 60: ShortOfMark} {
		tr := newTrip(t, "", "", "")
		tr.runTo(left, 15)
		tr.set(train.FullBrake)
		tr.world.Run(6 * time.Second)
		tr.expect(Coast, reason)
		tr.set(train.Coast)
		tr.expect(Power, reason)
	}
}

func TestTheLightestBrakeIsReleasedIfItWouldStopTheTrainShort(t *testing.T) {
	for left := 16.0; left <= 32; left += 4 {
		tr := newTrip(t, "", "", "")
		tr.runTo(400, 60)
		tr.runTo(left, 7)
		tr.set(-1)
		var kept time.Duration
		for tr.train.Speed() > 0 {
			tr.world.Run(time.Second)
			if tr.train.Speed() > 0 && For(tr.world, tr.train).Action == Keep {
				kept += time.Second
			}
		}
		if short := 3200 - tr.train.Head().At.Metres(); short > 3 && kept > 0 {
			t.Errorf("for %v the advice was to keep a brake that stopped %.1f m short", kept, short)
		}
	}
}

func TestATrainThatHasOverrunIsStoppedAndThenReversed(t *testing.T) {
	tr := newTrip(t, "", "", "")
	tr.runTo(-10, 20)
	tr.expect(Brake, PastMark)
	tr.set(train.FullBrake)
	tr.world.Run(8 * time.Second)
	tr.expect(Reverse, PastMark)
}

func TestTheGradeDecidesWhichNotchHoldsTheLimit(t *testing.T) {
	// 30 ‰ is worth 0.27 m/s²: about two notches of brake, or two of power.
	down := newTrip(t, "grades: [{at: 0, permille: -30}]", "", "")
	down.runTo(2000, 69)
	down.expect(Brake, Downhill)
	up := newTrip(t, "grades: [{at: 0, permille: 30}]", "", "")
	up.runTo(2000, 64)
	up.expect(Power, BelowLimit)
}

func TestALowerLimitIsBrakedForBeforeItsSign(t *testing.T) {
	// The full brake needs 147 m from 65 km/h to 28, and the sign is 200 m ahead.
	tr := newTrip(t, "limits: [{from: 2000, to: 2200, speed: 28}]", "", "")
	tr.runTo(1400, 65)
	tr.expect(Brake, LimitAhead)
}

func TestARedSignalIsBrakedForAndThenWaitedAt(t *testing.T) {
	tr := newTrip(t, "", "", "signals: {home: {track: line, at: 2000, manual: true}}")
	tr.runTo(1450, 65)
	tr.expect(Brake, RedAhead)
	tr.set(-6)
	tr.world.Run(time.Minute)
	tr.expect(Keep, Waiting)
}

func TestOnlyATrainThatTheFullBrakeCannotStopAtARedNeedsTheEmergencyBrake(t *testing.T) {
	// From 65 km/h the full brake needs 181 m, and the emergency brake 121 m.
	tr := newTrip(t, "", "", "signals: {home: {track: line, at: 2000, manual: true}}")
	tr.runTo(1370, 65)
	tr.expect(Emergency, RedAhead)
}

func TestATrainWithTimeInHandCoasts(t *testing.T) {
	// It comes to this place after about two minutes, with over a minute to run.
	for arrive, reason := range map[string]Reason{"08:02": BelowLimit, "08:06": Early} {
		tr := newTrip(t, "", `arrive: "`+arrive+`"`, "")
		tr.runTo(1100, 60)
		tr.expect(map[Reason]Action{BelowLimit: Power, Early: Keep}[reason], reason)
	}
}

func TestTheForecastIsWithinOnePerCentOfTheTrainsOwnStoppingDistance(t *testing.T) {
	for n := train.FullBrake; n <= -2; n++ {
		tr := newTrip(t, "grades: [{at: 0, permille: 0}, {at: 1400, permille: 20}, {at: 1600, permille: -10}]", "", "")
		tr.runTo(2000, 68)
		tr.set(n)
		tr.world.Run(2 * time.Second)
		s := situationOf(tr.world, tr.train)
		exact, _ := tr.train.StoppingDistance()
		if got := s.slowsTo(s.now, n, 0); math.Abs(got/exact.Metres()-1) > 0.01 {
			t.Errorf("notch %d stops the train in %v, but the forecast is %.1f m", n, exact, got)
		}
	}
}

func TestTheDisplayFollowsTheHandleWhileTheWorldIsPaused(t *testing.T) {
	tr, d := newTrip(t, "", "", ""), new(Display)
	before := d.Update(tr.world, tr.train)
	tr.set(before.Notch)
	if after := d.Update(tr.world, tr.train); before.Action != Power || after.Action != Keep {
		t.Errorf("the advice was %+v, and once obeyed it is %+v", before, after)
	}
}
