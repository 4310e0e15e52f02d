package dispatch

import (
	"cmp"
	"slices"
	"time"

	"railsim/sim"
	"railsim/track"
)

const (
	mostTrains = 40               // on the board and the diagram
	notice     = 15 * time.Minute // how long before it enters a train is listed
	perFrame   = 500              // trains that a shortlist looks at
)

// A shortlist finds the trains that are running or about to, and of many, those
// nearest to a place. On a large map the work is spread over several frames.
type shortlist struct {
	seen    int       // how many of the world's trains
	running []nearest // nearest first
	waiting []sim.Train
	left    []sim.Train // those that have left the map, and still have a trail
	trail   []sim.Fix   // scratch
}

type nearest struct {
	train  int // its index among the world's
	metres float64
}

// advance looks at the next few trains. After the last it returns those chosen,
// in the world's order, and those that have lately left, and starts again.
func (s *shortlist) advance(w *sim.World, centre track.Point, concerns func(sim.Train) bool) (chosen, left []sim.Train, done bool) {
	all, soon := w.Trains(), w.Now().Duration()+notice
	for end := min(s.seen+perFrame, len(all)); s.seen < end; s.seen++ {
		switch t := all[s.seen]; {
		case !concerns(t):
		case t.OnMap():
			s.rank(nearest{s.seen, w.Layout().Net.Pose(t.Head()).Dist(centre)})
		case t.Service().Enter >= soon:
		case t.Status().Kind == sim.OffMap:
			s.trail = t.Trail(s.trail[:0])
			if len(s.trail) > 0 && len(s.left) < mostTrains {
				s.left = append(s.left, t)
			}
		case len(s.waiting) < mostTrains:
			s.waiting = append(s.waiting, t)
		}
	}
	if s.seen < len(all) {
		return nil, nil, false
	}
	slices.SortFunc(s.running, func(a, b nearest) int { return a.train - b.train })
	for _, n := range s.running {
		chosen = append(chosen, all[n.train])
	}
	chosen, left = append(chosen, s.waiting...), s.left
	*s = shortlist{trail: s.trail}
	return chosen[:min(len(chosen), mostTrains)], left, true
}

func (s *shortlist) rank(n nearest) {
	i, _ := slices.BinarySearchFunc(s.running, n, func(a, b nearest) int { return cmp.Compare(a.metres, b.metres) })
	s.running = slices.Insert(s.running, i, n)
	s.running = s.running[:min(len(s.running), mostTrains)]
}
