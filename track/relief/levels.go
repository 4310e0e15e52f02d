package relief

import (
	"math"
	"slices"
	"sort"

	"railsim/track"
)

// A line is the level along one edge before it is rounded: two or more
// corners, in order.
type line []corner

type corner struct{ at, z float64 } // at is in metres along the track

func levelLine(e track.Edge) line { return line{{e.From.Metres(), 0}, {e.To.Metres(), 0}} }

func (l line) rise() float64   { return l[len(l)-1].z - l[0].z }
func (l line) length() float64 { return l[len(l)-1].at - l[0].at }

// slope returns the slope from corner i to the next.
func (l line) slope(i int) float64 { return (l[i+1].z - l[i].z) / (l[i+1].at - l[i].at) }

func (l line) at(s float64) (z, slope float64) {
	i := sort.Search(len(l)-2, func(i int) bool { return s < l[i+1].at })
	slope = l.slope(i)
	return l[i].z + mul(slope, s-l[i].at), slope
}

// tilt moves the line's ends to two heights, spreading the change evenly.
func (l line) tilt(start, end float64) {
	first, last := start-l[0].z, end-l[len(l)-1].z
	for i, c := range l {
		l[i].z += lerp(first, last, (c.at-l[0].at)/l.length())
	}
}

// lineOf returns the line that grades give an edge, starting from 0. They cover
// its track in order.
func lineOf(e track.Edge, grades []track.Grade) line {
	l := line{{e.From.Metres(), 0}}
	first := sort.Search(len(grades), func(i int) bool { return grades[i].To > e.From })
	for i := first; i < len(grades) && grades[i].From < e.To; i++ {
		g := grades[i]
		if g.To < e.To && grades[i+1].Permille == g.Permille {
			continue
		}
		last, to := l[len(l)-1], min(g.To, e.To).Metres()
		l = append(l, corner{to, last.z + mul(to-last.at, g.Permille)/1000})
	}
	return l
}

func writtenLines(net *track.Network) []line {
	lines := make([]line, len(net.Edges))
	for i, e := range net.Edges {
		lines[i] = lineOf(e, net.Tracks[e.Track].Grades)
	}
	return lines
}

// A rank says which tracks give way when grades do not close: the higher.
type rank uint8

const (
	graded   rank = iota
	ungraded      // more often an oversight than a statement that it is level
	automatic
)

// ranks returns each track's rank.
func ranks(net *track.Network, auto []track.ID) []rank {
	all := make([]rank, len(net.Tracks))
	for i, t := range net.Tracks {
		if !slices.ContainsFunc(t.Grades, func(g track.Grade) bool { return g.Permille != 0 }) {
			all[i] = ungraded
		}
	}
	for _, t := range auto {
		all[t] = automatic
	}
	return all
}

// datum is the extra node, after the network's own, that stands at height 0.
func datum(net *track.Network) int { return len(net.Nodes) }

// statedLevels ties the nodes that state a height to the datum.
func statedLevels(net *track.Network, heights map[track.NodeID]float64) levels {
	l := newLevels(datum(net) + 1)
	for node := range net.Nodes {
		if z, ok := heights[track.NodeID(node)]; ok {
			l.join(datum(net), node, z)
		}
	}
	return l
}

// levelNodes finds the heights of the nodes from the rise of each line.
func levelNodes(net *track.Network, heights map[track.NodeID]float64, lines []line, ranks []rank) levels {
	var ties [automatic + 1][]tie
	for i, e := range net.Edges {
		r := ranks[e.Track]
		ties[r] = append(ties[r], tie{int(e.Nodes[0]), int(e.Nodes[1]), lines[i].rise(), lines[i].length()})
	}
	l := statedLevels(net, heights)
	for _, ofRank := range ties {
		l.adjust(ofRank)
	}
	return l
}

// closedLines returns the lines to draw, and the heights of their nodes. A
// track with no grades that cannot be level follows the line beside it.
func closedLines(net *track.Network, heights map[track.NodeID]float64) ([]line, levels) {
	const negligible = 0.05
	lines, ranks := writtenLines(net), ranks(net, nil)
	l := levelNodes(net, heights, lines, ranks)
	var sloping []track.ID
	for _, e := range net.Edges {
		if ranks[e.Track] == ungraded && math.Abs(l.height(int(e.Nodes[1]))-l.height(int(e.Nodes[0]))) > negligible {
			sloping = append(sloping, e.Track)
		}
	}
	if len(sloping) == 0 {
		return lines, l
	}
	for _, t := range slices.Compact(sloping) {
		followBeside(net, t, lines, func(other track.ID) bool { return ranks[other] == graded })
	}
	return lines, levelNodes(net, heights, lines, ranks)
}

// Misclosure is a stretch of track whose grades disagree with the heights that
// its two ends have by other routes, or from nodes that state one.
type Misclosure struct {
	track.Span
	Rise   float64 // by its own grades
	Needed float64 // the rise that would agree
}

// Misclosures returns those over a tolerance in metres, at most one a track.
// Of the tracks round a loop, it names one with no grades if it can, and
// otherwise the last.
func Misclosures(net *track.Network, heights map[track.NodeID]float64, tolerance float64) []Misclosure {
	ranks := ranks(net, nil)
	if len(heights) < 2 && !slices.Contains(ranks, graded) {
		return nil
	}
	var found []Misclosure
	l := statedLevels(net, heights)
	for _, r := range []rank{graded, ungraded} {
		for _, e := range net.Edges {
			if ranks[e.Track] != r {
				continue
			}
			rise := lineOf(e, net.Tracks[e.Track].Grades).rise()
			needed := l.join(int(e.Nodes[0]), int(e.Nodes[1]), rise)
			if math.Abs(needed-rise) > tolerance && (found == nil || found[len(found)-1].Track != e.Track) {
				found = append(found, Misclosure{e.Span, rise, needed})
			}
		}
	}
	return found
}
