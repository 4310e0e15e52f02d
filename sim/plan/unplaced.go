package plan

import (
	"slices"
	"strings"
)

// explainUnlaid reports, once each, the first causes of tracks left unlaid.
func (s *site) explainUnlaid() {
	explained := map[*siteTrack]bool{}
	for _, t := range slices.SortedFunc(slices.Values(s.tracks), byID) {
		var trail []*siteTrack
		for t != nil && !explained[t] && !t.broken && t.waits() {
			explained[t], trail = true, append(trail, t)
			n := t.waitsFor()
			if n == nil {
				t = t.unlaidLeader()
				continue
			}
			if len(n.placers) == 0 && !n.broken {
				s.reportUnplaced(t, n)
			}
			t = nil
			if len(n.placers) > 0 && !n.broken {
				t = s.firstCause(n)
			}
		}
		if i := slices.Index(trail, t); i >= 0 {
			s.reportCircular(trail[i:])
		}
	}
}

// firstCause returns the track to blame for a node without a place: one that is
// known to be broken, or else its first choice.
func (s *site) firstCause(n *siteNode) *siteTrack {
	return n.placers[max(0, slices.IndexFunc(n.placers, func(t *siteTrack) bool { return t.broken }))]
}

func (t *siteTrack) pathTo(n *siteNode) keyPath {
	if n == t.from && !t.free() {
		return t.path().key("from")
	}
	return t.path().key("to")
}

// reportUnplaced reports that t needs a node that nothing places.
func (s *site) reportUnplaced(t *siteTrack, n *siteNode) {
	n.broken = true
	p := s.errorf(t.pathTo(n), "track %q needs node %q, but nothing says where that is", t.ID, n.ID)
	p.hintf("list it under nodes, as %s: {at: [0, 0], heading: 0}, or end another track at it", n.ID)
	if len(*s.report) > maxSuggestions {
		return
	}
	others := slices.DeleteFunc(slices.Clone(s.names), func(name string) bool {
		other := s.nodes[name]
		return other == n || other == t.from || other == t.to || !other.placed && len(other.placers) == 0
	})
	if like, ok := mostAlike(n.ID, others); ok {
		p.hintf("did you mean %q? Or %s", like, p.hint)
	}
}

// reportCircular reports tracks each of which runs parallel to the next, or needs
// a node that it places.
func (s *site) reportCircular(ring []*siteTrack) {
	var names []string
	for _, t := range ring[:min(len(ring), 6)] {
		names = append(names, t.ID)
	}
	t, n := ring[0], ring[0].waitsFor()
	if n == nil {
		s.errorf(t.path().key("path"), "track %q runs parallel to track %q, whose place depends on that same track (by way of %s)",
			t.ID, t.unlaidLeader().ID, strings.Join(names, ", ")).hintf("give one of them a path of its own")
		return
	}
	s.errorf(t.pathTo(n), "track %q needs node %q, whose place depends on that same track (by way of %s)",
		t.ID, n.ID, strings.Join(names, ", ")).
		hintf("give one node a place of its own, as %s: {at: [0, 0], heading: 0}", n.ID)
}
