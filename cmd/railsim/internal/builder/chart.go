package builder

import (
	"fmt"
	"math"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// A chart is a line's profile, as the card above the tools shows it.
type chart struct {
	line       gesture.Profile
	old        gesture.Profile // the same line before it is regraded
	car        track.Dist      // where an inspection car is, if one is on it
	endsAtStop bool
	impossible bool // the line is only the slope that would be needed
}

// The name and the colour of each kind of work.
var workStyles = [...]struct {
	name   string
	colour theme.Colour
}{
	relief.AtGrade:    {"build.work.at-grade", theme.TextSoft},
	relief.Cutting:    {"build.work.cutting", theme.Roof},
	relief.Embankment: {"build.work.embankment", theme.Liveries[7]},
	relief.Bridge:     {"build.work.bridge", theme.Info},
	relief.Tunnel:     {"build.work.tunnel", theme.Mix(theme.Liveries[4], theme.White, 0.25)},
}

const chartWidth, chartHeight = 464, 184

// showChart shows the profile of what is on offer, if it has one, and returns where.
func showChart(e *editor, room ui.Rect) ui.Rect {
	if len(e.overlay.chart.line) == 0 {
		return ui.Rect{}
	}
	if e.OnTouch() { // It cannot get out of a finger's way, so it keeps to the corner.
		card := ui.Place(room, ui.TopRight, stage.SideWidth, chartHeight+32)
		e.Cover(card)
		e.overlay.chart.show(e.Frame, card)
		return card
	}
	began := e.mouse.At
	if len(e.overlay.anchors) > 0 {
		began = e.stage.Camera.ToScreen(e.overlay.anchors[0].Pose.Point)
	}
	card := placeChart(room, e.mouse.At, began)
	e.overlay.chart.show(e.Frame, card)
	return card
}

// placeChart returns a bottom corner that the mouse is not in and, if it can,
// one that does not hide where the gesture began.
func placeChart(room ui.Rect, mouse, began ui.Pt) ui.Rect {
	left, right := ui.Place(room, ui.BottomLeft, chartWidth, chartHeight), ui.Place(room, ui.BottomRight, chartWidth, chartHeight)
	hides := func(r ui.Rect, p ui.Pt) bool { return r.Inset(-theme.Gap).Contains(p) }
	if hides(right, mouse) || hides(right, began) && !hides(left, mouse) {
		return left
	}
	return right
}

// show draws the chart on a card that lets clicks through to the map.
func (c chart) show(f *ui.Frame, card ui.Rect) {
	f.Paint(func(on *canvas.Canvas) { on.Shadow(card, theme.Radius, 10) })
	f.Rect(card, theme.Radius, theme.Panel)
	c.showIn(f, card.Inset(12))
}

func (c chart) showIn(f *ui.Frame, room ui.Rect) {
	c.heading(f, &room)
	ui.CutTop(&room, 6)
	if !c.impossible {
		c.bill(f, &room)
		ui.CutBottom(&room, 6)
	}
	axis := ui.CutLeft(&room, 44)
	s := newScale(c, room)
	for _, z := range []float64{s.low, s.high} {
		y := min(max(s.y(z), room.Y+6), room.Bottom()-6)
		f.Text(canvas.XYWH(axis.X-8, y-8, axis.W+3, 16), height(z), ui.Small.Right())
	}
	f.Paint(func(on *canvas.Canvas) { c.draw(on, s) })
	c.writeGrades(f, s)
}

func (c chart) heading(f *ui.Frame, column *ui.Rect) {
	r := ui.CutTop(column, 16)
	first, last := c.line[0], c.line[len(c.line)-1]
	steepest := 0.0
	for _, s := range c.line {
		steepest = max(steepest, math.Abs(s.Permille))
	}
	summary := f.T("build.profile.summary", "Length", length((last.To - first.From).Metres()), "Grade", grade(steepest))
	f.Text(ui.CutLeft(&r, ui.Small.Width(summary)+theme.Gap), summary, ui.Small.In(theme.Text))
	const worthSaying = 2.5 // metres
	var end string
	switch above := last.Rail - relief.Formation - last.Land; {
	case c.impossible || last.Wet || !c.endsAtStop:
	case above > worthSaying:
		end = f.T("build.profile.ends-above", "Height", length(above))
	case above < -worthSaying:
		end = f.T("build.profile.ends-below", "Height", length(-above))
	}
	if ui.Small.Width(end) > r.W {
		r = ui.CutTop(column, 16)
	}
	f.Text(r, end, ui.Small.In(theme.Accent).Right())
}

// prices returns what a line's works cost, by kind.
func prices(line gesture.Profile) (byKind [len(workStyles)]plan.Money) {
	for _, s := range line {
		byKind[s.Kind] += sim.TrackPrice(s.Kind, s.Height(), s.To-s.From)
	}
	return byKind
}

// bill is the chart's key, with the price of each kind of work in it.
func (c chart) bill(f *ui.Frame, room *ui.Rect) {
	var r ui.Rect
	for kind, price := range prices(c.line) {
		if price == 0 {
			continue
		}
		name, sum := f.T(workStyles[kind].name), lang.Money(price)
		width := max(ui.Small.Width(name), ui.Small.Width(sum))
		if width+9 > r.W {
			r = ui.CutBottom(room, 32)
		}
		swatch := ui.CutLeft(&r, 9)
		f.Rect(canvas.XYWH(swatch.X, swatch.Y+2, 4, swatch.H-4), 2, workStyles[kind].colour)
		item := ui.CutLeft(&r, width+11)
		f.Text(ui.CutTop(&item, 16), name, ui.Small)
		f.Text(item, sum, ui.Small.In(theme.Text))
	}
}

// writeGrades writes each grade that has room over its stretch of the line.
func (c chart) writeGrades(f *ui.Frame, s scale) {
	for run := range runs(c.line, func(s gesture.Section) float64 { return s.Permille }) {
		middle := run[len(run)/2]
		text := fmt.Sprintf("%.3g", math.Round(math.Abs(middle.Permille)*10)/10)
		width := ui.Small.Width(text)
		y := s.y(middle.Rail) - 12
		if middle.Kind == relief.Cutting && y+30 < s.Bottom() { // whose colour is too pale to write on
			y += 24
		}
		if text != "0" && s.x(run[len(run)-1].To)-s.x(run[0].From) > width+8 {
			f.Text(ui.Around(canvas.XY(s.x(middle.From), y), width+2, 14), text, ui.Small.In(theme.Text).Centred())
		}
	}
}
