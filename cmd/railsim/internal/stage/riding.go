package stage

import (
	"math"

	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view"
	"railsim/sim"
)

// riding is the view in perspective, and whether the player has asked for it.
type riding struct {
	view.Ride
	wanted bool
	shown  bool // in the last frame
	bare   bool // the instruments are hidden
}

// Ride selects a train, and shows the line from its cab. If the train has yet
// to enter, the map stays until it does.
func (s *Stage) Ride(id string) { s.RideWith(id, camera.Cab) }

// RideWith is Ride with any camera.
func (s *Stage) RideWith(id string, kind camera.Kind) {
	s.Follow(id)
	s.riding.wanted, s.riding.shown = true, false
	s.riding.Camera.Use(kind)
}

// EndRide goes back to the map or the schematic, whichever the ride began from.
func (s *Stage) EndRide() { s.riding.wanted, s.riding.bare = false, false }

// ShowMap puts the map in place of a ride or the schematic.
func (s *Stage) ShowMap() {
	s.EndRide()
	s.Schematic.wanted = false
}

// Riding reports whether the selected train is seen in perspective.
func (s *Stage) Riding() bool {
	t, ok := s.Train()
	return s.riding.wanted && ok && t.OnMap()
}

// RideCamera returns the camera of this ride, or of the last.
func (s *Stage) RideCamera() *camera.Camera { return &s.riding.Camera }

// Eye returns where the camera of a ride is.
func (s *Stage) Eye() camera.Shot { return s.riding.Shot() }

// View returns the view that is on the screen.
func (s *Stage) View() view.View {
	if s.riding.shown {
		return &s.riding.Ride
	}
	if s.OnSchematic() {
		return s.Schematic.Schematic
	}
	return view.Map{Scene: &s.Scene, Camera: s.Camera}
}

// Bare reports whether the player has hidden the instruments.
func (s *Stage) Bare() bool { return s.riding.bare }

// SetBare hides the instruments of a ride, or shows them.
func (s *Stage) SetBare(bare bool) { s.riding.bare = bare && s.Riding() }

// Instruments lays out cards that the player may hide on a ride. Their keys
// work all the same.
func (s *Stage) Instruments(f *ui.Frame, body func()) {
	if !s.riding.bare {
		body()
		return
	}
	free, banner := s.Free, s.Banner
	f.Unseen(body)
	s.Free, s.Banner = free, banner
}

// NearestTrain returns the selected train if it is on the map, or else the one
// nearest the middle of the screen.
func (s *Stage) NearestTrain() (nearest sim.Train, found bool) {
	if t, ok := s.Train(); ok && t.OnMap() {
		return t, true
	}
	least := math.Inf(1)
	for _, t := range s.World.Trains() {
		if !t.OnMap() {
			continue
		}
		if away := s.World.Layout().Net.Pose(t.Head()).Dist(s.Camera.Centre); away < least {
			nearest, found, least = t, true, away
		}
	}
	return nearest, found
}

// moveRideCamera goes with the train, and reports whether there is one to go with.
func (s *Stage) moveRideCamera(f *ui.Frame) bool {
	r := &s.riding
	if !s.Riding() {
		if r.shown {
			s.EndRide()
		}
		r.shown = false
		return false
	}
	r.shown = true
	if s.Pace.Speed() == 1 && f.Live() { // Fast-forward fills a frame on any machine.
		s.Picture.Observe(f.Dt)
	}
	t, _ := s.Train()
	in := rideInput(f, r.Camera.Kind() == camera.Cab, !t.Driven())
	in.Pace, in.NoSway = float64(s.Pace.Speed()), s.Picture.NoSway
	r.Quality = s.Picture.Quality()
	r.Follow(s.World, t, s.Pace.Back(), in, f.Screen)
	return true
}

// rideInput reads the controls that pan and zoom the map. A drag moves the
// picture with the pointer. Keys and sticks turn the head, or carry the eye.
func rideInput(f *ui.Frame, inCab, upAndDown bool) camera.Input {
	const perPoint, turnRate, zoomRate, perNotch = 0.0035, 1.4, 1.5, 0.15
	mouse := f.Map()
	push, lever := f.Sticks()
	push.X += axis(f, panLeft, panRight)
	if upAndDown {
		push.Y += axis(f, panUp, panDown)
	}
	turn := push.Scale(turnRate * f.Dt).Add(mouse.Drag.Scale(-perPoint))
	if inCab {
		turn = push.Scale(-turnRate * f.Dt).Add(mouse.Drag.Scale(perPoint / 2))
	}
	return camera.Input{
		Dt: f.Dt, Left: turn.X, Up: turn.Y, Holding: mouse.Down || turn != (ui.Pt{}),
		Zoom: (axis(f, zoomOut, zoomIn)-lever.Y)*zoomRate*f.Dt + mouse.Wheel*perNotch + mouse.Pinch,
	}
}
