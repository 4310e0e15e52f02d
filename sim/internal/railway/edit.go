package railway

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
	"railsim/track"
)

// InUse is the error for a change to track that a train stands on or has reserved.
type InUse struct{ Train *Train }

func (e InUse) Error() string {
	return fmt.Sprintf("train %q stands on that track or has reserved it", e.Train.Service.ID)
}

// A Change is a railway's state, restated for an edited layout.
// Making one, and building it, leave the old railway as it is.
type Change struct {
	old, next *Railway
	layout    *plan.Layout
	state     *savefile.Railway
}

// Editing returns the change that moves a railway on to an edited layout.
func Editing(rw *Railway, next *plan.Layout) (*Change, error) {
	c := &Change{old: rw, layout: next, state: rw.savePlaces()}
	s, was := c.state, c.state.Trains
	for i := range was {
		if !c.renumber(was[i].Path) {
			return nil, InUse{&rw.Trains[i]}
		}
	}
	s.Trains, s.Cuts, s.Switches = make([]savefile.Train, len(next.Services)), nil, nil
	for i := range next.Services {
		service := &next.Services[i]
		s.Trains[i].ID, s.Trains[i].NotBefore = service.ID, rw.Now() // A new train has waited only since the edit.
		if t := c.kept(service); t != nil {
			s.Trains[i] = was[t.ID]
			c.rebook(&s.Trains[i], t, service)
		}
	}
	s.Routes = slices.DeleteFunc(s.Routes, func(r savefile.Route) bool { return !c.renumber(r.Path) })
	Loosen(s)
	for _, signal := range next.Signals {
		same := func(old plan.PlacedSignal) bool { return old.ID == signal.ID && old.Manual }
		if signal.Manual && !slices.ContainsFunc(rw.Layout.Signals, same) {
			s.Manual = append(s.Manual, signal.ID)
		}
	}
	return c, nil
}

// Build makes the new railway, or says why the trains do not fit it.
func (c *Change) Build() error {
	next, err := build(c.layout, c.old.records, c.state)
	if m, ok := errors.AsType[misfit](err); ok {
		return InUse{c.old.byID[m.train]}
	} else if err != nil {
		return err
	}
	// An edit must not bring two trains' paths together, as by lowering a bridge.
	for _, pair := range next.Fleet.Touching() {
		a, b := c.old.byID[c.layout.Services[pair[0]].ID], c.old.byID[c.layout.Services[pair[1]].ID]
		if !a.Authority.Touches(b.Authority) {
			return InUse{a}
		}
	}
	c.next = next
	return nil
}

// Railway returns what Build has made. Its trains have yet to stir.
func (c *Change) Railway() *Railway { return c.next }

// Apply hands the trains over to the new railway, and sets them going.
func (c *Change) Apply() {
	for i := range c.old.Trains {
		t := &c.old.Trains[i]
		t.successor = c.next.byID[t.Service.ID]
		if t.successor == nil {
			t.Phase = timetable.Gone
			t.Withdraw()
		}
	}
	c.next.Fleet.Unprotected = c.old.Fleet.Unprotected
	c.next.Resume()
}

// UserOf returns a train that stands on a track or has reserved it, or nil.
func UserOf(rw *Railway, id track.ID) *Train {
	for i := range rw.Trains {
		if t := &rw.Trains[i]; slices.ContainsFunc(t.Holding(), func(s track.Span) bool { return s.Track == id }) {
			return t
		}
	}
	return nil
}

// kept returns the train that goes on as a service of the new layout, or nil. One
// that has been made into another kind of train starts again.
func (c *Change) kept(s *plan.Service) *Train {
	if t := c.old.byID[s.ID]; t != nil && reflect.DeepEqual(t.Stock, s.Stock) && reflect.DeepEqual(t.Constant, s.Constant) {
		return t
	}
	return nil
}

// toForm returns a working for the train that a service on the map can still form, or nil.
func (c *Change) toForm(s *plan.Service) *timetable.Working {
	runs := c.layout.Runs(s.Forms)
	if len(runs) == 0 {
		return nil
	}
	if t := c.kept(&runs[0]); t != nil && t.Phase != timetable.Pending {
		return nil
	}
	return &timetable.Working{Service: &runs[0]}
}

