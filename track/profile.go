package track

import (
	"math"
	"sort"
)

// Profile is the cant along a line, and the speeds that its curves allow.
type Profile struct {
	rules   CantRules
	knots   []knot
	turnout []bool // by section; see AsLeg
}

// knot is one point of a profile. Curvature and cant run evenly from each knot
// to the next; two knots at one distance make a jump.
type knot struct {
	at, curvature, cant float64

	// Knots of one section share a speed limit, as a railway posts one limit
	// for a whole curve and its transitions.
	section int32
}

// Cant returns the cant in mm at distance s, signed like the curvature.
func (p *Profile) Cant(s float64) float64 {
	i := sort.Search(len(p.knots), func(i int) bool { return p.knots[i].at > s })
	return p.between(i, s).cant
}

// between interpolates at s, which lies between knots i−1 and i. Beyond its
// ends, the line is taken to go on as it was.
func (p *Profile) between(i int, s float64) knot {
	a, b := p.knots[max(i-1, 0)], p.knots[min(i, len(p.knots)-1)]
	if a.at == b.at {
		return a
	}
	t := (s - a.at) / (b.at - a.at)
	return knot{s, lerp(a.curvature, b.curvature, t), lerp(a.cant, b.cant, t), a.section}
}

// Limits returns, in order, the stretches where curves limit the speed, in
// whole km/h. The reason is Curve where deficiency sets the limit, and
// Transition where a rate of change does. Jumps at the line's two ends are not
// counted; see [CantRules.JumpSpeed].
func (p *Profile) Limits() []Limit {
	sections := make([]Limit, p.knots[len(p.knots)-1].section+1)
	for i, k := range p.knots {
		l := &sections[k.section]
		if i == 0 || p.knots[i-1].section != k.section {
			*l = Limit{From: DistOf(k.at), Speed: fastestCurve, Reason: Curve}
		}
		l.To = DistOf(k.at)
		whole := KMH(math.Floor(float64(p.rules.arcSpeed(k.curvature, k.cant)) + 1e-6))
		l.Speed = min(l.Speed, max(whole, slowestCurve))
	}

	// The change between a car's bogies is greatest with one of them on a knot.
	// It slows the section under the bogie that is on the tighter curve.
	car := func(a, b knot) {
		if math.Abs(a.curvature) < math.Abs(b.curvature) {
			a, b = b, a
		}
		l := &sections[a.section]
		v := p.rules.changeSpeed(l.Speed, a.curvature-b.curvature, a.cant-b.cant)
		if v < l.Speed && p.turnout != nil && p.turnout[a.section] {
			v = max(v, p.rules.TurnoutSpeed(a.curvature-b.curvature))
		}
		if v < l.Speed {
			l.Speed, l.Reason = v, Transition
		}
	}
	behind, ahead := 0, 0
	for _, k := range p.knots {
		// Just short of the full base, so that rounding cannot reach past a jump.
		const base = bogieBase - 1e-6
		for p.knots[behind].at <= k.at-base {
			behind++
		}
		for ahead < len(p.knots) && p.knots[ahead].at <= k.at+base {
			ahead++
		}
		car(k, p.between(behind, k.at-base))
		car(k, p.between(ahead, k.at+base))
	}

	limits := sections[:0]
	for _, l := range sections {
		if l.From < l.To && l.Speed < fastestCurve {
			limits = append(limits, l)
		}
	}
	return limits
}
