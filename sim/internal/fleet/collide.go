package fleet

import (
	"cmp"
	"iter"
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/interlock"
	"railsim/sim/internal/section"
	"railsim/track"
	"railsim/train"
)

// A watch follows the pairs of trains whose paths touch, which only a train
// that ignores its signals brings about. No others can collide.
type watch struct {
	pairs []pair // in order
	cars  []train.Car
}

type pair struct {
	trains [2]interlock.Train
	next   clock.Tick // they cannot meet before this
}

// sweep is the most that two trains close between two looks at their outlines,
// so that none passes through another however fast it goes.
const sweep = 100 * track.Millimetre

// Touching returns the pairs of trains whose paths touch, or lately did.
func (f *Fleet) Touching() (pairs [][2]interlock.Train) {
	f.watch.add(f.signals.TakeContacts())
	for _, p := range f.watch.pairs {
		pairs = append(pairs, p.trains)
	}
	return pairs
}

func (w *watch) add(contacts [][2]interlock.Train) {
	for _, trains := range contacts {
		i, known := slices.BinarySearchFunc(w.pairs, trains, func(p pair, t [2]interlock.Train) int {
			return cmp.Or(cmp.Compare(p.trains[0], t[0]), cmp.Compare(p.trains[1], t[1]))
		})
		if !known {
			w.pairs = slices.Insert(w.pairs, i, pair{trains: trains})
		}
	}
}

// Collision is two trains whose cars have come to overlap.
type Collision struct {
	Trains [2]interlock.Train // the one that did the running is first
	Point  track.Point
}

// Collide stops dead, where they touched, the trains whose cars have come to
// overlap in this step.
func (f *Fleet) Collide() (collisions []Collision) {
	w := &f.watch
	w.add(f.signals.TakeContacts())
	kept := w.pairs[:0]
	for _, p := range w.pairs {
		a, b := &f.trains[p.trains[0]], &f.trains[p.trains[1]]
		if f.now >= p.next {
			if !a.Authority.Touches(b.Authority) || a.Wrecked && b.Wrecked {
				continue
			}
			p.next = f.now + stepsApart(a, b)
			if p.next <= f.now+1 {
				collisions = w.confirm(collisions, a, b)
			}
		}
		kept = append(kept, p)
	}
	w.pairs = kept
	return collisions
}

// stepsApart returns a number of steps in which two trains cannot meet, as the
// crow flies.
func stepsApart(a, b *Train) clock.Tick {
	var heads [2]track.Point
	var closing train.Speed
	for i, t := range [2]*Train{a, b} {
		pose, _ := t.rails(t.At())(0)
		heads[i] = pose.Point
		closing += t.Speed()
		if t.Constant == nil {
			closing += t.physics.Fastest()
		}
	}
	gap := track.DistOf(heads[0].Dist(heads[1])) - a.Length() - b.Length() - 10*track.Metre
	return clock.Tick(gap / track.Dist(max(closing, 1)))
}

// confirm goes over the last step in small parts. If the trains' outlines
// overlap in any, it stops both there and adds the collision to the list.
func (w *watch) confirm(collisions []Collision, a, b *Train) []Collision {
	if !onOneTrack(a, b) {
		return collisions
	}
	ma, mb := a.Motion(), b.Motion()
	parts := track.Dist(ma.Speed+mb.Speed)/sweep + 1
	for left := parts - 1; left >= 0; left-- {
		atA, atB := ma.At-track.Dist(ma.Speed)*left/parts, mb.At-track.Dist(mb.Speed)*left/parts
		w.cars = a.Stock.Place(w.cars[:0], a.rails(atA))
		w.cars = b.Stock.Place(w.cars, b.rails(atB))
		where, hit := train.Contact(w.cars[:a.Stock.Cars], w.cars[a.Stock.Cars:])
		if !hit {
			continue
		}
		a.StopAt(atA)
		b.StopAt(atB)
		a.Wrecked, b.Wrecked = true, true
		if mb.Speed > ma.Speed {
			a, b = b, a
		}
		return append(collisions, Collision{[2]interlock.Train{a.ID, b.ID}, where})
	}
	return collisions
}

// onOneTrack reports whether two trains were, at some time in the last step,
// within a metre on one track or on tracks that foul. It tells a meeting from
// one train passing over another on a bridge.
func onOneTrack(a, b *Train) bool {
	for wayA, spanA := range swept(a) {
		for wayB, spanB := range swept(b) {
			if spanA.Overlaps(spanB) || slices.Contains(a.fleet.g.Fouls(wayA), wayB.Section()) {
				return true
			}
		}
	}
	return false
}

// swept yields the track that a train has covered in the last step, with half a
// metre to spare.
func swept(t *Train) iter.Seq2[section.Way, track.Span] {
	const spare = track.Metre / 2
	return t.Authority.Between(t.At()-track.Dist(t.Speed())-t.Length()-spare, t.At()+spare)
}
