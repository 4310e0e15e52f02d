package realign

import (
	"math"
	"reflect"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// Patch returns the edit that lays the line in place of the one that it was made
// from, or an empty one if they are the same. What lies along the track, and along
// the tracks that follow it, stays in its place or abreast of it.
func (l *Line) Patch() (plan.Patch, error) {
	old := l.layout.Plan.Tracks[l.Track].Path
	path := l.path()
	if reflect.DeepEqual(path, old) {
		return plan.Patch{}, nil
	}
	r := &relaying{Layout: l.layout, moves: map[string]*move{}, paths: map[string][]plan.Piece{}}
	if err := r.relay(l.Track, path); err != nil {
		return plan.Patch{}, err
	}
	return r.patch(), nil
}

// path returns the track's whole path, in which what has not changed is written as it was.
func (l *Line) path() []plan.Piece {
	old := l.layout.Plan.Tracks[l.Track].Path
	path, piece, moved := slices.Clone(old[:l.first]), l.first, false
	keep := func(count int) {
		for i := piece; i < piece+count; i++ {
			if moved {
				path = append(path, withOwnLength(l.layout, l.Track, i)...)
			} else {
				path = append(path, old[i])
			}
		}
	}
	for i, leg := range l.legs {
		switch length := l.straight(i); {
		case math.Abs(length-leg.straight) <= noStraight:
			keep(len(leg.written))
		case length >= leastStraight:
			path, moved = append(path, plan.Piece{Straight: round(plan.Metres(length), straightPlaces)}), true
		default:
			moved = true
		}
		piece += len(leg.written)
		if i == len(l.Curves) {
			break
		}
		if c := l.Curves[i]; c.written != nil {
			keep(1)
		} else {
			path, moved = append(path, plan.Piece{Curve: &c.Curve}), true
		}
		piece++
	}
	keep(len(old) - piece)
	return path
}

// withOwnLength returns a piece in a form that does not depend on the length of those before it.
func withOwnLength(l *plan.Layout, id track.ID, piece int) []plan.Piece {
	written := l.Plan.Tracks[id].Path[piece]
	switch from, to := pieceSpan(l, id, piece); {
	case written.StraightTo == 0:
		return []plan.Piece{written}
	case to-from < leastStraight:
		return nil
	default:
		return []plan.Piece{{Straight: round(plan.Metres(to-from), straightPlaces)}}
	}
}

// A relaying is new paths for a track and for those that follow it, by name.
type relaying struct {
	*plan.Layout
	paths map[string][]plan.Piece
	moves map[string]*move
}

// relay lays a track along a path, and then the tracks that follow it.
func (r *relaying) relay(id track.ID, path []plan.Piece) error {
	old := r.Net.Tracks[id]
	line := track.NewAlignment(old.Pose(0), r.Plan.Rules(r.Plan.Tracks[id].Gauge), old.Speed)
	besides := r.Besides(id)
	for _, p := range path {
		piece := p.Geometry(old.Pose(old.Length))
		if p.Parallel != nil {
			piece, besides = r.moved(besides[0].Parallel), besides[1:]
		}
		if line.Lay(piece) != nil {
			return &Obstacle{SecondTrack, line.End().Point}
		}
	}
	chain, _, err := line.Draft()
	if err != nil {
		return err
	}
	r.paths[old.Name], r.moves[old.Name] = path, moveBetween(old.Chain, chain)
	for follower := range track.ID(len(r.Plan.Tracks)) {
		if slices.ContainsFunc(r.Besides(follower), func(b track.Beside) bool { return b.Of.Name == old.Name }) {
			if err := r.relay(follower, r.followersPath(follower)); err != nil {
				return err
			}
		}
	}
	return nil
}

// moved returns a parallel as it lies beside the new line.
func (r *relaying) moved(p track.Parallel) track.Parallel {
	if m := r.moves[p.Of.Name]; m != nil {
		on := func(at float64) float64 { return min(float64(m.abreast(plan.Metres(at))), m.new.Length()) }
		p.Of, p.From, p.To = &track.Track{Name: p.Of.Name, Chain: m.new}, on(p.From), on(p.To)
	}
	return p
}

// followersPath returns a track's path, with its parallels measured along the new lines.
func (r *relaying) followersPath(id track.ID) (path []plan.Piece) {
	following := false
	for i, p := range r.Plan.Tracks[id].Path {
		switch {
		case p.Parallel != nil && r.moves[p.Parallel.Track] != nil:
			m, parallel := r.moves[p.Parallel.Track], *p.Parallel
			parallel.From, parallel.To = m.optional(parallel.From), m.optional(parallel.To)
			path, following = append(path, plan.Piece{Parallel: &parallel}), true
		case following:
			path = append(path, withOwnLength(r.Layout, id, i)...)
		default:
			path = append(path, p)
		}
	}
	return path
}

// patch puts each entry of the plan that has changed.
func (r *relaying) patch() (patch plan.Patch) {
	putChanged(&patch.Tracks, r.Plan.Tracks, func(t *plan.Track) {
		if m := r.moves[t.ID]; m != nil {
			t.Path, t.Grades = r.paths[t.ID], m.grades(t.Grades)
			t.Limits, t.Layer.Ranges = slices.Clone(t.Limits), slices.Clone(t.Layer.Ranges)
			for i := range t.Limits {
				m.stretch(&t.Limits[i].From, &t.Limits[i].To)
			}
			for i := range t.Layer.Ranges {
				m.stretch(&t.Layer.Ranges[i].From, &t.Layer.Ranges[i].To)
			}
		}
	})
	putChanged(&patch.Nodes, r.Plan.Nodes, func(n *plan.Node) {
		if m := r.moves[n.Track]; m != nil && n.At != nil {
			n.At = &plan.NodeAt{Along: m.abreast(n.At.Along)}
		}
	})
	putChanged(&patch.Signals, r.Plan.Signals, func(s *plan.Signal) {
		if m := r.moves[s.Track]; m != nil {
			s.At = m.abreast(s.At)
		}
	})
	putChanged(&patch.Stations, r.Plan.Stations, func(s *plan.Station) {
		s.Platforms = slices.Clone(s.Platforms)
		for i, p := range s.Platforms {
			if m := r.moves[p.Track]; m != nil {
				m.stretch(&s.Platforms[i].From, &s.Platforms[i].To)
			}
		}
	})
	putChanged(&patch.Trains, r.Plan.Trains, func(t *plan.Train) {
		if m := r.moves[t.Track]; m != nil {
			t.At = m.optional(t.At)
		}
	})
	return patch
}

func putChanged[T plan.Entry](changes *plan.Changes[T], entries []T, change func(*T)) {
	for _, was := range entries {
		now := was
		change(&now)
		if !reflect.DeepEqual(now, was) {
			changes.Put(now)
		}
	}
}

// Clash returns where an edited layout's track runs into other track that it did
// not touch before, or nil.
func Clash(before, after *plan.Layout) *Obstacle {
	met := map[[2]track.ID]int{}
	for _, f := range before.Net.Fouls {
		met[[2]track.ID{f.A.Track, f.B.Track}]++
	}
	for _, f := range after.Net.Fouls {
		if met[[2]track.ID{f.A.Track, f.B.Track}] == 0 {
			return &Obstacle{OtherTrack, after.Net.Tracks[f.A.Track].Pose((f.A.From + f.A.To) / 2).Point}
		}
	}
	return nil
}
