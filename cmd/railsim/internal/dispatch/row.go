package dispatch

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// A row is what the board says of a train: the call that it is making, or will make next.
type row struct {
	train   sim.Train
	onMap   bool // when the row was read: it may have left since
	status  sim.Status
	trouble stage.Trouble

	arrive, depart  plan.Clock // either may be unbooked
	station, toward plan.Text
	platform        string     // empty until the train is in it, or has a route to it
	standing        bool       // it is at the station
	distance        track.Dist // to the station, or 0 if that is not known
	delay           time.Duration
	delayKnown      bool
	needsRoute      bool
}

// unbooked is later than any time.
const unbooked plan.Clock = math.MaxInt32

func (r row) next() plan.Clock { return min(r.arrive, r.depart) }

func readRow(w *sim.World, t sim.Train) row {
	r := row{train: t, onMap: t.OnMap(), status: t.Status(), arrive: unbooked, depart: unbooked}
	r.trouble = stage.TroubleOf(r.status)
	r.delay, r.delayKnown = stage.Delay(t)
	stations := w.Layout().Stations
	due, isDue := t.NextStop()
	onward := due.Stop // the first stop after this call
	if call, ok := t.LastCall(); ok && !call.HasLeft {
		station, _ := w.Station(call.Station)
		r.station, r.platform, r.standing = station.Name, call.Platform, true
		if call.Booked.HasDepart {
			r.depart = w.Clock(call.Booked.Depart)
		} else if r.status.Kind == sim.Dwelling {
			r.depart = r.status.Until
		}
	} else if isDue {
		r.station, r.distance, onward = stations[due.Station].Name, due.Distance, onward+1
		if due.Routed {
			r.platform = due.Platform
		}
		if due.Arrive != nil {
			r.arrive = w.Clock(*due.Arrive)
		}
		if due.Depart != nil {
			r.depart = w.Clock(*due.Depart)
		}
	}
	if isDue {
		r.toward = cmp.Or(destination(stations, t.Service(), onward, r.station), r.station)
	}
	return r
}

// destination returns the last of a service's stops before it turns back,
// looking on from one of them.
func destination(stations []plan.PlacedStation, s *plan.Service, onward int, here plan.Text) (last plan.Text) {
	stops := s.Stops[onward:]
	if s.Then == plan.Repeat {
		stops = slices.Concat(stops, s.Stops[:onward])
	}
	passed := map[plan.Text]bool{here: true}
	for _, stop := range stops {
		name := stations[stop.Station].Name
		if passed[name] && name != cmp.Or(last, here) {
			break
		}
		if !passed[name] {
			passed[name], last = true, name
		}
	}
	return last
}

// where tells a train that is at a station from one that is heading for it.
func (r row) where(w stage.Words) string {
	id := "board.to"
	switch {
	case r.station == plan.Text{}:
		return ""
	case !r.onMap:
		return w.T("board.due", "Station", w.Text(r.station))
	case r.standing:
		id = "board.at"
	case r.trouble == stage.Wrecked:
		return ""
	}
	if r.platform != "" {
		id += "-platform"
	}
	return w.T(id, "Station", w.Text(r.station), "Platform", r.platform)
}

// toGo is always in kilometres, since "6 m" in a column of times reads as minutes.
func (r row) toGo(l *lang.Lang) string {
	switch {
	case r.distance <= 0 || r.trouble.Lasts():
		return ""
	case r.distance < 100*track.Metre && r.platform != "":
		return l.T("board.arriving")
	}
	return l.T("board.away", "Distance", fmt.Sprintf("%.1f km", max(r.distance.Metres()/1000, 0.1)))
}

func (r row) lateness(l *lang.Lang) string {
	if r.delay <= 0 {
		return l.T("time.punctual")
	}
	return "+" + stage.Minutes(r.delay)
}

// remark returns what the dispatcher most needs to know of the train, if anything.
func (r row) remark(l *lang.Lang, now plan.Clock) (string, theme.Colour) {
	wait := time.Duration(r.status.Until-now) * time.Second
	switch {
	case r.trouble == stage.Failed && wait > 0:
		return l.T("board.repair", "Time", stage.Minutes(wait)), theme.Bad
	case r.trouble != stage.NoTrouble:
		return l.T(r.trouble.Name()), r.trouble.Colour()
	case r.train.Held():
		return l.T("board.held"), theme.Info
	case r.needsRoute:
		return l.T("board.wants"), theme.Accent
	case r.status.Kind == sim.Dwelling && r.status.Until > r.depart && wait > 0:
		return l.T("board.ready", "Time", stage.Minutes(wait)), theme.Info
	}
	return "", theme.Text
}
