package scenario

import (
	"railsim/sim/internal/clock"
	"railsim/sim/plan"
)

// Troubles is a scenario's events, in order of time.
type Troubles struct {
	layout *plan.Layout
	events []plan.Trouble
}

// TroublesOf returns those of a map, which may have no scenario.
func TroublesOf(l *plan.Layout) Troubles {
	if l.Plan.Scenario == nil {
		return Troubles{}
	}
	return Troubles{l, l.Plan.Scenario.Events}
}

// Order is trouble that begins, or ends, now.
type Order struct {
	*plan.Trouble
	Ends  bool
	Until clock.Tick
}

// Due returns the orders that fall on a tick.
func (ts Troubles) Due(now clock.Tick) (orders []Order) {
	if now%clock.Second != 0 {
		return nil
	}
	for i := range ts.events {
		t := &ts.events[i]
		start, end := ts.span(t)
		if t.Delay != "" { // It is given early, or a train due out at the start would be gone.
			start = max(start-clock.Second, 0)
		}
		if now == start || now == end && t.Delay == "" {
			orders = append(orders, Order{t, now == end, end})
		}
	}
	return orders
}

func (ts Troubles) span(t *plan.Trouble) (start, end clock.Tick) {
	start = tickAt(ts.layout, t.At)
	if t.For == 0 {
		return start, start + clock.Year
	}
	return start, start + wholeSeconds(t.For)
}

// SoFar returns the events that have begun.
func (ts Troubles) SoFar(now clock.Tick) []plan.Trouble {
	n := 0
	for n < len(ts.events) && tickAt(ts.layout, ts.events[n].At) <= now {
		n++
	}
	return ts.events[:n:n]
}

// Repair returns when a train that the scenario has made fail will be repaired.
func (ts Troubles) Repair(train string, now clock.Tick) (clock.Tick, bool) {
	for _, t := range ts.SoFar(now) {
		if _, end := ts.span(&t); t.Fail == train && t.For > 0 && end >= now {
			return end, true
		}
	}
	return 0, false
}

// kept returns how long the scenario itself has kept a train, which is no fault
// of the dispatcher's.
func (ts Troubles) kept(train string, now clock.Tick) (total clock.Tick) {
	for _, t := range ts.SoFar(now) {
		if start, end := ts.span(&t); t.Delay == train || t.Fail == train {
			total += end - start
		}
	}
	return total
}
