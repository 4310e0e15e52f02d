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

// narrow reports whether a stored game's facts need a line under its picture.
func narrow(r ui.Rect) bool { return r.W < 560 }

// gameHeight returns the height of one stored game in a column.
func gameHeight(column ui.Rect) float64 {
	if narrow(column) {
		return thumbnail.Height + 32
	}
	return thumbnail.Height + 12
}

// GameList is the stored games, to open, rename or delete.
type GameList struct {
	Games   []store.Game
	Folder  string // where they lie, if the player can look there
	Dialogs *Stack // on which to ask about one
	Open    func(store.Game)
	Rename  func(g store.Game, name string)
	Delete  func(store.Game)
	Others  []Choice // more ways to open a game
}

// Dialog shows the list. It follows changes to Games.
func (l *GameList) Dialog() Dialog {
	return sheet("menu.games", 900, func(f *ui.Frame, column *ui.Rect) bool {
		games := l.Games
		if len(games) == 0 {
			f.Paragraph(column, f.T("games.none"), ui.Soft)
		}
		for _, g := range games {
			ui.CutTop(column, 6)
			l.row(f, column, g)
		}
		if l.Folder != "" && len(games) > 0 {
			ui.CutTop(column, theme.Gap)
			f.Paragraph(column, f.T("games.folder", "Path", l.Folder), ui.Small)
		}
		return Buttons(f, column, append([]Choice{Back}, l.Others...)...)
	})
}

// row cuts one game from a column, with its buttons beside it or under it.
func (l *GameList) row(f *ui.Frame, column *ui.Rect, g store.Game) {
	const gap, buttonWidth = 6, 112
	var r ui.Rect
	var buttons []ui.Rect
	if f.Shape() == ui.Upright {
		r = ui.CutTop(column, gameHeight(*column))
		ui.CutTop(column, gap)
		buttons = ui.Columns(ui.CutTop(column, ui.LeastTarget), 2, gap)
		ui.CutTop(column, gap)
	} else {
		r = *column
		side := ui.CutRight(&r, buttonWidth)
		ui.CutRight(&r, gap)
		half := f.Target((gameHeight(r) - gap) / 2)
		buttons, r.H = ui.Grid(&side, 2, buttonWidth, half, gap), 2*half+gap
		ui.CutTop(column, r.H)
	}
	state := f.Widget(r)
	if f.InView(r) {
		f.Plate(r, state, false)
		describe(f, r, g)
	}
	if state.Worked {
		l.Open(g)
	}
	// A game in progress gets a new label each time that it is stored.
	if g.Kind != store.InProgress && f.Button(buttons[0], ui.Button{Label: f.T("games.rename")}) {
		l.Dialogs.Push(Name("games.rename", f.T("games.name"), nameOf(f, g), func(name string) { l.Rename(g, name) }))
	}
	if f.Button(buttons[1], ui.Button{Label: f.T("games.delete")}) {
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
		r := ui.CutTop(column, gameHeight(*column))
		f.Plate(r, ui.State{}, false)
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
	isNarrow := narrow(r)
	r = ui.Place(r, ui.Middle, r.W, gameHeight(r)).Inset(6)
	foot := ui.CutBottom(&r, r.H-thumbnail.Height)
	picture := ui.CutLeft(&r, thumbnail.Width)
	f.Paint(func(c *canvas.Canvas) { drawPicture(c, picture, g.Picture) })
	r = canvas.XYWH(r.X+10, r.Y, r.W-14, r.H)
	var name, about, date, score, facts ui.Rect
	if isNarrow {
		line := r.H / 4
		name, about, date, score, facts = ui.CutTop(&r, line), ui.CutTop(&r, line), ui.CutTop(&r, line), ui.CutTop(&r, line), foot
	} else {
		r = r.Inset(2)
		name, about, facts = ui.CutTop(&r, 26), ui.CutTop(&r, 21), ui.CutTop(&r, 21)
		date, score = ui.CutRight(&name, 150), ui.CutRight(&facts, 175)
	}

	if !g.Time.IsZero() {
		f.Text(date, g.Time.Local().Format(time.DateTime), ui.Small.Right())
	}
	f.Text(name, nameOf(f, g), ui.Strong.Fitting(nameOf(f, g), name.W))
	kind, colour := f.T("games.save"), theme.Accent
	switch g.Kind {
	case store.InProgress:
		kind, colour = f.T("games.in-progress"), theme.Good
	case store.Replay:
		kind, colour = f.T("games.replay"), theme.Info
	}
	f.Text(ui.CutLeft(&about, ui.Small.Width(kind)+12), kind, ui.Small.In(colour))
	if !g.Labelled() {
		return
	}
	if title := f.Lang.Text(g.Title); title != nameOf(f, g) {
		f.Text(about, title, ui.Small)
	}
	if s := g.Score; s != nil {
		text, style := f.T("games.score-so-far", "Score", lang.Number(s.Score)), ui.Soft
		if s.Stars > 0 {
			text, style = f.T("games.score", "Score", lang.Number(s.Score)), ui.Body
			f.Stars(ui.CutRight(&score, 57), s.Stars)
			ui.CutRight(&score, theme.Gap)
		}
		f.Text(score, text, style.Right().Fitting(text, score.W))
	}
	railway := f.T("games.railway", "Length", fmt.Sprintf("%.1f km", g.Track/1000), "Trains", lang.Number(g.Trains))
	f.Text(facts, lang.Clock(g.Clock)+"  ·  "+railway, ui.Small)
}
