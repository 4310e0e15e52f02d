package laying

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/spline"
	"railsim/track"
)

const (
	widestSwitch = 45 * mapped.Degree // between a switch's legs, as mapped
	widestSlip   = 25 * mapped.Degree // between the lines of a slip
)

// strokes is the source as lines that run on through junctions as far as they can.
type strokes struct {
	list   []stroke
	joints []joint
}

type stroke struct {
	path
	spline.Line
}

// joint is where strokes meet with one direction: a switch, a slip, or the
// two ends of a ring.
type joint struct {
	sides  [2][]spline.Pin // as in a meeting; Opposed if the stroke arrives by that arm
	single bool            // a single slip
}

// tie returns the joint as the fit sees it: each pin once, all turned to side 0.
func (j joint) tie() (pins spline.Joint) {
	for side, list := range j.sides {
		for _, p := range list {
			p.Opposed = p.Opposed != (side == 1)
			if !slices.Contains(pins, p) {
				pins = append(pins, p)
			}
		}
	}
	return pins
}

// arm is one end of a link, as seen from its junction. The arms of link i are
// 2i, at its start, and 2i+1, so arm a^1 is at the other end from arm a.
type arm struct {
	way     *mapped.Way
	dir     track.Vec // away from the junction
	across  int       // the arm on which a train goes straight on, or −1
	jointed bool
	pin     spline.Pin // not Opposed if the stroke leaves the junction by this arm
}

// joiner decides what goes on to what at each junction.
type joiner struct {
	links    []path
	arms     []arm
	meetings []meeting
	report   *notes.List
}

func newJoiner(s *mapped.Source, links []path, crossings map[int]mapped.Crossing, report *notes.List) *joiner {
	w := &joiner{links: links, report: report}
	junctions := map[int][]int{}
	for a := range 2 * len(links) {
		p := w.outward(a)
		line := polyline(s, p)
		junctions[p.start] = append(junctions[p.start], a)
		w.arms = append(w.arms, arm{way: p.legs[0].Way, dir: line.Point(lookAhead).Sub(line.Points[0]).Unit(), across: -1})
	}
	tagged := slices.ContainsFunc(s.Vertices, func(v mapped.Vertex) bool { return mapped.CrossingOf(v.Tags) != mapped.Untagged })
	for _, v := range slices.Sorted(maps.Keys(junctions)) {
		w.pair(junctions[v])
		w.meetings = append(w.meetings, w.meet(junctions[v], crossings[v], tagged)...)
	}
	return w
}

// outward returns an arm's link, as it leads away from the junction.
func (w *joiner) outward(a int) path {
	if a%2 == 1 {
		return w.links[a/2].reverse()
	}
	return w.links[a/2]
}

func joinStrokes(s *mapped.Source, report *notes.List) strokes {
	links, crossings := contract(s, links(s), report)
	w := newJoiner(s, links, crossings, report)
	if spread := w.spreadSlips(s, crossings); spread != nil {
		w = newJoiner(s, spread, crossings, new(notes.List)) // the slips have been counted
	}

	var out strokes
	done := make([]bool, len(w.links))
	for _, rings := range []bool{false, true} {
		for a := range w.arms {
			if done[a/2] || w.arms[a].across >= 0 && !rings {
				continue
			}
			if rings && !w.arms[a].jointed {
				w.meetings = append(w.meetings, w.through(a))
			}
			out.list = append(out.list, w.follow(s, a, len(out.list), done))
		}
	}
	for _, m := range w.meetings {
		out.joints = append(out.joints, w.joint(m))
	}
	return out
}

// deflection is how far a train turns in passing from one arm to another.
func (w *joiner) deflection(a, b int) float64 {
	if !gaugesAgree(w.arms[a].way, w.arms[b].way) {
		return math.Pi
	}
	return math.Abs(w.arms[a].dir.Neg().AngleTo(w.arms[b].dir))
}

// pair finds the lines that run through a junction: the straightest first, and
// of those much alike, the ones that keep to one way, one class of line and the
// highest speed.
func (w *joiner) pair(arms []int) {
	type pairing struct {
		a, b int
		cost float64
	}
	fastest := 0.0
	for _, a := range arms {
		fastest = max(fastest, w.arms[a].way.LineSpeed())
	}
	var pairings []pairing
	for i, a := range arms {
		for _, b := range arms[:i] {
			cost := w.deflection(a, b)
			if cost > sharpest {
				continue
			}
			if p, q := w.arms[a].way, w.arms[b].way; p.Service != q.Service {
				cost += 3 * mapped.Degree
			} else if p != q {
				cost += mapped.Degree
			}
			cost += 3 * mapped.Degree * (1 - min(w.arms[a].way.LineSpeed(), w.arms[b].way.LineSpeed())/fastest)
			pairings = append(pairings, pairing{a, b, cost})
		}
	}
	slices.SortStableFunc(pairings, func(p, q pairing) int { return cmp.Compare(p.cost, q.cost) })
	for _, p := range pairings {
		if a, b := &w.arms[p.a], &w.arms[p.b]; a.across < 0 && b.across < 0 {
			a.across, b.across = p.b, p.a
		}
	}
}

