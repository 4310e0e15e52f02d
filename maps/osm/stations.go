package osm

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"railsim/sim/plan"
	"railsim/track"
)

// Distances in metres.
const (
	stationReach = 500 // stops of one name within this are one station
	stationWidth = 40  // a station with no stops serves the tracks within this
	stopReach    = 150 // a platform is moved this far at most, to find a berth
)

type station struct {
	id        string
	name      plan.Text
	at        track.Point
	madeUp    bool
	platforms []*platform
}

// platform is a place to stop. One with no station is where a halt could be.
type platform struct {
	track.Span
	id      string
	station *station
	served  bool
}

func (p *platform) real() bool { return p.station != nil && !p.station.madeUp }

// stations is the stations on a railway, and the places for more.
type stations struct {
	rails   *railway
	report  *Report
	list    []*station
	halts   int
	byName  map[string][]*station
	ids     map[string]bool
	byTrack [][]*platform // in order
}

func placeStations(r *railway, s *source, report *Report) *stations {
	all := &stations{rails: r, report: report, byName: map[string][]*station{}, ids: map[string]bool{}, byTrack: make([][]*platform, len(r.origins))}
	for at, v := range r.taggedVertices(s) {
		if !isStop(v.tags) {
			continue
		}
		name := nameOf(v.tags)
		if name.En == "" {
			name = nearestName(s.stations, v.at)
		}
		id, _, _ := strings.Cut(cmp.Or(v.tags["local_ref"], v.tags["ref"]), ";")
		if !all.addPlatform(name, id, at.Track, v.at) {
			report.count(dropped, "stopping place(s) with no room for a platform clear of switches")
		}
	}
	for _, v := range s.stations {
		if !all.addStation(v) {
			report.count(dropped, "station(s) or stop(s) with no track beside them, or no room on it")
		}
	}
	for id := range all.byTrack {
		all.addHaltSites(track.ID(id))
	}
	return all
}

func nearestName(stations []vertex, p track.Point) plan.Text {
	name, least := plan.Text{En: "Stop"}, float64(stationReach)
	for _, v := range stations {
		if d := v.at.Dist(p); d < least && nameOf(v.tags).En != "" {
			name, least = nameOf(v.tags), d
		}
	}
	return name
}

// addStation places a station that is marked only by a node beside the line. It
// gets a platform on each running line and loop near that, or if it is a tram
// stop, on the nearest. It reports whether the station has any.
func (s *stations) addStation(v vertex) (placed bool) {
	name, r := cmp.Or(nameOf(v.tags), plan.Text{En: "Station"}), s.rails
	tram := v.tags["railway"] == "tram_stop"
	away := map[track.ID]float64{}
	var tracks []track.ID
	for _, near := range r.Net.Near(v.at, stationReach/2) {
		t := near.Track
		if _, seen := away[t]; seen || !r.origins[t].way.serves(v.tags) {
			continue
		}
		_, away[t] = r.Net.Tracks[t].Chain.Nearest(v.at)
		if away[t] < stationWidth && r.origins[t].way.passenger() {
			tracks = append(tracks, t)
		}
		if !tram && slices.ContainsFunc(s.byTrack[t], func(p *platform) bool { return r.middle(p.Span).Dist(v.at) < stationReach/2 }) {
			return true // its stops are mapped
		}
	}
	slices.SortStableFunc(tracks, func(a, b track.ID) int { return cmp.Compare(away[a], away[b]) })
	if tram {
		tracks = tracks[:min(1, len(tracks))]
	}
	for _, t := range tracks {
		placed = s.addPlatform(name, "", t, v.at) || placed
	}
	return placed
}

// addPlatform lays a platform as near to p as there is a berth, on a track or
// one that it leads straight on to. It reports whether the station has one there.
func (s *stations) addPlatform(name plan.Text, id string, on track.ID, p track.Point) bool {
	r := s.rails
	tracks := []track.ID{on}
	for _, f := range []track.Facing{track.Forward, track.Backward} {
		for w, hops := r.wayOn(on, f), 0; hops < 3 && !r.Net.IsBufferStop(w); hops++ {
			w = r.Net.Next(w)[0]
			tracks = append(tracks, r.trackOf(w))
		}
	}
	var best track.Span
	least := math.Inf(1)
	for _, t := range tracks {
		along, aside := r.Net.Tracks[t].Chain.Nearest(p)
		at := track.DistOf(along)
		for _, berth := range r.berths[t] {
			if d := aside + max(0, berth.From-at, at-berth.To).Metres(); d < least {
				best, least = r.window(berth, at, r.scale(t).platform), d
			}
		}
	}
	if least > stopReach {
		return false
	}
	for _, other := range s.byTrack[best.Track] {
		if other.Overlaps(best) || other.station.name == name && r.middle(other.Span).Dist(p) < stationReach {
			return other.station.name == name
		}
	}
	added := &platform{Span: best}
	s.byTrack[best.Track] = append(s.byTrack[best.Track], added)
	s.named(name, p).add(added, id)
	return true
}

