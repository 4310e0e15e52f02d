package regulator

import (
	"railsim/sim/internal/interlock"
	"railsim/sim/internal/section"
)

// Panel is what a player works: manual signals, and routes set by hand.
type Panel struct{ r *Regulator }

// Panel returns the player's controls.
func (r *Regulator) Panel() Panel { return Panel{r} }

// Manual reports whether routes from a signal are left to the player.
func (p Panel) Manual(signal int) bool { return p.r.manual[signal] }

// SetManual leaves routes from a signal to the player, or sets them automatically.
func (p Panel) SetManual(signal int, manual bool) { p.r.manual[signal] = manual }

// FindRoute returns the quickest free path from the end of from to a wanted
// place. If none is free it returns the quickest, and what is in its way. If
// there is none at all, the path is nil.
func (p Panel) FindRoute(from section.Way, wanted func(section.Way) bool) ([]section.Way, *interlock.Conflict) {
	quickest := p.r.router.Between(from, wanted, func(section.Way) bool { return true })
	blocked := p.conflict(quickest...)
	if blocked == nil {
		return quickest, nil
	}
	free := p.r.router.Between(from, wanted, func(w section.Way) bool { return p.conflict(w) == nil })
	if free == nil || p.r.g.Total(free) > 2*p.r.g.Total(quickest) {
		return quickest, blocked
	}
	return free, nil
}

func (p Panel) conflict(path ...section.Way) *interlock.Conflict {
	for i, w := range path {
		if c, held := p.r.signals.Obstruction(Nobody, path[i:i+1]); held {
			return &c
		}
		if p.r.signals.Shut(w) {
			return &interlock.Conflict{Train: Nobody, At: w.Section()}
		}
	}
	return nil
}

// SetRoute reserves a path that FindRoute found free.
func (p Panel) SetRoute(route interlock.Route) {
	p.r.signals.SetRoute(route)
	p.r.queues.wake(p.r.g.Region(route.From))
}

// Cancel takes back all that is set beyond the signal at the end of w. It
// returns the train whose path it has shortened, if any.
func (p Panel) Cancel(w section.Way) Train {
	t, freed := p.r.signals.Cancel(w)
	if t != Nobody {
		p.r.queues.withdraw(t)
		p.r.clients[t].dropMarkBeyondPath()
		p.r.replan(t)
	}
	if freed {
		p.r.queues.wake(p.r.g.Region(w))
	}
	return t
}