// meeting is the arms that form one joint, by the side on which they leave it.
// The first on each side are one line that runs through.
type meeting struct {
	sides  [2][]int
	single bool
}

// addLine adds an arm, and the one across from it if there is one.
func (w *joiner) addLine(m *meeting, a, side int) {
	m.sides[side] = append(m.sides[side], a)
	if b := w.arms[a].across; b >= 0 {
		m.sides[1-side] = append(m.sides[1-side], b)
	}
}

// meet sorts a junction's lines into switches and slips. Lines that merely
// cross are in no meeting. Tagged says whether the data tags switches at all.
func (w *joiner) meet(arms []int, kind mapped.Crossing, tagged bool) []meeting {
	var meetings []meeting
	// join adds an arm's line to the meeting with which it is best in line.
	join := func(a int, widest float64) (m *meeting) {
		side := 0
		for i := range meetings {
			for toe, list := range meetings[i].sides {
				if angle := w.deflection(list[0], a); angle < widest {
					m, side, widest = &meetings[i], 1-toe, angle
				}
			}
		}
		if m != nil {
			w.addLine(m, a, side)
		}
		return m
	}

	slip := widestSlip
	switch {
	case kind == mapped.Diamond || kind == mapped.Untagged && tagged:
		slip = 0
	case kind == mapped.Untagged:
		slip = 8 * mapped.Degree // the usual slips are 1 in 9, or 6.3°
	}
	for _, a := range arms {
		if w.arms[a].across < a {
			continue
		}
		switch m := join(a, slip); {
		case m == nil:
			meetings = append(meetings, w.through(a))
			if len(meetings) > 1 {
				w.report.Count(notes.Kept, "diamond(s)")
			}
		case kind == mapped.SingleSlip:
			m.single = true
			w.report.Count(notes.Kept, "single slip(s), guessing on which side each has its curve")
		case kind == mapped.Untagged:
			w.report.Count(notes.Invented, "double slip(s), at flat crossings with no tags")
		default:
			w.report.Count(notes.Kept, "double slip(s)")
		}
	}
	for _, a := range arms {
		switch {
		case w.arms[a].across >= 0 || len(arms) == 1:
		case join(a, widestSwitch) != nil:
			w.report.Count(notes.Kept, "switch(es)")
		default:
			w.report.Count(notes.Dropped, "connection(s) at too sharp an angle, or between gauges")
		}
	}

	meetings = slices.DeleteFunc(meetings, func(m meeting) bool { return len(m.sides[0])+len(m.sides[1]) == 2 })
	for _, m := range meetings {
		for _, a := range slices.Concat(m.sides[:]...) {
			w.arms[a].jointed = true
		}
	}
	return meetings
}

// through is a meeting of one line alone.
func (w *joiner) through(a int) meeting { return meeting{sides: [2][]int{{a}, {w.arms[a].across}}} }

// follow makes the stroke that sets out by an arm, and notes its pins on the
// arms that it passes.
func (w *joiner) follow(s *mapped.Source, a, line int, done []bool) stroke {
	var whole path
	pins := []int{0}
	for a >= 0 && !done[a/2] {
		link := w.outward(a)
		if whole.legs == nil {
			whole.start = link.start
		}
		whole.legs, done[a/2] = append(whole.legs, link.legs...), true

		far := &w.arms[a^1]
		w.arms[a].pin = spline.Pin{Line: line, Index: len(pins) - 1}
		far.pin = spline.Pin{Line: line, Index: len(pins), Opposed: true}
		a = far.across
		if far.jointed || a < 0 || done[a/2] {
			pins = append(pins, len(whole.legs))
		}
	}

	out := stroke{whole, spline.Line{Polyline: polyline(s, whole), Pins: pins}}
	for _, l := range whole.legs {
		out.Legs = append(out.Legs, spline.Leg{Speed: l.Way.LineSpeed(), Level: l.Way.Layer, Spacing: l.Way.Spacing()})
	}
	return out
}

// joint turns a meeting's arms into the strokes' pins.
func (w *joiner) joint(m meeting) (j joint) {
	j.single = m.single
	for side, arms := range m.sides {
		for _, a := range arms {
			j.sides[side] = append(j.sides[side], w.arms[a].pin)
		}
	}
	return j
}
