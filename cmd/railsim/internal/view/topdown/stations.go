package topdown

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// A platform's edge and its back are this far from the middle of its track, in metres.
const platformEdge, platformBack = 1.65, 5.4

// Below this zoom a station is one mark; above it, its platforms.
const platformsFrom = 0.42

// stations draws platforms, and the people who wait on them.
type stations struct {
	net     *track.Network
	railway *railway
	sites   []site // in the order of Layout.Stations
	index   *space.Index
	seen    []int
}

// A site is where a station lies.
type site struct {
	*plan.PlacedStation
	centre track.Point
	dir    track.Vec // along its first platform
	level  int       // of its highest platform
	half   float64   // metres from its centre to its outermost track
}

func newStations(l *plan.Layout, r *railway) *stations {
	s := &stations{net: l.Net, railway: r, sites: make([]site, len(l.Stations))}
	bounds := make([]space.Rect, len(l.Stations))
	for i := range l.Stations {
		site := &s.sites[i]
		site.PlacedStation = &l.Stations[i]
		for n, p := range site.Platforms {
			middle := s.middle(p)
			reach := space.Around(space.Point(middle.Point)).Grow(p.Length().Metres()/2 + platformBack)
			if n == 0 {
				site.dir, site.level, bounds[i] = middle.Dir, s.level(p), reach
			}
			site.level = max(site.level, s.level(p))
			site.centre, bounds[i] = site.centre.Lerp(middle.Point, 1/float64(n+1)), bounds[i].Union(reach)
		}
		for _, p := range site.Platforms {
			site.half = max(site.half, math.Abs(site.dir.Cross(s.middle(p).Sub(site.centre))))
		}
	}
	s.index = space.NewIndex(bounds)
	return s
}

func (s *stations) middle(p plan.PlacedPlatform) track.Pose {
	return s.net.Pose(middleOf(p))
}

func middleOf(p plan.PlacedPlatform) track.Position {
	return track.Position{Track: p.Track, At: (p.From + p.To) / 2, Facing: track.Forward}
}

func (s *stations) level(p plan.PlacedPlatform) int {
	return s.railway.levelAt(middleOf(p))
}

// findVisible finds the stations that a view shows: none, if there are too many to read.
func (s *stations) findVisible(v *view) {
	const most = 600
	s.seen = s.seen[:0]
	for i := range s.index.Overlapping(v.seen) {
		if len(s.seen) == most {
			s.seen = s.seen[:0]
			return
		}
		if !s.sites[i].Edge {
			s.seen = append(s.seen, i)
		}
	}
}

// side returns 1 for a platform on the left of its track, and -1 on the right.
func side(p plan.PlacedPlatform) float64 {
	if p.Left {
		return 1
	}
	return -1
}

// platformBand returns the distances of a platform's edge and back from its
// track, in points. From afar it stands clear of the widened trains.
func platformBand(v *view) (edge, back float64) {
	edge = v.size(platformEdge, 3.2+v.grown(0.5, 2.5))
	return edge, edge + v.size(platformBack-platformEdge, 4)
}

// drawPlatforms draws those on one level. As with bridges, each part is drawn
// for all before the next, so that two back to back make one island.
func (s *stations) drawPlatforms(v *view, level int) {
	if v.Zoom < platformsFrom {
		return
	}
	edge, back := platformBand(v)
	middle, width, near := (edge+back)/2, back-edge, v.grown(1.8, 3)
	parts := [...]struct {
		pen
		longer float64 // points at each end
	}{
		{pen{colour: theme.Fade(theme.Shadow, 0.7), left: middle, width: width + 2, blur: 3, shift: shadowFall(v.size(0.5, 1.5))}, 1},
		{pen{colour: theme.Mix(theme.Masonry, theme.Ink, 0.5*(1-near)), left: middle, width: width + 2}, 1},
		{pen{colour: theme.Platform, left: middle, width: width}, 0},
		{pen{colour: theme.Fade(theme.Caution, near), left: edge + 0.65*v.Zoom, width: 0.28 * v.Zoom}, -0.5 * v.Zoom},
	}
	for _, part := range parts {
		for _, i := range s.seen {
			for _, p := range s.sites[i].Platforms {
				if s.level(p) != level || s.sites[i].NoPassengers {
					continue
				}
				pen, longer := part.pen, track.DistOf(part.longer/v.Zoom)
				pen.left *= side(p)
				v.span(s.net, track.Span{Track: p.Track, From: p.From - longer, To: p.To + longer}, pen)
			}
		}
	}
}

