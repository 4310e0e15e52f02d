// Package mapped is the railway as the data has it, in metres, and what its tags mean.
//
// The source is straight legs between vertices. A marker is a tagged point that
// says where trains stop, or what to call a place.
package mapped

import (
	"maps"
	"slices"
	"strings"

	"railsim/internal/disjoint"
	"railsim/internal/phrase"
	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/notes"
	"railsim/track"
)

// Source is the railway as the data has it, in metres: straight legs between
// vertices.
type Source struct {
	Data       *extract.Data
	Projection Projection

	Vertices []Vertex
	Length   float64 // of all the legs, one way
}

// Vertex is a node of the data.
type Vertex struct {
	At   track.Point
	Tags extract.Tags
	Legs []Leg // that leave it
	Cut  bool  // its way goes on, outside the box or to a node that the file lacks
}

// Leg leads to another vertex.
type Leg struct {
	To     int
	Way    *Way
	Facing track.Facing // Forward if it follows the order of the way's nodes
}

// maxRadius is how far from its middle, in metres, a railway may reach. There
// the projection stretches lengths by 1 %.
const maxRadius = 1_250_000

// Read takes the ways of some kinds that lie in a box. With no kinds it takes all the working railways.
func Read(data *extract.Data, kinds []string, box Box, report *notes.List) (*Source, error) {
	if len(kinds) == 0 {
		kinds = []string{"rail", "light_rail", "subway", "tram", "narrow_gauge"}
	}
	s := &Source{Data: data}
	var places []extract.Place
	type key struct {
		node extract.NodeID
		line int
	}
	index, stacked := map[key]int{}, stackedLines(data, kinds)
	vertexOf := func(k key) int {
		if _, ok := index[k]; !ok {
			index[k] = len(s.Vertices)
			s.Vertices, places = append(s.Vertices, Vertex{Tags: data.Tags[k.node]}), append(places, data.Places[k.node])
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
			report.Count(notes.Dropped, "way(s) of another kind, such as platforms and disused lines")
			continue
		}
		w, missing, clipped := wayOf(raw.Tags), false, false
		w.ID = raw.ID
		usable := func(id extract.NodeID) bool {
			p, ok := data.Places[id]
			switch {
			case !ok:
				missing = true
			case !box.holds(p):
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
				report.Count(notes.Merged, "segment(s) drawn twice")
			}
		}
		if missing {
			report.Count(notes.Dropped, "stretch(es) of way whose nodes the file lacks")
		}
		if clipped {
			report.Count(notes.Dropped, "stretch(es) of way outside the box")
		}
	}
	if len(places) == 0 {
		return nil, noRailway(data, kinds, others, outside)
	}

	for _, k := range cuts {
		if v, ok := index[k]; ok {
			s.Vertices[v].Cut = true
		}
	}

	projection := projectionFor(places)
	s.Projection = projection
	for i, p := range places {
		s.Vertices[i].At = projection.Point(p)
		if !(s.Vertices[i].At.Dist(track.Point{}) < maxRadius) {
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
func (s *Source) connect(a, b int, w *Way) bool {
	if slices.ContainsFunc(s.Vertices[a].Legs, func(l Leg) bool { return l.To == b }) {
		return false
	}
	s.Vertices[a].Legs = append(s.Vertices[a].Legs, Leg{b, w, track.Forward})
	s.Vertices[b].Legs = append(s.Vertices[b].Legs, Leg{a, w, track.Backward})
	return true
}

// markJoinedTramways finds the tramways that must leave room for a railway's
// cars, since those could come on to them.
func (s *Source) markJoinedTramways() {
	systems, railways := disjoint.New(len(s.Vertices)), map[int]bool{}
	for i, v := range s.Vertices {
		for _, l := range v.Legs {
			systems.Join(i, l.To)
		}
	}
	for i, v := range s.Vertices {
		if slices.ContainsFunc(v.Legs, func(l Leg) bool { return !l.Way.Light() }) {
			railways[systems.Of(i)] = true
		}
	}
	for i, v := range s.Vertices {
		for _, l := range v.Legs {
			l.Way.joinsRailway = railways[systems.Of(i)]
		}
	}
}

// measure adds up the legs, and refuses more than a map can hold.
func (s *Source) measure(report *notes.List) error {
	for _, v := range s.Vertices {
		for _, l := range v.Legs {
			if l.Facing == track.Forward {
				length := v.At.Dist(s.Vertices[l.To].At)
				s.Length += length
				if length < 0.5 {
					report.Count(notes.Merged, "segment(s) under 0.5 m long")
				}
			}
		}
	}
	if s.Length > MostTrack {
		return phrase.Errorf("it has %.0f km of track, and an import can take %d km; choose a part with a box", s.Length/1000, MostTrack/1000)
	}
	return nil
}

// mostTrack, in metres, keeps the map's file within what the reader accepts.
const MostTrack = 10_000_000
