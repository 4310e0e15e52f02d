package gtfs

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"railsim/internal/booking"
	"railsim/sim/plan"
)

// Summary tells what was kept of a feed, and what was dropped.
type Summary struct {
	Date   time.Time
	Chosen bool // no date was asked for

	Trips    int         // that were kept
	Trains   int         // that they make, counting each run of a pattern
	Calls    int         // of all those trains
	Stations int         // at which they call
	Cut      int         // trips that were cut at the map's edge
	Formed   int         // trains that form the next of their block
	Unlinked int         // trains that cannot, though both are on the map
	Start    *plan.Clock // the map's new start, if it had to be earlier

	NotRail, OtherDays, OffMap int      // trips that were dropped
	Refused                    []string // each other trip that was, and why
	Missing                    []string // stops of kept trips that have no station on the map
	NoPlatform                 []string // platform codes that could not be followed
}

func (s *Summary) refuse(trip, why string) {
	s.Refused = append(s.Refused, fmt.Sprintf("trip %.60q: %s", trip, why))
}

func (b *booker) summarise(booked *plan.Layout) {
	s := b.summary
	cut, stations := map[*trip]bool{}, map[int]bool{}
	missing, noPlatform := map[string]bool{}, map[string]bool{}
	for _, e := range b.entries {
		cut[e.trip] = cut[e.trip] || e.cutStart || e.cutEnd
		s.Trains, s.Calls = s.Trains+e.runs, s.Calls+e.runs*len(e.Stops)
		if e.Forms != nil {
			s.Formed++
		}
		for i, c := range e.part {
			stations[c.station] = true
			if at := &b.stops[e.trip.times[c.index].stop]; at.platform != "" && !hasCode(c.platform, at) {
				noPlatform[at.label()+" "+at.platform] = true
			}
			if i == 0 {
				continue
			}
			for _, skipped := range e.trip.times[e.part[i-1].index+1 : c.index] {
				missing[b.stops[skipped.stop].label()] = true
			}
		}
	}
	for _, wasCut := range cut {
		if wasCut {
			s.Cut++
		}
	}
	s.Trips, s.Stations = len(cut), len(stations)
	s.Missing, s.NoPlatform = slices.Sorted(maps.Keys(missing)), slices.Sorted(maps.Keys(noPlatform))
	if booked.Start != b.layout.Start {
		s.Start = &booked.Start
	}
}

func (s *stop) label() string { return cmp.Or(s.parent, s.name, s.id) }

// missingStops names the stops for which the map has no station.
func (b *booker) missingStops() []string {
	names := map[string]bool{}
	for stop, site := range b.matcher.sites {
		if len(site.choices) == 0 {
			names[b.stops[stop].label()] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// String returns the summary as lines of text.
func (s *Summary) String() string {
	var b strings.Builder
	b.WriteString("Timetable of " + s.Date.Format("Monday 2006-01-02"))
	if s.Chosen {
		b.WriteString(", chosen as an ordinary day; --date takes another")
	}
	fmt.Fprintf(&b, ".\nKept %s, as %s with %s at %s.\n", count(s.Trips, "trip"), count(s.Trains, "train"), count(s.Calls, "call"), count(s.Stations, "station"))
	line := func(n int, thing, what string) {
		if n > 0 {
			fmt.Fprintf(&b, "  %s %s\n", count(n, thing), what)
		}
	}
	line(s.Cut, "trip", "cut at the map's edge")
	line(s.Formed, "train", "forming the next of its block")
	line(s.Unlinked, "train", "leaving the map, since it cannot stand where it ends until the next of its block starts")
	line(len(s.Missing), "stop", "passed, since the map has no station there: "+booking.SomeOf(s.Missing))
	line(len(s.NoPlatform), "platform", "left open, since the map has none of that name on the way: "+booking.SomeOf(s.NoPlatform))
	refused := slices.Compact(slices.Sorted(slices.Values(s.Refused))) // A trip's windows fail alike.
	if dropped := s.NotRail + s.OtherDays + s.OffMap + len(refused); dropped > 0 {
		fmt.Fprintf(&b, "Dropped %s.\n", count(dropped, "trip"))
	}
	line(s.NotRail, "trip", "not by rail")
	line(s.OtherDays, "trip", "on other days")
	line(s.OffMap, "trip", "without two stops that the map joins")
	line(len(refused), "trip", "that cannot be run, such as:")
	for _, why := range refused[:min(len(refused), booking.Few)] {
		fmt.Fprintf(&b, "    %s\n", why)
	}
	return b.String() + booking.StartNote(s.Start)
}

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}
