package sim

import (
	"math"

	"railsim/track"
	"railsim/train"
)

// A cab is the state of a train that a player drives.
type cab struct {
	Controls    train.Controls    `json:"controls"`
	Response    train.Response    `json:"response"`
	Supervision train.Supervision `json:"supervision,omitempty"`
	Rested      Tick              `json:"rested,omitempty"` // how long it has stood
}

// backing reports whether a player is setting a train back. Its path and its
// odometer then lead with its tail.
func (r *runner) backing() bool { return r.Cab != nil && r.Cab.Controls.Reverse }

// Protection lets a train creep up to a mark that has danger just beyond it.
const (
	releaseSpeed   track.KMH = 15
	releaseOverlap           = 15 * track.Metre
)

// obey takes one step as the controls, and train protection, say.
func (r *runner) obey() {
	c := r.Cab
	if r.rw.world.journal.Unprotected {
		c.Supervision = train.Quiet
	} else {
		danger := r.rw.signals.Danger(r.index)
		if a := r.authority(); a.Marked && danger-a.Mark < releaseOverlap && r.Speed < train.SpeedOf(releaseSpeed) {
			danger = never
		}
		r.supervise(r.physics.Supervise(c.Supervision, &r.Motion, &c.Response, &r.outlook, danger))
	}
	if r.physics.Obey(&r.Motion, &c.Response, r.notch(), &r.outlook); r.Speed == 0 {
		c.Rested++
	} else {
		c.Rested = 0
	}
}

func (r *runner) supervise(s train.Supervision) {
	if s >= train.Slowing && r.Cab.Supervision < train.Slowing {
		r.report(ProtectionBraked, nil, "")
	}
	r.Cab.Supervision = s
}

// notch returns the notch that acts, whatever the handle says.
func (r *runner) notch() train.Notch {
	n := r.Cab.Supervision.Override(r.Cab.Controls.Notch)
	doorsOpen := r.Phase == dwelling || r.Phase == finished
	if doorsOpen || r.Failed || r.Phase == leaving && r.rw.signals.Reverses(r.index) {
		return min(n, train.FullBrake)
	}
	return n
}

// A player's stop counts at once if it is near the mark. Further off, the
// player has a while to draw forward or set back. Further still, it is no stop.
const (
	nearMark = 10 * track.Metre
	farMark  = 100 * track.Metre
	nearRest = second / 2
	farRest  = 8 * second
)

func (r *runner) judgeStop() {
	a := r.authority()
	miss, rested := r.At-a.Mark, r.Cab.Rested
	it := r.rw.signals.Itinerary(r.index)
	switch {
	case miss > farMark && !it.Over(it.After(a.Leg)):
		stop := a.Leg
		r.rw.signals.Arrive(r.index)
		r.report(Missed, nil, r.rw.layout.Stations[r.service.Stops[stop].Station].ID)
		r.AskAt = 0
		r.passed(stop)
	case max(miss, -miss) <= nearMark && rested >= nearRest, miss >= -farMark && rested >= farRest:
		r.arrive()
	}
}

const (
	gravity      = 9.80665          // m/s²
	bogieBase    = 14 * track.Metre // over which a car takes up a change of curvature
	centreHeight = 1700             // mm above the rails, of a car's mass
	railWidth    = 65               // mm; the wheels bear on the rails' middles
)

// lateral returns the sideways acceleration in m/s² that cant does not balance,
// positive in a curve to the left, in the car whose front is at at. A car
// overturns when that exceeds tipping.
func (r *runner) lateral(at track.Dist, v train.Speed) (a, tipping float64) {
	net := r.rw.layout.Net
	front, _ := r.rw.signals.Locate(r.index, at)
	rear, off := r.rw.signals.Locate(r.index, at-bogieBase)
	curvature := net.Pose(rear).Dir.AngleTo(net.Pose(front).Dir) / max(bogieBase+off, track.Metre).Metres()
	cant := func(p track.Position) float64 { return float64(net.Tracks[p.Track].Cant(p.At) * float64(p.Facing)) }
	base, speed := net.Tracks[front.Track].Gauge+railWidth, v.MetresPerSecond()
	return float64(speed*speed*curvature) - gravity*(cant(front)+cant(rear))/(2*base), gravity * base / (2 * centreHeight)
}

// checkBalance overturns a train that is far too fast for its curve.
func (r *runner) checkBalance() {
	if r.service.Constant != nil || r.Speed <= r.outlook.Limit {
		return
	}
	for behind := track.Dist(0); behind < r.length(); behind += r.service.Stock.CarLength {
		if a, tipping := r.lateral(r.At-behind, r.Speed); math.Abs(a) > tipping {
			r.wreck(r.report(Overturned, nil, ""))
			return
		}
	}
}
