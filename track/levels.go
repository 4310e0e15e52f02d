package track

import "slices"

// level returns the contacts that are fouls: those on one layer, and, because a
// track cannot climb over another that it has not yet left, those that spread
// without a break from a node that both tracks share.
func (s *foulFinder) level(contacts []contact) []Foul {
	joined := make([]bool, len(contacts))
	byPair := map[[2]int][]int{}
	var queue []int
	for i, c := range contacts {
		byPair[[2]int{c.a, c.b}] = append(byPair[[2]int{c.a, c.b}], i)
		if s.shareNode(c.a, c.A, c.b, c.B) {
			joined[i], queue = true, append(queue, i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		c := contacts[queue[0]]
		for _, a := range s.around(c.a, c.A) {
			for _, b := range s.around(c.b, c.B) {
				for _, i := range byPair[[2]int{min(a, b), max(a, b)}] {
					d := contacts[i]
					if a > b {
						d = contact{Foul{d.B, d.A}, d.b, d.a}
					}
					if !joined[i] && s.adjoin(c.a, c.A, d.a, d.A) && s.adjoin(c.b, c.B, d.b, d.B) {
						joined[i], queue = true, append(queue, i)
					}
				}
			}
		}
	}
	var fouls []Foul
	for i, c := range contacts {
		if joined[i] || s.Tracks[c.A.Track].layerAfter(s.sweeps[c.a].From).Level == s.Tracks[c.B.Track].layerAfter(s.sweeps[c.b].From).Level {
			fouls = append(fouls, c.Foul)
		}
	}
	return fouls
}

// nodesAt returns the nodes that a part of sweep i reaches.
func (s *foulFinder) nodesAt(i int, part Span) []NodeID {
	e := &s.Edges[s.sweeps[i].edge]
	nodes := e.Nodes[:]
	if part.To < e.To {
		nodes = nodes[:1]
	}
	if part.From > e.From {
		nodes = nodes[1:]
	}
	return nodes
}

func (s *foulFinder) shareNode(a int, onA Span, b int, onB Span) bool {
	return slices.ContainsFunc(s.nodesAt(a, onA), func(n NodeID) bool { return slices.Contains(s.nodesAt(b, onB), n) })
}

func (s *foulFinder) adjoin(a int, onA Span, b int, onB Span) bool {
	return onA.touches(onB) || s.shareNode(a, onA, b, onB)
}

// around returns sweep i and all those that a part of it could adjoin.
func (s *foulFinder) around(i int, part Span) []int {
	sweeps := []int{i - 1, i, i + 1}
	for _, node := range s.nodesAt(i, part) {
		for _, w := range s.Nodes[node].Out {
			sweeps = append(sweeps, s.firstOn(w))
		}
	}
	return sweeps
}
