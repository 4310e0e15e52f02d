package duty

import (
	"cmp"
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"railsim/sim"
	"railsim/sim/plan"
)

// troubles returns what goes wrong in a shift, in order of time. It is the same
// each time, so that results can be compared. The busier the hour, the more there is.
func (d Shift) troubles(targets []target) (all []plan.Trouble) {
	const (
		quietStart, quietEnd = minute, 12 * minute // the last is to recover in
		most                 = 7
	)
	random := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(d.Key()))))
	minutes := func(least, most int) sim.Tick { return sim.Tick(least+random.IntN(most-least+1)) * minute }
	begins := ticks(d.Layout.Elapsed(d.From))
	open := slices.DeleteFunc(slices.Clone(targets), func(t target) bool { return t.left < begins+quietStart || t.left > begins+hour-quietEnd })
	slices.SortStableFunc(open, func(a, b target) int { return cmp.Compare(a.left, b.left) })

	n := min(2+len(open)/8, most, len(open))
	for i := range n { // one from each part of the hour
		part := open[i*len(open)/n : (i+1)*len(open)/n]
		t := part[random.IntN(len(part))]
		train, trouble, lasts := blank{"Train", t.train.Name()}, plan.Trouble{At: d.world.Clock(t.left)}, minutes(2, 6)
		switch station := d.Layout.Stations[d.Station]; {
		case i == 1 && n > 2:
			trouble.At, trouble.Fail = d.world.Clock((t.left+t.Arrived)/2), t.train.ID()
			trouble.Text = worded("duty.failure", train, blank{"Time", length(lasts)})
		case i == 3 && len(platformsUsed(targets, station.ID)) > 2:
			used := platformsUsed(targets, station.ID)
			lasts = minutes(8, 12)
			trouble.Close, trouble.Platform = station.ID, used[random.IntN(len(used))]
			trouble.Text = worded("duty.closure", blank{"Platform", plan.Text{En: trouble.Platform}}, blank{"Time", length(lasts)})
		default:
			trouble.Delay = t.train.ID()
			trouble.Text = worded("duty.delay", train, blank{"Time", length(lasts)})
		}
		trouble.For = plan.Seconds(lasts.Seconds())
		all = append(all, trouble)
	}
	slices.SortStableFunc(all, func(a, b plan.Trouble) int { return cmp.Compare(a.At, b.At) })
	return all
}

func platformsUsed(targets []target, station string) (used []string) {
	for _, t := range targets {
		if t.Station == station && !slices.Contains(used, t.Platform) {
			used = append(used, t.Platform)
		}
	}
	return used
}

// ordersAt returns the commands that make some troubles in a world with no
// scenario, and are to be given at a time of day.
func ordersAt(troubles []plan.Trouble, now plan.Clock) (orders []sim.Command) {
	const notice = 10 // seconds
	for _, t := range troubles {
		switch ends := t.At + plan.Clock(t.For); {
		case t.Close == "" && now == t.At-notice:
			orders = append(orders, sim.Disrupt{Train: t.Delay + t.Fail, At: t.At, For: t.For, Fails: t.Fail != ""})
		case t.Close != "" && (now == t.At || now == ends):
			orders = append(orders, sim.ClosePlatform{Station: t.Close, Platform: t.Platform, Reopen: now == ends})
		}
	}
	return orders
}
