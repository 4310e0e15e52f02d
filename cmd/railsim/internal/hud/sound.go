package hud

import (
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
	"railsim/train"
)

// trainSound returns the sound of the selected train, which fades with distance.
func trainSound(f *ui.Frame, s *stage.Stage) sound.Cab {
	t, ok := s.Train()
	if !ok || !t.OnMap() || s.Pace.Paused || !f.Live() {
		return sound.Cab{}
	}
	cab := sound.Cab{Kind: t.Stock().Kind, Speed: float64(t.Speed()), CarLength: t.Stock().CarLength.Metres(), Near: 1}
	if t.Driven() {
		notch := float64(t.Protection().Override(t.Controls().Notch))
		cab.Power, cab.Brake = max(notch/float64(train.FullPower), 0), min(max(notch/float64(train.FullBrake), 0), 1)
		cab.Horn = t.Controls().Horn
		return cab
	}
	effort := t.Acceleration() / t.Stock().Brake
	cab.Power, cab.Brake = min(max(2*effort, 0), 1), min(max(-effort, 0), 1)
	off := s.Camera.ToScreen(s.World.Layout().Net.Pose(t.Head()).Point).Sub(f.Screen.Centre()).Len()
	cab.Near = min(s.Camera.Zoom/2, 0.7) * max(1-off/f.Screen.W, 0)
	return cab
}
