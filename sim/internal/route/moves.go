package route

import (
	"cmp"
	"slices"
	"time"

	"railsim/sim/internal/section"
)

// Move is the track from one waiting place to the next. It never changes.
type Move struct {
	Ways    []section.Way
	Arrives bool // it ends at a mark of the next stop
	Fit     Fit

	cost cost // of the move and all that follows it, to the stop
}

// Time returns about how long the move takes, with all that follows it to the stop.
func (m Move) Time() time.Duration {
	return time.Duration(m.cost.time()) * time.Second / time.Duration(second)
}

// Fit says how a move compares with the best from the same place.
type Fit uint8

// The fits, best first.
const (
	Best   Fit = iota // within a few seconds of the best
	Fair              // a little slower, and no more hindered
	Detour            // much slower, or against the flow
)

const (
	mostMoves   = 6
	bestSlack   = 5 * second
	loopSlack   = 2 * minute
	fairSlack   = 3 * minute
	detourSlack = 20 * minute
)

// Moves returns the moves open to a train, best first, and whether it must
// reverse to make them. There are none if it has no route or no more stops.
func (r *Router) Moves(it *Itinerary, p Pose) (moves []Move, reverse bool) {
	if it.Over(p.Leg) {
		return nil, false
	}
	g := r.currentGoal(it, p.Leg)
	// This chooses as departure does, but from the lists, which is quicker.
	if !p.Turn {
		if moves := r.moves.towards(g, p.Head()); moves != nil {
			return moves, false
		}
	}
	if moves := r.moves.towards(g, p.Body[0].Reverse()); moves != nil {
		return moves, true
	}
	return r.moves.towards(g, p.Head()), false
}

// A moveFinder works out moves, and remembers them.
type moveFinder struct {
	*costedGraph
	areas  *areaFinder
	search *search
	known  [][]knownMoves // by way
}

// knownMoves is the moves from the end of some way towards one goal.
type knownMoves struct {
	goal  *goal
	moves []Move
}

// towards returns the moves from the end of a way, or nil if none leads to g.
func (f *moveFinder) towards(g *goal, from section.Way) (moves []Move) {
	for _, known := range f.known[from] {
		if known.goal == g {
			return known.moves
		}
	}
	if f.reaches(g, from) {
		moves = f.find(f.areas.areaFor(g, from), from)
	}
	f.known[from], g.asked = append(f.known[from], knownMoves{g, moves}), append(g.asked, from)
	return moves
}

func (f *moveFinder) find(a *area, from section.Way) []Move {
	moves := f.add(nil, a, from, nil)
	// A second search, avoiding the best move's platforms, finds a way round a
	// train that stands in one with no signal to mark the choice.
	best := moves[0]
	var avoided []section.Way
	for _, w := range best.Ways[:len(best.Ways)-1] {
		if f.g.Sections[w.Section()].Platform {
			avoided = append(avoided, w)
		}
	}
	if avoided != nil {
		moves = f.add(moves, a, from, avoided)
		slices.SortStableFunc(moves[1:], byCost)
	}
	for i := range moves {
		switch m := &moves[i]; {
		case m.cost.hindrance() != best.cost.hindrance() || m.cost > best.cost+fairSlack ||
			f.opposed(m.Ways) && !f.opposed(best.Ways):
			m.Fit = Detour
		case m.cost > best.cost+bestSlack:
			m.Fit = Fair
		}
	}
	return slices.Clip(moves[:min(len(moves), mostMoves)])
}

func byCost(a, b Move) int { return cmp.Compare(a.cost, b.cost) }

// add adds the best move to each waiting place that brings the goal nearer.
func (f *moveFinder) add(moves []Move, a *area, from section.Way, avoided []section.Way) []Move {
	best, most := f.areas.toGo(a, from).time(), len(moves)+mostMoves
	s := f.search.start()
	for w, spent, ok := from, cost(0), true; ok && len(moves) < most; w, spent, ok = s.pop() {
		if rest, arrives := f.areas.remaining(a, w); spent > 0 {
			total := spent.plus(rest)
			if len(moves) > 0 && total.time() > best+detourSlack {
				continue
			}
			if arrives || f.g.Waits(w) {
				path := s.path(w)
				known := slices.ContainsFunc(moves, func(m Move) bool { return slices.Equal(m.Ways, path) })
				// A slow loop beside a fast line can leave more time to go than there was.
				if len(moves) == 0 || !known && (arrives || rest.time() < best || total.time() <= best+loopSlack) {
					moves = append(moves, Move{Ways: path, Arrives: arrives, cost: total})
				}
				continue
			}
		}
		for _, next := range f.g.Next(w) {
			if rest, _ := f.areas.remaining(a, next); a.holds(next) && !slices.Contains(avoided, next) {
				s.offer(next, w, spent, f.costOf(next), rest)
			}
		}
	}
	return moves
}

// forget drops what was worked out from a goal's areas.
func (f *moveFinder) forget(g *goal) {
	for _, w := range g.asked {
		f.known[w] = slices.DeleteFunc(f.known[w], func(k knownMoves) bool { return k.goal == g })
	}
	g.asked = g.asked[:0]
	for _, current := range g.dependents {
		*current = nil
	}
}

// Haven reports whether a train may be left standing as it is: it delays only
// those behind it, and can go on with the flow.
func (r *Router) Haven(it *Itinerary, p Pose) bool {
	for _, w := range p.Body {
		if !r.sheltered[w] {
			return false
		}
	}
	moves, _ := r.Moves(it, p)
	return len(moves) == 0 || moves[0].cost.hindrance() != againstFlow
}

// Forecast appends to dst the path that a train would take on an empty railway,
// up to its next stop. It stops short if the train would have to reverse.
func (r *Router) Forecast(dst []section.Way, it *Itinerary, from section.Way, leg int32) (_ []section.Way, arrives bool) {
	body := [1]section.Way{from}
	for range r.g.Sections {
		moves, reverse := r.Moves(it, Pose{Body: body[:], Leg: leg})
		if reverse || len(moves) == 0 {
			break
		}
		dst = append(dst, moves[0].Ways...)
		if moves[0].Arrives {
			return dst, true
		}
		body[0] = dst[len(dst)-1]
	}
	return dst, false
}
