package plan

import (
	"cmp"
	"slices"

	"railsim/internal/phrase"
	"railsim/track"
)

// overshoot is how far past a track's end a distance may be and still mean the
// end. It lets an author copy a length from a message, which rounds it.
const overshoot = 50 * track.Millimetre

// along checks that a distance lies on a track. The format starts the message.
func (r *report) along(path keyPath, t *track.Track, at Metres, format string, args ...any) (track.Dist, bool) {
	d := at.Dist()
	if d >= 0 && d <= t.Length+overshoot {
		return min(d, t.Length), true
	}
	p := r.errorf(path, "%s at %s, but track %q is %s long", phrase.New(format, args...), metres(d), t.Name, metres(t.Length)).
		at(t.Pose(d).Point).hintf("give a distance from 0 to %s", metres(t.Length))
	if t.Chainage > 0 && t.Chainage <= d && d <= t.Chainage+t.Length {
		p.hintf("a plain distance counts from the track's start; as a chainage, write %s", asChainage(d))
	}
	return 0, false
}

// stretch checks that a range lies on a track, and runs forward.
func (r *report) stretch(path keyPath, t *track.Track, from, to Metres, subject phrase.Phrase) (start, end track.Dist, ok bool) {
	start, ok = r.along(path.key("from"), t, from, "%s starts", subject)
	if ok {
		end, ok = r.along(path.key("to"), t, to, "%s ends", subject)
	}
	if ok && start >= end {
		r.errorf(path.key("to"), "%s runs from %s to %s", subject, metres(start), metres(end)).
			at(t.Pose(start).Point).hintf("from must be less than to")
		return 0, 0, false
	}
	return start, end, ok
}

// What a track says about stretches of itself. A range that is reported is left
// out, and the track is laid without it.

func (r *report) limits(t *siteTrack, line *track.Track) (both, forward, backward []track.Limit) {
	for i, l := range t.Limits {
		from, to, ok := r.stretch(t.path().key("limits").index(i), line, l.From, l.To, phrase.New("this limit"))
		limit := track.Limit{From: from, To: to, Speed: track.KMH(l.Speed), Reason: track.Restriction}
		switch {
		case !ok:
		case l.Facing == "forward":
			forward = append(forward, limit)
		case l.Facing == "backward":
			backward = append(backward, limit)
		default:
			both = append(both, limit)
		}
	}
	return both, forward, backward
}

func (r *report) grades(t *siteTrack, line *track.Track) (grades []track.Grade) {
	for i, g := range t.Grades {
		path := t.path().key("grades").index(i).key("at")
		at, ok := r.along(path, line, g.At, "this grade starts")
		if !ok {
			continue
		}
		if len(grades) > 0 {
			last := &grades[len(grades)-1]
			if at <= last.From {
				r.errorf(path, "this grade starts at %s, which is not after the one before it, at %s", metres(at), metres(last.From)).
					at(line.Pose(at).Point).hintf("list grades in order along the track")
				continue
			}
			last.To = at
		}
		grades = append(grades, track.Grade{From: at, To: line.Length, Permille: float64(g.Permille)})
	}
	return grades
}

func (r *report) layers(t *siteTrack, line *track.Track) (layers []track.Layer) {
	const most = 9
	path := t.path().key("layer")
	if all := t.Layer.All; all < -most || all > most {
		r.errorf(path, "layer is %d, but must be from %d to %d", all, -most, most).
			hintf("write 1 for a bridge, or -1 for a tunnel")
	}
	if len(t.Layer.Ranges) == 0 && t.Layer.All != 0 {
		return []track.Layer{{To: line.Length, Level: t.Layer.All}}
	}
	order := make([]int, len(t.Layer.Ranges))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(t.Layer.Ranges[i].From, t.Layer.Ranges[j].From) })
	var reached track.Dist
	for _, i := range order {
		l := t.Layer.Ranges[i]
		switch from, to, ok := r.stretch(path.index(i), line, l.From, l.To, phrase.New("this layer")); {
		case ok && from < reached:
			r.errorf(path.index(i).key("from"), "this layer starts at %s, inside another that runs to %s", metres(from), metres(reached)).
				at(line.Pose(from).Point).hintf("a track is on one layer at a time")
		case ok:
			layers, reached = append(layers, track.Layer{From: from, To: to, Level: l.Layer}), to
		}
	}
	return layers
}
