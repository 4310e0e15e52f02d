package builder

import (
	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
	"railsim/track"
)

// regradeTool designs afresh the grades of laid track between two clicks.
type regradeTool struct {
	firstClick
	style *gesture.Style

	// The whole of the track that was last pointed at, before the first click:
	layout  *plan.Layout
	pointed track.ID
	profile gesture.Profile
}

func (t *regradeTool) use(e *editor) string {
	if !e.HasRelief() {
		return "build.prompt.regrade-flat"
	}
	to, ok := e.onTrack()
	if t.from == nil {
		if ok {
			t.showTrack(e, to.On.Track)
			t.await(e, to)
		}
		return "build.prompt.regrade-start"
	}
	from := *t.from
	e.overlay.anchors = []gesture.Anchor{from}
	if e.OnTouch() {
		t.showTrack(e, from.On.Track)
	}
	if ok && from.Pose.Dist(to.Pose.Point) >= e.reach {
		e.overlay.anchors = append(e.overlay.anchors, to)
		e.offer(request{kind: regrading, from: from, to: to, style: *t.style}, func() (plan.Patch, error) { return gesture.Regrade(e.Site, from, to, *t.style) })
		if e.accept() {
			t.drop()
		}
	}
	return "build.prompt.regrade-end"
}

// showTrack charts a track as it is.
func (t *regradeTool) showTrack(e *editor, id track.ID) {
	if t.layout != e.Layout || t.pointed != id {
		t.layout, t.pointed, t.profile = e.Layout, id, e.Profile(track.Span{Track: id, To: e.Net.Tracks[id].Length})
	}
	e.overlay.chart = chart{line: t.profile}
}

func (t *regradeTool) options(e *editor, column *ui.Rect) {
	if e.HasRelief() {
		levelOptions(e, column, t.style)
	}
}
