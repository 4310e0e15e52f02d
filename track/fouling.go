package track

import (
	"cmp"
	"math"
	"slices"

	"railsim/track/space"
)

// Foul says that a train anywhere on A may touch one anywhere on B: at a switch
// or a diamond, or where tracks run too close. Each span lies within one edge,
// and a long zone comes as several fouls of at most 200 m.
//
// Stretches that merely follow one another, such as the toe of a switch and
// either leg, do not foul: trains there are on one path. A track that doubles
// back or crosses itself does foul itself.
type Foul struct{ A, B Span }

const (
	longestSweep = 200 * Metre
	sweepTurn    = math.Pi / 6 // the most that one sweep turns

	// A path that turns less than this always moves away from where it has been.
	followTurn = 2 * math.Pi / 3

	mostWork  = 2_000_000 // the most that the budget holds
	mostFouls = 1_000_000
)

// A foulFinder finds the fouls of a network. It cuts the track into sweeps, has
// the spatial index pair those that lie near each other, and halves each pair
// until the halves are either clear of each other or as good as straight.
type foulFinder struct {
	*Network
	sweeps  []sweep      // in order of edge, then of distance
	first   []int        // of each edge's sweeps, with one more at the end
	beyond  [][2]float64 // by edge: the sharpest curve within a car's length of each end
	parts   []part
	earlier map[[2]shape]finding
	budget  int // of steps of work; see topUp
}

// A contact is a foul between two sweeps, were they on one layer.
type contact struct {
	Foul
	a, b int
}

// findFouls fills in the fouls and the spatial index.
func (n *Network) findFouls(old *Network) error {
	if n.sameTrackAs(old) {
		n.Fouls, n.stretches, n.index, n.findings = old.Fouls, old.stretches, old.index, old.findings
		return nil
	}
	n.findings = map[[2]shape]finding{}
	s := foulFinder{Network: n, earlier: old.findings, budget: mostWork}
	if err := s.divide(); err != nil {
		return err
	}
	rects := make([]space.Rect, len(s.sweeps))
	n.stretches = make([]Span, len(s.sweeps))
	for i, sw := range s.sweeps {
		rects[i], n.stretches[i] = n.bounds(sw), sw.Span
	}
	n.index = space.NewIndex(rects)

	var contacts []contact
	for a, rect := range rects {
		for b := range n.index.Overlapping(rect) {
			s.budget--
			if b <= a || s.budget <= 0 || s.follow(a, b) {
				continue
			}
			for _, f := range s.fouls(s.sweeps[a], s.sweeps[b]) {
				contacts, s.budget = append(contacts, contact{f, a, b}), s.budget-10
			}
		}
		if s.budget <= 0 || len(contacts) > mostFouls {
			return &CrowdedError{Track: s.sweeps[a].Track, Where: s.sweeps[a].p}
		}
		s.topUp(s.sweeps[a])
	}
	n.Fouls = s.level(contacts)
	slices.SortFunc(n.Fouls, func(f, g Foul) int { return cmp.Or(compareSpans(f.A, g.A), compareSpans(f.B, g.B)) })
	return nil
}

// sameTrackAs reports whether two networks have the same tracks, joined alike.
func (n *Network) sameTrackAs(old *Network) bool {
	return old.index != nil && slices.Equal(n.Tracks, old.Tracks) && slices.Equal(n.Edges, old.Edges) && slices.EqualFunc(n.next, old.next, slices.Equal)
}

// topUp adds to the budget for a sweep that is done. Many overlapping tracks
// make the search quadratic, so it stops when the budget runs out. Even a
// city's network needs only a tenth of what its length adds.
func (s *foulFinder) topUp(sw sweep) {
	s.budget = min(s.budget+50+50*int(sw.Length()/Metre), mostWork)
}

// divide cuts the edges into sweeps, each short, fairly straight and on one layer.
func (s *foulFinder) divide() error {
	var add func(sw sweep)
	add = func(sw sweep) {
		if s.turning(sw.Span) > sweepTurn && sw.Length() > Metre/4 {
			first, second := s.halves(sw)
			add(first)
			add(second)
			return
		}
		sw.reach = s.reach(sw)
		s.sweeps = append(s.sweeps, sw)
	}
	for i, e := range s.Edges {
		s.first = append(s.first, len(s.sweeps))
		t := s.Tracks[e.Track]
		s.beyond = append(s.beyond, [2]float64{
			s.sharpestBeyond(WayOf(i, Backward), t.Largest.Length), s.sharpestBeyond(WayOf(i, Forward), t.Largest.Length),
		})
		sw := sweep{Span: Span{e.Track, e.From, e.From}, edge: int32(i), q: t.Chain.Point(e.From.Metres())}
		for sw.To < e.To {
			to := min(sw.To+longestSweep, e.To, t.layerAfter(sw.To).To)
			sw = sw.between(sw.To, to, sw.q, t.Chain.Point(to.Metres()))
			add(sw)
			if s.budget <= 0 {
				return &CrowdedError{Track: sw.Track, Where: sw.p}
			}
			s.topUp(sw)
		}
	}
	s.first = append(s.first, len(s.sweeps))
	return nil
}

func (s *foulFinder) turning(span Span) float64 {
	_, turning := s.Tracks[span.Track].bends.over(span.From.Metres(), span.To.Metres())
	return turning
}

// room returns how far apart the centre lines of two sweeps must be.
func (s *foulFinder) room(a, b *sweep) float64 {
	return max(s.Tracks[a.Track].Clearance, s.Tracks[b.Track].Clearance, a.reach+b.reach)
}

// follow reports whether sweeps a and b are near each other only because a
// train can run from one to the other by a short path that does not double back.
func (s *foulFinder) follow(a, b int) bool {
	var seen []int
	var walk func(i int, f Facing, gap, turning float64) bool
	walk = func(i int, f Facing, gap, turning float64) bool {
		turning += s.turning(s.sweeps[i].Span)
		if turning > followTurn || slices.Contains(seen, i) {
			return false
		}
		if i == b {
			return true
		}
		s.budget -= 1 + len(seen)/16
		if i != a {
			seen = append(seen, i)
			gap -= s.sweeps[i].Length().Metres()
			if gap < 0 {
				return false
			}
		}
		edge := int(s.sweeps[i].edge)
		if next := i + int(f); s.first[edge] <= next && next < s.first[edge+1] {
			return walk(next, f, gap, turning)
		}
		return slices.ContainsFunc(s.next[WayOf(edge, f)], func(w Way) bool {
			next := s.firstOn(w)
			return next != a && walk(next, w.Facing(), gap, turning)
		})
	}
	gap := 2 * s.room(&s.sweeps[a], &s.sweeps[b])
	return walk(a, Forward, gap, 0) || walk(a, Backward, gap, 0)
}

// firstOn returns the sweep with which a way begins.
func (s *foulFinder) firstOn(w Way) int {
	if w.Facing() == Forward {
		return s.first[w.Edge()]
	}
	return s.first[w.Edge()+1] - 1
}
