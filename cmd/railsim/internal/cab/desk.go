package cab

import (
	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/train"
)

// A desk is where each instrument stands on a screen. It is low in the middle,
// where the line ahead is.
type desk struct {
	lever, dial, stop, strip, straps ui.Rect
	cards                            []ui.Rect

	// These are room, which is filled from the bottom.
	switches, working, tabs ui.Rect
}

const switchGap = 6

// placeDesk cuts the desk from the stage's free room.
func placeDesk(f *ui.Frame, s *stage.Stage) desk {
	if f.Compact() {
		return placeCompactDesk(f, s)
	}
	const height, stripHeight, widest = 164, 112, 1700
	const dialWidth, stopWidth, strapsWidth, switchWidth = 172, 256, 68, 148
	var d desk
	foot := ui.Place(s.Free, ui.Bottom, min(s.Free.W, widest), s.Free.H)
	ui.CutBottom(&s.Free, height+theme.Gap)
	if f.OnTouch() { // One thumb has the handle, and the other the switches.
		d.lever = ui.Place(ui.CutRight(&foot, leverWidth), ui.Bottom, leverWidth, min(f.Screen.H/2, 420))
		ui.CutRight(&foot, theme.Gap)
	} else {
		d.lever = ui.Place(ui.CutLeft(&foot, leverWidth), ui.Bottom, leverWidth, leverHeight)
		ui.CutLeft(&foot, theme.Gap)
	}
	row := ui.CutBottom(&foot, height)
	left, right := ui.CutLeft(&row, dialWidth), ui.CutRight(&row, stopWidth+strapsWidth+3*theme.Gap)
	middle := ui.Place(row, ui.Bottom, row.W-2*theme.Gap, stripHeight)
	d.cards, d.dial, d.strip = []ui.Rect{left, middle, right}, left.Inset(12), middle
	right = right.Inset(theme.Gap)
	d.straps, d.stop = ui.CutRight(&right, strapsWidth), ui.CutLeft(&right, stopWidth)

	d.tabs = ui.Rect{X: middle.X, Y: foot.Y, W: middle.W, H: middle.Y - foot.Y}
	corner := ui.BottomRight
	if f.OnTouch() {
		corner = ui.BottomLeft
	}
	d.switches = ui.Place(foot, corner, switchWidth, foot.H)
	d.working = ui.Place(foot, ui.Pt{X: 1 - corner.X}, 250, foot.H-theme.Gap)
	return d
}

// placeCompactDesk has the handle at the right, and one card for the dial and the
// stop. The strip is beside that on a flat screen, and under it on an upright one.
func placeCompactDesk(f *ui.Frame, s *stage.Stage) desk {
	const stripHeight, gaugesHeight, width = 104, 140, 68
	const tall, strapsFrom, strapsWidth = 760, 360, 62
	var d desk
	above := func(room *ui.Rect, height float64) ui.Rect {
		card := ui.CutBottom(room, height)
		ui.CutBottom(room, theme.Gap)
		return card
	}
	foot := s.Free
	if f.Shape() == ui.Flat {
		d.lever = ui.Place(s.Free, ui.BottomRight, width+theme.Gap, min(s.Beside(f).H, 420))
		ui.CutRight(&s.Free, d.lever.W+theme.Gap)
		foot, d.tabs = s.Side(f), s.Beside(f)
		d.strip = above(&d.tabs, stripHeight)
		ui.CutBottom(&s.Free, stripHeight+theme.Gap)
	} else {
		if f.Screen.H >= tall {
			d.strip = above(&foot, stripHeight)
		}
		d.lever = ui.Place(ui.CutRight(&foot, width), ui.Bottom, width, max(0.4*f.Screen.H, leastLeverHeight))
		ui.CutRight(&foot, switchGap)
		if f.Screen.H < tall {
			d.strip = above(&foot, stripHeight)
		}
		ui.CutBottom(&s.Free, s.Free.Bottom()-d.lever.Y+theme.Gap)
	}
	gauges := ui.CutBottom(&foot, gaugesHeight)
	d.cards, d.switches = []ui.Rect{gauges, d.strip}, foot
	gauges = gauges.Inset(6)
	d.dial, d.stop = ui.CutLeft(&gauges, 0.38*gauges.W), gauges
	ui.CutLeft(&d.stop, 4)
	if f.Shape() == ui.Upright {
		d.tabs = foot
		ui.CutBottom(&d.tabs, ui.LeastTarget+switchGap)
	}
	if d.strip.W >= strapsFrom {
		d.straps = ui.CutRight(new(d.strip.Inset(4)), strapsWidth)
	}
	return d
}

