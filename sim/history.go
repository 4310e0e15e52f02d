package sim

import (
	"cmp"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/savefile"
	"railsim/sim/plan"
	"railsim/train"
)

// history is what it takes to play a world again: its first map, when the player
// came in, and the player's commands.
type history struct {
	origin   *plan.Plan
	begins   clock.Tick
	rules    int // under which it began, if it came from a save
	commands []savefile.Command
}

func (h *history) firstRules() int { return cmp.Or(h.rules, rules) }

func (h *history) add(at clock.Tick, c Command) {
	stored := c.stored()
	stored.Tick = at
	h.commands = append(h.commands, stored)
}

type stored = savefile.Command

func (c TakeOver) stored() stored    { return stored{TakeOver: new(savefile.OnTrain(c))} }
func (c HandBack) stored() stored    { return stored{HandBack: new(savefile.OnTrain(c))} }
func (c Hold) stored() stored        { return stored{Hold: new(savefile.Hold(c))} }
func (c Fail) stored() stored        { return stored{Fail: new(savefile.Fail(c))} }
func (c Disrupt) stored() stored     { return stored{Disrupt: new(savefile.Disrupt(c))} }
func (c CancelRoute) stored() stored { return stored{CancelRoute: new(savefile.CancelRoute(c))} }
func (c SetManual) stored() stored   { return stored{SetManual: new(savefile.SetManual(c))} }
func (c ThrowSwitch) stored() stored { return stored{ThrowSwitch: new(savefile.ThrowSwitch(c))} }
func (c Edit) stored() stored        { return stored{Edit: new(savefile.Edit(c))} }
func (OpenLine) stored() stored      { return stored{OpenLine: true} }

func (c SetProtection) stored() stored { return stored{SetProtection: new(savefile.SetProtection(c))} }
func (c ClosePlatform) stored() stored { return stored{ClosePlatform: new(savefile.ClosePlatform(c))} }

func (c Drive) stored() stored {
	return stored{Drive: &savefile.Drive{Train: c.Train, Controls: savefile.Controls(c.Controls)}}
}

func (c SetGrade) stored() stored { return stored{SetGrade: &savefile.SetGrade{Grade: uint8(c.Grade)}} }

func (c SetRoute) stored() stored {
	return stored{SetRoute: &savefile.SetRoute{Signal: c.Signal, To: savefile.Destination(c.To)}}
}

// commandOf is the inverse of Command.stored. It returns nil for an empty command.
func commandOf(s stored) Command {
	switch {
	case s.TakeOver != nil:
		return TakeOver(*s.TakeOver)
	case s.HandBack != nil:
		return HandBack(*s.HandBack)
	case s.Drive != nil:
		return Drive{s.Drive.Train, train.Controls(s.Drive.Controls)}
	case s.SetProtection != nil:
		return SetProtection(*s.SetProtection)
	case s.SetGrade != nil:
		return SetGrade{Grade(s.SetGrade.Grade)}
	case s.Hold != nil:
		return Hold(*s.Hold)
	case s.Fail != nil:
		return Fail(*s.Fail)
	case s.Disrupt != nil:
		return Disrupt(*s.Disrupt)
	case s.SetRoute != nil:
		return SetRoute{s.SetRoute.Signal, Destination(s.SetRoute.To)}
	case s.CancelRoute != nil:
		return CancelRoute(*s.CancelRoute)
	case s.SetManual != nil:
		return SetManual(*s.SetManual)
	case s.ThrowSwitch != nil:
		return ThrowSwitch(*s.ThrowSwitch)
	case s.ClosePlatform != nil:
		return ClosePlatform(*s.ClosePlatform)
	case s.Edit != nil:
		return Edit(*s.Edit)
	case s.OpenLine:
		return OpenLine{}
	}
	return nil
}
