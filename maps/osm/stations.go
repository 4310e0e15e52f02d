package osm

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
	"railsim/track"
)

// stationReach is how near, in metres, stops of one name must be to make one station.
const stationReach = 500

type station struct {
	id        string
	name      plan.Text
	tags      extract.Tags // that gave the name
	edge      bool         // it is no real station, but where trains enter and leave the map
	at        track.Point
	platforms []*platform
}

type platform struct {
	track.Span
	id      string
	side    string // left or right, if its outline is mapped
	station *station
}

// stations is the stations on a railway.
type stations struct {
	rails   *railway
	list    []*station
	ids     ids
	byTrack [][]*platform // in order, once finished
}

func newStations(r *railway) *stations {
	return &stations{rails: r, ids: ids{}, byTrack: make([][]*platform, len(r.origins))}
}

// named returns the station of a name near p, which it adds if need be.
func (s *stations) named(name extract.Tags, p track.Point) *station {
	for _, st := range s.list {
		if st.at.Dist(p) < stationReach && sameName(st.tags, name) {
			st.learnName(name)
			return st
		}
	}
	s.list = append(s.list, &station{tags: name, at: p})
	return s.list[len(s.list)-1]
}

// learnName takes another element's name, if it is the same one in more languages.
func (st *station) learnName(tags extract.Tags) {
	own, other := nameOf(st.tags), nameOf(tags)
	if sameName(st.tags, tags) && (own.En == "" || own.Ja == "" && other.Ja != "") {
		st.tags = tags
	}
}

// add gives a station a platform. If that has no id of its own, it is numbered later.
func (s *stations) add(st *station, p *platform) {
	if st.has(p.id) {
		p.id = ""
	}
	p.station, st.platforms = st, append(st.platforms, p)
	s.byTrack[p.Track] = append(s.byTrack[p.Track], p)
}

func (st *station) has(id string) bool {
	return slices.ContainsFunc(st.platforms, func(p *platform) bool { return p.id == id })
}

// finish gives each station its id, and numbers the platforms that the data does not.
func (s *stations) finish() {
	s.sortPlatforms()
	// Of two with one name, the larger has it for its id.
	for _, st := range slices.SortedStableFunc(slices.Values(s.list), func(a, b *station) int { return len(b.platforms) - len(a.platforms) }) {
		st.id = s.ids.claim(cmp.Or(nameOf(st.tags).En, "Stop"), " ")
		st.name = cmp.Or(nameOf(st.tags), plan.Text{En: st.id})
		st.number()
	}
}

func (s *stations) sortPlatforms() {
	for _, list := range s.byTrack {
		slices.SortFunc(list, func(p, q *platform) int { return cmp.Compare(p.From, q.From) })
	}
}

// number gives the first free numbers to the platforms that have no id.
func (st *station) number() {
	for _, p := range st.platforms {
		if p.id == "" {
			p.id = freeNumber(st.has)
		}
	}
}

func freeNumber(taken func(id string) bool) string {
	n := 1
	for taken(strconv.Itoa(n)) {
		n++
	}
	return strconv.Itoa(n)
}

// ids is the ids that are in use.
type ids map[string]bool

// claim returns an id that is not in use: the one wanted, or that with a separator and a number.
func (taken ids) claim(wanted, separator string) string {
	id := wanted
	for n := 2; taken[id]; n++ {
		id = fmt.Sprint(wanted, separator, n)
	}
	taken[id] = true
	return id
}

func (s *stations) plan() (list []plan.Station) {
	for _, st := range s.list {
		out := plan.Station{ID: st.id, Edge: st.edge}
		if st.name != (plan.Text{En: st.id}) {
			out.Name = st.name
		}
		for _, p := range st.platforms {
			out.Platforms = append(out.Platforms, plan.Platform{
				ID: p.id, Track: s.rails.Net.Tracks[p.Track].Name, From: metres(p.From), To: metres(p.To), Side: p.side,
			})
		}
		slices.SortFunc(out.Platforms, func(p, q plan.Platform) int { return cmp.Or(len(p.ID)-len(q.ID), cmp.Compare(p.ID, q.ID)) })
		list = append(list, out)
	}
	return list
}
