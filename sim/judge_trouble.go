package sim

import (
	"math"

	"railsim/sim/plan"
)

// forGood is how long trouble lasts that has no end.
const forGood = longestReplay

// makeTrouble begins and ends the events that fall on this tick. An event that
// cannot happen, such as the failure of a train that has left, is only news.
func makeTrouble(w *World, events []plan.Trouble) {
	for i := range events {
		t := &events[i]
		start := w.tickAt(t.At)
		end := start + lasts(t)
		switch over := w.Now() == end; {
		case t.Delay != "" && w.Now() == max(start-second, 0): // or a train due out at start would be gone
			w.railway.byID[t.Delay].keep(end)
		case w.Now() != start && !over:
		case t.Fail != "":
			_ = w.enact(Fail{Train: t.Fail, Repair: over})
		case t.Close != "":
			_ = w.enact(ClosePlatform{Station: t.Close, Platform: t.Platform, Reopen: over})
		}
	}
}

func lasts(t *plan.Trouble) Tick {
	if t.For == 0 {
		return forGood
	}
	return wholeSeconds(t.For)
}

// troubleSoFar returns the events that have begun.
func troubleSoFar(w *World, events []plan.Trouble) []plan.Trouble {
	n := 0
	for n < len(events) && w.tickAt(events[n].At) <= w.Now() {
		n++
	}
	return events[:n:n]
}

// excused returns how long the scenario itself has kept a train, which is no
// fault of the dispatcher's.
func excused(r *runner, events []plan.Trouble) (kept Tick) {
	for _, t := range troubleSoFar(r.rw.world, events) {
		if t.Delay == r.service.ID || t.Fail == r.service.ID {
			kept += lasts(&t)
		}
	}
	return kept
}

func (w *World) tickAt(c plan.Clock) Tick { return ticks(w.Layout().Elapsed(c)) }

func wholeSeconds(s plan.Seconds) Tick { return Tick(math.Ceil(float64(s))) * second }
