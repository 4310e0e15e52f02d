// Package roster is the dialogs in which the player picks a duty.
package roster

import (
	"cmp"
	"slices"
	"strings"

	"railsim/cmd/railsim/internal/duty"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/sim/plan"
)

// Roster offers a railway's duties, each with its best result.
type Roster struct {
	*duty.Railway
	Lang    *lang.Lang
	Results store.Results
	Now     plan.Clock // the timetable opens here
	Dialogs *menu.Stack
	Take    func(duty.Duty)
}

// Open asks which kind of duty the player wants, and goes on from there.
func (r Roster) Open() {
	r.Dialogs.Push(menu.List("duty.offer",
		menu.Choice{Label: "duty.drive", Stay: true, Do: r.chooseStart},
		menu.Choice{Label: "duty.shift", Stay: true, Do: r.chooseSignalBox},
		menu.Back))
}

func (r Roster) stationName(i int) string { return r.Lang.Text(r.Layout.Stations[i].Name) }

func (r Roster) count(id string, n int) string { return r.Lang.T(id, "Count", lang.Number(n)) }

func (r Roster) chooseStart() {
	items := map[int]menu.Item{}
	for station, calls := range r.Departures() {
		if len(calls) > 0 {
			items[station] = menu.Item{
				Label: r.stationName(station), Detail: r.count("duty.departures", len(calls)),
				Best: r.best(r.DrivesFrom(station)), Do: func() { r.chooseTrain(station, calls) },
			}
		}
	}
	r.chooseStation("duty.board", "duty.no-drives", items)
}

// chooseStation lists a few stations as the map does, and many by name, in pages.
// Depots and the edges of an import come last.
func (r Roster) chooseStation(title, ifNone string, byStation map[int]menu.Item) {
	const few, page = 20, 11
	var stations, others []menu.Item
	for i, s := range r.Layout.Stations {
		if item, ok := byStation[i]; ok && s.NoPassengers {
			others = append(others, item)
		} else if ok {
			stations = append(stations, item)
		}
	}
	picker := menu.Picker{Title: title, Turner: "duty.page", Pages: onePage(slices.Concat(stations, others))}
	switch {
	case len(byStation) == 0:
		r.Dialogs.Push(menu.Ask("duty.offer", r.Lang.T(ifNone), menu.OK))
		return
	case len(stations) > few:
		slices.SortStableFunc(stations, func(a, b menu.Item) int { return cmp.Compare(a.Label, b.Label) })
		picker.Pages = nil
		for part := range slices.Chunk(stations, page) {
			name := initials(part[0].Label) + " – " + initials(part[len(part)-1].Label)
			picker.Pages = append(picker.Pages, menu.Page{Name: name, Items: func() []menu.Item { return part }})
		}
		if others != nil {
			picker.Pages = append(picker.Pages, menu.Page{Name: r.Lang.T("duty.others"), Items: func() []menu.Item { return others }})
		}
	}
	r.Dialogs.Push(picker.Dialog())
}

func initials(name string) string {
	letters := []rune(name)
	return string(letters[:min(len(letters), 3)])
}

func onePage(items []menu.Item) []menu.Page {
	return []menu.Page{{Items: func() []menu.Item { return items }}}
}

// chooseTrain lists a station's departures, in pages that end with an hour.
func (r Roster) chooseTrain(station int, calls []duty.Call) {
	const least, hour = 8, 3600
	picker := menu.Picker{Title: "duty.train", Context: r.Lang.T("duty.from-station", "Station", r.stationName(station)), Turner: "duty.time"}
	hourOf := func(c duty.Call) plan.Clock { return r.Booked(c.About()) / hour * hour }
	for len(calls) > 0 {
		n := min(least, len(calls))
		for n < len(calls) && hourOf(calls[n]) == hourOf(calls[n-1]) {
			n++
		}
		part := calls[:n]
		if hourOf(part[0]) <= r.Now {
			picker.Open = len(picker.Pages)
		}
		name := lang.Minute(hourOf(part[0])) + " – " + lang.Minute(hourOf(part[n-1])+hour)
		picker.Pages = append(picker.Pages, menu.Page{Name: name, Items: func() []menu.Item { return r.trains(part) }})
		calls = calls[n:]
	}
	r.Dialogs.Push(picker.Dialog())
}

func (r Roster) trains(calls []duty.Call) (items []menu.Item) {
	for _, from := range calls {
		onward := r.Onward(from)
		item := menu.Item{Label: r.Lang.Text(from.Service.Name), Best: r.best(r.DrivesOf(from)), Do: func() { r.chooseEnd(from, onward) }}
		if at, booked := from.Leaves(); booked {
			item.Time = lang.Minute(r.Booked(at))
		}
		if from.Service.Then == plan.Repeat {
			item.Detail = r.Lang.T("duty.next-stop", "Station", r.stationName(onward[0].Station()))
		} else {
			item.Detail = r.Lang.T("duty.bound-for", "Station", r.stationName(r.destination(onward)))
		}
		items = append(items, item)
	}
	return items
}

// destination returns the last station at which passengers can get off, or else the very last.
func (r Roster) destination(onward []duty.Call) int {
	for _, c := range slices.Backward(onward) {
		if !r.Layout.Stations[c.Station()].NoPassengers {
			return c.Station()
		}
	}
	return onward[len(onward)-1].Station()
}

func (r Roster) chooseEnd(from duty.Call, onward []duty.Call) {
	var items []menu.Item
	for _, to := range onward {
		d := duty.Drive{Railway: r.Railway, From: from, To: to}
		item := menu.Item{Label: r.stationName(to.Station()), Detail: r.count("duty.stops", to.Index-from.Index), Best: r.Results[d.Key()], Do: func() { r.Take(d) }}
		if at, booked := to.Arrives(); booked {
			item.Time = lang.Minute(r.Booked(at))
		}
		items = append(items, item)
	}
	context := r.Lang.T("duty.run", "Train", r.Lang.Text(from.Service.Name), "Station", r.stationName(from.Station()))
	r.Dialogs.Push(menu.Picker{Title: "duty.alight", Context: context, Pages: onePage(items)}.Dialog())
}

func (r Roster) chooseSignalBox() {
	items := map[int]menu.Item{}
	for station, hours := range r.Hours() {
		if signals := r.Signals(station); len(hours) > 0 && len(signals) > 0 {
			items[station] = menu.Item{
				Label: r.stationName(station), Detail: r.count("duty.signals", len(signals)),
				Best: r.best(r.ShiftsAt(station)), Do: func() { r.chooseHour(station, hours) },
			}
		}
	}
	r.chooseStation("duty.station", "duty.no-shifts", items)
}

func (r Roster) chooseHour(station int, hours []duty.Hour) {
	var items []menu.Item
	for _, h := range hours {
		d := duty.Shift{Railway: r.Railway, Station: station, From: h.From}
		item := menu.Item{Label: lang.Minute(h.From) + " – " + lang.Minute(h.From+3600), Best: r.Results[d.Key()], Do: func() { r.Take(d) }}
		if h.Calls > 0 {
			item.Detail = r.count("duty.calls", h.Calls)
		}
		items = append(items, item)
	}
	r.Dialogs.Push(menu.Picker{Title: "duty.hour", Context: r.stationName(station), Pages: onePage(items)}.Dialog())
}

// best returns the best result of the duties whose keys start alike.
func (r Roster) best(prefix string) (best store.Result) {
	for key, result := range r.Results {
		if strings.HasPrefix(key, prefix) && result.Beats(best) {
			best = result
		}
	}
	return best
}
