package travel

import (
	"errors"
	"slices"
)

// Resume carries on from a state that was saved on the same map.
func Resume(m Map, s *State) (*Network, error) {
	if !s.fits(len(m.Towns), len(m.Stations)) {
		return nil, errors.New("its passengers do not fit its map")
	}
	n := &Network{State: s}
	n.readMap(m)
	return n, nil
}

// fits reports whether the state names only towns and stations that exist.
func (s *State) fits(towns, stations int) bool {
	among := func(i, n int) bool { return 0 <= i && i < n }
	stray := func(station int) bool { return station != nowhere && !among(station, stations) }
	lost := func(g Group) bool { return !among(g.From, towns) || !among(g.To, towns) || stray(g.Off) }

	ok := s.Now >= 0 && s.Cabins != nil && len(s.Queues) == stations && len(s.Guides) == towns && len(s.Arrived) == towns
	for _, queue := range s.Queues {
		ok = ok && !slices.ContainsFunc(queue, lost)
	}
	for _, c := range s.Cabins {
		ok = ok && c != nil && !stray(c.Station) && !slices.ContainsFunc(c.Groups, lost)
	}
	for _, h := range s.Hops {
		ok = ok && among(h.From, stations) && among(h.To, stations) && h.Headway > 0 && h.Last <= s.Now
	}
	for _, g := range s.Guides {
		ok = ok && len(g.Time) == stations && len(g.Off) == stations && len(g.Owed) == towns && !slices.ContainsFunc(g.Off, stray)
	}
	return ok
}
