package topdown

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
	"railsim/track/space"
)

// woods draws what is strewn over the land: trees, and waves on water.
type woods struct {
	country *landscape.Country
	land    *land
	plots   cache[landscape.Plot, *landscape.Growth]
}

// Spots are this many points apart on the screen, or up to twice that.
const treeSpacing = 11

func (w *woods) draw(v *view) {
	// How many doublings the spots are from their place at level 0.
	height := math.Log2(treeSpacing / (landscape.Spacing * v.Zoom))
	level := max(int(math.Ceil(height)), 0)
	if level > 9 {
		return
	}
	// Trees that the next level lacks shrink away before it takes over.
	passing := clamp(5*(float64(level)-height), 0, 1)
	radius := v.size(4.4, 3.6+2.4*v.grown(0.03, 0.5))
	for plot := range landscape.Plots(level, v.seen.Grow(8)) {
		g := w.plots.get(plot, w.grow)
		for _, s := range g.Waves {
			if v.shows(s.Point, 0) {
				drawWave(v, s, passing)
			}
		}
		for _, s := range g.Trees {
			if s.Lasting {
				drawTree(v, s, radius)
			} else {
				drawTree(v, s, radius*passing)
			}
		}
	}
}

func (w *woods) grow(plot landscape.Plot) *landscape.Growth {
	bounds := plot.Bounds()
	near := func(f *figure) bool { return f.bounds.Overlaps(bounds) }
	// Lone trees in the fields show only from near by.
	if plot.Level > 0 && !slices.ContainsFunc(w.land.woods, near) && !slices.ContainsFunc(w.land.lakes, near) && !w.country.Covered(bounds) {
		return new(landscape.Growth)
	}
	return w.country.Growth(plot)
}

func drawTree(v *view, s landscape.Spot, radius float64) {
	if radius < 0.5 || !v.shows(s.Point, 8) {
		return
	}
	at := v.ToScreen(s.Point)
	radius *= s.Dice.Between(0.72, 1.12)
	leaf := theme.Mix(theme.Tree, theme.TreeDark, s.Dice.Roll()*(0.5+0.5*v.grown(0.2, 1.5)))
	if v.Zoom > 2 {
		v.SoftBox(at.Add(shadowFall(0.4*radius)), canvas.East, 2*radius, 2*radius, radius, 0.3*radius, theme.Fade(theme.Shadow, 0.55*v.grown(2, 2.6)))
	}
	lobed := v.grown(2.8, 3.8)
	if lobed == 0 {
		v.Disc(at, radius, leaf)
		return
	}
	// Near by, the crown parts into three boughs, the last towards the sun.
	turn := s.Dice.Between(-0.6, 0.6)
	for i := range 3 {
		out := onScreen(track.Dir(turn + 2*math.Pi/3*float64(i+2)))
		v.Disc(at.Add(out.Scale(0.38*lobed*radius)), radius*(1-lobed*s.Dice.Between(0.26, 0.36)), theme.Mix(leaf, theme.Pasture, 0.1*lobed*float64(i)))
	}
}

func drawWave(v *view, s landscape.Spot, passing float64) {
	if s.Lasting {
		passing = 1
	}
	at, length, foam := v.ToScreen(s.Point), v.size(4, 10), theme.Fade(theme.White, 0.5*passing)
	v.Box(at, canvas.East, length, length/8, length, foam)
	v.Box(at.Add(canvas.XY(0.45, 0.32).Scale(length)), canvas.East, 0.7*length, length/8, length, foam)
}

// overlap returns the area that two rectangles share.
func overlap(a, b space.Rect) float64 {
	return max(min(a.Max.X, b.Max.X)-max(a.Min.X, b.Min.X), 0) * max(min(a.Max.Y, b.Max.Y)-max(a.Min.Y, b.Min.Y), 0)
}
