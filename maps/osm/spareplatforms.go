package osm

import (
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// shortOfStation is how far, in metres, a line may end from a station that it was going to.
const shortOfStation = 300

// spare is a platform that a station could be given.
type spare struct {
	station int // in the plan
	track.Span
}

// sparePlatforms lists a platform at the end of each running line that the
// data cuts off just short of a station.
func sparePlatforms(s *stations) (list []spare) {
	r := s.rails
	for _, w := range r.allWays() {
		if !r.Net.IsBufferStop(w) || r.wayOf(w).service != "" {
			continue
		}
		end := r.Net.Pose(r.Net.End(w))
		i := slices.IndexFunc(s.list, func(st *station) bool {
			return !st.edge && slices.ContainsFunc(st.platforms, func(p *platform) bool {
				ahead := r.middle(p.Span).Sub(end.Point)
				return r.scale(p.Track) == r.scale(r.trackOf(w)) && ahead.Dot(end.Dir) > 0 && ahead.Len()-p.Length().Metres()/2 < shortOfStation
			})
		})
		if span, ok := s.lastBerth(w); ok && i >= 0 && i < len(r.Plan.Stations) {
			list = append(list, spare{i, span})
		}
	}
	return list
}

// lastBerth returns a place for a platform just before the end of a way, if there is none there yet.
func (s *stations) lastBerth(w track.Way) (track.Span, bool) {
	r, id := s.rails, s.rails.trackOf(w)
	berths := inOrder(w, r.berths[id])
	if len(berths) == 0 {
		return track.Span{}, false
	}
	span := window(berths[len(berths)-1], r.Net.End(w).At, min(r.scale(id).platform, metroScale.platform))
	near := func(p *platform) bool { return r.middle(p.Span).Dist(r.middle(span)) < stationReach }
	return span, r.wayLength(w)-r.spanAlong(w, span).To < r.scale(id).platform && !slices.ContainsFunc(s.byTrack[id], near)
}

// withSpares returns a map's plan with some more platforms, which take the first free numbers.
func withSpares(l *plan.Layout, spares []spare) *plan.Plan {
	p := *l.Plan
	p.Stations = slices.Clone(p.Stations)
	for _, s := range spares {
		st := &p.Stations[s.station]
		id := freeNumber(func(id string) bool {
			return slices.ContainsFunc(st.Platforms, func(q plan.Platform) bool { return q.ID == id })
		})
		st.Platforms = append(slices.Clip(st.Platforms), plan.Platform{ID: id, Track: l.Net.Tracks[s.Track].Name, From: metres(s.From), To: metres(s.To)})
	}
	return &p
}
