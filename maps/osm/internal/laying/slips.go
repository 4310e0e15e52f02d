package laying

import (
	"math"
	"slices"

	"railsim/maps/osm/internal/mapped"
	"railsim/track"
)

// The data draws a slip as one node, at which its two lines would have to bend
// to one heading. That costs nothing on a slow line. Where both are faster, the
// slip is laid as it is built: the lines cross straight, and a curve on each
// side joins them between switches of its own.
const (
	SlipSpeed     = 40  // km/h; what a slip's curves allow
	slipRadius    = 190 // m
	shortestBlade = 4   // the least distance, in metres, from a slip's middle to its switches
)

// spreadSlips returns the links with each fast slip laid out in full, or nil if
// there is none. The middles of those slips become diamonds.
func (w *joiner) spreadSlips(s *mapped.Source, crossings map[int]mapped.Crossing) []path {
	drawn := map[[2]int]bool{}
	for _, link := range w.links {
		drawn[[2]int{link.start, link.end()}], drawn[[2]int{link.end(), link.start}] = true, true
	}
	cuts := map[int]armCut{}
	var curves []path
	spread := false
	for _, m := range w.meetings {
		reach, slower := w.slipReach(s, m)
		if slower == nil {
			continue
		}
		moves := [][2]int{{m.sides[0][0], m.sides[1][1]}, {m.sides[0][1], m.sides[1][0]}}
		// Some mappers draw the curves too.
		missing := slices.DeleteFunc(slices.Clone(moves), func(move [2]int) bool {
			return drawn[[2]int{w.outward(move[0]).end(), w.outward(move[1]).end()}]
		})
		if m.single {
			missing = missing[:len(missing)/2]
		}
		if len(missing) > 0 && reach < shortestBlade {
			continue
		}
		crossings[w.outward(m.sides[0][0]).start], spread = mapped.Diamond, true
		curve := *slower
		curve.Service, curve.Speeds, curve.Speed, curve.Only = "crossover", [2]float64{}, 0, 0
		for _, move := range missing {
			for _, a := range move {
				cuts[a] = armCut{reach, len(s.Vertices)}
				s.Vertices = append(s.Vertices, mapped.Vertex{At: polyline(s, w.outward(a)).Point(reach)})
			}
			curves = append(curves, path{cuts[move[0]].vertex, []mapped.Leg{{To: cuts[move[1]].vertex, Way: &curve, Facing: track.Forward}}})
		}
	}
	if !spread {
		return nil
	}
	return append(w.cutLinks(s, cuts), curves...)
}

// slipReach returns how far a slip's switches are from its middle, and the way of
// its slower line. That is nil unless the meeting is a slip between fast lines.
func (w *joiner) slipReach(s *mapped.Source, m meeting) (reach float64, slower *mapped.Way) {
	if len(m.sides[0]) != 2 || len(m.sides[1]) != 2 || w.arms[m.sides[0][1]].across != m.sides[1][1] {
		return 0, nil
	}
	aside := func(side int) float64 { return w.arms[m.sides[side][0]].dir.Cross(w.arms[m.sides[side][1]].dir) }
	if aside(0)*aside(1) <= 0 { // they only touch, as at two switches toe to toe
		return 0, nil
	}
	reach = slipRadius * math.Tan(w.deflection(m.sides[0][0], m.sides[1][1])/4+w.deflection(m.sides[0][1], m.sides[1][0])/4)
	reach = max(reach, 2*shortestBlade)
	for _, a := range slices.Concat(m.sides[:]...) {
		reach = min(reach, 0.4*polyline(s, w.outward(a)).Length())
		if way := w.arms[a].way; slower == nil || way.LineSpeed() < slower.LineSpeed() {
			slower = way
		}
	}
	if slower.LineSpeed() <= SlipSpeed {
		return 0, nil
	}
	return reach, slower
}

// An armCut is a new vertex, some metres along an arm.
type armCut struct {
	at     float64
	vertex int
}

// cutLinks returns the links, cut where their arms are.
func (w *joiner) cutLinks(s *mapped.Source, cuts map[int]armCut) (links []path) {
	for i, rest := range w.links {
		for _, a := range []int{2 * i, 2*i + 1} {
			if cut, ok := cuts[a]; ok {
				var near path
				near, rest = cutPath(s, rest, cut)
				links = append(links, near)
			}
			rest = rest.reverse()
		}
		links = append(links, rest)
	}
	return links
}

// cutPath parts a path at a new vertex.
func cutPath(s *mapped.Source, p path, c armCut) (before, after path) {
	i, _ := slices.BinarySearch(polyline(s, p).Along, c.at)
	first := p.legs[i-1]
	first.To = c.vertex
	return path{p.start, append(p.legs[:i-1:i-1], first)}, path{c.vertex, p.legs[i-1:]}
}
