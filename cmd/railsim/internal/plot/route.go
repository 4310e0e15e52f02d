package plot

import (
	"image"
	"math"

	"railsim/track"
	"railsim/track/space"
)

// A route is the line along which a diagram measures distance: the path that
// one train took. Loops and parallel tracks fall on it, and branches fall off.
type route struct {
	points    []track.Point
	distances []float64
	index     *space.Index // of the segments between the points
	length    float64
}

const (
	abreast   = 60.0  // metres: a track this near the route is part of it
	overshoot = 400.0 // metres past its ends, where other trains may stop
)

// longestLeg returns the longest part of a journey in which the train neither
// reverses nor comes back to where it has been, with a moment every few metres.
func longestLeg(j *Journey) []moment {
	var moments, best []moment
	visits := map[image.Point][]int{} // indices of moments, by square of the ground
	start := 0
	for _, m := range j.moments {
		n := len(moments)
		if n > 0 && m.distance-moments[n-1].distance < 10 && m.speed > 0 {
			continue
		}
		if n-start >= 2 && moments[n-1].middle.Sub(moments[n-2].middle).Dot(m.middle.Sub(moments[n-1].middle)) < 0 {
			start = n - 1
		}
		square := image.Pt(int(math.Floor(m.middle.X/abreast)), int(math.Floor(m.middle.Y/abreast)))
		for around := range 9 {
			for _, i := range visits[square.Add(image.Pt(around%3-1, around/3-1))] {
				if m.distance-moments[i].distance > 4*abreast && m.middle.Dist(moments[i].middle) < abreast/2 {
					start = max(start, i+1)
				}
			}
		}
		moments, visits[square] = append(moments, m), append(visits[square], n)
		if leg := moments[start:]; best == nil || lengthOf(leg) > lengthOf(best) {
			best = leg
		}
	}
	return best
}

func lengthOf(leg []moment) float64 { return math.Abs(leg[len(leg)-1].distance - leg[0].distance) }

func newRoute(leg []moment) *route {
	r := &route{length: lengthOf(leg)}
	add := func(p track.Point, distance float64) {
		r.points, r.distances = append(r.points, p), append(r.distances, distance)
	}
	beyond := func(end, inner int) track.Point {
		return leg[end].middle.Add(leg[end].middle.Sub(leg[inner].middle).Unit().Scale(overshoot))
	}
	last := len(leg) - 1
	add(beyond(0, min(2, last)), -overshoot)
	for i, m := range leg {
		add(m.middle, lengthOf(leg[:i+1]))
	}
	add(beyond(last, max(last-2, 0)), r.length+overshoot)

	rects := make([]space.Rect, len(r.points)-1)
	for i := range rects {
		rects[i] = space.Around(space.Point(r.points[i]), space.Point(r.points[i+1]))
	}
	r.index = space.NewIndex(rects)
	return r
}

// place returns how far along the route a point is, if it is on it.
func (r *route) place(p track.Point) (distance float64, on bool) {
	nearest := abreast
	for i := range r.index.Overlapping(space.Around(space.Point(p)).Grow(abreast)) {
		share, gap := nearestOn(r.points[i], r.points[i+1], p)
		if i == 0 || i == len(r.points)-2 {
			gap += abreast / 3 // an overshoot gives way to any real part that it lies along
		}
		if gap < nearest {
			nearest, on = gap, true
			distance = r.distances[i] + share*(r.distances[i+1]-r.distances[i])
		}
	}
	// Just off an end, the end itself has won against its overshoot.
	last := len(r.points) - 1
	if on && distance <= 0 {
		share, _ := nearestOn(r.points[1], r.points[0], p)
		distance = -share * overshoot
	} else if on && distance >= r.length {
		share, _ := nearestOn(r.points[last-1], r.points[last], p)
		distance = r.length + share*overshoot
	}
	return distance, on
}

// nearestOn returns how far from a to b the nearest point to p is, and its gap.
func nearestOn(a, b, p track.Point) (share, gap float64) {
	chord := b.Sub(a)
	share = min(max(p.Sub(a).Dot(chord)/max(chord.Dot(chord), 1e-12), 0), 1)
	return share, p.Dist(a.Lerp(b, share))
}
