package sim

import (
	"cmp"
	"slices"

	"railsim/sim/internal/score"
	"railsim/sim/plan"
)

// A contest is a scenario being played.
type contest struct {
	rules *plan.Scenario

	Ending Ending      `json:"ending,omitempty"`
	Goals  []goalState `json:"goals,omitempty"`

	Hints   int  `json:"hints,omitempty"`   // how many have had their turn
	Showing bool `json:"showing,omitempty"` // the last of them
	Since   Tick `json:"since,omitempty"`

	Dispatcher score.Dispatcher `json:"dispatcher,omitzero"`
	Builder    score.Losses     `json:"builder,omitzero"`
}

type goalState int

const (
	goalOpen goalState = iota
	goalMet
	goalMissed
)

const (
	reviewEvery = second / 5
	hintTime    = 12 * second
)

func (c *contest) fits(s *plan.Scenario) bool {
	return len(c.Goals) == len(s.Goals) && c.Ending <= Gridlocked && (len(c.Goals) > 0 || c.Ending == Playing) &&
		0 <= c.Hints && c.Hints <= len(s.Hints) && (c.Hints > 0 || !c.Showing)
}

// end ends the game, unless it is one that goes on for ever.
func (c *contest) end(how Ending) {
	if len(c.Goals) > 0 {
		c.Ending = how
	}
}

func (c *contest) notice(r *runner, e Event) {
	dispatching := c.rules.Role == "dispatch"
	switch {
	case e.Kind == Collision || e.Kind == BufferHit || e.Kind == Overturned:
		c.end(Wrecked)
	case e.Kind == Deadlock && dispatching:
		c.end(Gridlocked)
	case e.Kind == Missed:
		for i, g := range c.rules.Goals {
			if c.Goals[i] == goalOpen && g.When.Arrived == e.Where && cmp.Or(g.When.Train, c.rules.Train) == e.Train {
				c.Goals[i] = goalMissed
			}
		}
	case e.Kind == Arrived && dispatching:
		if late, booked := r.lateness(); booked {
			late -= excused(r, c.rules.Events).Duration()
			c.Dispatcher.Arrive(late.Milliseconds(), toleranceOf(c.rules))
		}
	}
}

// review looks at the goals, and ends the game if it is decided.
func (c *contest) review(w *World) {
	s, limit := c.rules, wholeSeconds(c.rules.TimeLimit)
	if s.Role == "build" {
		c.Builder = score.Builder(int64(w.Now()), int64(limit), int64(w.trade.outlay()), int64(s.Budget))
	}
	for i := range s.Goals {
		switch g := &s.Goals[i]; {
		case c.Goals[i] != goalOpen:
		case w.holds(&g.When):
			c.Goals[i] = goalMet
		case g.By != nil && w.Now() >= w.tickAt(*g.By):
			c.Goals[i] = goalMissed
		}
	}
	switch done := !slices.Contains(c.Goals, goalOpen); {
	case slices.Contains(c.Goals, goalMissed):
		c.end(GoalMissed)
	case done && w.judge.losses(w).Score() < s.Thresholds()[0]:
		c.end(LowScore)
	case done:
		c.end(Won)
	case limit > 0 && w.Now() >= limit:
		c.end(OutOfTime)
	}
}

func (c *contest) unmet() (goals int) {
	for _, state := range c.Goals {
		if state != goalMet {
			goals++
		}
	}
	return goals
}

// advise puts away the hint that has been heeded, and shows the last that is due.
func (c *contest) advise(w *World) {
	var always plan.Condition
	hints := c.rules.Hints
	for i := c.Hints; i < len(hints); i++ {
		when := &hints[i].When
		if next := i == c.Hints && !c.Showing; *when == always && next || *when != always && w.holds(when) {
			c.Hints, c.Showing, c.Since = i+1, true, w.Now()
		}
	}
	if !c.Showing {
		return
	}
	if until := &hints[c.Hints-1].Until; *until == always {
		c.Showing = w.Now() < c.Since+hintTime
	} else {
		c.Showing = !w.holds(until)
	}
}

func (c *contest) progress(w *World) []GoalProgress {
	goals := make([]GoalProgress, len(c.Goals))
	for i, g := range c.rules.Goals {
		goals[i] = GoalProgress{Text: g.Text, By: g.By, Met: c.Goals[i] == goalMet, Missed: c.Goals[i] == goalMissed}
		if goals[i].Have, goals[i].Need = w.count(&g.When); goals[i].Met {
			goals[i].Have = goals[i].Need
		}
	}
	return goals
}
