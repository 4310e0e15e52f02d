package economy

import (
	"errors"

	"railsim/sim/internal/savefile"
	"railsim/sim/internal/travel"
	"railsim/sim/plan"
)

// Save returns the economy's stored form, which is valid until it next changes.
func (e *Economy) Save() *savefile.Economy {
	s := &savefile.Economy{Built: e.books.built, Upkeep: e.books.upkeep, Takings: e.books.takings, Pace: e.books.pace}
	if !e.Active() {
		return s
	}
	groups := func(list []travel.Group) []savefile.Group {
		return savefile.Convert(list, func(g travel.Group) savefile.Group { return savefile.Group(g) })
	}
	p := e.people
	s.People = &savefile.People{
		Now: p.Now, Queues: savefile.Convert(p.Queues, groups), Cabins: map[string]*savefile.Cabin{},
		Hops:    savefile.Convert(p.Hops, func(h travel.Hop) savefile.Hop { return savefile.Hop(h) }),
		Guides:  savefile.Convert(p.Guides, func(g travel.Guide) savefile.Guide { return savefile.Guide(g) }),
		Arrived: p.Arrived, SetOut: p.SetOut, WentHome: p.WentHome, Fares: p.Fares,
	}
	for id, c := range p.Cabins {
		s.People.Cabins[id] = &savefile.Cabin{Groups: groups(c.Groups), Station: c.Station, Left: c.Left}
	}
	return s
}

var errPeople = errors.New("its passengers do not fit its map")

// Restore is the inverse of Save. Only a game of realigning has an old line.
func Restore(l, oldLine *plan.Layout, running []*plan.Service, s *savefile.Economy) (*Economy, error) {
	e, p := &Economy{books: books{s.Built, s.Upkeep, s.Takings, s.Pace}, oldLine: oldLine}, s.People
	if (len(l.Plan.Towns) == 0) != (p == nil) {
		return nil, errPeople
	}
	if p == nil {
		return e, nil
	}
	groups := func(list []savefile.Group) []travel.Group {
		return savefile.Convert(list, func(g savefile.Group) travel.Group { return travel.Group(g) })
	}
	state := &travel.State{
		Now: p.Now, Queues: savefile.Convert(p.Queues, groups), Cabins: map[string]*travel.Cabin{},
		Hops:    savefile.Convert(p.Hops, func(h savefile.Hop) travel.Hop { return travel.Hop(h) }),
		Guides:  savefile.Convert(p.Guides, func(g savefile.Guide) travel.Guide { return travel.Guide(g) }),
		Arrived: p.Arrived, SetOut: p.SetOut, WentHome: p.WentHome, Fares: p.Fares,
	}
	for id, c := range p.Cabins {
		if c == nil {
			return nil, errPeople
		}
		state.Cabins[id] = &travel.Cabin{Groups: groups(c.Groups), Station: c.Station, Left: c.Left}
	}
	people, err := travel.Resume(travelMap(l), state)
	if err != nil {
		return nil, err
	}
	e.people = people
	e.value(l, running)
	return e, nil
}
