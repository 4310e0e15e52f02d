package realign

import "railsim/track"

// Obstacle is why a change cannot be made, and where.
type Obstacle struct {
	Reason Reason
	At     track.Point
}

func (o *Obstacle) Error() string { return string(o.Reason) }

// Reason is the kind of an obstacle. Its text names a message.
type Reason string

// The reasons.
const (
	NoCurve   Reason = "no-curve"    // it is straight from end to end
	NotACurve Reason = "not-a-curve" // it is laid by some other kind of piece
	Follower  Reason = "follower"    // it is a parallel, and moves with its line
	Horseshoe Reason = "horseshoe"   // it turns so far that it has no corner
	Straight  Reason = "straight"    // it would hardly turn at all

	TrackEnd    Reason = "track-end"
	Switch      Reason = "switch"
	Platform    Reason = "platform"
	SecondTrack Reason = "second-track"

	NextCurve       Reason = "next-curve"
	LongTransitions Reason = "long-transitions"
	TooTight        Reason = "too-tight"
	OtherTrack      Reason = "other-track"
)

// Reasons lists them all.
var Reasons = []Reason{NoCurve, NotACurve, Follower, Horseshoe, Straight, TrackEnd, Switch, Platform, SecondTrack, NextCurve, LongTransitions, TooTight, OtherTrack}