// window returns a stretch of a berth, as nearly centred on a place as can be.
// Where there is room, it leaves some for a signal at each end.
func (r *railway) window(berth track.Span, centre, length track.Dist) track.Span {
	margin := wholeMetres(min(8*track.Metre, (berth.Length()-r.scale(berth.Track).berth)/2))
	length = min(length, berth.Length()-2*margin)
	from := min(max(wholeMetres(centre-length/2), berth.From+margin), berth.To-margin-length)
	return track.Span{Track: berth.Track, From: from, To: from + length}
}

// named returns the station of a name near p, which it adds if need be.
func (s *stations) named(name plan.Text, p track.Point) *station {
	for _, st := range s.byName[name.En] {
		if st.at.Dist(p) < stationReach {
			return st
		}
	}
	st := &station{at: p}
	s.register(st, name)
	s.byName[name.En] = append(s.byName[name.En], st)
	return st
}

// register gives a station its name, an id that no other has, and a place in the list.
func (s *stations) register(st *station, name plan.Text) {
	st.id, st.name = name.En, name
	for n := 2; s.ids[st.id]; n++ {
		st.id = fmt.Sprint(name.En, " ", n)
	}
	s.list, s.ids[st.id] = append(s.list, st), true
}

// idOf returns a station's id. A halt is numbered only now, when a train first
// calls at it, so that the numbers run along the line.
func (s *stations) idOf(st *station) string {
	if st.id == "" {
		s.halts++
		s.register(st, plan.Text{En: fmt.Sprint("Halt ", s.halts), Ja: fmt.Sprint("停留所", s.halts)})
	}
	return st.id
}

// add gives a station a platform. If it has no id of its own, it is numbered later.
func (st *station) add(p *platform, id string) {
	if !st.has(id) && len(id) <= 3 { // a longer ref is a code for the whole stop
		p.id = id
	}
	p.station, st.platforms = st, append(st.platforms, p)
}

func (st *station) has(id string) bool {
	return slices.ContainsFunc(st.platforms, func(p *platform) bool { return p.id == id })
}

// label returns the platform's id, giving it the first free number if it has none.
func (p *platform) label() string {
	for n := 1; p.id == ""; n++ {
		if id := strconv.Itoa(n); !p.station.has(id) {
			p.id = id
		}
	}
	return p.id
}

// addHaltSites notes where a track could have halts: in the middle of a short
// berth, and at the ends of a long one and along it.
func (s *stations) addHaltSites(id track.ID) {
	scale, list := s.rails.scale(id), s.byTrack[id]
	for _, berth := range s.rails.berths[id] {
		centres := []track.Dist{(berth.From + berth.To) / 2}
		if berth.Length() > 5*scale.halt {
			centres = nil
			for n, k := 1+berth.Length()/scale.stops, track.Dist(0); k <= n; k++ {
				centres = append(centres, berth.From+berth.Length()/n*k)
			}
		}
		for _, centre := range centres {
			span := s.rails.window(berth, centre, scale.halt)
			if !slices.ContainsFunc(s.byTrack[id], func(p *platform) bool { return p.Overlaps(span) }) {
				list = append(list, &platform{Span: span})
			}
		}
	}
	slices.SortFunc(list, func(p, q *platform) int { return cmp.Compare(p.From, q.From) })
	s.byTrack[id] = list
}

// beside returns the station that a site would be part of, if there is one: the
// nearest on lines of its own scale.
func (s *stations) beside(site *platform) (best *station) {
	r := s.rails
	at, least := r.middle(site.Span), r.scale(site.Track).platform.Metres()
	for _, near := range r.Net.Near(at, least) {
		for _, p := range s.byTrack[near.Track] {
			if p.station == nil || r.scale(p.Track) != r.scale(site.Track) {
				continue
			}
			if d := r.middle(p.Span).Dist(at); d < least {
				best, least = p.station, d
			}
		}
	}
	return best
}

// open makes a site a platform, of a new halt if there is no station beside it.
func (s *stations) open(site *platform) {
	if site.station != nil {
		return
	}
	st := s.beside(site)
	if st == nil {
		st = &station{madeUp: true}
	} else if !st.madeUp {
		s.report.count(invented, "platform(s) at real stations")
	}
	st.add(site, "")
}

func (s *stations) plan() (list []plan.Station) {
	for _, st := range s.list {
		out := plan.Station{ID: st.id}
		if st.name != (plan.Text{En: st.id}) {
			out.Name = st.name
		}
		for _, p := range st.platforms {
			out.Platforms = append(out.Platforms, plan.Platform{ID: p.label(), Track: s.rails.Net.Tracks[p.Track].Name, From: metres(p.From), To: metres(p.To)})
		}
		slices.SortFunc(out.Platforms, func(p, q plan.Platform) int { return cmp.Or(len(p.ID)-len(q.ID), cmp.Compare(p.ID, q.ID)) })
		list = append(list, out)
		if st.madeUp {
			s.report.count(invented, "halt(s), where a service has no station to turn or call at")
		} else {
			s.report.count(kept, "station(s)")
		}
	}
	return list
}

// largestName returns the name of the real station with the most platforms, if any.
func (s *stations) largestName() (name plan.Text) {
	most := 0
	for _, st := range s.list {
		if !st.madeUp && len(st.platforms) > most {
			name, most = st.name, len(st.platforms)
		}
	}
	return name
}
