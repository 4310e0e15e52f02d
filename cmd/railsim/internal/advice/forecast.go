package advice

import (
	"math"
	"time"

	"railsim/track"
	"railsim/train"
)

// motion is where a train is, and how fast it goes.
type motion struct{ at, speed float64 }

// forecaster predicts a train's motion. It takes the forces from the train's
// own physics, but in long steps, and as if a notch acted at once. That is
// within 1 % of a stopping distance, and quick enough to try every notch.
type forecaster struct {
	physics *train.Physics
	line    train.Line
	settled map[train.Notch]train.Response
}

const (
	stepSeconds = 0.5
	horizon     = 240.0 // seconds
)

func newForecaster(p *train.Physics, line train.Line) *forecaster {
	return &forecaster{p, line, map[train.Notch]train.Response{}}
}

// response returns what the motors and brakes do once they have followed the handle to n.
func (f *forecaster) response(n train.Notch) train.Response {
	r, known := f.settled[n]
	if !known {
		for range 2 * time.Second / train.Step {
			f.physics.Obey(new(train.Motion), &r, n, new(train.Outlook))
		}
		f.settled[n] = r
	}
	return r
}

// acceleration returns what notch n gives. At a stand, it is what it would give
// a train that barely moves.
func (f *forecaster) acceleration(m motion, n train.Notch) float64 {
	const barely = 0.1 // m/s
	exact := train.Motion{At: track.DistOf(m.at), Speed: min(train.SpeedOf(track.KMH(3.6*max(m.speed, barely))), f.physics.Fastest())}
	r, outlook := f.response(n), f.physics.Look(f.line, exact.At, exact.At)
	f.physics.Obey(&exact, &r, n, &outlook)
	return exact.Accel.MetresPerSecond2()
}

// step moves on by one step at notch n, or until the speed has fallen to least.
func (f *forecaster) step(m motion, n train.Notch, least float64) motion {
	a, dt := f.acceleration(m, n), stepSeconds
	speed := m.speed + a*dt
	if speed < least {
		speed, dt = least, (least-m.speed)/a
	}
	return motion{m.at + (m.speed+speed)/2*dt, speed}
}

// after returns the motion after some seconds at notch n.
func (f *forecaster) after(m motion, n train.Notch, seconds float64) motion {
	for range int(math.Round(seconds / stepSeconds)) {
		m = f.step(m, n, 0)
	}
	return m
}

// slowsTo returns where notch n would have the train down to a speed, or never.
func (f *forecaster) slowsTo(m motion, n train.Notch, speed float64) float64 {
	for range int(horizon / stepSeconds) {
		if m.speed <= speed {
			return m.at
		}
		m = f.step(m, n, speed)
	}
	return never
}
