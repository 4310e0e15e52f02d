package builder

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

const barHeight = 72

func (b *Builder) toolbar(f *ui.Frame, within ui.Rect) {
	const width, gap = 62, 4
	e := &b.editor
	bar := ui.Place(within, ui.Bottom, float64(len(b.slots)+1)*(width+gap)+ui.ButtonHeight+3*theme.Gap-gap, barHeight)
	bar.X = max(bar.X, within.X+stage.SideWidth+theme.Gap)
	f.Card(bar)
	room := bar.Inset(theme.Gap)
	next := func() ui.Rect {
		r := ui.CutLeft(&room, width)
		ui.CutLeft(&room, gap)
		return r
	}
	for i, s := range b.slots {
		r := next()
		if barButton(f, r, s.key, s.icon, i == b.chosen) {
			b.choose(i)
		}
		if _, isService := s.tool.(*serviceTool); isService && e.crowding.any() {
			f.Disc(canvas.XY(r.Right()-8, r.Y+8), 4, theme.Bad)
		}
	}
	if barButton(f, next(), rideKey, iconRide, false) {
		b.slots[b.chosen].drop()
		b.inspection = ride(e)
	}

	room = ui.CutRight(&room, ui.ButtonHeight)
	half := (room.H - gap) / 2
	if f.Button(ui.CutBottom(&room, half), ui.Button{Icon: iconRedo, Key: redo, Disabled: !e.history.CanRedo()}) || f.Pressed(redoAgain) {
		e.history.Redo(e.Plan, e.edit)
		b.afterUndo()
	}
	if f.Button(ui.CutTop(&room, half), ui.Button{Icon: iconUndo, Key: undo, Disabled: !e.history.CanUndo()}) {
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
// begun with. Only track being laid goes on.
func (b *Builder) afterUndo() {
	if t, ok := b.slots[b.chosen].tool.(*trackTool); ok {
		t.resume(&b.editor)
	} else {
		b.slots[b.chosen].drop()
	}
}
