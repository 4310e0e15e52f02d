package builder

import (
	"cmp"
	"fmt"
	"slices"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim/plan"
	"railsim/train"
)

const mostTrains = 99

// serviceTool makes a service from the stations that the player clicks, and
// lists those that run.
type serviceTool struct {
	stations []string // by id
	stock    string
	trains   int
	editing  *plan.Train // the service being changed, if it is not a new one
	scroll   int
}

func (t *serviceTool) use(h *hand) string {
	if i, ok := h.NearestStation(h.at, 3*h.reach); h.mouse.Over {
		if hit := h.stage.Pointed(h.Frame); hit.Kind == topdown.OnStation && hit.Station < len(h.Stations) {
			i, ok = hit.Station, true
		}
		if ok {
			h.stage.Show.Hover = topdown.Hit{Kind: topdown.OnStation, Station: i}
		}
		if ok && h.mouse.Clicked {
			t.call(h.Stations[i].ID)
		}
	}
	for _, id := range t.stations {
		h.sketch.calls = append(h.sketch.calls, h.Middle(h.Stations[h.StationIndex(id)].Platforms[0].Span))
	}
	switch {
	case len(h.Stations) < 2:
		return "build.prompt.service-none"
	case len(t.stations) < 2:
		return "build.prompt.service-start"
	}
	return "build.prompt.service-on"
}

// call adds a stop, or takes back the last one if it is clicked again.
func (t *serviceTool) call(station string) {
	if last := len(t.stations) - 1; last >= 0 && t.stations[last] == station {
		t.stations = t.stations[:last]
	} else {
		t.stations = append(t.stations, station)
	}
	if len(t.stations) == 0 {
		t.drop()
	}
}

func (t *serviceTool) options(h *hand, column *ui.Rect) {
	if len(t.stations) == 0 {
		t.list(h, column)
		return
	}
	stocks := []string{string(train.Railcar)}
	for _, kind := range train.Kinds() {
		stocks = append(stocks, string(kind))
	}
	for _, own := range h.Plan.Stock {
		stocks = append(stocks, own.ID)
	}
	t.stock = cmp.Or(t.stock, stocks[0])
	choose(h, column, "build.option.stock", &t.stock, distinct(stocks), func(id string) string {
		if _, builtin := train.Builtin(train.Kind(id)); builtin {
			return h.T("build.stock." + id)
		}
		return id
	})
	if stock, builtin := train.Builtin(train.Kind(t.stock)); builtin {
		ui.CutTop(column, 4)
		h.Row(column, h.T("build.stock-facts", "Length", length(stock.Length().Metres()), "Speed", speed(stock.MaxSpeed),
			"Places", lang.Number(stock.Capacity)), ui.Small.Right())
	}
	r := row(column)
	t.trains = min(max(t.trains+stepper(h, &r, t.trains), 1), mostTrains)
	h.Text(r, h.T("build.option.trains"), ui.Body)

	label, service := h.T("build.start-service"), func() (plan.Patch, error) { return h.Service(t.stations, t.stock, t.trains) }
	if t.editing != nil {
		label, service = h.T("build.change-service"), func() (plan.Patch, error) { return gesture.Reroute(*t.editing, t.stations, t.stock, t.trains) }
	}
	q := h.estimate(request{kind: fmt.Sprintf("service %q %q %p", t.stations, t.stock, t.editing), numbers: [2]int{t.trains}}, service)
	if len(q.Problems) > 0 {
		ui.CutTop(column, theme.Gap)
		h.Paragraph(column, describe(h.Lang, q.Problems[0]), ui.Small.In(severity(q.Problems[0])))
	}
	if q.cost != 0 {
		label += "  " + lang.Money(q.cost)
	}
	if h.Button(row(column), ui.Button{Label: label, Key: confirm, On: q.After != nil, Disabled: q.After == nil}) && h.build(service()) {
		t.drop()
	}
}

func distinct(ids []string) (once []string) {
	for _, id := range ids {
		if !slices.Contains(once, id) {
			once = append(once, id)
		}
	}
	return once
}

// list shows the services that run, each with a count of trains to change.
func (t *serviceTool) list(h *hand, column *ui.Rect) {
	const rowHeight, mostRows = 34, 6
	services := h.Plan.Trains
	if len(services) == 0 {
		return
	}
	h.Rule(column)
	var edit plan.Patch
	h.List(ui.CutTop(column, rowHeight*float64(min(len(services), mostRows))), len(services), rowHeight, &t.scroll, func(i int, r ui.Rect) {
		r = r.Inset(2)
		count := max(services[i].Count, 1)
		if by := stepper(h, &r, count); by != 0 && count+by <= mostTrains {
			edit = h.Recount(i, count+by)
		}
		if clicks := gesture.Clicks(services[i]); clicks != nil {
			touch := h.Widget(r)
			h.Plate(r, touch, false)
			if h.Tip(r, h.T("build.edit-service")); touch.Worked {
				t.editing, t.stations, t.stock, t.trains = &services[i], clicks, cmp.Or(services[i].Stock, string(train.EMU)), count
			}
		}
		h.Text(r.Inset(6), h.ends(services[i]), ui.Small.In(theme.Text))
	})
	h.build(edit, nil)
}

// ends names a service by where it starts and where it turns back.
func (h *hand) ends(t plan.Train) string {
	if len(t.Stops) < 2 {
		return t.ID
	}
	far := len(t.Stops) - 1
	if t.Then == "repeat" {
		far = len(t.Stops) / 2
	}
	name := func(stop int) string { return h.Lang.Text(h.Stations[h.StationIndex(t.Stops[stop].Station)].Name) }
	return name(0) + " – " + name(far)
}

// stepper cuts a count between two buttons from the right of r, and returns by
// how much the player has just changed it.
func stepper(h *hand, r *ui.Rect, count int) (by int) {
	if h.Button(ui.CutRight(r, r.H), ui.Button{Icon: iconMore, Tip: h.T("build.more-trains")}) {
		by++
	}
	h.Text(ui.CutRight(r, 28), lang.Number(count), ui.Strong.Centred())
	if h.Button(ui.CutRight(r, r.H), ui.Button{Icon: iconFewer, Tip: h.T("build.fewer-trains")}) {
		by--
	}
	ui.CutRight(r, theme.Gap/2)
	return by
}

func (t *serviceTool) drop() bool {
	begun := len(t.stations) > 0
	t.stations, t.editing = nil, nil
	return begun
}
