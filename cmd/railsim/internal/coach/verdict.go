package coach

import (
	"math"
	"strings"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// verdictSeconds is how long a verdict stays on the screen.
const verdictSeconds = 6

func ratingColour(r sim.Rating) theme.Colour {
	return [...]theme.Colour{theme.Accent, theme.Good, theme.Info, theme.Bad, theme.Bad}[r]
}

// verdict shows the mark for a stop. Its word drops into place.
func (c *Coach) verdict(f *ui.Frame, v sim.Verdict) {
	colour := ratingColour(v.Rating)
	card := c.stage.Message(f, 440, func(column *ui.Rect) {
		word := ui.CutTop(column, 44)
		word.Y -= f.Padding() * (1 - ui.Settle(c.verdictAge/0.3))
		f.Text(word, f.T("rating."+v.Rating.String()), ui.Title.In(theme.Fade(colour, c.verdictAge/0.2)).Centred())
		f.Row(column, measured(f, v), ui.Body.Centred())
		if len(v.Losses) > 0 {
			ui.CutTop(column, 4)
			listLosses(f, column, v, ui.Small.Centred())
		}
	})
	f.Outline(card, theme.Radius, 2, colour)
	if v.Rating == sim.StopPerfect && card.H > 0 {
		sparkle(f, card, c.verdictAge/1.1)
	}
}

// listLosses writes all that a leg lost, and breaks lines only between losses.
func listLosses(f *ui.Frame, column *ui.Rect, v sim.Verdict, style ui.Style) {
	const gap = "    "
	line := ""
	for _, loss := range v.Losses {
		name := f.T("loss." + loss.Kind.String())
		if loss.Kind == sim.LossAccuracy && v.Rating == sim.StopMissed {
			name = f.T("loss.missed")
		}
		item := name + " −" + lang.Number(loss.Points)
		if line != "" && style.Width(line+gap+item) > column.W {
			f.Row(column, line, style)
			line = ""
		}
		line = strings.TrimPrefix(line+gap+item, gap)
	}
	f.Row(column, line, style)
}

// sparkle throws stars out from a card, as t goes from 0 to 1.
func sparkle(f *ui.Frame, card ui.Rect, t float64) {
	const stars = 14
	for i := range stars {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / stars)
		reach := 0.4 + (0.3+0.08*float64(i%3))*ui.Settle(t)
		at := card.Centre().Add(canvas.XY(cos*card.W, sin*card.H*1.3).Scale(reach))
		f.Icon(ui.IconStar, at, 14+5*float64(i%3), theme.Fade(theme.Accent, 2*(1-t)))
	}
}

// measured says how far from its mark and its time a stop was.
func measured(f *ui.Frame, v sim.Verdict) string {
	miss := v.Error.Metres()
	text := f.T("coach.on-mark")
	switch {
	case v.Rating == sim.StopMissed:
		return f.T("coach.ran-through")
	case miss >= 0.005:
		text = f.T("coach.past", "Distance", lang.Distance(miss))
	case miss <= -0.005:
		text = f.T("coach.short", "Distance", lang.Distance(-miss))
	}
	if v.Booked {
		text += "  ·  " + f.Delay(v.Delay.Seconds())
	}
	return text
}
