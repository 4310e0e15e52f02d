package builder

import (
	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim/plan"
)

// removeTool removes whatever the mouse points at.
type removeTool struct{}

func (removeTool) use(e *editor) string {
	hit := e.stage.Under(e.mouse)
	on, err := e.SnapToTrack(e.at, e.reach)
	r, remove := request{kind: "remove track", to: on}, func() plan.Patch { return gesture.RemoveTrack(e.Site, on.On) }
	switch {
	case hit.Kind == topdown.OnSignal && hit.Signal < len(e.Signals):
		r, remove = request{kind: "remove signal", numbers: [2]int{hit.Signal}}, func() plan.Patch { return gesture.RemoveSignal(e.Site, hit.Signal) }
	case hit.Kind == topdown.OnStation && hit.Station < len(e.Plan.Stations):
		platform := min(max(hit.Platform, 0), len(e.Stations[hit.Station].Platforms)-1)
		r, remove = request{kind: "remove platform", numbers: [2]int{hit.Station, platform}}, func() plan.Patch { return gesture.RemovePlatform(e.Site, hit.Station, platform) }
	case err != nil || !e.mouse.Over:
		return "build.prompt.remove"
	}
	e.offer(r, func() (plan.Patch, error) { return remove(), nil })
	if after := e.quote.After; after != nil && len(after.Services) < len(e.Services) {
		e.overlay.note = e.T("build.withdraws", "N", lang.Number(len(e.Services)-len(after.Services)))
	}
	e.accept()
	return "build.prompt.remove"
}

func (removeTool) options(*editor, *ui.Rect) {}
func (removeTool) drop() bool                { return false }
