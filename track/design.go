package track

import (
	"math"
	"slices"
)

// A cantDesign finds the cant along a line, with a speed for each section.
//
// At given speeds, the rules bound the cant at each point and its change from
// each point to the next, so one pass finds whether any cant will do. Each
// section starts at the most that it could allow. Where the pass fails, the
// fastest sections involved are slowed, but never below their speed with no
// cant. At those speeds no cant is a solution, so the search ends.
type cantDesign struct {
	points   []designPoint
	sections []designSection // in order along the line
}

// A designPoint is a knot, as one who travels along the line sees it. Its cant
// is the amount that is preferred.
type designPoint struct {
	knot
	behind, ahead carChange // for a car with one bogie here
	startsTrack   bool
	loose         bool // its cant is not designed, and its neighbour cannot meet it

	step  interval // how the cant may change from the point before
	reach interval // the cants that can be reached from the line's start
}

// A carChange is how curvature changes from a car's rear bogie to its front one,
// and the section whose limit that bears on.
type carChange struct {
	curvature float64
	section   int32
}

type designSection struct {
	rules                   *CantRules
	speed, least, lineSpeed KMH
	first                   int // its first point
}

type interval struct{ lo, hi float64 }

var unbounded = interval{math.Inf(-1), math.Inf(1)}

func around(x, margin float64) interval      { return interval{x - margin, x + margin} }
func (a interval) empty() bool               { return a.lo > a.hi }
func (a interval) plus(b interval) interval  { return interval{a.lo + b.lo, a.hi + b.hi} }
func (a interval) minus(b interval) interval { return interval{a.lo - b.hi, a.hi - b.lo} }
func (a interval) and(b interval) interval   { return interval{max(a.lo, b.lo), min(a.hi, b.hi)} }
func (a interval) withZero() interval        { return interval{min(a.lo, 0), max(a.hi, 0)} }
func (a interval) clamp(x float64) float64   { return min(max(x, a.lo), a.hi) }

// design returns the drafts with their designed cant filled in.
func (l Line) design(drafts, uncanted []*Profile) []*Profile {
	designed := slices.Clone(drafts)
	if slices.ContainsFunc(drafts, (*Profile).hasDesignedCant) {
		d := l.newDesign(drafts, uncanted)
		d.chooseSpeeds()
		cants := d.chooseCants()[1:]
		pointPool.give(d.points)
		for i, p := range drafts {
			designed[i] = p.withDesignedCant(cants[:len(p.knots)], l.Parts[i].Facing)
			cants = cants[len(p.knots):]
		}
	}
	for i, p := range designed {
		designed[i] = p.withKnots(p.knots)
		designed[i].sections = designed[i].sectionLimits()
	}
	return designed
}

func (p *Profile) hasDesignedCant() bool {
	return slices.ContainsFunc(p.knots, func(k knot) bool { return k.origin == fromDesign })
}

// withDesignedCant takes a cant for each knot, as seen facing one way.
func (p *Profile) withDesignedCant(cants []float64, f Facing) *Profile {
	if f == Backward {
		slices.Reverse(cants)
	}
	knots := slices.Clone(p.knots)
	for i, k := range knots {
		if k.origin == fromDesign {
			knots[i].cant = float64(float64(f)*cants[i]) + 0 // and never −0
		}
	}
	return p.withKnots(knots)
}

// trackGap parts the points of one track from the next. Limits are worked out
// track by track, so no car spans a joint.
const trackGap = 2 * bogieBase

// newDesign lists the line's points, with one more beyond each end for what it
// meets there.
func (l Line) newDesign(drafts, uncanted []*Profile) *cantDesign {
	d := &cantDesign{points: append(pointPool.take(), designPoint{})}
	for i, p := range drafts {
		d.addTrack(p, uncanted[i].sections, l.Parts[i].Facing)
	}

	first, last, ends := d.points[1], d.points[len(d.points)-1], l.Ends
	if l.Ring {
		meeting := LineEnd{true, first.cant}
		if last.origin != fromDesign {
			meeting.Cant = last.cant
		}
		ends = [2]LineEnd{meeting, meeting}
	}
	beyond := func(p designPoint, end LineEnd, at float64) designPoint {
		p.at, p.startsTrack = at, true
		if end.Joined {
			p.origin, p.cant = given, end.Cant
		}
		return p
	}
	d.points[0] = beyond(first, ends[0], 0)
	d.points = append(d.points, beyond(last, ends[1], last.at+trackGap))
	return d
}

