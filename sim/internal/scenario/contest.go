package scenario

import (
	"cmp"
	"slices"
	"time"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/score"
	"railsim/sim/plan"
)

// Ending says how a contest ended. The numbers are those of the public API.
type Ending uint8

// The endings.
const (
	Playing Ending = iota
	Won
	OutOfTime
	GoalMissed
	LowScore
	Wrecked
	Gridlocked
)

// Goal is the state of a goal.
type Goal int

// The states.
const (
	Open Goal = iota
	Met
	Missed
)

// hintTime is how long a hint shows that does not say when it goes.
const hintTime = 12 * clock.Second

// Contest is a scenario being played.
type Contest struct {
	Ending Ending
	Goals  []Goal

	layout *plan.Layout // any of the game's: no edit changes its scenario or its clock
	rules  *plan.Scenario

	baseline Baseline // its counts are empty until the game begins

	hints   int  // how many have had their turn
	showing bool // the last of them
	since   clock.Tick

	dispatcher score.Dispatcher
	builder    score.Losses
}

func newContest(l *plan.Layout, begins clock.Tick) *Contest {
	return &Contest{layout: l, rules: l.Plan.Scenario, baseline: Baseline{Tick: begins}, Goals: make([]Goal, len(l.Plan.Scenario.Goals))}
}

// end ends the game, unless it is one that goes on for ever.
func (c *Contest) end(how Ending) {
	if len(c.Goals) > 0 {
		c.Ending = how
	}
}

func (c *Contest) read(r journal.Report) {
	dispatching := c.rules.Plays() == plan.RoleDispatch
	switch {
	case r.Tick < c.baseline.Tick:
	case r.Kind.Accident():
		c.end(Wrecked)
	case r.Kind == journal.Deadlock && dispatching:
		c.end(Gridlocked)
	case r.Kind == journal.Missed:
		for i, g := range c.rules.Goals {
			if c.Goals[i] == Open && g.When.Arrived == r.Where && g.When.Visit <= 1 && cmp.Or(g.When.Train, c.rules.Train) == r.Train {
				c.Goals[i] = Missed
			}
		}
	case r.Kind == journal.Arrived && dispatching && r.Booked && len(c.rules.Due) == 0:
		late := r.Late - TroublesOf(c.layout).kept(r.Train, r.Tick)
		c.dispatcher.Arrive(late.Duration().Milliseconds(), tolerance(c.rules))
	}
}

// update brings the hints, the goals and the running losses up to date.
func (c *Contest) update(f Facts) {
	if c.rules.Plays() == plan.RoleDispatch && len(c.rules.Due) > 0 {
		c.dispatcher.Late = f.overdue(c.rules).Duration().Milliseconds()
	}
	c.follow(f.Railway.Now(), f.Economy.Outlay(), f.Holds)
}

// Late returns the lateness for which a dispatcher is marked.
func (c *Contest) Late() time.Duration { return time.Duration(c.dispatcher.Late) * time.Millisecond }

func (c *Contest) follow(now clock.Tick, outlay plan.Money, holds func(*plan.Condition) bool) {
	c.advise(now, holds)
	switch {
	case c.rules.Realign: // Time is free, and one change may undo what another has gained.
		c.builder = score.Builder(0, 0, int64(outlay), int64(c.rules.Budget))
		clear(c.Goals)
	case c.rules.Plays() == plan.RoleBuild:
		c.builder = score.Builder(int64(c.played(now)), int64(wholeSeconds(c.rules.TimeLimit)), int64(outlay), int64(c.rules.Budget))
	}
	for i := range c.rules.Goals {
		switch g := &c.rules.Goals[i]; {
		case c.Goals[i] != Open:
		case holds(&g.When):
			c.Goals[i] = Met
		case g.By != nil && now >= tickAt(c.layout, *g.By):
			c.Goals[i] = Missed
		}
	}
}

// played returns how long the game has lasted.
func (c *Contest) played(now clock.Tick) clock.Tick { return max(now-c.baseline.Tick, 0) }

// missAll gives up the goals that are still open.
func (c *Contest) missAll() {
	for i, state := range c.Goals {
		if state == Open {
			c.Goals[i] = Missed
		}
	}
}

// decide ends the game if its goals or its time limit say so.
func (c *Contest) decide(now clock.Tick, points int) {
	switch done := !slices.Contains(c.Goals, Open); {
	case slices.Contains(c.Goals, Missed):
		c.end(GoalMissed)
	case done && points < c.rules.Thresholds()[0]:
		c.end(LowScore)
	case done:
		c.end(Won)
	case c.timeIsUp(now):
		c.end(OutOfTime)
	}
}

func (c *Contest) timeIsUp(now clock.Tick) bool { return c.rules.TimeLimit > 0 && c.Left(now) == 0 }

func (c *Contest) unmet() (goals int) {
	for _, state := range c.Goals {
		if state != Met {
			goals++
		}
	}
	return goals
}

// advise puts away the hint that has been heeded, and shows the last that is due.
func (c *Contest) advise(now clock.Tick, holds func(*plan.Condition) bool) {
	var always plan.Condition
	hints := c.rules.Hints
	for i := c.hints; i < len(hints); i++ {
		when := &hints[i].When
		if next := i == c.hints && !c.showing; *when == always && next || *when != always && holds(when) {
			c.hints, c.showing, c.since = i+1, true, now
		}
	}
	if !c.showing {
		return
	}
	if until := &hints[c.hints-1].Until; *until == always {
		c.showing = now < c.since+hintTime
	} else {
		c.showing = !holds(until)
	}
}

// Hint returns the advice to show now, if any.
func (c *Contest) Hint() plan.Text {
	if !c.showing || c.Ending != Playing {
		return plan.Text{}
	}
	return c.rules.Hints[c.hints-1].Text
}

// Left returns the time until the time limit, or 0 if there is none.
func (c *Contest) Left(now clock.Tick) clock.Tick {
	return max(wholeSeconds(c.rules.TimeLimit)-c.played(now), 0)
}

// Deadline returns the time until the game is lost, by its time limit or by a
// goal that is not yet met, if there is either.
func (c *Contest) Deadline(now clock.Tick) (left clock.Tick, ok bool) {
	left, ok = c.Left(now), c.rules.TimeLimit > 0
	for i, g := range c.rules.Goals {
		if g.By == nil || c.Goals[i] == Met {
			continue
		}
		if due := max(tickAt(c.layout, *g.By)-now, 0); !ok || due < left {
			left, ok = due, true
		}
	}
	return left, ok
}
