package topdown

import (
	"cmp"
	"slices"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// A railway finds the track that is in sight.
type railway struct {
	net      *track.Network
	terrain  *plan.Terrain // nil if the map has no water
	index    *space.Index  // of tracks
	sections [][]section   // by track, worked out when it is first seen

	// What was last traced. It serves until the camera leaves the tracer's
	// window or the octave.
	tracer tracer
	octave int
	runs   []run // in order of level
}

// A section is a part of a track that is all tunnel, all bridge or all on the ground.
type section struct {
	from, to float64
	level    int
	bridge   bool    // raised, or on the ground's level but over water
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

func newRailway(l *plan.Layout, terrain *plan.Terrain) *railway {
	r := &railway{net: l.Net, sections: make([][]section, len(l.Net.Tracks))}
	if s := l.Plan.Scenery; len(s.Water)+len(s.Rivers) > 0 {
		r.terrain = terrain
	}
	bounds := make([]space.Rect, len(l.Net.Tracks))
	for i, t := range l.Net.Tracks {
		bounds[i] = space.Around(space.Point(t.Chain.Point(0)))
		for _, b := range t.Chain.Beziers() {
			bounds[i] = bounds[i].Union(landscape.Bounds(b[:]))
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
		if r.sections[id] == nil {
			r.sections[id] = r.divide(track.ID(id))
		}
		for i := range r.sections[id] {
			s, tr := &r.sections[id][i], r.net.Tracks[id]
			for _, line := range t.trace(tr.Chain, s.from, s.to) {
				runs = append(runs, run{s, track.ID(id), tr, line})
			}
		}
	}
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.level, b.level) })
	return runs
}

// divide cuts a track into sections.
func (r *railway) divide(id track.ID) []section {
	t := r.net.Tracks[id]
	var sections []section
	for _, l := range t.Layers {
		whole := section{from: l.From.Metres(), to: l.To.Metres(), level: l.Level, bridge: l.Level > 0}
		if l.Level == 0 && r.terrain != nil {
			sections = r.bridgeWater(sections, t.Chain, whole)
			continue
		}
		// A tunnel or a bridge may go on along the next track, or at another level.
		whole.ends[0] = !r.goesOn(track.Position{Track: id, At: l.From, Facing: track.Backward}, l.Level)
		whole.ends[1] = !r.goesOn(track.Position{Track: id, At: l.To, Facing: track.Forward}, l.Level)
		sections = append(sections, whole)
	}
	return sections
}

func (r *railway) goesOn(end track.Position, level int) bool {
	beyond, _ := r.net.Advance(end, track.Metre)
	return r.net.Tracks[beyond.Track].LayerAt(beyond.At)*level > 0
}

// bridgeWater appends a section on the ground, cut into bridges where it crosses water.
func (r *railway) bridgeWater(sections []section, c *track.Chain, ground section) []section {
	const mostSoundings = 2000
	step := max(8, (ground.to-ground.from)/mostSoundings)
	wet := func(s float64) bool { return r.terrain.OverWater(c.Point(s)) }
	part := section{from: ground.from, bridge: wet(ground.from) || wet(ground.from+step)}
	for s := ground.from + step; s < ground.to; s += step {
		// A bridge starts a step before the water and ends on the far bank.
		if bridge := wet(s) || wet(s+step); bridge != part.bridge {
			part.to, part.ends[1] = s, true
			sections = append(sections, part)
			part = section{from: s, bridge: bridge, ends: [2]bool{true, false}}
		}
	}
	part.to = ground.to
	return append(sections, part)
}

// clearance returns a function that says whether a place in r is at least
// margin from all track that is not in a tunnel.
func (r *railway) clearance(area space.Rect, furthest float64) func(p track.Point, margin float64) bool {
	t := tracer{window: area.Grow(furthest), tolerance: furthest / 20}
	runs := r.appendRuns(&t, nil)
	return func(p track.Point, margin float64) bool {
		for _, run := range runs {
			for i := 1; i < len(run.line) && run.level >= 0; i++ {
				if landscape.DistToSegment(p, run.line[i-1].Point, run.line[i].Point) < margin {
					return false
				}
			}
		}
		return true
	}
}
