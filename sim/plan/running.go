package plan

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"time"

	"railsim/sim/internal/section"
	"railsim/track"
	"railsim/train"
)

// Leg is a train's run to one of its stops, from rest to rest.
type Leg struct {
	From, To int // in its service's Stops; From is -1 for where the train starts
	Length   track.Dist
	// Least is how long the automatic driver takes by the quickest way, with
	// nothing else on the line. It is 0 if the train stalls.
	Least time.Duration
	// Booked is what the timetable allows, if it has a time at both ends. Where
	// it gives only the departure from To, that is less the dwell there.
	Booked *time.Duration
	Passes []LegPass // those of the service's Passes that lie on the way
}

// LegPass is a pass, and how soon after the start of its leg the train can make it.
type LegPass struct {
	BookedPass
	Least time.Duration
}

// RunningTimes returns the legs of each service's first lap. Services that are
// asked for together share the work.
func (l *Layout) RunningTimes(services ...*Service) [][]Leg {
	timer, legs := newLegTimer(l), make([][]Leg, len(services))
	for i, s := range services {
		legs[i] = timer.legs(s)
	}
	return legs
}

// A legTimer remembers the legs that it has timed, since most trains share theirs.
type legTimer struct {
	layout  *Layout
	finder  *stopFinder
	physics map[*train.Stock]*train.Physics
	timed   map[legKey]*timedLeg
}

type legKey struct {
	stock             *train.Stock
	from              string // the places at which the train may stand
	station, platform int
	reverse           bool
}

type timedLeg struct {
	runs   []section.Run // the quickest way
	least  time.Duration
	passes map[int]time.Duration // by station, once asked for; 0 if it is not on the way
	ends   []track.Position      // where the train may then stand
	key    string                // of the ends
}

func newLegTimer(l *Layout) *legTimer {
	return &legTimer{l, newStopFinder(l), map[*train.Stock]*train.Physics{}, map[legKey]*timedLeg{}}
}

func standingAt(places []track.Position) *timedLeg {
	return &timedLeg{ends: places, key: fmt.Sprintf("%d", places), passes: map[int]time.Duration{}}
}

// ways yields the legs of a service's first lap, each with the index of the stop
// that it leads to. The way back to the first stop comes after the last.
func (t *legTimer) ways(s *Service) iter.Seq2[int, *timedLeg] {
	return func(yield func(int, *timedLeg) bool) {
		n, at := len(s.Stops), standingAt(s.Starts)
		count := n
		if s.Then == Repeat && n > 1 && s.Stops[n-1].Station != s.Stops[0].Station {
			count++
		}
		for i := range count {
			if i == 0 && startsAtStop(t.layout, s) {
				continue
			}
			stop, reverse := s.Stops[i%n], i > 0 && s.Stops[i-1].Reverse
			at = t.leg(s.Stock, at, stop, reverse)
			if len(at.ends) == 0 && i > 0 { // The quickest ways have led to platforms from which it cannot go on.
				at = t.leg(s.Stock, standingAt(marksOf(platformsOf(t.layout, s.Stops[i-1]))), stop, reverse)
			}
			if !yield(i, at) {
				return
			}
		}
	}
}

func (t *legTimer) legs(s *Service) (legs []Leg) {
	n := len(s.Stops)
	for i, at := range t.ways(s) {
		leg := Leg{From: i - 1, To: i % n, Length: lengthOf(at.runs), Least: at.least, Passes: t.passesOn(s, i%n, at)}
		if 0 < i && i < n {
			leg.Booked = bookedBetween(s.Stops[i-1], s.Stops[i])
		}
		legs = append(legs, leg)
	}
	return legs
}

func bookedBetween(from, to BookedStop) *time.Duration {
	switch {
	case from.Depart == nil:
	case to.Arrive != nil:
		return new(*to.Arrive - *from.Depart)
	case to.Depart != nil:
		return new(*to.Depart - to.leastDwell() - *from.Depart)
	}
	return nil
}

// DefaultDwell is the least time that a train stands at a stop that gives no dwell.
const DefaultDwell = 30 * time.Second

func (s BookedStop) leastDwell() time.Duration { return *cmp.Or(s.Dwell, new(DefaultDwell)) }

func marksOf(platforms []PlacedPlatform) (marks []track.Position) {
	for _, p := range platforms {
		marks = append(marks, p.Mark(track.Forward), p.Mark(track.Backward))
	}
	return marks
}

// leg times the run from the end of one leg to a stop.
func (t *legTimer) leg(stock *train.Stock, before *timedLeg, stop BookedStop, reverse bool) *timedLeg {
	key := legKey{stock, before.key, stop.Station, stop.Platform, reverse}
	if known := t.timed[key]; known != nil {
		return known
	}
	platforms := platformsOf(t.layout, stop)
	var starts, ends []track.Position
	for _, head := range before.ends {
		if reverse || len(t.finder.marksAhead([]track.Position{head}, platforms)) == 0 {
			tail, _ := t.layout.Net.Advance(head, -stock.Length())
			head = tail.Reverse()
		}
		starts = append(starts, head)
	}
	var best timedLeg
	for _, runs := range t.quickestWays(stock, starts, t.finder.marksAhead(starts, platforms)) {
		ends = append(ends, runs[len(runs)-1].End())
		if least := t.drive(stock, runs); best.least == 0 || least > 0 && least < best.least {
			best.runs, best.least = runs, least
		}
	}
	leg := standingAt(ends)
	leg.runs, leg.least = best.runs, best.least
	t.timed[key] = leg
	return leg
}

