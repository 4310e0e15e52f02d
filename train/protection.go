package train

import "railsim/track"

// Supervision is what train protection makes of a player's driving.
type Supervision int

// Protection warns first, and brakes only if the warning is not heeded.
const (
	Quiet      Supervision = iota
	Warning                // too fast, or soon will be
	Slowing                // the full brake, until the train is within the limit
	Intervened             // the emergency brake, until the train stands
)

// String returns a short name, such as "warning".
func (s Supervision) String() string {
	return [...]string{"quiet", "warning", "slowing", "intervened"}[s]
}

const (
	warnMargin  track.KMH = 2
	brakeMargin track.KMH = 7
	closest               = track.Metre        // that a train may come to danger
	warnSteps             = 4 * stepsPerSecond // from warning to braking
)

// Supervise judges a driven train that must not pass danger, given its last
// judgement. The outlook supplies the limits, and must have no stop in it.
func (p *Physics) Supervise(last Supervision, m *Motion, r *Response, o *Outlook, danger track.Dist) Supervision {
	v := m.Speed
	if v == 0 && m.At+closest < danger {
		return Quiet
	}
	// Where the train would stop, allowing for the brakes to bite and the
	// slope to work against them.
	grip := max(p.emergency+min(0, o.climb(m.At)), p.emergency/8)
	stops := m.At + closest + brakingDistance(v, grip) + track.Dist(v)*track.Dist(emergencyRise)
	permitted := p.Permitted(m.At, o)
	switch {
	case last == Intervened || stops >= danger:
		return Intervened
	case v > permitted+SpeedOf(brakeMargin) || last == Slowing && v > permitted:
		return Slowing
	}
	// A driver who is already braking hard enough needs no warning.
	heeded := m.Accel < 0 && r.Brake > 0 && m.At+brakingDistance(v, -m.Accel) < danger
	lead := track.Dist(v) * track.Dist(warnSteps)
	if !heeded && stops+lead >= danger || v > permitted+SpeedOf(warnMargin) ||
		r.Brake == 0 && v > p.Permitted(m.At+lead/2, o)+SpeedOf(warnMargin) {
		return Warning
	}
	return Quiet
}

// Override returns the notch that acts when the handle is at n.
func (s Supervision) Override(n Notch) Notch {
	switch s {
	case Intervened:
		return Emergency
	case Slowing:
		return min(n, FullBrake)
	}
	return n
}
