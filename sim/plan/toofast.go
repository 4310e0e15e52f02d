package plan

import (
	"cmp"
	"slices"
	"time"

	"railsim/internal/phrase"
	"railsim/train"
)

// CheckTimes warns of each leg that is booked faster than its train can run.
// It drives every leg, so Compile leaves it to those who ask.
func (l *Layout) CheckTimes() []Problem {
	c := timeChecker{timer: newLegTimer(l), layout: l, reported: map[shortLeg]int{}}
	for i := range l.Services {
		if s := &l.Services[i]; (i == 0 || l.Services[i-1].Entry != s.Entry) && hasTimedLeg(s) {
			c.check(s)
		}
	}
	for i, others := range c.others {
		if others > 0 {
			c.report[i].hintf("%s; it is booked like this %d times in the map", c.report[i].hint, others+1)
		}
	}
	return c.report
}

func hasTimedLeg(s *Service) bool {
	timed := func(stop BookedStop) bool { return stop.Arrive != nil || stop.Depart != nil }
	return len(s.Passes) > 0 || len(s.Stops) > 1 && slices.ContainsFunc(s.Stops[1:], timed) || len(s.Stops) > 0 && s.Stops[0].Arrive != nil
}

type timeChecker struct {
	report
	timer    *legTimer
	layout   *Layout
	reported map[shortLeg]int // the index in report
	others   []int            // for each in report, how many more legs are the same
}

// A shortLeg is a run from one booked time to another that cannot be kept. It
// may take in stops that have no times.
type shortLeg struct {
	stock          *train.Stock
	from, to       int // in Layout.Stations; from is -1 for where the train starts
	booked, needed time.Duration
	dwells         time.Duration // part of what is needed
}

// check follows a train that runs as early as it may. After a time that it
// cannot keep, it goes on as if it had, so that each fault is told once.
func (c *timeChecker) check(s *Service) {
	since, leg := s.Enter, shortLeg{stock: s.Stock, from: -1}
	restart := func(at time.Duration, stop BookedStop) {
		since, leg = at, shortLeg{stock: s.Stock, from: stop.Station}
	}
	keeps := func(leg shortLeg, at time.Duration, station, index int, key string) bool {
		leg.to, leg.booked = station, max(0, at-since)
		if leg.needed > leg.booked+time.Second {
			c.warn(keyPath{"trains", s.ID, "stops"}.index(index).key(key), s, leg)
			return false
		}
		return true
	}
	if first := s.Stops[0]; startsAtStop(c.layout, s) {
		restart(*cmp.Or(first.Depart, &s.Enter), first)
	}
	for _, run := range c.timer.legs(s) {
		stop := s.Stops[run.To]
		if run.Least == 0 || run.To < run.From {
			return
		}
		for _, pass := range run.Passes {
			part := leg
			part.needed += pass.Least
			if !keeps(part, pass.At, pass.Station, pass.Index, "pass") {
				break
			}
		}
		leg.needed += run.Least
		if stop.Arrive != nil && !keeps(leg, *stop.Arrive, stop.Station, stop.Index, "arrive") {
			restart(*stop.Arrive, stop)
		}
		leg.needed, leg.dwells = leg.needed+stop.leastDwell(), leg.dwells+stop.leastDwell()
		if stop.Depart != nil && stop.Arrive == nil {
			keeps(leg, *stop.Depart, stop.Station, stop.Index, "depart")
		}
		if stop.Depart != nil {
			restart(*stop.Depart, stop)
		}
	}
}

func (c *timeChecker) warn(path keyPath, s *Service, leg shortLeg) {
	if i, ok := c.reported[leg]; ok {
		c.others[i]++
		return
	}
	c.reported[leg], c.others = len(c.report), append(c.others, 0)
	from, to := phrase.New("where it starts"), &c.layout.Stations[leg.to]
	if leg.from >= 0 {
		from = phrase.New("%q", c.layout.Stations[leg.from].ID)
	}
	needed := phrase.Duration(leg.needed + time.Second/2 - 1) // rounded up
	p := c.warnf(path, "train %q is booked to run from %s to %q in %s, but needs at least %s", s.ID, from, to.ID, phrase.Duration(leg.booked), needed).
		at(c.layout.Net.Pose(marksOf(to.Platforms)[0]).Point)
	if leg.dwells > 0 {
		p.hintf("that includes %s of dwell; give it more time, or a shorter dwell", phrase.Duration(leg.dwells))
	} else {
		p.hintf("give it more time; railsim timetable --running-times lists the least for each leg")
	}
}
