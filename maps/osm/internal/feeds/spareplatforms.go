package feeds

import (
	"slices"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/stopping"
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
func sparePlatforms(s *stopping.Stations) (list []spare) {
	r := s.Rails
	for _, w := range r.AllWays() {
		if !r.Net.IsBufferStop(w) || r.WayOf(w).Service != "" {
			continue
		}
		end := r.Net.Pose(r.Net.End(w))
		i := slices.IndexFunc(s.List, func(st *stopping.Station) bool {
			return !st.Edge && slices.ContainsFunc(st.Platforms, func(p *stopping.Platform) bool {
				ahead := r.Middle(p.Span).Sub(end.Point)
				return r.Scale(p.Track) == r.Scale(r.TrackOf(w)) && ahead.Dot(end.Dir) > 0 && ahead.Len()-p.Length().Metres()/2 < shortOfStation
			})
		})
		if span, ok := lastBerth(s, w); ok && i >= 0 && i < len(r.Plan.Stations) {
			list = append(list, spare{i, span})
		}
	}
	return list
}

// withSpares returns a map's plan with some more platforms, which take the first free numbers.
func withSpares(l *plan.Layout, spares []spare) *plan.Plan {
	p := *l.Plan
	p.Stations = slices.Clone(p.Stations)
	for _, s := range spares {
		st := &p.Stations[s.station]
		id := stopping.FreeNumber(func(id string) bool {
			return slices.ContainsFunc(st.Platforms, func(q plan.Platform) bool { return q.ID == id })
		})
		st.Platforms = append(slices.Clip(st.Platforms), plan.Platform{ID: id, Track: l.Net.Tracks[s.Track].Name, From: laid.Metres(s.From), To: laid.Metres(s.To)})
	}
	return &p
}

// lastBerth returns a place for a platform just before the end of a way, if there is none there yet.
func lastBerth(s *stopping.Stations, w track.Way) (track.Span, bool) {
	r, id := s.Rails, s.Rails.TrackOf(w)
	berths := laid.InOrder(w, r.Berths[id])
	if len(berths) == 0 {
		return track.Span{}, false
	}
	span := stopping.Window(berths[len(berths)-1], r.Net.End(w).At, min(r.Scale(id).Platform, mapped.MetroScale.Platform))
	near := func(p *stopping.Platform) bool { return r.Middle(p.Span).Dist(r.Middle(span)) < stopping.StationReach }
	return span, r.WayLength(w)-r.SpanAlong(w, span).To < r.Scale(id).Platform && !slices.ContainsFunc(s.ByTrack[id], near)
}
