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

// TitleWidth is how much of the screen's left side the title menu takes.
const TitleWidth = 548

// Title is the menu with which the game opens.
type Title struct {
	Catalogue  Catalogue
	Results    store.Results
	InProgress []store.Game // newest first
	Play       func(Entry)
	Preview    func(c *canvas.Canvas, r ui.Rect, e Entry) // draws its map
	Continue   func()                                     // with the newest game in progress
	Footer     []Choice                                   // settings and the like

	role  plan.Role // whose maps are listed
	first int       // the top row of that list
}

var roles = []plan.Role{plan.RoleDrive, plan.RoleDispatch, plan.RoleBuild, Explore}

// Update shows the menu.
func (t *Title) Update(f *ui.Frame) {
	screen := f.Screen.Inset(theme.Pad)
	r := f.Card(ui.Place(screen, canvas.XY(0, 0.5), TitleWidth-theme.Pad, ui.MinHeight-2*theme.Pad)).Inset(theme.Gap)
	logo(f, ui.CutTop(&r, 112))
	f.Menu("title", func() {
		t.start(f, ui.CutTop(&r, 48))
		ui.CutTop(&r, 22)
		t.tabs(f, ui.CutTop(&r, ui.ButtonHeight))
		ui.CutTop(&r, theme.Gap)
		footer := ui.CutBottom(&r, ui.ButtonHeight)
		f.Text(ui.CutBottom(&r, 34), f.T("title.drop"), ui.Small.Centred())

		entries := t.Catalogue.inRole(t.role)
		f.List(r.Inset(-3), len(entries), 87, &t.first, func(i int, r ui.Rect) { t.entry(f, r.Inset(3), entries[i]) })
		for i, place := range ui.Columns(footer, len(t.Footer), theme.Gap) {
			t.Footer[i].offer(f, place, false)
		}
	})
}

// logo is the game's name, and a train taking a Bézier curve between its handles.
func logo(f *ui.Frame, r ui.Rect) {
	const name = "railsim"
	words := ui.CutTop(&r, 62)
	f.Text(ui.CutLeft(&words, ui.Display.Width(name)+28), name, ui.Display)
	f.Text(ui.CutTop(&r, 30), f.T("title.tagline"), ui.Soft)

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
func (t *Title) start(f *ui.Frame, r ui.Rect) {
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
		if more {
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
			t.role, t.first = roles[i], 0
		}
		if t.role == roles[i] {
			style = ui.Strong
			f.Rect(ui.Place(tab, ui.Bottom, tab.W, 3), 1.5, theme.Accent)
		}
		f.Text(tab, f.T("role."+string(roles[i])), style.Centred())
	}
}

func (t *Title) entry(f *ui.Frame, r ui.Rect, e Entry) {
	touch := f.Widget(r)
	f.Plate(r, touch, false)
	if touch.Worked {
		t.Play(e)
	}
	r = r.Inset(6)
	picture := ui.CutLeft(&r, 104)
	f.Paint(func(c *canvas.Canvas) { t.Preview(c, picture, e) })
	if slices.ContainsFunc(t.InProgress, func(g store.Game) bool { return g.Map.Bundled == e.Name }) {
		tag := ui.Place(picture.Inset(4), ui.Bottom, picture.W-8, 18)
		f.Rect(tag, 5, theme.Good)
		f.Text(tag, f.T("games.in-progress"), ui.Small.In(theme.Panel).Centred())
	}
	r = canvas.XYWH(r.X+12, r.Y+9, r.W-20, r.H-9)
	top := ui.CutTop(&r, 24)
	if best, won := t.Results[e.Name]; e.Scored {
		f.Stars(ui.CutRight(&top, 57), best.Stars)
		ui.CutRight(&top, theme.Gap)
		if won {
			f.Text(ui.CutRight(&top, 48), lang.Number(best.Score), ui.Soft.Right())
		}
	}
	f.Text(top, f.Lang.Text(e.Title), ui.Strong)
	summary := f.Lang.Text(e.Summary)
	if e.Role == Explore {
		summary = f.T("title.explore", "Length", lang.Distance(e.Layout.Length().Metres()), "Trains", lang.Number(len(e.Layout.Services)))
	}
	ui.CutTop(&r, 2)
	f.Paragraph(&r, summary, ui.Small)
}
