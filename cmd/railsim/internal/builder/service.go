package builder

import (
	"cmp"

	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/train"
)

// serviceTool makes a service from the stations that the player clicks, and
// lists those that there are.
type serviceTool struct {
	draft    *draft // nil while the list is shown
	stock    string // the last that was bought
	list     serviceList
	forecast forecast
}

func (t *serviceTool) use(e *editor) string {
	e.aim.drop()
	e.overlay.inCard = true
	if t.draft == nil || !t.draft.fixed {
		t.pickStation(e)
	}
	if t.draft != nil && t.draft.update(e, &t.forecast) {
		t.stock, t.draft = t.draft.stock, nil
	}
	if t.draft == nil {
		t.list.update(e, &t.forecast)
	}
	switch {
	case t.draft != nil && t.draft.fixed:
		return "build.prompt.service-fixed"
	case len(e.Stations) < 2:
		return "build.prompt.service-none"
	case t.draft == nil || len(t.draft.stations) < 2:
		return "build.prompt.service-start"
	}
	return "build.prompt.service-on"
}

// pickStation adds the station that is clicked to the draft.
func (t *serviceTool) pickStation(e *editor) {
	i, ok := e.NearestStation(e.at, 3*e.reach)
	if hit := e.stage.Pointed(e.Frame); isStation(e, hit) {
		i, ok = hit.Station, true
	}
	if !ok || !e.mouse.Over {
		return
	}
	e.stage.Show.Hover = topdown.Hit{Kind: topdown.OnStation, Station: i}
	if !e.mouse.Clicked {
		return
	}
	if t.draft == nil {
		t.draft = &draft{stock: cmp.Or(t.stock, string(train.Railcar)), trains: 1}
	}
	t.draft.toggleStop(e.Stations[i].ID)
	if len(t.draft.stations) == 0 {
		t.drop()
	}
}

func (t *serviceTool) options(e *editor, column *ui.Rect) {
	if t.draft != nil {
		t.draft.show(e, column, &t.forecast)
	} else {
		t.draft = t.list.show(e, column, &t.forecast)
	}
}

func (t *serviceTool) drop() bool {
	begun := t.draft != nil
	t.draft = nil
	return begun
}
