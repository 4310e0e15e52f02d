// Package spline fits smooth railway lines through surveyed points.
//
// Each line becomes a cubic B-spline, so its curvature is continuous. All the
// lines are fitted together, as one least-squares problem with three kinds of
// target: to stay near the survey; to change curvature slowly, the more so on
// fast lines; and to meet in one place and direction at each joint. There, one
// line runs through and the others yield to it. Between rounds, a line is pulled
// back where it has strayed too far, and pushed away from a neighbour that is
// too close.
package spline

import (
	"math"
	"slices"

	"railsim/maps/osm/internal/sparse"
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
	rounds    = 10

	// Ties are targets too, but so strong that they miss by micrometres.
	placeTie, directionTie = 1e7, 1e9
)

// Fit fits the lines. It reports its progress, from 0 to 1.
func Fit(lines []Line, joints []Joint, progress func(float64)) Result {
	f := new(fit)
	for _, l := range lines {
		f.add(l)
	}
	for _, j := range joints {
		f.meet(j)
	}
	for _, j := range joints {
		for _, p := range j[1:] {
			f.tie(j[0], p)
		}
	}
	for _, c := range f.curves {
		c.smooth()
		c.sample()
	}
	f.findNeighbours()

	s := f.system()
	for round := range rounds {
		progress(float64(round) / rounds)
		f.improve(s)
		pulled, pushed := f.pullBack(), f.pushApart()
		// A second round also clears the rounding error of the first.
		if !pulled && !pushed && round > 0 {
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
	for _, c := range f.curves {
		for _, s := range c.samples {
			if s.stray(f.control) > Tolerance {
				r.Strayed += s.length
			}
		}
	}
	return r
}

type fit struct {
	curves     []*curve
	control    []track.Vec
	neighbours []neighbour
	ties       []tie
}

// A bend is the target that a span's curvature not change.
type bend struct {
	change blend
	weight float64
}

// A tie is the target that two curves agree in place, direction or curvature:
// that the sum of two blends be zero.
type tie struct {
	a, b   blend
	weight float64
}

func (t tie) terms() []sparse.Term { return slices.Concat(t.a.terms(), t.b.terms()) }

// add starts a curve, with its control points on the surveyed line.
func (f *fit) add(l Line) {
	c := newCurve(l, len(f.control))
	for i := range len(c.knots) + 2 {
		f.control = append(f.control, track.Vec(c.Point((c.knot(i-2)+c.knot(i-1)+c.knot(i))/3)))
	}
	f.curves = append(f.curves, c)
}

// smooth adds the targets that keep a curve's curvature from changing quickly.
func (c *curve) smooth() {
	c.bends = make([]bend, 0, len(c.knots)-1)
	for i, to := range c.knots[1:] {
		from := c.knots[i]
		c.bends = append(c.bends, bend{c.derivative(3, (from+to)/2), (to - from) * c.stiffness((from+to)/2)})
	}
}

// pinned returns a pin's curve, and its distance along that.
func (f *fit) pinned(p Pin) (*curve, float64) {
	c := f.curves[p.Line]
	return c, c.knots[c.pins[p.Index]]
}

// meet notes a joint on its curves.
func (f *fit) meet(j Joint) {
	for _, p := range j {
		c, u := f.pinned(p)
		if slices.ContainsFunc(j, func(q Pin) bool { return f.outranks(q, p) }) {
			c.yields = append(c.yields, u)
		}
		for _, q := range j {
			if q != p {
				c.meets = append(c.meets, meeting{u, f.curves[q.Line]})
			}
		}
	}
}

// outranks reports whether one line sets the direction of another at a joint: if
// it alone runs through, or is faster, or is as fast and clearly straighter.
// Where neither does, each bends a little.
func (f *fit) outranks(p, q Pin) bool {
	const corner = 0.06 // in radians; less may be noise
	a, u := f.pinned(p)
	b, v := f.pinned(q)
	switch {
	case a.isEnd(u) || b.isEnd(v):
		return !a.isEnd(u)
	case a.speedThrough(u) != b.speedThrough(v):
		return a.speedThrough(u) > b.speedThrough(v)
	}
	return math.Abs(a.Turn(u, 10))+corner < math.Abs(b.Turn(v, 10))
}

func (f *fit) tie(p, q Pin) {
	a, u := f.pinned(p)
	b, v := f.pinned(q)
	// Curvature may jump at a switch, and a car feels that over about 14 m.
	jump := min(a.stiffness(u), b.stiffness(v)) / 14
	for order, weight := range []float64{placeTie, directionTie, jump} {
		sign := -1.0
		if order == 1 && p.Opposed != q.Opposed {
			sign = 1
		}
		f.ties = append(f.ties, tie{a.derivative(order, u), b.derivative(order, v).scale(sign), weight})
	}
}

// system lays out the equations. A sample involves only the control points of
// its span, which that span's bend couples already.
func (f *fit) system() *sparse.System {
	coupled := make([][]int32, len(f.control))
	couple := func(terms []sparse.Term) {
		for _, a := range terms {
			list := slices.Grow(coupled[a.Unknown], len(terms)+2)
			for _, b := range terms {
				if a.Unknown != b.Unknown && !slices.Contains(list, b.Unknown) {
					list = append(list, b.Unknown)
				}
			}
			coupled[a.Unknown] = list
		}
	}
	for _, c := range f.curves {
		for _, b := range c.bends {
			couple(b.change.terms())
		}
	}
	for _, t := range f.ties {
		couple(t.terms())
	}
	return sparse.NewSystem(coupled)
}

// improve moves the control points to the best compromise between the targets.
// It solves for the move, which is small, and so keeps its precision far from
// the origin.
func (f *fit) improve(s *sparse.System) {
	for _, t := range f.ties {
		s.AddTarget(t.terms(), t.a.sum(f.control).Add(t.b.sum(f.control)).Neg(), t.weight)
	}
	// Most targets are of one span alone, and are far cheaper to add together.
	for _, c := range f.curves {
		samples := c.samples
		for i, bend := range c.bends {
			var span sparse.Block
			span.AddTarget(bend.change.weights, bend.change.sum(f.control).Neg(), bend.weight)
			for ; len(samples) > 0 && samples[0].place.first == bend.change.first; samples = samples[1:] {
				p := &samples[0]
				span.AddTarget(p.place.weights, track.Vec(p.surveyed.Add(p.push)).Sub(p.place.sum(f.control)), p.weight*p.boost)
			}
			s.AddBlock(c.first+int32(i), &span)
		}
	}
	s.Solve(f.control)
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
