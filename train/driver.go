package train

import "railsim/track"

// curveSlack lets the driver follow a braking curve through its rounding.
const curveSlack Speed = 2

// Drive takes one step as the automatic driver: full effort up to the limit,
// and the service brake's deceleration along each braking curve, whatever the
// grade. Only a train handed over too late to stop gets the emergency brake.
func (p *Physics) Drive(m *Motion, o *Outlook) { p.Coast(m, o, Coasting{}) }

// Coast is Drive for a train that may shut off power. Nearly all of a large map's
// time is spent here, so it calls nothing that is not inlined.
func (p *Physics) Coast(m *Motion, o *Outlook, c Coasting) {
	pull, drag := p.at(m.Speed)
	rolling := m.Speed - Speed(drag+o.climb(m.At))
	unbraked := rolling + Speed(pull)
	if c.Binds(m.At) {
		unbraked = max(rolling, min(unbraked, c.Floor))
	}
	allowed, hardest := o.Limit, p.brake
	if m.At >= o.BrakeFrom {
		allowed = min(allowed, brakingSpeed(o.Zero-m.At, p.brake))
		if o.Target == 0 {
			hardest = p.emergency
		}
	}
	m.advance(max(0, min(unbraked, max(allowed, m.Speed-Speed(hardest)-curveSlack))))
}

// Steady returns for how many further steps Drive is sure to hold the present
// speed, so that a cruising train can be left alone for that long.
func (p *Physics) Steady(m *Motion, o *Outlook) int64 {
	end := min(o.Until, o.BrakeFrom)
	if m.Speed != o.Limit || m.Accel != 0 || end <= m.At {
		return 0
	}
	if pull, drag := p.at(m.Speed); pull-drag < max(o.climb(m.At), o.climb(end)) {
		return 0
	}
	return int64((end - m.At) / track.Dist(m.Speed))
}

// Halt takes one step under the service brake.
func (p *Physics) Halt(m *Motion) { m.advance(max(0, m.Speed-Speed(p.brake)-curveSlack)) }

// Permitted returns the speed that the automatic driver may have at at.
func (p *Physics) Permitted(at track.Dist, o *Outlook) Speed {
	return min(o.Limit, brakingSpeed(o.Zero-at, p.brake))
}

// RunningTime returns how many steps the automatic driver takes to bring a train
// to rest at stop. It reports false if the train stalls on the way.
func (p *Physics) RunningTime(m Motion, line Line, stop track.Dist) (steps int64, arrives bool) {
	for o := p.Look(line, m.At, stop); m.At < stop; steps++ {
		if m.At >= o.Until {
			o = p.Look(line, m.At, stop)
		}
		p.Drive(&m, &o)
		if m.Speed == 0 {
			return steps, m.At >= stop
		}
		steady := p.Steady(&m, &o)
		steps, m.At = steps+steady, m.At+track.Dist(steady)*track.Dist(m.Speed)
	}
	return steps, true
}
