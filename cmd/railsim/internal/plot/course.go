package plot

import (
	"slices"
	"sort"

	"railsim/sim/plan"
	"railsim/track"
)

// A course is stretches of track laid end to end, to be plotted as one line.
type course []leg

type leg struct {
	track.Span
	facing track.Facing
	start  float64 // metres along the course
}

func (c course) add(s track.Span, f track.Facing) course {
	if last := len(c) - 1; last >= 0 && c[last].Track == s.Track && c[last].facing == f && (f == track.Forward && c[last].To == s.From || f == track.Backward && c[last].From == s.To) {
		c[last].From, c[last].To = min(c[last].From, s.From), max(c[last].To, s.To)
		return c
	}
	return append(c, leg{s, f, c.length()})
}

func (c course) length() float64 {
	if len(c) == 0 {
		return 0
	}
	return c[len(c)-1].start + c[len(c)-1].Length().Metres()
}

// at returns the position that lies so many metres along the course.
func (c course) at(metres float64) track.Position {
	l := c[sort.Search(len(c)-1, func(i int) bool { return metres < c[i+1].start })]
	gone := min(track.DistOf(metres-l.start), l.Length())
	if l.facing == track.Backward {
		return track.Position{Track: l.Track, At: l.To - gone, Facing: l.facing}
	}
	return track.Position{Track: l.Track, At: l.From + gone, Facing: l.facing}
}

// cover returns the part of the course on which a stretch of the leg's track
// lies, if any.
func (l leg) cover(from, to track.Dist) (start, end float64, ok bool) {
	from, to = max(from, l.From), min(to, l.To)
	if l.facing == track.Backward {
		return l.start + (l.To - to).Metres(), l.start + (l.To - from).Metres(), from < to
	}
	return l.start + (from - l.From).Metres(), l.start + (to - l.From).Metres(), from < to
}

// A stretch is a part of a course over which one value holds.
type stretch[T comparable] struct {
	from, to float64
	value    T
}

// stretches lays out values that cover each track in order, and joins
// neighbours that are alike.
func stretches[T comparable](c course, of func(l leg, add func(from, to track.Dist, value T))) (all []stretch[T]) {
	for _, l := range c {
		var own []stretch[T]
		of(l, func(from, to track.Dist, value T) {
			if start, end, ok := l.cover(from, to); ok {
				own = append(own, stretch[T]{start, end, value})
			}
		})
		if l.facing == track.Backward {
			slices.Reverse(own)
		}
		for _, s := range own {
			if last := len(all) - 1; last >= 0 && all[last].value == s.value {
				all[last].to = s.to
			} else {
				all = append(all, s)
			}
		}
	}
	return all
}

// courseAlong runs over tracks in order, each the way round that meets the next.
func courseAlong(net *track.Network, ids []track.ID) (c course) {
	gap := func(p track.Point, id track.ID) (fromStart, fromEnd float64) {
		t := net.Tracks[id]
		return p.Dist(t.Pose(0).Point), p.Dist(t.Pose(t.Length).Point)
	}
	for i, id := range ids {
		t, backward := net.Tracks[id], false
		if i > 0 {
			fromStart, fromEnd := gap(net.Pose(c.at(c.length())).Point, id)
			backward = fromEnd < fromStart-track.MaxGap
		} else if len(ids) > 1 {
			a, b := gap(t.Pose(0).Point, ids[1])
			x, y := gap(t.Pose(t.Length).Point, ids[1])
			backward = min(a, b) < min(x, y)-track.MaxGap
		}
		facing := track.Forward
		if backward {
			facing = track.Backward
		}
		c = c.add(track.Span{Track: id, To: t.Length}, facing)
	}
	return c
}

// courseThrough runs over a track, and straight on from both its ends until
// the line stops or comes round again.
func courseThrough(net *track.Network, id track.ID) (c course) {
	var ways []track.Way
	used := map[int]bool{}
	first, end := net.EdgesOf(id)
	for edge := end - 1; edge >= first; edge-- {
		ways, used[edge] = append(ways, track.WayOf(edge, track.Backward)), true
	}
	runOn := func() {
		for next := net.Next(ways[len(ways)-1]); len(next) > 0 && !used[next[0].Edge()]; next = net.Next(next[0]) {
			ways, used[next[0].Edge()] = append(ways, next[0]), true
		}
	}
	runOn()
	slices.Reverse(ways)
	for i, w := range ways {
		ways[i] = w.Reverse()
	}
	runOn()
	for _, w := range ways {
		c = c.add(net.Edges[w.Edge()].Span, w.Facing())
	}
	return c
}

// chainage returns what the course's start reads, in metres. That is 0 if it runs
// against its first track.
func (c course) chainage(l *plan.Layout) float64 {
	if len(c) == 0 || c[0].facing == track.Backward {
		return 0
	}
	return l.Chainage(c[0].Track, c[0].From).Metres()
}
