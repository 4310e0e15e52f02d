package builder

import (
	"fmt"
	"math"

	"railsim/cmd/railsim/internal/builder/realign"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
	"railsim/track"
)

// A value is one of the three numbers of a curve that its card sets.
type value uint8

const (
	radiusValue value = iota
	transitionValue
	cantValue
)

const transitionStep, cantStep = 5, 5 // m and mm

func (v value) name(e *editor) string {
	return e.T([...]string{"build.option.radius", "build.realign.transitions", "build.realign.cant"}[v])
}

// of returns the value, and whether it is left to be worked out.
func (v value) of(c realign.Curve) (number float64, auto bool) {
	switch v {
	case radiusValue:
		return float64(c.Radius), false
	case transitionValue:
		return max(c.Laid.Transitions[0], c.Laid.Transitions[1]), c.AutoTransitions()
	}
	return c.Laid.Cant, c.AutoCant()
}

func (v value) text(c realign.Curve) string {
	number, _ := v.of(c)
	switch entry, exit := math.Round(c.Laid.Transitions[0]), math.Round(c.Laid.Transitions[1]); {
	case v == cantValue:
		return fmt.Sprintf("%.0f mm", number)
	case v == transitionValue && entry != exit:
		return fmt.Sprintf("%.0f/%.0f m", entry, exit)
	}
	return length(number)
}

// set gives a curve the round value that is nearest to a number.
func (v value) set(line *realign.Line, curve int, to float64) (*realign.Line, error) {
	switch v {
	case radiusValue:
		return line.WithRadius(curve, realign.RoundRadius(plan.Metres(to)))
	case transitionValue:
		both := plan.Metres(nearest(to, transitionStep))
		return line.WithTransitions(curve, both, both)
	}
	return line.WithCant(curve, new(plan.Millimetres(nearest(to, cantStep))))
}

// setAuto leaves a value to be worked out or, if it is so already, fixes it.
func (v value) setAuto(line *realign.Line, curve int) (*realign.Line, error) {
	switch number, auto := v.of(line.Curves[curve]); {
	case auto && v == transitionValue:
		return line.WithTransitions(curve, plan.Metres(number), plan.Metres(number))
	case auto:
		return line.WithCant(curve, new(plan.Millimetres(number)))
	case v == transitionValue:
		return line.WithAutoTransitions(curve)
	}
	return line.WithCant(curve, nil)
}

// next returns the round value after a number, one way or the other.
func (v value) next(number, way float64) float64 {
	step := [...]float64{float64(realign.RadiusStep(plan.Metres(number + way/2))), transitionStep, cantStep}[v]
	return way * (math.Floor(way*number/step+1e-9) + 1) * step
}

// A gauge is the range of a value's slider, which a drag may go beyond.
type gauge struct {
	most float64
	log  bool // it starts at a sixteenth of the most
}

func (v value) gauge(line *realign.Line) gauge {
	switch v {
	case radiusValue:
		return gauge{2.5 * float64(line.FullSpeedRadius()), true}
	case transitionValue:
		return gauge{most: 2 * float64(line.Speed())} // metres: seven seconds' run
	}
	return gauge{most: max(float64(line.MostCant()), 1)}
}

func (g gauge) share(number float64) float64 {
	if g.log {
		return 1 + math.Log2(number/g.most)/4
	}
	return number / g.most
}

func (g gauge) number(share float64) float64 {
	if g.log {
		return g.most * math.Exp2(4*(share-1))
	}
	return share * g.most
}

