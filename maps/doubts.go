package maps

import (
	"slices"

	"railsim/maps/internal/format"
	"railsim/sim/plan"
)

// Doubts say which of the compiler's problems may only be echoes of a value
// that could not be read. A plan with holes in it is compiled all the same, so
// that an author hears of everything at once; but an unreadable radius must
// not also be reported as a gap three tracks away.
type doubts struct {
	plan     *plan.Plan
	lost     [][]string
	sections map[string]bool // those that have a hole which others could feel
	moved    map[name]bool   // the nodes and tracks that may stand in the wrong place
	resized  map[string]bool // the tracks that may have the wrong length
}

// A name is a section and an id in it.
type name [2]string

// geometric are the keys of a track that decide where it runs.
var geometric = []string{"from", "to", "reverse", "path"}

func doubtsOf(r *format.Reading) *doubts {
	d := &doubts{r.Plan, r.Lost, map[string]bool{}, map[name]bool{}, map[string]bool{}}
	var holes []name
	for _, path := range r.Lost {
		if len(path) < 2 || path[0] == "tracks" && len(path) > 2 && !slices.Contains(geometric, path[2]) {
			continue
		}
		d.sections[path[0]] = true
		holes = append(holes, name{path[0], path[1]})
		if path[0] == "tracks" {
			d.resized[path[1]] = true
		}
	}
	if holes != nil {
		d.spread(holes)
	}
	return d
}

// spread marks all that hangs together with the holes as moved.
func (d *doubts) spread(holes []name) {
	neighbours := map[name][]name{}
	join := func(track, node string) {
		if t, n := (name{"tracks", track}), (name{"nodes", node}); track != "" && node != "" {
			neighbours[t], neighbours[n] = append(neighbours[t], n), append(neighbours[n], t)
		}
	}
	for _, t := range d.plan.Tracks {
		join(t.ID, t.From)
		join(t.ID, t.To)
	}
	for _, n := range d.plan.Nodes {
		join(n.Track, n.ID)
	}
	for i := 0; i < len(holes); i++ {
		if !d.moved[holes[i]] {
			d.moved[holes[i]] = true
			holes = append(holes, neighbours[holes[i]]...)
		}
	}
	for _, t := range d.plan.Tracks {
		if d.moved[name{"tracks", t.ID}] && slices.ContainsFunc(t.Path, func(p plan.Piece) bool { return p.Connect != nil }) {
			d.resized[t.ID] = true
		}
	}
}

// explain reports whether a hole could be the cause of p.
func (d *doubts) explain(p plan.Problem) bool {
	switch {
	case len(d.lost) == 0:
		return false
	case p.Warning || len(p.Path) < 2 || slices.ContainsFunc(d.lost, func(hole []string) bool { return near(hole, p.Path) }):
		return true
	}
	section, id, key := p.Path[0], p.Path[1], p.Path[len(p.Path)-1]
	shaky := d.sections["tracks"] || d.sections["nodes"]
	switch {
	case key == "track" || key == "stock" || key == "station" || key == "train":
		return false // an id is read even if its entry is not, so this one is truly unknown
	case key == "platform":
		return d.sections["stations"]
	case section == "tracks" || section == "nodes":
		// A track whose ends are unread may have been meant to place any node.
		return d.moved[name{section, id}] || shaky && key == "from"
	case section == "signals" || section == "stations":
		return shaky && d.onResizedTrack(section, id)
	}
	return shaky || d.sections["stations"] || d.sections["stock"] || section != "trains" && d.sections["trains"]
}

// near reports whether a path leads to, into or beside a hole. The values of
// one limit or stop are checked against each other; a track's keys are not.
func near(hole, path []string) bool {
	switch {
	case len(hole) < 2:
		// Anything may name what a whole section should have held.
		return len(hole) == 0 || hole[0] == path[0] || slices.Contains([]string{"nodes", "tracks", "stations", "stock", "trains"}, hole[0])
	case len(hole) > 3 || len(hole) == 3 && hole[0] != "tracks":
		hole = hole[:len(hole)-1]
	}
	n := min(len(hole), len(path))
	return slices.Equal(hole[:n], path[:n])
}

func (d *doubts) onResizedTrack(section, id string) bool {
	if section == "signals" {
		return slices.ContainsFunc(d.plan.Signals, func(s plan.Signal) bool { return s.ID == id && d.resized[s.Track] })
	}
	return slices.ContainsFunc(d.plan.Stations, func(s plan.Station) bool {
		return s.ID == id && slices.ContainsFunc(s.Platforms, func(p plan.Platform) bool { return d.resized[p.Track] })
	})
}
