package economy

import "railsim/sim/plan"

// books are the accounts that cannot be worked out from anything else.
type books struct {
	built   plan.Money
	upkeep  plan.Money     // the hourly running cost, summed by second
	takings [15]plan.Money // a ring: all fares so far, at each of the last minutes
	pace    plan.Money     // fares an hour
}

// second accounts for the second that ends at now.
func (b *books) second(now int64, upkeep, fares plan.Money) {
	b.upkeep += upkeep
	if now%60 == 0 {
		const minutes = len(b.takings)
		then := &b.takings[now/60%int64(minutes)]
		b.pace, *then = (fares-*then)*60/plan.Money(minutes), fares
	}
}

func (b *books) running() plan.Money { return b.upkeep / 3600 }

// upkeep returns what the railway costs to run for an hour.
func (e *Economy) upkeep() plan.Money {
	return (e.prices.works*worksUpkeep + plan.Money(e.cars)*carPrice*trainUpkeep) / 100
}

// Profit returns fares less running costs.
func (e *Economy) Profit() plan.Money {
	if !e.Active() {
		return 0
	}
	return plan.Money(e.people.Fares) - e.books.running()
}

// Outlay returns what building has cost, less Profit.
func (e *Economy) Outlay() plan.Money { return e.books.built - e.Profit() }

// Accounts is the money and the people so far.
type Accounts struct {
	Built, Worth, Fares, Running       plan.Money
	FaresPerHour, RunningPerHour       plan.Money
	Waiting, Riding, Arrived, WentHome int64
}

// Accounts returns the accounts of an active economy.
func (e *Economy) Accounts() Accounts {
	a := Accounts{
		Built: e.books.built, Worth: e.prices.total, Fares: plan.Money(e.people.Fares), Running: e.books.running(),
		FaresPerHour: e.books.pace, RunningPerHour: e.upkeep(), WentHome: e.people.WentHome,
	}
	a.Waiting, a.Riding, a.Arrived = e.people.Census()
	return a
}
