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

	mostWork  = 2_000_000 // in hand at any time
	mostFouls = 1_000_000

	// A sweep that bulges less than this, in metres, is taken for its chord.
	flat = 0.004
)

// A surveyor finds the fouls of a network. It cuts the track into sweeps, has
// the spatial index pair those that lie near each other, and halves each pair
// until the halves are either clear of each other or as good as straight.
type surveyor struct {
	*Network
	sweeps []sweep // in order of edge, then of distance
	first  []int   // of each edge's sweeps, with one more at the end
	budget int     // of steps of work; see earn
}

// A contact is a foul between two sweeps, were they on one layer.
type contact struct {
	Foul
	a, b int
}

// survey fills in the fouls and the spatial index.
func (n *Network) survey() error {
	s := surveyor{Network: n, budget: mostWork}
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
	var found []Foul
	for a, rect := range rects {
		for b := range n.index.Overlapping(rect) {
			if found = found[:0]; b > a && s.budget > 0 && !s.follow(a, b) {
				found = s.compare(found, s.sweeps[a], s.sweeps[b])
			}
			for _, f := range found {
				contacts = append(contacts, contact{f, a, b})
			}
			s.budget -= 1 + 10*len(found)
		}
		if !s.earn(s.sweeps[a]) || len(contacts) > mostFouls {
			return &CrowdedError{s.sweeps[a].Track, s.sweeps[a].p}
		}
	}
	n.Fouls = s.level(contacts)
	slices.SortFunc(n.Fouls, func(f, g Foul) int { return cmp.Or(compareSpans(f.A, g.A), compareSpans(f.B, g.B)) })
	return nil
}

// earn reports whether the budget has lasted, and adds to it for a sweep that is
// done. A heap of track takes work without end, but even a city's network
// needs a tenth of what its length earns.
func (s *surveyor) earn(sw sweep) bool {
	lasted := s.budget > 0
	s.budget = min(s.budget+50+50*int(sw.Length()/Metre), mostWork)
	return lasted
}

// divide cuts the edges into sweeps, each short, fairly straight and on one layer.
func (s *surveyor) divide() error {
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
		sw := sweep{Span: Span{e.Track, e.From, e.From}, edge: int32(i), q: t.Chain.Point(e.From.Metres())}
		for sw.To < e.To {
			to := min(sw.To+longestSweep, e.To, t.layerAfter(sw.To).To)
			sw = sw.between(sw.To, to, sw.q, t.Chain.Point(to.Metres()))
			if add(sw); !s.earn(sw) {
				return &CrowdedError{sw.Track, sw.p}
			}
		}
	}
	s.first = append(s.first, len(s.sweeps))
	return nil
}

func (s *surveyor) turning(span Span) float64 {
	_, turning := s.Tracks[span.Track].bends.over(span.From.Metres(), span.To.Metres())
	return turning
}

// reach returns how far from the centre line a car over sw can extend.
//
// A car is straight, so on a curve its middle cuts inside the track and its
// ends swing outside. With its bogies 0.66 to 0.75 of its length L apart, both
// throws are under 0.07·L²/R. The curve may be anywhere under the car, even
// beyond a node.
func (s *surveyor) reach(sw sweep) float64 {
	t := s.Tracks[sw.Track]
	s.budget--
	car, e := t.Largest, &s.Edges[sw.edge]
	from, to := sw.From.Metres()-car.Length, sw.To.Metres()+car.Length
	sharpest, _ := t.bends.over(max(from, e.From.Metres()), min(to, e.To.Metres()))
	beyond := func(w Way, left float64) {
		s.explore(w, left, func(v Way, left float64) {
			start := s.Start(v)
			a := start.At.Metres()
			b := a + float64(float64(start.Facing)*min(left, s.Edges[v.Edge()].Length().Metres()))
			k, _ := s.Tracks[start.Track].bends.over(min(a, b), max(a, b))
			sharpest = max(sharpest, k)
		})
	}
	beyond(WayOf(int(sw.edge), Forward), to-e.To.Metres())
	beyond(WayOf(int(sw.edge), Backward), e.From.Metres()-from)
	return float64(car.Width/2) + min(float64(0.07*car.Length*car.Length*sharpest), car.Length)
}

