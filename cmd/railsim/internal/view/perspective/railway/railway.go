// Package railway draws the track in perspective, with its bridges, tunnels
// and overhead line.
//
// Track is made in pieces, each a short part of one edge and of one kind of
// work. The bed is the ballast under the sleepers. A blade is a rail of a switch
// that moves; it closes against a stock rail, which does not. A bore is the
// inside of a tunnel, and a portal is its end.
package railway

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/sim"
	"railsim/track"
	"railsim/track/relief"
)

// Railway draws the track of one layout after another.
type Railway struct {
	line    *Line
	wired   []bool               // by edge, once it is needed
	cuts    map[int][]track.Span // into pieces, by edge
	squares stream.Cache[stream.Square, square]
	eye     solid.Vec // in the last frame
	smear   float64
	portal  bool // whether one was in sight
	sealed  bool // the frame before had no portal in sight
	buried  bool // the camera is under the ground
}

// A square holds the pieces whose middles lie in it.
type square struct {
	line     *Line
	pieces   []*piece
	switches []*turnout
}

const (
	squareSide = 128
	mostSmear  = 0.6  // of a sleeper's pitch; any more, and the track looks bare
	reach      = 1700 // metres, at a detail of 1
)

// Use makes r draw a layout. If it is an edit of the last, the old track shows
// until the new has been made.
func (r *Railway) Use(l *Line, edit bool) {
	if !edit {
		*r = Railway{}
	}
	r.line, r.wired, r.cuts = l, nil, map[int][]track.Span{}
	r.squares.Make = r.makeSquare
	r.squares.Outdate()
}

// Draw adds the track that is in sight.
func (r *Railway) Draw(v *stream.View, w *sim.World) {
	// Sleepers blur by as much as the camera moves, or they would seem to run backwards.
	r.smear = min(0.7*v.Camera.At.Dist(r.eye)/sleeperPitch, r.smear+0.2, mostSmear)
	// With no portal in sight, the ground hides what is on its other side.
	r.sealed, r.buried = !r.portal, v.Camera.At.Z < r.line.Relief().Ground(v.Eye())-1
	r.eye, r.portal = v.Camera.At, false
	height := max(v.Camera.At.Z-r.line.Relief().Land(v.Eye()), 0)
	far := min(reach*max(v.Detail, 0.45)+2*height, 2*reach)
	for s := range stream.SquareAt(v.Eye(), squareSide).Around(1.2 * far) {
		need, ok := v.Need(s.Bounds().Grow(longestPiece/2), far)
		if !ok {
			continue
		}
		sq := r.squares.Get(v.Budget, s, need)
		if sq == nil || need == stream.Ahead {
			continue
		}
		for _, p := range sq.pieces {
			r.drawPiece(v, p, far)
		}
		for _, t := range sq.switches {
			t.draw(v, w, sq.line.Layout == w.Layout())
		}
	}
}

// PortalInSight reports whether the last frame had the end of a tunnel in it.
func (r *Railway) PortalInSight() bool { return r.portal }

// Each part is painted for all tracks before the next part for any, so that
// tracks merge at switches and crossings.
const (
	floorLayer = iota
	slopeLayer
	bedLayer
	sleeperSideLayer
	sleeperLayer
	webLayer
	headLayer
)

func layer(k relief.Kind, part int8) int8 {
	if k == relief.Tunnel {
		return stream.Tunnels + part
	}
	return stream.Track + part
}

