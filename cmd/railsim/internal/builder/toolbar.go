package builder

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

const barHeight = 72

// toolbar lays out the bar at the bottom of some room, and returns it. It leaves
// the side's column free if it can.
func (b *Builder) toolbar(f *ui.Frame, within ui.Rect) ui.Rect {
	const width, gap = 62, 4
	historyWidth := ui.ButtonHeight
	if f.ForFingers() {
		historyWidth = 2*ui.LeastTarget + gap
	}
	bar := ui.Place(within, ui.Bottom, min(float64(len(b.slots)+1)*(width+gap)+historyWidth+3*theme.Gap-gap, within.W), barHeight)
	if clear := b.editor.stage.Beside(f); bar.W <= clear.W {
		bar.X = max(bar.X, clear.X)
	}
	f.Card(bar)
	room := bar.Inset(theme.Gap)
	history := ui.CutRight(&room, historyWidth)
	ui.CutRight(&room, theme.Gap)
	b.toolButtons(f, ui.Columns(room, len(b.slots)+1, gap))
	if f.ForFingers() {
		b.undoButtons(f, ui.CutLeft(&history, ui.LeastTarget), ui.CutRight(&history, ui.LeastTarget))
	} else {
		half := (history.H - gap) / 2
		b.undoButtons(f, ui.CutTop(&history, half), ui.CutBottom(&history, half))
	}
	return bar
}

// toolButtons has a button in each place: one for each tool, and then the ride.
func (b *Builder) toolButtons(f *ui.Frame, places []ui.Rect) {
	e := &b.editor
	for i, s := range b.slots {
		r := places[i]
		if barButton(f, r, s.key, s.icon, i == b.chosen) {
			b.choose(i)
		}
		if _, isService := s.tool.(*serviceTool); isService && e.crowding.any() {
			f.Disc(canvas.XY(r.Right()-8, r.Y+8), 4, theme.Bad)
		}
	}
	if barButton(f, places[len(b.slots)], rideKey, iconRide, false) {
		b.choose(b.chosen)
		b.outing = ride(e)
	}
}

func (b *Builder) undoButtons(f *ui.Frame, back, forth ui.Rect) {
	e := &b.editor
	if f.Button(forth, ui.Button{Icon: iconRedo, Key: redo, Disabled: !e.history.CanRedo()}) || f.Pressed(redoAgain) {
		e.history.Redo(e.Plan, e.edit)
		b.afterUndo()
	}
	if f.Button(back, ui.Button{Icon: iconUndo, Key: undo, Disabled: !e.history.CanUndo()}) {
		e.history.Undo(e.Plan, e.edit)
		b.afterUndo()
	}
}

// barButton draws a button that is named for its key, and reports whether the
// player has just worked it.
func barButton(f *ui.Frame, r ui.Rect, key ui.Binding, icon ui.Icon, on bool) bool {
	touch := f.Widget(r)
	ink := f.Plate(r, touch, on)
	f.Tip(r, f.T(key.Name)+" "+f.Cap(key))
	f.Text(ui.CutBottom(&r, 22), f.T(key.Name), ui.Small.In(ink).Centred())
	f.Icon(icon, r.Centre().Add(canvas.XY(0, 3)), 26, ink)
	return touch.Worked || f.Pressed(key)
}

// afterUndo follows an undo or redo, which may have taken away what a gesture had
// begun with. Only track being laid goes on, and a picked curve stays picked.
func (b *Builder) afterUndo() {
	switch t := b.slots[b.chosen].tool.(type) {
	case *trackTool:
		t.resume(&b.editor)
	case *realignTool:
		t.follow(&b.editor)
	default:
		t.drop()
	}
}
