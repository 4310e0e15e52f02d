package plan

import (
	"cmp"
	"slices"

	"railsim/track"
)

// The longest that two tracks foul for an ordinary reason.
const (
	longestDiamond = 250 * track.Metre  // one at 1 in 38
	longestTurnout = 1000 * track.Metre // with a lead for the highest speeds
)

// checkAlongside warns of two tracks that foul for longer than a switch or a
// diamond explains. The usual cause is a second track with a copy of the first's
// pieces, which closes in on it at each curve.
func checkAlongside(l *Layout, r *report) {
	fouls := slices.DeleteFunc(slices.Clone(l.Net.Fouls), func(f track.Foul) bool { return f.A.Track == f.B.Track })
	for i, f := range fouls {
		if l.Net.Tracks[f.A.Track].Name < l.Net.Tracks[f.B.Track].Name {
			fouls[i] = track.Foul{A: f.B, B: f.A} // so that the order of the tracks does not matter
		}
	}
	slices.SortFunc(fouls, func(f, g track.Foul) int {
		return cmp.Or(cmp.Compare(f.A.Track, g.A.Track), cmp.Compare(f.B.Track, g.B.Track), cmp.Compare(f.A.From, g.A.From))
	})
	samePair := func(f, g track.Foul) bool { return f.A.Track == g.A.Track && f.B.Track == g.B.Track }
	var warned track.Foul
	for len(fouls) > 0 {
		run := fouls[0]
		for ; len(fouls) > 0 && samePair(fouls[0], run) && fouls[0].A.From <= run.A.To; fouls = fouls[1:] {
			f := fouls[0]
			run.A.To, run.B.From, run.B.To = max(run.A.To, f.A.To), min(run.B.From, f.B.From), max(run.B.To, f.B.To)
		}
		length := run.A.Length()
		if length <= longestDiamond || samePair(run, warned) || length <= longestTurnout && (holdsSwitch(l, run.A) || holdsSwitch(l, run.B)) {
			continue
		}
		warned = run
		t, other := l.Net.Tracks[run.A.Track], l.Net.Tracks[run.B.Track]
		p := r.warnf(keyPath{"tracks", t.Name, "path"}, "track %q fouls track %q for %.0f m, from %s along it, so trains cannot pass each other there",
			t.Name, other.Name, length.Metres(), metres(run.A.From)).at(t.Pose(run.A.From + length/2).Point)
		if keepsDistance(t, run.A, other) {
			p.hintf("set them further apart: they need %s m, and more for wide cars or on a tight curve", size(max(t.Clearance, other.Clearance)))
		} else {
			p.hintf("a copy of a path does not keep its distance round a curve; write parallel: {track: %s, left: 4}, or right", other.Name)
		}
	}
}

// keepsDistance reports whether a span of one track is parallel to another.
func keepsDistance(t *track.Track, s track.Span, other *track.Track) bool {
	var apart [5]float64
	for i := range apart {
		_, apart[i] = other.Chain.Nearest(t.Pose(s.From + s.Length()/6*track.Dist(i+1)).Point)
	}
	return slices.Min(apart[:]) > 1 && slices.Max(apart[:])-slices.Min(apart[:]) < 0.05
}

// holdsSwitch reports whether there is a switch on a span, or at either end of it.
func holdsSwitch(l *Layout, s track.Span) bool {
	first, end := l.Net.EdgesOf(s.Track)
	return slices.ContainsFunc(l.Net.Edges[first:end], func(e track.Edge) bool {
		return s.From <= e.From && e.From <= s.To && l.Net.IsSwitch(e.Nodes[0]) || s.From <= e.To && e.To <= s.To && l.Net.IsSwitch(e.Nodes[1])
	})
}
