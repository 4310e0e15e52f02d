package track

import "math"

// bogieBase is the distance, in metres, between a car's bogies. A car feels a
// change of curvature or cant over at least this length, so a jump counts as a
// transition this long.
const bogieBase = 14

// Curve limits lie between these speeds.
const (
	slowestCurve KMH = 5
	fastestCurve KMH = 600
)

// CantRules say how fast a curve may be taken.
//
// Cant is the height of the outer rail above the inner. Equilibrium cant is
// the amount at which a passenger feels no sideways force, and deficiency is
// how far the real cant falls short of that. All are in millimetres.
type CantRules struct {
	Factor         float64 // equilibrium cant is Factor·V²/R, with V in km/h and R in m
	Max            float64 // the most cant that Auto chooses
	Deficiency     float64 // the most deficiency
	Rate           float64 // how fast cant may change, in mm/s
	DeficiencyRate float64 // how fast deficiency may change, in mm/s
}

const (
	standardFactor = 11.8 // the Factor of standard gauge
	narrowGauge    = 1250 // mm; any less follows the rules of 1067 mm
)

// CantBase returns the width in mm over which cant is measured, so that the
// track leans by asin(cant/base). It is 1500 mm between the rails' middles on
// standard gauge, and on narrow gauge the gauge itself, as in Japan. The Factor
// of [DefaultCant] is this over 127.
func CantBase(gauge float64) float64 {
	if gauge < narrowGauge {
		return gauge
	}
	return gauge * 1500 / StandardGauge
}

// DefaultCant returns the rules for a gauge in mm. Those for 1435 and 1067 mm
// are scaled to suit any other.
func DefaultCant(gauge float64) CantRules {
	r, k := CantRules{standardFactor, 160, 130, 55, 55}, gauge/1435
	if gauge < narrowGauge {
		r, k = CantRules{8.4, 105, 60, 35, 35}, gauge/1067
	}
	whole := func(mm float64) float64 { return math.Round(mm * k) }
	return CantRules{r.Factor * k, whole(r.Max), whole(r.Deficiency), whole(r.Rate), whole(r.DeficiencyRate)}
}

// equilibrium returns the equilibrium cant, signed like the curvature.
func (r CantRules) equilibrium(v KMH, curvature float64) float64 {
	return float64(r.Factor * float64(v*v) * curvature)
}

// JumpSpeed returns the limit, in whole km/h, at a place where curvature and
// cant jump by these amounts, on plain line.
func (r CantRules) JumpSpeed(curvature, cant float64) KMH {
	return r.changeSpeed(fastestCurve, curvature, cant)
}

// arcSpeed is the speed at which deficiency reaches its limit. Cant that leans
// out of the curve adds to the deficiency.
func (r CantRules) arcSpeed(curvature, cant float64) KMH {
	inward := math.Abs(cant)
	if cant*curvature < 0 {
		inward = -inward
	}
	return KMH(math.Sqrt(max(inward+r.Deficiency, 0) / (r.Factor * math.Abs(curvature))))
}

func (r CantRules) wholeArcSpeed(curvature, cant float64) KMH {
	return max(KMH(math.Floor(float64(r.arcSpeed(curvature, cant))+1e-6)), slowestCurve)
}

// changeSpeed returns the highest whole speed, up to most, at which curvature
// and cant may change by these amounts between a car's bogies.
func (r CantRules) changeSpeed(most KMH, curvature, cant float64) KMH {
	if curvature < 0 {
		curvature, cant = -curvature, -cant
	}
	seconds := func(v KMH) float64 {
		const slack = 1 + 1e-5 // a fitted transition is not quite its nominal length
		return slack * bogieBase / v.metresPerSecond()
	}
	v := highestWhole(slowestCurve, most, func(v KMH) bool {
		t := seconds(v)
		return math.Abs(cant) <= r.Rate*t && r.equilibrium(v, curvature)-cant <= r.DeficiencyRate*t
	})
	// Deficiency may also fall too fast, and a lower speed can make that worse.
	for v > slowestCurve && cant-r.equilibrium(v, curvature) > r.DeficiencyRate*seconds(v) {
		v--
	}
	return v
}

// highestWhole returns the highest whole speed up to most that is allowed, or
// else least. Every speed below one that is allowed must be so too.
func highestWhole(least, most KMH, allowed func(KMH) bool) KMH {
	if most <= least || allowed(most) {
		return most
	}
	for most-least > 1 {
		if mid := KMH(math.Floor(float64(least+most) / 2)); allowed(mid) {
			least = mid
		} else {
			most = mid
		}
	}
	return least
}

func (v KMH) metresPerSecond() float64 { return float64(v) / 3.6 }

// sharedCant splits the equilibrium cant between cant and deficiency in the
// ratio of their limits, so that both are reached together.
func (r CantRules) sharedCant(v KMH, curvature float64) float64 {
	return min(r.Max, r.equilibrium(v, curvature)*r.Max/(r.Max+r.Deficiency))
}

// design returns the speed for which a turn is laid, its cant if the
// transitions are long enough, and the length that is enough.
func (r CantRules) design(t Turn) (v KMH, cant, needed float64) {
	k := 1 / t.Radius
	v, cant = t.DesignSpeed, t.Cant
	if t.Cant == Auto {
		cant = r.Max
	}
	if v == 0 {
		v = min(100, r.arcSpeed(k, cant))
	}
	if t.Cant == Auto {
		cant = min(r.Max, math.Round(r.equilibrium(v, k)))
	}
	seconds := max(cant/r.Rate, math.Abs(r.equilibrium(v, k)-cant)/r.DeficiencyRate)
	return v, cant, t.lengthLike(seconds * v.metresPerSecond())
}

// autoTransition returns a turn's Auto transition, which can be no longer than room.
func (r CantRules) autoTransition(t Turn, room float64) float64 {
	_, _, needed := r.design(t)
	return min(room, 5*max(1, math.Ceil(needed/5-1e-9)))
}

// cantOf returns the cant of a turn whose shorter transition has some length.
func (r CantRules) cantOf(t Turn, transition float64) float64 {
	v, cant, needed := r.design(t)
	if t.Cant == Auto && transition < needed {
		return r.cantWithin(max(t.evenLength(transition), bogieBase), v, 1/t.Radius)
	}
	return cant
}

// cantWithin returns the cant that allows the highest speed, up to most, when
// it has only so many metres in which to build up.
func (r CantRules) cantWithin(length float64, most KMH, curvature float64) float64 {
	reachable := func(v, limit, rate float64) float64 { return min(limit, rate*length/KMH(v).metresPerSecond()) }
	v := bisect(0, float64(most), func(v float64) bool {
		return r.equilibrium(KMH(v), curvature) <= reachable(v, r.Max, r.Rate)+reachable(v, r.Deficiency, r.DeficiencyRate)
	})
	v = max(1, math.Floor(v+1e-6)) // limits are whole
	return math.Floor(min(reachable(v, r.Max, r.Rate), r.equilibrium(KMH(v), curvature)) + 1e-6)
}
