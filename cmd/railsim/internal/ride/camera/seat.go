package camera

import (
	"math"

	"railsim/cmd/railsim/internal/ride"
	"railsim/track"
	"railsim/train"
)

// seat is the driver's head, which turns back to the line when it is let go.
type seat struct {
	left, up float64
	zoom     float64
}

// eyeHeight returns how far above the rails a driver's eyes are.
func eyeHeight(k train.Kind) float64 {
	switch k {
	case train.Tram:
		return 2.2
	case train.Express, train.Freight:
		return 3.1
	}
	return 2.75
}

// How far a throw of 1 m/s² tips and turns the driver's head. A lurch is felt
// with the whole body, and a screen has only the picture with which to tell it.
const throwTips, throwTurns = 0.06, 0.03

func (s *seat) shot(r *ride.Train, throw float64, in Input) Shot {
	const field, behindNose, leftOfMiddle, downcast = 0.78, 1.2, 0.35, 0.045
	s.zoom = clamp(s.zoom+in.Zoom, 0, math.Log(4))
	s.left, s.up = clamp(s.left+in.Left, -1.5, 1.5), clamp(s.up+in.Up, -0.3, 0.4)
	if !in.Holding {
		stay := 1 - share(in.Dt, 0.7)
		s.left, s.up = stay*s.left, stay*s.up
	}
	nose, closer := r.Nose(), math.Exp(s.zoom)
	left := s.left - throwTurns*throw
	sin, cos := math.Sincos(left)
	eye := ride.Pose{
		Place: nose.At(-behindNose, leftOfMiddle, eyeHeight(r.Stock().Kind)),
		Dir:   nose.Dir.Rotate(track.Dir(left)),
		Pitch: cos*nose.Pitch - sin*nose.Roll + s.up - downcast/closer,
		Roll:  cos*nose.Roll + sin*nose.Pitch - throwTips*throw,
	}
	return Shot{eye, field / closer}
}
