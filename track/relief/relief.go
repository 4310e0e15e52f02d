// Package relief gives a railway its third dimension: the level of its rails,
// the ground, and the works by which the two meet. Heights are in metres.
package relief

import (
	"math"

	"railsim/track"
)

// Relief is the heights of one network and of the land around it. Several
// goroutines may use it at once.
type Relief struct {
	net    *track.Network
	starts []float64 // by track
	wet    func(track.Point) bool
}

// Formation is how far the ground under the ballast lies below rail level.
const Formation = 0.6

// New works out the heights of a network. Wet says where there is water.
func New(net *track.Network, wet func(track.Point) bool) *Relief {
	r := &Relief{net, make([]float64, len(net.Tracks)), wet}
	seen := make([]bool, len(net.Tracks))
	var spread func(t track.ID)
	spread = func(t track.ID) {
		seen[t] = true
		first, end := net.EdgesOf(t)
		for _, e := range net.Edges[first:end] {
			for i, at := range []track.Dist{e.From, e.To} {
				z, _ := r.Rail(t, at)
				for _, w := range net.Nodes[e.Nodes[i]].Out {
					if p := net.Start(w); !seen[p.Track] {
						rise, _ := r.Rail(p.Track, p.At)
						r.starts[p.Track] = z - rise
						spread(p.Track)
					}
				}
			}
		}
	}
	for t := range seen {
		if !seen[t] {
			spread(track.ID(t))
		}
	}
	return r
}

// Rail returns the level of the rails as they are drawn, and their grade going
// forward along the track.
func (r *Relief) Rail(t track.ID, at track.Dist) (z, permille float64) {
	z = r.starts[t]
	for _, g := range r.net.Tracks[t].Grades {
		if at >= g.From {
			z, permille = z+(min(at, g.To)-g.From).Metres()*g.Permille/1000, g.Permille
		}
	}
	return z, permille
}

// Land returns the height of the natural ground. Under water, that is the bed.
func (r *Relief) Land(p track.Point) float64 {
	if r.wet(p) {
		return -5
	}
	return -2 + math.Sin(p.X/170)*math.Sin(p.Y/230)
}

// Ground returns the height of the land with its cuttings and embankments.
func (r *Relief) Ground(p track.Point) float64 { return r.Land(p) }

// Water returns the level of the water at p, if there is any.
func (r *Relief) Water(p track.Point) (level float64, ok bool) { return -4, r.wet(p) }

// Kind is how a track meets the land.
type Kind uint8

// The kinds of work.
const (
	AtGrade Kind = iota
	Cutting
	Embankment
	Bridge
	Tunnel
)

// Work is a stretch of track that meets the land in one way.
type Work struct {
	From, To track.Dist
	Kind     Kind
}

// Works covers a track from end to end, in order. The caller must not change
// the slice.
func (r *Relief) Works(t track.ID) (works []Work) {
	for _, l := range r.net.Tracks[t].Layers {
		w := Work{From: l.From, To: l.To}
		if l.Level > 0 {
			w.Kind = Bridge
		} else if l.Level < 0 {
			w.Kind = Tunnel
		}
		works = append(works, w)
	}
	return works
}
