package topdown

import (
	"cmp"
	"slices"
	"sort"

	"railsim/internal/outline"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// A railway finds the track that is in sight.
type railway struct {
	net      *track.Network
	layout   *plan.Layout
	flat     bool         // the map has no water, hills or ground, so its layers are all its works
	index    *space.Index // of tracks
	sections [][]section  // by track, worked out when it is first seen

	// What was last traced. It serves until the camera leaves the tracer's
	// window or the octave.
	tracer tracer
	octave int
	runs   []run // in order of level
}

// A section is a part of a track that meets the land in one way.
type section struct {
	from, to float64
	level    int
	work     relief.Kind
	ends     [2]bool // whether its tunnel or bridge ends at from, and at to
}

// A run is a visible part of a section.
type run struct {
	*section
	id    track.ID
	track *track.Track
	line  []mark
}

func countMarks(runs []run) (n int) {
	for _, r := range runs {
		n += len(r.line)
	}
	return n
}

func newRailway(l *plan.Layout) *railway {
	s := l.Plan.Scenery
	r := &railway{net: l.Net, layout: l, flat: len(s.Water)+len(s.Rivers)+len(s.Hills)+len(s.Cover) == 0 && s.Ground == nil, sections: make([][]section, len(l.Net.Tracks))}
	bounds := make([]space.Rect, len(l.Net.Tracks))
	for i, t := range l.Net.Tracks {
		bounds[i] = space.Around(space.Point(t.Chain.Point(0)))
		for _, b := range t.Chain.Beziers() {
			bounds[i] = bounds[i].Union(outline.Bounds(b[:]))
		}
	}
	r.index = space.NewIndex(bounds)
	return r
}

// visible returns the runs that a view shows, and some just outside it.
func (r *railway) visible(v *view) []run {
	window := r.tracer.window
	if r.octave == v.octave() && window.Union(v.seen) == window && r.tracer.tolerance > 0 {
		return r.runs
	}
	r.octave = v.octave()
	window = v.seen.Grow((v.seen.Max.X - v.seen.Min.X) / 4)
	// Where there are thousands of curves, nobody can see that each is a little rough.
	const manyMarks = 12000
	for _, roughness := range [...]float64{1, 3} {
		r.tracer.reset(window, roughness*toleranceAt(r.octave))
		r.runs = r.appendRuns(&r.tracer, r.runs[:0])
		if len(r.tracer.marks) < manyMarks {
			break
		}
	}
	return r.runs
}

// appendRuns appends the runs in a tracer's window, lowest level first.
func (r *railway) appendRuns(t *tracer, runs []run) []run {
	for id := range r.index.Overlapping(t.window) {
		sections := r.sectionsOf(track.ID(id))
		for i := range sections {
			s, tr := &sections[i], r.net.Tracks[id]
			for _, line := range t.trace(tr.Chain, s.from, s.to) {
				runs = append(runs, run{s, track.ID(id), tr, line})
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.level, b.level) })
	return runs
}

// sectionsOf cuts a track wherever its layer or its work changes.
func (r *railway) sectionsOf(id track.ID) []section {
	if r.sections[id] != nil {
		return r.sections[id]
	}
	for _, l := range r.net.Tracks[id].Layers {
		for _, w := range r.worksOn(id, l) {
			from, to := max(l.From, w.From), min(l.To, w.To)
			s := section{from: from.Metres(), to: to.Metres(), level: levelOf(l.Level, w.Kind), work: w.Kind}
			// A tunnel or a bridge may go on along the next track, or at another level.
			s.ends[0] = !r.goesOn(track.Position{Track: id, At: from, Facing: track.Backward}, w.Kind)
			s.ends[1] = !r.goesOn(track.Position{Track: id, At: to, Facing: track.Forward}, w.Kind)
			r.sections[id] = append(r.sections[id], s)
		}
	}
	return r.sections[id]
}

// worksOn returns the works that overlap a stretch of one layer.
func (r *railway) worksOn(id track.ID, l track.Layer) []relief.Work {
	whole := relief.Work{From: l.From, To: l.To}
	switch {
	case l.Level > 0:
		whole.Kind = relief.Bridge
	case l.Level < 0:
		whole.Kind = relief.Tunnel
	case !r.flat:
		works := r.layout.Relief().Works(id)
		works = works[sort.Search(len(works), func(i int) bool { return works[i].To > l.From }):]
		return works[:sort.Search(len(works), func(i int) bool { return works[i].From >= l.To })]
	}
	return []relief.Work{whole}
}

// levelOf returns the level at which a work on a layer is drawn. A tunnel that
// only a hill makes goes under the ground like any other.
func levelOf(layer int, work relief.Kind) int {
	if work == relief.Tunnel {
		return min(layer, -1)
	}
	return layer
}

// levelAt returns the level at which a place is drawn.
func (r *railway) levelAt(p track.Position) int {
	sections := r.sectionsOf(p.Track)
	return sections[sort.Search(len(sections)-1, func(i int) bool { return p.At.Metres() < sections[i].to })].level
}

func (r *railway) goesOn(end track.Position, work relief.Kind) bool {
	if work != relief.Bridge && work != relief.Tunnel {
		return false
	}
	p, _ := r.net.Advance(end, track.Metre)
	works := r.worksOn(p.Track, track.Layer{From: p.At - 1, To: p.At + 1, Level: r.net.Tracks[p.Track].LayerAt(p.At)})
	return works[0].Kind == work
}
