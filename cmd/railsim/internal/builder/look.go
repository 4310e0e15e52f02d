package builder

import (
	"strings"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
)

// lookTool builds nothing. It picks a train to watch, or a station to rename.
type lookTool struct {
	station string // its id
	name    string // as typed so far
}

func (t *lookTool) use(e *editor) string {
	e.aim.drop()
	hit := e.stage.Pointed(e.Frame)
	if hit.Kind == topdown.OnTrain || hit.Kind == topdown.OnStation {
		e.stage.Show.Hover = hit
	}
	if e.mouse.Clicked {
		e.stage.Selected, t.station = hit.Train, ""
		if isStation(e, hit) && hit.Station < len(e.Plan.Stations) { // A siding has no name to change.
			t.station, t.name = e.Stations[hit.Station].ID, e.Lang.Text(e.Stations[hit.Station].Name)
		}
	}
	if e.StationIndex(t.station) < 0 || e.Pressed(ui.Back) {
		t.drop()
		return ""
	}
	if e.ForFingers() { // A dialog keeps clear of the on-screen keyboard.
		station := e.StationIndex(t.station)
		e.stage.Ask(menu.Name("build.rename", e.T("build.prompt.rename"), t.name, func(name string) { rename(e, station, name) }))
		t.drop()
		return ""
	}
	return "build.prompt.rename"
}

func rename(e *editor, station int, name string) (done bool) {
	return name == e.Lang.Text(e.Stations[station].Name) || e.build(gesture.RenameStation(e.Site, station, name))
}

func (t *lookTool) options(e *editor, column *ui.Rect) {
	station := e.StationIndex(t.station)
	e.Field(e.row(column), &t.name)
	name := strings.TrimSpace(t.name)
	if e.Button(e.row(column), ui.Button{Label: e.T("build.rename"), Key: confirm, Disabled: name == ""}) {
		if rename(e, station, name) {
			t.drop()
		}
	}
}

func (t *lookTool) drop() bool {
	open := t.station != ""
	t.station = ""
	return open
}

// isStation reports whether a hit is on a platform or a name board of a station
// that is still there.
func isStation(e *editor, hit topdown.Hit) bool {
	return (hit.Kind == topdown.OnStation || hit.Kind == topdown.OnStationName) && hit.Station < len(e.Stations)
}
