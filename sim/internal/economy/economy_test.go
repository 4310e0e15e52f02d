package economy

import (
	"strings"
	"testing"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railtest"
	"railsim/sim/plan"
)

const (
	towns = `
towns:
  ayton: {at: [100, 50], population: 20000}
  beeston: {at: [4900, 50], population: 20000}
`
	line = `
nodes:
  a: {at: [0, 0], heading: 0}
tracks:
  line: {from: a, path: [{straight: 5000}]}
stations:
  a: {platforms: {"1": {track: line, from: 50, to: 150}}}
  b: {platforms: {"1": {track: line, from: 4850, to: 4950}}}
stock:
  pair: {cars: 2, car_length: 20, capacity: 10}
trains:
  t: {stock: pair, then: repeat, stops: [a, b]}
`
	works  = 5000*plainPrice + 2*(stationPrice+100*platformPrice)
	trains = 2 * carPrice
)

// running returns the economy of the line between the towns, with its train on the map.
func running(t *testing.T) (*Economy, *plan.Layout) {
	l := railtest.Layout(t, line+towns)
	return New(l, []*plan.Service{&l.Services[0]}), l
}

func wait(e *Economy, ticks clock.Tick) {
	for now := range ticks {
		e.Step(now + 1)
	}
}

// report tells the economy what the train has done at one of its stops.
func report(e *Economy, kind journal.Kind, stop int) {
	event := journal.Event{Kind: kind, Train: "t", Where: e.layout.Stations[stop].ID}
	e.Read([]journal.Report{{Event: event, Service: &e.layout.Services[0], Stop: stop}})
}

func TestAMapWithNoTownsHasNoMoney(t *testing.T) {
	e := New(railtest.Layout(t, line), nil)
	wait(e, clock.Minute)
	railtest.Equal(t, "active", e.Active(), false)
	railtest.Equal(t, "outlay", e.Outlay(), 0)
}

func TestARailwayIsWorthItsWorksAndTrains(t *testing.T) {
	e, _ := running(t)
	railtest.Equal(t, "worth", e.Accounts().Worth, works+trains)
}

func TestAnEditCostsWhatItAddsAndUndoingItRefundsThat(t *testing.T) {
	for layer, want := range map[string]plan.Money{"1": 200 * (bridgePrice - plainPrice), "-1": 200 * (tunnelPrice - plainPrice)} {
		e, before := running(t)
		after := railtest.Layout(t, strings.Replace(line, "path:", "layer: [{from: 1000, to: 1200, layer: "+layer+"}], path:", 1)+towns)
		railtest.Equal(t, "the quote", e.Cost(after), want)
		railtest.Equal(t, "the outlay after a quote", e.Outlay(), 0)
		e.Edit(after, nil)
		railtest.Equal(t, "the outlay", e.Outlay(), want)
		e.Edit(before, nil)
		railtest.Equal(t, "the outlay once undone", e.Outlay(), 0)
	}
}

func TestTrainsCostUpkeepOnlyWhileOnTheMap(t *testing.T) {
	const worksHour, trainHour = works * worksUpkeep / 100, trains * trainUpkeep / 100
	e, _ := running(t)
	wait(e, clock.Hour)
	railtest.Equal(t, "profit after an hour with the train", e.Profit(), -worksHour-trainHour)
	report(e, journal.Left, 0)
	wait(e, clock.Hour)
	railtest.Equal(t, "and after another without", e.Profit(), -2*worksHour-trainHour)
}

func TestTheFaresAnHourAreThoseOfTheLastQuarter(t *testing.T) {
	var b books
	for now := range int64(3600) {
		b.second(now+1, 0, plan.Money(min(now+1, 3000))) // 1 a second for 50 minutes
	}
	railtest.Equal(t, "fares an hour", b.pace, 4*300)
}

// loaded returns an economy whose train has been round once, and left a again full.
func loaded(t *testing.T) *Economy {
	e, _ := running(t)
	for stop := range 5 {
		wait(e, 10*clock.Minute)
		report(e, journal.Arrived, stop%2)
		report(e, journal.Departed, stop%2)
	}
	railtest.Equal(t, "the load", e.Load("t"), 10)
	return e
}

func TestPassengersPayOnArrivingAndSurviveASave(t *testing.T) {
	e := loaded(t)
	restored, err := Restore(e.layout, nil, []*plan.Service{&e.layout.Services[0]}, e.Save())
	if err != nil {
		t.Fatal(err)
	}
	railtest.Equal(t, "the accounts", restored.Accounts(), e.Accounts())
	carried, fares := restored.CarriedTo("beeston"), restored.Accounts().Fares
	report(restored, journal.Arrived, 1)
	railtest.Equal(t, "carried", restored.CarriedTo("beeston"), carried+10)
	railtest.Equal(t, "they paid", restored.Accounts().Fares > fares, true)
}

func TestATrainThatAnEditRemovesCarriesNobody(t *testing.T) {
	e := loaded(t)
	e.Edit(e.layout, nil)
	railtest.Equal(t, "the load", e.Load("t"), 0)
}

func TestStoredPassengersNeedAMapWithTowns(t *testing.T) {
	e, _ := running(t)
	_, err := Restore(railtest.Layout(t, line), nil, nil, e.Save())
	railtest.Equal(t, "the error", err, errPeople)
}
