package land

import (
	"math"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/track"
)

// shadows gathers the shadows of one frame. Each is a flat patch on the slope of
// the ground at the foot of what casts it.
type shadows struct {
	mesh     *solid.Mesh
	origin   solid.Vec
	away     track.Vec // from the sun
	length   float64   // for each metre of height
	strength float64
	reach    float64
}

func newShadows(v *stream.View) shadows {
	const longest = 1.5
	sun, l := track.Vec{X: v.Light.Sun.X, Y: v.Light.Sun.Y}, &v.Light
	if v.Plain {
		return shadows{mesh: v.Scratch()}
	}
	return shadows{
		mesh: v.Scratch(), origin: v.Camera.At, away: sun.Unit().Neg(), length: min(sun.Len()/max(l.Sun.Z, 0.01), longest),
		strength: min(2.6*float64(l.Sunlight.G/l.Skylight.G), 0.85) * ramp(l.Sun.Z, 0, 0.1), reach: 520 * v.Detail,
	}
}

func (s *shadows) draw(v *stream.View) {
	v.AddStyled(s.mesh, solid.Upright(s.origin), solid.Style{Layer: stream.Shadows, Decal: true})
}

func (s *shadows) paint(dist, fade float64) solid.Paint {
	return solid.Flat(theme.Fade(theme.Shadow, s.strength*(1-fade)*ramp(dist, s.reach, s.reach/2)))
}

// onSlope returns a displacement along sloping ground.
func onSlope(d, slope track.Vec) solid.Vec { return solid.V(d.X, d.Y, d.Dot(slope)) }

// shadowLift keeps a shadow clear of the tiles, which stray from the true ground.
var shadowLift = solid.V(0, 0, 0.15)

func (s *shadows) tree(t *tree, dist, fade float64) {
	if dist > s.reach || t.form.spread == 0 || s.strength == 0 {
		return
	}
	fall, spread := s.length*t.form.crown*t.size, t.form.spread*t.size
	middle := t.foot.Sub(s.origin).Add(onSlope(s.away.Scale(0.75*fall), t.slope)).Add(shadowLift)
	s.mesh.Blot(s.paint(dist, fade), middle, onSlope(s.away.Scale(spread+0.4*fall), t.slope), onSlope(s.away.Left().Scale(spread), t.slope), 0.25)
}

// house sweeps the diagonal of its plan that lies most across the light.
func (s *shadows) house(h *house, dist float64) {
	if dist > s.reach || s.strength == 0 || h.half.Z == 0 {
		return
	}
	along := track.Vec{X: h.pose.Forward.X, Y: h.pose.Forward.Y}
	long, wide := along.Scale(h.half.X), along.Left().Scale(h.half.Y)
	long, wide = long.Scale(math.Copysign(1, long.Dot(s.away))), wide.Scale(math.Copysign(1, wide.Dot(s.away)))
	side := long.Sub(wide)
	if s.away.Cross(side) < 0 {
		side = side.Neg()
	}
	fall, middle := s.away.Scale(s.length*(h.half.Z+1)), h.pose.At.Sub(s.origin).Add(shadowLift)
	at := func(d track.Vec) solid.Vec { return middle.Add(onSlope(d, h.slope)) }
	s.mesh.Polygon(s.paint(dist, 0), at(side.Neg()), at(fall.Sub(side)), at(fall.Add(long).Add(wide)), at(fall.Add(side)), at(side))
}
