package builder

import (
	"strings"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// confirmCard stands for the label where there is no mouse for that to follow. It
// says what is on offer at the ring, or else what to do, and has the buttons that
// build it and that step back. It is drawn at the bottom of some room, and returned.
func (b *Builder) confirmCard(f *ui.Frame, room ui.Rect, prompt string) ui.Rect {
	const widest, buildWidth, abreast = 720, 96, 440
	e := &b.editor
	return f.Stack(room, ui.BottomRight, widest, func(column *ui.Rect) {
		if chart := e.overlay.chart; len(chart.line) > 0 && f.Shape() == ui.Upright { // The whole chart is among the options.
			profile := newScale(chart, ui.CutTop(column, 56))
			f.Paint(func(c *canvas.Canvas) { chart.draw(c, profile) })
			ui.CutTop(column, theme.Gap)
		}
		words := *column
		var buttons ui.Rect
		if column.W >= abreast {
			buttons = ui.CutRight(&words, buildWidth+ui.LeastTarget+2*theme.Gap)
			ui.CutLeft(&buttons, theme.Gap)
			height := f.Measure(words.W, func(column *ui.Rect) { writeOffer(e, column, prompt) })
			ui.CutTop(&words, max(ui.LeastTarget-height, 0)/2)
		}
		writeOffer(e, &words, prompt)
		if column.W < abreast {
			ui.CutTop(&words, theme.Gap)
			buttons = ui.CutTop(&words, ui.LeastTarget)
		}
		ui.CutTop(column, max(words.Y-column.Y, ui.LeastTarget))
		buttons.Y, buttons.H = column.Y-ui.LeastTarget, ui.LeastTarget // so that they stay put as the words change

		if f.Button(ui.CutLeft(&buttons, ui.LeastTarget), ui.Button{Icon: ui.IconCross, Tip: f.T("build.step-back")}) {
			b.stepBack()
		}
		ui.CutLeft(&buttons, theme.Gap)
		ready, verb := e.overlay.awaited && e.quote.possible(), "build.build"
		if _, removes := b.slots[b.chosen].tool.(removeTool); removes {
			verb = "build.tool.remove"
		}
		if f.Button(buttons, ui.Button{Label: f.T(verb), On: ready, Disabled: !ready}) {
			e.aim.confirmed = true
		}
	})
}

// writeOffer writes the label's captions in few lines.
func writeOffer(e *editor, column *ui.Rect, prompt string) {
	lines := captions(e)
	if len(lines) == 0 {
		style := ui.Body
		if e.Compact() {
			style.Font = theme.Small
		}
		e.Paragraph(column, e.prompt(prompt), style)
		return
	}
	var line ui.Rect
	for _, c := range lines {
		c.style.Font.Size = min(c.style.Font.Size, theme.Body.Size)
		c.text = strings.ReplaceAll(c.text, "  ", " ")
		width := c.style.Width(c.text) + 1
		if width > column.W {
			e.Paragraph(column, c.text, c.style)
			line.W = 0
			continue
		}
		if width > line.W {
			line = ui.CutTop(column, theme.Body.Height())
		}
		e.Text(ui.CutLeft(&line, width), c.text, c.style)
		ui.CutLeft(&line, theme.Pad)
	}
}
