// Package economy carries the passengers and keeps the books, on a map that has
// towns. It knows trains only by their events.
//
// The works are track, stations and signals. A railway's worth is what its works
// and trains would cost to build, and its upkeep is what they cost to run. The
// outlay is what building has cost that profit has not yet paid back.
package economy

import (
	"maps"
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/travel"
	"railsim/sim/plan"
)

// Economy is one railway's passengers and money. On a map with no towns it stays
// empty, and does nothing.
type Economy struct {
	people *travel.Network
	layout *plan.Layout
	prices priceList
	books  books
	cars   int // on the map

	// In a game of realigning, the line as it was at the start. The line is closed
	// for the works, so nothing is earned, and nothing spent on running it.
	oldLine *plan.Layout
}

// New returns the economy of a railway at its start, with some trains on the map.
func New(l *plan.Layout, running []*plan.Service) *Economy {
	e := &Economy{}
	if l.Plan.Scenario.Realigns() {
		e.oldLine = l
	}
	if len(l.Plan.Towns) > 0 {
		e.people = travel.New(travelMap(l))
		e.value(l, running)
	}
	return e
}

// Active reports whether the map has towns.
func (e *Economy) Active() bool { return e.people != nil }

func (e *Economy) value(l *plan.Layout, running []*plan.Service) {
	e.layout, e.cars = l, 0
	e.prices.update(l)
	for _, s := range running {
		e.cars += s.Stock.Cars
	}
}

// Read boards and sets down passengers for what trains have done.
func (e *Economy) Read(reports []journal.Report) {
	if !e.Active() {
		return
	}
	for _, r := range reports {
		switch r.Kind {
		case journal.Entered:
			e.cars += r.Service.Stock.Cars
		case journal.Left:
			e.cars -= r.Service.Stock.Cars
			e.people.Withdraw(r.Train)
		case journal.Formed:
			e.people.Withdraw(r.Train)
		case journal.Arrived:
			if call, ok := passengerCall(e.layout, r); ok {
				e.people.Arrive(call)
			}
		case journal.Departed:
			if call, ok := passengerCall(e.layout, r); ok {
				e.people.Depart(call, r.Service.Stock.Capacity)
			}
		}
	}
}

// Step accounts for one tick.
func (e *Economy) Step(now clock.Tick) {
	if e.Active() && e.oldLine == nil && now%clock.Second == 0 {
		e.people.Second()
		e.books.second(e.people.Now, e.upkeep(), plan.Money(e.people.Fares))
	}
}

// Edit pays for an edit, and moves the passengers on to the new map.
func (e *Economy) Edit(l *plan.Layout, running []*plan.Service) {
	if !e.Active() {
		return
	}
	before := e.prices.total
	e.value(l, running)
	if e.oldLine != nil {
		e.books.built = e.prices.relaying(e.oldLine, l)
	} else {
		e.books.built += e.prices.total - before
	}
	e.people.Rebuild(travelMap(l))
	for _, id := range slices.Sorted(maps.Keys(e.people.Cabins)) {
		if !slices.ContainsFunc(running, func(s *plan.Service) bool { return s.ID == id }) {
			e.people.Withdraw(id)
		}
	}
}

// Cost returns what an edit would cost that led to a layout. A refund is negative.
func (e *Economy) Cost(next *plan.Layout) plan.Money {
	if !e.Active() {
		return 0
	}
	if e.oldLine != nil {
		return e.prices.relaying(e.oldLine, next) - e.books.built
	}
	_, total := e.prices.value(next)
	return total - e.prices.total
}

// Waiting counts the people at a station.
func (e *Economy) Waiting(station int) int {
	if !e.Active() {
		return 0
	}
	return e.people.Waiting(station)
}

// Load counts the people on a train.
func (e *Economy) Load(train string) int {
	if !e.Active() {
		return 0
	}
	return e.people.Load(train)
}

// Served counts the towns that have a station within walking distance. The
// economy must be active, as for CarriedTo.
func (e *Economy) Served() int { return e.people.Served() }

// CarriedTo counts those who have arrived at a town, or at any if none is named.
func (e *Economy) CarriedTo(town string) (people int64) {
	for i, arrived := range e.people.Arrived {
		if town == "" || e.layout.Plan.Towns[i].ID == town {
			people += arrived
		}
	}
	return people
}
