package menu

import (
	"cmp"
	"fmt"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/thumbnail"
	"railsim/cmd/railsim/internal/ui"
)

// gameHeight is the height of one stored game on the screen.
const gameHeight = thumbnail.Height + 12

// GameList is the stored games, to open, rename or delete.
type GameList struct {
	Games   []store.Game
	Folder  string // where they lie, if the player can look there
	Dialogs *Stack // on which to ask about one
	Open    func(store.Game)
	Rename  func(g store.Game, name string)
	Delete  func(store.Game)

	first int // the top row
}

// Dialog shows the list. It follows changes to Games.
func (l *GameList) Dialog() Dialog {
	const rowHeight, mostRows = gameHeight + 6, 5
	return sheet("menu.games", 900, func(f *ui.Frame, column *ui.Rect) bool {
		games := l.Games
		if len(games) == 0 {
			f.Paragraph(column, f.T("games.none"), ui.Soft)
		}
		list := ui.CutTop(column, rowHeight*float64(min(len(games), mostRows)))
		f.List(list, len(games), rowHeight, &l.first, func(i int, r ui.Rect) { l.row(f, r.Inset(3), games[i]) })
		if l.Folder != "" && len(games) > 0 {
			ui.CutTop(column, theme.Gap)
			f.Paragraph(column, f.T("games.folder", "Path", l.Folder), ui.Small)
		}
		return Buttons(f, column, Back)
	})
}

func (l *GameList) row(f *ui.Frame, r ui.Rect, g store.Game) {
	buttons := ui.CutRight(&r, 112)
	ui.CutRight(&r, 6)
	touch := f.Widget(r)
	f.Plate(r, touch, false)
	describe(f, r, g)
	if touch.Worked {
		l.Open(g)
	}
	half := (buttons.H - 6) / 2
	// A game in progress gets a new label each time that it is stored.
	if g.Kind != store.InProgress && f.Button(ui.CutTop(&buttons, half), ui.Button{Label: f.T("games.rename")}) {
		l.Dialogs.Push(Name("games.rename", f.T("games.name"), nameOf(f, g), func(name string) { l.Rename(g, name) }))
	}
	if f.Button(ui.CutBottom(&buttons, half), ui.Button{Label: f.T("games.delete")}) {
		l.Dialogs.Push(askAbout(g, "games.delete-title", "games.delete-text", Cancel, Choice{Label: "games.delete", Do: func() { l.Delete(g) }}))
	}
}

// ContinueOrStart asks whether to go on with a game in progress, or start its map again.
func ContinueOrStart(g store.Game, goOn, start func()) Dialog {
	text := "games.start-replaces"
	if g.Unsaved {
		text = "games.start-keeps"
	}
	return askAbout(g, "games.continue-title", text, Choice{Label: "title.continue", Do: goOn}, Choice{Label: "games.start", Do: start}, Cancel)
}

// askAbout shows a game over a question. The title and the text are message ids.
func askAbout(g store.Game, title, text string, choices ...Choice) Dialog {
	return sheet(title, 760, func(f *ui.Frame, column *ui.Rect) bool {
		r := ui.CutTop(column, gameHeight)
		f.Plate(r, ui.Touch{}, false)
		describe(f, r, g)
		ui.CutTop(column, theme.Pad)
		f.Paragraph(column, f.T(text), ui.Body)
		return Buttons(f, column, choices...)
	})
}

func nameOf(f *ui.Frame, g store.Game) string {
	return cmp.Or(g.Name, f.Lang.Text(g.Title), f.T("games.unnamed"))
}

// describe shows what tells a game from the others.
func describe(f *ui.Frame, r ui.Rect, g store.Game) {
	r = r.Inset(6)
	picture := ui.CutLeft(&r, thumbnail.Width)
	f.Paint(func(c *canvas.Canvas) { drawPicture(c, picture, g.Picture) })
	r = canvas.XYWH(r.X+14, r.Y+2, r.W-22, r.H-4)
	top, middle, bottom := ui.CutTop(&r, 26), ui.CutTop(&r, 21), r

	if !g.Time.IsZero() {
		f.Text(ui.CutRight(&top, 150), g.Time.Local().Format(time.DateTime), ui.Small.Right())
	}
	f.Text(top, nameOf(f, g), ui.Strong)
	kind, colour := f.T("games.save"), theme.Accent
	switch g.Kind {
	case store.InProgress:
		kind, colour = f.T("games.in-progress"), theme.Good
	case store.Replay:
		kind, colour = f.T("games.replay"), theme.Info
	}
	f.Text(ui.CutLeft(&middle, ui.Small.Width(kind)+12), kind, ui.Small.In(colour))
	if !g.Labelled() {
		return
	}
	if title := f.Lang.Text(g.Title); title != nameOf(f, g) {
		f.Text(middle, title, ui.Small)
	}
	if s := g.Score; s != nil && s.Stars > 0 {
		f.Stars(ui.CutRight(&bottom, 57), s.Stars)
		ui.CutRight(&bottom, theme.Gap)
		f.Text(ui.CutRight(&bottom, 110), f.T("games.score", "Score", lang.Number(s.Score)), ui.Body.Right())
	} else if s != nil {
		f.Text(ui.CutRight(&bottom, 175), f.T("games.score-so-far", "Score", lang.Number(s.Score)), ui.Soft.Right())
	}
	railway := f.T("games.railway", "Length", fmt.Sprintf("%.1f km", g.Track/1000), "Trains", lang.Number(g.Trains))
	f.Text(bottom, lang.Clock(g.Clock)+"  ·  "+railway, ui.Small)
}
