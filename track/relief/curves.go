package relief

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"railsim/track"
)

const longestCurve = 300 // metres

// verticalCurve returns the length over which a change of slope is rounded. Its
// radius holds the vertical acceleration to 0.2 m/s², and is at least 2,000 m.
func verticalCurve(change float64, speed track.KMH) float64 {
	return clamp(max(0.4*float64(speed*speed), 2000)*math.Abs(change), 20, longestCurve)
}

// A profile is an edge's line with its corners rounded.
type profile struct {
	line   line
	curves []curve // in order, with those beyond its ends that reach into it
	ends   [2]blend
}

// A curve is a parabola about a corner. Curves that overlap add up.
type curve struct{ at, change, length float64 }

// A blend brings the end of an edge to the height and slope of its node. It
// does something only where routes with different grades meet.
type blend struct{ z, slope, length float64 } // the slope is away from the node

func (b blend) at(x float64) (z, slope float64) {
	if x >= b.length {
		return 0, 0
	}
	u := x / b.length
	return (1 - u) * (1 - u) * (b.z*(1+2*u) + b.slope*x), (1 - u) * (b.slope*(1-3*u) - 6*b.z*u/b.length)
}

func (p *profile) at(s float64) (z, slope float64) {
	z, slope = p.line.at(s)
	start, end := p.line[0].at, p.line[len(p.line)-1].at
	first := sort.Search(len(p.curves), func(i int) bool { return p.curves[i].at > s-longestCurve/2 })
	for _, c := range p.curves[first:] {
		if c.at > s+longestCurve/2 {
			break
		}
		if in := c.length/2 - math.Abs(s-c.at); in > 0 {
			z += c.change * in * in / (2 * c.length)
			if s < c.at || c.at >= end {
				slope += c.change * in / c.length
			} else {
				slope -= c.change * in / c.length
			}
		}
	}
	startZ, startSlope := p.ends[0].at(s - start)
	endZ, endSlope := p.ends[1].at(end - s)
	return z + startZ + endZ, slope + startSlope - endSlope
}

// A rounder turns the lines of a network into profiles.
type rounder struct {
	net    *track.Network
	lines  []line
	length func(change float64, speed track.KMH) float64
}

func roundLines(net *track.Network, lines []line, length func(change float64, speed track.KMH) float64) []profile {
	r := rounder{net, lines, length}
	profiles := make([]profile, len(lines))
	for edge, l := range lines {
		p := profile{line: l}
		for i := 1; i < len(l)-1; i++ {
			p.curves = r.add(p.curves, l[i].at, l.slope(i)-l.slope(i-1), r.speed(edge))
		}
		p.curves = slices.Concat(r.beyond(track.WayOf(edge, track.Backward)), p.curves, r.beyond(track.WayOf(edge, track.Forward)))
		slices.SortStableFunc(p.curves, func(a, b curve) int { return cmp.Compare(a.at, b.at) })
		profiles[edge] = p
	}
	blends := make([][2]blend, len(lines))
	for _, node := range net.Nodes {
		r.meet(node, profiles, blends)
	}
	for edge := range profiles {
		profiles[edge].ends = blends[edge]
	}
	return profiles
}

func (r rounder) speed(edge int) track.KMH { return r.net.Tracks[r.net.Edges[edge].Track].Speed }

func (r rounder) add(curves []curve, at, change float64, speed track.KMH) []curve {
	if math.Abs(change) < 1e-9 {
		return curves
	}
	return append(curves, curve{at, change, r.length(change, speed)})
}

// onward returns the way by which the line goes on from the end of w: the same
// track, or else the straightest.
func (r rounder) onward(w track.Way) (track.Way, bool) {
	next := r.net.Next(w)
	if len(next) == 0 {
		return 0, false
	}
	return next[max(slices.IndexFunc(next, func(n track.Way) bool { return r.net.Start(n) == r.net.End(w) }), 0)], true
}

// leg returns the length and slope of the i-th straight part of a way.
func (r rounder) leg(w track.Way, i int) (length, slope float64) {
	l := r.lines[w.Edge()]
	if w.Facing() == track.Backward {
		i = len(l) - 2 - i
	}
	return l[i+1].at - l[i].at, l.slope(i) * float64(w.Facing())
}

// beyond returns the curves at and past the end of w that may reach back to it.
func (r rounder) beyond(w track.Way) (curves []curve) {
	const mostEdges = 32
	end, sign := r.net.End(w).At.Metres(), float64(w.Facing())
	_, slope := r.leg(w, len(r.lines[w.Edge()])-2)
	gone := 0.0
	for range mostEdges {
		next, ok := r.onward(w)
		if !ok {
			break
		}
		speed := max(r.speed(w.Edge()), r.speed(next.Edge()))
		for i := range len(r.lines[next.Edge()]) - 1 {
			length, ahead := r.leg(next, i)
			curves = r.add(curves, end+sign*gone, ahead-slope, speed)
			gone, slope, speed = gone+length, ahead, r.speed(next.Edge())
			if gone > longestCurve/2 {
				return curves
			}
		}
		w = next
	}
	return curves
}

// meet fills in the blends by which all the ways out of a node agree with the
// main route through it. At a buffer stop, the line itself holds.
func (r rounder) meet(node track.Node, profiles []profile, blends [][2]blend) {
	const longest = longestCurve / 4
	leaving := func(w track.Way) (z, slope float64) {
		z, slope = profiles[w.Edge()].at(r.net.Start(w).At.Metres())
		return z, slope * float64(w.Facing())
	}
	main := slices.MaxFunc(node.Out, func(a, b track.Way) int { return cmp.Compare(r.standing(a), r.standing(b)) })
	z, slope := leaving(main)
	if len(node.Out) == 1 {
		z, _ = r.lines[main.Edge()].at(r.net.Start(main).At.Metres())
		_, slope = r.leg(main, 0)
	}
	for _, w := range node.Out {
		ownZ, ownSlope := leaving(w)
		if ownZ == z && ownSlope == 0 && slope == 0 {
			continue
		}
		b := blend{z: z - ownZ, length: min(longest, r.lines[w.Edge()].length())}
		if along := r.net.Pose(r.net.Start(w)).Dir.Dot(r.net.Pose(r.net.Start(main)).Dir); math.Abs(along) > 0.999 {
			b.slope = slope*math.Copysign(1, along) - ownSlope
		}
		blends[w.Edge()][(1-w.Facing())/2] = b
	}
}

// standing is highest for a way whose track runs through the node at its start,
// and next for one that is the straight route from the other side.
func (r rounder) standing(w track.Way) int {
	back, ok := r.onward(w.Reverse())
	if !ok {
		return 0
	}
	if r.net.Start(back) == r.net.End(w.Reverse()) {
		return 2
	}
	if forth, _ := r.onward(back.Reverse()); forth == w {
		return 1
	}
	return 0
}
