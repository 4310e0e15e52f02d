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

// IsSet reports whether a train has been booked.
func (p *Proof) IsSet(t Train) bool { return p.trains[t].ranks != nil }

// worthBooking reports whether the attempt's next run is to be by the timetable.
// That comes first for a set that needs a whole plan, and second where one is involved.
func (s *search) worthBooking() bool {
	g := &s.goal
	switch {
	case s.booked || g.first || g.stands || g.strayed:
		return false
	case s.runs == 0:
		return s.plansWhole() && s.IsSet(g.train)
	}
	return s.runs == 1 && s.number > 0 && (s.IsSet(g.train) || slices.ContainsFunc(s.met, s.IsSet))
}

// bookedWork returns how many moves a run by the timetable may try.
func (s *search) bookedWork() int {
	stops := s.trains[s.goal.train].stopsLeft()
	for _, t := range s.planned(mostBooked) {
		stops += s.trains[t].stopsLeft()
	}
	return mostTried + triedPerStop*stops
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
