package maps

import (
	"slices"

	"railsim/maps/internal/format"
	"railsim/sim/plan"
)

// unread tells which of the compiler's problems may only follow from a hole: a
// value that could not be read. A plan with holes in it is compiled all the same, so
// that an author hears of everything at once; but an unreadable radius must
// not also be reported as a gap three tracks away.
type unread struct {
	plan     *plan.Plan
	lost     [][]string
	sections map[string]bool // those that have a hole which others depend on
	moved    map[name]bool   // the nodes and tracks that may stand in the wrong place
	resized  map[string]bool // the tracks that may have the wrong length
}

// A name is a section and an id in it.
type name [2]string

// geometric are the keys of a track that decide where it runs.
var geometric = []string{"from", "to", "reverse", "path"}

func unreadIn(r *format.Reading) *unread {
	u := &unread{r.Plan, r.Lost, map[string]bool{}, map[name]bool{}, map[string]bool{}}
	var holes []name
	for _, path := range r.Lost {
		if len(path) < 2 || path[0] == "tracks" && len(path) > 2 && !slices.Contains(geometric, path[2]) {
			continue
		}
		u.sections[path[0]] = true
		holes = append(holes, name{path[0], path[1]})
		if path[0] == "tracks" {
			u.resized[path[1]] = true
		}
	}
	if holes != nil {
		u.spread(holes)
	}
	return u
}

// spread marks all that is joined to the holes as moved.
func (u *unread) spread(holes []name) {
	neighbours := map[name][]name{}
	join := func(track, node string) {
		if t, n := (name{"tracks", track}), (name{"nodes", node}); track != "" && node != "" {
			neighbours[t], neighbours[n] = append(neighbours[t], n), append(neighbours[n], t)
		}
	}
	for _, t := range u.plan.Tracks {
		join(t.ID, t.From)
		join(t.ID, t.To)
		for _, p := range t.Path {
			if p.Parallel != nil {
				leader := name{"tracks", p.Parallel.Track}
				neighbours[leader] = append(neighbours[leader], name{"tracks", t.ID})
			}
		}
	}
	for _, n := range u.plan.Nodes {
		join(n.Track, n.ID)
	}
	for i := 0; i < len(holes); i++ {
		if !u.moved[holes[i]] {
			u.moved[holes[i]] = true
			holes = append(holes, neighbours[holes[i]]...)
		}
	}
	for _, t := range u.plan.Tracks {
		if u.moved[name{"tracks", t.ID}] && slices.ContainsFunc(t.Path, func(p plan.Piece) bool { return p.Connect != nil || p.Parallel != nil }) {
			u.resized[t.ID] = true
		}
	}
}

// mayCause reports whether a hole could be the cause of p.
func (u *unread) mayCause(p plan.Problem) bool {
	switch {
	case len(u.lost) == 0:
		return false
	case p.Warning || len(p.Path) < 2 || slices.ContainsFunc(u.lost, func(hole []string) bool { return near(hole, p.Path) }):
		return true
	}
	section, id, key := p.Path[0], p.Path[1], p.Path[len(p.Path)-1]
	geometryUnread := u.sections["tracks"] || u.sections["nodes"]
	switch {
	case key == "track" || key == "stock" || key == "station" || key == "train":
		return false // an id is read even if its entry is not, so this one is truly unknown
	case key == "platform":
		return u.sections["stations"]
	case section == "tracks" || section == "nodes":
		// A track whose ends are unread may have been meant to place any node.
		return u.moved[name{section, id}] || geometryUnread && key == "from"
	case section == "signals" || section == "stations":
		return geometryUnread && u.onResizedTrack(section, id)
	}
	return geometryUnread || u.sections["stations"] || u.sections["stock"] || section != "trains" && u.sections["trains"]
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

func (u *unread) onResizedTrack(section, id string) bool {
	if section == "signals" {
		return slices.ContainsFunc(u.plan.Signals, func(s plan.Signal) bool { return s.ID == id && u.resized[s.Track] })
	}
	return slices.ContainsFunc(u.plan.Stations, func(s plan.Station) bool {
		return s.ID == id && slices.ContainsFunc(s.Platforms, func(p plan.Platform) bool { return u.resized[p.Track] })
	})
}
