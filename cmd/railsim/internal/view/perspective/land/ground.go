package land

import (
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/view/perspective/stream"
)

// The sides of tiles, in metres.
const (
	smallestTile = 128
	largestTile  = 4096
)

// A tile gives way to its children within this many of its sides from the
// camera. They have their own shape by morphedAt.
const (
	splitAt   = 0.9
	morphedAt = 0.62
)

// ground picks the tiles to draw.
type ground struct {
	tiles     stream.Cache[stream.Square, tile]
	parent    *tile // of the one being asked for
	roughness float64
}

// A tile is the ground of one square.
type tile struct {
	square  stream.Square
	parent  *tile
	origin  solid.Pose
	low     float64
	high    float64
	shape   *triangulation
	corners []solid.Look // by half-edge, for its children to morph from

	surface, survey, cover, furrows solid.Mesh
}

func (g *ground) use(s *site) {
	g.tiles.Make = func(square stream.Square) *tile { return newTile(s, square, g.parent, g.roughness) }
	g.tiles.Outdate()
}

func (g *ground) draw(v *stream.View) {
	g.visit(v, func(t *tile, morph float64) {
		v.AddStyled(&t.surface, t.origin, solid.Style{Layer: stream.Ground, Morph: morph})
		v.AddStyled(&t.cover, t.origin, solid.Style{Layer: stream.Cover, Morph: morph, Decal: true, Reach: min(v.Detail, 1)})
		v.AddStyled(&t.survey, t.origin, solid.Style{Layer: stream.Survey, Morph: morph, Decal: true, Glance: 0.006 / (v.Detail * v.Detail)})
		if !v.Plain {
			v.AddStyled(&t.furrows, t.origin, solid.Style{Layer: stream.Furrows, Decal: true, Reach: min(v.Detail, 1)})
		}
	})
}

// visit gives each tile that is to be drawn, and how far it has its parent's shape.
func (g *ground) visit(v *stream.View, show func(t *tile, morph float64)) {
	for s := range stream.SquareAt(v.Eye(), largestTile).Around(v.Far) {
		if need, ok := v.Need(s.Bounds(), v.Far); ok {
			g.parent = nil
			if t := g.tiles.Get(v.Budget, s, need); t != nil {
				g.descend(v, t, 0, need, show)
			}
		}
	}
}

func (g *ground) descend(v *stream.View, t *tile, morph float64, need stream.Need, show func(*tile, float64)) {
	const lead = 1.25 // children are made when the camera is this much too far off
	dist := t.distance(v.Camera.At) / t.square.Side
	split := need == stream.InSight && dist < splitAt && t.square.Side > smallestTile
	var children [4]*tile
	var needs [4]stream.Need
	if dist < lead*splitAt && t.square.Side > smallestTile {
		// The nearest comes first.
		eye := stream.SquareAt(v.Eye(), t.square.Side/2)
		nearest := bit(eye.X > 2*t.square.X) | bit(eye.Y > 2*t.square.Y)<<1
		for i := range children {
			s := stream.Square{X: 2*t.square.X + (i^nearest)&1, Y: 2*t.square.Y + (i^nearest)>>1, Side: t.square.Side / 2}
			if split {
				needs[i], _ = v.Need(s.Bounds(), v.Far)
			}
			g.parent = t
			children[i] = g.tiles.Get(v.Budget, s, needs[i])
		}
	}
	for i, child := range children {
		split = split && (child != nil || needs[i] == stream.Ahead)
	}
	if !split && need == stream.InSight {
		show(t, morph)
	}
	for i, child := range children {
		if child != nil {
			g.descend(v, child, ramp(dist, morphedAt, splitAt), needs[i] && stream.Need(split), show)
		}
	}
}

func (t *tile) distance(p solid.Vec) float64 {
	r := t.square.Bounds()
	return p.Dist(solid.V(min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y), min(max(p.Z, t.low), t.high)))
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
