package rehearsal

import (
	"cmp"
	"math"
	"time"

	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// A driver moves the handle one notch at a time, towards the acceleration that it
// wants. It takes no advice, and reacts at once.
type driver struct {
	over    float64                   // m/s by which it means to exceed each limit
	gentle  bool                      // it brakes and pulls away more lightly
	blind   bool                      // to signals
	sight   track.Dist                // how far ahead it looks, if less than it needs
	pace    func(sim.Train) track.KMH // a speed of its own to keep under, if any
	braking bool
	moved   sim.Tick // when it last moved the handle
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
	// While it holds a speed, it lets each notch tell before it tries another.
	cruising := !d.braking && t.Speed() > 5 && math.Abs(d.under(d.limit(t))-float64(t.Speed())/3.6) < 0.2
	if notch == t.Controls().Notch || cruising && (w.Now()-d.moved).Duration() < 2*time.Second {
		return nil
	}
	d.moved = w.Now()
	return w.Do(sim.Drive{Train: t.ID(), Controls: train.Controls{Notch: notch}})
}

// A rough driver wants what any driver does, but knows only full power and the full brake.
type rough struct{ driver }

func (r *rough) play(w *sim.World) error {
	t, notch := driven(w), train.Coast
	switch wanted := r.wanted(t); {
	case wanted > 0.3:
		notch = train.FullPower
	case wanted < t.Acceleration():
		notch = train.FullBrake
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

	brake, pull := t.Stock().Brake, 0.9
	if d.gentle {
		brake, pull = 0.7*brake, 0.7
	}
	sight := cmp.Or(d.sight, track.Dist(300+v*v/(2*lightly*brake))*track.Metre)
	need := 0.0
	slowTo := func(speed, within float64) {
		if v > speed {
			need = max(need, (v*v-speed*speed)/(2*max(within, 0.01)))
		}
	}
	ahead := t.Ahead(sight)
	for i, next := range ahead.Line[1:] {
		if at := ahead.Line[i].End.Metres(); at > 0 {
			slowTo(d.under(next.Limit.KMH()), max(at-10, v))
		}
	}
	for _, s := range ahead.Signals {
		if !d.blind && s.Aspect == sim.Stop && (!due.Known || s.At < due.Distance) {
			slowTo(0, s.At.Metres()-20)
		}
	}
	if left := due.Distance.Metres(); due.Known && due.Distance < sight {
		slowTo(0, left)
		if left > easeFor+1 {
			slowTo(easeAt, left-easeFor)
		}
	}

	creeping := due.Known && due.Distance.Metres() < 2*easeFor
	d.braking = creeping || need > firmly*brake || d.braking && need > lightly*brake
	if d.braking {
		return -need
	}
	return min(max((d.under(d.limit(t))-v)/3, -lightly*brake), pull)
}

func (d *driver) limit(t sim.Train) track.KMH {
	if d.pace != nil {
		return min(t.Limit(), d.pace(t))
	}
	return t.Limit()
}

// between returns a pace that holds over part of the run.
func between(from, to track.Dist, speed track.KMH) func(sim.Train) track.KMH {
	return func(t sim.Train) track.KMH {
		if run := t.Distance(); from <= run && run < to {
			return speed
		}
		return t.Limit()
	}
}

// under returns the speed to hold under a limit, in m/s.
func (d *driver) under(limit track.KMH) float64 { return float64(limit-1)/3.6 + d.over }
