package osm

import (
	"maps"
	"slices"
	"strings"

	"railsim/internal/phrase"
	"railsim/maps/osm/internal/extract"
	"railsim/track"
)

// source is the railway as the data has it, in metres: straight legs between
// vertices.
type source struct {
	data       *extract.Data
	projection projection

	vertices []vertex
}

type vertex struct {
	at   track.Point
	tags extract.Tags
	legs []leg // that leave it
	cut  bool  // its way goes on, outside the box or to a node that the file lacks
}

// leg leads to another vertex.
type leg struct {
	to     int
	way    *way
	facing track.Facing // Forward if it follows the order of the way's nodes
}

// maxRadius is how far from its middle, in metres, a railway may reach. There
// the projection stretches lengths by 1 %.
const maxRadius = 1_250_000

func newSource(data *extract.Data, o Options, report *Report) (*source, error) {
	kinds := o.Kinds
	if len(kinds) == 0 {
		kinds = []string{"rail", "light_rail", "subway", "tram", "narrow_gauge"}
	}
	s := &source{data: data}
	var places []extract.Place
	type key struct {
		node extract.NodeID
		line int
	}
	index, stacked := map[key]int{}, stackedLines(data, kinds)
	vertexOf := func(k key) int {
		if _, ok := index[k]; !ok {
			index[k] = len(s.vertices)
			s.vertices, places = append(s.vertices, vertex{tags: data.Tags[k.node]}), append(places, data.Places[k.node])
		}
		return index[k]
	}

	others, outside := map[string]bool{}, nowhere
	var cuts []key
	for n, raw := range data.Ways {
		kind := raw.Tags["railway"]
		if kind == "" {
			continue
		}
		if !slices.Contains(kinds, kind) || raw.Tags["area"] == "yes" {
			others[kind] = true
			report.count(dropped, "way(s) of another kind, such as platforms and disused lines")
			continue
		}
		w, missing, clipped := wayOf(raw.Tags), false, false
		w.id = raw.ID
		usable := func(id extract.NodeID) bool {
			p, ok := data.Places[id]
			switch {
			case !ok:
				missing = true
			case !o.Box.holds(p):
				clipped, outside = true, outside.with(p)
			default:
				return true
			}
			return false
		}
		keyOf := func(id extract.NodeID) key { return key{id, stacked[visit{n, id}]} }
		for i := 1; i < len(raw.Nodes); i++ {
			a, b := raw.Nodes[i-1], raw.Nodes[i]
			switch hasA, hasB := usable(a), usable(b); {
			case !hasA || !hasB:
				cuts = append(cuts, keyOf(a), keyOf(b))
			case a != b && !s.connect(vertexOf(keyOf(a)), vertexOf(keyOf(b)), w):
				report.count(merged, "segment(s) drawn twice")
			}
		}
		if missing {
			report.count(dropped, "stretch(es) of way whose nodes the file lacks")
		}
		if clipped {
			report.count(dropped, "stretch(es) of way outside the box")
		}
	}
	if len(places) == 0 {
		return nil, noRailway(data, kinds, others, outside)
	}

	for _, k := range cuts {
		if v, ok := index[k]; ok {
			s.vertices[v].cut = true
		}
	}

	projection := projectionFor(places)
	s.projection = projection
	report.Lon, report.Lat = projection.centre.Lon, projection.centre.Lat
	for i, p := range places {
		s.vertices[i].at = projection.point(p)
		if !(s.vertices[i].at.Dist(track.Point{}) < maxRadius) {
			return nil, phrase.Errorf("the railway reaches over %d km from its middle, too far for one flat map; choose a part with a box", maxRadius/1000)
		}
	}
	s.markJoinedTramways()
	s.partTunnels(report)
	return s, s.measure(report)
}

func noRailway(data *extract.Data, kinds []string, others map[string]bool, outside Box) error {
	switch {
	case outside != nowhere:
		return phrase.Errorf("it has no railway inside the box; as west,south,east,north, its railway lies at about %.3f,%.3f,%.3f,%.3f",
			outside.West, outside.South, outside.East, outside.North)
	case slices.ContainsFunc(data.Ways, func(w extract.Way) bool { return slices.Contains(kinds, w.Tags["railway"]) }):
		return phrase.Errorf("it has railways but not their nodes; ask Overpass for those too, with (._;>;);")
	case len(others) > 0:
		return phrase.Errorf("it has no railway of kind %s, only %s", strings.Join(kinds, ", "), strings.Join(slices.Sorted(maps.Keys(others)), ", "))
	}
	return phrase.Errorf("it has no railway: no line in it has a tag such as railway=rail")
}

// connect adds a leg each way between two vertices, unless they have one.
func (s *source) connect(a, b int, w *way) bool {
	if slices.ContainsFunc(s.vertices[a].legs, func(l leg) bool { return l.to == b }) {
		return false
	}
	s.vertices[a].legs = append(s.vertices[a].legs, leg{b, w, track.Forward})
	s.vertices[b].legs = append(s.vertices[b].legs, leg{a, w, track.Backward})
	return true
}

// markJoinedTramways finds the tramways that must leave room for a railway's
// cars, since those could come on to them.
func (s *source) markJoinedTramways() {
	systems, railways := newGroups(len(s.vertices)), map[int]bool{}
	for i, v := range s.vertices {
		for _, l := range v.legs {
			systems.join(i, l.to)
		}
	}
	for i, v := range s.vertices {
		if slices.ContainsFunc(v.legs, func(l leg) bool { return !l.way.light() }) {
			railways[systems.of(i)] = true
		}
	}
	for i, v := range s.vertices {
		for _, l := range v.legs {
			l.way.joinsRailway = railways[systems.of(i)]
		}
	}
}

// measure adds up the legs, and refuses more than a map can hold.
func (s *source) measure(report *Report) error {
	for _, v := range s.vertices {
		for _, l := range v.legs {
			if l.facing == track.Forward {
				length := v.at.Dist(s.vertices[l.to].at)
				report.Surveyed += length
				if length < 0.5 {
					report.count(merged, "segment(s) under 0.5 m long")
				}
			}
		}
	}
	if report.Surveyed > mostTrack {
		return phrase.Errorf("it has %.0f km of track, and an import can take %d km; choose a part with a box", report.Surveyed/1000, mostTrack/1000)
	}
	return nil
}

// mostTrack, in metres, keeps the map's file within what the reader accepts.
const mostTrack = 10_000_000
