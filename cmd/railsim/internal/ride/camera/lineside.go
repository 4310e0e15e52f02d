package camera

import (
	"math"

	"railsim/cmd/railsim/internal/ride"
	"railsim/sim/plan"
	"railsim/track"
)

// lineside stands beside the line ahead of the train, watches it by, and moves on.
type lineside struct {
	standing bool
	at       ride.Place
	farthest float64 // the distance from which the train was first seen
	taken    int     // how many places it has stood at
	wait     float64 // real seconds until it may look for another
	zoom     float64
}

// shot reports false if there is nowhere from which to see the train.
func (s *lineside) shot(l *plan.Layout, r *ride.Train, in Input) (Shot, bool) {
	const tooFast = 250 // metres to the real second, at which shots would only flicker
	speed := float64(r.Speed()) / 3.6 * in.Pace
	s.wait -= in.Dt
	if s.standing && !s.sees(l, r) {
		s.standing = false
	}
	if !s.standing && s.wait <= 0 && speed < tooFast {
		s.moveOn(l, r, speed)
	}
	if !s.standing {
		return Shot{}, false
	}
	target := subject(r)
	s.zoom = clamp(s.zoom+in.Zoom, -1, 1)
	field := 2 * math.Atan(11*math.Exp(-s.zoom)/s.at.Dist(target))
	return Shot{lookAt(s.at, target), clamp(field, 0.25, 0.85)}, true
}

// subject returns the place on a train at which a camera points.
func subject(r *ride.Train) ride.Place {
	lead := &r.Cars[0]
	return onBogies(lead).At(0.15*lead.Length, 0, 2.2)
}

// sees reports whether the train is still worth watching from where the camera stands.
func (s *lineside) sees(l *plan.Layout, r *ride.Train) bool {
	target := subject(r)
	away := s.at.Dist(target)
	gone := s.at.Sub(target.Point).Dot(r.Cars[0].Body.Dir) < 0 && away > min(r.Stock().Length().Metres(), 120)+45
	return !gone && away < s.farthest+200 && ride.ToTunnel(l, r.Cars[0].Under) > 0 && liftToSee(l.Relief(), s.at, target) < headroom
}

// moveOn looks for a place that the train will reach in a few seconds.
func (s *lineside) moveOn(l *plan.Layout, r *ride.Train, speed float64) {
	const seconds, least, aside = 7, 32, 6.0
	heights := [...]float64{2.2, 6.5, 1.2, 4}
	s.wait = 1.5
	far := clamp(seconds*speed, least, 600)
	line := r.Ahead(track.DistOf(far))
	for ahead := far; ahead > least/4; ahead *= 0.7 {
		at, ok := line.Position(track.DistOf(ahead))
		if !ok || ride.ToTunnel(l, at) < 10 {
			continue
		}
		rails := ride.OnRails(l, at)
		side := float64(1 - s.taken&2)
		if bend := l.Net.Pose(at).Curvature; math.Abs(bend) > 1e-3 { // From inside a curve the whole train shows.
			side = math.Copysign(1, bend)
		}
		for _, left := range [...]float64{side * aside, -side * aside, 2 * side * aside, -2 * side * aside} {
			p := rails.Add(rails.Dir.Left().Scale(left))
			s.at = ride.Place{Point: p, Z: max(rails.Z+heights[s.taken%len(heights)], surface(l.Relief(), p)+headroom)}
			s.farthest = ahead
			if _, room := l.Net.Nearest(p); room > aside-1 && s.sees(l, r) && !behindPlatform(l, r, at, p) {
				s.standing = true
				s.taken++
				return
			}
		}
	}
}

// behindPlatform reports whether a platform beside the train, or beside the
// track at at, would come between the train and an eye at p.
func behindPlatform(l *plan.Layout, r *ride.Train, at track.Position, p track.Point) bool {
	const beyond = 15 * track.Metre
	for _, place := range [...]track.Position{at, r.Cars[0].Under} {
		pose := l.Net.Tracks[place.Track].Pose(place.At)
		onLeft := pose.Dir.Cross(p.Sub(pose.Point)) > 0
		for _, station := range l.Stations {
			for _, platform := range station.Platforms {
				if platform.Track == place.Track && platform.Left == onLeft && platform.From-beyond < place.At && place.At < platform.To+beyond {
					return true
				}
			}
		}
	}
	return false
}