// quickestWays returns a way to each of the marks, by the speed limits alone.
// It leaves out a mark that takes far longer to reach than the first.
func (t *legTimer) quickestWays(stock *train.Stock, starts, marks []track.Position) (ways [][]section.Run) {
	net := t.layout.Net
	seconds := map[*track.Path]float64{} // to the end of each
	cost := func(p *track.Path) float64 {
		if !t.finder.open(p.Way) {
			return math.Inf(1)
		}
		own := secondsAtLimit(net, lastRun(net, p), stock.MaxSpeed)
		seconds[p] = seconds[p.Before] + own
		return own
	}
	enough := math.Inf(1)
	for path := range net.Search(starts, cost) {
		if len(marks) == 0 || seconds[path.Before] > enough {
			break
		}
		marks = slices.DeleteFunc(marks, func(mark track.Position) bool {
			last := lastRun(net, path)
			if !t.finder.passes(path.Way, track.Position{Track: last.Track, At: last.From, Facing: path.Way.Facing()}, mark) {
				return false
			}
			last.To = mark.At
			runs := []section.Run{last}
			for p := path.Before; p != nil; p = p.Before {
				runs = append(runs, lastRun(net, p))
			}
			slices.Reverse(runs)
			ways = append(ways, slices.DeleteFunc(runs, func(r section.Run) bool { return r.From == r.To }))
			enough = min(enough, 2*seconds[path]+60)
			return true
		})
	}
	return ways
}

// lastRun returns what a path covers of its last way.
func lastRun(net *track.Network, p *track.Path) section.Run {
	end, length := net.End(p.Way), p.Length
	if p.Before != nil {
		length -= p.Before.Length
	}
	return section.Run{Track: end.Track, From: end.At - length*track.Dist(end.Facing), To: end.At}
}

func secondsAtLimit(net *track.Network, r section.Run, top track.KMH) (seconds float64) {
	var from track.Dist
	for _, s := range r.AppendTo(nil, net, 0) {
		seconds += (s.End - from).Metres() / min(s.Limit, train.SpeedOf(top)).MetresPerSecond()
		from = s.End
	}
	return seconds
}

func lengthOf(runs []section.Run) (length track.Dist) {
	for _, r := range runs {
		length += r.Span().Length()
	}
	return length
}

// lineOf returns the limits and grades of some runs, and of the track under a train at their start.
func (t *legTimer) lineOf(stock *train.Stock, runs []section.Run) (line train.Line) {
	head := track.Position{Track: runs[0].Track, At: runs[0].From, Facing: runs[0].Facing()}
	body, _ := section.Behind(t.layout.Net, head, stock.Length())
	at := -lengthOf(body)
	for _, r := range slices.Concat(body, runs) {
		line, at = r.AppendTo(line, t.layout.Net, at), at+r.Span().Length()
	}
	return line
}

// drive returns the time that some runs take, or 0 if the train stalls.
func (t *legTimer) drive(stock *train.Stock, runs []section.Run) time.Duration {
	if t.physics[stock] == nil {
		t.physics[stock] = train.NewPhysics(stock)
	}
	steps, arrives := t.physics[stock].RunningTime(train.Motion{}, t.lineOf(stock, runs), lengthOf(runs))
	if !arrives {
		return 0
	}
	return time.Duration(steps) * train.Step
}

// passesOn times a service's passes on the way to one of its stops.
func (t *legTimer) passesOn(s *Service, stop int, leg *timedLeg) (passes []LegPass) {
	for _, pass := range s.Passes {
		if pass.Leg != stop || leg.least == 0 {
			continue
		}
		if _, known := leg.passes[pass.Station]; !known {
			leg.passes[pass.Station] = t.driveTo(s.Stock, leg.runs, firstOn(leg.runs, t.layout.TimingPoints(pass.Station)))
		}
		if least := leg.passes[pass.Station]; least > 0 {
			passes = append(passes, LegPass{pass, least})
		}
	}
	return passes
}

// firstOn returns how far along some runs the first of some places is, or 0 if none is on them.
func firstOn(runs []section.Run, places []track.Position) track.Dist {
	var from track.Dist
	for _, r := range runs {
		for _, p := range places {
			if span := r.Span(); p.Track == r.Track && span.From <= p.At && p.At <= span.To {
				return from + (p.At-r.From)*track.Dist(r.Facing())
			}
		}
		from += r.Span().Length()
	}
	return 0
}

// driveTo returns when a train that has been driven over some runs was so far along them.
func (t *legTimer) driveTo(stock *train.Stock, runs []section.Run, far track.Dist) (elapsed time.Duration) {
	physics, line, stop := t.physics[stock], t.lineOf(stock, runs), lengthOf(runs)
	var m train.Motion
	for ahead := physics.Look(line, 0, stop); m.At < far; elapsed += train.Step {
		if m.At >= ahead.Until {
			ahead = physics.Look(line, m.At, stop)
		}
		physics.Drive(&m, &ahead)
	}
	return elapsed
}
