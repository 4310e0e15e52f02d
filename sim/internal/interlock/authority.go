package interlock

import (
	"iter"
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// Authority is a train's path, measured on its odometer. The path is empty
// while the train is off the map.
type Authority struct {
	Path     []section.Way
	From, To track.Dist // the ends of Path
	Head     int        // the index in Path of the way under its head
	HeadEnd  track.Dist // where that way ends

	g *section.Graph
}

// End returns the place at which the authority ends.
func (a *Authority) End() section.Way { return a.Path[len(a.Path)-1] }

func (a *Authority) findHead(at track.Dist) {
	a.Head, a.HeadEnd = 0, a.From+a.g.Length(a.Path[0])
	for a.HeadEnd < at && a.Head < len(a.Path)-1 {
		a.Head++
		a.HeadEnd += a.g.Length(a.Path[a.Head])
	}
}

// Locate returns the position at an odometer reading, and how far the reading
// lies off either end of the path.
func (a *Authority) Locate(at track.Dist) (p track.Position, off track.Dist) {
	on := min(max(at, a.From), a.To)
	i, end := a.Head, a.HeadEnd
	for ; end < on; end += a.g.Length(a.Path[i]) {
		i++
	}
	for ; i > 0 && end-a.g.Length(a.Path[i]) >= on; i-- {
		end -= a.g.Length(a.Path[i])
	}
	p = a.g.End(a.Path[i])
	p.At -= (end - on) * track.Dist(p.Facing)
	return p, at - on
}

// Between yields each way of the path between two odometer readings, and the
// part of it that lies between them.
func (a *Authority) Between(from, to track.Dist) iter.Seq2[section.Way, track.Span] {
	return func(yield func(section.Way, track.Span) bool) {
		end := a.From
		for _, w := range a.Path {
			start := end
			end += a.g.Length(w)
			if end <= from {
				continue
			}
			p := a.g.End(w)
			along := func(at track.Dist) track.Dist { return p.At - (end-at)*track.Dist(p.Facing) }
			if start >= to || !yield(w, section.Run{Track: p.Track, From: along(max(start, from)), To: along(min(end, to))}.Span()) {
				return
			}
		}
	}
}

// Spans appends to dst the track of the path from an odometer reading on.
func (a *Authority) Spans(dst []track.Span, from track.Dist) []track.Span {
	first := len(dst)
	for _, span := range a.Between(from, a.To) {
		dst = section.AppendSpan(dst, first, span)
	}
	return dst
}

// Touches reports whether two paths share or foul any track.
func (a *Authority) Touches(b *Authority) bool {
	return slices.ContainsFunc(a.Path, func(w section.Way) bool { return a.g.Touches(w, b.Path) })
}