// curveCard lays out the picked curve's limit and values. With little room, it has a slider for only one.
func (t *realignTool) curveCard(e *editor, column *ui.Rect, cramped bool) {
	line, curve, layout := t.inHand()
	c, on := line.Curves[curve], layout.Net.Tracks[line.Track]
	limit := on.LimitAt(middleOf(line, curve).At)
	colour, _ := speedStyle(limit.Speed, on.Speed)
	heading := ui.CutTop(column, 20)
	e.Text(ui.CutLeft(&heading, ui.Strong.Width(speed(limit.Speed))+theme.Gap), speed(limit.Speed), ui.Strong.In(colour))
	why := e.T("build.realign.limit." + [...]string{track.LineSpeed: "line", track.Restriction: "restriction", track.Curve: "curve", track.Transition: "transition"}[limit.Reason])
	e.Text(heading, why, ui.Small.Right())
	if !cramped {
		for v := radiusValue; v <= cantValue; v++ {
			t.slider(e, column, v)
		}
		return
	}
	ui.CutTop(column, 4)
	for i, r := range ui.Columns(ui.CutTop(column, ui.LeastTarget), 3, 4) {
		v, touch := value(i), e.Widget(r)
		ink := e.Plate(r, touch, v == t.shown)
		e.Text(ui.CutTop(&r, r.H/2), v.name(e), ui.Small.In(ink).Centred())
		e.Text(r, v.text(c), ui.Body.In(ink).Centred())
		if touch.Worked {
			t.shown = v
		}
	}
	t.slider(e, column, t.shown)
}

// slider cuts a row that sets a value: by steps, by dragging, or automatically.
func (t *realignTool) slider(e *editor, column *ui.Rect, v value) {
	const gap = 4
	ui.CutTop(column, gap)
	r := ui.CutTop(column, e.Target(38))
	cut := func(from func(*ui.Rect, float64) ui.Rect, width float64) ui.Rect {
		defer from(&r, gap)
		return from(&r, e.Target(width))
	}
	built, curve := t.line()
	from, auto := v.of(built.Curves[curve])
	line, _, _ := t.inHand()
	number, stillAuto := v.of(line.Curves[curve])

	var changed func() (*realign.Line, error)
	if v != radiusValue && e.Button(cut(ui.CutRight, 46), ui.Button{Label: e.T("build.realign.auto"), On: auto && stillAuto}) {
		changed = func() (*realign.Line, error) { return v.setAuto(built, curve) }
	}
	if e.Button(cut(ui.CutLeft, 30), ui.Button{Icon: iconFewer, Tip: e.T("build.realign.less"), Disabled: from <= 0}) {
		changed = func() (*realign.Line, error) { return v.set(built, curve, v.next(from, -1)) }
	}
	g := v.gauge(built)
	if e.Button(cut(ui.CutRight, 30), ui.Button{Icon: iconMore, Tip: e.T("build.realign.more"), Disabled: v == cantValue && from >= g.most}) {
		changed = func() (*realign.Line, error) { return v.set(built, curve, v.next(from, 1)) }
	}

	touch := e.Widget(r)
	e.Plate(r, ui.State{Lit: touch.Lit}, false)
	rail := canvas.XYWH(r.X+8, r.Bottom()-9, r.W-16, 3)
	share := min(max(g.share(number), 0), 1)
	e.Bar(rail, share, theme.Accent)
	e.Disc(canvas.XY(rail.X+share*rail.W, rail.Centre().Y), 5, theme.Text)
	words := canvas.XYWH(rail.X, r.Y, rail.W, r.H-12)
	text := v.text(line.Curves[curve])
	e.Text(ui.CutRight(&words, ui.Strong.Width(text)+1), text, ui.Strong.Right())
	e.Text(words, v.name(e), ui.Small)

	way, dragged := e.Dragged()
	switch {
	case touch.Held && (t.drag != nil || dragged && math.Abs(way.X) > math.Abs(way.Y)): // Up or down, a finger scrolls.
		e.Grab()
		t.dragBy(e, canvas.XY(way.X, 0), func(line *realign.Line, curve int, share float64) (*realign.Line, error) {
			return v.set(line, curve, g.number(g.share(from)+share*way.X/rail.W))
		})
	case changed != nil:
		line, err := changed()
		t.step(e, line, err)
	}
}
