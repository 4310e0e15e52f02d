package track

import (
	"math"

	"railsim/internal/phrase"
)

// Turn is a circular arc with a transition from and to the straight.
type Turn struct {
	Radius     float64
	Angle      float64 // the whole turn, transitions included; positive to the left
	Transition float64 // the length of each, 0 for none, or Auto
	Shape      Shape
	Cant       float64 // or Auto

	// DesignSpeed is the speed for which Auto values are chosen. Zero means
	// 100 km/h, or what the radius allows if that is less.
	DesignSpeed KMH

	// Length, if it is not 0, is the whole length, transitions included. Only
	// the sign of Angle then counts.
	Length float64

	// Exit, if it is set, is the second transition, and Transition the first.
	Exit *float64
}

// sliver is the shortest arc worth laying between two transitions, in metres.
const sliver = 0.01

func (t Turn) lay(a *Alignment) error {
	if !(t.Radius > 0) || t.Angle == 0 {
		return phrase.Errorf("a curve needs a radius and an angle")
	}
	entry, exit := t.Transition, t.Transition
	if t.Exit != nil {
		exit = *t.Exit
	}
	if err := t.checkRoom(max(entry, 0), max(exit, 0)); err != nil {
		return err
	}

	rules, whole := a.profile.rules, t.room()
	switch {
	case entry == Auto && exit == Auto:
		entry = rules.autoTransition(t, t.longest(whole/2))
		exit = entry
	case entry == Auto:
		entry = rules.autoTransition(t, t.longest(whole-t.takes(exit)))
	case exit == Auto:
		exit = rules.autoTransition(t, t.longest(whole-t.takes(entry)))
	}
	cant := rules.cantOf(t, min(entry, exit))
	if t.Cant == Auto {
		a.origin = fromPiece
	}

	taken := t.takes(entry) + t.takes(exit)
	arc := whole - taken
	if taken > 0 && arc < sliver {
		first := float64(whole * (t.takes(entry) / taken))
		entry, exit, arc = t.longest(first), t.longest(whole-first), 0
	}
	k := math.Copysign(1/t.Radius, t.Angle)
	return a.layElements(cant, element{entry, 0, k, t.Shape}, element{arc, k, k, Clothoid}, element{exit, k, 0, t.Shape})
}

// room returns the length of the arc, were there no transitions.
func (t Turn) room() float64 {
	if t.Length != 0 {
		return t.Length
	}
	return float64(math.Abs(t.Angle) * t.Radius)
}

// takes returns how much of the room a transition takes from the arc.
func (t Turn) takes(transition float64) float64 {
	switch {
	case t.Length != 0 || transition == 0:
		return transition
	case t.Shape == CubicParabola:
		return float64(t.Radius * element{transition, 0, 1 / t.Radius, t.Shape}.parabola().turn())
	}
	return float64(transition / 2) // it turns half as much as an arc of its length
}

// longest returns the longest transition that takes no more than some room.
func (t Turn) longest(room float64) float64 {
	room = max(room, 0)
	switch {
	case t.Shape == CubicParabola && t.Length != 0:
		return min(room, longestParabola(0, 1/t.Radius))
	case t.Shape == CubicParabola && room > 0:
		end := Dir(min(room/t.Radius, 1))
		return parabolaTo(min(math.Sqrt(end.Y/end.X), parabolaPeak), 0, 1/t.Radius).length()
	case t.Length != 0:
		return room
	}
	return 2 * room
}

// checkRoom reports transitions that are too long for the curve.
func (t Turn) checkRoom(entry, exit float64) error {
	if err := (element{max(entry, exit), 0, 1 / t.Radius, t.Shape}).check(); err != nil {
		return err
	}
	const degrees = 180 / math.Pi
	taken := t.takes(entry) + t.takes(exit)
	switch {
	case !(taken > t.room()+sliver):
		return nil
	case t.Length != 0:
		return phrase.Errorf("transitions of %.6g m and %.6g m are longer than the curve's whole %.6g m, which includes them", entry, exit, t.Length)
	case entry != exit:
		return phrase.Errorf("transitions of %.6g m and %.6g m turn %.4g°, more than the curve's whole %.4g°",
			entry, exit, taken/t.Radius*degrees, math.Abs(t.Angle)*degrees)
	}
	return phrase.Errorf("two transitions of %.6g m turn %.4g°, more than the curve's whole %.4g°; they can be %.6g m at most",
		entry, taken/t.Radius*degrees, math.Abs(t.Angle)*degrees, math.Floor(t.longest(t.room()/2)*100)/100)
}

// evenLength returns the length of the clothoid whose curvature grows as fast as
// a transition's does at its fastest.
func (t Turn) evenLength(transition float64) float64 {
	switch {
	case t.Shape == HalfSine:
		return transition / (math.Pi / 2) // in its middle
	case t.Shape == CubicParabola && transition > 0:
		scale := element{transition, 0, 1 / t.Radius, t.Shape}.parabola().scale
		return scale * scale / (2 * t.Radius) // at its start
	}
	return transition
}

// lengthLike is the inverse of evenLength.
func (t Turn) lengthLike(clothoid float64) float64 {
	switch t.Shape {
	case HalfSine:
		return clothoid * (math.Pi / 2)
	case CubicParabola:
		curvature := math.Sqrt(2 * clothoid / t.Radius)
		x := bisect(0, parabolaPeak, func(x float64) bool { return cubicCurvature(x) <= curvature })
		return max(clothoid, parabolaTo(x, 0, 1/t.Radius).length())
	}
	return clothoid
}
