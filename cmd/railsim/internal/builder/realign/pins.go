package realign

import (
	"cmp"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// A pin is a part of a track that must not move. Its ends are in metres.
type pin struct {
	reason   Reason
	from, to float64
}

// pinsOf returns the pins of a track, with those of the tracks that follow it.
func pinsOf(l *plan.Layout, id track.ID) (pins []pin) {
	name := l.Plan.Tracks[id].ID
	for _, n := range l.Plan.Nodes {
		if n.Track == name && n.At != nil {
			pins = append(pins, pin{Switch, float64(n.At.Along), float64(n.At.Along)})
		}
	}
	for _, station := range l.Stations[:len(l.Plan.Stations)] { // The rest are whole sidings.
		for _, p := range station.Platforms {
			if p.Track == id {
				pins = append(pins, pin{Platform, p.From.Metres(), p.To.Metres()})
			}
		}
	}
	for follower := range track.ID(len(l.Plan.Tracks)) {
		for _, b := range l.Besides(follower) {
			if b.Of.Name == name {
				pins = append(pins, pinsBeside(b, pinsOf(l, follower))...)
			}
		}
	}
	return pins
}

// pinsBeside returns the ends of a parallel, and those of its own pins that lie on
// it, as pins of the track that it follows.
func pinsBeside(b track.Beside, own []pin) []pin {
	pins := []pin{{SecondTrack, b.From, b.From}, {SecondTrack, b.To, b.To}}
	from, to := b.Range()
	for _, p := range own {
		if p.from <= to && from <= p.to {
			x, y := b.Other(max(p.from, from)), b.Other(min(p.to, to))
			pins = append(pins, pin{p.reason, min(x, y), max(x, y)})
		}
	}
	return pins
}

// findPins gives each leg and each curve its pins.
func (l *Line) findPins() {
	const slack = 0.001 // so that a pin at the very end of a curve does not hold it
	chain := l.layout.Net.Tracks[l.Track].Chain
	start, _ := pieceSpan(l.layout, l.Track, l.first)
	_, end := pieceSpan(l.layout, l.Track, l.end-1)
	pins := append([]pin{{TrackEnd, start, start}, {TrackEnd, end, end}}, pinsOf(l.layout, l.Track)...)
	// within returns the first and the last place between two distances that is pinned.
	within := func(from, to float64) (found [2]*Obstacle) {
		on := slices.DeleteFunc(slices.Clone(pins), func(p pin) bool { return p.to < from || p.from > to })
		if len(on) > 0 {
			first := slices.MinFunc(on, func(a, b pin) int { return cmp.Compare(a.from, b.from) })
			last := slices.MaxFunc(on, func(a, b pin) int { return cmp.Compare(a.to, b.to) })
			found[0], found[1] = &Obstacle{first.reason, chain.Point(max(first.from, from))}, &Obstacle{last.reason, chain.Point(min(last.to, to))}
		}
		return found
	}
	for i := range l.legs {
		l.legs[i].pins = within(start-slack, start+l.legs[i].straight+slack)
		if i < len(l.Curves) {
			c := &l.Curves[i]
			start = c.From + c.Laid.Length
			c.pin = within(c.From+slack, start-slack)[0]
		}
	}
}

// holder returns what keeps a leg on its heading, or nil.
func (l *Line) holder(leg int) *Obstacle {
	pin := l.legs[leg].pins[0]
	for _, c := range l.Curves[max(leg-1, 0):min(leg+1, len(l.Curves))] {
		pin = cmp.Or(pin, c.pin)
	}
	return pin
}

// Pinned returns what keeps a curve in its shape, or nil.
func (l *Line) Pinned(curve int) *Obstacle { return l.Curves[curve].pin }

// Holders returns what keeps each of a curve's legs on its heading. With one, its
// corner can only slide along that leg, and with two it cannot move.
func (l *Line) Holders(curve int) [2]*Obstacle {
	return [2]*Obstacle{l.holder(curve), l.holder(curve + 1)}
}
