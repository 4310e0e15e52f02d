package builder

import (
	"fmt"
	"slices"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// firstClick is where a gesture of two clicks began, if it has.
type firstClick struct{ from *gesture.Anchor }

func (c *firstClick) drop() bool {
	begun := c.from != nil
	c.from = nil
	return begun
}

// await marks where a first click would go, and takes it when it comes.
func (c *firstClick) await(h *hand, a gesture.Anchor) {
	if h.mouse.Over {
		h.sketch.anchors = []gesture.Anchor{a}
	}
	if h.mouse.Clicked {
		c.from = &a
	}
}

// trackTool lays track from click to click.
type trackTool struct {
	firstClick
	style   *gesture.Style
	line    string // the track that the last click laid, if the next goes on from it
	flipped bool
}

func (t *trackTool) use(h *hand) string {
	to := h.Snap(h.at, h.reach)
	if t.from == nil {
		t.await(h, to)
		return "build.prompt.track-start"
	}
	from, style := *t.from, *t.style
	prompt := "build.prompt.track-on"
	if from.Kind == gesture.OnTrack {
		prompt, t.flipped = "build.prompt.track-switch", t.flipped != h.Pressed(flip)
	}
	style.Compass, style.Flipped = h.ShiftHeld(), t.flipped
	if h.sketch.anchors = []gesture.Anchor{from}; !h.mouse.Over || from.Pose.Dist(to.Pose.Point) < h.reach {
		return prompt
	}
	h.sketch.anchors = append(h.sketch.anchors, to)
	lay := func() (plan.Patch, error) { return h.Lay(from, to, style) }
	h.offer(request{kind: "track", from: from, to: to, style: style}, lay)
	if lengthens := len(h.quote.Added.Track) > 0 && h.quote.Added.Track[0].From > 0; lengthens && h.mouse.Clicked &&
		h.stage.World.Can(sim.Edit{Patch: h.quote.patch}) != nil {
		style.Separate = true // a train may be using the track that would be lengthened
		h.offer(request{kind: "track", from: from, to: to, style: style}, lay)
	}
	if h.accept() {
		if t.line = ""; to.Kind == gesture.Open || to.Kind == gesture.Beside {
			t.line = h.quote.patch.Tracks[0].Put.ID
		}
		t.resume(h)
	}
	return prompt
}

// resume goes on from the end of the line being laid, wherever that is now.
func (t *trackTool) resume(h *hand) {
	t.from, t.flipped = nil, false
	if end, free := h.FarEnd(t.line); free {
		t.from = &end
	}
}

func (t *trackTool) drop() bool {
	t.line, t.flipped = "", false
	return t.firstClick.drop()
}

func (t *trackTool) options(h *hand, column *ui.Rect) {
	radii := []plan.Metres{0, 50, 100, 150, 200, 300, 400, 600, 800, 1200, 2000, 4000}
	choose(h, column, "build.option.radius", &t.style.Radius, radii, func(r plan.Metres) string {
		if r == 0 {
			return h.T("build.option.auto")
		}
		return length(float64(r))
	})
	styleOptions(h, column, t.style)
}

func styleOptions(h *hand, column *ui.Rect, style *gesture.Style) {
	choose(h, column, "build.option.speed", &style.Speed, []plan.KMH{40, 60, 80, 0, 130, 160, 200, 300}, func(v plan.KMH) string {
		if v == 0 {
			return speed(track.DefaultSpeed)
		}
		return speed(track.KMH(v))
	})
	choose(h, column, "build.option.level", &style.Layer, []int{-1, 0, 1, 2}, func(layer int) string {
		return h.T([]string{"build.level.tunnel", "build.level.ground", "build.level.bridge", "build.level.high"}[layer+1])
	})
	grades := []plan.Permille{-35, -25, -15, -10, -5, 0, 5, 10, 15, 25, 35}
	choose(h, column, "build.option.grade", &style.Grade, grades, func(g plan.Permille) string {
		if g == 0 {
			return h.T("build.option.flat")
		}
		return fmt.Sprintf("%+g ‰", g)
	})
}

// choose cuts a row that steps a value through some choices.
func choose[T comparable](h *hand, column *ui.Rect, label string, value *T, choices []T, word func(T) string) {
	words := make([]string, len(choices))
	for i, c := range choices {
		words[i] = word(c)
	}
	if i := max(slices.Index(choices, *value), 0); h.Choice(row(column), h.T(label), words, &i) {
		*value = choices[i]
	}
}

// row cuts the room for one widget.
func row(column *ui.Rect) ui.Rect {
	ui.CutTop(column, theme.Gap*3/4)
	return ui.CutTop(column, 30)
}

// bezierTool lays one Bézier, whose handles the player drags.
type bezierTool struct {
	firstClick
	style *gesture.Style
	curve *gesture.Freehand // once both ends are chosen
	held  int               // the handle being dragged: 1 or 2, as the Bézier counts its points
}

func (t *bezierTool) use(h *hand) string {
	to := h.Snap(h.at, h.reach)
	switch {
	case t.from == nil:
		t.await(h, to)
		return "build.prompt.bezier-start"
	case t.curve == nil:
		if h.sketch.anchors = []gesture.Anchor{*t.from}; h.mouse.Over && t.from.Pose.Dist(to.Pose.Point) >= h.reach {
			curve := gesture.NewFreehand(*t.from, to)
			if t.show(h, curve); h.mouse.Clicked && h.quote.obstacle != gesture.TooShort {
				t.curve = &curve
			}
		}
		return "build.prompt.bezier-end"
	}
	if !h.mouse.Down {
		t.held = 0
	}
	for i := 1; i <= 2 && h.mouse.Pressed; i++ {
		if t.curve.Bezier()[i].Dist(h.at) <= 1.5*h.reach {
			t.held = i
		}
	}
	if t.held > 0 {
		h.Grab()
		t.curve.Drag(t.held-1, h.at)
	}
	t.show(h, *t.curve)
	h.sketch.inCard = true
	return "build.prompt.bezier-shape"
}

func (t *bezierTool) show(h *hand, curve gesture.Freehand) {
	b := curve.Bezier()
	h.offer(request{kind: "bezier", curve: b, style: *t.style}, func() (plan.Patch, error) { return h.Freehand(curve, *t.style) })
	h.sketch.handles = &b
}

func (t *bezierTool) options(h *hand, column *ui.Rect) {
	styleOptions(h, column, t.style)
	if t.curve == nil {
		return
	}
	ui.CutTop(column, theme.Gap)
	for _, line := range h.captions() {
		h.Row(column, line.text, line.style)
	}
	if h.Button(row(column), ui.Button{Label: h.T("build.lay-curve"), Key: confirm, On: true}) && h.build(h.Freehand(*t.curve, *t.style)) {
		t.drop()
	}
}

func (t *bezierTool) drop() bool {
	t.curve = nil
	return t.firstClick.drop()
}

// loopTool lays a second track beside a line: a passing loop, or double track.
type loopTool struct {
	firstClick
	double bool
}

func (t *loopTool) use(h *hand) string {
	to, ok := h.onTrack()
	platform, atPlatform := h.SnapToPlatform(to, h.reach)
	switch {
	case t.from != nil:
		if h.sketch.anchors = []gesture.Anchor{*t.from}; ok && t.from.Pose.Dist(to.Pose.Point) >= h.reach {
			lay, kind := h.Loop, "loop"
			if t.double {
				lay, kind = h.Double, "double"
			}
			h.offer(request{kind: kind, from: *t.from, to: to}, func() (plan.Patch, error) { return lay(*t.from, to) })
			if h.accept() {
				t.drop()
			}
		}
		return "build.prompt.loop-end"
	case ok && !t.double && atPlatform:
		h.offer(request{kind: "station loop", to: platform}, func() (plan.Patch, error) { return h.LoopAround(platform) })
		h.accept()
	case ok:
		t.await(h, to)
	}
	if t.double {
		return "build.prompt.double-start"
	}
	return "build.prompt.loop-start"
}

func (*loopTool) options(*hand, *ui.Rect) {}

// flippable is a tool of one click, whose work can be turned about.
type flippable struct{ flipped bool }

func (t *flippable) place(h *hand, kind string, gesture func(gesture.Anchor, bool) (plan.Patch, error)) {
	if a, ok := h.onTrack(); ok {
		h.offer(request{kind: kind, to: a, flipped: t.flipped}, func() (plan.Patch, error) { return gesture(a, t.flipped) })
		h.accept()
	}
}

func (t *flippable) options(h *hand, column *ui.Rect) {
	if h.Toggle(row(column), h.T(flip.Name), &t.flipped); h.Pressed(flip) {
		t.flipped = !t.flipped
	}
}

func (*flippable) drop() bool { return false }

type crossoverTool struct{ flippable }

func (t *crossoverTool) use(h *hand) string {
	t.place(h, "crossover", h.Crossover)
	return "build.prompt.crossover"
}
