package builder

import (
	"strings"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim/plan"
)

type signalTool struct{ flippable }

func (t *signalTool) use(h *hand) string {
	t.place(h, "signal", h.Signal)
	return "build.prompt.signal"
}

// stationTool places and moves platforms.
type stationTool struct{ length plan.Metres }

func (t *stationTool) use(h *hand) string {
	if a, ok := h.onTrack(); ok {
		h.offer(request{kind: "station", to: a, numbers: [2]int{int(t.length)}}, func() (plan.Patch, error) { return h.Platform(a, t.length) })
		if added := h.quote.Added.Platforms; len(added) > 0 && len(h.Plan.Towns) > 0 {
			h.sketch.note = h.T("build.serves-nobody")
			var towns []string
			for _, i := range h.stage.World.TownsServed(h.Middle(added[0].Span)) {
				towns = append(towns, h.name(h.Plan.Towns[i].Name, h.Plan.Towns[i].ID))
				h.sketch.note = h.T("build.serves", "Towns", strings.Join(towns, ", "))
			}
		}
		h.accept()
	}
	return "build.prompt.station"
}

func (t *stationTool) options(h *hand, column *ui.Rect) {
	lengths := []plan.Metres{50, 90, 120, 180, 220, 300, 400}
	choose(h, column, "build.option.platform", &t.length, lengths, func(m plan.Metres) string { return length(float64(m)) })
}

func (*stationTool) drop() bool { return false }

// name returns an author's name for a thing, or else its id.
func (h *hand) name(text plan.Text, id string) string {
	if name := h.Lang.Text(text); name != "" {
		return name
	}
	return id
}

// removeTool removes whatever the mouse points at.
type removeTool struct{}

func (removeTool) use(h *hand) string {
	hit := h.stage.Pointed(h.Frame)
	on, err := h.SnapToTrack(h.at, h.reach)
	r, remove := request{kind: "remove track", to: on}, func() plan.Patch { return h.RemoveTrack(on.On) }
	switch {
	case hit.Kind == topdown.OnSignal && hit.Signal < len(h.Signals):
		r, remove = request{kind: "remove signal", numbers: [2]int{hit.Signal}}, func() plan.Patch { return h.RemoveSignal(hit.Signal) }
	case hit.Kind == topdown.OnStation && hit.Station < len(h.Stations):
		platform := min(max(hit.Platform, 0), len(h.Stations[hit.Station].Platforms)-1)
		r, remove = request{kind: "remove platform", numbers: [2]int{hit.Station, platform}}, func() plan.Patch { return h.RemovePlatform(hit.Station, platform) }
	case err != nil || !h.mouse.Over:
		return "build.prompt.remove"
	}
	h.offer(r, func() (plan.Patch, error) { return remove(), nil })
	if after := h.quote.After; after != nil && len(after.Services) < len(h.Services) {
		h.sketch.note = h.T("build.withdraws", "N", lang.Number(len(h.Services)-len(after.Services)))
	}
	h.accept()
	return "build.prompt.remove"
}

func (removeTool) options(*hand, *ui.Rect) {}
func (removeTool) drop() bool              { return false }

// lookTool builds nothing. It picks a train to watch, or a station to rename.
type lookTool struct {
	station string // its id
	name    string // as typed so far
}

func (t *lookTool) use(h *hand) string {
	hit := h.stage.Pointed(h.Frame)
	if hit.Kind == topdown.OnTrain || hit.Kind == topdown.OnStation {
		h.stage.Show.Hover = hit
	}
	if h.mouse.Clicked {
		h.stage.Selected, t.station = hit.Train, ""
		if hit.Kind == topdown.OnStation && hit.Station < len(h.Stations) {
			t.station, t.name = h.Stations[hit.Station].ID, h.Lang.Text(h.Stations[hit.Station].Name)
		}
	}
	if h.StationIndex(t.station) < 0 || h.Pressed(ui.Back) {
		t.drop()
		return ""
	}
	return "build.prompt.rename"
}

func (t *lookTool) options(h *hand, column *ui.Rect) {
	station := h.StationIndex(t.station)
	h.Field(row(column), &t.name)
	name := strings.TrimSpace(t.name)
	if h.Button(row(column), ui.Button{Label: h.T("build.rename"), Key: confirm, Disabled: name == ""}) {
		if name == h.Lang.Text(h.Stations[station].Name) || h.build(h.Rename(station, name), nil) {
			t.drop()
		}
	}
}

func (t *lookTool) drop() bool {
	open := t.station != ""
	t.station = ""
	return open
}
