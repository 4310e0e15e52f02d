package track

// reach returns how far from the centre line a car over a sweep can extend.
//
// A car is straight, so on a curve its middle cuts inside the track and its
// ends swing outside. With its bogies 0.66 to 0.75 of its length L apart, both
// throws are under 0.07·L²/R. The curve may be anywhere under the car, even
// beyond a node.
func (s *foulFinder) reach(sw sweep) float64 {
	s.budget--
	t, e := s.Tracks[sw.Track], &s.Edges[sw.edge]
	car := t.Largest
	from, to := sw.From.Metres()-car.Length, sw.To.Metres()+car.Length
	sharpest, _ := t.bends.over(max(from, e.From.Metres()), min(to, e.To.Metres()))
	if from < e.From.Metres() {
		sharpest = max(sharpest, s.beyond[sw.edge][0])
	}
	if to > e.To.Metres() {
		sharpest = max(sharpest, s.beyond[sw.edge][1])
	}
	return float64(car.Width/2) + min(float64(0.07*car.Length*car.Length*sharpest), car.Length)
}

// sharpestBeyond returns the sharpest curvature that a train can meet within a
// distance of the end of w.
func (s *foulFinder) sharpestBeyond(w Way, within float64) (sharpest float64) {
	most := map[Way]float64{} // of the distance that has been left on reaching each way
	var walk func(w Way, left float64)
	walk = func(w Way, left float64) {
		for _, v := range s.next[w] {
			if left <= most[v] || s.budget <= 0 {
				continue
			}
			most[v], s.budget = left, s.budget-2
			start, length := s.Start(v), s.Edges[v.Edge()].Length().Metres()
			a := start.At.Metres()
			b := a + float64(float64(start.Facing)*min(left, length))
			k, _ := s.Tracks[start.Track].bends.over(min(a, b), max(a, b))
			sharpest = max(sharpest, k)
			walk(v, left-length)
		}
	}
	walk(w, within)
	return sharpest
}