// show lays out the desk, and sets what the player wants of the controls. It
// reports whether to hand the train back.
func (c *Cab) show(f *ui.Frame, d *desk, r reading, want *train.Controls) (handBack bool) {
	t := r.train
	want.Notch = c.lever.show(f, d.lever, notchFromKeys(f, want.Notch))
	for _, card := range d.cards {
		f.Card(card)
	}
	dial(f, d.dial, t.Speed(), t.Limit(), t.Stock().MaxSpeed)
	r.showStop(f, d.stop, c.stage)
	strip := d.strip.Inset(theme.Gap)
	if d.straps.W > 0 {
		c.straps(f, d.straps, t)
		strip.W = min(strip.W, d.straps.X-strip.X-theme.Gap)
	}
	c.strip.show(f, strip, r, c.stage.Ghost)
	handBack = c.switches(f, &d.switches, t, want)

	if f.Compact() {
		r.showPass(f, d)
	} else {
		r.showWorking(f, d.working)
	}
	if !c.stage.World.Protected() {
		d.tab(f, f.T("cab.unprotected"), ui.Small.In(theme.Bad), theme.Panel)
	}
	return handBack
}

// switches lays out the buttons at the bottom of some room: in a stack, or on a
// compact screen in a row. It reports whether to hand the train back.
func (c *Cab) switches(f *ui.Frame, room *ui.Rect, t sim.Train, want *train.Controls) (handBack bool) {
	w := c.stage.World
	labels := []string{f.T("cab.emergency"), f.T("cab.horn"), f.T("cab.reverse")}
	if w.Can(sim.HandBack{Train: t.ID()}) == nil || w.Layout().Plan.Scenario == nil {
		labels = append(labels, f.T("cab.hand-back"))
	}
	var places []ui.Rect
	if f.Compact() {
		ui.CutBottom(room, switchGap)
		places = ui.Columns(ui.CutBottom(room, ui.LeastTarget), len(labels), 4)
		if ui.Small.Width(labels[0])+12 > places[0].W {
			labels[0] = NotchName(train.Emergency)
		}
		if ui.Small.Width(labels[2])+12 > places[2].W {
			labels[2] = f.T("cab.reverse-short")
		}
		if len(labels) > 3 {
			labels[3] = f.T("cab.hand-back-short")
		}
	}
	for len(places) < len(labels) {
		ui.CutBottom(room, switchGap)
		places = append(places, ui.CutBottom(room, f.Target(30)))
	}
	button := func(i int, key ui.Binding, on bool) bool {
		if !f.Compact() {
			labels[i] += " " + f.Cap(key)
		}
		f.Cover(places[i])
		return f.Button(places[i], ui.Button{Label: labels[i], Key: key, On: on})
	}
	if button(0, emergency, want.Notch == train.Emergency) {
		want.Notch = train.Emergency
	}
	button(1, horn, want.Horn)
	want.Horn = f.Held(horn) || f.Holding(places[1])
	if button(2, reverser, want.Reverse) {
		want.Reverse = !want.Reverse
	}
	return len(labels) > 3 && button(3, hud.TakeOver, false)
}

// tab writes a few words over the desk, above any others.
func (d *desk) tab(f *ui.Frame, text string, style ui.Style, fill theme.Colour) {
	const side, rim = 12, 5
	style = style.Centred().Fitting(text, d.tabs.W-2*side)
	width := min(style.Width(text)+1, d.tabs.W-2*side)
	words := func(column *ui.Rect) { f.Paragraph(column, text, style) }
	ui.CutBottom(&d.tabs, switchGap)
	tab := ui.Place(d.tabs, ui.Bottom, width+2*side, f.Measure(width, words)+2*rim)
	ui.CutBottom(&d.tabs, tab.H)
	f.Rect(tab, 14, fill)
	words(&ui.Rect{X: tab.X + side, Y: tab.Y + rim, W: width})
}
