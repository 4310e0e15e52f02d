package regulator

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/track"
	"railsim/train"
)

// horizonMoves is how far ahead the regulator estimates, in each train's moves.
const horizonMoves = 16

// estimates says roughly when trains will pass places, if nothing holds them up.
// Its lists are working memory, each valid until it is next filled.
type estimates struct {
	users       []Train
	bodies      []section.Way // of poses, until the next attempt
	mine, other []passage
	first       []int32 // by section: its first passage in other, if that leads back to it

	limits []train.Speed // by way, once it has been needed
}

func (e *estimates) after(r *Regulator, t Train, from route.Pose, m route.Move) (pose route.Pose) {
	pose, e.bodies = r.proof.After(t, from, m, e.bodies)
	return pose
}

// A passage is when a train's head comes to the end of a way.
type passage struct {
	way section.Way
	at  clock.Tick
}

// stopLoss is what braking for a stop, or starting from one, adds to a run.
const stopLoss = 20 * clock.Second

func (e *estimates) runTime(g *section.Graph, c *client, w section.Way) clock.Tick {
	if e.limits[w] == 0 {
		span := g.Sections[w.Section()].Span
		e.limits[w] = max(train.SpeedOf(g.Net.Tracks[span.Track].LimitFacing((span.From+span.To)/2, w.Facing()).Speed), 1)
	}
	return clock.Tick(g.Length(w) / track.Dist(min(e.limits[w], c.top)))
}

// leaves returns when a train that comes to a stop at a tick is under way again.
func (c *client) leaves(stop int32, arrives clock.Tick) clock.Tick {
	return max(arrives+stopLoss+c.working.Dwell(stop), c.working.Booking(stop).Depart.At) + stopLoss
}

// reachesEnd returns when a train could pass the end of its authority.
func (e *estimates) reachesEnd(c *client, now clock.Tick) clock.Tick {
	if c.working.Phase == timetable.Dwelling {
		now = max(now, c.working.Ready())
	}
	if c.body.Speed() == 0 {
		now += stopLoss
	}
	now += clock.Tick((c.To - c.body.At()) / track.Dist(max(c.body.Outlook().Limit, c.body.Speed(), 1)))
	if c.Marked {
		return c.leaves(c.Leg, now)
	}
	return now
}

// round returns a train's passages by its quickest way that keeps clear of where
// another waits. It reports false if they end because there is no such way.
func (e *estimates) round(r *Regulator, t Train, waiting []section.Way) (_ []passage, clear bool) {
	c := &r.clients[t]
	at, pose := e.reachesEnd(c, r.fleet.Now()), r.proof.Pose(t)
	e.other = e.other[:0]
	for range horizonMoves {
		moves, _ := r.router.Moves(c.itinerary, pose)
		i := slices.IndexFunc(moves, func(m route.Move) bool {
			return m.Fit != route.Detour && !slices.ContainsFunc(waiting, func(w section.Way) bool { return r.g.Touches(w, m.Ways) })
		})
		if i < 0 {
			return e.other, len(moves) == 0
		}
		for _, w := range moves[i].Ways {
			at += e.runTime(r.g, c, w)
			e.other = append(e.other, passage{w, at})
		}
		if moves[i].Arrives {
			at = c.leaves(pose.Leg, at)
		}
		pose = e.after(r, t, pose, moves[i])
	}
	return e.other, true
}

// own returns a train's passages along some moves and the quickest after them,
// leaving out the first so many. They end where it could next be passed.
func (e *estimates) own(r *Regulator, t Train, skipped int, given []route.Move) []passage {
	c := &r.clients[t]
	at, pose := e.reachesEnd(c, r.fleet.Now()), r.proof.Pose(t)
	e.mine = e.mine[:0]
	for i := range horizonMoves {
		moves, reverse := given[min(i, len(given)):], false
		if len(moves) == 0 {
			moves, reverse = r.router.Moves(c.itinerary, pose)
		}
		if len(moves) == 0 || reverse {
			break
		}
		for _, w := range moves[0].Ways {
			at += e.runTime(r.g, c, w)
			if i >= skipped {
				e.mine = append(e.mine, passage{w, at})
			}
		}
		if i >= len(given) && len(moves) > 1 && moves[1].Fit != route.Detour {
			break
		}
		if moves[0].Arrives {
			at = c.leaves(pose.Leg, at)
		}
		pose = e.after(r, t, pose, moves[0])
	}
	return e.mine
}

// A meeting is two trains that want the same stretch of line.
type meeting struct {
	opposing bool
	cost     clock.Tick // to the one, of letting the other go first
	saving   clock.Tick // to the other
}

// meet finds where another train's passages share track with a train's own, if they do.
func (e *estimates) meet(own, other []passage) (m meeting, ok bool) {
	const headway = 90 * clock.Second
	for i, p := range slices.Backward(other) {
		e.first[p.way.Section()] = int32(i)
	}
	for _, p := range own {
		i := int(e.first[p.way.Section()])
		if shared := i < len(other) && other[i].way.Section() == p.way.Section(); !shared && ok {
			break
		} else if !shared {
			continue
		}
		if !ok {
			ok, m.opposing, m.cost = true, other[i].way != p.way, other[i].at+headway-p.at
		}
		m.saving = max(m.saving, p.at+headway-other[i].at)
	}
	return m, ok
}
