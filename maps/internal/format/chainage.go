package format

import (
	"math"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"railsim/internal/phrase"
	"railsim/sim/plan"
)

// A chainage is a place on a track that was written as its posts read, such as
// 12k450m. A plan holds distances from the track's start, which can be worked
// out only when the whole map has been read.
type chainage struct {
	node         *yaml.Node
	path         []string
	value, track reflect.Value
}

// placeKeys are those whose length, in a record about a track, is a place on it.
var placeKeys = []string{"at", "from", "to", "straight_to"}

// trackOf returns the field that names the track which a record is about, if it has one.
func trackOf(record reflect.Value, s *shape) (reflect.Value, bool) {
	if s.typ == reflect.TypeFor[plan.Track]() {
		return idOf(record), true
	}
	if f := s.field("track"); f != nil {
		return f.in(record), true
	}
	return reflect.Value{}, false
}

// noteChainage notes a number that has just been read, if it is a chainage.
func (r *reader) noteChainage(n *yaml.Node, v reflect.Value, s *shape) {
	if s.unit == lengths && r.track.IsValid() && slices.Contains(placeKeys, r.path[len(r.path)-1]) && isChainage(n.Value) {
		r.chainages = append(r.chainages, chainage{n, slices.Clone(r.path), v, r.track})
	}
}

func isChainage(text string) bool {
	if isPlainNumber(text) {
		return false
	}
	_, found, _ := parseNotation(text, lengths)
	return found
}

// startsOf returns each track's own chainage, by id.
func startsOf(p *plan.Plan) map[string]float64 {
	starts := make(map[string]float64, len(p.Tracks))
	for _, t := range p.Tracks {
		starts[t.ID] = float64(t.Chainage)
	}
	return starts
}

// renumbers reports whether an edit gives any track another chainage.
func renumbers(old, edited *plan.Plan) bool {
	starts := startsOf(old)
	return slices.ContainsFunc(edited.Tracks, func(t plan.Track) bool {
		start, was := starts[t.ID]
		return was && start != float64(t.Chainage)
	})
}

// resolveChainages turns each chainage into a distance along its track.
func (r *reader) resolveChainages(p *plan.Plan) {
	starts := startsOf(p)
	unread := map[string]bool{}
	for _, path := range r.Lost {
		if len(path) == 3 && path[0] == "tracks" && path[2] == "chainage" {
			unread[path[1]] = true
		}
	}
	for _, c := range r.chainages {
		if unread[c.track.String()] {
			r.Lost = append(r.Lost, c.path)
			continue
		}
		start := starts[c.track.String()]
		along := math.Round((c.value.Float()-start)*1e6) / 1e6
		c.value.SetFloat(max(along, 0))
		if along < 0 {
			r.path = c.path
			r.reportUnread(c.node, phrase.New("check the track's chainage, or write a plain distance from its start"),
				"chainage %s is %.10g m before the start of track %s", quote(c.node.Value), -along, quote(c.track.String()))
		}
	}
}
