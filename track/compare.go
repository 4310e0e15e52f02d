package track

import "slices"

// A sweep with a negligible bulge, in metres, is taken for its chord.
const negligible = 0.004

// A shape is everything that decides what a sweep fouls.
type shape struct {
	chain     *Chain
	car       Outline
	clearance float64
	span      [2]Dist
	edge      [2]Dist
	beyond    [2]float64
}

// A finding is the outcome of comparing two shapes, kept for the next network.
type finding struct {
	fouls []Foul
	work  int
}

func (s *foulFinder) shapeOf(sw sweep) shape {
	t, e := s.Tracks[sw.Track], &s.Edges[sw.edge]
	return shape{t.Chain, t.Largest, t.Clearance, [2]Dist{sw.From, sw.To}, [2]Dist{e.From, e.To}, s.beyond[sw.edge]}
}

// fouls returns the places where a and b are too close. An edit leaves most
// pairs as they were, so those that took some work are remembered.
func (s *foulFinder) fouls(a, b sweep) []Foul {
	const worthKeeping = 16
	key, before := [2]shape{s.shapeOf(a), s.shapeOf(b)}, s.budget
	f, known := s.earlier[key]
	if known {
		s.budget -= f.work
		f.fouls = slices.Clone(f.fouls)
		for i := range f.fouls {
			f.fouls[i].A.Track, f.fouls[i].B.Track = a.Track, b.Track
		}
	} else {
		s.parts = s.parts[:0]
		f.fouls = s.compare(nil, s.addPart(a), s.addPart(b))
		f.work = before - s.budget
	}
	if f.work >= worthKeeping {
		s.findings[key] = f
	}
	return f.fouls
}

// A part is a sweep of the pair that is being compared, or a half of a part. Each
// meets many parts of the other, so its own halves are kept.
type part struct {
	sweep
	doubt  float64 // its uncertainty
	halves int     // the index of the first, once it has them
}

func (s *foulFinder) addPart(sw sweep) int {
	s.parts = append(s.parts, part{sweep: sw, doubt: s.uncertainty(sw)})
	return len(s.parts) - 1
}

// compare adds to found the places where two parts are too close.
func (s *foulFinder) compare(found []Foul, i, j int) []Foul {
	s.budget--
	a, b := &s.parts[i], &s.parts[j]
	bulge := a.bulge + b.bulge
	if s.budget < 0 || a.clears(&b.sweep, s.room(&a.sweep, &b.sweep)+bulge) {
		return found
	}
	if a.doubt > 0 && a.doubt >= b.doubt {
		half := s.refine(i)
		return s.compare(s.compare(found, half, j), half+1, j)
	}
	if b.doubt > 0 {
		half := s.refine(j)
		return s.compare(s.compare(found, i, half), i, half+1)
	}
	// What doubt remains counts against the cars, which must never touch, but
	// not against tracks laid exactly their clearance apart.
	clearance := max(s.Tracks[a.Track].Clearance, s.Tracks[b.Track].Clearance)
	radius := max(clearance-bulge-1e-4, a.reach+b.reach+bulge)
	onA, okA := a.within(radius, &b.sweep)
	onB, okB := b.within(radius, &a.sweep)
	if !okA || !okB {
		return found
	}
	return merge(found, Foul{onA, onB})
}

// uncertainty says how much there is to gain, in metres, by halving a sweep.
func (s *foulFinder) uncertainty(sw sweep) float64 {
	t := s.Tracks[sw.Track]
	switch {
	case sw.Length() < Metre/8:
		return 0
	case sw.bulge > negligible:
		return sw.bulge
	case sw.Length() > 4*Metre && sw.reach > max(t.Clearance, t.Largest.Width+negligible)/2:
		return negligible // its reach may come from a curve near one end only
	}
	return 0
}

// refine halves a part, and narrows the halves' reach where that could matter.
// It returns the index of the first.
func (s *foulFinder) refine(i int) int {
	if sw := s.parts[i].sweep; s.parts[i].halves == 0 {
		first, second := s.halves(sw)
		if sw.reach > s.Tracks[sw.Track].Clearance/2 {
			first.reach, second.reach = s.reach(first), s.reach(second)
		}
		half := s.addPart(first)
		s.addPart(second)
		s.parts[i].halves = half
	}
	return s.parts[i].halves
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
