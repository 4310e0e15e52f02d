package track

import (
	"math"
	"slices"
)

// Line is tracks that run on into one another, so that they share one design of
// automatic cant.
type Line struct {
	Parts []LinePart
	Ends  [2]LineEnd // its start and its end
	Ring  bool       // its end runs into its start
}

// LinePart is one track of a line.
type LinePart struct {
	Profile *Profile
	Facing  Facing // the way that the line runs along it
}

// LineEnd is what a line meets at one end.
type LineEnd struct {
	Joined bool    // to track whose cant it should match
	Cant   float64 // of that track, looking along the line
}

// DesignCant returns each part's profile with its automatic cant settled.
//
// The cant has no step where it can be avoided, and no place is slower than it
// would be with no automatic cant at all. A turn keeps the cant that was worked
// out for it alone, and a parallel the cant that it copied, unless that makes
// some place slower. It is then designed with the line, and if even that is
// slower, it has none.
func (l Line) DesignCant() []*Profile {
	drafts := make([]*Profile, len(l.Parts))
	for i, part := range l.Parts {
		drafts[i] = part.Profile
	}
	if !slices.ContainsFunc(drafts, (*Profile).hasAutoCant) {
		return drafts
	}
	uncanted := make([]*Profile, len(drafts))
	for i, p := range drafts {
		uncanted[i] = p.withoutAutoCant()
		uncanted[i].sections = uncanted[i].limitsUpTo(p.wholeLineSpeed())
	}
	for {
		designed := l.design(drafts, uncanted)
		changed := false
		for _, spans := range l.slowerPlaces(designed, uncanted) {
			changed = giveUpCant(drafts, spans) || changed
		}
		if !changed {
			return designed
		}
	}
}

// A partSpan is a stretch of one of a line's parts, in metres.
type partSpan struct {
	part     int
	from, to float64
}

// slowerPlaces returns, for each place that automatic cant has made slower, the
// stretches whose cant bears on it.
func (l Line) slowerPlaces(designed, uncanted []*Profile) (places [][]partSpan) {
	for i, p := range designed {
		for s, limit := range p.sectionLimits() {
			if limit.Speed < min(uncanted[i].sections[s].Speed, p.lineSpeed) {
				places = append(places, []partSpan{{i, limit.From.Metres() - bogieBase, limit.To.Metres() + bogieBase}})
			}
		}
		next := (i + 1) % len(designed)
		if next == 0 && !l.Ring {
			continue
		}
		before, after := l.Parts[i].Facing, -l.Parts[next].Facing
		a, b := profileEnd{uncanted[i], before}, profileEnd{uncanted[next], after}
		if jointSpeed(profileEnd{p, before}, profileEnd{designed[next], after}) < min(jointSpeed(a, b), max(a.fastestNear(), b.fastestNear())) {
			places = append(places, []partSpan{{i, a.knot().at, a.knot().at}, {next, b.knot().at, b.knot().at}})
		}
	}
	return places
}

// giveUpCant has the turns and parallels in some spans designed with the line or, if there are
// none, takes the designed cant from them. It reports whether there was any.
func giveUpCant(drafts []*Profile, spans []partSpan) (changed bool) {
	for _, origin := range []cantOrigin{fromPiece, fromDesign} {
		for _, span := range spans {
			if p := drafts[span.part].demoted(origin, span.from, span.to); p != nil {
				drafts[span.part], changed = p, true
			}
		}
		if changed {
			break
		}
	}
	return changed
}

// demoted returns p with the sections between two distances whose cant has some
// origin moved to the next, or nil if there are none.
func (p *Profile) demoted(origin cantOrigin, from, to float64) *Profile {
	first, last := p.knots[max(p.knotAfter(math.Nextafter(from, math.Inf(-1)))-1, 0)], p.knots[min(p.knotAfter(to), len(p.knots)-1)]
	affected := func(k knot) bool {
		return k.origin == origin && first.section <= k.section && k.section <= last.section
	}
	if !slices.ContainsFunc(p.knots, affected) {
		return nil
	}
	knots := slices.Clone(p.knots)
	for i, k := range knots {
		switch {
		case !affected(k):
		case origin == fromPiece:
			knots[i].origin = fromDesign
		default:
			knots[i].origin, knots[i].cant = given, 0
		}
	}
	return p.withKnots(knots)
}

func (p *Profile) wholeLineSpeed() KMH {
	return max(KMH(math.Ceil(float64(p.lineSpeed))), slowestCurve)
}

func (p *Profile) hasAutoCant() bool {
	return slices.ContainsFunc(p.knots, func(k knot) bool { return k.origin != given })
}

func (p *Profile) withoutAutoCant() *Profile {
	knots := slices.Clone(p.knots)
	for i, k := range knots {
		if k.origin != given {
			knots[i].origin, knots[i].cant = given, 0
		}
	}
	return p.withKnots(knots)
}

// profileEnd is the end of a profile that lies in some direction.
type profileEnd struct {
	*Profile
	facing Facing
}

func (e profileEnd) knot() knot { return e.endKnot(e.facing) }

// fastestNear returns the highest limit under a car that stands at the end.
func (e profileEnd) fastestNear() (fastest KMH) {
	at := e.knot().at
	for _, l := range e.sections {
		if l.From.Metres() < at+bogieBase && l.To.Metres() > at-bogieBase {
			fastest = max(fastest, l.Speed)
		}
	}
	return min(fastest, e.lineSpeed)
}

// jointSpeed returns the limit for the jump where two profiles meet.
func jointSpeed(a, b profileEnd) KMH {
	p, q := a.knot(), b.knot()
	curvature := float64(float64(a.facing)*p.curvature) + float64(float64(b.facing)*q.curvature)
	cant := float64(float64(a.facing)*p.cant) + float64(float64(b.facing)*q.cant)
	tighter := a
	if math.Abs(q.curvature) > math.Abs(p.curvature) {
		tighter = b
	}
	if a.legAt(a.facing) || b.legAt(b.facing) || tighter.TurnoutAt(tighter.facing) {
		return a.rules.TurnoutSpeed(curvature)
	}
	return a.rules.JumpSpeed(curvature, cant)
}
