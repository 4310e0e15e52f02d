package track

import (
	"math"

	"railsim/internal/phrase"
)

// tightestConnect is the least radius that connect lays, in metres: about the
// tightest that a tram can take.
const tightestConnect = 15

// connect finds the elements that lead from one pose to another. It tries each
// of four forms that an engineer would, and takes the one that costs least.
func connect(from, to Pose) ([]element, error) {
	g := gapBetween(from, to)
	switch {
	case g.chord <= 0.01 && math.Abs(from.Dir.AngleTo(to.Dir)) <= Radians(0.1):
		return nil, nil // it is there already
	case g.chord <= 0.01:
		return nil, phrase.Errorf("the line is already at its end, but heading another way")
	case !(g.chord <= reach):
		return nil, phrase.Errorf("its end is more than 100,000 km away")
	case math.Abs(g.leave)+math.Abs(g.arrive) < 1e-9 && math.Abs(g.from)+math.Abs(g.to) < straightEnough:
		return []element{{length: g.chord}}, nil
	}

	var best []element
	least, widest := math.Inf(1), 0.0
	for _, f := range []form{g.curveThenStraight(), g.straightThenCurve(), g.reverseCurve(), g.compoundCurve()} {
		elements := g.solve(f)
		if elements == nil || winding(elements) > Radians(355) {
			continue
		}
		if radius := 1 / peakOf(elements[1:len(elements)-1]); radius < tightestConnect {
			widest = max(widest, radius)
		} else if c := cost(elements) * f.handicap; c < least {
			best, least = elements, c
		}
	}
	switch {
	case best != nil:
		return best, nil
	case widest > 0:
		return nil, phrase.Errorf("reaching %s would take a radius of %.1f m, and the least is %d m",
			describe(from, to), math.Floor(widest*10)/10, tightestConnect)
	}
	return nil, phrase.Errorf("reaching %s would take a loop", describe(from, to))
}

// describe says where to is, as seen from from.
func describe(from, to Pose) phrase.Phrase {
	const noticeable = 0.05 // metres or degrees
	d := to.Sub(from.Point)
	ahead, left := from.Dir.Dot(d), from.Dir.Cross(d)
	along, aside := phrase.New("%.1f m ahead", math.Abs(ahead)), phrase.New("%.1f m to the left", math.Abs(left))
	if ahead <= -noticeable {
		along = phrase.New("%.1f m behind", -ahead)
	}
	if left <= -noticeable {
		aside = phrase.New("%.1f m to the right", -left)
	}
	switch turn := from.Dir.AngleTo(to.Dir) * 180 / math.Pi; {
	case turn >= noticeable:
		return phrase.New("a place %s and %s, turned %.1f° left,", along, aside, turn)
	case turn <= -noticeable:
		return phrase.New("a place %s and %s, turned %.1f° right,", along, aside, -turn)
	}
	return phrase.New("a place %s and %s", along, aside)
}

// cost weighs tightness against length. The whole rise and fall of curvature
// counts each curve by its peak, so a second curve must double the radius to
// earn its place; and a line a fifth longer must do the same.
func cost(elements []element) float64 {
	length, swing := 0.0, math.Abs(elements[0].from)+math.Abs(elements[len(elements)-1].to)
	for _, e := range elements {
		length += e.length
		swing += math.Abs(e.to - e.from)
	}
	return swing * length * length * length * length
}

// winding is how far the elements turn, left and right together.
func winding(elements []element) (sum float64) {
	for _, e := range elements {
		sum += math.Abs(e.turn(e.length))
	}
	return sum
}

// gap is what connect must bridge, seen with its chord running east.
type gap struct {
	chord         float64
	leave, arrive float64 // headings
	from, to      float64 // curvatures
}

func gapBetween(from, to Pose) gap {
	chord := to.Sub(from.Point)
	return gap{chord.Len(), chord.AngleTo(from.Dir), chord.AngleTo(to.Dir), from.Curvature, to.Curvature}
}

// form is a family of lines with three unknowns, one for each of the x, y and
// heading that it must reach. So that all are of one size, lengths are in
// chords and curvatures in radians to the chord.
type form struct {
	guess    triple
	build    func(triple) []element
	handicap float64
}

// transitionFor is the length of a transition in a curve of some length: a
// quarter of a short curve, and 60 m and a twentieth of a long one. One that
// leaves the curvature `end` is kept from curling round with it.
func transitionFor(curve, end float64) float64 {
	return min(float64(curve/4), 60+curve/20, 0.5/math.Abs(end))
}

