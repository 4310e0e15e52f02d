package sim

import "railsim/sim/plan"

// Finance is the railway's accounts. Only a map with towns keeps any.
type Finance struct {
	Limited bool       // there is a budget, so an edit can be too dear
	Cash    plan.Money // the budget and Fares, less Built and Running
	Built   plan.Money // spent on building, less refunds
	Fares   plan.Money
	Running plan.Money

	FaresPerHour   plan.Money // over the last quarter of an hour
	RunningPerHour plan.Money

	// Everyone who has set out is counted in exactly one of these.
	Waiting, Riding, Arrived, WentHome int64
}
