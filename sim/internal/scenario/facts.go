package scenario

import (
	"cmp"
	"iter"

	"railsim/sim/internal/clock"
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
	Since   Baseline
}

// Baseline is when a game begins, and what had been counted by then. Conditions
// count only what comes after.
type Baseline struct {
	Tick    clock.Tick
	Profit  plan.Money
	Carried map[string]int64      // by town, and under "" in all
	Run     map[string]track.Dist // by train
}

// baseline returns the counts as they are now.
func (f Facts) baseline() Baseline {
	rw := f.Railway
	b := Baseline{Tick: rw.Now(), Profit: f.Economy.Profit(), Carried: map[string]int64{}, Run: map[string]track.Dist{}}
	for _, town := range rw.Layout.Plan.Towns {
		b.Carried[town.ID] = f.Economy.CarriedTo(town.ID)
		b.Carried[""] += b.Carried[town.ID]
	}
	for i := range rw.Trains {
		if t := &rw.Trains[i]; t.At() > 0 {
			b.Run[t.Service.ID] = t.At()
		}
	}
	return b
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
	if c.AboutTrain() && !f.holdsOf(rw.Train(cmp.Or(c.Train, rw.Layout.Plan.Scenario.Train)), c) {
		return false
	}
	if c.AboutTestRun() && !c.MetBy(rw.Layout.TestRun(rw.Train(c.Train).Service)) {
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
		{int64(c.Finished), func() int64 { return f.trains(f.finished) }},
		{int64(c.Passengers), func() int64 { return f.Economy.CarriedTo(c.Town) - f.Since.Carried[c.Town] }},
		{int64(c.Profit), func() int64 { return int64(f.Economy.Profit() - f.Since.Profit) }},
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

// finished reports whether a train has reached its last stop in the game.
func (f Facts) finished(t *railway.Train) bool {
	if t.Lap() == 0 || f.Since.Tick == 0 {
		return t.Lap() > 0
	}
	return f.arrivals(t, t.Station(int32(len(t.Service.Stops))).ID) > 0
}

// holdsOf reports whether what a condition claims of a train is so.
func (f Facts) holdsOf(t *railway.Train, c *plan.Condition) bool {
	visit := max(c.Visit, 1)
	return t.Speed() >= train.SpeedOf(track.KMH(c.Speed)) && t.At()-f.Since.Run[t.Service.ID] >= c.Run.Dist() &&
		(c.Arrived == "" || f.arrivals(t, c.Arrived) >= visit) &&
		(c.Departed == "" || f.departures(t, c.Departed) >= visit) &&
		(c.Near == 0 || t.Within(c.Near.Dist()))
}

// arrivals counts the times that a train has run into a station in the game.
func (f Facts) arrivals(t *railway.Train, station string) (n int) {
	for range f.arrivalTimes(t, station) {
		n++
	}
	return n
}

// arrivalTimes yields when a train has run into a station in the game, latest first.
func (f Facts) arrivalTimes(t *railway.Train, station string) iter.Seq[clock.Tick] {
	return func(yield func(clock.Tick) bool) {
		first := 0
		if _, starts := t.StartingPlatform(t.Service.Starts[0]); starts {
			first = 1
		}
		for i := t.Calls.Len() - 1; i >= first; i-- {
			if call := t.Calls.At(i); call.Arrived < f.Since.Tick || call.Station == station && !yield(call.Arrived) {
				return
			}
		}
	}
}

// departures counts the times that a train has left a station in the game.
func (f Facts) departures(t *railway.Train, station string) (n int) {
	for i := t.Calls.Len() - 1; i >= 0; i-- {
		call := t.Calls.At(i)
		if call.Departed.Set && call.Departed.At < f.Since.Tick {
			break
		}
		if call.Departed.Set && call.Station == station {
			n++
		}
	}
	return n
}
