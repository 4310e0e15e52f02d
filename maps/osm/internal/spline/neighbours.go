package spline

import (
	"math"
	"slices"

	"railsim/track"
	"railsim/track/space"
)

// A neighbour is the place beside a sample on a parallel line.
type neighbour struct {
	of     *sample
	place  blend
	toward track.Vec // the direction from the sample to it
	room   float64   // the distance to keep
	share  float64   // of any shortfall, by which the sample's target moves
}

// curveLeg is one leg of a curve's surveyed line.
type curveLeg struct {
	*curve
	i int
}

// findNeighbours notes the parallel lines beside each sample.
func (f *fit) findNeighbours() {
	var legs []curveLeg
	var boxes []space.Rect
	for _, c := range f.curves {
		for i := range c.Legs {
			legs, boxes = append(legs, curveLeg{c, i}), append(boxes, space.Around(space.Point(c.Points[i]), space.Point(c.Points[i+1])))
		}
	}
	index := space.NewIndex(boxes)
	for _, c := range f.curves {
		for i := range c.samples {
			s := &c.samples[i]
			own, dir := c.legAt(s.at), c.direction(s.at)
			for found := range index.Overlapping(space.Around(space.Point(s.surveyed)).Grow(own.Spacing + mostStray)) {
				if n, ok := c.neighbourOn(legs[found], s, own, dir); ok {
					f.neighbours = append(f.neighbours, n)
				}
			}
		}
	}
}

// neighbourOn returns the place on a leg beside a sample, which lies on the leg
// own and runs in the direction dir, if the two should be kept apart.
func (c *curve) neighbourOn(l curveLeg, s *sample, own Leg, dir track.Vec) (_ neighbour, ok bool) {
	other := l.Legs[l.i]
	start, run := l.Points[l.i].Sub(s.surveyed), l.Points[l.i+1].Sub(l.Points[l.i])
	t := -start.Dot(dir) / run.Dot(dir)
	if !(t >= 0 && t <= 1) || other.Level != own.Level || math.Abs(dir.Cross(run.Unit())) > 0.15 {
		return neighbour{}, false
	}
	aside, u := dir.Cross(start.Add(run.Scale(t))), l.Along[l.i]+t*run.Len()
	apart, room := math.Abs(aside), max(own.Spacing, other.Spacing)
	// Lines that overlap are crossing or interlaced, unless they run side by side
	// and have merely been drawn too close.
	least := 0.6 * room
	if math.Abs(dir.Cross(run.Unit())) < abreast {
		least = 0.35 * room
	}
	if apart < least || apart > room+mostStray {
		return neighbour{}, false
	}
	if apart < room && (c.nearJoint(s.at) && l.nearJoint(u) || c.partsFrom(l.curve, s.at, min(own.Speed, other.Speed))) {
		return neighbour{}, false // they may be meant to touch
	}
	mine, theirs := c.importance(s.at), l.importance(u)
	return neighbour{s, l.derivative(0, u), dir.Left().Scale(math.Copysign(1, aside)), room, min(2*theirs/(mine+theirs), 1)}, true
}

// abreast is the sine of an angle that is shallower than any diamond's.
const abreast = 0.025

// switchLead is about the furthest from a slow switch, in metres, that its legs
// are still parting.
const switchLead = 70

func (c *curve) nearJoint(u float64) bool {
	return slices.ContainsFunc(c.meets, func(m meeting) bool { return math.Abs(m.at-u) < switchLead })
}

// partsFrom reports whether two curves may still be parting from a switch at u.
// That takes about a metre more for each km/h.
func (c *curve) partsFrom(other *curve, u, speed float64) bool {
	return slices.ContainsFunc(c.meets, func(m meeting) bool { return m.other == other && math.Abs(m.at-u) < switchLead+speed })
}

// pushApart moves the targets of samples that are too near a neighbour, and
// reports whether there were any.
func (f *fit) pushApart() (changed bool) {
	for _, n := range f.neighbours {
		s := n.of
		short := n.room - n.place.sum(f.control).Sub(s.place.sum(f.control)).Dot(n.toward)
		if short > 0.05 && s.stray(f.control) <= mostStray {
			s.push, changed = s.push.Sub(n.toward.Scale(n.share*short)), true
		}
	}
	return changed
}
