package menu

import (
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// Title is the menu with which the game opens.
type Title struct {
	Catalogue  Catalogue
	Results    store.Results
	InProgress []store.Game // newest first
	Play       func(Entry)
	Preview    func(c *canvas.Canvas, r ui.Rect, e Entry) // draws its map
	Continue   func()                                     // with the newest game in progress
	Footer     []Choice                                   // settings and the like

	role plan.Role // whose maps are listed
}

var roles = []plan.Role{plan.RoleDrive, plan.RoleDispatch, plan.RoleBuild, Explore}

// Update shows the menu, and returns the room that it leaves for the map behind it.
func (t *Title) Update(f *ui.Frame) (rest ui.Rect) {
	const width, height = 532, 688
	rest = f.Room()
	var r ui.Rect
	switch f.Shape() {
	case ui.Wide:
		r = f.Card(ui.Place(ui.CutLeft(&rest, width), ui.Middle, width, min(height, rest.H))).Inset(theme.Gap)
	case ui.Upright:
		place := ui.CutBottom(&rest, min(height, rest.H))
		r = f.Card(ui.Place(place, ui.Middle, min(width, place.W), place.H))
	case ui.Flat:
		r = f.Card(ui.Place(rest, ui.Middle, rest.W, min(height, rest.H)))
	}
	f.Menu("title", func() {
		// A flat screen has the maps beside the rest.
		list := &r
		if f.Shape() == ui.Flat {
			list = new(ui.CutRight(&r, r.W*0.6))
			ui.CutRight(&r, theme.Pad)
		}
		logo(f, &r)
		t.start(f, &r)
		ui.CutTop(&r, f.Padding())
		footer := func(column *ui.Rect) {
			for i, place := range grid(f, column, ui.Small, t.Footer) {
				t.Footer[i].offer(f, place, false)
			}
		}
		foot := ui.CutBottom(&r, f.Measure(r.W, footer))
		ui.CutBottom(&r, theme.Gap)
		if !f.ForFingers() {
			note := func(column *ui.Rect) { f.Paragraph(column, f.T("title.drop"), ui.Small.Centred()) }
			note(new(ui.CutBottom(&r, f.Measure(r.W, note))))
			ui.CutBottom(&r, theme.Gap)
		}
		t.maps(f, *list)
		footer(&foot)
	})
	return rest
}

// maps lists one role's maps, under a tab for each role.
func (t *Title) maps(f *ui.Frame, r ui.Rect) {
	tabs, role := ui.CutTop(&r, f.Target(ui.ButtonHeight)), t.role
	ui.CutTop(&r, theme.Gap/2)
	t.tabs(f, tabs)
	if t.role != role {
		f.ScrollToTop(r)
	}
	f.Scroll(r, func(column *ui.Rect) {
		for _, e := range t.Catalogue.inRole(t.role) {
			ui.CutTop(column, 3)
			t.entry(f, column, e)
			ui.CutTop(column, 3)
		}
	})
}

// logo cuts the game's name from a column, with a train taking a Bézier curve between its handles.
func logo(f *ui.Frame, column *ui.Rect) {
	const name = "railsim"
	style := ui.Display
	if f.Compact() {
		style = ui.Title
	}
	words := ui.CutTop(column, style.Font.Size+6)
	f.Text(ui.CutLeft(&words, style.Width(name)+style.Font.Size/2), name, style)
	ui.CutTop(column, 4)
	f.Paragraph(column, f.T("title.tagline"), ui.Soft)
	ui.CutTop(column, f.Padding())

	box := words.Inset(9)
	at := func(x, y float64) ui.Pt { return canvas.XY(box.X+box.W*x, box.Y+box.H*y) }
	control := [4]ui.Pt{at(0, 1), at(0.55, 1), at(0.45, 0), at(1, 0)}
	curve := func(from, to float64) (pts []ui.Pt) {
		const steps = 24
		for i := range steps + 1 {
			t := from + (to-from)*float64(i)/steps
			u := 1 - t
			pts = append(pts, control[0].Scale(u*u*u).Add(control[1].Scale(3*u*u*t)).Add(control[2].Scale(3*u*t*t)).Add(control[3].Scale(t*t*t)))
		}
		return pts
	}
	for _, handle := range [][2]ui.Pt{{control[0], control[1]}, {control[3], control[2]}} {
		f.Line(handle[0], handle[1], 1, theme.PanelLine)
		f.Disc(handle[1], 3, theme.PanelLine)
		f.Disc(handle[0], 4.5, theme.TextSoft)
	}
	f.Polyline(curve(0, 1), 2.5, theme.TextSoft)
	head := 0.36 + 0.6*ui.Swing(f.Time/9)
	for car := range 3 {
		front := head - 0.11*float64(car)
		f.Polyline(curve(front-0.095, front), 8, theme.Accent)
	}
}

// start offers the one or two things that a player most likely came to do.
func (t *Title) start(f *ui.Frame, column *ui.Rect) {
	r := ui.CutTop(column, 48)
	next, more := t.Catalogue.Next("", t.Results)
	if t.role == "" {
		t.role = roles[0]
		if more {
			t.role = next.Role
		}
	}
	continues := len(t.InProgress) > 0
	if continues {
		place := r
		if more && f.Compact() {
			r = row(f, column)
		} else if more {
			place = ui.CutLeft(&r, 132)
			ui.CutLeft(&r, theme.Gap+2)
		}
		if f.Button(place, ui.Button{Label: f.T("title.continue"), Tip: nameOf(f, t.InProgress[0]), On: true}) {
			t.Continue()
		}
	}
	if more && f.Button(r, ui.Button{Label: f.Lang.Text(next.Title), Icon: ui.IconPlay, On: !continues}) {
		t.Play(next)
	}
}

func (t *Title) tabs(f *ui.Frame, r ui.Rect) {
	f.Rect(ui.Place(r, ui.Bottom, r.W, 1), 0, theme.PanelLine)
	for i, tab := range ui.Columns(r, len(roles), theme.Gap) {
		touch, style := f.Widget(tab), ui.Soft
		if touch.Lit {
			f.Plate(tab, touch, false)
		}
		if touch.Worked {
			t.role = roles[i]
		}
		if t.role == roles[i] {
			style = ui.Strong
			f.Rect(ui.Place(tab, ui.Bottom, tab.W, 3), 1.5, theme.Accent)
		}
		name := f.T("role." + string(roles[i]))
		f.Text(tab, name, style.Centred().Fitting(name, tab.W))
	}
}

// entry cuts a map from a column: its picture, and as much room as its words need.
func (t *Title) entry(f *ui.Frame, column *ui.Rect, e Entry) {
	const margin, leastHeight = 6, 81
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
	if slices.ContainsFunc(t.InProgress, func(g store.Game) bool { return g.Map.Bundled == e.Name }) {
		tag := ui.Place(picture.Inset(3), ui.Bottom, picture.W-6, 18)
		f.Rect(tag, 5, theme.Good)
		f.Text(tag, f.T("games.in-progress"), ui.Small.In(theme.Panel).Centred())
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
	if e.Role == Explore {
		summary = f.T("title.explore", "Length", lang.Distance(e.Layout.Length().Metres()), "Trains", lang.Number(len(e.Layout.Services)))
	}
	f.Paragraph(column, summary, ui.Small)
}
