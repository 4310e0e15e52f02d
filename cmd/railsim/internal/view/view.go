// Package view is the ways of seeing a world, behind one small interface.
//
// The map is seen from above. A ride is seen in perspective, by a camera that
// goes with one train. The schematic is a signal box panel, which is not to scale.
package view

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/view/schematic"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
)

// A View shows a world.
type View interface {
	// Draw covers the canvas with the world.
	Draw(c *canvas.Canvas, w *sim.World, o topdown.Options)
	// Pick returns what was last drawn at a place on the screen.
	Pick(at canvas.Pt) topdown.Hit
	// Project returns where a place appears. It is not ok if that is behind the camera.
	Project(p ride.Place) (at canvas.Pt, ok bool)
}

// Map is the view from above.
type Map struct {
	Scene  *topdown.Scene
	Camera topdown.Camera
}

// Draw implements View.
func (m Map) Draw(c *canvas.Canvas, w *sim.World, o topdown.Options) { m.Scene.Draw(c, m.Camera, w, o) }

// Pick implements View.
func (m Map) Pick(at canvas.Pt) topdown.Hit { return m.Scene.Pick(at) }

// Project implements View.
func (m Map) Project(p ride.Place) (canvas.Pt, bool) { return m.Camera.ToScreen(p.Point), true }

// Schematic is the signal box panel.
type Schematic struct {
	Scene  *schematic.Scene
	Camera topdown.Camera
}

// Draw implements View.
func (s Schematic) Draw(c *canvas.Canvas, w *sim.World, o topdown.Options) {
	s.Scene.Draw(c, s.Camera, w, o)
}

// Pick implements View.
func (s Schematic) Pick(at canvas.Pt) topdown.Hit { return s.Scene.Pick(at) }

// Project implements View. A place appears where the nearest track does, if that is in the area.
func (s Schematic) Project(p ride.Place) (canvas.Pt, bool) {
	nearest, _ := s.Scene.Area.Layout.Net.Nearest(p.Point)
	spot, shown := s.Scene.Panel.Locate(nearest)
	if !shown {
		return canvas.Pt{}, false
	}
	return s.Camera.ToScreen(spot.Point()), true
}
