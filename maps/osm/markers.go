package osm

import (
	"maps"
	"slices"

	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
	"railsim/track"
)

// marker is a tagged point, or the middle of a tagged area.
type marker struct {
	at   track.Point
	tags extract.Tags
}

// markers are what the data says of where trains stop, and of what to call it.
type markers struct {
	stations []marker // each stands for a whole station, or is a tram stop beside the line
	stops    []marker // each is where trains stop on one track
	areas    []marker // the name of a stop area, at each of its nodes
	places   []marker // cities, villages, suburbs and the like
}

// placeReach is how far, in metres, a place of each kind lends its name.
var placeReach = map[string]float64{
	"city": 8000, "town": 4000, "village": 2500, "suburb": 2000, "quarter": 1000, "hamlet": 1500, "neighbourhood": 600,
}

func findMarkers(s *source) *markers {
	m, onLine := new(markers), map[track.Point]bool{}
	for _, v := range s.vertices {
		if isStop(v.tags) {
			onLine[v.at] = true
			m.stops = append(m.stops, marker{v.at, v.tags})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.data.Tags)) {
		v := marker{s.projection.point(s.data.Places[id]), s.data.Tags[id]}
		switch {
		case isStation(v.tags) || v.tags["railway"] == "tram_stop" && !onLine[v.at]:
			m.stations = append(m.stations, v)
		case placeReach[v.tags["place"]] > 0 && nameOf(v.tags).En != "":
			m.places = append(m.places, v)
		}
	}
	for _, w := range s.data.Ways {
		if points := s.pointsOf(w.Nodes); isStation(w.Tags) && len(points) > 0 {
			m.stations = append(m.stations, marker{middleOf(points), w.Tags})
		}
	}
	for _, r := range s.data.Relations {
		for _, member := range r.Members {
			if p, ok := s.data.Places[member.Node]; ok && r.Tags["public_transport"] == "stop_area" {
				m.areas = append(m.areas, marker{s.projection.point(p), r.Tags})
			}
		}
	}
	return m
}

// pointsOf returns where those nodes are that the file has.
func (s *source) pointsOf(nodes []extract.NodeID) (points []track.Point) {
	for _, id := range nodes {
		if p, ok := s.data.Places[id]; ok {
			points = append(points, s.projection.point(p))
		}
	}
	return points
}

// middleOf returns the middle of the box round some points.
func middleOf(points []track.Point) track.Point {
	lo, hi := points[0], points[0]
	for _, p := range points {
		lo, hi = track.Point{X: min(lo.X, p.X), Y: min(lo.Y, p.Y)}, track.Point{X: max(hi.X, p.X), Y: max(hi.Y, p.Y)}
	}
	return lo.Lerp(hi, 0.5)
}

// nameFor returns the tags that name a stop on a way: its own, or else those
// of its stop area, of its station or of the nearest place. If there are none
// of those it returns its own.
func (m *markers) nameFor(stop marker, on *way) extract.Tags {
	if nameOf(stop.tags).En != "" {
		return stop.tags
	}
	nearest := func(list []marker, reach func(extract.Tags) float64) (best extract.Tags) {
		least := 0.0
		for _, v := range list {
			if d := v.at.Dist(stop.at); (best == nil || d < least) && d < reach(v.tags) && nameOf(v.tags).En != "" {
				best, least = v.tags, d
			}
		}
		return best
	}
	area := nearest(m.areas, func(extract.Tags) float64 { return 1 })
	station := nearest(m.stations, func(tags extract.Tags) float64 {
		if !on.serves(tags) {
			return 0
		}
		return 2 * on.scale().platform.Metres()
	})
	place := nearest(m.places, func(tags extract.Tags) float64 { return placeReach[tags["place"]] })
	for _, tags := range []extract.Tags{area, station, place} {
		if tags != nil {
			return tags
		}
	}
	return stop.tags
}

// largestPlace returns the name of the most populous place by the railway, of
// the first of some kinds that has one.
func (m *markers) largestPlace(r *railway, kinds ...string) (name plan.Text) {
	for _, kind := range kinds {
		most := -1.0
		for _, v := range m.places {
			if people := number(v.tags["population"], 0, 1e8); v.tags["place"] == kind && people > most {
				if _, away := r.Net.Nearest(v.at); away < placeReach[kind]/2 {
					name, most = nameOf(v.tags), people
				}
			}
		}
		if most >= 0 {
			break
		}
	}
	return name
}

// railModes are the keys that say which kinds of train use a stop. Each is also
// a value of the keys station and route.
var railModes = []string{"train", "subway", "light_rail", "tram", "monorail", "funicular", "miniature"}

// modesOf lists the kinds of train that a stop, station or platform is tagged for.
func modesOf(tags extract.Tags) (modes []string) {
	for _, mode := range railModes {
		if tags[mode] == "yes" || tags["station"] == mode || tags["railway"] == mode+"_stop" {
			modes = append(modes, mode)
		}
	}
	return modes
}

// carries reports whether trains of a mode could run on the way.
func (w *way) carries(mode string) bool {
	switch mode {
	case "train":
		return !slices.Contains([]string{"subway", "tram", "monorail", "funicular"}, w.kind)
	case "subway":
		return w.kind == "subway" || w.kind == "light_rail"
	case "tram", "light_rail":
		return w.kind == "tram" || w.kind == "light_rail"
	case "miniature":
		return w.kind == mode || w.gauge > 0 && w.gauge < 750
	}
	return w.kind == mode
}

// serves reports whether a station with these tags could be on the way. One
// that does not say what it is for is for trains.
func (w *way) serves(station extract.Tags) bool {
	modes := modesOf(station)
	return modes == nil && w.carries("train") || slices.ContainsFunc(modes, w.carries)
}

// isStop reports whether a node on a track marks where its trains stop. A bus
// stop may share a node with a tramway.
func isStop(tags extract.Tags) bool {
	if tags["railway"] == "stop" || tags["railway"] == "tram_stop" {
		return true
	}
	forOthers := tags["highway"] == "bus_stop" ||
		slices.ContainsFunc([]string{"bus", "trolleybus", "share_taxi", "ferry"}, func(mode string) bool { return tags[mode] == "yes" })
	return tags["public_transport"] == "stop_position" && (!forOthers || isStation(tags) || modesOf(tags) != nil)
}

// isStation reports whether a node or an area stands for a whole station.
func isStation(tags extract.Tags) bool {
	return tags["railway"] == "station" || tags["railway"] == "halt" ||
		tags["railway"] == "" && tags["public_transport"] == "station" && modesOf(tags) != nil
}