func (d *cantDesign) addTrack(p *Profile, uncanted []Limit, f Facing) {
	start, base := d.points[len(d.points)-1].at+trackGap, int32(len(d.sections))
	last := p.endKnot(Forward)
	section := func(own int32) int32 {
		if f == Backward {
			return base + last.section - own
		}
		return base + own
	}
	change := func(c car) carChange {
		return carChange{c.front.curvature - c.rear.curvature, section(c.section)}
	}

	from := len(d.points)
	for behind, ahead := range p.cars() {
		point := designPoint{knot: behind.front, behind: change(behind), ahead: change(ahead)}
		if f == Backward {
			point.at, point.curvature, point.cant = last.at-point.at, -point.curvature, -point.cant
			point.behind, point.ahead = point.ahead, point.behind
		}
		point.at, point.section = start+point.at, section(point.section)
		d.points = append(d.points, point)
	}
	if f == Backward {
		slices.Reverse(d.points[from:])
	}
	d.points[from].startsTrack = true

	d.sections = append(d.sections, make([]designSection, len(uncanted))...)
	top := p.wholeLineSpeed()
	for own, limit := range uncanted {
		d.sections[section(int32(own))] = designSection{rules: &p.rules, speed: top, least: min(limit.Speed, top), lineSpeed: top}
	}
	d.boundSpeeds(from, p.rules)
}

// boundSpeeds slows the sections of the points from one on to the most that any
// cant could allow, which saves most of the search.
func (d *cantDesign) boundSpeeds(from int, rules CantRules) {
	shared := rules
	shared.DeficiencyRate += rules.Rate
	for i := len(d.points) - 1; i >= from; i-- {
		p := &d.points[i]
		s := &d.sections[p.section]
		s.first = i
		if p.origin != fromDesign {
			s.speed = s.least
			continue
		}
		s.slowTo(rules.wholeArcSpeed(p.curvature, math.Copysign(rules.Max, p.curvature)))
		for _, c := range [2]carChange{p.behind, p.ahead} {
			if s := &d.sections[c.section]; s.speed > s.least {
				s.slowTo(shared.changeSpeed(s.speed, c.curvature, 0))
			}
		}
	}
}

func (s *designSection) slowTo(v KMH) { s.speed = max(min(s.speed, v), s.least) }

// allowed returns the cants that a point may have.
func (d *cantDesign) allowed(p *designPoint) interval {
	if p.origin != fromDesign {
		if p.loose {
			return around(p.cant, 0).withZero()
		}
		return around(p.cant, 0)
	}
	s := &d.sections[p.section]
	balance, cants := s.rules.equilibrium(s.speed, p.curvature), around(0, s.rules.Max)
	if balance >= 0 {
		cants.lo = max(cants.lo, balance-s.rules.Deficiency)
	}
	if balance <= 0 {
		cants.hi = min(cants.hi, balance+s.rules.Deficiency)
	}
	if s.speed == s.least {
		return cants.withZero()
	}
	return cants
}

// ramps returns the slopes of cant, in mm/m, that suit a car.
func (d *cantDesign) ramps(c carChange) interval {
	s := &d.sections[c.section]
	pace := 1 / s.speed.metresPerSecond()
	balanced := s.rules.equilibrium(s.speed, c.curvature) / bogieBase
	slopes := around(0, float64(s.rules.Rate*pace)).and(around(balanced, float64(s.rules.DeficiencyRate*pace)))
	if s.speed == s.least {
		return slopes.withZero()
	}
	return slopes
}

// step returns how the cant may change on the way to point i: as suits every car
// that spans any of the way.
func (d *cantDesign) step(i int) interval {
	from, to := &d.points[i-1], &d.points[i]
	switch {
	case from.origin != fromDesign && to.origin != fromDesign:
		return unbounded
	case to.startsTrack || to.at == from.at:
		return interval{}
	}
	slopes := unbounded
	for j := i - 1; j >= 0 && (j == i-1 || d.points[j].at+carSpan > from.at); j-- {
		slopes = slopes.and(d.ramps(d.points[j].ahead))
	}
	for j := i; j < len(d.points) && (j == i || d.points[j].at-carSpan < to.at); j++ {
		slopes = slopes.and(d.ramps(d.points[j].behind))
	}
	length := to.at - from.at
	return interval{float64(slopes.lo * length), float64(slopes.hi * length)}
}

