package builder

import (
	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// loopTool lays a second track beside a line: a passing loop, or double track.
type loopTool struct {
	firstClick
	double bool
}

func (t *loopTool) use(e *editor) string {
	to, ok := e.onTrack()
	platform, atPlatform := e.SnapToPlatform(to, e.reach)
	switch {
	case t.from != nil:
		e.overlay.anchors = []gesture.Anchor{*t.from}
		if ok && t.from.Pose.Dist(to.Pose.Point) >= e.reach {
			lay, kind := gesture.Loop, "loop"
			if t.double {
				lay, kind = gesture.Double, "double"
			}
			e.offer(request{kind: kind, from: *t.from, to: to}, func() (plan.Patch, error) { return lay(e.Site, *t.from, to) })
			if e.accept() {
				t.drop()
			}
		}
		return "build.prompt.loop-end"
	case ok && !t.double && atPlatform:
		e.offer(request{kind: "station loop", to: platform}, func() (plan.Patch, error) { return gesture.LoopAround(e.Site, platform) })
		e.accept()
	case ok:
		t.await(e, to)
	}
	if t.double {
		return "build.prompt.double-start"
	}
	return "build.prompt.loop-start"
}

func (*loopTool) options(*editor, *ui.Rect) {}
