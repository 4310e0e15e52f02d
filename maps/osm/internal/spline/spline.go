// Package spline fits smooth railway lines through surveyed points.
//
// Each line becomes a cubic B-spline, so its curvature is continuous. All the
// lines are fitted together, as one least-squares problem that wishes for
// three things: to stay near the survey; to change curvature slowly, the more
// so on fast lines; and to meet in one place and direction at each joint.
// Between rounds, the wish to stay near is strengthened wherever a line has
// strayed too far or come too close to its neighbour.
package spline

import (
	"slices"

	"railsim/track"
)

// Line is a surveyed line that a train can run along from end to end.
type Line struct {
	Polyline
	Legs []Leg // from each point to the next
	Pins []int // the points at which it is cut into sections, both ends included, in order
}

// Leg describes a line between two of its points.
type Leg struct {
	Speed   float64 // in km/h
	Level   int     // lines on different levels need no spacing
	Spacing float64 // the distance to keep from a parallel line, in metres
}

// Joint is pins that must share a place and a direction. The first leads.
type Joint []Pin

// Pin names one of a Line's pins.
type Pin struct {
	Line, Index int
	Opposed     bool // the line runs against the joint's direction
}

// Result is a fitted network.
type Result struct {
	Sections [][][]track.Bezier // by line, from each pin to the next
	Strayed  float64            // how many metres lie further than Tolerance from the survey
}

// Tolerance is how near to the survey, in metres, a fit aims to stay.
const Tolerance = 1.5

const (
	mostStray = 1.3 // beyond this, a line is pulled back
	rounds    = 14

	// Ties are wishes too, but so strong that they miss by micrometres.
	placeTie, directionTie = 1e7, 1e9
)

// Fit fits the lines. It reports its progress, from 0 to 1.
func Fit(lines []Line, joints []Joint, progress func(float64)) Result {
	f := new(fit)
	for _, l := range lines {
		f.add(l)
	}
	for _, j := range joints {
		for _, p := range j[1:] {
			f.tie(j[0], p)
		}
	}
	for _, c := range f.curves {
		f.smooth(c)
	}
	f.findNeighbours(joints)

	s := f.system()
	for round := range rounds {
		progress(float64(round) / rounds)
		f.improve(s)
		// A second round also clears the rounding error of the first.
		if changed := f.reweigh(); !changed && round > 0 {
			break
		}
	}

	var r Result
	for _, c := range f.curves {
		r.Sections = append(r.Sections, c.sections(f.control))
	}
	for _, j := range joints {
		f.snap(j, r.Sections)
	}
	for _, s := range f.samples {
		if f.stray(&s) > Tolerance {
			r.Strayed += s.length
		}
	}
	return r
}

type fit struct {
	curves  []*curve
	control []track.Vec
	samples []sample
	rules   []rule
}

// rule is a wish that a sum of control points be zero.
type rule struct {
	terms  []term
	weight float64
}

// add starts a curve, with its control points on the surveyed line.
func (f *fit) add(l Line) {
	c := newCurve(l, len(f.control))
	for i := range len(c.knots) + 2 {
		f.control = append(f.control, track.Vec(c.Point((c.knot(i-2)+c.knot(i-1)+c.knot(i))/3)))
	}
	for i, to := range c.knots[1:] {
		f.sample(c, c.knots[i], to)
	}
	f.curves = append(f.curves, c)
}

// smooth wishes that a curve's curvature change slowly.
func (f *fit) smooth(c *curve) {
	for i, to := range c.knots[1:] {
		from := c.knots[i]
		change := c.derivative(3, (from+to)/2)
		f.rules = append(f.rules, rule{change[:], (to - from) * c.stiffness((from+to)/2)})
	}
}

// pinned returns a pin's curve, and its distance along that.
func (f *fit) pinned(p Pin) (*curve, float64) {
	c := f.curves[p.Line]
	return c, c.knots[c.pins[p.Index]]
}

func (f *fit) tie(p, q Pin) {
	a, u := f.pinned(p)
	b, v := f.pinned(q)
	b.yield(v, a.direction(u))
	// Curvature may jump at a switch, and a car feels that over about 14 m.
	jump := min(a.stiffness(u), b.stiffness(v)) / 14
	for order, weight := range []float64{placeTie, directionTie, jump} {
		sign := -1.0
		if order == 1 && p.Opposed != q.Opposed {
			sign = 1
		}
		onA, onB := a.derivative(order, u), b.derivative(order, v).scale(sign)
		f.rules = append(f.rules, rule{slices.Concat(onA[:], onB[:]), weight})
	}
}

// system lays out the equations. A sample involves only the control points of
// its span, which the rule for that span couples already.
func (f *fit) system() *system {
	neighbours := make([][]int32, len(f.control))
	for _, r := range f.rules {
		for _, a := range r.terms {
			for _, b := range r.terms {
				if a.unknown != b.unknown {
					neighbours[a.unknown] = append(neighbours[a.unknown], b.unknown)
				}
			}
		}
	}
	return newSystem(neighbours)
}

// improve moves the control points to the best compromise between the wishes.
// It solves for the move, which is small, and so keeps its precision far from
// the origin.
func (f *fit) improve(s *system) {
	for _, r := range f.rules {
		s.addTarget(r.terms, sum(r.terms, f.control).Neg(), r.weight)
	}
	for i := range f.samples {
		p := &f.samples[i]
		s.addTarget(p.place[:], p.surveyed.Add(p.push).Sub(f.fitted(p)), p.weight)
	}
	s.solve(f.control)
}

// snap makes a joint exact.
func (f *fit) snap(j Joint, sections [][][]track.Bezier) {
	lead, u := f.pinned(j[0])
	at, dir := track.Point(lead.value(0, u, f.control)), lead.value(1, u, f.control).Unit()
	for _, p := range j {
		ahead := dir
		if p.Opposed != j[0].Opposed {
			ahead = dir.Neg()
		}
		if line := sections[p.Line]; p.Index < len(line) {
			b := &line[p.Index][0]
			b[0], b[1] = at, at.Add(ahead.Scale(b[0].Dist(b[1])))
		}
		if p.Index > 0 {
			before := sections[p.Line][p.Index-1]
			b := &before[len(before)-1]
			b[3], b[2] = at, at.Add(ahead.Scale(-b[3].Dist(b[2])))
		}
	}
}
