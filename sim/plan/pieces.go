package plan

import "railsim/track"

// Geometry returns the piece as a [track.Alignment] lays it, with its defaults
// filled in. Only a connect needs the target, the pose at which it arrives.
// For a parallel, use [Layout.Geometry].
func (p Piece) Geometry(target track.Pose) track.Piece {
	switch {
	case p.Curve != nil:
		return p.Curve.turn()
	case p.Spiral != nil:
		s := p.Spiral
		return track.Spiral{
			Length: float64(s.Length), Shape: shape(s.Shape), Cant: s.Cant.or(0),
			From: curvature(s.FromRadius, s.Turn), To: curvature(s.ToRadius, s.Turn),
		}
	case p.Shift != nil:
		return track.Shift{Left: float64(p.Shift.Left - p.Shift.Right), Over: float64(p.Shift.Over), Cant: p.Shift.Cant.or(0)}
	case p.Connect != nil:
		return track.Connect{To: target, Cant: p.Connect.Cant.or(0)}
	case p.Bezier != nil:
		return track.Freeform{Bezier: bezier(p.Bezier), Cant: p.Cant.or(0)}
	case p.StraightTo != 0:
		return track.StraightTo(p.StraightTo)
	case p.Parallel != nil:
		return track.Parallel{}
	}
	return track.Straight(p.Straight)
}

func (c *Curve) turn() track.Turn {
	t := track.Turn{
		Radius: float64(c.Radius), Angle: leftward(c.Turn) * track.Radians(float64(c.Angle)), Shape: shape(c.Shape),
		Transition: c.Transition.or(track.Auto), Cant: c.Cant.or(track.Auto), DesignSpeed: track.KMH(c.DesignSpeed),
	}
	if c.Length != 0 {
		t.Length, t.Angle = float64(c.Length), leftward(c.Turn)
	}
	if c.ExitTransition != nil {
		t.Exit = new(c.ExitTransition.or(track.Auto))
	}
	return t
}

// cant returns the cant that a piece is given, and the keys that lead to it.
func (p Piece) cant() (keys []string, cant *Auto[Millimetres]) {
	switch {
	case p.Curve != nil:
		return []string{"curve", "cant"}, p.Curve.Cant
	case p.Spiral != nil:
		return []string{"spiral", "cant"}, p.Spiral.Cant
	case p.Shift != nil:
		return []string{"shift", "cant"}, p.Shift.Cant
	case p.Connect != nil:
		return []string{"connect", "cant"}, p.Connect.Cant
	}
	return []string{"cant"}, p.Cant
}

// or returns a's value, or track.Auto, or the default if a was left out.
func (a *Auto[T]) or(otherwise float64) float64 {
	switch {
	case a == nil:
		return otherwise
	case a.Auto:
		return track.Auto
	}
	return float64(a.Value)
}

func leftward(turn string) float64 {
	if turn == "right" {
		return -1
	}
	return 1
}

func curvature(radius Metres, turn string) float64 {
	if radius == 0 {
		return 0
	}
	return leftward(turn) / float64(radius)
}

func shape(word string) track.Shape {
	switch word {
	case "half-sine":
		return track.HalfSine
	case "cubic-parabola":
		return track.CubicParabola
	}
	return track.Clothoid
}

func bezier(p *[4]XY) track.Bezier {
	return track.Bezier{p[0].Point(), p[1].Point(), p[2].Point(), p[3].Point()}
}
