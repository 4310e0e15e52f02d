package gesture

import (
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

// parallelTolerance is how far, in metres, a buffer stop may be from the usual
// spacing for the line to go on from it as a parallel.
const parallelTolerance = 0.3

// parallel returns the pieces from one anchor to another beside the same line,
// if the first is beside it too and heads its way.
func parallel(s Site, from, to Anchor) ([]plan.Piece, bool) {
	for _, left := range []float64{Spacing, -Spacing} {
		on, dist := s.Net.Nearest(offset(from.Pose, -left).Point)
		r, err := s.between(on, to.On)
		if dist > parallelTolerance || err != nil || r.length() < shortest*track.Metre {
			continue
		}
		start, end := s.Net.Pose(r.at(0)), s.Net.Pose(r.at(r.length()))
		apart := from.Pose.Sub(start.Point)
		inLine := math.Abs(start.Dir.AngleTo(from.Pose.Dir)) < track.Radians(track.MaxKink)/2 && math.Abs(apart.Dot(start.Dir)) < track.MaxGap/2
		if inLine && offset(end, left).Dist(to.Pose.Point) <= parallelTolerance {
			return parallels(s, r, start.Dir.Cross(apart)), true
		}
	}
	return nil, false
}

// parallels returns the pieces of a line that follows a route at a distance.
func parallels(s Site, r route, left float64) (pieces []plan.Piece) {
	for _, l := range r {
		if l.length >= track.DistOf(track.MaxGap)/2 {
			name := s.Net.Tracks[l.start.Track].Name
			pieces = append(pieces, parallelPiece(name, left, l.start.At.Metres(), l.at(l.length).At.Metres()))
		}
	}
	return pieces
}

func parallelPiece(of string, left, from, to float64) plan.Piece {
	mm := func(m float64) plan.Metres { return roundTo(plan.Metres(max(m, 0)), 0.001) }
	return plan.Piece{Parallel: &plan.Parallel{Track: of, Left: mm(left), Right: mm(-left), From: new(mm(from)), To: new(mm(to))}}
}

// leadOut returns the pieces from a route's start out to its parallel.
func leadOut(s Site, r route, left float64) (pieces []plan.Piece, err error) {
	if straightOver(s, r.cut(0, lead)) {
		shift := plan.Shift{Left: plan.Metres(max(left, 0)), Right: plan.Metres(max(-left, 0)), Over: metres(lead, 1)}
		return []plan.Piece{{Shift: &shift}}, nil
	}
	chain, err := s.join(s.Net.Pose(r.at(0)), offset(s.Net.Pose(r.at(lead)), left))
	if err != nil {
		return nil, err
	}
	for _, b := range chain.Beziers() {
		pieces = append(pieces, freeform(b))
	}
	return pieces, nil
}

// straightOver reports whether a route keeps one heading, with no curve at its ends.
func straightOver(s Site, r route) bool {
	first := s.Net.Pose(r.at(track.Millimetre))
	for fifth := range track.Dist(6) {
		p := s.Net.Pose(r.at(track.Millimetre + (r.length()-2*track.Millimetre)/5*fifth))
		if !isStraight(p.Curvature) || math.Abs(first.Dir.Cross(p.Dir)) > 1e-6 {
			return false
		}
	}
	return true
}

// partOfParallel returns the part of one of a track's parallels that lies between
// two distances along that track.
func partOfParallel(s Site, id track.ID, from, to plan.Metres) plan.Piece {
	var b track.Beside
	for _, next := range s.Besides(id) {
		if start, _ := next.Range(); start < float64(from+to)/2 {
			b = next
		}
	}
	return parallelPiece(b.Of.Name, b.Left, b.Other(float64(from)), b.Other(float64(to)))
}

// releaseParallels keeps other tracks where they are when all of a track goes but
// the part between two distances. A parallel to what has gone is written out.
func releaseParallels(s Site, patch *plan.Patch, cut track.ID, from, to plan.Metres) {
	name := s.Plan.Tracks[cut].ID
	for i, t := range s.Plan.Tracks {
		id := track.ID(i)
		besides, path, changed, writtenOut := s.Besides(id), []plan.Piece(nil), false, false
		for _, p := range t.Path {
			if p.Parallel == nil {
				path = append(path, p)
				continue
			}
			b := besides[0]
			besides, changed = besides[1:], changed || b.Of.Name == name
			switch {
			case b.Of.Name != name:
				path = append(path, p)
			case float64(from) <= min(b.From, b.To) && max(b.From, b.To) <= float64(to)+0.001:
				path = append(path, parallelPiece(name, b.Left, b.From-float64(from), b.To-float64(from)))
			default:
				path, writtenOut = append(path, writeOut(s, id, b)...), true
			}
		}
		if writtenOut {
			writeOutLevels(s, &t, id)
		}
		if changed {
			t.Path = path
			patch.Tracks.Put(t)
		}
	}
}

// writeOut returns pieces that lie as a parallel does, with no help from its track.
func writeOut(s Site, id track.ID, b track.Beside) []plan.Piece {
	from, to := b.Range()
	if from > 0 && straightOver(s, routeAlong(id, track.DistOf(from), track.DistOf(to))) {
		return []plan.Piece{{Straight: roundTo(plan.Metres(to-from), 0.001)}}
	}
	return copyAsBeziers(s, id, track.DistOf(from), track.DistOf(to))
}

// writeOutLevels gives a track, as its own, the grades and layers that it has now.
func writeOutLevels(s Site, t *plan.Track, id track.ID) {
	laid := s.Net.Tracks[id]
	t.Grades, t.AutoGrades = nil, false
	permille := 0.0
	for _, g := range laid.Grades {
		at := metres(g.From, 0.001)
		if last := len(t.Grades) - 1; g.Permille != permille && last >= 0 && t.Grades[last].At == at {
			t.Grades = t.Grades[:last]
		}
		if g.Permille != permille {
			t.Grades, permille = append(t.Grades, plan.Grade{At: at, Permille: plan.Permille(g.Permille)}), g.Permille
		}
	}
	if t.Layer.All != 0 {
		return
	}
	t.Layer.Ranges = nil
	for _, l := range laid.Layers {
		if from, to := metres(l.From, 0.001), metres(l.To, 0.001); l.Level != 0 && from < to {
			t.Layer.Ranges = append(t.Layer.Ranges, plan.LayerRange{From: from, To: to, Layer: l.Level})
		}
	}
}
