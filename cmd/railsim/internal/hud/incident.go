package hud

import (
	"slices"

	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// incident is the card for the worst trouble that only the player can end.
type incident struct {
	trouble stage.Trouble
	trains  []sim.Train // all that are in that trouble
	layout  *plan.Layout
	restart restart
	folded  bool
}

// find brings the incident up to date. A new one unfolds the card.
func (in *incident) find(s *stage.Stage) {
	worst, trains := stage.NoTrouble, []sim.Train(nil)
	for _, c := range s.Casualties() {
		if c.Trouble.Lasts() && c.Trouble > worst {
			worst, trains = c.Trouble, nil
		}
		if c.Trouble == worst {
			trains = append(trains, c.Train)
		}
	}
	same := worst == in.trouble && slices.EqualFunc(trains, in.trains, func(a, b sim.Train) bool { return a.ID() == b.ID() })
	if !same || in.layout != s.World.Layout() {
		*in = incident{worst, trains, s.World.Layout(), planRestart(s.World, trains), same && in.folded}
	}
}

// show lays out the card. One who only watches is offered no orders.
func (in *incident) show(f *ui.Frame, s *stage.Stage, watching bool) {
	if in.trains == nil {
		return
	}
	first := in.trains[0]
	if i := slices.IndexFunc(in.trains, func(t sim.Train) bool { return t.ID() == s.Selected }); i >= 0 {
		first = in.trains[i]
	}
	// From the cab of a train that is not wrecked, the player is already at work.
	t, selected := s.Train()
	if selected && t.Driven() && in.trouble != stage.Wrecked {
		return
	}
	title := f.T(in.trouble.Name() + "-title")
	if in.folded {
		r := ui.Place(s.Banner, ui.Top, ui.Body.Width(title)+56, 32)
		f.Cover(r)
		in.folded = !f.Button(r, ui.Button{Label: title, Icon: iconWarning})
		f.Outline(r, 7, 2, theme.Bad)
		ui.CutTop(&s.Banner, r.H+theme.Gap)
		return
	}
	words, ways := s.Words(f), in.waysOn(f, s, first, watching)
	what := f.T("trouble.what", "Train", words.Subject(first.ID()), "Status", words.Status(first))
	card := f.Stack(s.Banner, ui.Top, s.Banner.W, func(column *ui.Rect) {
		top := ui.CutTop(column, 26)
		if f.Button(ui.CutRight(&top, 26), ui.Button{Icon: ui.IconCross, Tip: f.T("trouble.fold")}) {
			in.folded = true
		}
		f.Icon(iconWarning, ui.CutLeft(&top, 20).Centre(), 20, theme.Bad)
		ui.CutLeft(&top, theme.Gap)
		f.Text(top, title, ui.Strong.In(theme.Bad))
		f.Paragraph(column, what, ui.Body)
		ui.CutTop(column, theme.Gap)
		row := ui.CutTop(column, 32)
		for _, way := range ways {
			if f.Button(ui.CutLeft(&row, ui.Body.Width(way.Label)+24), way.Button) {
				way.do()
			}
			ui.CutLeft(&row, 6)
		}
	})
	f.Outline(card, theme.Radius, 2, theme.Bad)
	ui.CutTop(&s.Banner, card.H+theme.Gap)
}

// A wayOn is a button of the incident's card.
type wayOn struct {
	ui.Button
	do func()
}

func (in *incident) waysOn(f *ui.Frame, s *stage.Stage, t sim.Train, watching bool) (ways []wayOn) {
	add := func(label, tip string, do func()) { ways = append(ways, wayOn{ui.Button{Label: label, Tip: tip}, do}) }
	add(f.T("trouble.show"), "", func() {
		s.Follow(t.ID())
		s.CloseIn()
	})
	if !watching && s.World.Can(sim.TakeOver{Train: t.ID()}) == nil {
		add(f.T("trouble.set-back"), f.T("trouble.set-back-tip", "Train", t.ID()), func() {
			takeOver(f, s, t)
			s.Say(ui.Info, f.T("trouble.set-back-how"))
		})
	}
	if !watching && in.restart.possible(s.World) {
		add(f.T("trouble.clear"), f.T("trouble.clear-tip"), func() { in.restart.do(f, s) })
	}
	if s.Retry != nil {
		add(f.T("menu.retry"), "", s.Retry)
	}
	if s.Load != nil {
		add(f.T("key.load"), "", s.Load)
	}
	return ways
}

// iconWarning is a triangle with an exclamation mark.
func iconWarning(p ui.Pen) {
	p.Stroke(0, -0.85, 0.9, 0.75, -0.9, 0.75, 0, -0.85)
	p.Stroke(0, -0.2, 0, 0.15)
	p.Disc(0, 0.45, 0.11)
}
