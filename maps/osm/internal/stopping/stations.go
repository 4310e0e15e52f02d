// Package stopping places stations and their platforms, clear of the fouling zones.
//
// A face is a stretch of track beside a mapped platform.
package stopping

import (
	"cmp"
	"slices"
	"strconv"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/sets"
	"railsim/sim/plan"
	"railsim/track"
)

// StationReach is how near, in metres, stops of one name must be to make one station.
const StationReach = 500

// Station is one that the data has, or a place at the edge.
type Station struct {
	ID        string
	Name      plan.Text
	tags      extract.Tags // that gave the name
	Edge      bool         // it is no real station, but where trains enter and leave the map
	At        track.Point
	Platforms []*Platform
}

// Platform is a stretch of track at which trains call.
type Platform struct {
	track.Span
	ID      string
	side    string // left or right, if its outline is mapped
	Station *Station
}

// Stations is the stations on a railway.
type Stations struct {
	Rails   *laid.Railway
	List    []*Station
	IDs     sets.IDs
	ByTrack [][]*Platform // in order, once finished
}

func newStations(r *laid.Railway) *Stations {
	return &Stations{Rails: r, IDs: sets.IDs{}, ByTrack: make([][]*Platform, len(r.Origins))}
}

// named returns the station of a name near p, which it adds if need be.
func (s *Stations) named(name extract.Tags, p track.Point) *Station {
	for _, st := range s.List {
		if st.At.Dist(p) < StationReach && mapped.SameName(st.tags, name) {
			st.learnName(name)
			return st
		}
	}
	s.List = append(s.List, &Station{tags: name, At: p})
	return s.List[len(s.List)-1]
}

// learnName takes another element's name, if it is the same one in more languages.
func (st *Station) learnName(tags extract.Tags) {
	own, other := mapped.NameOf(st.tags), mapped.NameOf(tags)
	if mapped.SameName(st.tags, tags) && (own.En == "" || own.Ja == "" && other.Ja != "") {
		st.tags = tags
	}
}

// add gives a station a platform. If that has no id of its own, it is numbered later.
func (s *Stations) add(st *Station, p *Platform) {
	if st.has(p.ID) {
		p.ID = ""
	}
	p.Station, st.Platforms = st, append(st.Platforms, p)
	s.ByTrack[p.Track] = append(s.ByTrack[p.Track], p)
}

func (st *Station) has(id string) bool {
	return slices.ContainsFunc(st.Platforms, func(p *Platform) bool { return p.ID == id })
}

// finish gives each station its id, and numbers the platforms that the data does not.
func (s *Stations) finish() {
	s.sortPlatforms()
	// Of two with one name, the larger has it for its id.
	for _, st := range slices.SortedStableFunc(slices.Values(s.List), func(a, b *Station) int { return len(b.Platforms) - len(a.Platforms) }) {
		st.ID = s.IDs.Claim(cmp.Or(mapped.NameOf(st.tags).En, "Stop"), " ")
		st.Name = cmp.Or(mapped.NameOf(st.tags), plan.Text{En: st.ID})
		st.Number()
	}
}

func (s *Stations) sortPlatforms() {
	for _, list := range s.ByTrack {
		slices.SortFunc(list, func(p, q *Platform) int { return cmp.Compare(p.From, q.From) })
	}
}

// Number gives the first free numbers to the platforms that have no id.
func (st *Station) Number() {
	for _, p := range st.Platforms {
		if p.ID == "" {
			p.ID = FreeNumber(st.has)
		}
	}
}

// FreeNumber returns the first of 1, 2, 3… that is not taken.
func FreeNumber(taken func(id string) bool) string {
	n := 1
	for taken(strconv.Itoa(n)) {
		n++
	}
	return strconv.Itoa(n)
}

// Plan returns them as a map has them.
func (s *Stations) Plan() (list []plan.Station) {
	for _, st := range s.List {
		out := plan.Station{ID: st.ID, Edge: st.Edge}
		if st.Name != (plan.Text{En: st.ID}) {
			out.Name = st.Name
		}
		for _, p := range st.Platforms {
			out.Platforms = append(out.Platforms, plan.Platform{
				ID: p.ID, Track: s.Rails.Net.Tracks[p.Track].Name, From: laid.Metres(p.From), To: laid.Metres(p.To), Side: p.side,
			})
		}
		slices.SortFunc(out.Platforms, func(p, q plan.Platform) int { return cmp.Or(len(p.ID)-len(q.ID), cmp.Compare(p.ID, q.ID)) })
		list = append(list, out)
	}
	return list
}

// PlatformNear reports whether a platform for a track's kind of train is close to a point.
func (s *Stations) PlatformNear(on track.ID, at track.Point) bool {
	r := s.Rails
	reach := 1.5 * r.Scale(on).Platform.Metres()
	return slices.ContainsFunc(r.Net.Near(at, reach), func(near track.Span) bool {
		t := r.Net.Tracks[near.Track]
		return r.Scale(near.Track) == r.Scale(on) && slices.ContainsFunc(s.ByTrack[near.Track], func(p *Platform) bool {
			return min(t.Pose(p.From).Dist(at), t.Pose(p.To).Dist(at)) < reach
		})
	})
}
