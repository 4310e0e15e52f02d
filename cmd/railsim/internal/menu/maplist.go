package menu

import (
	"slices"
	"strconv"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// campaign is the tab that lists the scenarios of every role, a chapter at a time.
const campaign plan.Role = "campaign"

var tabs = []plan.Role{campaign, plan.RoleDrive, plan.RoleDispatch, plan.RoleBuild, Explore}

// maps lists the maps of the chosen tab.
func (t *Title) maps(f *ui.Frame, r ui.Rect) {
	tab := t.tab
	t.tabs(f, ui.CutTop(&r, f.Target(ui.ButtonHeight)))
	ui.CutTop(&r, theme.Gap/2)
	if t.tab != tab {
		f.ScrollToTop(r)
	}
	entries, chapter := t.Catalogue.inRole(t.tab), t.chapter
	if t.tab == campaign {
		entries = t.Catalogue.inChapter(chapter)
	}
	f.Scroll(r, func(column *ui.Rect) {
		if t.tab == campaign {
			t.chapters(f, column)
		}
		for i, e := range entries {
			if n := e.chapter(); n > 0 && (i == 0 || entries[i-1].chapter() != n) {
				t.heading(f, column, n, entries.inChapter(n))
			}
			ui.CutTop(column, 3)
			t.entry(f, column, e)
			ui.CutTop(column, 3)
		}
	})
}

// tabs gives each the room for its name, and an equal share of the rest.
func (t *Title) tabs(f *ui.Frame, r ui.Rect) {
	f.Rect(ui.Place(r, ui.Bottom, r.W, 1), 0, theme.PanelLine)
	name := func(tab plan.Role) string { return f.T("role." + string(tab)) }
	least := func(tab plan.Role) float64 { return f.Target(ui.Small.Width(name(tab)) + 4) }
	spare := r.W
	for _, tab := range tabs {
		spare -= least(tab)
	}
	for _, tab := range tabs {
		place := ui.CutLeft(&r, least(tab)+spare/float64(len(tabs)))
		touch, style := f.Widget(place), ui.Soft
		if f.Compact() {
			style = ui.Small
		}
		if touch.Lit {
			f.Plate(place, touch, false)
		}
		if touch.Worked {
			t.tab = tab
		}
		if t.tab == tab {
			style = style.In(theme.Text)
			f.Rect(ui.Place(place, ui.Bottom, place.W, 3), 1.5, theme.Accent)
		}
		f.Text(place, name(tab), style.Centred())
	}
}

// chapters cuts a button for each from a column, with a bar for its stars.
func (t *Title) chapters(f *ui.Frame, column *ui.Rect) {
	ui.CutTop(column, 5)
	for i, r := range ui.Columns(ui.CutTop(column, f.Target(38)), t.Catalogue.chapters(), 3) {
		n := i + 1
		state := f.Widget(r)
		ink := f.Plate(r, state, n == t.chapter)
		if state.Worked {
			t.chapter = n
		}
		f.Tip(r, f.T(chapterID(n)+".name"))
		won, all := t.Catalogue.inChapter(n).stars(t.Results)
		bar := ui.Place(r.Inset(6), ui.Bottom, r.W-16, 3)
		f.Rect(bar, 1.5, theme.Mix(ink, theme.PanelHigh, 0.7))
		if won > 0 {
			bar.W *= float64(won) / float64(all)
			f.Rect(bar, 1.5, ink)
		}
		ui.CutBottom(&r, 7)
		f.Text(r, strconv.Itoa(n), ui.Strong.In(ink).Centred())
	}
}

func chapterID(n int) string { return "chapter." + strconv.Itoa(n) }

// heading cuts a chapter's name from a column, with the stars of the entries under it.
func (t *Title) heading(f *ui.Frame, column *ui.Rect, chapter int, entries Catalogue) {
	ui.CutTop(column, 6)
	r := ui.CutTop(column, 24)
	won, all := entries.stars(t.Results)
	count := lang.Number(won) + " / " + lang.Number(all)
	f.Text(ui.CutRight(&r, ui.Small.Width(count)+4), count, ui.Small.Right())
	f.Icon(ui.IconStar, ui.CutRight(&r, 20).Centre(), 14, theme.Accent)
	name := f.T(chapterID(chapter) + ".name")
	f.Text(r, name, ui.Strong.In(theme.Accent).Fitting(name, r.W))
	if t.tab == campaign && !f.Compact() {
		f.Paragraph(column, f.T(chapterID(chapter)+".about"), ui.Small)
		ui.CutTop(column, 2)
	}
}

// entry cuts a map from a column: its picture, and as much room as its words need.
func (t *Title) entry(f *ui.Frame, column *ui.Rect, e Entry) {
	const margin, leastHeight = 6, 66
	pictureWidth := min(104, column.W/4+margin)
	width := column.W - pictureWidth - 5*margin
	words := func(column *ui.Rect) { t.describe(f, column, e) }
	height := f.Measure(width, words)
	r := ui.CutTop(column, max(height+3*margin, leastHeight))
	state := f.Widget(r)
	f.Plate(r, state, false)
	if state.Worked {
		t.Play(e)
	}
	r = r.Inset(margin)
	picture := ui.CutLeft(&r, pictureWidth)
	if f.InView(picture) {
		f.Paint(func(c *canvas.Canvas) { t.Preview(c, picture, e) })
	}
	tag := func(id string, colour theme.Colour) {
		r := ui.Place(picture.Inset(3), ui.Bottom, picture.W-6, 18)
		f.Rect(r, 5, colour)
		f.Text(r, f.T(id), ui.Small.In(theme.Panel).Centred())
	}
	if slices.ContainsFunc(t.InProgress, func(g store.Game) bool { return g.Map.Bundled == e.Name }) {
		tag("games.in-progress", theme.Good)
	} else if next, _ := t.Catalogue.Next("", t.Results); next.Name == e.Name {
		tag("title.next", theme.Accent)
	}
	ui.CutLeft(&r, 2*margin)
	words(new(ui.Place(r, canvas.XY(0, 0.5), width, height)))
}

func (t *Title) describe(f *ui.Frame, column *ui.Rect, e Entry) {
	title := *column
	if best, won := t.Results[e.Name]; e.Scored {
		f.Stars(ui.Place(ui.CutRight(&title, 57), ui.Top, 57, 22), best.Stars)
		ui.CutRight(&title, theme.Gap)
		if won && !f.Compact() {
			f.Row(new(ui.CutRight(&title, 48)), lang.Number(best.Score), ui.Soft.Right())
		}
	}
	f.Paragraph(&title, f.Lang.Text(e.Title), ui.Strong)
	ui.CutTop(column, title.Y-column.Y+3)
	summary := f.Lang.Text(e.Summary)
	switch {
	case t.tab == campaign:
		summary = f.T("title.as", "Role", f.T("role."+string(e.Role)), "Summary", summary)
	case e.Role == Explore:
		summary = f.T("title.explore", "Length", lang.Distance(e.Layout.Length().Metres()), "Trains", lang.Number(len(e.Layout.Services)))
	}
	f.Paragraph(column, summary, ui.Small)
}
