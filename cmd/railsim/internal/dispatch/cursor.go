package dispatch

import (
	"cmp"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/schematic"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/track"
)

// A cursor is what the keys and the gamepad point at, on the schematic. The zero
// cursor is hidden.
type cursor struct {
	schematic.Target
	scene *schematic.Scene // on which it was placed
}

// stops returns the targets on which the cursor may rest. A platform is only ever
// a destination, and those are chosen on the bar.
func stops(scene *schematic.Scene) []schematic.Target {
	return slices.DeleteFunc(scene.Targets(), func(t schematic.Target) bool { return t.Kind == topdown.OnStation })
}

// next returns the stop that lies in a direction from another, or else that one itself.
func next(stops []schematic.Target, from schematic.Target, way ui.Pt) schematic.Target {
	natural := topdown.Camera{Zoom: 1}
	boxes := make([]ui.Rect, len(stops))
	for i, t := range stops {
		boxes[i] = schematic.OnScreen(natural, t.Box).Inset(signalbox.Target/4 - 1)
	}
	if i := ui.Nearest(schematic.OnScreen(natural, from.Box).Inset(signalbox.Target/4-1), way, boxes); i >= 0 {
		return stops[i]
	}
	return from
}

func (c *cursor) shown() bool { return c.Kind != topdown.Nothing }

// step moves the cursor. A hidden one appears at the signal nearest the middle of the screen.
func (c *cursor) step(v *stage.Schematic, way ui.Pt) {
	all := stops(v.Scene)
	switch {
	case c.shown():
		c.place(v, next(all, c.Target, way))
	case len(all) > 0:
		c.place(v, slices.MinFunc(all, func(a, b schematic.Target) int {
			return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(middle(a).Dist(v.Camera.Centre), middle(b).Dist(v.Camera.Centre)))
		}))
	}
}

func middle(t schematic.Target) track.Point { return signalbox.Middle(t.Box) }

func (c *cursor) place(v *stage.Schematic, t schematic.Target) {
	*c = cursor{t, v.Scene}
	v.Reveal(middle(t))
}

// placeAtSignal moves the cursor to a signal, if that is on the schematic.
func (c *cursor) placeAtSignal(v *stage.Schematic, signal int) {
	for _, t := range v.Scene.Targets() {
		if t.Hit == (topdown.Hit{Kind: topdown.OnSignal, Signal: signal}) {
			c.place(v, t)
		}
	}
}

// show draws a bracket at each corner of the cursor's target.
func (c *cursor) show(f *ui.Frame, v *stage.Schematic) {
	const arm, least = 7, 16
	box := c.Box
	f.Paint(func(c *canvas.Canvas) {
		r := schematic.OnScreen(v.Camera, box)
		for _, x := range [...]float64{-1, 1} {
			for _, y := range [...]float64{-1, 1} {
				corner := r.Centre().Add(canvas.XY(x*max(r.W/2+6, least), y*max(r.H*0.42, least-3)))
				c.Polyline([]ui.Pt{corner.Sub(canvas.XY(x*arm, 0)), corner, corner.Sub(canvas.XY(0, y*arm))}, 2.5, theme.White)
			}
		}
	})
}
