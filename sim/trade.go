package sim

import (
	"errors"
	"maps"
	"slices"

	"railsim/sim/internal/travel"
	"railsim/sim/plan"
	"railsim/track"
)

// trade carries the passengers and keeps the books. It is saved and hashed as
// JSON. On a map with no towns it stays empty, and does nothing.
type trade struct {
	People *travel.State `json:"people,omitempty"`
	books

	people *travel.Network
	layout *plan.Layout // that people and prices know
	prices priceList
	cars   int // on the map
}

func (t *trade) start(w *World) {
	if l := w.Layout(); len(l.Plan.Towns) > 0 {
		t.people = travel.New(travelMap(l))
		t.People = t.people.State
		t.survey(w)
	}
}

func (t *trade) resume(w *World) (err error) {
	l := w.Layout()
	switch {
	case (len(l.Plan.Towns) == 0) != (t.People == nil):
		return errors.New("its passengers do not fit its map")
	case t.People != nil:
		t.people, err = travel.Resume(travelMap(l), t.People)
		t.survey(w)
	}
	return err
}

// survey values the railway as it stands.
func (t *trade) survey(w *World) {
	t.layout, t.cars = w.Layout(), 0
	t.prices.update(t.layout)
	for _, train := range w.Trains() {
		if train.OnMap() {
			t.cars += train.Stock().Cars
		}
	}
}

func (t *trade) step(w *World) {
	if t.people != nil && w.Now()%second == 0 {
		t.people.Second()
		t.books.second(t.People.Now, t.upkeep(), plan.Money(t.People.Fares))
	}
}

func (t *trade) notice(w *World, e Event) {
	if t.people == nil {
		return
	}
	t.edited(w) // trains may stir before an edit is announced
	r := w.railway.byID[e.Train]
	switch e.Kind {
	case Entered:
		t.cars += r.service.Stock.Cars
	case Left:
		t.cars -= r.service.Stock.Cars
		t.people.Withdraw(e.Train)
	case Arrived:
		if call, ok := r.passengerCall(e.Where); ok {
			t.people.Arrive(call)
		}
	case Departed:
		if call, ok := r.passengerCall(e.Where); ok {
			t.people.Depart(call, r.service.Stock.Capacity)
		}
	}
}

// edited pays for an edit, and moves the passengers on to the new map.
func (t *trade) edited(w *World) {
	if t.people == nil || t.layout == w.Layout() {
		return
	}
	before := t.prices.total
	t.survey(w)
	t.Built += t.prices.total - before
	t.people.Rebuild(travelMap(t.layout))
	for _, id := range slices.Sorted(maps.Keys(t.People.Cabins)) {
		if r := w.railway.byID[id]; r == nil || !r.onMap() {
			t.people.Withdraw(id)
		}
	}
}

// carriedTo counts those who have arrived at a town, or at any if none is named.
func (t *trade) carriedTo(town string) (people int64) {
	for i, arrived := range t.People.Arrived {
		if town == "" || t.layout.Plan.Towns[i].ID == town {
			people += arrived
		}
	}
	return people
}

// Waiting returns how many passengers wait at a station, given its index in the
// layout's Stations.
func (w *World) Waiting(station int) int {
	if w.trade.people == nil {
		return 0
	}
	return w.trade.people.Waiting(station)
}

// Load returns how many passengers are on the train.
func (t Train) Load() int {
	people := t.run().rw.world.trade.people
	if people == nil {
		return 0
	}
	return people.Load(t.ID())
}

// TownsServed returns the towns whose people would walk to a station at p, as
// indices in the plan's Towns.
func (w *World) TownsServed(p track.Point) []int {
	var served []int
	for i, town := range w.Layout().Plan.Towns {
		if travelTown(town).Reaches(travelPlace(p)) {
			served = append(served, i)
		}
	}
	return served
}
