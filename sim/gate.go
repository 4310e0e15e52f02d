package sim

import (
	"cmp"
	"slices"
	"sort"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/section"
	"railsim/track"
	"railsim/train"
)

// A gate holds the trains that have yet to enter the map.
type gate struct {
	pending []*entrant // in order of time
	kept    []*entrant // those of them that another train keeps off, likewise
}

// An entrant is a train at the gate, and the places at which it could appear.
type entrant struct {
	*runner
	due    Tick
	starts []start
}

type start struct {
	head     track.Position
	body     []section.Way
	progress interlock.Progress
}

// A train that has been kept off this long takes the first gap, ahead of the
// trains that are running.
const gatePatience = 30 * second

func (r *runner) startAt(head track.Position) start {
	runs, _ := section.Behind(r.rw.layout.Net, head, r.length())
	body, _ := r.rw.graph.Path(runs)
	speed := r.service.Constant
	progress := interlock.Progress{Rogue: speed != nil, Parked: speed != nil && train.SpeedOf(*speed) == 0}
	if _, ok := r.startingPlatform(head); ok {
		progress.Leg, progress.Turn = r.after(0), r.service.Stops[0].Reverse
	}
	return start{head, body, progress}
}

// expectTrains lists the trains that have yet to enter.
func (rw *railway) expectTrains() {
	g := &rw.gate
	for i := range rw.runners {
		if r := &rw.runners[i]; r.Phase == pending {
			first := r.startAt(r.service.Starts[0])
			r.describe(first.body[0])
			rw.signals.Expect(r.index, first.body, first.progress.Leg)
			g.pending = append(g.pending, &entrant{runner: r, due: ticks(r.service.Enter)})
		}
	}
	slices.SortStableFunc(g.pending, func(a, b *entrant) int { return cmp.Compare(a.due, b.due) })
	g.sort(rw.now)
}

// dueBy returns how many of the pending trains are due by a tick.
func (g *gate) dueBy(t Tick) int {
	return sort.Search(len(g.pending), func(i int) bool { return g.pending[i].due > t })
}

// sort drops the trains that have entered, and lists those that are kept off.
func (g *gate) sort(now Tick) {
	n := g.dueBy(now)
	waiting := slices.DeleteFunc(g.pending[:n], func(e *entrant) bool { return e.Phase != pending })
	copy(g.pending[n-len(waiting):], waiting)
	g.pending, g.kept = g.pending[n-len(waiting):], g.kept[:0]
	for _, e := range g.pending[:len(waiting)] {
		if e.KeptOffBy != "" {
			g.kept = append(g.kept, e)
		}
	}
}

// admitTrains tries each train when its time comes, then once a second, and in
// the end at every step.
func (rw *railway) admitTrains() {
	g, now := &rw.gate, rw.now
	if len(g.pending) == 0 || g.pending[0].due > now {
		return
	}
	rw.signals.Budget()
	first, changed := 0, false
	try := func(e *entrant) {
		if now == 0 || !rw.signals.Spent() {
			was := e.KeptOffBy
			changed = e.enter() || e.KeptOffBy != was || changed
		}
	}
	if now%second != 0 {
		first = g.dueBy(now - 1)
		for _, e := range g.kept {
			if now-e.due > gatePatience {
				try(e)
			}
		}
	}
	for _, e := range g.pending[first:g.dueBy(now)] {
		try(e)
	}
	if changed {
		g.sort(now)
	}
}

// enter puts a train on the map, if that is safe and it is its turn.
func (e *entrant) enter() bool {
	rw := e.rw
	if e.Held || rw.now < e.ready() {
		return false
	}
	if e.index > 0 {
		before := &rw.runners[e.index-1]
		if before.service.Entry == e.service.Entry && before.Phase == pending && !before.Held && rw.now >= before.NotBefore {
			return false
		}
	}
	for _, head := range e.service.Starts[len(e.starts):] {
		e.starts = append(e.starts, e.startAt(head))
	}
	e.KeptOffBy = ""
	for _, s := range e.starts {
		refused, blocker := rw.signals.Enter(e.index, s.body, s.progress)
		switch refused {
		case 0:
			e.Phase, e.KeptOffBy, e.Ready = running, "", 0
			e.report(Entered, nil, "")
			e.begin(s.head)
			return true
		case interlock.Unsafe: // finding that out is costly, so ask less and less often
			e.Ready = rw.now + min(max(2*second, (rw.now-e.due)/16), 60*second)
		}
		if blocker != interlock.Nobody && e.KeptOffBy == "" {
			e.KeptOffBy = rw.runners[blocker].service.ID
		}
	}
	return false
}
