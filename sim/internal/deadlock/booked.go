package deadlock

import "slices"

// A set that works one train after another has a plan for its whole day. A mend
// is short only if the proof has the sets' moves in about the order in which they
// are really made. So a search may start anew by the timetable: it runs whichever
// train is booked to leave first, to the end of the day.

// mostBooked is the most trains for which a search starts anew by the timetable.
const mostBooked = 256

// Book gives a set a rank for each of its stops: where two could move, the one
// whose last stop has the lower rank is expected to go first.
func (p *Proof) Book(t Train, ranks []int64) { p.trains[t].ranks = ranks }

func (p *Proof) booked(t Train) bool { return p.trains[t].ranks != nil }

// runBooked makes one search anew by the timetable, if the goal's train or one
// that the last run failed on is a set with a day's work.
func (s *search) runBooked(g goal, met []Train) bool {
	if g.first || g.stands || !s.booked(g.train) && !slices.ContainsFunc(met, s.booked) {
		return false
	}
	left, afresh, detours := s.limit-s.Work, s.afresh, s.detours
	defer func() { s.limit, s.afresh, s.detours = s.Work+left, afresh, detours }()
	s.limit, s.afresh, s.detours = s.Work+mostTried+triedPerStop*len(s.trains[g.train].itinerary.Stops), nil, false
	for m := range s.trains[g.train].order.all {
		if m.Arrives {
			s.limit += triedPerStop
		}
	}
	g.anew, g.booked = true, true
	return s.run(g, 0)
}

// firstBooked returns the train that is booked to move first, or Nobody if all
// that are left repeat. A train that has no ranks and ends goes before the sets.
func (s *search) firstBooked() Train {
	first, least := Nobody, int64(0)
	for _, t := range s.disturbed {
		tr, x := &s.trains[t], &s.trials[t]
		if tr.ended(&x.pose) || tr.repeats() && x.pose.Leg >= tr.itinerary.Again {
			continue
		}
		var rank int64
		if tr.ranks != nil {
			rank = tr.ranks[max(x.pose.Leg-1, 0)]
		}
		if first == Nobody || rank < least || rank == least && x.lastMove < s.trials[first].lastMove {
			first, least = t, rank
		}
	}
	return first
}
