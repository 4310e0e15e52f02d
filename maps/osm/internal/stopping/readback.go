package stopping

import (
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/laying"
	"railsim/maps/osm/internal/mapped"
	"railsim/sim/plan"
	"railsim/track"
)

// ReadBack reads back the stations of an imported map. What kind of way each
// track was is told from its clearance and its speed.
func ReadBack(l *plan.Layout) *Stations {
	origins := make([]laying.Origin, len(l.Net.Tracks))
	for id, t := range l.Net.Tracks {
		w := &mapped.Way{Kind: "rail"}
		if t.Clearance == mapped.LightClearance {
			w.Kind = "tram"
		} else if t.Speed <= sidingSpeed {
			w.Service = "siding"
		}
		origins[id].Way = w
	}
	s := newStations(laid.New(l, origins))
	for _, placed := range l.Stations {
		st := &Station{ID: s.IDs.Claim(placed.ID, " "), Name: placed.Name, Edge: placed.Edge}
		st.At = s.Rails.Middle(placed.Platforms[0].Span)
		for _, p := range placed.Platforms {
			s.add(st, &Platform{Span: p.Span, ID: p.ID})
		}
		s.List = append(s.List, st)
	}
	s.sortPlatforms()
	return s
}

// sidingSpeed is the highest at which a railway's track is taken for a siding.
const sidingSpeed = track.KMH(40)
