package train

import "railsim/track"

// Notch is a position of the driver's one handle: above 0 power, below 0 brake.
type Notch int

// The handle's landmarks.
const (
	FullPower Notch = 5
	Coast     Notch = 0
	FullBrake Notch = -7
	Emergency Notch = -8
)

// Controls are what a player sets in the cab.
type Controls struct {
	Notch   Notch `json:"notch,omitempty"`
	Reverse bool  `json:"reverse,omitempty"` // the reverser, for setting back
	Horn    bool  `json:"horn,omitempty"`
}

// Response is how far the motors and brakes have followed the handle.
type Response struct {
	Power int64 `json:"power,omitempty"` // out of fullPower
	Brake Accel `json:"brake,omitempty"`
}

const (
	fullPower = 1000
	// How many steps each takes to go from off to full.
	powerRise     = stepsPerSecond
	brakeRise     = 3 * stepsPerSecond / 2
	emergencyRise = stepsPerSecond
)

// Obey takes one step with the handle at n. Unlike the automatic driver's, a
// player's brake is a force, to which the grade adds. A train never rolls back.
func (p *Physics) Obey(m *Motion, r *Response, n Notch, o *Outlook) {
	var power int64
	var brake Accel
	rate := p.brake/Accel(brakeRise) + 1
	switch {
	case n <= Emergency:
		brake, rate, r.Power = p.emergency, p.emergency/Accel(emergencyRise)+1, 0
	case n < Coast:
		brake = p.brake * Accel(n) / Accel(FullBrake)
	case m.Speed < p.top:
		power = fullPower * int64(n) / int64(FullPower)
	}
	r.Power = approach(r.Power, power, fullPower/powerRise)
	r.Brake = approach(r.Brake, brake, rate)

	pull, drag := p.at(m.Speed)
	a := pull*Accel(r.Power)/fullPower - r.Brake - drag - o.climb(m.At)
	m.advance(min(max(0, m.Speed+Speed(a)), p.runaway))
}

func approach[T ~int64](from, to, by T) T { return min(max(to, from-by), from+by) }

// StoppingPoint returns where a train would halt if the handle stayed at n.
// It reports false if that takes over three minutes, or never happens.
func (p *Physics) StoppingPoint(m Motion, r Response, n Notch, line Line) (track.Dist, bool) {
	if n > Coast {
		return 0, false
	}
	o := p.Look(line, m.At, never)
	for range 180 * stepsPerSecond {
		if m.At >= o.Until {
			o = p.Look(line, m.At, never)
		}
		p.Obey(&m, &r, n, &o)
		if m.Speed == 0 {
			return m.At, true
		}
	}
	return 0, false
}

// Holding returns the lightest brake that keeps a standing train still, and the
// response once it is applied.
func (p *Physics) Holding(o *Outlook) (Notch, Response) {
	n := max(Notch(min(o.Climb, 0)*Accel(-FullBrake)/p.brake)-1, FullBrake)
	return n, Response{Brake: p.brake * Accel(n) / Accel(FullBrake)}
}
