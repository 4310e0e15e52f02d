package relief

import (
	"math"

	"railsim/track"
)

// AutoGrades works out grades for the given tracks, and returns them in the same
// order. A track that runs beside another takes that one's grades. What is then
// left between the heights of its ends becomes an even slope, of at most 250 ‰.
func AutoGrades(net *track.Network, heights map[track.NodeID]float64, auto []track.ID) [][]track.Grade {
	const steepest = 250
	lines, ranks := writtenLines(net), ranks(net, auto)
	for _, t := range auto {
		followBeside(net, t, lines, func(other track.ID) bool { return ranks[other] != automatic })
	}
	nodes := levelNodes(net, heights, lines, ranks)
	grades := make([][]track.Grade, len(auto))
	for i, t := range auto {
		first, end := net.EdgesOf(t)
		for edge := first; edge < end; edge++ {
			l, ends := lines[edge], net.Edges[edge].Nodes
			l.tilt(nodes.height(int(ends[0])), nodes.height(int(ends[1])))
			for j := range len(l) - 1 {
				permille := math.Round(l.slope(j)*1e7)/1e4 + 0 // +0 turns −0 into 0
				grades[i] = append(grades[i], track.Grade{From: track.DistOf(l[j].at), To: track.DistOf(l[j+1].at), Permille: clamp(permille, -steepest, steepest)})
			}
		}
	}
	return grades
}

// followBeside gives a track's lines the grades of the guides that run beside
// it, if they do so for most of its length.
func followBeside(net *track.Network, t track.ID, lines []line, guide func(track.ID) bool) {
	const (
		step        = 20 // metres
		mostSamples = 5000
		precision   = 10 * track.Millimetre
	)
	whole := track.Span{Track: t, To: net.Tracks[t].Length}
	var grades []track.Grade
	var before place
	guided, samples := 0, 0
	for p := range midpoints(whole, max(step, whole.Length().Metres()/mostSamples)) {
		samples++
		permille, ok := gradeBeside(net, p, guide)
		if !ok {
			continue
		}
		guided++
		if last := len(grades) - 1; last < 0 {
			grades = append(grades, track.Grade{To: whole.To, Permille: permille})
		} else if grades[last].Permille != permille {
			low, high := before.at, p.at
			for high-low > precision {
				middle := (low + high) / 2
				if g, _ := gradeBeside(net, place{t, middle}, guide); g == grades[last].Permille {
					low = middle
				} else {
					high = middle
				}
			}
			grades[last].To = track.DistOf(high.Metres())
			grades = append(grades, track.Grade{From: grades[last].To, To: whole.To, Permille: permille})
		}
		before = p
	}
	if 4*guided < 3*samples {
		return
	}
	first, end := net.EdgesOf(t)
	for edge := first; edge < end; edge++ {
		lines[edge] = lineOf(net.Edges[edge], grades)
	}
}

// gradeBeside returns the grade of the nearest guide that runs beside a place,
// as felt going forward there. One on the same layer comes first.
func gradeBeside(net *track.Network, p place, guide func(track.ID) bool) (permille float64, ok bool) {
	const reach = 50
	best := math.Inf(1)
	for n := range neighbours(net, p, reach, guide) {
		if n.layer(net) != p.layer(net) {
			n.distance += reach
		}
		if n.parallel() && n.distance < best {
			best, ok = n.distance, true
			permille = mul(net.Tracks[n.track].GradeAt(n.at).Permille, math.Copysign(1, n.along))
		}
	}
	return permille, ok
}