// explore visits each way that begins within a distance of the end of w, with
// how much of that distance is left there.
func (s *surveyor) explore(w Way, within float64, visit func(v Way, left float64)) {
	if within <= 0 {
		return
	}
	most := map[Way]float64{}
	var walk func(w Way, left float64)
	walk = func(w Way, left float64) {
		for _, v := range s.next[w] {
			if left > most[v] && s.budget > 0 {
				s.budget -= 2
				most[v] = left
				visit(v, left)
				walk(v, left-s.Edges[v.Edge()].Length().Metres())
			}
		}
	}
	walk(w, within)
}

// room returns how far apart the centre lines of two sweeps must be.
func (s *surveyor) room(a, b sweep) float64 {
	return max(s.Tracks[a.Track].Clearance, s.Tracks[b.Track].Clearance, a.reach+b.reach)
}

// follow reports whether sweeps a and b are near each other only because a
// train can run from one to the other by a short path that does not double back.
func (s *surveyor) follow(a, b int) bool {
	var seen []int
	var walk func(i int, f Facing, gap, turning float64) bool
	walk = func(i int, f Facing, gap, turning float64) bool {
		if turning += s.turning(s.sweeps[i].Span); turning > followTurn || slices.Contains(seen, i) {
			return false
		}
		if i == b {
			return true
		}
		s.budget -= 1 + len(seen)/16
		if i != a {
			seen = append(seen, i)
			if gap -= s.sweeps[i].Length().Metres(); gap < 0 {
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
	gap := 2 * s.room(s.sweeps[a], s.sweeps[b])
	return walk(a, Forward, gap, 0) || walk(a, Backward, gap, 0)
}

// firstOn returns the sweep with which a way begins.
func (s *surveyor) firstOn(w Way) int {
	if w.Facing() == Forward {
		return s.first[w.Edge()]
	}
	return s.first[w.Edge()+1] - 1
}

// compare adds to found the places where a and b are too close.
func (s *surveyor) compare(found []Foul, a, b sweep) []Foul {
	s.budget--
	bulge := a.bulge + b.bulge
	if s.budget < 0 || a.gap(b)-bulge >= s.room(a, b) {
		return found
	}
	if doubt := s.doubt(a); doubt > 0 && doubt >= s.doubt(b) {
		first, second := s.refine(a)
		return s.compare(s.compare(found, first, b), second, b)
	}
	if s.doubt(b) > 0 {
		first, second := s.refine(b)
		return s.compare(s.compare(found, a, first), a, second)
	}
	// What doubt remains counts against the cars, which must never touch, but
	// not against tracks laid exactly their clearance apart.
	clearance := max(s.Tracks[a.Track].Clearance, s.Tracks[b.Track].Clearance)
	radius := max(clearance-bulge-1e-4, a.reach+b.reach+bulge)
	onA, okA := a.within(radius, b)
	onB, okB := b.within(radius, a)
	if !okA || !okB {
		return found
	}
	return merge(found, Foul{onA, onB})
}

// doubt says how much there is to gain, in metres, by halving a sweep.
func (s *surveyor) doubt(sw sweep) float64 {
	t := s.Tracks[sw.Track]
	switch {
	case sw.Length() < Metre/8:
		return 0
	case sw.bulge > flat:
		return sw.bulge
	case sw.Length() > 4*Metre && sw.reach > max(t.Clearance, t.Largest.Width+flat)/2:
		return flat // its reach may come from a curve near one end only
	}
	return 0
}

// refine halves a sweep, and narrows the halves' reach where that could matter.
func (s *surveyor) refine(sw sweep) (first, second sweep) {
	first, second = s.halves(sw)
	if sw.reach > s.Tracks[sw.Track].Clearance/2 {
		first.reach, second.reach = s.reach(first), s.reach(second)
	}
	return first, second
}

// merge adds f to fouls, as one with all those that it touches.
func merge(fouls []Foul, f Foul) []Foul {
	for {
		i := slices.IndexFunc(fouls, func(g Foul) bool { return f.A.touches(g.A) && f.B.touches(g.B) })
		if i < 0 {
			return append(fouls, f)
		}
		f = Foul{f.A.union(fouls[i].A), f.B.union(fouls[i].B)}
		fouls = slices.Delete(fouls, i, i+1)
	}
}