// drawMarks draws each station as it is seen from afar: a capsule across its tracks,
// or only a bar if it has no passengers.
func (s *stations) drawMarks(v *view, level int) {
	if v.Zoom >= platformsFrom {
		return
	}
	size := 7 + 7*v.bold
	for _, i := range s.seen {
		site := &s.sites[i]
		if site.level != level {
			continue
		}
		at, dir, breadth := v.ToScreen(site.centre), onScreen(site.dir), size+2*site.half*v.Zoom
		if site.NoPassengers {
			v.Box(at, dir, 0.25*size, breadth, 0, theme.Ink)
			continue
		}
		v.Box(at, dir, size, breadth, size, theme.Ink)
		v.Box(at, dir, 0.66*size, breadth-0.34*size, size, theme.White)
	}
}

// drawFurniture draws what stands on the platforms: shelters, numbers and people.
func (s *stations) drawFurniture(v *view, w *sim.World, level int) {
	if v.Zoom < 0.9 {
		return
	}
	for _, i := range s.seen {
		platforms, people := s.sites[i].Platforms, w.Waiting(i)
		for n, p := range platforms {
			if s.level(p) == level && !s.sites[i].NoPassengers {
				s.drawShelters(v, p)
				s.drawCrowd(v, p, (people+n)/len(platforms), landscape.DiceAt(i, n))
			}
		}
	}
}

// drawClosures stripes each closed platform's track, like a barrier.
func (s *stations) drawClosures(v *view, closed []sim.PlatformRef, level int) {
	if len(closed) == 0 {
		return
	}
	period, width := math.Ldexp(20, -v.octave()), v.size(2.4, 5)
	for _, i := range s.seen {
		for _, p := range s.sites[i].Platforms {
			if s.level(p) != level || !slices.Contains(closed, sim.PlatformRef{Station: s.sites[i].ID, Platform: p.ID}) {
				continue
			}
			for _, line := range v.trace(s.net.Tracks[p.Track].Chain, p.From.Metres(), p.To.Metres()) {
				v.follow(line, pen{colour: theme.Stop, width: width})
				v.every(line, period, func(_ float64, at, dir Pt) { v.Box(at, dir, 0.45*period*v.Zoom, width-2, 0, theme.White) })
			}
		}
	}
}

// on returns a place on a platform: a share of the way along it, and of the
// way from its edge to its back.
func (s *stations) on(v *view, p plan.PlacedPlatform, along, across float64) (at, dir Pt) {
	pose := s.net.Tracks[p.Track].Pose(p.From + track.Dist(along*float64(p.Length())))
	edge, back := platformBand(v)
	dir = onScreen(pose.Dir)
	return v.ToScreen(pose.Point).Add(dir.Left().Scale(side(p) * (edge + across*(back-edge)))), dir
}

func (s *stations) drawShelters(v *view, p plan.PlacedPlatform) {
	shown := v.grown(1.2, 2)
	n := min(int(p.Length().Metres()/45), 12)
	for i := range n {
		at, dir := s.on(v, p, (float64(i)+1)/float64(n+1), 0.76)
		length, width := 13*v.Zoom, 1.7*v.Zoom
		v.SoftBox(at.Add(shadowFall(0.6*v.Zoom)), dir, length, width, 0, 0.5*v.Zoom, theme.Fade(theme.Shadow, shown))
		v.Box(at, dir, length, width, 0.15*v.Zoom, theme.Fade(theme.Mix(theme.RoofSlate, theme.Shore, 0.5), shown))
		v.Box(at, dir, length-0.5*v.Zoom, width-0.5*v.Zoom, 0, theme.Fade(theme.White, 0.3*shown))
	}
}

// drawCrowd draws a dot for each person. A newcomer moves nobody.
func (s *stations) drawCrowd(v *view, p plan.PlacedPlatform, people int, dice landscape.Dice) {
	radius := v.size(0.36, 1.25)
	for range min(people, int(1.5*p.Length().Metres()), 400) {
		along := (dice.Roll() + dice.Roll()) / 2 // they gather near the middle
		at, _ := s.on(v, p, 0.03+0.94*along, dice.Between(0.2, 0.48))
		coat := theme.Mix(theme.Liveries[int(dice.Roll()*float64(len(theme.Liveries)))], theme.Ink, 0.45)
		v.Disc(at, radius, coat)
		if radius > 2.5 {
			v.Disc(at, radius/2, theme.Roof)
		}
	}
}
