package builder

import (
	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// bezierTool lays one Bézier, whose handles the player drags.
type bezierTool struct {
	firstClick
	style *gesture.Style
	curve *gesture.Freehand // once both ends are chosen
	held  int               // the handle being dragged: 1 or 2, as the Bézier counts its points
}

func (t *bezierTool) use(e *editor) string {
	to := e.Snap(e.at, e.reach)
	e.aim.drop() // Its handles adjust it.
	switch {
	case t.from == nil:
		t.await(e, to)
		return "build.prompt.bezier-start"
	case t.curve == nil:
		e.overlay.anchors = []gesture.Anchor{*t.from}
		if e.mouse.Over && t.from.Pose.Dist(to.Pose.Point) >= e.reach {
			curve := gesture.NewFreehand(*t.from, to)
			t.show(e, curve)
			if e.mouse.Clicked && e.quote.obstacle != gesture.TooShort {
				t.curve = &curve
			}
		}
		return "build.prompt.bezier-end"
	}
	if !e.mouse.Down {
		t.held = 0
	}
	at := e.stage.Camera.ToWorld(e.Pointer())
	for i := 1; i <= 2 && e.mouse.Pressed; i++ {
		if t.curve.Bezier()[i].Dist(at) <= 1.5*e.reach {
			t.held = i
		}
	}
	if t.held > 0 {
		e.Grab()
		t.curve.Drag(t.held-1, at)
	}
	t.show(e, *t.curve)
	e.overlay.inCard = true
	return "build.prompt.bezier-shape"
}

func (t *bezierTool) show(e *editor, curve gesture.Freehand) {
	b := curve.Bezier()
	e.offer(request{kind: "bezier", curve: b, style: *t.style}, func() (plan.Patch, error) { return gesture.LayFreehand(e.Site, curve, *t.style) })
	e.overlay.handles = &b
}

func (t *bezierTool) options(e *editor, column *ui.Rect) {
	if t.curve == nil || !e.Compact() { // where they would hide the handles
		styleOptions(e, column, t.style)
	}
	if t.curve == nil {
		return
	}
	ui.CutTop(column, theme.Gap)
	for _, line := range captions(e) {
		e.Paragraph(column, line.text, line.style)
	}
	if e.Button(e.row(column), ui.Button{Label: e.T("build.lay-curve"), Key: confirm, On: true}) && e.buildQuoted() {
		t.drop()
	}
}

func (t *bezierTool) drop() bool {
	t.curve = nil
	return t.firstClick.drop()
}
