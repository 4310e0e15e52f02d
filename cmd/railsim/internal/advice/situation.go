package advice

import (
	"math"

	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// situation is what a driver can see. Its units are metres and seconds, and its
// distances are from the leading end of the train, the way it would move.
type situation struct {
	*forecaster
	now      motion
	gaining  float64 // its acceleration, which lags behind the handle
	notch    train.Notch
	reversed bool
	limit    track.KMH
	targets  []target // the limits nearest first, and then where it must stop
	danger   target   // the first red signal or buffer stop, which may lie beyond the mark

	stop    sim.Stopping // if hasStop
	hasStop bool
	dueIn   float64 // until it should arrive; 0 or less if it is late or has no time
}

const (
	setBackLimit track.KMH = 15
	// A train should stand this far short of the end of its track, give or take as much.
	standOff = 15.0
	// No driver is asked to move a standing train by less than this.
	shortestMove = 2 * track.Metre
)

func situationOf(w *sim.World, t sim.Train) *situation {
	physics := train.NewPhysics(t.Stock())
	// A gentle brake down a steep grade needs several times the braking distance.
	ahead := t.Ahead(5*physics.BrakingDistance(train.SpeedOf(max(t.Speed(), t.Limit()))) + 500*track.Metre)
	s := &situation{
		forecaster: newForecaster(physics, ahead.Line),
		now:        motion{speed: metresPerSecond(t.Speed())},
		gaining:    t.Acceleration(),
		notch:      t.Controls().Notch, reversed: t.Controls().Reverse, limit: t.Limit(),
	}
	if s.reversed {
		s.limit = min(s.limit, setBackLimit)
	}
	if due, ok := t.NextStop(); ok && due.Arrive != nil {
		s.dueIn = (*due.Arrive - w.Now()).Seconds()
	}
	s.stop, s.hasStop = t.Stopping()

	s.danger = dangerOn(ahead)
	stop := s.stoppingPlace(ahead)
	for i, next := range ahead.Line[1:] {
		at, limit := ahead.Line[i].End.Metres(), next.Limit.KMH()
		if at > 0 && at < stop.at && next.Limit < ahead.Line[i].Limit {
			speed := metresPerSecond(limit)
			s.targets = append(s.targets, target{at: at, speed: speed, slack: speed * reaction, reason: LimitAhead, limit: limit})
		}
	}
	s.targets = append(s.targets, stop)
	return s
}

func dangerOn(ahead *sim.Lookout) target {
	for _, signal := range ahead.Signals {
		if signal.Aspect == sim.Stop {
			return target{at: signal.At.Metres(), reason: RedAhead}
		}
	}
	if ahead.Buffer {
		return target{at: ahead.Line[len(ahead.Line)-1].End.Metres(), reason: EndAhead}
	}
	return target{at: never}
}

// stoppingPlace returns the mark, or the end of the reserved track if that comes first.
func (s *situation) stoppingPlace(ahead *sim.Lookout) target {
	mark := target{at: -s.stop.Error.Metres(), slack: min(s.stop.Tolerance.Metres()/3, 0.8), reason: StationAhead}
	if s.reversed {
		mark.at, mark.reason = -mark.at, SettingBack
	}
	// A train that sets back is given its track as it goes.
	if s.hasStop && (s.reversed || track.DistOf(mark.at) <= ahead.Authority+shortestMove) {
		return mark
	}
	end := target{at: ahead.Authority.Metres() - standOff, slack: standOff / 3, reason: EndAhead}
	for _, signal := range ahead.Signals {
		switch {
		case signal.At > ahead.Authority:
		case signal.Aspect == sim.Stop:
			end.reason = RedAhead
		default:
			end.distant = true
		}
	}
	return end
}

// choose returns the notch and the reason. Where targets disagree, the one that
// asks for the least power, or the most brake, has its way.
func (s *situation) choose(status sim.StatusKind) Advice {
	if !s.reversed && s.now.speed > walkingPace && s.overrun(s.danger, train.FullBrake) > 0 {
		return Advice{Notch: train.Emergency, Reason: s.danger.reason}
	}
	if a, ok := s.atStation(status); ok {
		return a
	}
	var chosen Advice
	for _, t := range s.targets {
		if a, ok := s.approach(t); ok && (chosen.Reason == "" || a.Notch < chosen.Notch) {
			chosen = a
		}
	}
	tooFast := s.passes(s.ceiling(), chosen.Notch)
	if cruise := s.cruise(); chosen.Reason == "" || tooFast && cruise.Notch < chosen.Notch {
		chosen = cruise
	}
	switch {
	case s.reversed:
		return Advice{Notch: chosen.Notch, Reason: SettingBack}
	case s.stop.Counting:
		return Advice{Notch: chosen.Notch, Reason: ShortOfMark}
	}
	return chosen
}

// atStation deals with a train that must stand, or change direction.
func (s *situation) atStation(status sim.StatusKind) (Advice, bool) {
	standing, end := s.now.speed == 0, s.targets[len(s.targets)-1]
	nearEnough := max(s.stop.Tolerance, shortestMove)
	overran := s.hasStop && s.stop.Error > nearEnough
	switch {
	case status == sim.Dwelling:
		return Advice{Notch: s.holding(), Reason: DoorsOpen}, true
	case s.stop.Counting && (s.stop.CountsIn.Seconds() < reaction || !overran && s.stop.Error >= -nearEnough):
		return Advice{Notch: s.notch, Reason: StationAhead}, true
	case standing && overran && !s.reversed:
		return Advice{Action: Reverse, Notch: s.notch, Reason: PastMark}, true
	case standing && s.reversed && !overran:
		return Advice{Action: Reverse, Notch: s.notch, Reason: Reversed}, true
	case s.reversed && (!s.hasStop || s.stop.Error < -nearEnough):
		return Advice{Notch: min(s.notch, firmBrake), Reason: Reversed}, true
	case !s.reversed && overran:
		return Advice{Notch: min(s.notch, s.hardestUseful(0)), Reason: PastMark}, true
	case standing && !s.stop.AtStation && !s.reversed && (status.Waits() || end.at < 2*standOff):
		return Advice{Notch: s.holding(), Reason: Waiting}, true
	}
	return Advice{}, false
}

// holding returns a notch that keeps a standing train still: the present one if it does.
func (s *situation) holding() train.Notch { return min(s.notch, s.lightestHolding()) }

// lightestHolding returns the lightest brake that the grade does not overcome.
func (s *situation) lightestHolding() train.Notch {
	n := train.Coast - 1
	for n > train.FullBrake && s.acceleration(s.now, n) >= 0 {
		n--
	}
	return n
}

func metresPerSecond(v track.KMH) float64 { return train.SpeedOf(v).MetresPerSecond() }

// never is the place or time of what will not happen.
var never = math.Inf(1)
