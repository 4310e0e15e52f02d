package sim

import "railsim/sim/plan"

// Finance is the railway's accounts. Only a map with towns keeps any.
type Finance struct {
	Limited bool       // there is a budget, so an edit can be too dear
	Cash    plan.Money // the budget and Fares, less Built and Running
	Built   plan.Money // spent on building, less refunds
	Worth   plan.Money // what the railway as it stands would cost to build
	Fares   plan.Money
	Running plan.Money

	FaresPerHour   plan.Money // over the last quarter of an hour
	RunningPerHour plan.Money

	// Everyone who has set out is counted in exactly one of these.
	Waiting, Riding, Arrived, WentHome int64
}

// books are the accounts that cannot be worked out from anything else.
type books struct {
	Built   plan.Money     `json:"built,omitempty"`
	Upkeep  plan.Money     `json:"upkeep,omitempty"` // the hourly running cost, summed by second
	Takings [15]plan.Money `json:"takings,omitzero"` // a ring: all fares so far, at each of the last minutes
	Pace    plan.Money     `json:"pace,omitempty"`   // fares an hour
}

// second accounts for the second that ends at now.
func (b *books) second(now int64, upkeep, fares plan.Money) {
	b.Upkeep += upkeep
	if now%60 == 0 {
		const minutes = len(b.Takings)
		then := &b.Takings[now/60%int64(minutes)]
		b.Pace, *then = (fares-*then)*60/plan.Money(minutes), fares
	}
}

func (b *books) running() plan.Money { return b.Upkeep / 3600 }

// upkeep returns what the railway costs to run for an hour.
func (t *trade) upkeep() plan.Money {
	return (t.prices.works*worksUpkeep + plan.Money(t.cars)*carPrice*trainUpkeep) / 100
}

func (t *trade) profit() plan.Money { return plan.Money(t.People.Fares) - t.running() }

// outlay returns what building has cost that profit has not yet paid back.
func (t *trade) outlay() plan.Money {
	if t.people == nil {
		return 0
	}
	return t.Built - t.profit()
}

// Finance returns the accounts, or false if the map has no towns.
func (w *World) Finance() (Finance, bool) {
	t := &w.trade
	if t.people == nil {
		return Finance{}, false
	}
	f := Finance{
		Cash: -t.outlay(), Built: t.Built, Worth: t.prices.total, Fares: plan.Money(t.People.Fares), Running: t.running(),
		FaresPerHour: t.Pace, RunningPerHour: t.upkeep(), WentHome: t.People.WentHome,
	}
	if s := w.Layout().Plan.Scenario; s != nil && s.Budget > 0 {
		f.Limited, f.Cash = true, f.Cash+s.Budget
	}
	f.Waiting, f.Riding, f.Arrived = t.people.Census()
	return f, true
}

// afford refuses an edit that costs more than there is.
func (t *trade) afford(w *World, next *plan.Layout) error {
	if f, _ := w.Finance(); f.Limited {
		if cost := w.Cost(next); cost > max(f.Cash, 0) {
			return refuse(TooDear, "that costs %d, and there is only %d", cost, f.Cash)
		}
	}
	return nil
}
