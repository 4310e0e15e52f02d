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
		if moves := r.movesFrom(g, p.Head()); moves != nil {
			return moves, false
		}
	}
	if moves := r.movesFrom(g, p.Body[0].Reverse()); moves != nil {
		return moves, true
	}
	return r.movesFrom(g, p.Head()), false
}

// knownMoves is the moves from the end of some way towards one goal.
type knownMoves struct {
	goal  *goal
	moves []Move
}

// movesFrom returns the moves from the end of a way, or nil if none leads to g.
func (r *Router) movesFrom(g *goal, from section.Way) (moves []Move) {
	for _, known := range r.known[from] {
		if known.goal == g {
			return known.moves
		}
	}
	if r.reaches(g, from) {
		moves = r.findMoves(r.areaFor(g, from), from)
	}
	r.known[from], g.asked = append(r.known[from], knownMoves{g, moves}), append(g.asked, from)
	return moves
}

func (r *Router) findMoves(a *area, from section.Way) []Move {
	moves := r.addMoves(nil, a, from, nil)
	// A second search, avoiding the best move's platforms, finds a way round a
	// train that stands in one with no signal to mark the choice.
	best := moves[0]
	var avoided []section.Way
	for _, w := range best.Ways[:len(best.Ways)-1] {
		if r.g.Sections[w.Section()].Platform {
			avoided = append(avoided, w)
		}
	}
	if avoided != nil {
		moves = r.addMoves(moves, a, from, avoided)
		slices.SortStableFunc(moves[1:], byCost)
	}
	for i := range moves {
		switch m := &moves[i]; {
		case m.cost.hindrance() != best.cost.hindrance() || m.cost > best.cost+fairSlack ||
			r.opposed(m.Ways) && !r.opposed(best.Ways):
			m.Fit = Detour
		case m.cost > best.cost+bestSlack:
			m.Fit = Fair
		}
	}
	return slices.Clip(moves[:min(len(moves), mostMoves)])
}

func byCost(a, b Move) int { return cmp.Compare(a.cost, b.cost) }

func (r *Router) opposed(path []section.Way) bool {
	return slices.ContainsFunc(path, func(w section.Way) bool { return r.flow[w.Section()].opposes(w) })
}

// addMoves adds the best move to each waiting place that brings the goal nearer.
func (r *Router) addMoves(moves []Move, a *area, from section.Way, avoided []section.Way) []Move {
	best, most := r.toGo(a, from).time(), len(moves)+mostMoves
	s := r.search.start()
	for w, spent, ok := from, cost(0), true; ok && len(moves) < most; w, spent, ok = s.pop() {
		if rest, arrives := r.remaining(a, w); spent > 0 {
			total := spent.plus(rest)
			if len(moves) > 0 && total.time() > best+detourSlack {
				continue
			}
			if arrives || r.g.Waits(w) {
				path := s.path(w)
				known := slices.ContainsFunc(moves, func(m Move) bool { return slices.Equal(m.Ways, path) })
				// A slow loop beside a fast line can leave more time to go than there was.
				if len(moves) == 0 || !known && (arrives || rest.time() < best || total.time() <= best+loopSlack) {
					moves = append(moves, Move{Ways: path, Arrives: arrives, cost: total})
				}
				continue
			}
		}
		for _, next := range r.g.Next(w) {
			if rest, _ := r.remaining(a, next); a.holds(next) && !slices.Contains(avoided, next) {
				s.offer(next, w, spent, r.costOf(next), rest)
			}
		}
	}
	return moves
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
