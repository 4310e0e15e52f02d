package track

import (
	"math"
	"slices"
	"sort"

	"railsim/internal/phrase"
)

// Parallel is a line at a fixed distance from part of a track, with that
// track's cant. It is within a millimetre of the true parallel. It is for the
// caller to see that it starts at the alignment's End.
type Parallel struct {
	Of       *Track
	From, To float64 // distances along that track; if To is the less, it runs against it
	Left     float64 // how far aside, looking the way that it runs; negative to the right
}

// Start returns the pose at which the parallel begins.
func (p Parallel) Start() Pose { return p.poseAt(p.From, p.sense()) }

// sense is 1 if the parallel runs the way of its track, and otherwise −1.
func (p Parallel) sense() float64 { return math.Copysign(1, p.To-p.From) }

// poseAt returns the true parallel at a distance along the track. Curvature may
// jump there, so it is read on the side that the sign of toward gives.
func (p Parallel) poseAt(s, toward float64) Pose {
	const inside = 1e-5
	on := p.Of.Chain.At(s + float64(toward*inside))
	on.Point = p.Of.Chain.Point(s)
	on.Dir = on.Dir.Rotate(Dir(float64(-toward * inside * on.Curvature)))
	if p.To < p.From {
		on = on.Reverse()
	}
	return Pose{on.Add(on.Dir.Left().Scale(p.Left)), on.Dir, p.curvature(on.Curvature)}
}

// curvature returns that of the parallel, whose centre is the track's own. A
// spike too sharp to have a parallel, as at a handle of no length, is blunted.
func (p Parallel) curvature(k float64) float64 {
	return k / max(1-float64(p.Left*k), 0.01)
}

// Beside relates a [Parallel], as it was laid, to the track that it follows.
type Beside struct {
	Parallel
	own, other         []float64 // distances that are level with each other, at each joint
	firstKnot, endKnot int       // of its own profile
}

// Range returns where the parallel starts and ends along its own line.
func (b Beside) Range() (from, to float64) { return b.own[0], b.own[len(b.own)-1] }

// Own returns the distance along the parallel's line that is level with one
// along the track that it follows, or else its nearer end.
func (b Beside) Own(other float64) float64 {
	sense := b.sense()
	i := sort.Search(len(b.other)-2, func(i int) bool { return sense*other < sense*b.other[i+1] })
	gone := float64(sense * (other - b.other[i]))
	switch {
	case gone <= 0:
		return b.own[i]
	case sense*other >= sense*b.other[i+1]:
		return b.own[i+1]
	}
	turned := b.poseAt(b.other[i], sense).Dir.AngleTo(b.poseAt(other, sense).Dir)
	return min(max(b.own[i]+gone-float64(b.Left*turned), b.own[i]), b.own[i+1])
}

// Other is the inverse of Own.
func (b Beside) Other(own float64) float64 {
	return bisect(b.From, b.To, func(other float64) bool { return b.Own(other) <= own })
}

func (p Parallel) lay(a *Alignment) error {
	const shortest = 0.001
	if p.Of == nil || !(min(p.From, p.To) >= 0 && max(p.From, p.To) <= p.Of.Chain.Length()+shortest && math.Abs(p.To-p.From) >= shortest/2) {
		return phrase.Errorf("a parallel needs a stretch of track to follow")
	}
	b := Beside{Parallel: p, own: []float64{a.Length()}, other: []float64{p.From}, firstKnot: len(a.profile.knots)}
	joints := slices.DeleteFunc(slices.Clone(p.Of.Chain.Joints()), func(s float64) bool {
		return s < min(p.From, p.To)+shortest || s > max(p.From, p.To)-shortest
	})
	if p.To < p.From {
		slices.Reverse(joints)
	}
	for _, to := range append(joints, p.To) {
		if err := b.extend(a, to); err != nil {
			return err
		}
	}
	a.end = p.poseAt(p.To, -p.sense())
	b.copyCant(a)
	b.endKnot = len(a.profile.knots)
	a.besides = append(a.besides, b)
	return nil
}