func (r *Railway) drawPiece(v *stream.View, p *piece, far float64) {
	dist := p.origin.At.Dist(v.Camera.At)
	if dist > far || !v.Sees(p.origin.At, p.radius) {
		return
	}
	r.portal = r.portal || p.portal
	if r.sealed && !p.portal && r.buried != (p.kind == relief.Tunnel) && dist > 2*longestPiece {
		return
	}
	fade, shape := stream.Fade(dist, far), &p.coarse
	if dist < p.fineWithin*min(v.Detail, 1) {
		shape = &p.fine
	}
	v.AddStyled(&p.floor, p.origin, solid.Style{Layer: layer(p.kind, floorLayer), Fade: fade})
	v.AddStyled(&shape.slopes, p.origin, solid.Style{Layer: layer(p.kind, slopeLayer), Decal: true, Fade: stream.Fade(dist, slopeReach*v.Detail)})
	v.AddStyled(&shape.bed, p.origin, solid.Style{Layer: layer(p.kind, bedLayer), Decal: true, Fade: fade})
	v.AddStyled(&shape.sleepers, p.origin, solid.Style{Layer: layer(p.kind, sleeperLayer), Decal: true, Smear: r.smear, Fade: stream.Fade(dist, sleeperReach*min(v.Detail, 1))})
	if dist < sleeperSideReach+longestPiece && !v.Plain {
		v.AddStyled(&shape.sleeperSides, p.origin, solid.Style{Layer: layer(p.kind, sleeperSideLayer), Decal: true, Smear: r.smear})
	}
	shape.draw(v, p.origin, p.kind)
	v.AddStyled(&p.structure, p.origin, solid.Style{Fade: fade, Reach: v.Detail})
	v.AddStyled(&p.overhead, p.origin, solid.Style{Fade: stream.Fade(dist, mastReach*v.Detail), Reach: v.Detail})
}

func (r *Railway) makeSquare(s stream.Square) *square {
	sq, net := &square{line: r.line}, r.line.Net
	var spans []track.Span
	for _, near := range r.line.near(s.Bounds()) {
		edge := net.WayAt(track.Position{Track: near.Track, At: (near.From + near.To) / 2}).Edge()
		for _, span := range r.piecesOf(edge) {
			if middle := (span.From + span.To) / 2; middle >= near.From && middle < near.To &&
				stream.SquareAt(net.Tracks[span.Track].Pose(middle).Point, squareSide) == s {
				spans = append(spans, span)
			}
		}
	}
	if len(spans) == 0 {
		return sq
	}
	if r.wired == nil {
		r.wired = wiredEdges(r.line.Layout)
	}
	chords := r.line.Chords(s.Bounds().Grow(longestPiece+widestBeam), 12)
	for _, span := range spans {
		b := newBuilder(r.line, span, chords)
		sq.pieces = append(sq.pieces, b.build(r.wired[b.edge]))
		sq.switches = append(sq.switches, b.turnouts()...)
	}
	return sq
}

// The lengths of pieces, in metres. A piece is also one span of wire or of a bridge.
const (
	longestPiece = 48
	longestSpan  = 22
)

// piecesOf cuts an edge where a bridge or a tunnel ends, and evenly between.
// Pieces are shorter in curves, so that a straight wire stays over the track.
func (r *Railway) piecesOf(edge int) []track.Span {
	if spans, ok := r.cuts[edge]; ok {
		return spans
	}
	whole := r.line.Net.Edges[edge].Span
	t := r.line.Net.Tracks[whole.Track]
	var spans []track.Span
	var cut func(from, to track.Dist, longest float64)
	cut = func(from, to track.Dist, longest float64) {
		n := track.Dist(math.Ceil((to - from).Metres() / longest))
		for i := range n {
			s := track.Span{Track: whole.Track, From: from + (to-from)*i/n, To: from + (to-from)*(i+1)/n}
			if length := s.Length().Metres(); length > 8 && sagitta(t, s) > 0.5 {
				cut(s.From, s.To, 0.6*length)
			} else {
				spans = append(spans, s)
			}
		}
	}
	works, from := r.line.works(whole), whole.From
	for i, w := range works {
		if i+1 < len(works) && max(w.Kind, works[i+1].Kind) < relief.Bridge {
			continue
		}
		longest, to := float64(longestPiece), min(w.To, whole.To)
		if w.Kind >= relief.Bridge {
			longest = longestSpan
		}
		cut(from, to, longest)
		from = to
	}
	r.cuts[edge] = slices.Clip(spans)
	return spans
}

// sagitta returns about how far a stretch of track strays from its chord.
func sagitta(t *track.Track, s track.Span) float64 {
	curvature := 0.0
	for i := range track.Dist(3) {
		curvature = max(curvature, math.Abs(t.Pose(s.From+s.Length()*(2*i+1)/6).Curvature))
	}
	return curvature * s.Length().Metres() * s.Length().Metres() / 8
}
