package builder

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

const barHeight = 72

func (b *Builder) toolbar(f *ui.Frame, within ui.Rect) {
	const width, gap = 64, 4
	bar := ui.Place(within, ui.Bottom, float64(len(b.slots))*(width+gap)+ui.ButtonHeight+3*theme.Gap-gap, barHeight)
	bar.X = max(bar.X, within.X+stage.SideWidth+theme.Gap)
	f.Card(bar)
	room := bar.Inset(theme.Gap)
	for i, s := range b.slots {
		r := ui.CutLeft(&room, width)
		ui.CutLeft(&room, gap)
		touch := f.Widget(r)
		if touch.Worked || f.Pressed(s.key) {
			b.choose(i)
		}
		ink := f.Plate(r, touch, i == b.chosen)
		f.Tip(r, f.T(s.key.Name)+" "+f.Cap(s.key))
		f.Text(ui.CutBottom(&r, 22), f.T(s.key.Name), ui.Small.In(ink).Centred())
		f.Icon(s.icon, r.Centre().Add(canvas.XY(0, 3)), 26, ink)
		if _, isService := s.tool.(*serviceTool); isService && b.editor.crowding.any() {
			f.Disc(canvas.XY(r.Right()-8, r.Y+8), 4, theme.Bad)
		}
	}

	e := &b.editor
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

// afterUndo follows an undo or redo, which may have taken away what a gesture had
// begun with. Only track being laid goes on.
func (b *Builder) afterUndo() {
	if t, ok := b.slots[b.chosen].tool.(*trackTool); ok {
		t.resume(&b.editor)
	} else {
		b.slots[b.chosen].drop()
	}
}
