package advice

import (
	"railsim/track"
	"railsim/train"
)

const (
	// A notch is given up when it would pass the limit within this many seconds,
	limitWarning = 3.0
	// and advised only if it can be left alone for this many.
	shortestSpell = 8.0
)

// cruisingSpeed returns the speed to aim for under a limit.
func cruisingSpeed(limit track.KMH) float64 { return metresPerSecond(max(limit-1, limit/2)) }

// ceiling returns the limit to keep to: the present one, or a lower one that is
// so near that a train slow enough for it should stay so.
func (s *situation) ceiling() track.KMH {
	limit := s.limit
	for _, t := range s.targets {
		if t.speed > 0 && s.now.speed < metresPerSecond(t.limit+3) && t.at < t.speed*(warning+longestCoast+shortestSpell) {
			limit = min(limit, t.limit)
		}
	}
	return limit
}

// tolerated returns the speed that passes for a limit. A brake that is on stays
// on down to the limit, but a hair over it is no reason to put one on.
func (s *situation) tolerated(limit track.KMH) float64 {
	if s.notch == train.Coast && s.gaining <= 0 {
		limit += 0.8
	}
	return metresPerSecond(limit)
}

// passes reports whether notch n would soon have the train over a limit.
func (s *situation) passes(limit track.KMH, n train.Notch) bool {
	return s.after(s.now, n, limitWarning).speed > s.tolerated(limit)
}

// cruise keeps the train a little under its ceiling.
func (s *situation) cruise() Advice {
	a := Advice{Notch: s.notch, Reason: NearLimit, Limit: s.ceiling()}
	top, soon := metresPerSecond(a.Limit), s.after(s.now, s.notch, limitWarning).speed
	slow := top - max(metresPerSecond(5), top/14)
	switch {
	case s.passes(a.Limit, s.notch):
		a.Notch = s.steadying(top)
	case s.early():
		return Advice{Notch: train.Coast, Reason: Early}
	case max(soon, s.now.speed+s.gaining*reaction) < slow:
		a.Notch = max(s.strongest(cruisingSpeed(a.Limit)), s.notch)
	}
	if a.Notch < train.Coast && s.after(s.now, train.Coast, shortestSpell).speed < top {
		a.Notch = train.Coast
	}
	switch {
	case s.now.speed > metresPerSecond(s.limit+1):
		a.Reason, a.Limit = OverLimit, s.limit
	case a.Notch < train.Coast && s.acceleration(s.now, train.Coast) > 0:
		a.Reason = Downhill
	case a.Notch >= max(s.notch, train.Coast) && (soon < slow || a.Notch > train.Coast):
		a.Reason = BelowLimit
	}
	return a
}

// steadying returns the highest notch that gains no speed, and soon has the train within top.
func (s *situation) steadying(top float64) train.Notch {
	from, n := s.after(s.now, s.notch, reaction), s.notch
	for n > train.FullBrake && s.after(from, n, limitWarning).speed > min(from.speed, top) {
		n--
	}
	return n
}

// strongest returns the highest notch that can be left alone for a while,
// without passing top or coming too near a target.
func (s *situation) strongest(top float64) train.Notch {
	from := s.after(s.now, s.notch, reaction)
	for n := train.FullPower; n > train.FullBrake; n-- {
		end := s.after(from, n, shortestSpell)
		fits := end.speed <= top
		for _, t := range s.targets {
			fits = fits && s.room(t, end) > 0
		}
		// Whatever lies ahead, the train must get there.
		if fits || s.after(from, n-1, shortestSpell).speed == 0 {
			return n
		}
	}
	return train.FullBrake
}

// early reports whether the train can coast from here, and still be on time.
func (s *situation) early() bool {
	spare := 12.0 // seconds, some of which the last slow metres take
	switch {
	case s.notch < train.Coast || s.reversed || s.targets[0].reason != StationAhead:
		return false
	case s.notch == train.Coast:
		spare /= 2
	}
	mark, m := s.targets[0], s.now
	for seconds := spare; seconds < min(s.dueIn, horizon); seconds += stepSeconds {
		if m.speed < cruisingSpeed(s.limit)*2/3 || m.speed > metresPerSecond(s.limit) {
			return false
		}
		if s.room(mark, m) <= 0 { // An even brake halves the mean speed.
			return seconds+2*(mark.at-m.at)/m.speed-warning < s.dueIn
		}
		m = s.step(m, train.Coast, 0)
	}
	return false
}
