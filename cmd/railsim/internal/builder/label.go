package builder

import (
	"math"
	"slices"
	"strings"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// A caption is one line of a label.
type caption struct {
	text  string
	style ui.Style
}

// placeLabel writes beside the mouse what the next click would build and cost.
// It keeps off the cards and the chart.
func placeLabel(e *editor, chart ui.Rect) {
	lines := captions(e)
	if len(lines) == 0 || e.overlay.inCard {
		return
	}
	const pad, away = 9, 14
	var box ui.Rect
	for _, l := range lines {
		box.W, box.H = max(box.W, l.style.Width(l.text)+1), box.H+l.style.Font.Height()
	}
	at := e.mouse.At
	// It goes beyond the mouse, off what is being laid, unless a card is there.
	onward := canvas.XY(1, 1)
	if len(e.overlay.anchors) > 0 {
		onward = at.Sub(e.stage.Camera.ToScreen(e.overlay.anchors[0].Pose.Point))
	}
	for _, turn := range []ui.Pt{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		apart := canvas.XY(math.Copysign(box.W/2+pad+away, onward.X)*turn.X, math.Copysign(box.H/2+pad+away, onward.Y)*turn.Y)
		box = ui.Around(at.Add(apart), box.W, box.H)
		if inView(e.Frame, box.Inset(-pad)) && !box.Inset(-pad).Overlaps(chart) {
			break
		}
	}
	e.Rect(box.Inset(-pad), 7, theme.Fade(theme.Panel, 0.92))
	for _, l := range lines {
		e.Text(ui.CutTop(&box, l.style.Font.Height()), l.text, l.style)
	}
}

// inView reports whether an area is all on the screen, and under no card.
func inView(f *ui.Frame, r ui.Rect) bool {
	return !slices.ContainsFunc(f.Covered(), r.Overlaps) &&
		f.Screen.Contains(canvas.XY(r.X, r.Y)) && f.Screen.Contains(canvas.XY(r.Right(), r.Bottom()))
}

func captions(e *editor) (lines []caption) {
	q := &e.quote
	switch {
	case !e.overlay.quoted:
		return nil
	case !q.possible() && !q.tooDear():
		why := e.words().refusal(q)
		lines = []caption{{why.what, ui.Strong.In(theme.Bad)}}
		if why.advice != "" {
			lines = append(lines, caption{why.advice, ui.Small})
		}
		return lines
	}
	if q.Length > 0 {
		shape := []string{length(q.Length), e.T("build.straight")}
		if !math.IsInf(q.Radius, 1) {
			shape[1] = e.T("build.radius", "R", radius(q.Radius))
		}
		colour, _ := speedStyle(q.Speed, q.LineSpeed)
		lines = append(lines, caption{speed(q.Speed), ui.Heading.In(colour)}, caption{strings.Join(shape, "  ·  "), ui.Body})
	}
	if e.overlay.note != "" {
		lines = append(lines, caption{e.overlay.note, ui.Body})
	}
	switch {
	case !q.asked:
		lines = append(lines, caption{"…", ui.Strong})
	case q.tooDear():
		lines = append(lines, caption{e.T("build.too-dear", "Cost", lang.Money(q.cost)), ui.Strong.In(theme.Bad)})
	case q.cost > 0:
		lines = append(lines, caption{lang.Money(q.cost), ui.Strong})
	case q.cost < 0:
		lines = append(lines, caption{e.T("build.refund", "Sum", lang.Money(-q.cost)), ui.Strong})
	}
	if e.overlay.caution != "" {
		lines = append(lines, caption{e.overlay.caution, ui.Small.In(theme.Accent)})
	}
	if len(q.Problems) > 0 {
		lines = append(lines, caption{e.words().on(q.After).problem(q.Problems[0]).what, ui.Small.In(severity(q.Problems[0]))})
	}
	return lines
}
