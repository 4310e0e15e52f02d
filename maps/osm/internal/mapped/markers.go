package mapped

import (
	"maps"
	"slices"

	"railsim/maps/osm/internal/extract"
	"railsim/track"
)

// Marker is a tagged point, or the middle of a tagged area.
type Marker struct {
	At   track.Point
	Tags extract.Tags
}

// Markers are what the data says of where trains stop, and of what to call it.
type Markers struct {
	Stations []Marker // each stands for a whole station, or is a tram stop beside the line
	Stops    []Marker // each is where trains stop on one track
	areas    []Marker // the name of a stop area, at each of its nodes
	Places   []Marker // cities, villages, suburbs and the like
}

// PlaceReach is how far, in metres, a place of each kind lends its name.
var PlaceReach = map[string]float64{
	"city": 8000, "town": 4000, "village": 2500, "suburb": 2000, "quarter": 1000, "hamlet": 1500, "neighbourhood": 600,
}

// FindMarkers gathers the markers of a source's data.
func FindMarkers(s *Source) *Markers {
	m, onLine := new(Markers), map[track.Point]bool{}
	for _, v := range s.Vertices {
		if IsStop(v.Tags) {
			onLine[v.At] = true
			m.Stops = append(m.Stops, Marker{v.At, v.Tags})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.Data.Tags)) {
		v := Marker{s.Projection.Point(s.Data.Places[id]), s.Data.Tags[id]}
		switch {
		case IsStation(v.Tags) || v.Tags["railway"] == "tram_stop" && !onLine[v.At]:
			m.Stations = append(m.Stations, v)
		case PlaceReach[v.Tags["place"]] > 0 && NameOf(v.Tags).En != "":
			m.Places = append(m.Places, v)
		}
	}
	for _, w := range s.Data.Ways {
		if points := s.PointsOf(w.Nodes); IsStation(w.Tags) && len(points) > 0 {
			m.Stations = append(m.Stations, Marker{MiddleOf(points), w.Tags})
		}
	}
	for _, r := range s.Data.Relations {
		for _, member := range r.Members {
			if p, ok := s.Data.Places[member.Node]; ok && r.Tags["public_transport"] == "stop_area" {
				m.areas = append(m.areas, Marker{s.Projection.Point(p), r.Tags})
			}
		}
	}
	return m
}

// PointsOf returns where those nodes are that the file has.
func (s *Source) PointsOf(nodes []extract.NodeID) (points []track.Point) {
	for _, id := range nodes {
		if p, ok := s.Data.Places[id]; ok {
			points = append(points, s.Projection.Point(p))
		}
	}
	return points
}

// MiddleOf returns the middle of the box round some points.
func MiddleOf(points []track.Point) track.Point {
	lo, hi := points[0], points[0]
	for _, p := range points {
		lo, hi = track.Point{X: min(lo.X, p.X), Y: min(lo.Y, p.Y)}, track.Point{X: max(hi.X, p.X), Y: max(hi.Y, p.Y)}
	}
	return lo.Lerp(hi, 0.5)
}

// NameFor returns the tags that name a stop on a way: its own, or else those
// of its stop area, of its station or of the nearest place. If there are none
// of those it returns its own.
func (m *Markers) NameFor(stop Marker, on *Way) extract.Tags {
	if NameOf(stop.Tags).En != "" {
		return stop.Tags
	}
	nearest := func(list []Marker, reach func(extract.Tags) float64) (best extract.Tags) {
		least := 0.0
		for _, v := range list {
			if d := v.At.Dist(stop.At); (best == nil || d < least) && d < reach(v.Tags) && NameOf(v.Tags).En != "" {
				best, least = v.Tags, d
			}
		}
		return best
	}
	area := nearest(m.areas, func(extract.Tags) float64 { return 1 })
	station := nearest(m.Stations, func(tags extract.Tags) float64 {
		if !on.Serves(tags) {
			return 0
		}
		return 2 * on.Scale().Platform.Metres()
	})
	place := nearest(m.Places, func(tags extract.Tags) float64 { return PlaceReach[tags["place"]] })
	for _, tags := range []extract.Tags{area, station, place} {
		if tags != nil {
			return tags
		}
	}
	return stop.Tags
}

// railModes are the keys that say which kinds of train use a stop. Each is also
// a value of the keys station and route.
var railModes = []string{"train", "subway", "light_rail", "tram", "monorail", "funicular", "miniature"}

// ModesOf lists the kinds of train that a stop, station or platform is tagged for.
func ModesOf(tags extract.Tags) (modes []string) {
	for _, mode := range railModes {
		if tags[mode] == "yes" || tags["station"] == mode || tags["railway"] == mode+"_stop" {
			modes = append(modes, mode)
		}
	}
	return modes
}

// Carries reports whether trains of a mode could run on the way.
func (w *Way) Carries(mode string) bool {
	switch mode {
	case "train":
		return !slices.Contains([]string{"subway", "tram", "monorail", "funicular"}, w.Kind)
	case "subway":
		return w.Kind == "subway" || w.Kind == "light_rail"
	case "tram", "light_rail":
		return w.Kind == "tram" || w.Kind == "light_rail"
	case "miniature":
		return w.Kind == mode || w.gauge > 0 && w.gauge < 750
	}
	return w.Kind == mode
}

// Serves reports whether a station with these tags could be on the way. One
// that does not say what it is for is for trains.
func (w *Way) Serves(station extract.Tags) bool {
	modes := ModesOf(station)
	return modes == nil && w.Carries("train") || slices.ContainsFunc(modes, w.Carries)
}

// IsStop reports whether a node on a track marks where its trains stop. A bus
// stop may share a node with a tramway.
func IsStop(tags extract.Tags) bool {
	if tags["railway"] == "stop" || tags["railway"] == "tram_stop" {
		return true
	}
	forOthers := tags["highway"] == "bus_stop" ||
		slices.ContainsFunc([]string{"bus", "trolleybus", "share_taxi", "ferry"}, func(mode string) bool { return tags[mode] == "yes" })
	return tags["public_transport"] == "stop_position" && (!forOthers || IsStation(tags) || ModesOf(tags) != nil)
}

// IsStation reports whether a node or an area stands for a whole station.
func IsStation(tags extract.Tags) bool {
	return tags["railway"] == "station" || tags["railway"] == "halt" ||
		tags["railway"] == "" && tags["public_transport"] == "station" && ModesOf(tags) != nil
}
