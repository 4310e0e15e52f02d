package laid

import (
	"math"

	"railsim/track"
)

// WrongSide reports, by way, whether it runs against the traffic of a double
// line. Trains keep to the side that the data's one-way tracks mostly show, or
// else to the right.
func (r *Railway) WrongSide() []bool {
	sides := make([]track.Facing, len(r.Origins))
	var keepRight [2]track.Dist // the evidence, for railways and for tramways
	system := func(id int) *track.Dist {
		if r.Origins[id].Way.Light() {
			return &keepRight[1]
		}
		return &keepRight[0]
	}
	for id, t := range r.Net.Tracks {
		sides[id] = r.RightHand(track.ID(id))
		*system(id) += track.Dist(sides[id]*t.Only) * t.Length
	}

	wrong := make([]bool, 2*len(r.Net.Edges))
	for id, side := range sides {
		if *system(id) < 0 {
			side = -side
		}
		if side != 0 && r.Net.Tracks[id].Only == 0 {
			wrong[r.WayOn(track.ID(id), -side)] = true
		}
	}
	return wrong
}

// RightHand returns the direction in which a track is the right-hand one of a
// double line, or 0 if for most of its length it is not part of one.
func (r *Railway) RightHand(id track.ID) track.Facing {
	const samples, widest = 5, 14
	t, own := r.Net.Tracks[id], r.Origins[id].Way
	if own.Service != "" {
		return 0
	}
	votes := 0
	for i := range track.Dist(samples) {
		at := t.Length / (2 * samples) * (2*i + 1)
		here := t.Pose(at)
		var left, right int
		for _, near := range r.Net.Near(here.Point, widest) {
			other, w := r.Net.Tracks[near.Track], r.Origins[near.Track].Way
			if near.Track == id || w.Service != "" || w.Light() != own.Light() {
				continue
			}
			s, dist := other.Chain.Nearest(here.Point)
			there := other.Chain.At(s)
			if dist > widest || math.Abs(here.Dir.Cross(there.Dir)) > 0.1 || other.LayerAt(track.DistOf(s)) != t.LayerAt(at) {
				continue
			}
			if aside := here.Dir.Cross(there.Sub(here.Point)); aside > 2 {
				left = 1
			} else if aside < -2 {
				right = 1
			}
		}
		votes += left - right
	}
	return track.Facing(votes / (samples/2 + 1))
}
