package plan

import (
	"fmt"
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
}

// RunningTimes returns the legs of a service's first lap.
func (l *Layout) RunningTimes(s *Service) []Leg { return newLegTimer(l).legs(s) }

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
	length track.Dist
	least  time.Duration
	ends   []track.Position // where the train may then stand
	key    string           // of the ends
}

func newLegTimer(l *Layout) *legTimer {
	return &legTimer{l, newStopFinder(l), map[*train.Stock]*train.Physics{}, map[legKey]*timedLeg{}}
}

func standingAt(places []track.Position) *timedLeg {
	return &timedLeg{ends: places, key: fmt.Sprintf("%d", places)}
}

func (t *legTimer) legs(s *Service) (legs []Leg) {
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
		legs = append(legs, Leg{From: i - 1, To: i % n, Length: at.length, Least: at.least})
	}
	return legs
}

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
		length, least := t.drive(stock, runs)
		if best.least == 0 || least > 0 && least < best.least {
			best.length, best.least = length, least
		}
	}
	leg := standingAt(ends)
	leg.length, leg.least = best.length, best.least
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

// drive returns the length of some runs, and the time that they take, or 0 if the train stalls.
func (t *legTimer) drive(stock *train.Stock, runs []section.Run) (track.Dist, time.Duration) {
	net := t.layout.Net
	body, short := section.Behind(net, track.Position{Track: runs[0].Track, At: runs[0].From, Facing: runs[0].Facing()}, stock.Length())
	var line train.Line
	at := short - stock.Length()
	for _, r := range slices.Concat(body, runs) {
		line, at = r.AppendTo(line, net, at), at+r.Span().Length()
	}
	if t.physics[stock] == nil {
		t.physics[stock] = train.NewPhysics(stock)
	}
	steps, arrives := t.physics[stock].RunningTime(train.Motion{}, line, at)
	if !arrives {
		return at, 0
	}
	return at, time.Duration(steps) * train.Step
}
