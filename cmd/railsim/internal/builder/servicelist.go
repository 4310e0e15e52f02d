package builder

import (
	"slices"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/builder/trial"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// serviceList shows the plan's services, each with how many of its trains run and
// buttons to change their number. Below it is advice on one of them.
type serviceList struct {
	scroll   int
	pointed  string      // the id of the service whose + the mouse was on
	subject  *plan.Train // the service that the advice is about, if any
	forecast bool        // the advice is a forecast, and not about crowding
	oneMore  plan.Money  // the price of one more train of the pointed service
}

// A count is how a service's trains stand.
type count struct{ running, waiting, capacity int }

// tally counts the trains of an entry in the plan. One that is not due yet,
// has left or is wrecked is neither running nor waiting.
func tally(w *sim.World, entry int) (c count) {
	for _, t := range w.Trains() {
		if t.Service().Entry != entry {
			continue
		}
		c.capacity = t.Stock().Capacity
		switch status := t.Status().Kind; {
		case status == sim.WaitingToEnter:
			c.waiting++
		case t.OnMap() && !status.Wrecked():
			c.running++
		}
	}
	return c
}

// canGrow reports whether a service can be given one more train. A pattern has as many as its timetable says.
func canGrow(t plan.Train) bool { return t.Every == 0 && t.Count < trial.MostTrains }

// update chooses what to give advice on: one more train of the service that is
// pointed at, or else trains that wait to enter, or else trains that run full.
func (l *serviceList) update(e *editor, f *forecast) {
	services := e.Plan.Trains
	l.subject, l.forecast, l.oneMore = nil, true, 0
	if i := slices.IndexFunc(services, func(t plan.Train) bool { return t.ID == l.pointed && canGrow(t) }); i >= 0 {
		patch := gesture.Recount(e.Site, i, max(services[i].Count, 1)+1)
		q := e.estimate(request{kind: "one more", numbers: [2]int{i}}, func() (plan.Patch, error) { return patch, nil })
		l.subject, l.oneMore = patch.Trains[0].Put, q.cost
	} else if i := firstWaiting(e.stage.World); i >= 0 {
		l.subject = &services[i]
	} else if i := slices.IndexFunc(services, e.crowding.has); i >= 0 {
		l.subject, l.forecast = &services[i], false
	}
	if l.subject != nil && l.forecast {
		f.update(e, *l.subject)
	}
	l.pointed = ""
}

// firstWaiting returns the first entry in the plan with a repeating train that waits to enter, or -1.
func firstWaiting(w *sim.World) int {
	for _, t := range w.Trains() {
		if s := t.Service(); s.Then == plan.Repeat && s.Every == 0 && !t.OnMap() && t.Status().Kind == sim.WaitingToEnter {
			return s.Entry
		}
	}
	return -1
}

// show lays out the list. It returns a draft if the player has just begun to change a service.
func (l *serviceList) show(e *editor, column *ui.Rect, f *forecast) (begun *draft) {
	const mostRows = 3
	rowHeight := e.Target(38) + 4
	services := e.Plan.Trains
	if len(services) == 0 {
		return nil
	}
	e.Rule(column)
	var withdrawal plan.Patch
	e.List(ui.CutTop(column, rowHeight*float64(min(len(services), mostRows))), len(services), rowHeight, &l.scroll, func(i int, r ui.Rect) {
		switch by, opened := l.showRow(e, r.Inset(2), i); {
		case opened:
			begun = draftOf(services[i])
		case by > 0:
			begun = draftOf(services[i])
			// A finger has not seen the price by hovering, so it must confirm.
			begun.trains, begun.awaiting = begun.trains+1, !e.OnTouch()
		case by < 0:
			withdrawal = gesture.Recount(e.Site, i, max(services[i].Count, 1)-1)
		}
	})
	advise(e, column, func() { l.showAdvice(e, column, f) })
	e.build(withdrawal)
	return begun
}

// showRow lays out one service, and returns by how much the player has just
// changed its count, or that it was clicked.
func (l *serviceList) showRow(e *editor, r ui.Rect, entry int) (by int, opened bool) {
	service := e.Plan.Trains[entry]
	w, h := stepperSize(e)
	buttons := ui.Place(ui.CutRight(&r, w), ui.Middle, w, h)
	if e.Hovering(ui.Place(buttons, ui.TopRight, h, h)) {
		l.pointed = service.ID
	}
	by = stepper(e, &buttons, max(service.Count, 1), true, canGrow(service))
	if gesture.Clicks(service) != nil {
		touch := e.Widget(r)
		e.Plate(r, touch, false)
		e.Tip(r, e.T("build.edit-service"))
		opened = touch.Worked
	}
	r = r.Inset(3)
	ui.CutLeft(&r, 3)
	e.Text(ui.CutTop(&r, r.H/2), e.words().service(service), ui.Small.In(theme.Text))

	c := tally(e.stage.World, entry)
	id, style := "build.list.running", ui.Small
	switch {
	case c.waiting > 0:
		id, style = "build.list.waiting", style.In(theme.Accent)
	case e.crowding.has(service):
		id, style = "build.list.full", style.In(theme.Accent)
	}
	e.Text(r, e.T(id, "Running", lang.Number(c.running), "Waiting", lang.Number(c.waiting)), style)
	return by, opened
}

func (l *serviceList) showAdvice(e *editor, column *ui.Rect, f *forecast) {
	if l.subject == nil {
		return
	}
	ui.CutTop(column, theme.Gap/2)
	if !l.forecast {
		entry := slices.IndexFunc(e.Plan.Trains, func(t plan.Train) bool { return t.ID == l.subject.ID })
		e.Paragraph(column, crowdingAdvice(e.words(), *l.subject, tally(e.stage.World, entry).capacity), ui.Small.In(theme.Text))
		return
	}
	if l.oneMore > 0 {
		e.Row(column, e.T("build.one-more", "Cost", lang.Money(l.oneMore)), ui.Small.In(theme.Text))
	} else if len(e.Plan.Trains) > 1 {
		e.Row(column, e.words().service(*l.subject), ui.Small.In(theme.Text))
	}
	f.show(e, column)
}
