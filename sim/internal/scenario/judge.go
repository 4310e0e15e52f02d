// Package scenario marks the player, and follows a map's scenario. It reads the
// railway and changes nothing in it: what a scenario would have happen, it returns.
//
// A contest is a scenario being played. A condition is a claim about the game,
// by which goals are met and hints fall due. Trouble is a delay, a failure or a
// closure at a set time. A verdict is the mark for one stop. An expectation is a
// claim by the map's author about any run. A contest may begin after the map's
// start, and nothing before that is marked.
package scenario

import (
	"math"
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railway"
	"railsim/sim/internal/score"
	"railsim/sim/plan"
	"railsim/track"
)

// Judge marks the player.
type Judge struct {
	Grade Grade

	rules   *plan.Scenario // nil if the map has none
	driving *Driving       // once the player has taken over a train
	contest *Contest       // if the map has a scenario
}

// New returns the judge of a map at its start, whose game begins at a tick.
func New(l *plan.Layout, begins clock.Tick) *Judge {
	j := &Judge{rules: l.Plan.Scenario}
	if j.rules != nil {
		j.contest = newContest(l, begins)
	}
	return j
}

// Baseline returns what the scenario's conditions count from.
func (j *Judge) Baseline() Baseline {
	if j.contest == nil {
		return Baseline{}
	}
	return j.contest.baseline
}

// Begin takes the baseline of a contest that begins after the map's start. A
// driver whose train has already ended its run has lost.
func (j *Judge) Begin(f Facts) {
	if j.contest == nil {
		return
	}
	j.contest.baseline = f.baseline()
	if j.rules.Plays() == plan.RoleDrive && f.Railway.Train(j.rules.Train).Ended() {
		j.contest.missAll()
	}
}

// Driving returns the record of the player in the cab, or nil.
func (j *Judge) Driving() *Driving { return j.driving }

// marking reports whether what the player does still counts.
func (j *Judge) marking() bool { return j.contest == nil || j.contest.Ending == Playing }

// Board starts to mark the driving of a train, in place of any other.
func (j *Judge) Board(t *railway.Train) {
	if j.driving == nil {
		j.driving = &Driving{}
	}
	j.driving.board(t.Service.ID, legsToRun(j.rules, t), sample(t))
}

// Read marks what trains have done.
func (j *Judge) Read(f Facts, reports []journal.Report) {
	for _, r := range reports {
		if !j.marking() {
			return
		}
		if j.driving != nil && j.driving.train == r.Train && r.Driven {
			j.driving.read(j.retimed(f, r), j.Tolerance())
		}
		if j.contest != nil {
			j.contest.read(r)
		}
	}
}

// Ride marks one step, if the player is in a cab.
func (j *Judge) Ride(f Facts) {
	if j.driving == nil || !j.marking() {
		return
	}
	t := f.Railway.Train(j.driving.train)
	if t == nil || t.Cab == nil {
		return
	}
	j.driving.ride(sample(t), track.Dist(t.Speed()))
	// A train cannot skip its last stop, so the railway never reports that one
	// as missed. It counts as missed all the same.
	if !j.driving.overran && t.Approaching() && t.At()-t.Mark > railway.FarMark {
		j.Read(f, []journal.Report{t.Report(journal.Missed, t.Station(t.Leg).ID)})
		j.driving.overran = true
	}
}

// CabDue returns the train that the scenario's driver should now be put in, or nil.
func (j *Judge) CabDue(rw *railway.Railway) *railway.Train {
	if j.driving != nil || j.rules.Plays() != plan.RoleDrive || rw.Now() < j.Baseline().Tick {
		return nil
	}
	if t := rw.Train(j.rules.Train); t.OnMap() && t.TakesOrders() {
		return t
	}
	return nil
}

// Review looks at the hints and goals a few times a second, and ends the game
// if it is decided.
func (j *Judge) Review(f Facts) {
	const every = clock.Second / 5
	c, now := j.contest, f.Railway.Now()
	if c == nil || c.Ending != Playing || now%every != 0 || now < c.baseline.Tick {
		return
	}
	c.update(f)
	if !c.rules.Realign || c.timeIsUp(now) {
		c.decide(now, j.losses(c).Score())
	}
}

// Standing returns the contest, if there is one, and the points lost so far. It
// shows a command at once, though the game is decided only in a step.
func (j *Judge) Standing(f Facts) (*Contest, score.Losses) {
	c := j.contest
	switch {
	case c == nil || c.Ending == Won || f.Railway.Now() < c.baseline.Tick:
	case c.Ending == Playing:
		c = new(*c)
		c.Goals = slices.Clone(c.Goals)
		c.update(f)
	default:
		return c, j.losses(c).Forfeit(c.unmet(), len(c.Goals))
	}
	return c, j.losses(c)
}

// losses returns what the player has lost so far, as the role is marked.
func (j *Judge) losses(c *Contest) score.Losses {
	switch role := j.rules.Plays(); {
	case role == plan.RoleDispatch && j.rules.Par != nil:
		return c.dispatcher.Against(wholeSeconds(*j.rules.Par).Duration().Milliseconds(), len(j.rules.Due))
	case role == plan.RoleDispatch:
		return c.dispatcher.Losses()
	case role == plan.RoleBuild:
		return c.builder
	case j.driving == nil:
		return score.Losses{}
	case role == plan.RoleDrive:
		return j.driving.account.Losses(j.driving.legs)
	}
	return j.driving.account.Losses(0)
}

// GoalsMet reports whether there are goals, and all have been met.
func (j *Judge) GoalsMet() bool {
	return j.contest != nil && len(j.contest.Goals) > 0 && j.contest.unmet() == 0
}

// tolerance returns how strictly a scenario, or nil for none, marks stops.
func tolerance(s *plan.Scenario) score.Tolerance {
	tol := score.Tolerance{Error: 2000, Delay: 10_000}
	if s == nil {
		return tol
	}
	if s.StopTolerance != 0 {
		tol.Error = millimetres(s.StopTolerance.Dist())
	}
	if s.TimeTolerance != 0 {
		tol.Delay = wholeSeconds(s.TimeTolerance).Duration().Milliseconds()
	} else if s.Plays() == plan.RoleDispatch {
		tol.Delay = 30_000
	}
	return tol
}

func tickAt(l *plan.Layout, c plan.Clock) clock.Tick { return clock.Ticks(l.Elapsed(c)) }

func wholeSeconds(s plan.Seconds) clock.Tick { return clock.Tick(math.Ceil(float64(s))) * clock.Second }
