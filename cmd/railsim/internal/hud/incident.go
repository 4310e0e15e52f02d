package hud

import (
	"slices"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// incident is the card for the worst trouble that only the player can end.
type incident struct {
	trouble stage.Trouble
	trains  []sim.Train  // all that are in that trouble
	circle  stage.Circle // of a deadlock
	before  sim.Tick     // the time to rewind to from that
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
		*in = incident{trouble: worst, trains: trains, layout: s.World.Layout(), restart: planRestart(s.World, trains), folded: same && in.folded}
		if worst == stage.Deadlocked {
			in.circle = stage.CircleFrom(s.World, trains[0])
			in.before = max(in.circle.Before(), s.World.Begins())
		}
	}
}

// subject returns the train that the card's buttons act on.
func (in *incident) subject(s *stage.Stage) sim.Train {
	if i := slices.IndexFunc(in.trains, func(t sim.Train) bool { return t.ID() == s.Selected }); i >= 0 {
		return in.trains[i]
	}
	if len(in.circle) > 0 {
		return in.circle.ToSetBack()
	}
	return in.trains[0]
}

// describe says what has happened: to one train, or to each in a deadlock's circle.
func (in *incident) describe(f *ui.Frame, column *ui.Rect, words stage.Words, subject sim.Train) {
	const most = 4
	told := []sim.Train{subject}
	if len(in.circle) > 0 {
		told = in.circle[:min(len(in.circle), most)]
	}
	for _, t := range told {
		f.Paragraph(column, f.T("trouble.what", "Train", words.Subject(t.ID()), "Status", words.Status(t)), ui.Body)
	}
	if more := len(in.circle) - most; more > 0 {
		f.Row(column, f.T("deadlock.more", "Count", lang.Number(more)), ui.Small)
	}
}

// show lays out the card. One who only watches is offered no orders.
func (in *incident) show(f *ui.Frame, s *stage.Stage, watching bool) {
	if in.trains == nil {
		return
	}
	// From the cab of a train that is not wrecked, the player is already at work.
	t, selected := s.Train()
	if selected && t.Driven() && in.trouble != stage.Wrecked {
		return
	}
	title := f.T(in.trouble.Name() + "-title")
	if in.folded {
		r, worked := s.BannerButton(f, ui.Button{Label: title, Icon: iconWarning})
		in.folded = !worked
		f.Outline(r, 7, 2, theme.Bad)
		return
	}
	subject := in.subject(s)
	ways := in.waysOn(f, s, subject, watching)
	card := s.Message(f, s.Banner.W, func(column *ui.Rect) {
		top := ui.CutTop(column, 26)
		if closeButton(f, &top, f.T("trouble.fold")) {
			in.folded = true
		}
		f.Icon(iconWarning, ui.CutLeft(&top, 20).Centre(), 20, theme.Bad)
		ui.CutLeft(&top, theme.Gap)
		f.Text(top, title, ui.Strong.In(theme.Bad).Fitting(title, top.W))
		in.describe(f, column, s.Words(f), subject)
		var row ui.Rect
		for _, way := range ways {
			width := min(f.Target(ui.Body.Width(way.Label)+24), column.W)
			if width > row.W {
				ui.CutTop(column, theme.Gap)
				row = ui.CutTop(column, f.Target(32))
			}
			if f.Button(ui.CutLeft(&row, width), way.Button) {
				way.do()
			}
			ui.CutLeft(&row, 6)
		}
	})
	f.Outline(card, theme.Radius, 2, theme.Bad)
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
		label, name := f.T("trouble.set-back"), f.Lang.Text(t.Name())
		if len(in.trains) > 1 {
			label = f.T("deadlock.set-back", "Train", name)
		}
		add(label, f.T("trouble.set-back-tip", "Train", name), func() { s.SetBack(s.Words(f), t) })
	}
	if s.Rewind != nil && len(in.circle) > 0 {
		add(f.T("rewind.to", "Time", lang.Minute(s.World.Clock(in.before))), f.T("rewind.tip"), func() { s.Rewind(in.before) })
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
