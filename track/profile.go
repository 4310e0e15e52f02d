package track

import (
	"iter"
	"math"
	"slices"
	"sort"
)

// Profile is the cant along a line, and the speeds that its curves allow.
type Profile struct {
	rules     CantRules
	lineSpeed KMH
	knots     []knot
	legs      [2]bool // at its start and its end; see AsLeg
	turnout   []bool  // by section, or nil if it is no leg
	sections  []Limit // what sectionLimits gives, if that is known
}

// knot is one point of a profile. Curvature and cant run evenly from each knot
// to the next; two knots at one distance make a jump.
type knot struct {
	at, curvature, cant float64

	// Knots of one section share a speed limit, as a railway posts one limit
	// for a whole curve and its transitions.
	section int32
	origin  cantOrigin // the same throughout a section
}

// cantOrigin says who chose a knot's cant.
type cantOrigin uint8

const (
	given      cantOrigin = iota // the map's author
	fromPiece                    // one piece alone: a Turn with Auto cant, or a Parallel that copies any
	fromDesign                   // [Line.DesignCant]; until then, it is the amount preferred
)

// withKnots returns a profile like p, but for the cant.
func (p *Profile) withKnots(knots []knot) *Profile {
	q := &Profile{rules: p.rules, lineSpeed: p.lineSpeed, knots: knots, legs: p.legs}
	q.turnout = q.turnoutSections()
	return q
}

// Cant returns the cant in mm at distance s, positive where it suits a curve to
// the left.
func (p *Profile) Cant(s float64) float64 { return p.between(p.knotAfter(s), s).cant }

func (p *Profile) knotAfter(s float64) int {
	return sort.Search(len(p.knots), func(i int) bool { return p.knots[i].at > s })
}

// endKnot returns the knot at the end that lies in a direction.
func (p *Profile) endKnot(end Facing) knot {
	if end == Forward {
		return p.knots[len(p.knots)-1]
	}
	return p.knots[0]
}

// between interpolates at s, which lies between knots i−1 and i. Beyond its
// ends, the line is taken to go on as it was.
func (p *Profile) between(i int, s float64) knot {
	a, b := p.knots[max(i-1, 0)], p.knots[min(i, len(p.knots)-1)]
	if a.at == b.at {
		return a
	}
	t := (s - a.at) / (b.at - a.at)
	return knot{s, lerp(a.curvature, b.curvature, t), lerp(a.cant, b.cant, t), a.section, a.origin}
}

// Limits returns, in order, the stretches where curves limit the speed, in
// whole km/h. The reason is Curve where deficiency sets the limit, and
// Transition where a rate of change does. Jumps at the line's two ends are not
// counted; see [CantRules.JumpSpeed].
func (p *Profile) Limits() (limits []Limit) {
	for _, l := range p.sectionLimits() {
		if l.From < l.To && l.Speed < fastestCurve {
			limits = append(limits, l)
		}
	}
	return limits
}

// sectionLimits returns each section's limit. One with no knots has the zero Limit.
func (p *Profile) sectionLimits() []Limit {
	if p.sections != nil {
		return p.sections
	}
	return p.limitsUpTo(fastestCurve)
}

// limitsUpTo is sectionLimits with no limit above some whole speed, which saves
// searching for those that are.
func (p *Profile) limitsUpTo(most KMH) []Limit {
	sections := make([]Limit, p.endKnot(Forward).section+1)
	for i, k := range p.knots {
		l := &sections[k.section]
		if i == 0 || p.knots[i-1].section != k.section {
			*l = Limit{From: DistOf(k.at), Speed: most, Reason: Curve}
		}
		l.To, l.Speed = DistOf(k.at), min(l.Speed, p.rules.wholeArcSpeed(k.curvature, k.cant))
	}
	slow := func(c *car) {
		l := &sections[c.section]
		if v := p.carSpeed(c, l.Speed); v < l.Speed {
			l.Speed, l.Reason = v, Transition
		}
	}
	for behind, ahead := range p.cars() {
		slow(&behind)
		slow(&ahead)
	}
	return sections
}

// A car is the track under two bogies.
type car struct {
	rear, front knot
	section     int32 // that it slows: the one under the bogie on the tighter curve
}

// carSpan is just short of the full base, so that rounding cannot reach past a jump.
const carSpan = bogieBase - 1e-6

// cars yields the car behind each knot and the car ahead of it. The change
// between a car's bogies is greatest with one of them on a knot.
func (p *Profile) cars() iter.Seq2[car, car] {
	return func(yield func(behind, ahead car) bool) {
		before, after := 0, 0
		for _, k := range p.knots {
			for p.knots[before].at <= k.at-carSpan {
				before++
			}
			for after < len(p.knots) && p.knots[after].at <= k.at+carSpan {
				after++
			}
			behind, ahead := car{p.between(before, k.at-carSpan), k, k.section}, car{k, p.between(after, k.at+carSpan), k.section}
			if math.Abs(k.curvature) < math.Abs(behind.rear.curvature) {
				behind.section = behind.rear.section
			}
			if math.Abs(k.curvature) < math.Abs(ahead.front.curvature) {
				ahead.section = ahead.front.section
			}
			if !yield(behind, ahead) {
				return
			}
		}
	}
}

// carSpeed returns the highest speed, up to most, that the changes under a car allow.
func (p *Profile) carSpeed(c *car, most KMH) KMH {
	curvature, cant := c.front.curvature-c.rear.curvature, c.front.cant-c.rear.cant
	v := p.rules.changeSpeed(most, curvature, cant)
	if v == most || p.turnout == nil || !p.turnout[c.section] {
		return v
	}
	inTurnout := p.rules.turnoutSpeed(most, curvature)
	if c.rear.origin == fromDesign && c.front.origin == fromDesign {
		inTurnout = p.rules.changeSpeed(inTurnout, 0, cant) // a turnout excuses only the jolt
	}
	return max(v, inTurnout)
}

// Same reports whether q, which may be nil, has p's cant and limits.
func (p *Profile) Same(q *Profile) bool {
	return p == q || q != nil && p.rules == q.rules && p.lineSpeed == q.lineSpeed && p.legs == q.legs && slices.Equal(p.knots, q.knots)
}
