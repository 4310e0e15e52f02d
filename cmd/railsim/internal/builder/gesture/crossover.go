package gesture

import (
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

// Crossover joins the track at an anchor to the parallel one on the anchor's
// side. It leaves the way that the anchor faces, or the other if flipped.
func Crossover(s Site, a Anchor, flipped bool) (patch plan.Patch, err error) {
	if flipped {
		a = a.reverse()
	}
	other, apart := neighbour(s, a.Pose, a.side())
	if apart == 0 {
		other, apart = neighbour(s, a.Pose, -a.side())
		if apart == 0 {
			return patch, NoNeighbour
		}
	}
	// It is 80 m long between tracks at the usual spacing, and keeps that radius at any other.
	half := 40 * plan.Metres(math.Sqrt(apart/Spacing))
	start, short := s.Net.Advance(a.On, -roundTo(half, 5).Dist())
	end, beyond := s.Net.Advance(other, roundTo(half, 5).Dist())
	from, to := pointsAt(s, start), pointsAt(s, end)
	if short != 0 || beyond != 0 {
		return patch, NoRoom
	}
	if _, err := s.join(from.Pose, to.Pose); err != nil {
		return patch, err
	}
	style := Style{Speed: 40, Layer: s.Net.Tracks[a.On.Track].LayerAt(a.On.At)}
	finishTrack(s, &patch, startTrack(s, &patch, from, style, "crossover"), to)
	return following(s, patch, false)
}

// neighbour returns the place, facing like p, on the nearest parallel track to
// one side of p, and how far off it is: 0 if there is none.
func neighbour(s Site, p track.Pose, side float64) (track.Position, float64) {
	for aside := 3.0; aside <= 3*Spacing; aside++ {
		on, dist := s.Net.Nearest(offset(p, side*aside).Point)
		there := s.Net.Pose(on)
		if dist > 1 || math.Abs(there.Dir.Cross(p.Dir)) > 0.02 {
			continue
		}
		if there.Dir.Dot(p.Dir) < 0 {
			on = on.Reverse()
		}
		return on, there.Dist(p.Point)
	}
	return track.Position{}, 0
}
