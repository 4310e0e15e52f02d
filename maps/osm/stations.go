package osm

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"railsim/sim/plan"
	"railsim/track"
)

// Distances in metres.
const (
	stationReach = 500 // stops of one name within this are one station
	stationWidth = 40  // a station with no stops serves the tracks within this
	stopReach    = 150 // a platform is moved this far at most, to find a berth
	haltReach    = 200 // made-up platforms within this are one halt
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
	list    []*station
	halts   []*station
	byName  map[string][]*station
	ids     map[string]bool
	byTrack [][]*platform // in order
}

func placeStations(r *railway, s *survey, report *Report) *stations {
	all := &stations{rails: r, byName: map[string][]*station{}, ids: map[string]bool{}, byTrack: make([][]*platform, len(r.origins))}
	for at, v := range r.landmarks(s) {
		if !isStop(v.tags) {
			continue
		}
		name := nameOf(v.tags)
		if name.En == "" {
			name = nearestName(s.stations, v.at)
		}
		if !all.addPlatform(name, cmp.Or(v.tags["local_ref"], v.tags["ref"]), at.Track, v.at) {
			report.count(dropped, "stopping place(s) with no room for a platform clear of switches")
		}
	}
	for _, v := range s.stations {
		all.addWholeStation(v)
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

// addWholeStation gives a station whose stops are not mapped a platform on each
// running line and loop beside it.
func (s *stations) addWholeStation(v vertex) {
	level := map[string]string{"subway": "subway", "light_rail": "light_rail", "miniature": "miniature"}[v.tags["station"]]
	if v.tags["railway"] == "tram_stop" {
		level = "tram"
	}
	suits := func(w *way) bool {
		return w.kind == level || level == "" && w.kind != "subway" && w.kind != "tram" || level == "miniature" && w.light() && w.kind == "narrow_gauge"
	}
	for _, near := range s.rails.Net.Near(v.at, stationReach/2) {
		if suits(s.rails.origins[near.Track].way) && slices.ContainsFunc(s.byTrack[near.Track], func(p *platform) bool {
			return s.rails.middle(p.Span).Dist(v.at) < stationReach/2
		}) {
			return
		}
	}
	for _, near := range s.rails.Net.Near(v.at, stationWidth) {
		w := s.rails.origins[near.Track].way
		if _, d := s.rails.Net.Tracks[near.Track].Chain.Nearest(v.at); d < stationWidth && suits(w) && (w.service == "" || w.service == "siding") {
			s.addPlatform(cmp.Or(nameOf(v.tags), plan.Text{En: "Station"}), "", near.Track, v.at)
		}
	}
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

// named returns the station of a name near p, which it founds if need be.
func (s *stations) named(name plan.Text, p track.Point) *station {
	for _, st := range s.byName[name.En] {
		if st.at.Dist(p) < stationReach {
			return st
		}
	}
	st := &station{id: name.En, name: name, at: p}
	for n := 2; s.ids[st.id]; n++ {
		st.id = fmt.Sprint(name.En, " ", n)
	}
	s.list, s.byName[name.En], s.ids[st.id] = append(s.list, st), append(s.byName[name.En], st), true
	return st
}

// add gives a station a platform. If it has no id of its own, it is numbered later.
func (st *station) add(p *platform, id string) {
	if !st.has(id) && len(id) <= 4 { // a longer ref is a code for the whole stop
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

// haltBeside returns the halt that a site would be part of, if there is one.
func (s *stations) haltBeside(site *platform) *station {
	at := s.rails.middle(site.Span)
	for _, h := range s.halts {
		if h.at.Dist(at) < haltReach && s.rails.scale(h.platforms[0].Track) == s.rails.scale(site.Track) {
			return h
		}
	}
	return nil
}

// open makes a site a platform of a halt, unless it has a station already.
func (s *stations) open(site *platform) {
	if site.station != nil {
		return
	}
	halt := s.haltBeside(site)
	if halt == nil {
		halt = s.named(plan.Text{En: fmt.Sprint("Halt ", len(s.halts)+1), Ja: fmt.Sprint("停留所", len(s.halts)+1)}, s.rails.middle(site.Span))
		halt.madeUp, s.halts = true, append(s.halts, halt)
	}
	halt.add(site, "")
}

func (s *stations) plan(report *Report) (list []plan.Station) {
	for _, st := range s.list {
		out := plan.Station{ID: st.id}
		if st.name != (plan.Text{En: st.id}) {
			out.Name = st.name
		}
		for _, p := range st.platforms {
			out.Platforms = append(out.Platforms, plan.Platform{ID: p.label(), Track: s.rails.Net.Tracks[p.Track].Name, From: metres(p.From), To: metres(p.To)})
		}
		slices.SortFunc(out.Platforms, func(p, q plan.Platform) int { return cmp.Or(len(p.ID)-len(q.ID), cmp.Compare(p.ID, q.ID)) })
		if list = append(list, out); st.madeUp {
			report.count(invented, "halt(s), where a service has no station to turn or call at")
		} else {
			report.count(kept, "station(s)")
		}
	}
	return list
}

// chief returns the name of the real station with the most platforms, if any.
func (s *stations) chief() (name plan.Text) {
	most := 0
	for _, st := range s.list {
		if !st.madeUp && len(st.platforms) > most {
			name, most = st.name, len(st.platforms)
		}
	}
	return name
}
