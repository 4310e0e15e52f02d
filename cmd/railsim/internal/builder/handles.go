package builder

import (
	"math"

	"railsim/cmd/railsim/internal/builder/realign"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim/plan"
	"railsim/track"
)

// A handle is a part of the picked curve that can be dragged on the map.
type handle uint8

const (
	noHandle handle = iota
	cornerHandle
	radiusHandle
	entryHandle // the ends of the curve, which set its transitions
	exitHandle
)

// handleGap is how far apart handles are kept, in points, so that a finger can tell them apart.
const handleGap = 36

// onScreen returns a direction on the map as one on the screen.
func onScreen(dir track.Vec) ui.Pt { return canvas.XY(dir.X, -dir.Y) }

// place returns where a handle is, if the curve has it at this zoom.
func (h handle) place(cam topdown.Camera, line *realign.Line, curve int) (_ ui.Pt, shown bool) {
	c := line.Curves[curve]
	corner := cam.ToScreen(c.Corner)
	switch held := line.Holders(curve); {
	case line.Pinned(curve) != nil:
		return corner, false
	case h == cornerHandle:
		return corner, held[0] == nil || held[1] == nil
	case h == radiusHandle:
		return corner.Add(onScreen(line.Inward(curve)).Scale(max(c.Laid.Offset*cam.Zoom, handleGap))), true
	}
	return cam.ToScreen(line.Ends(curve)[h-entryHandle].Point), c.Laid.Length/2*cam.Zoom > 1.5*handleGap
}

// handleAt returns the handle that is nearest to a place on the screen, if one is in reach.
func handleAt(e *editor, line *realign.Line, curve int, at ui.Pt) (nearest handle) {
	reach := e.Target(30)/2 + 2
	for h := cornerHandle; h <= exitHandle; h++ {
		if p, shown := h.place(e.stage.Camera, line, curve); shown && p.Sub(at).Len() < reach {
			nearest, reach = h, p.Sub(at).Len()
		}
	}
	return nearest
}

// change returns what it does to drag the handle some way across the screen.
func (h handle) change(cam topdown.Camera, way ui.Pt) change {
	return func(line *realign.Line, curve int, share float64) (*realign.Line, error) {
		c, by := line.Curves[curve], track.Vec{X: way.X, Y: -way.Y}.Scale(share/cam.Zoom)
		switch h {
		case cornerHandle:
			return line.WithCorner(curve, c.Corner.Add(by))
		case radiusHandle:
			// The curve follows the pointer, unless it turns so little that the radius would then run wild.
			const mostPerPoint = 0.02
			perMetre := 1 / (1/math.Cos(track.Radians(float64(c.Angle))/2) - 1)
			more := by.Dot(line.Inward(curve)) * min(perMetre, mostPerPoint*float64(c.Radius)*cam.Zoom)
			return line.WithRadius(curve, realign.RoundRadius(c.Radius+plan.Metres(more)))
		}
		// A transition starts half its length before the bare arc would.
		end, lengths := h-entryHandle, c.Laid.Transitions
		outward := by.Dot(line.Ends(curve)[end].Dir) * [2]float64{-1, 1}[end]
		lengths[end] = nearest(lengths[end]+2*outward, transitionStep)
		return line.WithTransitions(curve, plan.Metres(lengths[0]), plan.Metres(lengths[1]))
	}
}

// nearest returns the nearest multiple of a step.
func nearest(v, step float64) float64 { return math.Round(v/step) * step }
