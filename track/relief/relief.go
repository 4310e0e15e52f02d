package relief

import (
	"sync"

	"railsim/track"
)

// Relief is the heights of one network and of the land around it. Several
// goroutines may use it at once.
type Relief struct {
	net       *track.Network
	rails     rails
	land      *Land
	platforms map[track.ID][]track.Span
	works     []func() []Work // by track
	tiles     tileCache
}

// Site is what a Relief is worked out from.
type Site struct {
	Net       *track.Network
	Heights   map[track.NodeID]float64 // the rail level at those nodes that state one
	Platforms []track.Span             // where the formation is wide
	Land      *Land
}

// New works out the level of all the rails. Works and the ground near track
// are worked out as they are asked for.
func New(s Site) *Relief {
	r := &Relief{net: s.Net, rails: newRails(s), land: s.Land, platforms: map[track.ID][]track.Span{}}
	for _, p := range s.Platforms {
		r.platforms[p.Track] = append(r.platforms[p.Track], p)
	}
	if !s.Land.stated {
		r.land = r.followTrack(s.Land)
	}
	r.works = make([]func() []Work, len(s.Net.Tracks))
	for t := range r.works {
		r.works[t] = sync.OnceValue(func() []Work { return r.findWorks(track.ID(t)) })
	}
	return r
}

// Rail returns the level of the rails as they are drawn, with vertical curves
// and ramps, and their grade going forward along the track.
func (r *Relief) Rail(t track.ID, at track.Dist) (z, permille float64) {
	at = min(max(at, 0), r.net.Tracks[t].Length)
	edge := edgeAt(r.net, t, at)
	z, slope := r.rails.graded[edge].at(at.Metres())
	lift, ramp := r.rails.ramps[edge].at(at.Metres())
	return z + lift, (slope + ramp) * 1000
}

// Land returns the height of the natural ground. Under water, that is the bed.
func (r *Relief) Land(p track.Point) float64 { return r.land.Height(p) }

// Ground returns the height of the land with its cuttings and embankments. It
// is continuous. Under track in the open it is at least [Formation] below the
// rails, and it covers a tunnel from a few metres inside the portal.
func (r *Relief) Ground(p track.Point) float64 {
	return shapeGround(r.land.Height(p), p, r.tiles.near(p, r.earthworks))
}

// Water returns the level of the water at p, if there is any.
func (r *Relief) Water(p track.Point) (level float64, ok bool) { return r.land.Water(p) }

// Works covers a track from end to end, in order. The caller must not change
// the slice.
func (r *Relief) Works(t track.ID) []Work { return r.works[t]() }

// rails is the level of every edge: what its grades give, and what ramps add.
type rails struct{ graded, ramps []profile }

func newRails(s Site) rails {
	lines, levels := closedLines(s.Net, s.Heights)
	crossings := findCrossings(s.Net)
	placeSystems(s, lines, levels, crossings)
	graded := roundLines(s.Net, lines, verticalCurve)
	return rails{graded, roundLines(s.Net, rampLines(s, graded, crossings), rampCurve)}
}

func edgeAt(net *track.Network, t track.ID, at track.Dist) int {
	return net.WayAt(track.Position{Track: t, At: at}).Edge()
}

// mul returns a product that no processor may fuse with a sum.
func mul(a, b float64) float64 { return float64(a * b) }

func lerp(a, b, t float64) float64 { return a + mul(b-a, t) }

func clamp(v, low, high float64) float64 { return min(max(v, low), high) }

// ease rises from 0 to 1 as t does, and is level at both ends.
func ease(t float64) float64 {
	t = clamp(t, 0, 1)
	return mul(t*t, 3-mul(2, t))
}
