package track

import (
	"math"
	"slices"

	"railsim/internal/phrase"
)

// Alignment is a line being laid, piece by piece. Each piece starts where the
// last one ended, and is turned into Béziers at once.
type Alignment struct {
	end     Pose
	chain   Chain
	profile Profile
	section int32      // see knot
	origin  cantOrigin // of the piece being laid
	besides []Beside
	borrows bool // its knots are in a list from the pool
}

// NewAlignment starts a line. If start lies on a curve, its curvature lets a
// first [Shift] or [Connect] ease out of that curve. The line speed chooses
// automatic cant on pieces other than a [Turn], and never moves the line.
func NewAlignment(start Pose, rules CantRules, lineSpeed KMH) *Alignment {
	return &Alignment{
		end:     start,
		chain:   Chain{joints: []float64{0}},
		profile: Profile{rules: rules, lineSpeed: lineSpeed, knots: knotPool.take()},
		borrows: true,
	}
}

// Lay adds a piece, or says why it cannot. After an error the alignment is of
// no further use.
func (a *Alignment) Lay(p Piece) error {
	a.section++
	a.origin = given
	return p.lay(a)
}

// End returns the pose from which the next piece will start.
func (a *Alignment) End() Pose { return a.end }

// Length returns how many metres have been laid.
func (a *Alignment) Length() float64 { return a.chain.length }

// Besides returns each [Parallel] that has been laid, in order.
func (a *Alignment) Besides() []Beside { return a.besides }

// Finish returns the line's shape, and its cant and curve speeds. Nothing may
// be laid afterwards.
func (a *Alignment) Finish() (*Chain, *Profile, error) {
	chain, draft, err := a.Draft()
	if err != nil {
		return nil, nil, err
	}
	return chain, Line{Parts: []LinePart{{draft, Forward}}}.DesignCant()[0], nil
}

// Draft is Finish for a track that is part of a longer line. Its automatic cant
// is yet to be settled by [Line.DesignCant].
func (a *Alignment) Draft() (*Chain, *Profile, error) {
	if len(a.chain.rows) == 0 {
		return nil, nil, phrase.Errorf("the line has no length")
	}
	a.chain.index()
	if laid := a.profile.knots; a.borrows {
		a.profile.knots, a.borrows = slices.Clone(laid), false
		knotPool.give(laid)
	}
	return &a.chain, &a.profile, nil
}

// layElements lays elements whose cant follows their curvature, and is
// `cant` where they are tightest.
func (a *Alignment) layElements(cant float64, elements ...element) error {
	peak := peakOf(elements)
	for _, e := range elements {
		switch {
		case e.length == 0:
			continue
		case !(e.length > 0 && e.length <= reach):
			return phrase.Errorf("its length must be between 0 and 100,000 km")
		case !(math.Abs(e.turn(e.length)) <= mostTurn && e.peak()*e.length <= 2*mostTurn):
			return phrase.Errorf("it winds round more than ten times")
		case e.check() != nil:
			return e.check()
		case e.parabolic():
			if err := a.layParabola(e, cant, peak); err != nil {
				return err
			}
			continue
		case e.straight():
			a.section++
		}

		start, curves := a.Length(), e.fit(a.end)
		for _, b := range curves {
			if err := a.chain.add(b); err != nil {
				return err
			}
		}
		a.end = e.follow(a.end)

		steps := 1.0
		if e.shape == HalfSine {
			steps = 48
		}
		for i := 0.0; i <= steps; i++ {
			k := e.curvature(float64(e.length * (i / steps)))
			a.note(lerp(start, a.Length(), i/steps), k, share(k, peak)*cant)
		}
		if e.straight() {
			a.section++
		}
	}
	return nil
}

// note records the curvature and cant at a distance.
func (a *Alignment) note(at, curvature, cant float64) {
	if knots := a.profile.knots; len(knots) > 0 {
		at = max(at, knots[len(knots)-1].at) // against rounding
	}
	a.profile.knots = append(a.profile.knots, knot{at, curvature, cant, a.section, a.origin})
}

// layDesigned is layElements for a piece whose cant may be Auto, and is then
// designed with the line.
func (a *Alignment) layDesigned(cant float64, elements ...element) error {
	if cant == Auto {
		a.origin, cant = fromDesign, a.preferredCant(peakOf(elements))
	}
	return a.layElements(cant, elements...)
}

// preferredCant is what automatic cant comes to if it has room to build up.
func (a *Alignment) preferredCant(curvature float64) float64 {
	return math.Copysign(a.profile.rules.sharedCant(a.profile.lineSpeed, math.Abs(curvature)), curvature)
}

func peakOf(elements []element) (peak float64) {
	for _, e := range elements {
		peak = max(peak, e.peak())
	}
	return peak
}

// share returns curvature as a signed fraction of peak.
func share(curvature, peak float64) float64 {
	if peak < straightEnough {
		return 0
	}
	return curvature / peak
}
