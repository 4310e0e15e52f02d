package plot

import (
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// A Journey is the record of one train's run.
type Journey struct {
	layout  *plan.Layout
	train   sim.Train
	moments []moment
	calls   []call
}

// A moment is the train's state at one tick, in seconds, metres, km/h and ‰.
type moment struct {
	time, distance      float64
	speed, limit, grade float64
}

// A call is a stop, and the moment at which the train made it.
type call struct {
	station plan.Text
	arrived sim.Tick
	moment  int
}

// Follow steps a world, by calling step, until a train has been through its stops
// once, or until the tick end. It returns nil if the train does not move by then.
func Follow(w *sim.World, step func(), t sim.Train, end sim.Tick) *Journey {
	j := &Journey{layout: w.Layout(), train: t}
	stops := len(t.Service().Stops)
	if t.Service().Then == plan.Repeat {
		stops++ // back to the first
	}
	lastArrival, noted := sim.Tick(-1), track.Dist(0)
	if c, called := t.LastCall(); called && c.HasLeft {
		lastArrival = c.Arrived
	}
	var start track.Dist
	for ; w.Now() <= end && (stops == 0 || len(j.calls) < stops); step() {
		c, called := t.LastCall()
		arrived := called && c.Arrived != lastArrival
		if j.moments == nil {
			start = t.Distance()
		}
		switch run := t.Distance() - start; {
		case t.OnMap() && (j.moments == nil || arrived || worthNoting(t, run, noted)):
			j.moments, noted = append(j.moments, momentOf(w, t, run)), run
		case arrived && j.moments != nil: // It has become another train.
			last := j.last()
			last.time, last.distance, last.speed = w.Now().Seconds(), run.Metres(), 0
			j.moments = append(j.moments, last)
		}
		if arrived && j.moments != nil {
			station, _ := w.Station(c.Station)
			j.calls, lastArrival = append(j.calls, call{station.Name, c.Arrived, len(j.moments) - 1}), c.Arrived
		}
	}
	if noted == 0 {
		return nil
	}
	return j
}

// worthNoting spaces moments by a metre, or more on a long run, and keeps the
// one at which the train comes to rest.
func worthNoting(t sim.Train, run, noted track.Dist) bool {
	moved := run - noted
	return moved > max(track.Metre, noted/10_000) || moved > 0 && t.Speed() == 0
}

func momentOf(w *sim.World, t sim.Train, run track.Dist) moment {
	net, head := w.Layout().Net, t.Head()
	return moment{
		time:     w.Now().Seconds(),
		distance: run.Metres(),
		speed:    float64(t.Speed()),
		limit:    float64(t.Limit()),
		grade:    net.Tracks[head.Track].GradeAt(head.At).Permille * float64(head.Facing),
	}
}

func (j *Journey) last() moment { return j.moments[len(j.moments)-1] }
