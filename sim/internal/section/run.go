package section

import (
	"slices"

	"railsim/track"
)

// Run is a stretch of one track, travelled from From to To. Unlike a Way, it
// keeps its meaning when the network is cut up differently.
type Run struct {
	Track    track.ID
	From, To track.Dist
}

// Facing returns the direction of travel.
func (r Run) Facing() track.Facing {
	if r.To < r.From {
		return track.Backward
	}
	return track.Forward
}

// Span returns the track that r covers.
func (r Run) Span() track.Span {
	return track.Span{Track: r.Track, From: min(r.From, r.To), To: max(r.From, r.To)}
}

// End returns the position at which r ends.
func (r Run) End() track.Position {
	return track.Position{Track: r.Track, At: r.To, Facing: r.Facing()}
}

// Behind returns the track under a train, tail first, taking the straighter
// leg at each switch. If a buffer stop comes first, short is what does not fit.
func Behind(net *track.Network, head track.Position, length track.Dist) (body []Run, short track.Dist) {
	p := head.Reverse()
	for w := net.WayAt(p); ; p = net.Start(w) {
		step := min(length, (net.End(w).At-p.At)*track.Dist(p.Facing))
		if step > 0 {
			body = append(body, Run{p.Track, p.At + step*track.Dist(p.Facing), p.At})
		}
		length -= step
		if length == 0 || net.IsBufferStop(w) {
			slices.Reverse(body)
			return body, length
		}
		w = net.Next(w)[0]
	}
}

// Runs returns a path in its portable form.
func (g *Graph) Runs(path []Way) []Run {
	var runs []Run
	for _, w := range path {
		from, to := g.End(w.Reverse()), g.End(w)
		if n := len(runs); n > 0 && runs[n-1].End() == from.Reverse() {
			runs[n-1].To = to.At
		} else {
			runs = append(runs, Run{to.Track, from.At, to.At})
		}
	}
	return runs
}

// Path is the inverse of Runs. It reports false unless the runs start and end
// where sections do, and a train could pass along them.
func (g *Graph) Path(runs []Run) ([]Way, bool) {
	var path []Way
	for _, r := range runs {
		first, end := g.Within(r.Span())
		if first == end || g.Sections[first].From != r.Span().From || g.Sections[end-1].To != r.Span().To {
			return nil, false
		}
		at := len(path)
		for s := first; s < end; s++ {
			path = append(path, s.Way(r.Facing()))
		}
		if r.Facing() == track.Backward {
			slices.Reverse(path[at:])
		}
	}
	for i := 1; i < len(path); i++ {
		if !slices.Contains(g.Next(path[i-1]), path[i]) {
			return nil, false
		}
	}
	return path, true
}

// Spans appends the track of a path to dst.
func (g *Graph) Spans(dst []track.Span, path []Way) []track.Span {
	first := len(dst)
	for _, w := range path {
		dst = AppendSpan(dst, first, g.Sections[w.Section()].Span)
	}
	return dst
}

// AppendSpan adds a span to dst[first:], as part of the last if they abut.
func AppendSpan(dst []track.Span, first int, s track.Span) []track.Span {
	if len(dst) > first {
		if last := &dst[len(dst)-1]; last.Track == s.Track && (last.To == s.From || last.From == s.To) {
			last.From, last.To = min(last.From, s.From), max(last.To, s.To)
			return dst
		}
	}
	return append(dst, s)
}
