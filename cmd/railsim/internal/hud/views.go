package hud

import (
	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
)

var (
	nextCamera = ui.Bind("key.camera", ebiten.KeyX).Pad(ebiten.StandardGamepadButtonRightStick)
	toMap      = ui.Bind("key.map", ebiten.KeyZ)
	// SwapView changes between the map and the signal box panel.
	SwapView    = ui.Bind("key.panel", ebiten.KeyP).Pad(ebiten.StandardGamepadButtonFrontBottomLeft)
	instruments = ui.Bind("key.instruments", ebiten.KeyI).Pad(ebiten.StandardGamepadButtonRightLeft)
)

// cameraNames are message ids, in the order in which the cameras take turns.
var cameraNames = [...]string{camera.Cab: "view.cab", camera.Chase: "view.chase", camera.Lineside: "view.lineside", camera.Orbit: "view.orbit"}

// viewButtons are the buttons that change the view. Their keys work without them.
func viewButtons(f *ui.Frame, s *stage.Stage, r ui.Rect) {
	button := func(r ui.Rect, label string, key ui.Binding) bool {
		return f.Button(r, ui.Button{Label: f.T(label) + " " + f.Cap(key), Key: key})
	}
	if !s.Riding() {
		if button(r, "view.ride", nextCamera) {
			changeCamera(f, s)
		}
		return
	}
	// Its key is left to viewKeys, for a gamepad's is the next train's unless the player drives.
	if f.Button(ui.CutRight(&r, r.H), ui.Button{Icon: iconCorners, Tip: f.T(instruments.Name) + " " + f.Cap(instruments)}) {
		toggleInstruments(f, s)
	}
	ui.CutRight(&r, 6)
	mapButton := ui.CutRight(&r, 0.42*r.W)
	ui.CutRight(&r, 6)
	if button(r, cameraNames[s.RideCamera().Kind()], nextCamera) {
		changeCamera(f, s)
	}
	back := "view.map"
	if s.Schematic.Wanted() {
		back = "view.panel"
	}
	if button(mapButton, back, toMap) {
		s.EndRide()
	}
}

// viewKeys answers the keys that change the view.
func viewKeys(f *ui.Frame, s *stage.Stage) {
	switch {
	case f.Pressed(nextCamera):
		changeCamera(f, s)
	case f.Pressed(SwapView):
		Swap(s)
	case s.Riding() && f.Pressed(instruments), s.Bare() && f.OnTouch() && f.Map().Clicked:
		toggleInstruments(f, s)
	case !f.Pressed(toMap):
	case s.Riding():
		s.EndRide()
	default:
		changeCamera(f, s)
	}
}

// SwapButton returns the button that changes between the map and the panel.
func SwapButton(f *ui.Frame, s *stage.Stage) ui.Button {
	other := "view.panel"
	if s.OnSchematic() {
		other = "view.map"
	}
	return ui.Button{Label: f.T(other) + " " + f.Cap(SwapView), Key: SwapView}
}

// Swap changes between the map and the panel. From a ride it goes to the panel.
func Swap(s *stage.Stage) {
	if s.OnSchematic() {
		s.ShowMap()
	} else {
		s.ShowSchematic()
	}
}

// overview shows the whole panel small, while some of it is out of sight.
func overview(f *ui.Frame, s *stage.Stage, r ui.Rect) (shown bool) {
	v := &s.Schematic
	if v.SeesAll(f.Covered()) {
		return false
	}
	f.Cover(r)
	scene := v.Scene
	f.Paint(func(c *canvas.Canvas) { scene.DrawOverview(c, r, v.Camera) })
	if f.Holding(r) && f.Hovering(r) {
		v.Look(scene.Overview(r).ToWorld(f.Pointer()))
	}
	return true
}

func toggleInstruments(f *ui.Frame, s *stage.Stage) {
	s.SetBare(!s.Bare())
	if s.Bare() {
		s.Say(ui.Info, f.T("view.bare", "Key", f.Cap(instruments)))
	}
}

// iconCorners is the four corners of a picture.
func iconCorners(p ui.Pen) {
	for _, x := range [...]float64{-0.7, 0.7} {
		for _, y := range [...]float64{-0.7, 0.7} {
			p.Stroke(0.4*x, y, x, y, x, 0.4*y)
		}
	}
}

// changeCamera goes on to the next camera, or from the map back to the last.
func changeCamera(f *ui.Frame, s *stage.Stage) {
	cam := s.RideCamera()
	if s.Riding() {
		cam.Use((cam.Kind() + 1) % camera.Kind(len(cameraNames)))
	} else if t, ok := s.NearestTrain(); ok {
		s.RideWith(t.ID(), cam.Kind())
	} else {
		s.Say(ui.Info, f.T("view.no-train"))
	}
}

// inset shows the land round the ridden train from above. A click on it ends the ride.
func inset(f *ui.Frame, s *stage.Stage, r ui.Rect) {
	const rim, across = 3, 900 // points, and metres
	t, _ := s.Train()
	head := s.World.Layout().Net.Pose(t.Head())
	f.Cover(r)
	f.Paint(func(c *canvas.Canvas) {
		if cars := s.RideCamera().Train.Cars; len(cars) > 0 { // as drawn, between two steps
			head.Point, head.Dir = cars[0].Body.Point, cars[0].Body.Dir
		}
		cam := topdown.Camera{Centre: head.Add(head.Dir.Scale(across / 7)), Zoom: r.W / across, View: r.Inset(rim)}
		c.Shadow(r, theme.Radius, 12)
		c.Clip(cam.View, func() { s.Scene.Draw(c, cam, s.World, topdown.Options{Back: s.Show.Back, NoLabels: true}) })
		c.Frame(r, theme.Radius, rim+2, theme.Panel)
	})
	if f.Clicked(r) {
		s.ShowMap()
	}
}
