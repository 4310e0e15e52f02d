// Package signs decides which boards and posts stand beside the line ahead of
// a train, and where. It draws nothing.
//
// A speed board stands where a limit starts, and a warning board far enough
// before a lower one to brake for it. Countdown boards lead to the mark of the
// next stop. A grade post stands where the grade changes, and a distance post
// at each hundred metres of chainage. A repeater shows the aspect of a signal
// that a bend or a summit hides.
//
// Signs are put up for one train's own way, so a junction shows no limit that
// is meant for another road.
package signs

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/ride"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// Kind is what a sign tells.
type Kind uint8

// The kinds of sign, each with the unit of its Value.
const (
	Speed     Kind = iota // km/h, lower than before
	Resume                // km/h, higher than before
	Warning               // km/h
	Countdown             // metres to the mark
	Grade                 // ‰, positive uphill
	Distance              // metres of chainage
	Repeater              // the index in the layout of the signal that it repeats
)

// Sign is one board or post.
type Sign struct {
	Kind     Kind
	Value    float64
	Position track.Position // facing as the train does
	Run      track.Dist     // what the train's Distance will be when it gets there
}

// Line is the signs and signals along one train's way. Keep one from frame to frame.
type Line struct {
	Signs   []Sign         // some that it has passed, and those ahead
	Signals []int          // the next two that it must obey, nearest first, by index in the layout
	Mark    track.Position // of its next stop, or the zero Position if that is not in sight

	train sim.Train
	net   *track.Network
	read  sim.Tick
	run   track.Dist
}

// sight is how far ahead and behind signs are kept.
const sight = 1000 * track.Metre

// Follow keeps the line up with a train, and reports whether it was read afresh.
func (l *Line) Follow(w *sim.World, t sim.Train) bool {
	const often = 25 // steps
	net, run := w.Layout().Net, t.Distance()
	if t != l.train || net != l.net || !t.OnMap() {
		*l = Line{train: t, net: net, Signs: l.Signs[:0], Signals: l.Signals[:0]}
	} else if w.Now() < l.read+often {
		return false
	}
	l.read, l.run = w.Now(), run
	if !t.OnMap() || t.Controls().Reverse { // While it sets back, the signs for going forward stay.
		return true
	}
	passed := len(l.Signs) > 0
	l.Signs = slices.DeleteFunc(l.Signs, func(s Sign) bool { return s.Run > run || s.Run < run-sight })
	r := reader{Line: l, stock: t.Stock(), ahead: t.Ahead(sight + max(brakingDistance(t.Stock(), t.Stock().MaxSpeed, 0), repeatedAt)), passed: passed}
	r.limits()
	r.countdown(t)
	r.grades()
	r.distances(w.Layout())
	r.repeaters(w.Layout())
	l.Signals = l.Signals[:0]
	for _, s := range r.ahead.Signals[:min(len(r.ahead.Signals), 2)] {
		l.Signals = append(l.Signals, s.Signal)
	}
	return true
}

// A reader puts up signs from one look at the line ahead.
type reader struct {
	*Line
	stock  *train.Stock
	ahead  *sim.Lookout
	passed bool // those behind the head are up already
}

func (r *reader) put(kind Kind, value float64, ahead track.Dist) {
	if ahead > sight || ahead < -r.stock.Length() || r.passed && ahead <= 0 {
		return
	}
	if at, ok := r.ahead.Position(ahead); ok {
		r.Signs = append(r.Signs, Sign{kind, value, at, r.run + ahead})
	}
}

// brakingDistance returns how far it takes to slow down in comfort, with time to react.
func brakingDistance(s *train.Stock, from, to track.KMH) track.Dist {
	const reaction, effort = 2, 0.75 // seconds, and the share of the service brake
	u, v := float64(from)/3.6, float64(to)/3.6
	return track.DistOf(reaction*u + (u*u-v*v)/(2*effort*s.Brake))
}

// A limit is a speed that holds from a distance ahead until the next.
type limit struct {
	from  track.Dist
	speed track.KMH
}

