package sim

import (
	"errors"
	"slices"
	"time"

	"railsim/sim/internal/score"
	"railsim/sim/plan"
)

// judge marks the player and runs the scenario. It is saved and hashed as JSON.
type judge struct {
	Driving *driving `json:"driving,omitempty"` // once the player has taken over a train
	Contest *contest `json:"contest,omitempty"` // if the map has a scenario
}

func (j *judge) start(w *World) {
	s := w.Layout().Plan.Scenario
	if s == nil {
		return
	}
	j.Contest = &contest{rules: s, Goals: make([]goalState, len(s.Goals))}
	w.journal.Unprotected = s.Protection == "off"
	j.step(w)
}

func (j *judge) resume(w *World) error {
	s, c := w.Layout().Plan.Scenario, j.Contest
	if (s == nil) != (c == nil) || c != nil && !c.fits(s) || j.Driving != nil && !j.Driving.plausible() {
		return errors.New("its score does not fit its scenario")
	}
	if c != nil {
		c.rules = s
	}
	return nil
}

// marking reports whether what the player does still counts.
func (j *judge) marking() bool { return j.Contest == nil || j.Contest.Ending == Playing }

// takeOver starts to mark the driving of a train, in place of any other.
func (j *judge) takeOver(r *runner) {
	if j.Driving == nil {
		j.Driving = &driving{}
	}
	j.Driving.board(r)
}

func (j *judge) step(w *World) {
	if j.Driving != nil && j.marking() {
		j.drive(w)
	}
	c := j.Contest
	if c == nil {
		return
	}
	if j.Driving == nil && c.rules.Role == "drive" {
		if r := w.railway.byID[c.rules.Train]; r.onMap() {
			_ = w.enact(TakeOver{c.rules.Train}) // refused only for a wreck
		}
	}
	if w.Now()%second == 0 {
		makeTrouble(w, c.rules.Events)
	}
	if w.Now()%reviewEvery == 0 && j.marking() {
		c.advise(w)
		c.review(w)
	}
}

// drive accounts for one step, if the player is still in the cab.
func (j *judge) drive(w *World) {
	d := j.Driving
	r := w.railway.byID[d.Train]
	if r == nil || r.Cab == nil {
		return
	}
	d.ride(r)
	// A train cannot skip its last stop, so the timetable never reports that
	// one as missed. It counts as missed all the same.
	if a := r.authority(); !d.Overran && r.Phase == running && a.Marked && !r.backing() && r.motion().At-a.Mark > farMark {
		j.notice(w, r.event(Missed, nil, w.Layout().Stations[r.service.Stops[a.Leg].Station].ID))
		d.Overran = true
	}
}

func (j *judge) notice(w *World, e Event) {
	if j.Driving == nil && j.Contest == nil || !j.marking() {
		return
	}
	r := w.railway.byID[e.Train]
	if j.Driving != nil && j.Driving.Train == e.Train && r.Cab != nil {
		j.Driving.notice(r, e, toleranceOf(w.Layout().Plan.Scenario))
	}
	if j.Contest != nil {
		j.Contest.notice(r, e)
	}
}

// allow keeps the player of a scenario to the role.
func (j *judge) allow(w *World, c Command) error {
	s := w.Layout().Plan.Scenario
	if s == nil {
		return nil
	}
	var ok bool
	switch c.(type) {
	case SetProtection:
		if s.Protection != "" {
			return refuse(NotAllowed, "this scenario keeps train protection %s", s.Protection)
		}
		ok = true
	case Drive:
		ok = s.Role != "dispatch"
	case SetRoute, CancelRoute, SetManual, ThrowSwitch, Hold:
		ok = s.Role != "drive"
	case Edit, TakeOver, HandBack:
		ok = s.Role == "build"
	}
	if !ok {
		return refuse(NotAllowed, "in this scenario your job is to %s", s.Role)
	}
	return nil
}

// losses returns what the player has lost so far, as the role is marked.
func (j *judge) losses(w *World) score.Losses {
	s := w.Layout().Plan.Scenario
	switch {
	case s != nil && s.Role == "dispatch":
		return j.Contest.Dispatcher.Losses()
	case s != nil && s.Role == "build":
		return j.Contest.Builder
	case j.Driving == nil:
		return score.Losses{}
	case s != nil:
		return j.Driving.Account.Losses(j.Driving.Legs)
	}
	return j.Driving.Account.Losses(0)
}

func toleranceOf(s *plan.Scenario) score.Tolerance {
	tol := score.Tolerance{Error: 2000, Delay: 10_000}
	if s == nil {
		return tol
	}
	if s.StopTolerance != 0 {
		tol.Error = millimetres(s.StopTolerance.Dist())
	}
	if s.TimeTolerance != 0 {
		tol.Delay = wholeSeconds(s.TimeTolerance).Duration().Milliseconds()
	} else if s.Role == "dispatch" {
		tol.Delay = 30_000
	}
	return tol
}

// Game returns how the player is doing. It is cheap enough to call each frame.
func (w *World) Game() Game {
	losses, c := w.judge.losses(w), w.judge.Contest
	if c != nil && c.Ending > Won {
		losses = losses.Forfeit(c.unmet(), len(c.Goals))
	}
	g := Game{Score: losses.Score(), Losses: listLosses(losses)}
	if d := w.judge.Driving; d != nil {
		g.Stops, g.Verdicts = d.Account.Stops, slices.Clone(d.Verdicts)
	}
	if c == nil {
		return g
	}
	s := c.rules
	if c.Ending == Playing { // A command shows at once, though the game is judged only in a step.
		c = new(*c)
		c.Goals = slices.Clone(c.Goals)
		c.advise(w)
		c.review(w)
		c.Ending = Playing
	}
	g.Scenario, g.Ending, g.Goals, g.News = s, c.Ending, c.progress(w), troubleSoFar(w, s.Events)
	g.Left = max(wholeSeconds(s.TimeLimit)-w.Now(), 0).Duration()
	g.Deadline, g.HasDeadline = g.Left, s.TimeLimit > 0
	for _, goal := range g.Goals {
		if goal.By != nil && !goal.Met {
			if left := max(w.tickAt(*goal.By)-w.Now(), 0).Duration(); !g.HasDeadline || left < g.Deadline {
				g.Deadline, g.HasDeadline = left, true
			}
		}
	}
	if c.Showing && !g.Over() {
		g.Hint = s.Hints[c.Hints-1].Text
	}
	if g.Won() {
		g.Stars = score.Stars(g.Score, s.Thresholds())
	}
	return g
}

func listLosses(losses score.Losses) []Loss {
	var list []Loss
	for kind, points := range losses {
		if points > 0 {
			list = append(list, Loss{LossKind(kind), points})
		}
	}
	return list
}

// lateness returns how late a train is that has just arrived, if it had a time to keep.
func (r *runner) lateness() (time.Duration, bool) {
	due, booked := r.booked(r.service.Stops[r.Stop].Arrive, r.Lap)
	if !booked {
		return 0, false
	}
	return (r.rw.now - due).Duration(), true
}
