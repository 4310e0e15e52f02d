package track

import "math"

// returnCurve is how far from a switch, in metres, a curve may start and still
// be part of its turnout: the one that brings a leg back parallel.
const returnCurve = 100

// TurnoutSpeed returns the limit, in whole km/h, where curvature jumps by this
// much at a switch.
//
// A turnout has no room for a transition or for cant, so railways accept a jolt
// there that they would not on plain line, and limit its size, not its rate:
// to 100 mm of deficiency on standard gauge, or as hard a push on another. Above
// 100 km/h a third of a millimetre comes off for each km/h, down to 60 mm.
func (r CantRules) TurnoutSpeed(curvature float64) KMH {
	return r.turnoutSpeed(fastestCurve, curvature)
}

// turnoutSpeed is TurnoutSpeed up to a whole speed, which saves searching above that.
func (r CantRules) turnoutSpeed(most KMH, curvature float64) KMH {
	jolt := func(v KMH) float64 { return min(max(100-float64(v-100)/3, 60), 100) / standardFactor * r.Factor }
	v := highestWhole(0, most, func(v KMH) bool {
		const slack = 1 + 1e-8 // against rounding
		return math.Abs(r.equilibrium(v, curvature)) <= slack*min(jolt(v), r.Deficiency)
	})
	if v == most {
		return v
	}
	return max(v, r.changeSpeed(most, curvature, 0))
}

// AsLeg returns the profile of the same line as the leg of a switch at its start,
// its end or both. The curves of those turnouts may be taken at
// [CantRules.TurnoutSpeed]. A leg that leaves straight has none, and a curve
// whose own cant builds up along a transition is plain line.
func (p *Profile) AsLeg(atStart, atEnd bool) *Profile {
	leg := *p
	leg.legs = [2]bool{atStart, atEnd}
	return leg.withKnots(p.knots)
}

func (p *Profile) legAt(end Facing) bool { return p.legs[(1+end)/2] }

// turnoutSections says which sections are part of a turnout.
func (p *Profile) turnoutSections() []bool {
	if p.legs == [2]bool{} {
		return nil
	}
	first, last := p.endKnot(Backward), p.endKnot(Forward)
	type summary struct{ curved, canted, eased bool }
	sections := make([]summary, last.section+1)
	for i, k := range p.knots {
		s := &sections[k.section]
		s.curved = s.curved || math.Abs(k.curvature) > straightEnough
		s.canted = s.canted || k.cant != 0 && k.origin != fromDesign
		s.eased = s.eased || i > 0 && p.knots[i-1].section == k.section && p.knots[i-1].curvature != k.curvature
	}
	atStart, atEnd := p.legs[0] && sections[first.section].curved, p.legs[1] && sections[last.section].curved
	in := make([]bool, len(sections))
	for _, k := range p.knots {
		if s := sections[k.section]; atStart && k.at <= returnCurve || atEnd && last.at-k.at <= returnCurve {
			in[k.section] = !s.canted || !s.eased
		}
	}
	return in
}

// TurnoutAt reports whether the curve at one end of the line is part of a
// turnout: the end that lies in the given direction.
func (p *Profile) TurnoutAt(end Facing) bool {
	return p.turnout != nil && p.turnout[p.endKnot(end).section]
}

// CurveAt returns the length of the curve at one end of the line that shares one
// limit, or 0 if the line ends straight.
func (p *Profile) CurveAt(end Facing) Dist {
	outer, i := p.endKnot(end), 0
	if end == Forward {
		i = len(p.knots) - 1
	}
	inner, curved := outer, false
	for ; i >= 0 && i < len(p.knots) && p.knots[i].section == outer.section; i -= int(end) {
		inner = p.knots[i]
		curved = curved || math.Abs(inner.curvature) > straightEnough
	}
	if !curved {
		return 0
	}
	return max(DistOf(outer.at), DistOf(inner.at)) - min(DistOf(outer.at), DistOf(inner.at))
}
