// Package interlock keeps trains apart: it knows who holds each section, how the
// switches lie and what the signals show. It chooses nothing.
//
// A train's authority is the path that it holds, from under its tail to as far
// as it may go. A route is track that a player has set from a signal, which the
// next train to come there takes. A signal shows proceed only while the track
// beyond it is held for whoever comes to it, and a held switch is locked.
package interlock

import (
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// Train names a train by its index.
type Train int32

// Nobody is no train.
const Nobody Train = -1

// Interlock holds the reservations on one graph.
type Interlock struct {
	g           *section.Graph
	authorities []Authority // by train
	routes      []Route
	closed      []section.ID
	ledger      ledger
	Switches    Switches
}

// New returns an interlocking for n trains, none of which is on the map.
func New(g *section.Graph, n int) *Interlock {
	return &Interlock{g: g, authorities: slices.Repeat([]Authority{{g: g}}, n), ledger: newLedger(g), Switches: newSwitches(g)}
}

// Authority returns a train's authority, which the caller must not change.
func (x *Interlock) Authority(t Train) *Authority { return &x.authorities[t] }

// Place puts a train on a path that starts at from on its odometer, whoever
// else is there.
func (x *Interlock) Place(t Train, path []section.Way, from, head track.Dist) {
	a := &x.authorities[t]
	a.Path, a.From, a.To = append(a.Path[:0], path...), from, from+x.g.Total(path)
	for _, w := range path {
		x.ledger.take(holder(t), w)
	}
	x.Switches.set(path)
	a.findHead(head)
}

// Remove takes a train off the map, with any route that was set on from it.
func (x *Interlock) Remove(t Train) {
	a := &x.authorities[t]
	x.dropRoute(a.End())
	for _, w := range a.Path {
		x.ledger.release(holder(t), w)
	}
	a.Path = nil
}

// HandOver gives a train's path to one that is off the map, whose odometer reads
// 0 where the first one's reads head.
func (x *Interlock) HandOver(from, to Train, head track.Dist) {
	a := &x.authorities[from]
	for _, w := range a.Path {
		x.ledger.release(holder(from), w)
	}
	x.Place(to, a.Path, a.From-head, 0)
	a.Path = nil
}

// Extend adds ways to a train's path, and sets their switches. Unless the train
// is running away, the caller has found no Obstruction.
func (x *Interlock) Extend(t Train, ways []section.Way) {
	a := &x.authorities[t]
	from := len(a.Path) - 1
	for _, w := range ways {
		x.ledger.take(holder(t), w)
		a.Path, a.To = append(a.Path, w), a.To+x.g.Length(w)
	}
	x.Switches.set(a.Path[from:])
}

// Shorten gives up all but the first n ways of a train's path, and reports
// whether it had more.
func (x *Interlock) Shorten(t Train, n int) bool {
	a := &x.authorities[t]
	beyond := a.Path[n:]
	for _, w := range beyond {
		x.ledger.release(holder(t), w)
		a.To -= x.g.Length(w)
	}
	a.Path = a.Path[:n]
	return len(beyond) > 0
}

// Advance moves a train's head on to at, and reports whether its path reaches that far.
func (x *Interlock) Advance(t Train, at track.Dist) bool {
	a := &x.authorities[t]
	for at > a.HeadEnd {
		if a.Head == len(a.Path)-1 {
			return false
		}
		a.Head++
		a.HeadEnd += x.g.Length(a.Path[a.Head])
		// A path may cross one switch twice, set differently.
		x.Switches.set(a.Path[a.Head:min(a.Head+2, len(a.Path))])
	}
	return true
}

// PlaceHead finds a standing train's head afresh.
func (x *Interlock) PlaceHead(t Train, at track.Dist) { x.authorities[t].findHead(at) }

// Release gives up the sections that lie wholly behind a train's tail, and
// reports whether there were any.
func (x *Interlock) Release(t Train, tail track.Dist) bool {
	a := &x.authorities[t]
	n := 0
	for ; n < a.Head && a.From+x.g.Length(a.Path[n]) <= tail; n++ {
		a.From += x.g.Length(a.Path[n])
		x.ledger.release(holder(t), a.Path[n])
	}
	if n == 0 {
		return false
	}
	a.Path, a.Head = slices.Delete(a.Path, 0, n), a.Head-n
	return true
}

// Reverse makes a standing train's tail its head. Its odometer runs on unbroken,
// so what lay at d on it now lies at mirror − d.
func (x *Interlock) Reverse(t Train, head, length track.Dist) (mirror track.Dist) {
	a := &x.authorities[t]
	x.dropRoute(a.End())
	slices.Reverse(a.Path)
	for i, w := range a.Path {
		a.Path[i] = w.Reverse()
	}
	mirror = 2*head - length
	a.From, a.To = mirror-a.To, mirror-a.From
	a.findHead(head)
	return mirror
}

// Conflict is what holds the track At: a Train or, if that is Nobody, a route
// or a closure.
type Conflict struct {
	Train Train
	At    section.ID
}

// Obstruction returns the first holding that keeps t from taking a path: of the
// path's own sections, or of those that foul them. t may be Nobody.
func (x *Interlock) Obstruction(t Train, path []section.Way) (Conflict, bool) {
	at, by, held := x.ledger.obstruction(holder(t), path)
	return Conflict{by.train(), at}, held
}

// Held reports whether any train or route holds a section.
func (x *Interlock) Held(s section.ID) bool { return x.ledger.holder[s] != nobody }

// Holds reports whether a train holds a section.
func (x *Interlock) Holds(t Train, s section.ID) bool {
	for h := range x.ledger.holders(s) {
		if h == holder(t) {
			return true
		}
	}
	return false
}

// SetClosed says which sections are out of use.
func (x *Interlock) SetClosed(sections []section.ID) { x.closed = sections }

// Closed returns the sections that are out of use, which the caller must not change.
func (x *Interlock) Closed() []section.ID { return x.closed }

// Shut reports whether a path runs over closed track.
func (x *Interlock) Shut(path ...section.Way) bool {
	return len(x.closed) > 0 && slices.ContainsFunc(path, func(w section.Way) bool { return slices.Contains(x.closed, w.Section()) })
}

// TakeContacts returns the pairs of trains whose paths have come to touch since
// it was last called. No other trains can collide. A pair may be listed twice.
func (x *Interlock) TakeContacts() [][2]Train {
	contacts := x.ledger.contacts
	x.ledger.contacts = contacts[:0]
	return contacts
}
