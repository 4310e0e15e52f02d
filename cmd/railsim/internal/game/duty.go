package game

import (
	"errors"
	"iter"
	"time"

	"railsim/cmd/railsim/internal/duty"
	"railsim/cmd/railsim/internal/duty/roster"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// offersDuties reports whether the game's map can be played for a score, and has
// no score of its own to play for.
func (p *play) offersDuties() bool {
	l := p.stage.World.Layout()
	return p.replay == nil && len(l.Services) > 0 && (!p.entry.Scored || p.mapID.Duty != "" || p.ending.show != nil)
}

// offerDuties shows the button that leads to them, and reports whether it was worked.
func offerDuties(f *ui.Frame, s *stage.Stage) bool {
	const rim = 4
	card := s.SideCard(f, f.Target(32)+2*rim)
	return f.Button(card.Inset(rim), ui.Button{Label: f.T("duty.offer"), Icon: ui.IconStar})
}

// chooseDuty lets the player pick a drive or a shift on the game's map.
func (p *play) chooseDuty() {
	s := p.shell
	railway, err := duty.On(p.stage.World.Layout())
	if err != nil {
		s.showError(err)
		return
	}
	results, err := s.store.Results()
	s.warn(err)
	roster.Roster{
		Railway: railway, Lang: s.lang, Results: results, Now: p.stage.Now(), Dialogs: &s.dialogs,
		Take: func(d duty.Duty) { s.dialogs.Push(s.survey(d)) },
	}.Open()
}

// survey is the dialog that prepares a duty, and then starts it.
func (s *shell) survey(d duty.Duty) menu.Dialog {
	const share = 100 * time.Millisecond // of each frame
	var layout *plan.Layout
	var err error
	next, stop := iter.Pull(func(yield func(float64) bool) { layout, err = d.Prepare(yield) })
	var progress float64
	return func(f *ui.Frame) (done bool) {
		for began := time.Now(); f.Dt > 0 && time.Since(began) < share; {
			var more bool
			progress, more = next()
			if !more {
				s.startDuty(d, layout, err)
				return true
			}
		}
		done = menu.Progress(f, "survey", 460, progress, func(column *ui.Rect) {
			f.Paragraph(column, f.T("duty.surveying"), ui.Strong)
		})
		if done {
			stop()
		}
		return done
	}
}

func (s *shell) startDuty(d duty.Duty, l *plan.Layout, err error) {
	switch {
	case errors.Is(err, duty.ErrNeverRuns):
		s.dialogs.Push(menu.Ask("duty.offer", s.lang.T("duty.never-runs"), menu.OK))
	case errors.Is(err, duty.ErrNoTraffic):
		s.dialogs.Push(menu.Ask("duty.offer", s.lang.T("duty.no-traffic"), menu.OK))
	case err != nil:
		s.showError(err)
	default:
		s.switchTo(newPlay(s, sim.New(l), store.MapID{Duty: d.Key()}, nil), nil)
	}
}
