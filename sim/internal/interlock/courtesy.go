package interlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
)

// A train that stays at its last stop takes that track for good. So it prefers
// a platform that nobody else needs, and lets those who must pass go first.

// finishing reports whether a train is on its way to a stop that it will never leave.
func (x *Interlock) finishing(t Train) bool {
	c := &x.clients[t]
	return !c.itinerary.Leaves && c.itinerary.Over(c.itinerary.After(c.Leg))
}

// courteous puts first a finishing train's move to a platform that cuts nobody off.
func (x *Interlock) courteous(t Train, moves []route.Move) []route.Move {
	if !x.finishing(t) || len(moves) < 2 || !moves[0].Arrives || !moves[1].Arrives {
		return moves
	}
	for i, move := range moves {
		if move.Arrives && x.cutOff(t, x.finalRest(t, move), false) == Nobody {
			if i == 0 {
				break
			}
			move.Fit = route.Best
			return slices.Concat([]route.Move{move}, moves[:i], moves[i+1:])
		}
	}
	return moves
}

// owed returns a train that must pass before t commits itself to finishing by
// way of move, or Nobody.
func (x *Interlock) owed(t Train, move route.Move) Train {
	if !x.finishing(t) {
		return Nobody
	}
	rest := x.finalRest(t, move)
	if rest == nil {
		return Nobody
	}
	return x.cutOff(t, rest, true)
}

// yields reports whether a finishing train is waiting out of courtesy.
func (x *Interlock) yields(t Train) bool {
	return x.clients[t].request.Cause == Precedence && x.finishing(t)
}

// finalRest returns where a finishing train will stand after move and the best
// moves that follow, or nil if it has a haven to wait in before then.
func (x *Interlock) finalRest(t Train, move route.Move) []section.Way {
	c := &x.clients[t]
	x.scratch = append(x.scratch[:0], x.planner.Pose(t).Body...)
	for {
		x.scratch = append(x.scratch, move.Ways...)
		pose := route.Pose{Body: route.Rest(x.g, x.scratch, c.length, move.Arrives), Leg: c.Leg}
		if move.Arrives {
			return pose.Body
		}
		moves, _ := x.router.Moves(c.itinerary, pose)
		if len(moves) == 0 || x.router.Haven(c.itinerary, pose) {
			return nil
		}
		move = moves[0]
	}
}

// cutOff returns a train that could no longer make its stops with t at rest
// there. With passable, it is one that will finish, and can while t stays put.
func (x *Interlock) cutOff(t Train, rest []section.Way, passable bool) Train {
	c := &x.clients[t]
	for _, u := range x.planner.Trains(c.region) {
		other, pose := &x.clients[u], x.planner.Pose(u)
		it := other.itinerary
		if u == t || other.Parked || it.Over(pose.Leg) || passable && (!it.Over(it.Again) || x.waitsFor(u, t)) {
			continue
		}
		var here []section.Way
		if passable {
			here = x.planner.Pose(t).Body
		}
		// Of two trains that want the same last platform, either may have it.
		if passable && !it.Leaves && x.router.EndsOn(it, rest) {
			continue
		}
		if !x.router.Completes(it, pose, rest) && x.router.Completes(it, pose, here) {
			return u
		}
	}
	return Nobody
}

// waitsFor reports whether u waits for t, directly or through others.
func (x *Interlock) waitsFor(u, t Train) bool {
	for range x.regions[x.clients[t].region].queue {
		req := &x.clients[u].request
		if u = req.Blocker; !req.Active || u == Nobody || u == t {
			return req.Active && u == t
		}
	}
	return false
}
