package railway

import (
	"railsim/sim/internal/clock"
	"railsim/sim/internal/fleet"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// TakesOrders reports whether the train can be held, failed or driven, now or
// once it has entered.
func (t *Train) TakesOrders() bool { return t.Phase < timetable.Abandoned && t.Constant == nil }

// TakeOver puts a player in the cab of a train that has none.
func (t *Train) TakeOver() {
	t.EnterCab()
	t.Stalled = false
	t.readLine()
	t.attend()
}

// HandBack returns the train to the automatic driver. If it is setting back, it must stand.
func (t *Train) HandBack() {
	if t.Wrecked {
		t.LeaveCab()
		return
	}
	t.SetControls(train.Controls{})
	t.LeaveCab()
	if t.OnMap() {
		planCoasting(t)
		t.readLine()
		t.attend()
	}
}

// SetControls works the cab. The reverser may move only while the train stands.
func (t *Train) SetControls(c train.Controls) {
	turn := c.Reverse != t.SettingBack()
	t.Cab.Controls = c
	if !turn {
		return
	}
	t.Cab.Rested, t.askAt = 0, 0
	if t.rw.Regulator.Shorten(t.ID) {
		t.readLine()
	}
	t.rw.Regulator.SetBack(t.ID, c.Reverse)
	t.readLine()
	t.attend()
}

// SetHeld keeps the train at its stop or the end of its authority, or lets it go.
func (t *Train) SetHeld(held bool) {
	t.Held = held
	t.carryOn(held)
}

// SetFailed makes the train break down, or repairs it.
func (t *Train) SetFailed(failed bool) {
	t.Failed = failed
	planCoasting(t)
	t.carryOn(failed)
}

// Keep holds the train at its stop, or off the map, until a tick.
func (t *Train) Keep(until clock.Tick) {
	wasLeaving := t.Phase == timetable.Leaving
	t.Detain(until)
	t.carryOn(wasLeaving)
}

// carryOn follows an order, which may have stopped the train from wanting track.
func (t *Train) carryOn(stopped bool) {
	if stopped {
		t.rw.Regulator.Withdraw(t.ID)
	}
	t.attend()
}

// protect tells a player's cab what restricts it in the coming step.
func (t *Train) protect() {
	// Protection lets a train creep up to a mark that has danger just beyond it.
	const (
		releaseSpeed   track.KMH = 15
		releaseOverlap           = 15 * track.Metre
	)
	danger := t.rw.Signals.Danger(t.ID)
	if t.mayPassSignals() {
		danger = t.rw.Signals.DangerPastSignals(t.ID)
	}
	if t.Marked && danger-t.Mark < releaseOverlap && t.Speed() < train.SpeedOf(releaseSpeed) {
		danger = fleet.Never
	}
	t.Cab.Danger, t.Cab.Secured = danger, t.Secured()
}

// mayPassSignals reports whether the train is being set back by the dispatcher,
// who can give it leave to pass the signals at stop that it meets.
func (t *Train) mayPassSignals() bool {
	return t.SettingBack() && t.rw.Layout.Plan.Scenario.Plays() == plan.RoleDispatch
}

// Secured reports whether the train's brakes are held on: its doors are open, it
// has failed, or it must change ends.
func (t *Train) Secured() bool {
	doorsOpen := t.Phase == timetable.Dwelling || t.Phase == timetable.Finished
	return doorsOpen || t.Failed || t.Phase == timetable.Leaving && t.rw.Regulator.Reverses(t.ID)
}
