package topdown

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/internal/outline"
	"railsim/sim/plan"
)

var protectedInk = theme.Mix(theme.Stop, theme.Ink, 0.3)

// protectedLand returns the land of a layout that may not be built on.
func protectedLand(l *plan.Layout) []plan.Protected {
	if l.Plan.Scenario == nil {
		return nil
	}
	return l.Plan.Scenario.Protected
}

// drawProtected hatches protected land.
func drawProtected(v *view, lands []plan.Protected) {
	for _, land := range lands {
		if corners := land.Corners(); outline.Bounds(corners).Overlaps(v.seen) {
			edge := v.project(corners)
			hatch(v, edge)
			v.Loop(edge, 1.6, protectedInk)
		}
	}
}

// hatch rules a polygon with lines on which x + y is constant, and which move with the map.
func hatch(v *view, edge []Pt) {
	const spacing = 11 // points
	sum := func(p Pt) float64 { return p.X + p.Y }
	first := v.View.X + v.View.Y
	first += math.Mod(sum(edge[0])-first, spacing)
	var cuts []float64
	for level := first; level < v.View.Right()+v.View.Bottom(); level += spacing {
		cuts = cuts[:0]
		for i, a := range edge {
			if b := edge[(i+1)%len(edge)]; (sum(a) > level) != (sum(b) > level) {
				x := a.X + (b.X-a.X)*(level-sum(a))/(sum(b)-sum(a))
				cuts = append(cuts, clamp(x, v.View.X, v.View.Right()))
			}
		}
		slices.Sort(cuts)
		for i := 1; i < len(cuts); i += 2 {
			v.Line(canvas.XY(cuts[i-1], level-cuts[i-1]), canvas.XY(cuts[i], level-cuts[i]), 1, theme.Fade(protectedInk, 0.4))
		}
	}
}

// nameProtected writes the name of each piece of protected land, on its side away from the track.
func (l *labels) nameProtected(v *view, layout *plan.Layout, lang string) {
	for _, land := range protectedLand(layout) {
		bounds, name := outline.Bounds(land.Corners()), land.Name.In(lang)
		if !bounds.Overlaps(v.seen) {
			continue
		}
		middle, side := outline.Middle(bounds), canvas.XY(0, -1)
		if on, apart := layout.Net.Nearest(middle); !math.IsInf(apart, 1) && layout.Net.Pose(on).Y > middle.Y {
			side.Y = 1
		}
		gap := min((bounds.Max.Y-bounds.Min.Y)/2*v.Zoom+3, v.View.H/6)
		if r, ok := l.beside(v, v.ToScreen(middle), side, gap, tagFont.Width(name)+10, 18); ok {
			v.Rect(r, 4, theme.Fade(theme.Paper, 0.9))
			l.write(name, r.Centre(), tagFont, protectedInk)
		}
	}
}