func (r *reader) limits() {
	limits := worthPosting(r.ahead.Line, r.stock)
	for i := 1; i < len(limits); i++ {
		before, now := limits[i-1], limits[i]
		if now.speed > before.speed {
			r.put(Resume, float64(now.speed), now.from)
			continue
		}
		r.put(Speed, float64(now.speed), now.from)
		r.put(Warning, float64(now.speed), now.from-max(brakingDistance(r.stock, before.speed, now.speed), 100*track.Metre))
	}
}

// worthPosting returns a line's limits without the steps that are too short to
// use. It never gives a higher speed than the line's own.
func worthPosting(line train.Line, s *train.Stock) (limits []limit) {
	const shortest = 60 * track.Metre
	from := track.Dist(math.MinInt64 / 2)
	for _, stretch := range line {
		speed := track.KMH(math.Floor(float64(min(stretch.Limit.KMH(), s.MaxSpeed)) + 1e-3))
		if len(limits) == 0 || limits[len(limits)-1].speed != speed {
			limits = append(limits, limit{from, speed})
		}
		from = stretch.End
	}
	for i := 1; i < len(limits)-1; i++ {
		lower := min(limits[i-1].speed, limits[i+1].speed)
		if limits[i+1].from-limits[i].from < shortest && limits[i].speed > lower {
			limits[i].speed = lower
		}
	}
	return slices.CompactFunc(limits, func(a, b limit) bool { return a.speed == b.speed })
}

func (r *reader) countdown(t sim.Train) {
	due, ok := t.NextStop()
	r.Mark = track.Position{}
	if !ok || !due.Known {
		return
	}
	r.Mark, _ = r.ahead.Position(due.Distance)
	first := brakingDistance(r.stock, r.stock.MaxSpeed, 0).Metres()
	for _, metres := range [...]float64{50, 100, 200, 300, 500, 1000, 2000, 4000} {
		if metres < first {
			r.put(Countdown, metres, due.Distance-track.DistOf(metres))
		}
	}
}

func (r *reader) grades() {
	const least = 1 // ‰ of change
	line := r.ahead.Line
	for i := 1; i < len(line); i++ {
		if now := line[i].Grade.Permille(); math.Abs(now-line[i-1].Grade.Permille()) >= least {
			r.put(Grade, now, line[i-1].End)
		}
	}
}

func (r *reader) distances(l *plan.Layout) {
	const every = 100 * track.Metre
	var last track.Position
	for ahead := -r.stock.Length(); ahead < sight; ahead += every / 2 {
		at, ok := r.ahead.Position(ahead)
		if !ok {
			return
		}
		reads := l.Chainage(at.Track, at.At)
		round := track.Dist(math.Round(float64(reads)/float64(every))) * every
		to := ahead + (round-reads)*track.Dist(at.Facing)
		if post, ok := r.ahead.Position(to); ok && post.Track == at.Track && post != last && round > 0 {
			r.put(Distance, round.Metres(), to)
			last = post
		}
	}
}

// repeatedAt is how far before its signal a repeater stands. It is seen in turn
// from some way off.
const repeatedAt = 500 * track.Metre

func (r *reader) repeaters(l *plan.Layout) {
	var last track.Dist
	for _, s := range r.ahead.Signals {
		from := s.At - repeatedAt
		if from > last && from <= sight && !r.inSight(l, from, s.At) {
			r.put(Repeater, float64(s.Signal), from)
		}
		last = s.At
	}
}

// inSight reports whether the line between two places ahead keeps so near to a
// straight one that nothing beside it, or under it, can hide one from the other.
func (r *reader) inSight(l *plan.Layout, from, to track.Dist) bool {
	const samples, aside, above = 8, 5, 2.5 // metres
	place := func(ahead track.Dist) ride.Place {
		at, _ := r.ahead.Position(ahead)
		return ride.OnRails(l, at).Place
	}
	start, end := place(from), place(to)
	for i := 1; i < samples; i++ {
		p, straight := place(from+(to-from)*track.Dist(i)/samples), start.Lerp(end, float64(i)/samples)
		if p.Point.Dist(straight.Point) > aside || p.Z-straight.Z > above {
			return false
		}
	}
	return true
}
