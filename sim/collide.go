package sim

import (
	"cmp"
	"slices"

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
	next   Tick // they cannot meet before this
}

// sweep is the most that two trains close between two looks at their outlines,
// so that none passes through another however fast it goes.
const sweep = 100 * track.Millimetre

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

// findCollisions stops the trains whose cars have come to overlap in this step.
func (rw *railway) findCollisions() {
	w := &rw.watch
	w.add(rw.signals.Contacts())
	kept := w.pairs[:0]
	for _, p := range w.pairs {
		a, b := &rw.runners[p.trains[0]], &rw.runners[p.trains[1]]
		if rw.now >= p.next {
			if !rw.signals.Touching(a.index, b.index) || a.Phase == wrecked && b.Phase == wrecked {
				continue
			}
			if p.next = rw.now + stepsApart(a, b); p.next <= rw.now+1 {
				w.confirm(a, b)
			}
		}
		kept = append(kept, p)
	}
	w.pairs = kept
}

// stepsApart returns a number of steps in which two trains cannot meet, as the
// crow flies.
func stepsApart(a, b *runner) Tick {
	var heads [2]track.Point
	var closing train.Speed
	for i, r := range [2]*runner{a, b} {
		pose, _ := r.rails(r.motion().At)(0)
		heads[i] = pose.Point
		if closing += r.Speed; r.service.Constant == nil {
			closing += r.physics.Fastest()
		}
	}
	gap := track.DistOf(heads[0].Dist(heads[1])) - a.length() - b.length() - 10*track.Metre
	return Tick(gap / track.Dist(max(closing, 1)))
}

// confirm goes over the last step in small parts, and wrecks both trains where
// their outlines first overlap.
func (w *watch) confirm(a, b *runner) {
	ma, mb := a.motion(), b.motion()
	if !onOneTrack(a, b, ma, mb) {
		return
	}
	parts := track.Dist(ma.Speed+mb.Speed)/sweep + 1
	for left := parts - 1; left >= 0; left-- {
		atA, atB := ma.At-track.Dist(ma.Speed)*left/parts, mb.At-track.Dist(mb.Speed)*left/parts
		w.cars = a.service.Stock.Place(w.cars[:0], a.rails(atA))
		w.cars = b.service.Stock.Place(w.cars, b.rails(atB))
		where, hit := train.Contact(w.cars[:a.service.Stock.Cars], w.cars[a.service.Stock.Cars:])
		if !hit {
			continue
		}
		a.catchUp(a.rw.now)
		b.catchUp(b.rw.now)
		a.At, b.At = atA, atB
		// The train that did the running is named first.
		if mb.Speed > ma.Speed {
			a, b = b, a
		}
		e := a.event(Collision, b, "")
		e.Point = where
		e = a.rw.world.record(e)
		a.wreck(e)
		b.wreck(e)
		return
	}
}

// onOneTrack reports whether two trains were, at some time in the last step,
// within a metre on one track or on tracks that foul. It tells a meeting from
// one train passing over another on a bridge.
func onOneTrack(a, b *runner, ma, mb train.Motion) bool {
	g := a.rw.graph
	for wayA, spanA := range a.swept(ma) {
		for wayB, spanB := range b.swept(mb) {
			if spanA.Overlaps(spanB) || slices.Contains(g.Fouls(wayA), wayB.Section()) {
				return true
			}
		}
	}
	return false
}

// swept yields the track that a train has covered in the last step, with half a
// metre to spare.
func (r *runner) swept(m train.Motion) func(func(section.Way, track.Span) bool) {
	const spare = track.Metre / 2
	return r.over(m.At-track.Dist(m.Speed)-r.length()-spare, m.At+spare)
}

// over yields each way of a train's path between two odometer readings, and the
// part of it that lies between them.
func (r *runner) over(from, to track.Dist) func(func(section.Way, track.Span) bool) {
	return func(yield func(section.Way, track.Span) bool) {
		a, g := r.authority(), r.rw.graph
		end := a.From
		for _, w := range a.Path {
			start := end
			if end += g.Length(w); end <= from {
				continue
			}
			p := g.End(w)
			along := func(at track.Dist) track.Dist { return p.At - (end-at)*track.Dist(p.Facing) }
			if start >= to || !yield(w, section.Run{Track: p.Track, From: along(max(start, from)), To: along(min(end, to))}.Span()) {
				return
			}
		}
	}
}
