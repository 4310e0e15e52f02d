package osm

import (
	"math"
	"slices"

	"railsim/maps/osm/internal/spline"
	"railsim/track"
)

const (
	shortestLink = 1.5         // junctions nearer than this, in metres, become one
	sharpest     = 60 * degree // no train can follow a corner any sharper
	lookAhead    = 6.0         // metres over which a line's direction is judged
)

// path is a walk through the source.
type path struct {
	start int // a vertex
	legs  []leg
}

func (p path) vertex(i int) int {
	if i == 0 {
		return p.start
	}
	return p.legs[i-1].to
}

func (p path) end() int { return p.vertex(len(p.legs)) }

func (p path) reverse() path {
	back := path{start: p.end()}
	for i, l := range slices.Backward(p.legs) {
		back.legs = append(back.legs, leg{p.vertex(i), l.way, -l.facing})
	}
	return back
}

func (s *source) polyline(p path) spline.Polyline {
	points := make([]track.Point, len(p.legs)+1)
	for i := range points {
		points[i] = s.vertices[p.vertex(i)].at
	}
	return spline.Measure(points)
}

// links cuts the source into paths that run from one junction, end, corner or
// change of gauge to the next.
func (s *source) links() (links []path) {
	plain := func(v int) bool {
		legs := s.vertices[v].legs
		return len(legs) == 2 && gaugesAgree(legs[0].way, legs[1].way)
	}
	taken := map[[2]int]bool{}
	walk := func(start int, l leg) {
		p := path{start: start}
		for at := start; !taken[[2]int{at, l.to}]; {
			taken[[2]int{at, l.to}], taken[[2]int{l.to, at}] = true, true
			p.legs = append(p.legs, l)
			if !plain(l.to) {
				break
			}
			onward := s.vertices[l.to].legs
			at, l = l.to, onward[slices.IndexFunc(onward, func(next leg) bool { return next.to != at })]
		}
		if len(p.legs) > 0 {
			links = append(links, s.cutAtCorners(p)...)
		}
	}
	for _, rings := range []bool{false, true} { // what the first pass leaves has no junction
		for v := range s.vertices {
			if plain(v) == rings {
				for _, l := range s.vertices[v].legs {
					walk(v, l)
				}
			}
		}
	}
	return links
}

// gaugesAgree reports whether the ways could have a gauge in common.
func gaugesAgree(a, b *way) bool {
	for _, gauge := range a.gauges {
		if slices.ContainsFunc(b.gauges, func(other float64) bool { return math.Abs(gauge-other) <= 10 }) {
			return true
		}
	}
	return a.gauges == nil || b.gauges == nil
}

func (s *source) cutAtCorners(p path) (parts []path) {
	line, from := s.polyline(p), 0
	for i := 1; i < len(p.legs); i++ {
		u := line.Along[i]
		// A zigzag in the source is sharp only close up, and a tight curve only from afar.
		turn := min(math.Abs(line.Turn(u, lookAhead)), math.Abs(line.Turn(u, 3*lookAhead)))
		if turn > sharpest && min(u-line.Along[from], line.Length()-u) >= shortestLink {
			parts, from = append(parts, path{p.vertex(from), p.legs[from:i:i]}), i
		}
	}
	return append(parts, path{p.vertex(from), p.legs[from:]})
}

// contract drops the links that are too short to lay, and makes their two ends
// one vertex. It returns the rest, and the kind of crossing at each junction.
func (s *source) contract(links []path, report *Report) ([]path, map[int]crossing) {
	same := newGroups(len(s.vertices))
	for before := -1; before != len(links); { // moving a junction can shorten another link
		before = len(links)
		links = slices.DeleteFunc(links, func(p path) bool {
			line := s.polyline(p)
			if line.Length() >= shortestLink && (p.start != p.end() || line.Length() >= 4*lookAhead) {
				return false
			}
			same.join(p.start, p.end())
			report.count(merged, "very short link(s) between junctions")
			return true
		})
		for i := range links {
			p := &links[i]
			p.start, p.legs[len(p.legs)-1].to = same.of(p.start), same.of(p.end())
		}
	}

	crossings, switches := map[int]crossing{}, map[int]int{}
	for i, v := range s.vertices {
		at := same.of(i)
		if len(v.legs) == 3 {
			switches[at]++
		} else if len(v.legs) > 3 {
			crossings[at] = max(crossings[at], crossingOf(v.tags))
		}
		if switches[at] > 1 {
			crossings[at] = points
		}
	}
	return links, crossings
}
