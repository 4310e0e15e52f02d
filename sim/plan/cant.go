package plan

import (
	"cmp"
	"math"
	"slices"

	"railsim/track"
)

// A trackEnd is the end of a track that lies in some direction.
type trackEnd struct {
	*siteTrack
	facing track.Facing
}

// end returns the end of its track at which an arm starts.
func (a arm) end() trackEnd { return trackEnd{a.siteTrack, -a.facing} }

func (e trackEnd) other() trackEnd { return trackEnd{e.siteTrack, -e.facing} }

// cantDesigner settles automatic cant, along lines that run on through nodes.
type cantDesigner struct {
	through       map[trackEnd]trackEnd // the end that continues the line
	meets         map[trackEnd]arm      // for a line's end at a switch, the toe
	named         map[string]*siteTrack
	started, done []bool // by track
}

// designCant gives each track its final cant. A line that is as it was in the
// layout before is not designed again.
func designCant(tracks []*siteTrack, joints []joint) {
	d := cantDesigner{
		through: map[trackEnd]trackEnd{}, meets: map[trackEnd]arm{}, named: map[string]*siteTrack{},
		started: make([]bool, len(tracks)), done: make([]bool, len(tracks)),
	}
	for _, t := range tracks {
		d.named[t.ID] = t
	}
	for _, n := range joints {
		d.pair(n)
	}
	for _, t := range slices.SortedFunc(slices.Values(tracks), byID) {
		d.designLine(t)
	}
}

// pair finds the lines that run through a node: a track that does not end
// there, and then the fastest and smoothest.
func (d *cantDesigner) pair(n joint) {
	var moves [][2]arm
	for i, a := range n.arms {
		for _, b := range n.arms[:i] {
			if n.joins(a, b) {
				moves = append(moves, [2]arm{a, b})
			}
		}
	}
	speed := func(m [2]arm) track.KMH { return min(m[0].laid.Speed, m[1].laid.Speed) }
	jump := func(m [2]arm) float64 { return math.Abs(m[0].pose.Curvature + m[1].pose.Curvature) }
	slices.SortStableFunc(moves, func(p, q [2]arm) int {
		return cmp.Or(cmp.Compare(speed(q), speed(p)), cmp.Compare(jump(p), jump(q)))
	})
	free := func(a arm) bool {
		_, paired := d.through[a.end()]
		return a.key != "" && !paired
	}
	for _, m := range moves {
		if free(m[0]) && free(m[1]) {
			d.through[m[0].end()], d.through[m[1].end()] = m[1].end(), m[0].end()
		}
	}
	for _, m := range slices.Backward(moves) {
		for i, a := range m {
			if free(a) {
				d.meets[a.end()] = m[1-i]
			}
		}
	}
}

// follow returns the tracks of the line through t, in order. Each is given by
// the end toward which the line runs.
func (d *cantDesigner) follow(t *siteTrack) (tracks []trackEnd, ring bool) {
	onward := func(from trackEnd) (list []trackEnd) {
		for next, ok := d.through[from]; ok && !ring; next, ok = d.through[next.other()] {
			ring = next.siteTrack == t
			if !ring {
				list = append(list, next.other())
			}
		}
		return list
	}
	ahead := onward(trackEnd{t, track.Forward})
	for _, behind := range slices.Backward(onward(trackEnd{t, track.Backward})) {
		tracks = append(tracks, behind.other())
	}
	return slices.Concat(tracks, []trackEnd{{t, track.Forward}}, ahead), ring
}

// designLine designs the line through a track, after the lines that it branches
// from or runs parallel to.
func (d *cantDesigner) designLine(t *siteTrack) {
	if d.started[t.id] {
		return
	}
	tracks, ring := d.follow(t)
	line := &track.Line{Ring: ring}
	for _, e := range tracks {
		d.started[e.id] = true
	}
	for _, e := range tracks {
		line.Parts = append(line.Parts, track.LinePart{Profile: d.draft(e.laid), Facing: e.facing})
	}
	line.Ends = [2]track.LineEnd{d.lineEnd(tracks[0].other()), d.lineEnd(tracks[len(tracks)-1])}
	line.Ends[0].Cant = -line.Ends[0].Cant // the line runs away from what it meets there

	if old := t.laid.line; old == nil || old.Ends != line.Ends || old.Ring != ring || !slices.Equal(old.Parts, line.Parts) {
		for i, profile := range line.DesignCant() {
			laid := tracks[i].laid
			if !profile.Same(laid.canted) {
				laid.canted, laid.fitted = profile, nil
			}
			laid.line = line
		}
	}
	for _, e := range tracks {
		d.done[e.id] = true
	}
}

// final returns a track's final cant, or nil if that waits on the line that asks.
func (d *cantDesigner) final(t *siteTrack) *track.Profile {
	d.designLine(t)
	if !d.done[t.id] {
		return nil
	}
	return t.laid.canted
}

// draft returns a track's profile, with the final cant of any that it is parallel to.
func (d *cantDesigner) draft(laid *laidTrack) *track.Profile {
	var followed []*track.Profile
	for _, b := range laid.besides {
		followed = append(followed, d.final(d.named[b.Of.Name]))
	}
	if draft := laid.asLeg.Recopied(laid.besides, followed); !draft.Same(laid.draft) {
		laid.draft = draft
	}
	return laid.draft
}

// lineEnd returns the cant beyond the end of a line.
func (d *cantDesigner) lineEnd(end trackEnd) track.LineEnd {
	toe, ok := d.meets[end]
	if !ok || d.final(toe.siteTrack) == nil {
		return track.LineEnd{}
	}
	return track.LineEnd{Joined: true, Cant: toe.cant()}
}
