package sim

import (
	"railsim/sim/internal/economy"
	"railsim/sim/plan"
	"railsim/track"
)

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

// Finance returns the accounts, or false if the map has no towns.
func (w *World) Finance() (Finance, bool) {
	if !w.economy.Active() {
		return Finance{}, false
	}
	a := w.economy.Accounts()
	f := Finance{
		Cash: -w.economy.Outlay(), Built: a.Built, Worth: a.Worth, Fares: a.Fares, Running: a.Running,
		FaresPerHour: a.FaresPerHour, RunningPerHour: a.RunningPerHour,
		Waiting: a.Waiting, Riding: a.Riding, Arrived: a.Arrived, WentHome: a.WentHome,
	}
	if s := w.Layout().Plan.Scenario; s != nil && s.Budget > 0 {
		f.Limited, f.Cash = true, f.Cash+s.Budget
	}
	return f, true
}

// Cost returns what an edit would cost that turned the present layout into
// next. A negative cost is a refund. On a map with no towns all is free.
func (w *World) Cost(next *plan.Layout) plan.Money { return w.economy.Cost(next) }

// Waiting returns how many passengers wait at a station, given its index in the
// layout's Stations.
func (w *World) Waiting(station int) int { return w.economy.Waiting(station) }

// TownsServed returns the towns whose people would walk to a station at p, as
// indices in the plan's Towns.
func (w *World) TownsServed(p track.Point) []int {
	return economy.TownsServed(w.Layout().Plan.Towns, p)
}
