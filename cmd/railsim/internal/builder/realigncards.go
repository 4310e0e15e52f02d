package builder

import (
	"fmt"
	"math"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/builder/trial"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// The sizes of the card that has the chart.
const runChartHeight, figuresWidth = 150, 210

// realignCards lays out the realign tool. A puzzle has no other, and so no bar.
func (b *Builder) realignCards(f *ui.Frame, t *realignTool, prompt string) {
	e, s := &b.editor, b.editor.stage
	if f.Compact() {
		b.compactRealignCards(f, t, prompt)
		return
	}
	side := s.Side(f)
	if !b.puzzle() {
		if bar := b.toolbar(f, s.Free); bar.Overlaps(side) {
			ui.CutBottom(&side, barHeight+theme.Gap)
		}
		ui.CutBottom(&s.Free, barHeight+theme.Gap)
	}
	s.Reserve(side)
	room := s.Beside(f)
	f.Stack(side, ui.TopLeft, side.W, func(column *ui.Rect) {
		if t.picked != nil {
			t.curveCard(e, column, false)
			t.curveComfort(e, column)
			ui.CutTop(column, theme.Gap)
			e.Paragraph(column, e.prompt(prompt), ui.Small)
		} else {
			e.Row(column, e.T("build.tool.realign"), ui.Strong.In(theme.Accent))
			e.Paragraph(column, e.prompt(prompt), ui.Soft)
		}
		if b.puzzle() {
			f.Footer(column, func(column *ui.Rect) {
				ui.CutTop(column, theme.Gap)
				b.puzzleButtons(f, ui.CutTop(column, e.Target(ui.ButtonHeight)))
			})
		}
	})
	if !t.timed() {
		return
	}
	card := f.Stack(room, ui.Bottom, room.W, func(column *ui.Rect) {
		r := ui.CutTop(column, runChartHeight)
		figures := ui.CutRight(&r, figuresWidth)
		ui.CutRight(&r, theme.Pad)
		t.showChart(e, r)
		b.runButtons(f, t, ui.CutBottom(&figures, e.Target(32)))
		for _, figure := range t.timing.figures(e) {
			figure.show(f, ui.CutTop(&figures, figure.style.Font.Height()))
		}
		if !b.puzzle() {
			f.Paragraph(&figures, t.timing.trainName(e), ui.Small.Right())
		}
	})
	ui.CutBottom(&s.Free, card.H+theme.Gap)
}

func (b *Builder) compactRealignCards(f *ui.Frame, t *realignTool, prompt string) {
	const gap, tall, flatWidth = 4, 800, 380
	e, s := &b.editor, b.editor.stage
	if b.puzzle() {
		side := s.Side(f)
		bar := ui.CutBottom(&side, ui.LeastTarget+2*gap)
		if f.Shape() == ui.Upright {
			ui.CutBottom(&s.Free, bar.H+theme.Gap)
		}
		f.Card(bar)
		b.puzzleButtons(f, bar.Inset(gap))
	} else {
		b.compactBar(f)
		f.Unseen(func() { b.toolButtons(f, make([]ui.Rect, len(b.slots)+1)) })
	}
	chartHeight, roomy := 52.0, f.Screen.H >= tall
	if roomy {
		chartHeight = runChartHeight - 20
	}
	body := func(column *ui.Rect) {
		if t.timed() {
			showAbreast(f, column, t.timing.figures(e))
			ui.CutTop(column, gap)
			t.showChart(e, ui.CutTop(column, chartHeight))
			ui.CutTop(column, gap)
		}
		if t.picked != nil {
			t.curveCard(e, column, true)
		} else {
			e.Paragraph(column, e.prompt(prompt), ui.Small.In(theme.Text))
		}
		if t.timed() && (t.picked == nil || roomy || !b.puzzle()) {
			ui.CutTop(column, gap)
			b.runButtons(f, t, ui.CutTop(column, ui.LeastTarget))
		}
	}
	switch {
	case f.Shape() == ui.Flat:
		ui.CutBottom(&s.Free, f.Stack(s.Beside(f), ui.BottomRight, flatWidth, body).H+theme.Gap)
	case roomy:
		ui.CutBottom(&s.Free, f.Stack(s.Free, ui.Bottom, s.Free.W, body).H+theme.Gap)
	default:
		s.BottomStack(f, body)
	}
}

// puzzle reports whether the game is one of realigning.
func (b *Builder) puzzle() bool { return b.editor.stage.World.Layout().Plan.Scenario.Realigns() }

// puzzleButtons has undo and redo, and the button that ends a puzzle once its goals are met.
func (b *Builder) puzzleButtons(f *ui.Frame, r ui.Rect) {
	const gap = 4
	s := b.editor.stage
	history := ui.Columns(ui.CutLeft(&r, 2*r.H+gap), 2, gap)
	ui.CutLeft(&r, gap)
	b.undoButtons(f, history[0], history[1])
	game := s.World.Game()
	met := !slices.ContainsFunc(game.Goals, func(g sim.GoalProgress) bool { return !g.Met })
	switch {
	case !f.Button(r, ui.Button{Label: f.T("build.realign.open"), On: met && !game.Over(), Disabled: game.Over() || len(game.Goals) == 0}):
	case met:
		s.Do(f, sim.OpenLine{})
	default:
		s.Say(ui.Info, f.T("build.realign.not-yet"))
	}
}

// runButtons start a race against the old line, seen from above or from the cab.
func (b *Builder) runButtons(f *ui.Frame, t *realignTool, r ui.Rect) {
	places := ui.Columns(r, 2, 4)
	if f.Button(places[0], ui.Button{Label: f.T("build.realign.race"), Icon: iconRace, Tip: f.T("build.realign.race-tip")}) {
		b.outing = newRace(&b.editor, t.timing, false)
	}
	if f.Button(places[1], ui.Button{Label: f.T("build.tool.ride"), Icon: iconRide}) || b.puzzle() && f.Pressed(rideKey) {
		b.outing = newRace(&b.editor, t.timing, true)
	}
}

// timed reports whether there are two runs to compare.
func (t *realignTool) timed() bool { return t.timing.new != nil }

// pickedSpan returns where on the chart the picked curve begins and ends.
func (t *realignTool) pickedSpan() (along [2]float64) {
	if line, curve, _ := t.inHand(); line != nil {
		for i, end := range line.Ends(curve) {
			along[i] = t.timing.new.Nearest(end.Point).Along
		}
	}
	return along
}

// showChart shows the chart, a click on which picks the curve there.
func (t *realignTool) showChart(e *editor, r ui.Rect) {
	picked := t.pickedSpan()
	chart := t.timing.chart((picked[0] + picked[1]) / 2)
	chart.Picked = picked
	if along, clicked := chart.Show(e.Frame, r); clicked && t.drag == nil {
		t.pickOn(e, t.timing.new.At(along).Head)
	}
}

// A figure is one result of a timing.
type figure struct {
	name, value string
	style       ui.Style
}

func (g figure) show(f *ui.Frame, r ui.Rect) {
	f.Text(ui.CutRight(&r, g.style.Width(g.value)+1), g.value, g.style.Right())
	f.Text(r, g.name, ui.Small)
}

// showAbreast writes figures in as few lines as they fit in.
func showAbreast(f *ui.Frame, column *ui.Rect, figures []figure) {
	var line ui.Rect
	for _, g := range figures {
		g.style.Font.Size = theme.Small.Size
		width := ui.Small.Width(g.name) + g.style.Width(g.value) + 6
		if width > line.W {
			line = ui.CutTop(column, theme.Small.Height())
		}
		g.show(f, ui.CutLeft(&line, width))
		ui.CutLeft(&line, 12)
	}
}

// figures returns the time saved and the cost, and how the line stands against any goal.
func (t *timing) figures(e *editor) []figure {
	small := ui.Small.In(theme.Text)
	saved := figure{e.T("build.realign.saved"), seconds(e, t.saved()), ui.Heading}
	if t.saved() > 0 {
		saved.style = saved.style.In(theme.Good)
	} else if t.saved() < 0 {
		saved.name, saved.style = e.T("build.realign.lost"), saved.style.In(theme.Bad)
	}
	journey := figure{e.T("build.realign.journey"), minutes(t.old.Time) + " → " + minutes(t.new.Time), small}
	if t.goal.Journey > 0 {
		spare := time.Duration(float64(t.goal.Journey)*float64(time.Second)) - t.new.Time
		journey = figure{e.T("build.realign.in-hand"), seconds(e, spare), small.In(theme.Good)}
		if spare < 0 {
			journey = figure{e.T("build.realign.to-find"), seconds(e, spare-99*time.Millisecond), small.In(theme.Bad)}
		}
	}
	figures := append([]figure{saved, journey}, t.comfort(e, t.new.Sway, t.new.Jerk)...)
	if _, kept := e.stage.World.Finance(); kept {
		figures = append(figures, t.costFigure(e))
	}
	return figures
}

// comfort sets a sway and a jerk against those of the goals that there are.
func (t *timing) comfort(e *editor, sway, jerk float64) (figures []figure) {
	against := func(name, unit string, have, most float64) {
		if most == 0 {
			return
		}
		colour := theme.Good
		if have > most {
			colour = theme.Bad
		}
		// It is rounded up, so that a figure which looks within its limit is.
		figures = append(figures, figure{e.T(name), fmt.Sprintf("%.2f / %.2f %s", math.Ceil(100*have)/100, most, unit), ui.Small.In(colour)})
	}
	against("build.realign.sway", "m/s²", sway, float64(t.goal.Sway))
	against("build.realign.jerk", "m/s³", jerk, t.goal.Jerk)
	return figures
}

// curveComfort lays out the picked curve's own sway and jerk. The line's are the worst
// curve's, and so do not show what a change to another has gained.
func (t *realignTool) curveComfort(e *editor, column *ui.Rect) {
	if !t.timed() {
		return
	}
	span := t.pickedSpan()
	sway, jerk := t.timing.new.Harshest(min(span[0], span[1]), max(span[0], span[1]))
	for _, g := range t.timing.comfort(e, sway, jerk) {
		ui.CutTop(column, 4)
		g.show(e.Frame, ui.CutTop(column, theme.Small.Height()))
	}
}

func (t *timing) costFigure(e *editor) figure {
	g := figure{e.T("build.realign.cost"), lang.Money(t.cost), ui.Small.In(theme.Text)}
	if s := e.Plan.Scenario; s.Realigns() && s.Budget > 0 {
		g.value += " / " + lang.Money(s.Budget)
		if t.cost > s.Budget {
			g.style = g.style.In(theme.Bad)
		}
	}
	return g
}

// trainName says which train is timed.
func (t *timing) trainName(e *editor) string {
	train := t.new.Layout.Plan.Trains[0]
	if train.ID == trial.InspectionCar {
		return e.T("build.ride.inspection")
	}
	return e.words().on(t.new.Layout).service(train)
}

// seconds writes the size of a length of time, down to a tenth of a second.
func seconds(e *editor, d time.Duration) string {
	return e.T("time.seconds", "S", fmt.Sprintf("%.1f", d.Abs().Truncate(100*time.Millisecond).Seconds()))
}

// minutes writes a length of time to the nearest second.
func minutes(d time.Duration) string { return stage.Minutes(d.Round(time.Second)) }

// iconRealign is a curve inside its corner.
func iconRealign(p ui.Pen) {
	p.Stroke(-0.75, 0.85, -0.75, 0.45, -0.66, 0, -0.4, -0.4, 0, -0.66, 0.45, -0.75, 0.85, -0.75)
	p.Disc(-0.75, -0.75, 0.2)
	p.Stroke(-0.1, -0.1, 0.5, 0.5)
	p.Stroke(0.5, 0.1, 0.5, 0.5, 0.1, 0.5)
}

// iconRace is a flag.
func iconRace(p ui.Pen) {
	p.Stroke(-0.6, -0.85, -0.6, 0.85)
	p.Fill(-0.6, -0.85, 0.8, -0.35, -0.6, 0.15)
}