// extend lays the parallel as far as a distance, with no joint of the track on
// the way. It takes the cubic that has the parallel's place and velocity at both
// ends, and halves the step until that is close in place and in curvature.
func (b *Beside) extend(a *Alignment, to float64) error {
	const (
		tolerance = 2e-4 // metres
		leastStep = 0.5
	)
	from, sense := b.other[len(b.other)-1], b.sense()
	start, end, step := b.poseAt(from, sense), b.poseAt(to, -sense), math.Abs(to-from)
	handle := func(p Pose) Vec {
		if step <= leastStep {
			return p.Dir.Scale(start.Dist(end.Point) / 3)
		}
		return p.Dir.Scale(step / 3 / (1 + float64(b.Left*p.Curvature)))
	}
	curve := Bezier{start.Point, start.Add(handle(start)), end.Add(handle(end).Neg()), end.Point}
	near := func(t float64) bool {
		got, want := curve.Pose(t), b.poseAt(lerp(from, to, t), sense*(1-float64(2*t)))
		return got.Dist(want.Point) <= tolerance && math.Abs(got.Curvature-want.Curvature) <= float64(math.Abs(want.Curvature)/1000)+1e-6
	}
	if step > leastStep && !(near(0) && near(0.3) && near(0.5) && near(1)) {
		if err := b.extend(a, float64((from+to)/2)); err != nil {
			return err
		}
		return b.extend(a, to)
	}
	if end.Sub(start.Point).Dot(start.Dir) <= 0 {
		return phrase.Errorf("it cannot keep %.6g m inside the curve at %.0f m along track %q, whose radius is less than that", math.Abs(b.Left), from, b.Of.Name)
	}
	if err := a.chain.add(curve); err != nil {
		return err
	}
	b.own, b.other = append(b.own, a.Length()), append(b.other, to)
	return nil
}

// copyCant notes the track's knots, so that the parallel has the same cant and
// is limited curve by curve as the track is.
func (b Beside) copyCant(a *Alignment) {
	knots := b.Of.knots(min(b.From, b.To), max(b.From, b.To))
	sense := b.sense()
	if sense < 0 {
		slices.Reverse(knots)
	}
	for i, k := range knots {
		if i > 0 && k.section != knots[i-1].section {
			a.section++
		}
		a.origin = min(k.origin, fromPiece)
		// An even ramp is not quite even when seen from the side, so it is cut up.
		before, steps := k, 1.0
		if i > 0 && k.curvature != knots[i-1].curvature {
			before = knots[i-1]
			steps = min(math.Floor(math.Abs(k.at-before.at)/8)+1, 8)
		}
		for left := steps - 1; left >= 0; left-- {
			back := left / steps
			curvature, cant := lerp(k.curvature, before.curvature, back), lerp(k.cant, before.cant, back)
			a.note(b.Own(lerp(k.at, before.at, back)), b.curvature(sense*curvature), float64(sense*cant)+0)
		}
	}
}

// Recopied returns a draft profile whose parallels have the final cant of the
// tracks that they follow. Those are given in the order of [Alignment.Besides],
// with nil for one that is not known.
func (p *Profile) Recopied(besides []Beside, followed []*Profile) *Profile {
	for i, b := range slices.Backward(besides) {
		if followed[i] == nil || b.Of.profile != nil && slices.Equal(followed[i].knots, b.Of.profile.knots) {
			continue
		}
		a := Alignment{profile: Profile{knots: slices.Clone(p.knots[:b.firstKnot])}, section: p.knots[b.firstKnot].section}
		b.Of = b.Of.WithProfile(followed[i])
		b.copyCant(&a)
		p = p.withKnots(append(a.profile.knots, p.knots[b.endKnot:]...))
	}
	return p
}

// knots returns the track's knots between two distances, with one at each. A
// track that was given no profile is sampled.
func (t *Track) knots(from, to float64) []knot {
	const spacing, inside = 4, 1e-4
	var knots []knot
	if t.profile == nil {
		steps := math.Ceil((to - from) / spacing)
		for i := 0.0; i <= steps; i++ {
			s := lerp(from, to, i/steps)
			knots = append(knots, knot{s, t.Chain.At(s).Curvature, t.Cant(DistOf(s)), 0, given})
		}
		return knots
	}
	all := t.profile.knots
	first := sort.Search(len(all), func(i int) bool { return all[i].at > from+inside })
	end := max(first, sort.Search(len(all), func(i int) bool { return all[i].at >= to-inside }))
	knots = slices.Concat([]knot{t.profile.between(first, from)}, all[first:end], []knot{t.profile.between(end, to)})
	knots[0].at, knots[len(knots)-1].at = from, to
	return knots
}
