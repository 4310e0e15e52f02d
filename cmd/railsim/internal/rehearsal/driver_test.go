package rehearsal

import (
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// A driver moves the handle one notch at a time, towards the acceleration that it
// wants. It takes no advice, and reacts at once.
type driver struct {
	over    float64 // m/s by which it means to exceed each limit
	braking bool
}

const (
	firmly  = 0.72 // of the full brake: when a target needs this much, it is time
	lightly = 0.45 // and when it needs only this much, the brake can come off
	easeAt  = 1.8  // m/s: the brake is eased for the last few metres
	easeFor = 6.0
)

func (d *driver) play(w *sim.World) error {
	t := driven(w)
	notch, stock := t.Controls().Notch, t.Stock()
	switch short, step := d.wanted(t)-t.Acceleration(), stock.Brake/7; {
	case short > 0.7*step:
		notch = min(notch+1, train.FullPower)
	case short < -0.7*step, d.braking && short < -0.25*step:
		notch = max(notch-1, train.FullBrake)
	}
	if notch == t.Controls().Notch {
		return nil
	}
	return w.Do(sim.Drive{Train: t.ID(), Controls: train.Controls{Notch: notch}})
}

// wanted returns the acceleration that the driver wants.
func (d *driver) wanted(t sim.Train) float64 {
	v := float64(t.Speed()) / 3.6
	due, ok := t.NextStop()
	if !ok || t.Status().Kind == sim.Dwelling {
		d.braking = false
		return -1
	}

	need := 0.0
	slowTo := func(speed, within float64) {
		if v > speed {
			need = max(need, (v*v-speed*speed)/(2*max(within, 0.01)))
		}
	}
	ahead := t.Ahead(2500 * track.Metre)
	for i, next := range ahead.Line[1:] {
		if at := ahead.Line[i].End.Metres(); at > 0 {
			slowTo(d.under(next.Limit.KMH()), max(at-10, v))
		}
	}
	for _, s := range ahead.Signals {
		if s.Aspect == sim.Stop && (!due.Known || s.At < due.Distance) {
			slowTo(0, s.At.Metres()-20)
		}
	}
	if left := due.Distance.Metres(); due.Known {
		slowTo(0, left)
		if left > easeFor+1 {
			slowTo(easeAt, left-easeFor)
		}
	}

	brake := t.Stock().Brake
	creeping := due.Known && due.Distance.Metres() < 2*easeFor
	d.braking = creeping || need > firmly*brake || d.braking && need > lightly*brake
	if d.braking {
		return -need
	}
	return min((d.under(t.Limit())-v)/2, 1)
}

// under returns the speed to hold under a limit, in m/s.
func (d *driver) under(limit track.KMH) float64 { return float64(limit-1)/3.6 + d.over }
