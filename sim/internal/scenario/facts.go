package scenario

import (
	"cmp"

	"railsim/sim/internal/economy"
	"railsim/sim/internal/railway"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// Facts is what conditions are about.
type Facts struct {
	Railway *railway.Railway
	Economy *economy.Economy
}

// Holds reports whether all that a condition claims is so.
func (f Facts) Holds(c *plan.Condition) bool {
	rw := f.Railway
	if c.Time != nil && rw.Now() < tickAt(rw.Layout, *c.Time) {
		return false
	}
	if c.Cleared != "" {
		if signal, _ := rw.Signal(c.Cleared); rw.Blocks(signal) == 0 {
			return false
		}
	}
	if c.AboutTrain() && !holdsOf(rw.Train(cmp.Or(c.Train, rw.Layout.Plan.Scenario.Train)), c) {
		return false
	}
	have, need := f.Count(c)
	return have >= need
}

// Count returns the first of a condition's counts that falls short, or else
// the last. Both are 0 if it counts nothing.
func (f Facts) Count(c *plan.Condition) (have, need int64) {
	for _, count := range [...]struct {
		need int64
		have func() int64
	}{
		{int64(c.Track), func() int64 { return int64(f.Railway.Layout.Length() / track.Metre) }},
		{int64(c.Stations), func() int64 { return int64(f.Economy.Served()) }},
		{int64(c.Trains), func() int64 { return f.trains(func(t *railway.Train) bool { return t.OnMap() }) }},
		{int64(c.Finished), func() int64 { return f.trains(func(t *railway.Train) bool { return t.Lap() > 0 }) }},
		{int64(c.Passengers), func() int64 { return f.Economy.CarriedTo(c.Town) }},
		{int64(c.Profit), func() int64 { return int64(f.Economy.Profit()) }},
	} {
		if count.need > 0 && have >= need {
			have, need = count.have(), count.need
		}
	}
	return have, need
}

func (f Facts) trains(is func(*railway.Train) bool) (n int64) {
	for i := range f.Railway.Trains {
		if is(&f.Railway.Trains[i]) {
			n++
		}
	}
	return n
}

// holdsOf reports whether what a condition claims of a train is so.
func holdsOf(t *railway.Train, c *plan.Condition) bool {
	return t.Speed() >= train.SpeedOf(track.KMH(c.Speed)) && t.At() >= c.Run.Dist() &&
		(c.Arrived == "" || hasCalled(t, c.Arrived, false)) &&
		(c.Departed == "" || hasCalled(t, c.Departed, true)) &&
		(c.Near == 0 || t.Within(c.Near.Dist()))
}

func hasCalled(t *railway.Train, station string, andLeft bool) bool {
	for i := range t.Calls.Len() {
		if call := t.Calls.At(i); call.Station == station && (call.Departed.Set || !andLeft) {
			return true
		}
	}
	return false
}
