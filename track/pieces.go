package track

import (
	"math"
	"slices"

	"railsim/internal/phrase"
)

// Piece is one step of an [Alignment]: a [Straight], [StraightTo], [Turn],
// [Spiral], [Shift], [Connect], [Freeform] or [Parallel].
//
// Lengths are in metres and angles in radians. A piece's Cant is in mm, at its
// tightest place; elsewhere the cant is in proportion to the curvature. Auto
// cant departs from that where it must; see [Line.DesignCant].
type Piece interface{ lay(*Alignment) error }

// Auto, as a cant or the length of a transition, has it worked out.
const Auto = -1

const (
	mostTurn       = 20*math.Pi + 1e-6 // ten full turns
	straightEnough = 1e-9              // any less curvature is rounding on a straight
)

// Straight is a straight of this length.
type Straight float64

func (s Straight) lay(a *Alignment) error { return a.layElements(0, element{length: float64(s)}) }

// StraightTo is a straight that brings the line to this length. If it is there
// already, to within [MaxGap], nothing is laid.
type StraightTo float64

func (s StraightTo) lay(a *Alignment) error {
	length := float64(s) - a.Length()
	switch {
	case length < -MaxGap:
		return phrase.Errorf("the pieces before this straight already run %.3f m past its end", -length)
	case length <= MaxGap:
		return nil
	}
	return Straight(length).lay(a)
}

// Spiral is one transition alone.
type Spiral struct {
	Length   float64
	From, To float64 // curvature in 1/m, positive to the left
	Shape    Shape
	Cant     float64 // or Auto
}

func (s Spiral) lay(a *Alignment) error {
	return a.layDesigned(s.Cant, element{s.Length, s.From, s.To, s.Shape})
}

// Shift is an S-curve to a parallel straight line.
type Shift struct {
	Left float64 // how far aside; negative to the right
	Over float64 // measured along the starting heading
	Cant float64 // or Auto
}

func (s Shift) lay(a *Alignment) error {
	to := Pose{Point: a.end.Add(Vec{s.Over, s.Left}.Rotate(a.end.Dir)), Dir: a.end.Dir}
	if err := (Connect{to, s.Cant}).lay(a); err != nil {
		return phrase.Errorf("%.6g m is too short for a shift of %.6g m; allow at least %.0f m", s.Over, math.Abs(s.Left), roomToShift(s.Left))
	}
	return nil
}

// roomToShift is a length over which a shift is sure to be possible: two arcs
// of radius R need √(4·R·aside), and transitions a sixth more.
func roomToShift(aside float64) float64 {
	aside = math.Abs(aside)
	return math.Ceil(max(2.4*math.Sqrt(tightestConnect*aside), aside/4))
}

// Connect is a line of straights, arcs and clothoids to a pose, with the
// curvature continuous throughout. It is a straight and one curve where that
// serves, and otherwise two curves. It never loops, and has no radius under
// 15 m.
type Connect struct {
	To   Pose
	Cant float64 // or Auto
}

func (c Connect) lay(a *Alignment) error {
	elements, err := connect(a.end, c.To)
	if err != nil {
		return err
	}
	if err := a.layDesigned(c.Cant, elements...); err != nil {
		return err
	}
	if len(elements) > 0 {
		a.end = c.To
	}
	return nil
}

// Freeform is a Bézier as it stands. It is for the caller to see that it starts
// at the alignment's End.
type Freeform struct {
	Bezier Bezier
	Cant   float64 // or Auto
}

func (f Freeform) lay(a *Alignment) error {
	const (
		spacing = 4.0  // between samples of the curvature, in metres
		section = 50.0 // the length that shares one speed limit
	)
	b, curve, start := &f.Bezier, len(a.chain.curves), a.Length()
	if err := a.chain.add(*b); err != nil {
		return err
	}
	a.end = b.Pose(1)

	n := min(max(math.Ceil((a.Length()-start)/spacing), 8), 512)
	samples := b.slowSpots(make([]float64, 0, int(n)+4))
	for i := 0.0; i <= n; i++ {
		samples = append(samples, i/n)
	}
	slices.Sort(samples)
	peak, curvatures := 0.0, make([]float64, len(samples))
	for i, t := range samples {
		curvatures[i] = b.Pose(t).Curvature
		peak = max(peak, math.Abs(curvatures[i]))
	}
	if peak < straightEnough {
		samples, curvatures = []float64{0, 1}, []float64{b.Pose(0).Curvature, b.Pose(1).Curvature}
	}

	for i, t := range samples {
		at, k := a.chain.distance(curve, t), curvatures[i]
		cant := share(k, peak) * f.Cant
		if f.Cant == Auto {
			a.origin, cant = fromDesign, a.preferredCant(k)
		}
		a.note(at, k, cant)
		if at-start >= section && a.Length()-at >= section/2 {
			start = at
			a.section++
			a.note(at, k, cant)
		}
	}
	return nil
}
