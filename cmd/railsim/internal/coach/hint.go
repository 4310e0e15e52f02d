package coach

import (
	"math"

	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// showHint shows a hint, in amber at first so that the eye goes to it. Where it
// hides much of the screen, a tap folds it away.
func (c *Coach) showHint(f *ui.Frame, hint plan.Text) {
	s := c.stage
	c.hintAge += f.Dt
	if hint != c.hint {
		c.hint, c.hintAge, c.hintFolded = hint, 0, false
	}
	text := c.words(f, hint)
	const roomForTwo = 240 // a hint and a notice
	if text == "" || s.Banner.H < roomForTwo && s.Saying() && !s.Pace.Paused {
		return
	}
	style := ui.Style{Font: theme.Font{Size: 17}, Colour: theme.Text}.Centred()
	if f.Compact() {
		style.Font.Size = 14
	}
	// Lines of about equal length leave no word alone on the last.
	room := s.Banner.W - 2*f.Padding()
	lines := math.Ceil(style.Width(text) / room)
	width := min(style.Width(text)/lines+1+40*(lines-1), room) + 2*f.Padding()
	if c.hintFolded {
		_, worked := s.BannerButton(f, ui.Button{Label: f.T("coach.hint")})
		c.hintFolded = !worked
		return
	}
	card := s.Message(f, width, func(column *ui.Rect) { f.Paragraph(column, text, style) })
	if card.H == 0 {
		return
	}
	c.hintFolded = f.ForFingers() && f.Clicked(ui.Around(card.Centre(), f.Target(card.W), f.Target(card.H)))
	if s.World.Layout().Plan.Scenario.Plays() != plan.RoleDrive { // For a driver, an outline means a key to press.
		f.Outline(card, theme.Radius, 2, theme.Accent)
	}
	f.Rect(card, theme.Radius, theme.Fade(theme.Accent, 0.4*(1-ui.Settle(c.hintAge/0.8))))
}
