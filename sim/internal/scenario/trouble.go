package scenario

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/plan"
)

// Troubles is a scenario's events, and any that have been added to them.
type Troubles struct {
	layout *plan.Layout
	events []plan.Trouble // the scenario's, in order of time
	all    []plan.Trouble // those, and then the added ones
}

// TroublesOf returns those of a map, which may have no scenario.
func TroublesOf(l *plan.Layout) Troubles {
	if l.Plan.Scenario == nil {
		return Troubles{layout: l}
	}
	return Troubles{l, l.Plan.Scenario.Events, slices.Clip(l.Plan.Scenario.Events)}
}

// Add adds an event that has not yet begun, or begins now. It returns its order
// if Due is already past it.
func (ts *Troubles) Add(t plan.Trouble, now clock.Tick) (Order, bool) {
	ts.all = append(ts.all, t)
	_, end := ts.span(&t)
	return Order{Trouble: &t, Until: end}, ts.ordered(&t) <= now
}

// Added returns the events that are not the scenario's.
func (ts Troubles) Added() []plan.Trouble { return ts.all[len(ts.events):] }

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
	for i := range ts.all {
		t := &ts.all[i]
		_, end := ts.span(t)
		if now == ts.ordered(t) || now == end && t.Delay == "" {
			orders = append(orders, Order{t, now == end, end})
		}
	}
	return orders
}

// ordered returns when an event's order is given. A delay's is early, or a train
// due out at its start would be gone.
func (ts Troubles) ordered(t *plan.Trouble) clock.Tick {
	start, _ := ts.span(t)
	if t.Delay != "" {
		return max(start-clock.Second, 0)
	}
	return start
}

func (ts Troubles) span(t *plan.Trouble) (start, end clock.Tick) {
	start = tickAt(ts.layout, t.At)
	if t.For == 0 {
		return start, start + clock.Year
	}
	return start, start + wholeSeconds(t.For)
}

// soFar returns the scenario's events that have begun.
func (ts Troubles) soFar(now clock.Tick) []plan.Trouble {
	n := 0
	for n < len(ts.events) && tickAt(ts.layout, ts.events[n].At) <= now {
		n++
	}
	return ts.events[:n:n]
}

// News returns the events that have begun, but for those that were over before a
// game began.
func (ts Troubles) News(begins, now clock.Tick) []plan.Trouble {
	if now < begins {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(ts.soFar(now)), func(t plan.Trouble) bool {
		start, end := ts.span(&t)
		onlyText := t.Delay == "" && t.Fail == "" && t.Close == ""
		return start < begins && (onlyText || end <= begins)
	})
}

// Repair returns when a train that an event has made fail will be repaired.
func (ts Troubles) Repair(train string, now clock.Tick) (clock.Tick, bool) {
	for _, t := range ts.all {
		if start, end := ts.span(&t); t.Fail == train && t.For > 0 && start <= now && now <= end {
			return end, true
		}
	}
	return 0, false
}

// kept returns how long the scenario itself has kept a train, which is no fault
// of the dispatcher's.
func (ts Troubles) kept(train string, now clock.Tick) (total clock.Tick) {
	for _, t := range ts.soFar(now) {
		if start, end := ts.span(&t); t.Delay == train || t.Fail == train {
			total += end - start
		}
	}
	return total
}
