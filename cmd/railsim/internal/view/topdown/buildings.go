package topdown

import (
	"cmp"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
)

// buildings draws those that a map has the outlines of.
type buildings struct {
	country *landscape.Country
	blocks  cache[landscape.Block, []building]
	seen    []*building // scratch
}

type building struct {
	*landscape.Building
	figure *figure
	plain  bool // it is a house that fills its lot
}

func (b *buildings) block(at landscape.Block) (all []building) {
	for _, standing := range b.country.Standing(at) {
		plain := !standing.Tall && standing.Size >= 0.93*standing.Length*standing.Width
		all = append(all, building{standing, newFigure(standing.Rings[0], standing.Rings[1:]...), plain})
	}
	slices.SortStableFunc(all, func(a, b building) int { return cmp.Compare(a.Top(), b.Top()) })
	return all
}

// draw leaves out those that would be specks. In a great city it leaves out
// larger ones too, so that its cost is bounded.
func (b *buildings) draw(v *view) {
	const most = 5000
	shown := v.grown(0.04, 0.07)
	if shown == 0 {
		return
	}
	b.seen = b.seen[:0]
	for at := range b.country.Blocks(v.seen) {
		all := b.blocks.get(at, b.block)
		for i := range all {
			if v.shows(all[i].Centre, all[i].Length) {
				b.seen = append(b.seen, &all[i])
			}
		}
	}
	least := 0.5 / (v.Zoom * v.Zoom) // m²
	for len(b.seen) > most {
		b.seen = slices.DeleteFunc(b.seen, func(b *building) bool { return b.Size < least })
		least *= 1.5
	}
	// Outlines are filled in runs of their own, which are drawn faster.
	if near := v.grown(0.8, 1.2); near > 0 {
		v.Flush()
		for _, building := range b.seen {
			building.fillShadow(v, near)
		}
		v.FlushFills(false)
	}
	v.Flush()
	for _, building := range b.seen {
		if building.outlined(v) {
			building.figure.fill(v, Pt{}, theme.Fade(building.colour(), shown))
		}
	}
	v.FlushFills(shown == 1)
	for _, building := range b.seen {
		building.draw(v, shown)
	}
}

// outlined reports whether a building is drawn in its own shape, and not as a rectangle.
func (b *building) outlined(v *view) bool {
	const plainest = 7 // points
	return b.Length*v.Zoom > plainest && !b.plain
}

func (b *building) colour() theme.Colour {
	switch {
	case b.Base > 0 && b.Top()-float64(b.Base) < 2: // a canopy
		return theme.Mix(theme.RoofSlate, theme.Paper, 0.6)
	case b.Tall:
		return theme.Mix(theme.Mix(theme.Building, theme.Roof, 0.35*b.Shade), theme.InkSoft, math.Sqrt(max(b.Top()-12, 0))/22)
	}
	return roofOf(&b.Lot)
}

func (b *building) fillShadow(v *view, shown float64) {
	b.figure.fill(v, shadowFall(0.55*math.Sqrt(b.Top())*v.Zoom), theme.Fade(theme.Shadow, 0.6*shown))
}

// draw draws a rectangle, or the edge of an outline that has been filled.
func (b *building) draw(v *view, shown float64) {
	col, at, dir := theme.Fade(b.colour(), shown), v.ToScreen(b.Centre), onScreen(b.Dir)
	edge := theme.Mix(col, theme.Ink, 0.16*v.grown(0.4, 0.8))
	if b.outlined(v) {
		if b.Length*v.Zoom > 24 { // on a smaller one it costs more than it shows
			b.figure.outline(v, pen{colour: edge, width: 1})
		}
		return
	}
	scale := v.Zoom * math.Sqrt(max(b.Size, 0)/max(b.Length*b.Width, 1))
	length, width := b.Length*scale, b.Width*scale
	if v.Zoom > 0.4 {
		v.Box(at, dir, length+1, width+1, 0, edge)
		length, width = length-1, width-1
	}
	v.Box(at, dir, length, width, 0, col)
	if lit := v.grown(1.05, 1.5); b.Roof == plan.RoofPitched && lit > 0 {
		drawSunnySide(v, at, dir, length, width, theme.Fade(theme.White, 0.24*lit))
	}
}
