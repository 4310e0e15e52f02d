package builder

import (
	"fmt"
	"math"
	"strings"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/track"
)

// A sketch is what a tool wants shown on the map in one frame.
type sketch struct {
	quoted  bool // the hand's quote is on offer
	anchors []gesture.Anchor
	handles *track.Bezier
	calls   []track.Point // the stops of a service
	note    string        // a line for the label
	inCard  bool          // the tool's card has the captions, so no label follows the mouse
}

func (h *hand) draw(p painter) {
	s, q := h.sketch, &h.quote
	switch {
	case s.quoted && q.After != nil:
		p.removed(h.Net, q.Removed)
		p.added(q.After.Net, q.Added, s.handles != nil)
	case s.quoted && len(s.anchors) == 2:
		p.Dashed(p.screen(s.anchors[0].Pose.Point, s.anchors[1].Pose.Point), 2, 6, theme.Bad)
	}
	for _, a := range s.anchors {
		p.anchor(a)
	}
	if s.handles != nil {
		p.handles(*s.handles)
	}
	p.calls(s.calls)
	for i := 0; s.quoted && i < len(q.Problems); i++ {
		p.problem(q.Problems[i])
	}
}

// A caption is one line of a label.
type caption struct {
	text  string
	style ui.Style
}

// label writes beside the mouse what the next click would build and cost.
func (h *hand) label() {
	lines := h.captions()
	if len(lines) == 0 || h.sketch.inCard {
		return
	}
	const pad, away = 9, 14
	var box ui.Rect
	for _, l := range lines {
		box.W, box.H = max(box.W, l.style.Width(l.text)+1), box.H+l.style.Font.Height()
	}
	at := h.mouse.At
	// It goes beyond the mouse, off what is being laid, unless a card is there.
	onward := canvas.XY(1, 1)
	if len(h.sketch.anchors) > 0 {
		onward = at.Sub(h.stage.Camera.ToScreen(h.sketch.anchors[0].Pose.Point))
	}
	for _, turn := range []ui.Pt{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		apart := canvas.XY(math.Copysign(box.W/2+pad+away, onward.X)*turn.X, math.Copysign(box.H/2+pad+away, onward.Y)*turn.Y)
		box = ui.Around(at.Add(apart), box.W, box.H)
		if h.clear(box.Inset(-pad)) {
			break
		}
	}
	h.Rect(box.Inset(-pad), 7, theme.Fade(theme.Panel, 0.92))
	for _, l := range lines {
		h.Text(ui.CutTop(&box, l.style.Font.Height()), l.text, l.style)
	}
}

func (h *hand) clear(r ui.Rect) bool {
	for _, card := range h.Covered() {
		if card.Overlaps(r) {
			return false
		}
	}
	return h.Screen.Contains(canvas.XY(r.X, r.Y)) && h.Screen.Contains(canvas.XY(r.Right(), r.Bottom()))
}

func (h *hand) captions() (lines []caption) {
	q := &h.quote
	switch {
	case !h.sketch.quoted:
		return nil
	case q.obstacle != "":
		return []caption{{h.T("build.obstacle." + string(q.obstacle)), ui.Body.In(theme.Bad)}}
	}
	if q.Length > 0 {
		shape := []string{length(q.Length), h.T("build.straight")}
		if !math.IsInf(q.Radius, 1) {
			shape[1] = h.T("build.radius", "R", radius(q.Radius))
		}
		lines = append(lines, caption{speed(q.Speed), ui.Heading.In(speedColour(q.Speed, q.LineSpeed))}, caption{strings.Join(shape, "  ·  "), ui.Body})
	}
	if h.sketch.note != "" {
		lines = append(lines, caption{h.sketch.note, ui.Body})
	}
	switch accounts, _ := h.stage.World.Finance(); {
	case q.cost > 0 && accounts.Limited && q.cost > accounts.Cash:
		lines = append(lines, caption{h.T("build.too-dear", "Cost", lang.Money(q.cost)), ui.Strong.In(theme.Bad)})
	case q.cost > 0:
		lines = append(lines, caption{lang.Money(q.cost), ui.Strong})
	case q.cost < 0:
		lines = append(lines, caption{h.T("build.refund", "Sum", lang.Money(-q.cost)), ui.Strong})
	}
	if len(q.Problems) > 0 {
		lines = append(lines, caption{headline(h.Lang, q.Problems[0]), ui.Small.In(severity(q.Problems[0]))})
	}
	return lines
}

func length(metres float64) string { return lang.Number(int(math.Round(metres))) + " m" }
func speed(v track.KMH) string     { return fmt.Sprintf("%.0f km/h", v) }

// radius writes a measured radius to three figures, which is all that it has.
func radius(metres float64) string {
	step := max(1, math.Pow(10, math.Floor(math.Log10(metres*1.01))-2))
	return length(math.Round(metres/step) * step)
}

// speedColour is green at the line speed, amber below it, and red below half of it.
func speedColour(v, line track.KMH) theme.Colour {
	switch {
	case v >= line:
		return theme.Good
	case v >= line/2:
		return theme.Accent
	}
	return theme.Bad
}
