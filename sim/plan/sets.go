package plan

import (
	"cmp"
	"slices"
	"time"

	"railsim/internal/phrase"
	"railsim/train"
)

// Sets returns the first train of each set of vehicles that the timetable needs,
// in order of time. A set that has left the map at a station can come back there
// for a later train of the same stock.
func (l *Layout) Sets() (firsts []*Service) {
	type store struct {
		station int
		stock   *train.Stock
	}
	var starts []*Service
	back := map[store][]time.Duration{} // when sets leave the map
	for i := range l.Services {
		s := &l.Services[i]
		if s.FormedBy == "" {
			starts = append(starts, s)
		}
		if len(s.Stops) == 0 || s.Forms != "" || s.Then != Leave {
			continue
		}
		if at, timed := s.arrives(); timed {
			in := store{s.Stops[len(s.Stops)-1].Station, s.Stock}
			back[in] = append(back[in], at)
		}
	}
	for _, times := range back {
		slices.Sort(times)
	}
	slices.SortStableFunc(starts, func(a, b *Service) int { return cmp.Compare(a.leaves(), b.leaves()) })
	for _, s := range starts {
		if len(s.Stops) > 0 && s.Enters {
			if from := (store{s.Stops[0].Station, s.Stock}); len(back[from]) > 0 && back[from][0] < s.leaves() {
				back[from] = back[from][1:]
				continue
			}
		}
		firsts = append(firsts, s)
	}
	return firsts
}

// checkTurnarounds warns of a set that is booked to leave before it has stood for its dwell.
func (b *serviceCompiler) checkTurnarounds() {
	l := b.layout
	warned := map[int]bool{} // by entry
	for i := range l.Services {
		s := &l.Services[i]
		next := l.next(s)
		if next == nil || next.Stops[0].Depart == nil || warned[s.Entry] {
			continue
		}
		needs := *cmp.Or(next.Stops[0].Dwell, new(DefaultDwell))
		if own := s.Stops[len(s.Stops)-1].Dwell; own != nil {
			needs = max(needs, *own)
		}
		if at, timed := s.arrives(); timed && next.leaves()-at < needs {
			warned[s.Entry] = true
			b.warnf(b.pathOf(s).key("forms"), "train %q has %v in which to form %q, and needs %v", s.ID, phrase.Duration(next.leaves()-at), next.ID, phrase.Duration(needs)).
				hintf("allow more time, or give the first stop of the later train a shorter dwell")
		}
	}
}

// checkStandingRoom warns where more sets are booked to stand at once, between
// trains or after their last, than there are platforms for them.
func (b *serviceCompiler) checkStandingRoom() {
	type place struct{ station, platform int }
	l := b.layout
	var ending []*Service
	for i := range l.Services {
		s := &l.Services[i]
		if s.Forms != "" || s.FormedBy != "" && s.Then == Stay {
			if _, timed := s.arrives(); timed {
				ending = append(ending, s)
			}
		}
	}
	slices.SortStableFunc(ending, byArrival)
	standing, warned := map[place][]*Service{}, map[int]bool{}
	for _, s := range ending {
		at, stop, entry := arrival(s), s.Stops[len(s.Stops)-1], b.plan.Trains[s.Entry]
		if warned[stop.Station] || stop.Station >= len(l.Stations) {
			continue
		}
		for _, p := range slices.Compact([]place{{stop.Station, AnyPlatform}, {stop.Station, stop.Platform}}) {
			others := slices.DeleteFunc(standing[p], func(other *Service) bool { return other.Forms != "" && l.next(other).leaves() <= at })
			standing[p] = append(others, s)
			if len(others) >= len(platformsOf(l, BookedStop{Station: p.station, Platform: p.platform})) && !warned[stop.Station] {
				warned[stop.Station] = true
				b.warnf(b.pathOf(s).key("stops").index(stop.Index), "train %q is due at %q at %v, but sets that stand there fill its platforms, such as that of %q",
					s.ID, entry.Stops[stop.Index].Station, b.clock(at), others[0].ID).hintf("have a set form an earlier train, or send it to a depot")
			}
		}
	}
}
