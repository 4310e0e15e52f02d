package realign

import (
	"cmp"
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

// Bounds on a curve.
const (
	LeastRadius plan.Metres = 15
	MostRadius  plan.Metres = 20_000

	leastTurn plan.Degrees = 0.1
	mostTurn  plan.Degrees = 175
)

// Curve is one curve of a line.
type Curve struct {
	plan.Curve // as it is written, but always with an Angle
	Corner     track.Point
	Laid       Shape
	From       float64 // where it starts along its track, in metres

	written *plan.Curve // until it is changed
	pin     *Obstacle   // that lies on it
}

// Shape is what a curve comes to when it is laid, with nothing left automatic.
// Lengths are in metres, and each pair is in the order of the path.
type Shape struct {
	Length      float64
	Tangents    [2]float64
	Transitions [2]float64
	Cant        float64 // in mm
	Offset      float64 // from the corner to the nearest place on the curve
}

// turn returns the angle, positive to the left.
func (c Curve) turn() plan.Degrees {
	if c.Turn == "right" {
		return -c.Angle
	}
	return c.Angle
}

func (c *Curve) setTurn(turn plan.Degrees) {
	c.Turn, c.Angle = "left", round(max(turn, -turn), 8)
	if turn < 0 {
		c.Turn = "right"
	}
}

// AutoTransitions reports whether both transitions are left to be worked out.
func (c Curve) AutoTransitions() bool { return automatic(c.Transition) && automatic(c.ExitTransition) }

// AutoCant reports whether the cant is left to be worked out.
func (c Curve) AutoCant() bool { return automatic(c.Cant) }

func automatic[T ~float64](a *plan.Auto[T]) bool { return a == nil || a.Auto }

func (c *Curve) setTransitions(entry, exit plan.Metres) {
	c.Transition, c.ExitTransition = &plan.Auto[plan.Metres]{Value: entry}, nil
	if exit != entry {
		c.ExitTransition = &plan.Auto[plan.Metres]{Value: exit}
	}
}

// widenForTransitions gives a curve that now turns less the radius at which its
// transitions still fit. Cutting them would make a gentler corner the slower.
func (c *Curve) widenForTransitions() {
	arc := (c.Laid.Transitions[0] + c.Laid.Transitions[1]) / 2
	if needed := plan.Metres(arc / track.Radians(float64(max(c.Angle, leastTurn)))); needed > c.Radius {
		c.Radius = RoundRadius(needed + RadiusStep(needed)/2)
	}
}

// A standard is what the curves of one track are designed to.
type standard struct {
	rules track.CantRules
	speed track.KMH
}

// measure lays a curve by itself, and returns its shape and how far it turns.
func (s standard) measure(c plan.Curve) (_ Shape, radians float64, ok bool) {
	line := track.NewAlignment(track.Pose{Dir: track.Vec{X: 1}}, s.rules, s.speed)
	if line.Lay(plan.Piece{Curve: &c}.Geometry(track.Pose{})) != nil {
		return Shape{}, 0, false
	}
	end := line.End()
	chain, profile, err := line.Draft()
	if err != nil {
		return Shape{}, 0, false
	}
	shape := Shape{Length: chain.Length(), Transitions: transitionsOf(chain, float64(c.Radius))}
	shape.Tangents[1] = end.Y / end.Dir.Y
	shape.Tangents[0] = end.X - float64(shape.Tangents[1]*end.Dir.X)
	shape.Cant = math.Round(math.Abs(profile.Cant((shape.Transitions[0] + shape.Length - shape.Transitions[1]) / 2)))
	_, shape.Offset = chain.Nearest(track.Point{X: shape.Tangents[0]})
	return shape, end.Heading(), true
}

// transitionsOf finds the first and the last joint at which a curve has its radius.
func transitionsOf(chain *track.Chain, radius float64) [2]float64 {
	const inside = 1e-6
	length := chain.Length()
	first, last := length, 0.0
	for _, s := range chain.Joints() {
		k := chain.At(min(max(s, inside), length-inside)).Curvature
		if math.Abs(float64(math.Abs(k)*radius)-1) < 1e-5 {
			first, last = min(first, s), s
		}
	}
	return [2]float64{round(first, 3), round(length-last, 3)}
}

// redesign lays a curve that has been changed. What is automatic is designed for
// the line speed, or for what the radius allows if that is less.
func (s standard) redesign(c *Curve) error {
	switch {
	case c.Angle < leastTurn:
		return &Obstacle{Straight, c.Corner}
	case c.Angle > mostTurn:
		return &Obstacle{Horseshoe, c.Corner}
	case c.Radius < LeastRadius:
		return &Obstacle{TooTight, c.Corner}
	}
	c.written, c.DesignSpeed = nil, 0
	cant := s.rules.Max
	if !c.AutoCant() {
		cant = float64(c.Cant.Value)
	}
	const usual = 100 // the format's own design speed, which need not be written
	allowed := track.KMH(math.Sqrt((cant + s.rules.Deficiency) * float64(c.Radius) / s.rules.Factor))
	if speed := min(s.speed, allowed); speed != min(usual, allowed) && (c.AutoCant() || automatic(c.Transition) || automatic(cmp.Or(c.ExitTransition, c.Transition))) {
		c.DesignSpeed = plan.KMH(math.Floor(float64(speed)))
	}
	shape, _, ok := s.measure(c.Curve)
	if !ok {
		return &Obstacle{LongTransitions, c.Corner}
	}
	c.Laid = shape
	return nil
}

// refit is redesign, but cuts the transitions if the curve has become too short for them.
func (s standard) refit(c *Curve) error {
	entry, exit := c.Laid.Transitions[0], c.Laid.Transitions[1]
	err := s.redesign(c)
	if o, ok := err.(*Obstacle); !ok || o.Reason != LongTransitions {
		return err
	}
	// Two clothoids fit if their mean is no longer than the bare arc. Parabolas need a little more.
	share := min(2*float64(c.Radius)*track.Radians(float64(c.Angle))/(entry+exit), 1)
	for ; err != nil && share > 0.01; share *= 0.97 {
		c.setTransitions(plan.Metres(math.Floor(entry*share)), plan.Metres(math.Floor(exit*share)))
		err = s.redesign(c)
	}
	if err != nil {
		c.setTransitions(0, 0)
		return s.redesign(c)
	}
	return nil
}

// RoundRadius returns the nearest radius that an engineer would write.
func RoundRadius(r plan.Metres) plan.Metres {
	step := RadiusStep(r)
	return min(max(plan.Metres(math.Round(float64(r/step)))*step, LeastRadius), MostRadius)
}

// RadiusStep returns how far apart the round radii are, just above one.
func RadiusStep(r plan.Metres) plan.Metres {
	switch {
	case r < 100:
		return 1
	case r < 400:
		return 5
	case r < 1500:
		return 10
	case r < 5000:
		return 50
	}
	return 250
}

// round rounds to some decimal places, with no stray digits when it is written.
func round[T ~float64](v T, places int) T {
	per := math.Pow10(places)
	return T(math.Round(float64(v)*per)/per + 0) // adding zero turns −0 into 0
}
