package hud

import (
	"math"

	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/track"
	"railsim/track/relief"
	"railsim/train"
)

// A listener hears trains from where the camera is.
type listener struct {
	nearby ride.Nearby
	other  ride.Train
}

// hear returns the sound of the selected train and, on a ride, of the loudest other.
func (l *listener) hear(f *ui.Frame, s *stage.Stage) (own, passing sound.Cab) {
	t, ok := s.Train()
	if !ok || !t.OnMap() || s.Pace.Paused || !f.Live() {
		return own, passing
	}
	own = soundOf(s.World, t)
	cam := s.RideCamera()
	if !s.Riding() || len(cam.Train.Cars) == 0 {
		if !t.Driven() {
			off := s.Camera.ToScreen(s.World.Layout().Net.Pose(t.Head()).Point).Sub(f.Screen.Centre()).Len()
			own.Near = min(s.Camera.Zoom/2, 0.7) * max(1-off/f.Screen.W, 0)
		}
		return own, passing
	}
	ear, moving := s.Eye().Eye.Place, velocity(&cam.Train.Cars[0], t)
	if cam.Kind() == camera.Lineside {
		moving = track.Vec{}
	}
	if cam.Kind() != camera.Cab {
		own.Near, own.Closing = heardFrom(ear, moving, &cam.Train)
	}
	return own, l.loudest(s.World, t, ear, moving)
}

// earshot is how far a train is heard, in metres.
const earshot = 400

// loudest returns the sound of the loudest moving train but one.
func (l *listener) loudest(w *sim.World, but sim.Train, ear ride.Place, moving track.Vec) (loudest sound.Cab) {
	for _, t := range l.nearby.Find(w, ear.Point, earshot) {
		if t == but || t.Speed() == 0 {
			continue
		}
		l.other.Place(w, t, 0)
		if near, closing := heardFrom(ear, moving, &l.other); near > loudest.Near {
			loudest = soundOf(w, t)
			loudest.Near, loudest.Closing = near, closing
		}
	}
	return loudest
}

func velocity(c *ride.Car, t sim.Train) track.Vec {
	if t.Controls().Reverse {
		return c.Body.Dir.Scale(-float64(t.Speed()) / 3.6)
	}
	return c.Body.Dir.Scale(float64(t.Speed()) / 3.6)
}

// heardFrom returns how loud a train's nearest car is at an ear that has some
// velocity, and how fast its front is closing.
func heardFrom(ear ride.Place, moving track.Vec, r *ride.Train) (near, closing float64) {
	const full = 14 // metres
	away := math.Inf(1)
	for i := range r.Cars {
		away = min(away, r.Cars[i].Body.Dist(ear))
	}
	lead := &r.Cars[0]
	return min(full/away, 1) * max(1-away/earshot, 0), velocity(lead, r.Train).Sub(moving).Dot(ear.Sub(lead.Body.Point).Unit())
}

// soundOf returns what a train sounds like from its cab.
func soundOf(w *sim.World, t sim.Train) sound.Cab {
	cab := sound.Cab{Kind: t.Stock().Kind, Speed: float64(t.Speed()), CarLength: t.Stock().CarLength.Metres(), Near: 1}
	if t.Driven() {
		notch := float64(t.Protection().Override(t.Controls().Notch))
		cab.Power, cab.Brake = max(notch/float64(train.FullPower), 0), min(max(notch/float64(train.FullBrake), 0), 1)
		cab.Horn = t.Controls().Horn
	} else {
		effort := t.Acceleration() / t.Stock().Brake
		cab.Power, cab.Brake = min(max(2*effort, 0), 1), min(max(-effort, 0), 1)
	}

	// Flanges start to sing at a radius of 400 m, and sooner if the cant is short.
	l, head := w.Layout(), t.Head()
	cab.Flange = min(max(400*math.Abs(l.Net.Pose(head).Curvature)-1+0.6*math.Abs(t.Lateral()), 0), 1)
	for _, work := range l.Relief().Works(head.Track) {
		switch {
		case head.At < work.From || head.At > work.To:
		case work.Kind == relief.Tunnel:
			cab.Tunnel = 1
		case work.Kind == relief.Bridge:
			cab.Bridge = 1
		}
	}
	const switchLength = 25 * track.Metre
	behind := l.Net.WayAt(head).Reverse()
	if l.Net.IsSwitch(l.Net.EndNode(behind)) && (head.At-l.Net.End(behind).At)*track.Dist(head.Facing) < switchLength {
		cab.Switches = 1
	}
	return cab
}
