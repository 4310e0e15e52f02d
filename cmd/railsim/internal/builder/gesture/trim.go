package gesture

import (
	"cmp"
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// What trimming a stub leaves of it, in metres.
const (
	neck    = 20 // beyond a switch, so that the line can go on from there again
	overrun = 5  // beyond a platform
)

// keptStretch returns the part of a track that stays when a place on it is removed, in
// metres along it. None stays unless the place is on the way to a buffer stop.
func keptStretch(s Site, at track.Position) (from, to plan.Metres) {
	t, here := s.Net.Tracks[at.Track], plan.Metres(at.At.Metres())
	first, end := s.Net.EdgesOf(at.Track)
	edge := s.Net.WayAt(at).Edge()
	platformsFrom, platformsTo := platformExtent(s, at.Track)

	// The stub at the start reaches to the first switch or platform.
	used := platformsFrom - overrun
	if end-first > 1 {
		used = min(used, metres(s.Net.Edges[first].To, 1)-neck)
	}
	if isFree(s, s.Net.Edges[first].Nodes[0]) && here < used && shortest <= used && used < metres(t.Length, 1) {
		return plan.Metres(math.Floor(float64(used))), metres(t.Length, 1e-6)
	}

	if edge < end-1 || !isFree(s, s.Net.Edges[edge].Nodes[1]) {
		return 0, 0
	}
	for _, joint := range pieceEnds(s, at.Track) {
		if joint <= here && joint < metres(t.Length, 1e-6) {
			to = joint
		}
	}
	if edge > first {
		to = max(to, metres(s.Net.Edges[edge].From, 1)+neck)
	}
	if platformsTo < here {
		to = max(to, platformsTo+overrun)
	}
	if to > metres(t.Length, 1)-shortest {
		return 0, 0
	}
	return 0, to
}

// isFree reports whether a node is the end of one track and no more.
func isFree(s Site, n track.NodeID) bool { return len(s.Net.Nodes[n].Out) == 1 }

// platformExtent returns where the first platform on a track starts and the
// last one ends. With none, they are +Inf and −Inf.
func platformExtent(s Site, id track.ID) (from, to plan.Metres) {
	from, to = plan.Metres(math.Inf(1)), plan.Metres(math.Inf(-1))
	for _, station := range s.Stations {
		for _, p := range station.Platforms {
			if p.Track == id {
				from, to = min(from, metres(p.From, 0.001)), max(to, metres(p.To, 0.001))
			}
		}
	}
	return from, to
}

// pieceEnds returns the distance along a track at which each of its pieces ends.
func pieceEnds(s Site, id track.ID) (ends []plan.Metres) {
	for _, end := range s.PieceEnds(id) {
		ends = append(ends, metres(end, 1e-6))
	}
	return ends
}

// trim cuts a track down to the part between two distances along it.
func trim(s Site, patch *plan.Patch, id track.ID, from, to plan.Metres) {
	t := s.Plan.Tracks[id]
	t.Path = piecesBetween(s, id, from, to)
	if t.Chainage != 0 {
		t.Chainage = roundTo(t.Chainage+from, 0.001)
	}
	if len(s.Besides(id)) > 0 && !slices.ContainsFunc(t.Path, isParallel) {
		writeOutLevels(s, &t, id)
	}
	layers := t.Layer.Ranges
	t.Grades, t.Limits, t.Layer.Ranges = gradesBetween(t.Grades, from, to), nil, nil
	for _, l := range s.Plan.Tracks[id].Limits {
		l.From, l.To = shifted(max(l.From, from), from), shifted(min(l.To, to), from)
		if l.From < l.To {
			t.Limits = append(t.Limits, l)
		}
	}
	for _, l := range layers {
		l.From, l.To = shifted(max(l.From, from), from), shifted(min(l.To, to), from)
		if l.From < l.To {
			t.Layer.Ranges = append(t.Layer.Ranges, l)
		}
	}
	if from > 0 {
		t.From, t.Reverse = cmp.Or(t.From, s.nodeID(t.ID+"-start")), false
		patch.Nodes.Put(pinned(t.From, s.Net.Tracks[id].Pose(from.Dist())))
	} else if slices.ContainsFunc(s.Plan.Nodes, func(n plan.Node) bool { return n.ID == t.To }) {
		patch.Nodes.Remove(t.To) // it now stands wherever the path ends
	}
	patch.Tracks.Put(t)
}

func isParallel(p plan.Piece) bool { return p.Parallel != nil }

// shifted returns a distance along a track that has lost some of its start.
func shifted(at, lost plan.Metres) plan.Metres { return roundTo(at-lost, 0.001) }

func gradesBetween(grades []plan.Grade, from, to plan.Metres) (kept []plan.Grade) {
	for i, g := range grades {
		if g.At < to && (i == len(grades)-1 || grades[i+1].At > from) {
			kept = append(kept, plan.Grade{At: shifted(max(g.At, from), from), Permille: g.Permille})
		}
	}
	return kept
}

// piecesBetween returns a track's path between two distances along it. Part of
// a straight is a straight, and likewise a parallel. Part of anything else is
// written as Béziers.
func piecesBetween(s Site, id track.ID, from, to plan.Metres) (pieces []plan.Piece) {
	const sliver = 0.01
	var start plan.Metres
	for i, end := range pieceEnds(s, id) {
		piece, a, b := s.Plan.Tracks[id].Path[i], max(start, from), min(end, to)
		if piece.StraightTo > 0 && (from > 0 || b < end) {
			piece = plan.Piece{Straight: roundTo(end-start, 1e-6)}
		}
		switch {
		case b-a < sliver:
		case piece.Parallel != nil:
			pieces = append(pieces, partOfParallel(s, id, a, b))
		case a == start && b == end:
			pieces = append(pieces, piece)
		case piece.Straight > 0 && b < end:
			pieces = append(pieces, plan.Piece{Straight: plan.Metres(math.Ceil(float64(b - a)))})
		case piece.Straight > 0:
			pieces = append(pieces, plan.Piece{Straight: roundTo(b-a, 0.001)})
		default:
			pieces = append(pieces, withAutoCant(copyAsBeziers(s, id, a.Dist(), b.Dist()))...)
		}
		start = end
	}
	return pieces
}

// shiftAlong keeps all that stays on a track in its place, when the track has
// lost some of its start.
func shiftAlong(s Site, patch *plan.Patch, id string, lost plan.Metres) {
	left, _ := s.Plan.Apply(*patch)
	for _, n := range left.Nodes {
		if n.Track == id {
			n.At = &plan.NodeAt{Along: shifted(n.At.Along, lost)}
			patch.Nodes.Put(n)
		}
	}
	for _, g := range left.Signals {
		if g.Track == id {
			g.At = shifted(g.At, lost)
			patch.Signals.Put(g)
		}
	}
	for _, station := range left.Stations {
		platforms := slices.Clone(station.Platforms)
		for i, p := range platforms {
			if p.Track == id {
				platforms[i].From, platforms[i].To = shifted(p.From, lost), shifted(p.To, lost)
			}
		}
		if !slices.Equal(platforms, station.Platforms) {
			station.Platforms = platforms
			patch.Stations.Put(station)
		}
	}
	for _, t := range left.Trains {
		if t.Track == id && t.At != nil {
			t.At = new(shifted(*t.At, lost))
			patch.Trains.Put(t)
		}
	}
}
