package menu

import (
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// Games lists saves and replays, to open one.
func Games(games []store.Game, folder string, open func(store.Game)) Dialog {
	const rowHeight, mostRows = 46, 9
	first := 0
	return sheet("menu.games", 660, func(f *ui.Frame, column *ui.Rect) (done bool) {
		if len(games) == 0 {
			f.Paragraph(column, f.T("games.none"), ui.Soft)
		}
		list := ui.CutTop(column, rowHeight*float64(min(len(games), mostRows)))
		f.List(list, len(games), rowHeight, &first, func(i int, r ui.Rect) {
			if gameRow(f, r.Inset(3), games[i]) {
				open(games[i])
				done = true
			}
		})
		if folder != "" && len(games) > 0 {
			ui.CutTop(column, theme.Gap)
			f.Paragraph(column, f.T("games.folder", "Path", folder), ui.Small)
		}
		return Buttons(f, column, Back) || done
	})
}

func gameRow(f *ui.Frame, r ui.Rect, g store.Game) (chosen bool) {
	touch := f.Widget(r)
	f.Plate(r, touch, false)
	r = r.Inset(12)
	kind, colour := f.T("games.save"), theme.Accent
	if g.Kind == store.Replay {
		kind, colour = f.T("games.replay"), theme.Info
	}
	f.Text(ui.CutLeft(&r, 72), kind, ui.Small.In(colour))
	if !g.Time.IsZero() {
		f.Text(ui.CutRight(&r, 130), g.Time.Format("2006-01-02 15:04"), ui.Small.Right())
	}
	f.Text(r, g.Title, ui.Body)
	return touch.Worked
}
