package builder

import (
	"fmt"
	"slices"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/builder/trial"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
	"railsim/train"
)

// A draft is a new service, or a change to one, that has not been bought yet.
type draft struct {
	original *plan.Train // nil for a new service
	fixed    bool        // only its count can be changed here
	stations []string    // by id, as they were clicked
	stock    string
	trains   int

	quote    quote
	awaiting bool // the player has said to buy it, if the forecast finds room
	insisted bool // the player has said to buy it, though there is none
}

func draftOf(service plan.Train) *draft {
	clicks := gesture.Clicks(service)
	return &draft{original: &service, fixed: clicks == nil, stations: clicks, stock: stockOf(service), trains: max(service.Count, 1)}
}

// toggleStop adds a stop, or takes back the last one if it is clicked again.
func (d *draft) toggleStop(station string) {
	d.awaiting = false
	if last := len(d.stations) - 1; last >= 0 && d.stations[last] == station {
		d.stations = d.stations[:last]
	} else {
		d.stations = append(d.stations, station)
	}
}

func (d *draft) patch(s gesture.Site) (plan.Patch, error) {
	switch {
	case d.original == nil:
		return gesture.AddService(s, d.stations, d.stock, d.trains)
	case d.fixed:
		return gesture.Recount(s, slices.IndexFunc(s.Plan.Trains, func(t plan.Train) bool { return t.ID == d.original.ID }), d.trains), nil
	}
	return gesture.Reroute(*d.original, d.stations, d.stock, d.trains)
}

// update prices the draft and tries it on the line. It reports whether the draft has been bought.
func (d *draft) update(e *editor, f *forecast) (bought bool) {
	for _, id := range d.stations {
		e.overlay.calls = append(e.overlay.calls, e.StationPlace(id))
	}
	r := request{kind: fmt.Sprintf("service %q %q %p", d.stations, d.stock, d.original), numbers: [2]int{d.trains}}
	d.quote = *e.estimate(r, func() (plan.Patch, error) { return d.patch(e.Site) })
	if d.quote.After != nil {
		f.update(e, *d.quote.patch.Trains[0].Put)
	}
	if d.quote.Gap != nil {
		e.overlay.fault = d.quote.Gap.Switch
	}
	buy := d.quote.possible() && (d.insisted || d.awaiting && f.fits())
	d.awaiting, d.insisted = d.awaiting && d.quote.possible() && !f.fits() && !f.tooMany(), false
	return buy && e.buildQuoted()
}

func (d *draft) show(e *editor, column *ui.Rect, f *forecast) {
	stock, trains := d.stock, d.trains
	if d.fixed {
		e.Row(column, e.words().service(*d.original), ui.Body)
	} else {
		chooseStock(e, column, &d.stock)
	}
	r := e.row(column)
	d.trains += stepper(e, &r, d.trains, d.trains > 1, d.trains < trial.MostTrains)
	e.Text(r, e.T("build.option.trains"), ui.Body)
	d.awaiting = d.awaiting && d.stock == stock && d.trains == trains

	q := &d.quote
	advise(e, column, func() { d.showAdvice(e, column, f) })
	tooMany := q.After != nil && f.tooMany()
	if e.Button(e.row(column), ui.Button{Label: d.buttonLabel(e.Lang, tooMany), Key: confirm, On: q.possible() && !tooMany, Disabled: !q.possible()}) {
		d.awaiting, d.insisted = !tooMany, tooMany
	}
}

func (d *draft) showAdvice(e *editor, column *ui.Rect, f *forecast) {
	why, colour := d.doubt(e.words())
	if why.what != "" {
		ui.CutTop(column, theme.Gap/2)
		e.Paragraph(column, why.what, ui.Small.In(colour))
	}
	switch {
	case d.quote.After != nil:
		f.show(e, column)
	case why.advice != "":
		e.Paragraph(column, why.advice, ui.Small.In(theme.Text))
	}
}

// doubt returns what speaks against the draft, besides a lack of room.
func (d *draft) doubt(w words) (explanation, theme.Colour) {
	switch q := &d.quote; {
	case q.obstacle != nil:
	case q.Gap != nil:
		return w.gap(*q.Gap), theme.Bad
	case !q.possible():
		return w.refusal(q), theme.Bad
	case len(q.Problems) > 0:
		return w.on(q.After).problem(q.Problems[0]), theme.Accent
	}
	return explanation{}, theme.Text
}

func (d *draft) buttonLabel(l *lang.Lang, tooMany bool) string {
	id := "build.change-service"
	switch {
	case d.awaiting:
		return l.T("build.room.trying")
	case tooMany && d.quote.cost > 0:
		id = "build.buy-anyway"
	case d.original == nil:
		id = "build.start-service"
	}
	switch cost := d.quote.cost; {
	case cost > 0:
		return l.T(id) + "  " + lang.Money(cost)
	case cost < 0:
		return l.T(id) + "  " + l.T("build.refund", "Sum", lang.Money(-cost))
	}
	return l.T(id)
}

// chooseStock cuts a row to choose stock with, and a line of facts about that.
func chooseStock(e *editor, column *ui.Rect, id *string) {
	ids := []string{string(train.Railcar)}
	add := func(id string) {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	for _, kind := range train.Kinds() {
		add(string(kind))
	}
	for _, own := range e.Plan.Stock {
		add(own.ID)
	}
	choose(e, column, "build.option.stock", id, ids, e.words().stock)
	if stock, builtin := train.Builtin(train.Kind(*id)); builtin {
		ui.CutTop(column, 4)
		e.Row(column, e.T("build.stock-facts", "Length", length(stock.Length().Metres()), "Speed", speed(stock.MaxSpeed),
			"Places", lang.Number(stock.Capacity)), ui.Small.Right())
	}
}