// chooseSpeeds slows sections until some cant suits them all.
func (d *cantDesign) chooseSpeeds() {
	for i := 0; i < len(d.points); {
		p := &d.points[i]
		p.reach = d.allowed(p)
		if i > 0 {
			p.step = d.step(i)
			p.reach = p.reach.and(d.points[i-1].reach.plus(p.step))
		}
		if p.reach.empty() || p.step.empty() {
			i = d.ease(d.conflictStart(i), i)
		} else {
			i++
		}
	}
}

// conflictStart returns the point whose bound on the cant leaves none for point i.
func (d *cantDesign) conflictStart(i int) int {
	p := &d.points[i]
	if i == 0 || p.step.empty() {
		return max(i-1, 0)
	}
	tooLow := p.reach.hi < d.allowed(p).lo
	for i--; i > 0; i-- {
		reach, allowed := d.points[i].reach, d.allowed(&d.points[i])
		if tooLow && reach.hi == allowed.hi || !tooLow && reach.lo == allowed.lo {
			break
		}
	}
	return i
}

// ease slows the fastest sections that bear on the cant between two points. If
// none can be slowed, the designed cant need not meet the cant at those points.
// It returns the first point that is affected.
func (d *cantDesign) ease(from, to int) int {
	sections := d.sections[d.points[d.carBefore(from)].section : d.points[d.carAfter(to)].section+1]
	fastest := KMH(0)
	for _, s := range sections {
		if s.first > 0 && s.speed > s.least {
			fastest = max(fastest, s.speed)
		}
	}
	if fastest == 0 {
		d.points[from].loose, d.points[to].loose = true, true
		return from
	}
	slower := fastest - KMH(math.Ceil(float64(fastest)/50))
	for i := range sections {
		if s := &sections[i]; s.first > 0 && s.speed > max(slower, s.least) {
			s.slowTo(slower)
			to = min(to, s.first)
		}
	}
	return d.carBefore(to)
}

// carBefore returns the last point that is over a car's length before point i,
// or the first of all.
func (d *cantDesign) carBefore(i int) int {
	for at := d.points[i].at; i > 0 && d.points[i].at >= at-bogieBase; {
		i--
	}
	return i
}

// carAfter is carBefore in the other direction.
func (d *cantDesign) carAfter(i int) int {
	for at := d.points[i].at; i < len(d.points)-1 && d.points[i].at <= at+bogieBase; {
		i++
	}
	return i
}

// chooseCants returns a cant for each point, near to the one that it prefers.
// Following those from one end lags behind them, so it takes the mean of
// following them from each end. The mean of two solutions is a solution.
func (d *cantDesign) chooseCants() []float64 {
	points := d.points
	cants := make([]float64, len(points))
	next := unbounded
	for i := len(points) - 1; i >= 0; i-- {
		p := &points[i]
		if i+1 < len(points) {
			p.reach = p.reach.and(points[i+1].reach.minus(points[i+1].step))
		}
		cants[i] = p.reach.and(next).clamp(d.preferred(p))
		next = around(cants[i], 0).minus(p.step)
	}
	cant := 0.0
	for i := range points {
		p, next := &points[i], unbounded
		if i > 0 {
			next = around(cant, 0).plus(p.step)
		}
		cant = p.reach.and(next).clamp(d.preferred(p))
		cants[i] = float64((cants[i] + cant) / 2)
	}
	return cants
}

// preferred is the point's cant, or less where trains cannot reach the line
// speed for which that was chosen.
func (d *cantDesign) preferred(p *designPoint) float64 {
	s := &d.sections[p.section]
	if p.origin != fromDesign || s.speed == s.lineSpeed {
		return p.cant
	}
	return around(0, s.rules.sharedCant(s.speed, math.Abs(p.curvature))).clamp(p.cant)
}