// rebook keeps a train's place in its timetable.
func (c *Change) rebook(s *savefile.Train, t *Train, service *plan.Service) {
	stations := func(s *plan.Service, l *plan.Layout) []string {
		return savefile.Convert(s.Stops, func(stop plan.BookedStop) string { return l.Stations[stop.Station].ID })
	}
	edit := timetable.Edit{
		Was: t.Service, Before: stations(t.Service, c.old.Layout), After: stations(service, c.layout),
		Leg: t.Leg, Committed: t.Cleared || t.Phase == timetable.Running, Unmoved: t.At() == 0,
	}
	if !t.OnMap() || slices.Equal(edit.Before, edit.After) && reflect.DeepEqual(t.Service, service) {
		return
	}
	working := timetable.New(service, c.old.records.Platforms)
	working.Restore(s)
	working.Next = c.toForm(service)
	leg, same := working.Rebook(edit)
	working.Save(s)
	s.Leg = leg
	if !same {
		s.Marked, s.Mark, s.AskAt = false, 0, 0
	}
	if working.AtStop() && !edit.Committed {
		s.Turn = timetable.Reverses(service, working.Stop())
	}
}

// renumber gives a path's tracks their numbers in the new layout, and their distances
// if a track's length has changed before them. It reports false if any of the path
// has gone or changed.
func (c *Change) renumber(path []savefile.Run) bool {
	for i, run := range path {
		was := c.old.Layout.Net.Tracks[run.Track]
		id, ok := c.layout.TrackID(was.Name)
		if !ok {
			return false
		}
		now, span := c.layout.Net.Tracks[id], section.Run(run).Span()
		if !sameAlong(was, now, span, 0) {
			if !sameAlong(was, now, span, now.Length-was.Length) {
				return false
			}
			path[i].From, path[i].To = fromFarEnd(was, now, run.From), fromFarEnd(was, now, run.To)
		}
		path[i].Track = id
	}
	return true
}

// fromFarEnd returns the distance along a track's new form that is as far from its
// end as before. It moves by whole millimetres, as the map's switches and signals do.
func fromFarEnd(was, now *track.Track, at track.Dist) track.Dist {
	if at == was.Length {
		return now.Length
	}
	longer := track.Dist(math.Round(float64(now.Length-was.Length)/float64(track.Millimetre))) * track.Millimetre
	return min(max(at+longer, 0), now.Length)
}

// sameAlong reports whether a train on a span of track could not tell its new
// form from its old, except by a higher limit. On the new, the span is so much further along.
func sameAlong(was, now *track.Track, span track.Span, further track.Dist) bool {
	const (
		every     = 5 * track.Metre
		tolerance = 0.002 // m
	)
	if now == was {
		return true
	}
	if span.From+further < 0 || span.To+further > now.Length || now.Gauge != was.Gauge {
		return false
	}
	// What has moved along the track has been rounded, so each change is read from just beyond it.
	rounding := min(max(further, -further), track.Millimetre)
	for _, f := range []track.Facing{track.Forward, track.Backward} {
		for at := span.From + rounding; at < span.To-rounding; {
			there := at + further
			if was.Pose(at).Dist(now.Pose(there).Point) > tolerance || now.LimitFacing(there, f).Speed < was.LimitFacing(at, f).Speed ||
				now.LayerAt(there) != was.LayerAt(at) || now.GradeAt(there).Permille != was.GradeAt(at).Permille {
				return false
			}
			at = min(at+every, now.LimitFacing(there, f).To-further, was.LimitFacing(at, f).To) + rounding
		}
	}
	return was.Pose(span.To).Dist(now.Pose(span.To+further).Point) <= tolerance
}

// findMark finds where a running train stops now that platforms may have moved.
// If it can no longer stop at the platform's end, it stops as soon as it can.
func findMark(t *Train, s *savefile.Train, path []section.Way) {
	g, it := t.rw.Graph, t.rw.Regulator.Itinerary(t.ID)
	if t.Phase != timetable.Running || it.Over(s.Leg) || s.Parked {
		return
	}
	marks := it.Stops[s.Leg].Marks
	end, last := s.From, s.From+g.Total(path)
	for _, w := range path {
		end += g.Length(w)
		if s.Marked && end == s.Mark && it.Calls(s.Leg, w) {
			return
		}
		if end > s.At && slices.ContainsFunc(marks, func(m route.Mark) bool { return m.Way == w }) {
			s.Marked, s.Mark = true, max(end, min(s.At+t.Physics().BrakingDistance(s.Speed), last))
			return
		}
	}
	ends := g.End(path[len(path)-1])
	further := func(m route.Mark) bool {
		p := g.End(m.Way)
		return p.Track == ends.Track && p.Facing == ends.Facing && (p.At-ends.At)*track.Dist(p.Facing) > 0
	}
	if s.Marked && slices.ContainsFunc(marks, further) {
		s.Marked, s.Mark, s.AskAt = false, 0, 0
	}
}
