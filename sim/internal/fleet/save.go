package fleet

import (
	"railsim/sim/internal/savefile"
	"railsim/train"
)

// Save fills in the physical part of a stored train.
func (t *Train) Save(s *savefile.Train) {
	s.Motion, s.Failed, s.Stalled = savefile.Motion(t.Motion()), t.Failed, t.Stalled
	s.Coasting = savefile.Coasting(t.coasting)
	if c := t.Cab; c != nil {
		s.Cab = &savefile.Cab{Controls: savefile.Controls(c.Controls), Response: savefile.Response(c.Response), Supervision: c.Supervision, Rested: c.Rested}
	}
	if a := t.Authority; len(a.Path) > 0 {
		s.Path, s.From, s.Outlook = savefile.Runs(t.fleet.g, a.Path), a.From, savefile.Outlook(t.outlook)
	}
}

// Restore is the inverse of Save, for a train that has been placed on its path
// if it has one. It reports whether the numbers are within their ranges.
func (t *Train) Restore(s *savefile.Train) bool {
	t.motion, t.outlook, t.coasting = train.Motion(s.Motion), train.Outlook(s.Outlook), train.Coasting(s.Coasting)
	t.Failed, t.Stalled, t.Wrecked = s.Failed, s.Stalled, s.Wreck != nil
	fastest := t.physics.Fastest()
	if t.Constant != nil {
		fastest = train.SpeedOf(*t.Constant)
	} else {
		t.line = AppendLine(nil, t.fleet.g, t.Authority.Path, t.Authority.From)
	}
	if c := s.Cab; c != nil {
		if t.Constant != nil || len(t.line) == 0 || c.Supervision < train.Quiet || c.Supervision > train.Intervened {
			return false
		}
		t.EnterCab()
		*t.Cab = Cab{Controls: train.Controls(c.Controls), Response: train.Response(c.Response), Supervision: c.Supervision, Rested: c.Rested}
	}
	return 0 <= s.Speed && s.Speed <= fastest && s.Outlook.Limit <= t.physics.Fastest()
}
