package score

// Driver is the account of a driver, whose score is the mean over the legs.
type Driver struct {
	Leg   Leg
	Stops int    // legs marked
	Lost  Losses // on those legs, summed
}

// Stop marks the leg just driven, and begins the next.
func (d *Driver) Stop(s Stop, tol Tolerance) Verdict {
	v := d.Leg.verdict(s, tol)
	for kind, points := range v.Losses {
		d.Lost[kind] += points
	}
	d.Stops++
	d.Leg = Leg{Across: d.Leg.Across}
	return v
}

// Losses shares out the losses so far, the leg under way included, over a run
// of so many legs. Legs still to come count as perfect.
func (d *Driver) Losses(legs int) Losses {
	legs = max(legs, d.Stops, 1)
	losses := d.Leg.losses().capped()
	for kind, points := range d.Lost {
		losses[kind] += points
	}
	return losses.scaled(1, legs)
}

// Dispatcher is the account of a dispatcher, who loses a point for every two
// seconds by which any train is late at any stop.
type Dispatcher struct {
	Late int64 // ms beyond the tolerance, summed by arrival
}

// Arrive accounts for an arrival that is so many milliseconds late.
func (d *Dispatcher) Arrive(delay int64, tol Tolerance) {
	d.Late += max(delay-tol.Delay, 0)
}

// Losses returns the losses so far.
func (d *Dispatcher) Losses() Losses {
	return Losses{Punctuality: ramp(d.Late, 0, 2000*Full, Full)}
}

// Against returns the losses of a dispatcher who is measured against a par, the
// milliseconds of lateness that another had over so many arrivals. Par loses a
// tenth, and twice par loses over half. A small par is given more room, or a few
// seconds would decide the game.
func (d *Dispatcher) Against(par int64, arrivals int) Losses {
	const atPar, leastRoom, roomForArrival = Full / 10, 600_000, 30_000
	room := max(par, leastRoom, roomForArrival*int64(arrivals))
	lost := ramp(d.Late, par, par+2*room, Full)
	if par > 0 {
		lost += ramp(d.Late, 0, par, atPar)
	}
	return Losses{Punctuality: min(lost, Full)}
}

// Builder returns the losses of a builder, who is marked half on the share of
// the time limit used and half on the share of the budget. The first half of
// each is free, and so is all of one that has no limit, given as 0.
func Builder(elapsed, limit, spent, budget int64) Losses {
	share := func(used, allowed int64) int {
		if allowed == 0 {
			return 0
		}
		return ramp(used, allowed/2, allowed, Full/2)
	}
	return Losses{Time: share(elapsed, limit), Spending: share(spent, budget)}
}
