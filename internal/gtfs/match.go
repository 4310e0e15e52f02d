package gtfs

import (
	"encoding/binary"
	"slices"

	"railsim/internal/booking"
	"railsim/internal/earth"
	"railsim/sim/plan"
	"railsim/track"
)

// Distances from a stop, in metres.
const (
	samePlace  = 300  // a platform this near may be the stop
	sameName   = 2000 // and so may one this near, if their names agree
	besideLine = 500  // with track this near, the stop is on the map, though the map has no station for it
)

// What a way of placing a trip gains and loses. Each metre between a stop and
// its platform loses one. The losses never add up to a call's gain.
const (
	callGain      = 1000
	otherName     = 150
	otherPlatform = 100
	longestDetour = 400
)

// A matcher finds the platforms at which trips call.
//
// Several stations may suit one stop, as where lines meet. So it chooses for a
// whole trip at once: the chain of platforms with the best score in which a
// train can run from each to the next.
type matcher struct {
	stops     []stop
	platforms *platforms
	names     *booking.Names
	origin    *earth.Projection   // nil if the map has none
	sites     map[int32]*site     // by stop
	known     map[string][][]call // the parts of trips, by their stops
}

// A site is what the map has where a stop is.
type site struct {
	choices []choice
	offMap  bool // a trip that calls here has left the map
}

type choice struct {
	*platform
	score float64
}

// A call is a stop time that has been given a platform.
type call struct {
	index int // in its trip's times
	*platform
}

func newMatcher(f *Feed, l *plan.Layout) *matcher {
	m := &matcher{
		stops: f.stops, platforms: platformsOf(l), names: booking.NewNames(l.Plan.Stations, f.agencies...),
		sites: map[int32]*site{}, known: map[string][][]call{},
	}
	if o := l.Plan.Origin; o != nil {
		m.origin = new(earth.About(float64(o.Lat), float64(o.Lon)))
	}
	return m
}

func (m *matcher) site(stop int32) *site {
	if m.sites[stop] == nil {
		m.sites[stop] = m.findSite(&m.stops[stop])
	}
	return m.sites[stop]
}

func (m *matcher) findSite(s *stop) *site {
	var named []*platform
	for _, station := range m.stationsNamed(s) {
		named = append(named, m.platforms.byStation[station]...)
	}
	found := new(site)
	offer := func(p *platform, loss float64) {
		if !hasCode(p, s) {
			loss += otherPlatform
		}
		found.choices = append(found.choices, choice{p, callGain - loss})
	}
	if m.origin == nil || !s.located {
		for _, p := range named {
			offer(p, 0)
		}
		return found
	}
	at := m.origin.Point(s.lat, s.lon)
	for _, p := range named {
		if gap := m.platforms.gap(p, at); gap <= sameName {
			offer(p, min(gap, samePlace))
		}
	}
	for _, p := range m.platforms.near(at, samePlace) {
		if gap := m.platforms.gap(p, at); gap <= samePlace && !slices.Contains(named, p) {
			offer(p, gap+otherName)
		}
	}
	found.offMap = len(found.choices) == 0 && !m.besideTrack(at)
	return found
}

func (m *matcher) besideTrack(at track.Point) bool {
	if len(m.platforms.net.Near(at, besideLine)) == 0 { // quicker for the many that are far away
		return false
	}
	_, gap := m.platforms.net.Nearest(at)
	return gap <= besideLine
}

func (m *matcher) stationsNamed(s *stop) []int {
	for _, name := range []string{s.parent, s.name} {
		if stations := m.names.Alike(name); stations != nil {
			return stations
		}
	}
	return nil
}

func hasCode(p *platform, s *stop) bool {
	return s.platform != "" && booking.Fold(s.platform) == booking.Fold(p.ID)
}

// parts returns the parts of a trip, in order. Each has two calls or more.
func (m *matcher) parts(times []stopTime) [][]call {
	key := make([]byte, 0, 4*len(times))
	for _, t := range times {
		key = binary.LittleEndian.AppendUint32(key, uint32(t.stop))
	}
	parts, ok := m.known[string(key)]
	if !ok {
		parts = m.partsWithin(times, 0, len(times))
		m.known[string(key)] = parts
	}
	return parts
}

func (m *matcher) partsWithin(times []stopTime, from, to int) [][]call {
	best := m.bestChain(times, from, to)
	if len(best) < 2 {
		return nil
	}
	return slices.Concat(m.partsWithin(times, from, best[0].index), [][]call{best}, m.partsWithin(times, best[len(best)-1].index+1, to))
}

// A link is the last call of the best chain that ends at its platform.
type link struct {
	call
	score  float64
	before *link
}

// bestChain places as many of times[from:to] as it can in one unbroken run.
func (m *matcher) bestChain(times []stopTime, from, to int) (chain []call) {
	const lookBack = 4 // stops that have choices
	var best *link
	var recent [][]*link
	for i := from; i < to; i++ {
		site := m.site(times[i].stop)
		if site.offMap {
			recent = nil
		}
		if len(site.choices) == 0 {
			continue
		}
		var links []*link
		earlier := slices.Concat(recent...)
		for _, c := range site.choices {
			l := &link{call: call{i, c.platform}, score: c.score}
			for _, before := range earlier {
				if loss, ok := m.legLoss(before.platform, c.platform); ok && before.score+c.score-loss > l.score {
					l.score, l.before = before.score+c.score-loss, before
				}
			}
			if l.before != nil && (best == nil || l.score > best.score) {
				best = l
			}
			links = append(links, l)
		}
		recent = append(recent[max(0, len(recent)-lookBack+1):], links)
	}
	for ; best != nil; best = best.before {
		chain = append(chain, best.call)
	}
	slices.Reverse(chain)
	return chain
}

// legLoss returns what a leg loses for being roundabout, and whether it can be
// run. On a real map, one that is very roundabout is by some other line.
func (m *matcher) legLoss(from, to *platform) (float64, bool) {
	if from.station == to.station {
		return 0, false
	}
	run, ok := m.platforms.run(from, to)
	direct := from.middle.Dist(to.middle)
	detour := max(0, run-direct)
	return longestDetour * detour / (detour + 2000), ok && (m.origin == nil || detour < 4*direct+5000)
}