// easedArc is an arc between two transitions, `length` long in all.
func easedArc(from, k, to, length float64) []element {
	in, out := transitionFor(length, from), transitionFor(length, to)
	return []element{{length: in, from: from, to: k}, {length: length - in - out, from: k, to: k}, {length: out, from: k, to: to}}
}

func (g gap) curveThenStraight() form {
	// With a plain arc, the chord is radius·arc + straight·Dir(arrive).
	turn, leave, arrive := g.arrive-g.leave, Dir(g.leave), Dir(g.arrive)
	arc := leave.Sub(arrive).Left()
	radius, straight := arrive.Y/arc.Cross(arrive), -arc.Y/arc.Cross(arrive)
	return form{
		guess: triple{1 / radius, float64(radius * turn), straight},
		build: func(x triple) []element {
			elements := append(easedArc(g.from, x[0]/g.chord, 0, float64(x[1]*g.chord)), element{length: float64(x[2] * g.chord)})
			if math.Abs(g.to) < straightEnough {
				return elements
			}
			in := transitionFor(float64(g.chord/2), g.to)
			elements[3].length -= in
			return append(elements, element{length: in, to: g.to})
		},
		handicap: 1,
	}
}

func (g gap) straightThenCurve() form {
	f := gap{g.chord, g.arrive, g.leave, -g.to, -g.from}.curveThenStraight()
	backwards := f.build
	f.build = func(x triple) []element {
		from := backwards(x)
		elements := make([]element, len(from))
		for i, e := range from {
			elements[len(from)-1-i] = element{length: e.length, from: -e.to, to: -e.from}
		}
		return elements
	}
	return f
}

// biarc returns the turns of two plain arcs, of equal chords, that bridge the
// gap, and their length together.
func (g gap) biarc() (first, second, length float64) {
	middle := float64(-(g.leave + g.arrive) / 2)
	first, second = middle-g.leave, g.arrive-middle
	for _, turn := range []float64{first, second} {
		half := max(float64(math.Abs(turn)/2), 1e-9)
		length += half / Dir(half).Y
	}
	return first, second, length / (2 * Dir(float64((g.arrive-g.leave)/4)).X)
}

// reverseCurve is two curves of one radius that turn opposite ways.
func (g gap) reverseCurve() form {
	first, second, length := g.biarc()
	k := math.Copysign(math.Abs(first)+math.Abs(second), first-second) / length
	lead := min(max(0.5+(first+second)/(2*k*length), 0.1), 0.9)
	return form{
		guess: triple{k, float64(lead * length), float64((1 - lead) * length)},
		build: func(x triple) []element {
			k := x[0] / g.chord
			return append(easedArc(g.from, k, 0, float64(x[1]*g.chord)), easedArc(0, -k, g.to, float64(x[2]*g.chord))...)
		},
		handicap: 1,
	}
}

// compoundCurve is two arcs of any radii, with no straight between. It serves
// between two curves, and where a single curve would leave no straight.
func (g gap) compoundCurve() form {
	first, second, length := g.biarc()
	return form{
		guess: triple{2 * first / length, 2 * second / length, length},
		build: func(x triple) []element {
			k1, k2, length := x[0]/g.chord, x[1]/g.chord, float64(x[2]*g.chord)
			in, middle, out := transitionFor(length, g.from), transitionFor(length, 0), transitionFor(length, g.to)
			arc := float64((length - in - middle - out) / 2)
			return []element{
				{length: in, from: g.from, to: k1}, {length: arc, from: k1, to: k1},
				{length: middle, from: k1, to: k2},
				{length: arc, from: k2, to: k2}, {length: out, from: k2, to: g.to},
			}
		},
		handicap: 1.5, // it is harder to set out and to keep
	}
}

// solve returns the line of a form that bridges the gap, or nil if there is none.
func (g gap) solve(f form) []element {
	x, ok := newton(f.guess, func(x triple) triple {
		at, heading := Vec{}, g.leave
		for _, e := range f.build(x) {
			if !(e.peak()*math.Abs(e.length) < 4*math.Pi) || e.length < 0 && !e.straight() {
				return triple{math.NaN()}
			}
			at = at.Add(e.advance(0, e.length).Rotate(Dir(heading)))
			heading += e.turn(e.length)
		}
		return triple{at.X/g.chord - 1, at.Y / g.chord, heading - g.arrive}
	})
	if !ok {
		return nil
	}
	elements := f.build(x)
	for _, e := range elements {
		// Nobody lays a sliver, unless it is to leave a very tight curve.
		if e.length < min(0.25, g.chord/100, 0.25/e.peak()) {
			return nil
		}
	}
	return elements
}
