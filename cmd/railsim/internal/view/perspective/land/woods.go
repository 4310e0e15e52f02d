package land

import (
	"cmp"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/sim/plan"
	"railsim/track"
)

// woods draws trees. A wood keeps one tree in four each time that the distance
// doubles, and those that are left grow larger to stand for the rest.
type woods struct {
	groves stream.Cache[stream.Square, grove]
}

// A grove is the trees of one square, by falling reach.
type grove struct {
	trees  []tree
	waves  solid.Mesh
	origin solid.Pose
	middle solid.Vec
	radius float64
}

type tree struct {
	foot   solid.Vec
	slope  track.Vec // of the ground
	facing track.Vec
	size   float64
	reach  float64
	colour theme.Colour
	form   *form
	wooded bool
}

// treeReach is the reach of the trees that go first, at a detail of 1.
const treeReach = 400

// Groves are of two sizes. The small hold the trees of the first levels of
// landscape's plots, and the large those that last longer.
var groveSizes = [...]struct {
	level int // of its plots, four of which span it
	reach float64
}{{0, 3.2 * treeReach}, {2, 10 * treeReach}}

func groveSide(level int) float64 { return 4 * landscape.Plot{Level: level}.Bounds().Max.X }

func (w *woods) use(s *site) {
	w.groves.Make = s.makeGrove
	w.groves.Outdate()
}

func (w *woods) draw(v *stream.View, shadows *shadows) {
	for _, size := range groveSizes {
		far := size.reach * v.Detail
		for s := range stream.SquareAt(v.Eye(), groveSide(size.level)).Around(1.2 * far) {
			need, ok := v.Need(s.Bounds(), far)
			if !ok {
				continue
			}
			if g := w.groves.Get(v.Budget, s, need); g != nil && need == stream.InSight {
				g.draw(v, shadows)
			}
		}
	}
}

func (g *grove) draw(v *stream.View, shadows *shadows) {
	if !v.Plain {
		v.AddStyled(&g.waves, g.origin, solid.Style{Layer: stream.Furrows, Decal: true})
	}
	if !v.Sees(g.middle, g.radius+50) {
		return
	}
	nearest := g.middle.Dist(v.Camera.At) - g.radius
	for i := range g.trees {
		t := &g.trees[i]
		reach := t.reach * v.Detail
		if reach < nearest {
			return
		}
		dist := t.foot.Dist(v.Camera.At)
		if dist > reach {
			continue
		}
		// In a wood it swells with distance, and sinks to its crown.
		swell, foot := 0.0, t.foot
		if t.wooded {
			thinned := dist / (treeReach * v.Detail)
			swell = min(1.7*(math.Sqrt(math.Sqrt(1+thinned*thinned*thinned/2))-1), 0.0019*dist/math.Sqrt(v.Detail))
		}
		size := t.size * (1 + swell)
		if !v.Sees(t.foot, 16*size) {
			continue
		}
		// It dwindles as it fades, so that few are seen through.
		fade := stream.Fade(dist, reach)
		mesh := &t.form.near
		if dist > lobesWithin*v.Detail {
			mesh = &t.form.far
		}
		size *= 1 - 0.6*fade
		foot.Z -= size * t.form.bare * ramp(dist/v.Detail, 250, 650)
		dir := solid.V(t.facing.X, t.facing.Y, 0)
		v.AddStyled(mesh, solid.Pose{At: foot, Forward: dir, Left: solid.V(-dir.Y, dir.X, 0), Up: solid.V(0, 0, 1)},
			solid.Style{Scale: size, Fade: ramp(fade, 0.5, 1), Tint: t.colour, Reach: v.Detail})
		shadows.tree(t, dist, fade)
	}
}

func (s *site) makeGrove(square stream.Square) *grove {
	g, size := &grove{origin: solid.Upright(railway.Raise(square.Corner(), 0))}, groveSizes[0]
	if square.Side > groveSide(0) {
		size = groveSizes[1]
	}
	for plot := range landscape.Plots(size.level, square.Bounds().Grow(-1)) {
		growth := s.country.Growth(plot)
		for _, spot := range growth.Trees {
			reach := size.reach // for a lone tree, which marks the open country
			if s.country.InWood(spot.Point) {
				level := spot.Levels(3)
				if level >= groveSizes[1].level && size.level == 0 {
					continue
				}
				reach = math.Ldexp(treeReach, level) * 1.25
			}
			t := s.newTree(spot, reach)
			switch s.country.CoverAt(spot.Point) {
			case plan.CoverScrub:
				t.size, t.reach = 0.6*t.size, 0.6*t.reach
			case plan.CoverHousing:
				t.size, t.reach = 0.75*t.size, 0.5*t.reach
			case plan.CoverPark:
				t.size, t.reach = 1.25*t.size, 0.7*t.reach
			}
			g.trees = append(g.trees, t)
		}
		for _, spot := range growth.Waves {
			if size.level == 0 {
				s.addWave(g, spot)
			}
		}
	}
	if size.level == 0 {
		s.plantVerges(g, square)
	}
	g.finish()
	return g
}

func (g *grove) finish() {
	slices.SortStableFunc(g.trees, func(a, b tree) int { return cmp.Compare(b.reach, a.reach) })
	for _, t := range g.trees {
		g.middle = g.middle.Add(t.foot.Scale(1 / float64(len(g.trees))))
	}
	for _, t := range g.trees {
		g.radius = max(g.radius, t.foot.Dist(g.middle))
	}
}

func (s *site) newTree(spot landscape.Spot, reach float64) tree {
	dice := spot.Dice
	t := tree{size: dice.Between(0.72, 1.12), reach: reach * dice.Between(0.65, 1), facing: track.Dir(dice.Between(0, 2*math.Pi))}
	height := s.Relief().Land // from afar, earthworks are not worth their cost
	if len(s.Net.Near(spot.Point, 64)) > 0 {
		height = s.Relief().Ground
	}
	t.foot = railway.Raise(spot.Point, height(spot.Point))
	t.slope = track.Vec{X: height(spot.Add(track.Vec{X: 3})) - t.foot.Z, Y: height(spot.Add(track.Vec{Y: 3})) - t.foot.Z}.Scale(1.0 / 3)
	conifers := 0.08
	t.wooded = s.country.InWood(spot.Point)
	if t.wooded {
		conifers = 1.6*landscape.Noise(spot.Point, 210) - 0.55
	}
	shade, all := 0.6*dice.Roll()+0.399*landscape.Noise(spot.Point, 90), forms()
	if dice.Roll() < conifers {
		t.form, t.colour = &all.conifer, theme.Mix(needles[0], needles[1], shade)
	} else {
		t.form, t.colour = &all.broad[int(dice.Roll()*float64(len(all.broad)))], leaves[int(shade*float64(len(leaves)))]
	}
	return t
}

func (s *site) addWave(g *grove, spot landscape.Spot) {
	level, _ := s.Relief().Water(spot.Point)
	at, foam := g.origin.Local(railway.Raise(spot.Point, level+0.05)), solid.Paint{Colour: theme.Fade(theme.White, 0.4), Within: 700}
	g.waves.Blot(foam, at, solid.V(4, 0, 0), solid.V(0, 0.45, 0), 0.3)
	g.waves.Blot(foam, at.Add(solid.V(2.6, -1.8, 0)), solid.V(2.6, 0, 0), solid.V(0, 0.35, 0), 0.3)
}
