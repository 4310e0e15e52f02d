package deadlock

import (
	"slices"

	"railsim/sim/internal/section"
)

// Urgency is how much a promise may ask.
type Urgency uint8

// Each urgency allows all that those before it do.
const (
	Routine   Urgency = iota // it may not queue behind another promise
	Overdue                  // it may
	Urgent                   // it may count on busy trains
	Desperate                // it need only steer clear of the nearest knots
)

// Promise looks for moves that let t go on, by any route, and promises them.
func (p *Planner) Promise(t Train, urgency Urgency) bool {
	reg := &p.regions[p.pieces[t].region]
	p.begin(reg)
	p.lenient = urgency == Desperate
	defer func() { p.lenient = false }()

	// Once the whole witness has run, every train is in a haven, so that is
	// the surest place to start. But the best way may be to go before some of it.
	for _, way := range []struct{ early, wide bool }{{true, false}, {false, false}, {true, true}} {
		if way.early {
			p.replay(reg.witness[:reg.promised])
		} else {
			p.replay(reg.witness)
		}
		from := len(p.log)
		found := p.solve(search{train: t, moving: true, wide: way.wide, patient: urgency >= Urgent})
		last := len(p.log)
		if found && way.early {
			found = p.complete(reg, t, from)
		} else if found {
			found = p.settleAll(reg, t, from, last)
		}
		found = found && p.promiseFirst(reg, last, from, urgency)
		if p.undo(0); found {
			return true
		}
	}
	return false
}

// promiseFirst makes the log the witness, and promises its moves from index first up to
// last with all the earlier ones that they depend on. Those go to the front,
// which is sound because the rest share no train and no track with them.
func (p *Planner) promiseFirst(reg *region, last, first int, urgency Urgency) bool {
	p.taken.reset(len(p.g.Sections))
	p.probed.reset(len(p.pieces))
	taken := func(w section.Way) bool { return p.taken.has(int(w.Section())) }
	for i := len(p.log) - 1; i >= 0; i-- {
		e := &p.log[i]
		t := e.step.Train
		e.needed = i < last && (i >= first || p.probed.has(int(t)) || slices.ContainsFunc(e.step.Ways, taken) || slices.ContainsFunc(e.was.Body, taken))
		switch {
		case !e.needed:
		case i < reg.promised && urgency == Routine, i >= reg.promised && urgency < Urgent && t != p.log[last-1].step.Train && p.busy(t):
			return false
		default:
			p.probed.add(int(t))
			p.take(e.step.Ways)
		}
	}
	promised := reg.promised
	reg.witness = reg.witness[:0]
	for _, front := range []bool{true, false} {
		for i, e := range p.log {
			if (e.needed || i < promised) == front {
				reg.witness, p.pieces[e.step.Train].expected = append(reg.witness, e.step), true
			}
		}
		if front {
			reg.promised = len(reg.witness)
		}
	}
	return true
}

// MetBreakdown reports whether a train that has broken down was in the way of
// the last Promise.
func (p *Planner) MetBreakdown() bool { return p.metBreakdown }
