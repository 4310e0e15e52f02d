package spline

import (
	"math"
	"slices"

	"railsim/track"
	"railsim/track/space"
)

// sample is one place on the surveyed line that a curve should pass through.
type sample struct {
	curve    *curve
	at       float64 // along the curve
	length   float64 // of the line that it speaks for
	place    blend
	surveyed track.Point

	weight     float64
	push       track.Vec // moves the wish away from a neighbour
	neighbours []neighbour
}

// neighbour is the place beside a sample on a parallel line.
type neighbour struct {
	place blend
	side  float64 // 1 on the left, −1 on the right
	room  float64 // the distance to keep
}

// sample adds the samples of one span.
func (f *fit) sample(c *curve, from, to float64) {
	add := func(u, length, weight float64) {
		f.samples = append(f.samples, sample{curve: c, at: u, length: length, place: c.derivative(0, u), surveyed: c.Point(u), weight: weight})
	}
	n := max(4, math.Ceil((to-from)/12))
	for i := 0.5; i < n; i++ {
		add(from+(to-from)*i/n, (to-from)/n, (to-from)/n)
	}
	// The ends and sharp corners, which the even samples would miss.
	for i := interval(c.Along, from); i < len(c.Along) && c.Along[i] <= to; i++ {
		u := c.Along[i]
		if u == 0 && from == 0 || u > from && (u == c.Length() || math.Abs(c.Turn(u, 5)) > 0.04) {
			add(u, 0, 1)
		}
	}
}

func (f *fit) fitted(s *sample) track.Point { return track.Point(sum(s.place[:], f.control)) }

func (f *fit) stray(s *sample) float64 { return f.fitted(s).Dist(s.surveyed) }

// findNeighbours notes the parallel lines beside each sample.
func (f *fit) findNeighbours(joints []Joint) {
	type leg struct {
		*curve
		i int
	}
	var legs []leg
	var boxes []space.Rect
	for _, c := range f.curves {
		for i := range c.Legs {
			legs, boxes = append(legs, leg{c, i}), append(boxes, space.Around(space.Point(c.Points[i]), space.Point(c.Points[i+1])))
		}
	}
	index := space.NewIndex(boxes)
	switches := map[*curve][]float64{}
	for _, j := range joints {
		for _, p := range j {
			c, u := f.pinned(p)
			switches[c] = append(switches[c], u)
		}
	}
	for _, list := range switches {
		slices.Sort(list)
	}
	nearSwitch := func(c *curve, u float64) bool {
		const lead = 70 // about the furthest from a switch that its legs are still parting
		i, _ := slices.BinarySearch(switches[c], u-lead)
		return i < len(switches[c]) && switches[c][i] < u+lead
	}

	for i := range f.samples {
		s := &f.samples[i]
		own, dir := s.curve.legAt(s.at), s.curve.direction(s.at)
		for found := range index.Overlapping(space.Around(space.Point(s.surveyed)).Grow(own.Spacing + mostStray)) {
			l := legs[found]
			start, run := l.Points[l.i].Sub(s.surveyed), l.Points[l.i+1].Sub(l.Points[l.i])
			t := -start.Dot(dir) / run.Dot(dir)
			if !(t >= 0 && t <= 1) || l.Legs[l.i].Level != own.Level || math.Abs(dir.Cross(run.Unit())) > 0.15 {
				continue
			}
			aside, u := dir.Cross(start.Add(run.Scale(t))), l.Along[l.i]+t*run.Len()
			apart, room := math.Abs(aside), max(own.Spacing, l.Legs[l.i].Spacing)
			if apart < 0.6*room || apart > room+mostStray {
				continue
			}
			if apart < room && nearSwitch(s.curve, s.at) && nearSwitch(l.curve, u) {
				continue // they may be meant to touch
			}
			s.neighbours = append(s.neighbours, neighbour{l.derivative(0, u), math.Copysign(1, aside), room})
		}
	}
}

// reweigh strengthens the wishes that were missed by too much, and reports
// whether there were any.
func (f *fit) reweigh() (changed bool) {
	for i := range f.samples {
		s := &f.samples[i]
		stray := f.stray(s)
		if stray > mostStray {
			over := stray / mostStray
			s.weight *= min(1.5*over*over*over, 6)
			s.push, changed = s.push.Scale(0.5), true
			continue
		}
		if len(s.neighbours) == 0 {
			continue
		}
		at, left := f.fitted(s), s.curve.value(1, s.at, f.control).Unit().Left()
		for _, n := range s.neighbours {
			toward := left.Scale(n.side)
			if short := n.room - track.Point(sum(n.place[:], f.control)).Sub(at).Dot(toward); short > 0.05 {
				s.push, changed = s.push.Sub(toward.Scale(short)), true
				s.weight *= 1 + min(short, 0.5)
			}
		}
	}
	return changed
}
