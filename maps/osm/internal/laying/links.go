package laying

import (
	"math"
	"slices"

	"railsim/internal/disjoint"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/spline"
	"railsim/track"
)

const (
	shortestLink = 1.5                // junctions nearer than this, in metres, become one
	sharpest     = 60 * mapped.Degree // no train can follow a corner any sharper
	lookAhead    = 6.0                // metres over which a line's direction is judged
)

// path is a walk through the source.
type path struct {
	start int // a vertex
	legs  []mapped.Leg
}

func (p path) vertex(i int) int {
	if i == 0 {
		return p.start
	}
	return p.legs[i-1].To
}

func (p path) end() int { return p.vertex(len(p.legs)) }

func (p path) reverse() path {
	back := path{start: p.end()}
	for i, l := range slices.Backward(p.legs) {
		back.legs = append(back.legs, mapped.Leg{To: p.vertex(i), Way: l.Way, Facing: -l.Facing})
	}
	return back
}

func polyline(s *mapped.Source, p path) spline.Polyline {
	points := make([]track.Point, len(p.legs)+1)
	for i := range points {
		points[i] = s.Vertices[p.vertex(i)].At
	}
	return spline.Measure(points)
}

// links cuts the source into paths that run from one junction, end, corner or
// change of gauge to the next.
func links(s *mapped.Source) (links []path) {
	plain := func(v int) bool {
		legs := s.Vertices[v].Legs
		return len(legs) == 2 && gaugesAgree(legs[0].Way, legs[1].Way)
	}
	taken := map[[2]int]bool{}
	walk := func(start int, l mapped.Leg) {
		p := path{start: start}
		for at := start; !taken[[2]int{at, l.To}]; {
			taken[[2]int{at, l.To}], taken[[2]int{l.To, at}] = true, true
			p.legs = append(p.legs, l)
			if !plain(l.To) {
				break
			}
			onward := s.Vertices[l.To].Legs
			at, l = l.To, onward[slices.IndexFunc(onward, func(next mapped.Leg) bool { return next.To != at })]
		}
		if len(p.legs) > 0 {
			links = append(links, cutAtCorners(s, p)...)
		}
	}
	for _, rings := range []bool{false, true} { // what the first pass leaves has no junction
		for v := range s.Vertices {
			if plain(v) == rings {
				for _, l := range s.Vertices[v].Legs {
					walk(v, l)
				}
			}
		}
	}
	return links
}

// gaugesAgree reports whether the ways could have a gauge in common.
func gaugesAgree(a, b *mapped.Way) bool {
	for _, gauge := range a.Gauges {
		if slices.ContainsFunc(b.Gauges, func(other float64) bool { return math.Abs(gauge-other) <= 10 }) {
			return true
		}
	}
	return a.Gauges == nil || b.Gauges == nil
}

func cutAtCorners(s *mapped.Source, p path) (parts []path) {
	line, from := polyline(s, p), 0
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
func contract(s *mapped.Source, links []path, report *notes.List) ([]path, map[int]mapped.Crossing) {
	same := disjoint.New(len(s.Vertices))
	for before := -1; before != len(links); { // moving a junction can shorten another link
		before = len(links)
		links = slices.DeleteFunc(links, func(p path) bool {
			line := polyline(s, p)
			if line.Length() >= shortestLink && (p.start != p.end() || line.Length() >= 4*lookAhead) {
				return false
			}
			same.Join(p.start, p.end())
			report.Count(notes.Merged, "very short link(s) between junctions")
			return true
		})
		for i := range links {
			p := &links[i]
			p.start, p.legs[len(p.legs)-1].To = same.Of(p.start), same.Of(p.end())
		}
	}

	crossings, switches := map[int]mapped.Crossing{}, map[int]int{}
	for i, v := range s.Vertices {
		at := same.Of(i)
		if len(v.Legs) == 3 {
			switches[at]++
		} else if len(v.Legs) > 3 {
			crossings[at] = max(crossings[at], mapped.CrossingOf(v.Tags))
		}
		if switches[at] > 1 {
			crossings[at] = mapped.Points
		}
	}
	return links, crossings
}
