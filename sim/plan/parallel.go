package plan

import (
	"slices"

	"railsim/internal/phrase"
	"railsim/track"
)

// Besides returns how each of a track's parallel pieces lies, in order. The
// caller must not change them.
func (l *Layout) Besides(t track.ID) []track.Beside { return l.laid[t].besides }

// PieceEnds returns the distance along a track at which each of its pieces ends.
// The caller must not change them.
func (l *Layout) PieceEnds(t track.ID) []track.Dist { return l.laid[t].pieceEnds }

// Geometry is [Piece.Geometry] for a piece that may be parallel to one of the
// layout's tracks, and is laid from a pose.
func (l *Layout) Geometry(p Piece, from track.Pose) track.Piece {
	if p.Parallel != nil {
		if id, ok := l.trackIDs[p.Parallel.Track]; ok {
			return p.Parallel.beside(l.Net.Tracks[id], &from)
		}
	}
	return p.Geometry(track.Pose{})
}

// beside returns the piece as it is laid next to a track. If the path has come
// to a place already, the piece by default goes on from there the way it heads.
func (p *Parallel) beside(of *track.Track, reached *track.Pose) track.Parallel {
	length := of.Chain.Length()
	laid := track.Parallel{Of: of, To: length, Left: float64(p.Left - p.Right)}
	switch {
	case p.From != nil:
		laid.From = min(float64(*p.From), length)
	case reached != nil && reached.Dist(laid.Start().Point) > track.MaxGap:
		laid.From, _ = of.Chain.Nearest(reached.Point)
	}
	switch {
	case p.To != nil:
		laid.To = min(float64(*p.To), length)
	case reached != nil && reached.Dir.Dot(of.Chain.At(laid.From).Dir) < 0:
		laid.To = 0
	}
	return laid
}

// checkParallel checks what can be known of a parallel before anything is laid.
func (s *site) checkParallel(path keyPath, t *siteTrack, p *Parallel) {
	_, known := s.layout.trackIDs[p.Track]
	switch {
	case !known:
		reportUnknownTrack(s.layout, path.key("track"), p.Track, s.report)
	case p.Track == t.ID:
		s.errorf(path.key("track"), "track %q cannot run parallel to itself", t.ID).hintf("make the second line a track of its own")
	case (p.Left == 0) == (p.Right == 0):
		s.errorf(path, "a parallel lies either left or right").hintf("write parallel: {track: %s, left: 4}", p.Track)
	}
}

// parallel returns the piece with the given index as it is to be laid, and
// reports whether it can be.
func (s *site) parallel(t *siteTrack, i int, reached track.Pose) (track.Parallel, bool) {
	p, path := t.Path[i].Parallel, t.path().key("path").index(i).key("parallel")
	of := s.tracks[s.layout.trackIDs[p.Track]].laid.Track
	within := func(key string, at *Metres, verb phrase.Phrase) bool {
		if at == nil {
			return true
		}
		_, ok := s.along(path.key(key), of, *at, "this parallel %s", verb)
		return ok
	}
	if !within("from", p.From, phrase.New("starts")) || !within("to", p.To, phrase.New("ends")) {
		return track.Parallel{}, false
	}
	if i == 0 {
		return p.beside(of, nil), true
	}
	laid := p.beside(of, &reached)
	return laid, laid.From == laid.To || s.checkParallelJoint(path, t, reached, laid)
}

// checkParallelJoint reports whether a parallel starts as the piece before it ended.
func (s *site) checkParallelJoint(path keyPath, t *siteTrack, end track.Pose, p track.Parallel) bool {
	start := p.Start()
	gap, kink := end.Dist(start.Point), degreesBetween(end.Dir, start.Dir)
	if gap <= track.MaxGap && kink <= track.MaxKink {
		return true
	}
	along, aside := p.Of.Chain.Nearest(end.Point)
	side := "left"
	if end.Dir.Cross(end.Sub(p.Of.Chain.Point(along))) < 0 {
		side = "right"
	}
	if gap > track.MaxGap {
		s.errorf(path, "track %q has a gap of %s m before this parallel: a gap can be at most 1 cm", t.ID, size(gap)).at(end.Point).
			hintf("the piece before ends beside track %q at from: %.3f, %s: %.3f", p.Of.Name, along, side, aside)
	} else {
		s.errorf(path, "track %q has a kink of %s° before this parallel: a kink can be at most 0.1°", t.ID, size(kink)).at(end.Point).
			hintf("the piece before ends on a heading of %s°, and the parallel starts on %s°", heading(end.Dir), heading(start.Dir))
	}
	return false
}

// followsSame reports whether the tracks that an old track ran beside lie as they did.
func (s *site) followsSame(old *laidTrack) bool {
	return !slices.ContainsFunc(old.besides, func(b track.Beside) bool {
		return s.tracks[s.layout.trackIDs[b.Of.Name]].laid.Track != b.Of
	})
}
