package deadlock

import (
	"slices"

	"railsim/sim/internal/route"
)

// HandOver gives a train's place and plan to one that is not present, whose
// itinerary is the rest of the first one's. The order of moves stays as it is.
func (p *Proof) HandOver(from, to Train, rest *route.Itinerary) {
	p.Interrupt()
	skipped := int32(len(p.trains[from].itinerary.Stops) - len(rest.Stops))
	tr := &p.trains[to]
	*tr, p.trains[from] = p.trains[from], train{itinerary: p.trains[from].itinerary, length: p.trains[from].length}
	tr.itinerary, tr.ranks = rest, tr.ranks[skipped:]
	tr.pose.Leg -= skipped
	for _, m := range tr.plan {
		p.uses.rename(m, to)
		m.from.Leg -= skipped
		m.to.Leg -= skipped
	}
	for _, w := range tr.pose.Body {
		list := p.resting[w.Section()]
		list[slices.Index(list, from)] = to
	}
	if tr.order != nil {
		tr.order.leave(from)
		tr.order.join(to)
	}
	p.noteHome(to)
}
