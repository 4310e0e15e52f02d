package ride

import (
	"railsim/sim"
	"railsim/train"
)

// Doors is how a train's doors stand.
type Doors struct {
	Open float64 // from 0 to 1
	Left bool    // the platform is on the train's left
}

// DoorsOf returns a train's doors a fraction back of a step ago. They open soon
// after it stops at a platform, and have shut by the time that it may leave.
func DoorsOf(w *sim.World, t sim.Train, back float64) Doors {
	const pause, sliding = 0.8, 1.6 // seconds
	if t.Speed() != 0 || !t.TakesPassengers() {
		return Doors{}
	}
	call, called := t.LastCall()
	status := t.Status()
	if !called || status.Kind != sim.Dwelling && status.Kind != sim.Finished {
		return Doors{}
	}
	now := w.Now().Seconds() - back*train.Step.Seconds()
	free := now - call.Arrived.Seconds()
	if status.Kind == sim.Dwelling {
		free = min(free, float64(status.Until-w.Clock(0))-now)
	}
	station, _ := w.Station(call.Station)
	for _, p := range station.Platforms {
		if p.ID == call.Platform {
			net := w.Layout().Net
			along := net.Tracks[p.Track].Pose((p.From + p.To) / 2).Dir.Dot(net.Pose(t.Head()).Dir)
			return Doors{min(max((free-pause)/sliding, 0), 1), p.Left == (along > 0)}
		}
	}
	return Doors{}
}
