package railway

import (
	"math"
	"slices"
	"sort"

	"railsim/cmd/railsim/internal/solid"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// Line is a layout, with what scenery needs to know about its track.
type Line struct {
	*plan.Layout
	platforms map[track.ID][]plan.PlacedPlatform
}

// NewLine indexes a layout.
func NewLine(l *plan.Layout) *Line {
	line := &Line{l, map[track.ID][]plan.PlacedPlatform{}}
	for _, s := range l.Stations {
		if s.NoPassengers {
			continue
		}
		for _, p := range s.Platforms {
			line.platforms[p.Track] = append(line.platforms[p.Track], p)
		}
	}
	return line
}

// A Chord is a straight line between two near places on a track, at rail level.
type Chord struct {
	track.Span
	A, B     solid.Vec
	Kind     relief.Kind
	Ends     [2]bool // whether a tunnel or a bridge may start or end at A, and at B
	Platform [2]bool // on its left, and on its right
}

// Chords returns the track within r, in chords of at most step metres.
func (l *Line) Chords(r space.Rect, step float64) (chords []Chord) {
	for _, span := range l.near(r) {
		for _, w := range l.works(span) {
			from, to := max(w.From, span.From), min(w.To, span.To)
			n := track.Dist(math.Ceil((to - from).Metres() / step))
			a := l.place(span.Track, from)
			for i := range n {
				c := Chord{Span: track.Span{Track: span.Track, From: from + (to-from)*i/n, To: from + (to-from)*(i+1)/n}, Kind: w.Kind}
				c.A, c.B = a, l.place(c.Track, c.To)
				c.Ends = [2]bool{w.Kind >= relief.Bridge && c.From == w.From, w.Kind >= relief.Bridge && c.To == w.To}
				c.Platform = l.platformsBeside(c.Span)
				if r.Overlaps(c.Bounds()) && Flat(c.A) != Flat(c.B) {
					chords = append(chords, c)
				}
				a = c.B
			}
		}
	}
	return chords
}

// Bounds returns the rectangle that holds the chord.
func (c *Chord) Bounds() space.Rect {
	return space.Around(space.Point(Flat(c.A)), space.Point(Flat(c.B)))
}

// Flat returns where a place is on the map.
func Flat(v solid.Vec) track.Point { return track.Point{X: v.X, Y: v.Y} }

// Raise returns a place on the map at a height.
func Raise(p track.Point, z float64) solid.Vec { return solid.V(p.X, p.Y, z) }

func (l *Line) near(r space.Rect) []track.Span {
	return l.Net.Near(track.Point(r.Min).Lerp(track.Point(r.Max), 0.5), max(r.Max.X-r.Min.X, r.Max.Y-r.Min.Y)/2)
}

// works returns those that overlap a span.
func (l *Line) works(s track.Span) []relief.Work {
	all := l.Relief().Works(s.Track)
	all = all[sort.Search(len(all), func(i int) bool { return all[i].To > s.From }):]
	return all[:sort.Search(len(all), func(i int) bool { return all[i].From >= s.To })]
}

// kindAt returns the kind of work just ahead of a position, past any joint.
func (l *Line) kindAt(p track.Position, ahead float64) relief.Kind {
	p, _ = l.Net.Advance(p, track.DistOf(ahead))
	if works := l.works(track.Span{Track: p.Track, From: p.At - 1, To: p.At + 1}); len(works) > 0 {
		return works[0].Kind
	}
	return relief.AtGrade
}

func (l *Line) platformsBeside(s track.Span) (sides [2]bool) {
	for side := range sides {
		sides[side] = slices.ContainsFunc(l.platforms[s.Track], func(p plan.PlacedPlatform) bool {
			return p.Left == (side == left) && p.Overlaps(s)
		})
	}
	return sides
}

func (l *Line) place(t track.ID, at track.Dist) solid.Vec {
	z, _ := l.Relief().Rail(t, at)
	return Raise(l.Net.Tracks[t].Chain.Point(at.Metres()), z)
}

// The sides of a track, as one who faces forward sees them.
const (
	left = iota
	right
)

// sign returns which way a side lies along a pose's y.
func sign(side int) float64 { return float64(1 - 2*side) }
