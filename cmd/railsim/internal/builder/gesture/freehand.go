package gesture

import (
	"railsim/sim/plan"
	"railsim/track"
)

// Freehand is one Bézier between two anchors, while its handles are being set.
type Freehand struct {
	ends    [2]Anchor // each faces its handle
	handles [2]track.Point
}

// NewFreehand starts with handles a third of the way along.
func NewFreehand(from, to Anchor) Freehand {
	f := Freehand{ends: [2]Anchor{from.towards(to.Pose.Point), to.towards(from.Pose.Point)}}
	for i, end := range f.ends {
		chord := f.ends[1-i].Pose.Sub(end.Pose.Point)
		if end.Kind != Open {
			chord = end.Pose.Dir.Scale(chord.Len())
		}
		f.handles[i] = end.Pose.Add(chord.Scale(1.0 / 3))
		f.Drag(i, f.handles[i])
	}
	return f
}

// Drag moves handle 0 or 1 towards a place. At a track it keeps in line with it.
func (f *Freehand) Drag(handle int, to track.Point) {
	const least = 5
	end := &f.ends[handle]
	if end.Kind == Open {
		to = xy(to, 1).Point()
		if to.Dist(end.Pose.Point) >= least {
			f.handles[handle] = to
		}
		return
	}
	*end = end.towards(to)
	f.handles[handle] = end.Pose.Add(end.Pose.Dir.Scale(roundTo(max(to.Sub(end.Pose.Point).Dot(end.Pose.Dir), least), 1)))
}

// Bezier returns the curve as it stands.
func (f Freehand) Bezier() track.Bezier {
	return track.Bezier{f.ends[0].Pose.Point, f.handles[0], f.handles[1], f.ends[1].Pose.Point}
}

// LayFreehand lays the curve as a track.
func LayFreehand(s Site, f Freehand, st Style) (plan.Patch, error) {
	return graded(s, st, func(st Style) (plan.Patch, error) { return layFreehand(s, f, st) })
}

func layFreehand(s Site, f Freehand, st Style) (patch plan.Patch, err error) {
	b := f.Bezier()
	if b[0].Dist(b[3]) < shortest {
		return patch, TooShort
	}
	if _, err := track.NewChain([]track.Bezier{b}); err != nil {
		return patch, TooTight
	}
	// A Bézier places its own nodes. So on open ground it needs none listed, and
	// at a track it must not share one, lest it take over the placing of that.
	node := func(a Anchor, id string) string {
		if a.Kind == End || a.Kind == OnTrack {
			return s.nodeOn(&patch, a.On, id)
		}
		return s.nodeID(id)
	}
	t := st.track(s.trackID("curve"), gaugeAt(s, f.ends[0]))
	t.From, t.To = node(f.ends[0], t.ID+"-start"), node(f.ends[1], t.ID+"-end")
	t.Path = []plan.Piece{freeform(b)}
	patch.Tracks.Put(t)
	return patch, nil
}
