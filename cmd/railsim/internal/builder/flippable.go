package builder

import (
	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// flippable is a tool of one click, whose work can be turned about.
type flippable struct{ flipped bool }

func (t *flippable) place(e *editor, kind string, lay func(gesture.Site, gesture.Anchor, bool) (plan.Patch, error)) {
	t.flipped = t.flipped != e.Pressed(flip)
	if a, ok := e.onTrack(); ok {
		e.offer(request{kind: kind, to: a, flipped: t.flipped}, func() (plan.Patch, error) { return lay(e.Site, a, t.flipped) })
		e.accept()
	}
}

func (t *flippable) options(e *editor, column *ui.Rect) {
	e.Toggle(e.row(column), e.T(flip.Name), &t.flipped)
}

func (*flippable) drop() bool { return false }

type crossoverTool struct{ flippable }

func (t *crossoverTool) use(e *editor) string {
	t.place(e, "crossover", gesture.Crossover)
	return "build.prompt.crossover"
}

type signalTool struct{ flippable }

func (t *signalTool) use(e *editor) string {
	t.place(e, "signal", gesture.AddSignal)
	return "build.prompt.signal"
}
