package sim

import (
	"cmp"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// holds reports whether all that a condition claims is so.
func (w *World) holds(c *plan.Condition) bool {
	if c.Time != nil && w.Now() < w.tickAt(*c.Time) {
		return false
	}
	if c.Cleared != "" {
		signal := slices.IndexFunc(w.Layout().Signals, func(s plan.PlacedSignal) bool { return s.ID == c.Cleared })
		if w.Aspect(signal) == Stop {
			return false
		}
	}
	if c.AboutTrain() && !w.railway.byID[cmp.Or(c.Train, w.Layout().Plan.Scenario.Train)].bearsOut(c) {
		return false
	}
	have, need := w.count(c)
	return have >= need
}

// count returns the first of a condition's counts that falls short, or else
// the last. Both are 0 if it counts nothing.
func (w *World) count(c *plan.Condition) (have, need int64) {
	for _, count := range [...]struct {
		need int64
		have func() int64
	}{
		{int64(c.Track), func() int64 { return int64(w.Layout().Length() / track.Metre) }},
		{int64(c.Stations), func() int64 { return int64(w.trade.people.Served()) }},
		{int64(c.Trains), func() int64 { return w.railway.count((*runner).onMap) }},
		{int64(c.Finished), func() int64 { return w.railway.count(func(r *runner) bool { return r.Lap > 0 }) }},
		{int64(c.Passengers), func() int64 { return w.trade.carriedTo(c.Town) }},
		{int64(c.Profit), func() int64 { return int64(w.trade.profit()) }},
	} {
		if count.need > 0 && have >= need {
			have, need = count.have(), count.need
		}
	}
	return have, need
}

func (rw *railway) count(is func(*runner) bool) (trains int64) {
	for i := range rw.runners {
		if is(&rw.runners[i]) {
			trains++
		}
	}
	return trains
}

// bearsOut reports whether what a condition claims of a train is so.
func (r *runner) bearsOut(c *plan.Condition) bool {
	return r.Speed >= train.SpeedOf(track.KMH(c.Speed)) && r.motion().At >= c.Run.Dist() &&
		(c.Arrived == "" || r.hasCalled(c.Arrived, false)) &&
		(c.Departed == "" || r.hasCalled(c.Departed, true)) &&
		(c.Near == 0 || r.within(c.Near.Dist()))
}

func (r *runner) hasCalled(station string, andLeft bool) bool {
	return slices.ContainsFunc(r.Calls, func(v visit) bool {
		call := r.recall(v)
		return call.Station == station && (call.HasLeft || !andLeft)
	})
}

// within reports whether a train is running, and that near to its next stop.
func (r *runner) within(near track.Dist) bool {
	if r.Phase != running {
		return false
	}
	a, head := r.authority(), r.motion().At
	if a.Marked {
		return a.Mark-head <= near
	}
	if a.To-head > near {
		return false
	}
	beyond, arrives := r.forecast()
	return arrives && a.To+r.rw.graph.Total(beyond)-head <= near
}
