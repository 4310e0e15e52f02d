// Package advice works out what the driver of a train should do now, and which
// signal its dispatcher should attend to. It reads the train and the line ahead,
// remembers nothing, and draws nothing.
//
// A notch is one position of the handle. The mark is where the head of the
// train should stand at a platform. A target is a place by which the train must
// be down to a speed: a lower limit, the mark, or the end of its reserved track.
//
// The advice is for a person, who takes a moment to react and moves the handle
// a notch at a time. So it comes early, and it leaves the handle where it is for
// as long as that will do, which is also what keeps it from flickering.
package advice

import (
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// Advice is what to do, and why. The zero Advice says nothing.
type Advice struct {
	Action Action
	Notch  train.Notch // where the handle belongs
	Reason Reason
	Limit  track.KMH // the limit that the reason speaks of, if any
}

// Action is the next control to work.
type Action string

// The actions.
const (
	Keep    Action = "keep"
	Power   Action = "power" // move the handle towards full power
	Brake   Action = "brake" // move it towards the full brake
	Coast   Action = "coast" // put it straight to the middle
	Reverse Action = "reverse"
	// Emergency is for a train that the full brake would take past a red signal or into a buffer stop.
	Emergency Action = "emergency"
)

// Reason is why the handle belongs where the advice says.
type Reason string

// The reasons.
const (
	DoorsOpen   Reason = "doors-open"
	BookedStand Reason = "booked-stand" // as DoorsOpen, where nobody gets on or off
	Waiting     Reason = "waiting"      // it stands, and may not go on

	BelowLimit Reason = "below-limit"
	NearLimit  Reason = "near-limit"
	OverLimit  Reason = "over-limit"
	Downhill   Reason = "downhill" // only the brake keeps it to the limit
	Early      Reason = "early"    // it can coast, and still be on time

	LimitAhead   Reason = "limit-ahead"
	StationAhead Reason = "station-ahead"
	RedAhead     Reason = "red-ahead"
	EndAhead     Reason = "end-ahead" // its track ends, with no signal

	ShortOfMark Reason = "short-of-mark" // it stands at the station, and must draw up
	PastMark    Reason = "past-mark"
	SettingBack Reason = "setting-back"
	Reversed    Reason = "reversed" // there is nothing to set back for
)

// Reasons lists every Reason.
func Reasons() []Reason {
	return []Reason{
		DoorsOpen, BookedStand, Waiting, BelowLimit, NearLimit, OverLimit, Downhill, Early,
		LimitAhead, StationAhead, RedAhead, EndAhead, ShortOfMark, PastMark, SettingBack, Reversed,
	}
}

// For advises the player who drives t. It says nothing of a train that is not
// driven, or that cannot go on.
func For(w *sim.World, t sim.Train) Advice {
	status := t.Status().Kind
	if !t.Driven() || !t.OnMap() || status.Wrecked() || status == sim.Finished || status == sim.BrokenDown {
		return Advice{}
	}
	s := situationOf(w, t)
	a := s.choose(status)
	if a.Reason == DoorsOpen && !t.TakesPassengers() {
		a.Reason = BookedStand
	}
	if a.Action == "" {
		a.Action = actionFor(s.notch, a.Notch)
	}
	if a.Action == Coast { // Where the handle goes from there can wait.
		a.Notch = train.Coast
	}
	return a
}

// actionFor returns the quickest way to move the handle.
func actionFor(from, to train.Notch) Action {
	switch throughMiddle := from*to <= 0; {
	case from == to:
		return Keep
	case to == train.Emergency:
		return Emergency
	case to == train.Coast, throughMiddle && max(from, -from) > 1:
		return Coast
	case to > from:
		return Power
	}
	return Brake
}
