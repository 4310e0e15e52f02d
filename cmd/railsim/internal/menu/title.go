package menu

import (
	"railsim/cmd/railsim/internal/canvas"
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

	tab     plan.Role // whose maps are listed, or campaign
	chapter int       // which of the campaign's is listed
}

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
	if t.tab == "" {
		t.tab, t.chapter = campaign, max(next.chapter(), 1)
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
