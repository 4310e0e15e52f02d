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
	perFrame   = 500              // trains that a roll call looks at
)

// A roll call finds the trains that are running or about to, and of many, those
// nearest to a place. On a large map it is spread over several frames.
type roll struct {
	called  int       // how many of the world's trains
	running []nearest // nearest first
	waiting []sim.Train
}

type nearest struct {
	train  int // its index among the world's
	metres float64
}

// call looks at the next few trains. After the last it returns those chosen, in
// the world's order, and starts again.
func (r *roll) call(w *sim.World, centre track.Point) (chosen []sim.Train, done bool) {
	all, soon := w.Trains(), w.Now().Duration()+notice
	for end := min(r.called+perFrame, len(all)); r.called < end; r.called++ {
		switch t := all[r.called]; {
		case t.OnMap():
			r.rank(nearest{r.called, w.Layout().Net.Pose(t.Head()).Dist(centre)})
		case len(r.waiting) < mostTrains && t.Service().Enter < soon && t.Status().Kind != sim.OffMap:
			r.waiting = append(r.waiting, t)
		}
	}
	if r.called < len(all) {
		return nil, false
	}
	slices.SortFunc(r.running, func(a, b nearest) int { return a.train - b.train })
	for _, n := range r.running {
		chosen = append(chosen, all[n.train])
	}
	chosen = append(chosen, r.waiting...)
	*r = roll{}
	return chosen[:min(len(chosen), mostTrains)], true
}

func (r *roll) rank(n nearest) {
	i, _ := slices.BinarySearchFunc(r.running, n, func(a, b nearest) int { return cmp.Compare(a.metres, b.metres) })
	r.running = slices.Insert(r.running, i, n)
	r.running = r.running[:min(len(r.running), mostTrains)]
}
