package advice

import (
	"math"

	"railsim/track"
	"railsim/train"
)

// target is a place by which the train must be down to a speed.
type target struct {
	at, speed float64
	slack     float64 // how far beyond it is not worth another notch
	reason    Reason
	limit     track.KMH
	// A red that is still beyond another signal is distant. It may well clear
	// before the train gets there, so it is heeded only at the last.
	distant bool
}

// What is allowed for a person, in seconds.
const (
	reaction = 1.0 // from reading the advice to moving the handle
	warning  = 5.0 // from being told to brake to having the whole brake on
	pause    = 3.0 // of coasting, between power and brake
	// With less than this to go before braking, power is not worth putting on.
	longestCoast = 9.0
)

const (
	// brakeShare is how much of the full brake an approach is planned on. The
	// rest is for a driver who is late.
	brakeShare = 0.72
	// aimShort is the share of the distance by which a stop is aimed short, so
	// that the brake is eased step by step and never has to go on again.
	aimShort      = 0.03
	aimTrueWithin = 40.0 // m; from here on it is aimed at the mark itself
	walkingPace   = 1.5  // m/s
	// firmBrake is the most that stops a train without a jolt.
	firmBrake train.Notch = -3
)

// brakingDistance returns how long the planned approach to t is, from a speed.
func (s *situation) brakingDistance(t target, speed float64) float64 {
	if speed <= t.speed {
		return 0
	}
	under := func(at float64) float64 {
		const least = 0.05 // m/s², on a grade that is too steep for the brake
		return (speed*speed - t.speed*t.speed) / (2 * brakeShare * max(-s.acceleration(motion{at, t.speed}, train.FullBrake), least))
	}
	// The grade may change on the way, so take the worse of its end and its middle.
	atEnd := under(t.at)
	return max(atEnd, under(max(t.at-atEnd/2, 0)))
}

// room returns how much further a train can run before it is time to brake for t.
func (s *situation) room(t target, m motion) float64 {
	if m.speed <= t.speed && t.speed > 0 {
		return never
	}
	if t.distant {
		return t.at - m.at - m.speed*warning/2 - s.brakingDistance(t, m.speed)*brakeShare
	}
	return t.at - m.at - m.speed*warning - s.brakingDistance(t, m.speed)
}

// near reports whether t is too near for the brake to come off, or power to go on.
func (s *situation) near(t target) bool {
	v, planned := s.now.speed, s.brakingDistance(t, s.now.speed)
	room := s.room(t, s.now) - shortestMove.Metres()
	switch {
	case s.notch == train.Coast || t.distant:
		return room < v*longestCoast
	case t.speed > 0: // Braking makes room, which must not bring the brake off again.
		return room < v*longestCoast+planned/2
	}
	// Nor is a light brake that stops the train roughly right a reason to start again.
	roughlyRight := room < v*longestCoast+2*planned && math.Abs(s.overrun(t, s.notch)) < t.at/2
	return roughlyRight || room < v*pause
}

// overrun returns how far beyond t the train would be down to its speed, if the
// driver were told now to move the handle to n.
func (s *situation) overrun(t target, n train.Notch) float64 {
	return s.slowsTo(s.after(s.now, s.notch, reaction), n, t.speed) - t.at
}

// lightest returns the lightest brake, if any, that overruns t by no more than
// most. If none does, it returns the hardest that is of use.
func (s *situation) lightest(t target, most float64) train.Notch {
	n := train.Coast
	for n > s.hardestUseful(t.speed) && s.overrun(t, n) > most {
		n--
	}
	return n
}

// hardestUseful returns the most brake with which to slow to a speed. To lose
// no more than a walking pace, the full brake gains only a jolt.
func (s *situation) hardestUseful(speed float64) train.Notch {
	if s.now.speed-speed < walkingPace {
		return max(s.lightestHolding()+firmBrake+1, train.FullBrake)
	}
	return train.FullBrake
}

// approach returns what t asks of the driver, if anything.
func (s *situation) approach(t target) (Advice, bool) {
	a := Advice{Notch: s.notch, Reason: t.reason, Limit: t.limit}
	var asks bool
	switch {
	case t.speed > 0 && s.after(s.now, min(s.notch, train.Coast), reaction).speed <= s.tolerated(t.limit):
		// It is slow enough already, and cruise keeps it so.
	case s.notch > train.Coast:
		a.Notch, asks = s.underPower(t)
	case s.near(t) && s.now.speed > 0:
		a.Notch, asks = s.withoutPower(t)
	}
	return a, asks
}

// underPower shuts off in time to coast a little before braking.
func (s *situation) underPower(t target) (n train.Notch, asks bool) {
	soon := s.after(s.now, s.notch, reaction)
	if s.room(t, soon) > soon.speed*pause || s.overrun(t, train.Coast) < 0 {
		return s.notch, false
	}
	return train.Coast, true
}

// withoutPower puts the brake on when it is time, and then eases it.
func (s *situation) withoutPower(t target) (n train.Notch, asks bool) {
	margin, overrun := aimShort*max(t.at-aimTrueWithin, 0), s.overrun(t, s.notch)
	switch {
	case s.after(s.now, s.notch, 1.5*reaction).speed == 0 && overrun > -shortestMove.Metres():
		return s.notch, true // It stands before the handle could be moved.
	case overrun > t.slack && s.room(t, s.now) > 0:
		return s.notch, true
	case overrun > t.slack:
		// One more notch may be too much as yet, and would only have to come off again.
		slight := s.notch == train.Coast || overrun < s.now.speed*reaction/2
		if slight && s.overrun(t, s.notch-1) < -margin {
			return s.notch, true
		}
		return min(s.lightest(t, t.slack), max(s.notch-1, s.hardestUseful(t.speed)), s.notch), true
	case t.speed > 0 || overrun >= -t.slack:
		return s.notch, true
	case s.notch == train.Coast:
		return s.notch, overrun > -shortestMove.Metres() // Any shorter, and it needs power.
	case s.notch == train.Coast-1 && t.at < aimTrueWithin && overrun < -shortestMove.Metres():
		return train.Coast, true // Even the lightest brake is too much as yet.
	}
	return max(s.lightest(t, -margin), s.notch), true
}
