package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/theme"
	"railsim/track/relief"
)

// drawTunnels draws track under the ground as a dashed line.
func drawTunnels(v *view, runs []run) {
	period := math.Ldexp(14, -v.octave()) // metres: from 7 to 14 points
	ink := theme.Fade(theme.Ink, 0.5)
	for _, r := range runs {
		v.follow(r.line, pen{colour: theme.Fade(theme.Ink, 0.07), width: v.size(gaugeOf(r.track)+3, 5*v.bold)})
		v.every(r.line, period, func(_ float64, at, dir Pt) {
			v.Box(at, dir, 0.55*period*v.Zoom, lineWidth(v), 0, ink)
		})
	}
}

// deckWidth is the width of a bridge, or of a tunnel's mouth.
func deckWidth(v *view, r run) float64 {
	return v.size(gaugeOf(r.track)+3.9, lineWidth(v)+4*v.bold)
}

// drawBridges draws each part for all bridges before the next part for any,
// so that tracks side by side share one deck.
func drawBridges(v *view, runs []run) {
	parapet, height := v.size(0.45, 0.5+0.6*v.bold), v.size(2.6, 1+2*v.bold)
	parts := [...]struct {
		pen
		wider float64
	}{
		{pen{colour: theme.Shadow, blur: height, shift: shadowFall(height)}, 0},
		{pen{colour: stone}, 2 * parapet},
		{pen{colour: theme.Mix(theme.Paper, theme.Masonry, 0.2)}, 0},
	}
	for i, part := range parts {
		for _, r := range runs {
			if r.work != relief.Bridge {
				continue
			}
			part.width = deckWidth(v, r) + part.wider
			v.follow(r.line, part.pen)
			if i == 1 {
				drawPiers(v, r, part.pen, parapet)
			}
		}
	}
}

// drawPiers draws what shows of a bridge's piers, and the wings at its ends.
func drawPiers(v *view, r run, wall pen, thickness float64) {
	if v.Zoom > 0.6 && r.level == 0 || v.Zoom > 3 {
		v.every(r.line, 24, func(_ float64, at, dir Pt) {
			v.Box(at, dir, 2*v.Zoom, wall.width+1.8*v.Zoom, 0.6*v.Zoom, wall.colour)
		})
	}
	atEnds(v, r, func(at, outwards Pt) {
		for _, side := range [...]Pt{outwards.Left(), outwards.Left().Scale(-1)} {
			root := at.Add(side.Scale((wall.width - thickness) / 2))
			v.Line(root, root.Add(side.Add(outwards).Scale(v.size(2.4, 3*v.bold))), thickness, wall.colour)
		}
	})
}

// atEnds visits each end of a run at which its bridge or tunnel ends too.
func atEnds(v *view, r run, visit func(at, outwards Pt)) {
	if first := r.line[0]; r.ends[0] && first.s == r.from {
		visit(v.ToScreen(first.Point), onScreen(first.dir.Neg()))
	}
	if last := r.line[len(r.line)-1]; r.ends[1] && last.s == r.to {
		visit(v.ToScreen(last.Point), onScreen(last.dir))
	}
}

// eachPortal visits the mouth of each tunnel: its two corners, and the way out.
func eachPortal(v *view, runs []run, visit func(corners [2]Pt, outwards Pt, thickness float64)) {
	thickness := v.size(1.1, 1+v.bold)
	for _, r := range runs {
		if r.level >= 0 || v.bold < 0.1 {
			return
		}
		atEnds(v, r, func(at, outwards Pt) {
			half := outwards.Left().Scale((deckWidth(v, r) + thickness) / 2)
			visit([2]Pt{at.Add(half), at.Sub(half)}, outwards, thickness)
		})
	}
}

var stone = theme.Mix(theme.Masonry, theme.Ink, 0.45)

// drawWingWalls goes under the ballast, which hides those between two tracks.
func drawWingWalls(v *view, runs []run) {
	eachPortal(v, runs, func(corners [2]Pt, outwards Pt, thickness float64) {
		for i, corner := range corners {
			splay := corner.Sub(corners[1-i]).Unit().Scale(0.55).Add(outwards)
			v.Line(corner, corner.Add(splay.Scale(v.size(3.5, 3*v.bold))), 0.8*thickness, stone)
		}
	})
}

// drawPortals goes over the trains that pass through them.
func drawPortals(v *view, runs []run) {
	eachPortal(v, runs, func(corners [2]Pt, outwards Pt, thickness float64) {
		across := corners[1].Sub(corners[0])
		mouth := corners[0].Add(across.Scale(0.5)).Add(outwards.Scale(thickness))
		v.SoftBox(mouth, outwards, 2*thickness, across.Len()-2*thickness, 0, 2*thickness, theme.Shadow)
		v.Line(corners[0], corners[1], thickness, stone)
	})
}
