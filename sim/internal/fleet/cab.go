package fleet

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/track"
	"railsim/train"
)

// Cab is the state of a train that a player drives.
type Cab struct {
	Controls    train.Controls
	Response    train.Response
	Supervision train.Supervision
	Rested      clock.Tick // how long it has stood

	// These must be set before each step.
	Danger  track.Dist // protection keeps it short of here
	Secured bool       // its brakes are held on, whatever the handle says
}

// Notch returns the notch that acts.
func (c *Cab) Notch(secured bool) train.Notch {
	n := c.Supervision.Override(c.Controls.Notch)
	if secured {
		return min(n, train.FullBrake)
	}
	return n
}

// Supervise sets what protection is doing, and reports whether it has begun to brake.
func (c *Cab) Supervise(s train.Supervision) (braked bool) {
	braked = s >= train.Slowing && c.Supervision < train.Slowing
	c.Supervision = s
	return braked
}

// EnterCab puts a player in the cab. A standing train is held on its brake.
func (t *Train) EnterCab() {
	t.Cab = &Cab{}
	if t.Speed() == 0 {
		t.Cab.Controls.Notch, t.Cab.Response = t.physics.Holding(&t.outlook)
	}
	t.fleet.driven = append(t.fleet.driven, t)
}

// LeaveCab takes any player out of the cab.
func (t *Train) LeaveCab() {
	t.Cab = nil
	t.fleet.driven = slices.DeleteFunc(t.fleet.driven, func(other *Train) bool { return other == t })
}

// HandCabTo moves any player to the cab of another train, with the controls as they are.
func (t *Train) HandCabTo(next *Train) {
	if i := slices.Index(t.fleet.driven, t); i >= 0 {
		t.fleet.driven[i], next.Cab, t.Cab = next, t.Cab, nil
	}
}

// SettingBack reports whether a player has the train in reverse. Its path and
// its odometer then lead with its tail.
func (t *Train) SettingBack() bool { return t.Cab != nil && t.Cab.Controls.Reverse }

// obey takes one step as the controls, and train protection, say.
func (t *Train) obey() {
	c, f := t.Cab, t.fleet
	if f.Unprotected {
		c.Supervision = train.Quiet
	} else if c.Supervise(t.physics.Supervise(c.Supervision, &t.motion, &c.Response, &t.outlook, c.Danger)) {
		f.moved.Braked = append(f.moved.Braked, Braked{t.ID, t.motion.At})
	}
	t.physics.Obey(&t.motion, &c.Response, c.Notch(c.Secured), &t.outlook)
	if t.motion.Speed == 0 {
		c.Rested++
	} else {
		c.Rested = 0
	}
}
