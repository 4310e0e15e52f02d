package interlock

import (
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// Blocks returns how many blocks are reserved beyond the signal at the end of
// w, counting up to two. That is its aspect: stop, caution or clear.
func (x *Interlock) Blocks(w section.Way) int {
	blocks := 0
	for range len(x.g.Sections) + 1 { // a ring may be reserved all the way round
		next, reserved := x.reservedAfter(w)
		if !reserved || blocks == 2 {
			break
		}
		if _, signal := x.g.Signal(w); signal {
			blocks++
		}
		w = next
	}
	return blocks
}

// Cleared returns the train that has been let past the signal at the end of w
// and has yet to pass it, and where the signal is on its odometer.
func (x *Interlock) Cleared(w section.Way) (t Train, at track.Dist, ok bool) {
	t, i := x.approaching(w)
	if t == Nobody {
		return Nobody, 0, false
	}
	a := &x.authorities[t]
	return t, a.From + x.g.Total(a.Path[:i+1]), true
}

// Routed reports whether a route that no train has taken leads on from w.
func (x *Interlock) Routed(w section.Way) bool {
	t, _ := x.approaching(w)
	_, reserved := x.reservedAfter(w)
	return reserved && t == Nobody
}

// Following returns the way that is reserved after w or, if none is, the one for
// which the switches lie. There must be one.
func (x *Interlock) Following(w section.Way) section.Way {
	if next, ok := x.reservedAfter(w); ok {
		return next
	}
	return x.Switches.Next(w)
}

// Danger returns how far a train could run before it passed a signal at stop,
// met a buffer stop or entered track that is not free. It looks a little way
// beyond the authority, since a driver may overshoot a stop.
func (x *Interlock) Danger(t Train) track.Dist { return x.danger(t, true) }

// DangerPastSignals is Danger for a train that has leave to pass signals at stop.
func (x *Interlock) DangerPastSignals(t Train) track.Dist { return x.danger(t, false) }

func (x *Interlock) danger(t Train, heedsSignals bool) track.Dist {
	const reach = 500 * track.Metre
	a := &x.authorities[t]
	at := a.To
	for w := a.End(); at < a.To+reach && len(x.g.Next(w)) > 0; at += x.g.Length(w) {
		next, reserved := x.reservedAfter(w)
		if !reserved {
			next = x.Switches.Next(w)
			_, signal := x.g.Signal(w)
			if _, held := x.Obstruction(t, []section.Way{next}); held || signal && heedsSignals {
				break
			}
		}
		w = next
	}
	return at
}

// approaching returns the train whose path runs on beyond the end of w, which
// its head has not passed, and the index of w in that path.
func (x *Interlock) approaching(w section.Way) (Train, int) {
	for h := range x.ledger.holders(w.Section()) {
		if t := h.train(); t != Nobody {
			a := &x.authorities[t]
			if i := slices.Index(a.Path[a.Head:len(a.Path)-1], w); i >= 0 {
				return t, a.Head + i
			}
		}
	}
	return Nobody, 0
}

// reservedAfter returns the way that is reserved for whoever comes to the end of w.
func (x *Interlock) reservedAfter(w section.Way) (section.Way, bool) {
	if t, i := x.approaching(w); t != Nobody {
		return x.authorities[t].Path[i+1], true
	}
	for _, r := range x.routes {
		if r.From == w {
			return r.Ways[0], true
		}
		if i := slices.Index(r.Ways[:len(r.Ways)-1], w); i >= 0 {
			return r.Ways[i+1], true
		}
	}
	return 0, false
}
