package builder

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/builder/grading"
	"railsim/cmd/railsim/internal/lang"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// words names the things of one layout, and explains what is wrong with them, in
// the player's language. The ids that the builder makes up mean nothing to a
// player, so none of this uses them.
type words struct {
	*lang.Lang
	site gesture.Site
}

// An explanation says what is wrong and, if it can, what to do about it.
type explanation struct{ what, advice string }

func (w words) on(l *plan.Layout) words { return words{w.Lang, gesture.Site{Layout: l}} }

func (w words) station(id string) string {
	if i := w.site.StationIndex(id); i >= 0 {
		return w.Text(w.site.Stations[i].Name)
	}
	return id
}

// stock names a built-in stock. A map's own has only the name that its author gave it.
func (w words) stock(id string) string {
	if _, builtin := train.Builtin(train.Kind(id)); builtin {
		return w.T("build.stock." + id)
	}
	return id
}

// service names a service by where it starts and where it turns back.
func (w words) service(t plan.Train) string {
	far := len(t.Stops) - 1
	switch {
	case far < 0:
		return w.stock(stockOf(t))
	case far == 0:
		return w.station(t.Stops[0].Station)
	case t.Then == "repeat":
		far = len(t.Stops) / 2
	}
	return w.station(t.Stops[0].Station) + " – " + w.station(t.Stops[far].Station)
}

// train names a train by its service.
func (w words) train(id string) string {
	i := slices.IndexFunc(w.site.Services, func(s plan.Service) bool { return s.ID == id })
	if i < 0 {
		return id
	}
	return w.service(w.site.Plan.Trains[w.site.Services[i].Entry])
}

func stockOf(t plan.Train) string { return cmp.Or(t.Stock, string(train.EMU)) }

// explain returns the message with an id, and the advice that goes with it.
func (w words) explain(id string, blanks ...string) explanation {
	return explanation{w.T("build.why."+id+".what", blanks...), w.T("build.why."+id+".advice", blanks...)}
}

// refusal explains, briefly enough for a label, a quote that is not possible.
func (w words) refusal(q *quote) explanation {
	switch steep, tooSteep := errors.AsType[*grading.SteepError](q.obstacle); {
	case tooSteep:
		return w.tooSteep(steep)
	case q.obstacle == gesture.NoClearance, q.obstacle == gesture.Held:
		return explanation{w.T("build.obstacle." + q.obstacle.Error()), w.T("build.advice." + q.obstacle.Error())}
	case q.obstacle != nil:
		return explanation{what: w.T("build.obstacle." + q.obstacle.Error())}
	case q.Gap != nil:
		return w.explain("cuts-service", "From", w.station(q.Gap.From), "To", w.station(q.Gap.To))
	case q.After == nil:
		return explanation{what: w.fault(q.Problems[0]).what}
	case q.tooDear():
		return explanation{what: w.T("build.too-dear", "Cost", lang.Money(q.cost))}
	case q.refusal.Kind == sim.TrackInUse:
		return w.explain("train-in-the-way", "Service", w.train(q.refusal.Train))
	case q.refusal.Kind == sim.BadEdit:
		return explanation{what: w.T("build.problem.map")}
	}
	return explanation{what: w.T("refusal.not-allowed")}
}

// tooSteep says which ruling grade would join two ends, or how much more line.
func (w words) tooSteep(e *grading.SteepError) explanation {
	more := length(math.Ceil((e.LengthNeeded()-e.Length)/10) * 10)
	why := w.explain("too-steep", "Rise", fmt.Sprintf("%.1f m", e.Rise), "Length", length(e.Length), "More", more)
	if i := slices.IndexFunc(rulingGrades, func(g plan.Permille) bool { return float64(g) >= e.Needed() }); i >= 0 {
		why.advice = w.T("build.why.too-steep.or-steeper", "Grade", grade(float64(rulingGrades[i])), "More", more)
	}
	return why
}

// headline says what kind of thing an error is about.
func (w words) headline(p plan.Problem) string {
	if len(p.Path) > 0 && slices.Contains([]string{"tracks", "signals", "stations", "trains"}, p.Path[0]) {
		return w.T("build.problem." + p.Path[0])
	}
	return w.T("build.problem.map")
}

// gap explains why a service cannot be started.
func (w words) gap(g gesture.Gap) explanation {
	blanks := []string{"From", w.station(g.From), "To", w.station(g.To)}
	if g.Switch == nil {
		return w.explain("not-joined", blanks...)
	}
	i, _ := w.site.NearestStation(*g.Switch, math.Inf(1))
	near := w.site.Stations[i].ID
	apart := math.Round(g.Switch.Dist(w.site.StationPlace(near))/10) * 10
	why := w.explain("wrong-way", append(blanks, "Near", w.station(near), "Distance", length(apart))...)
	if g.Beyond != "" {
		why.advice = w.T("build.why.wrong-way.or-call", "Beyond", w.station(g.Beyond))
	}
	return why
}

// problem explains a problem of the layout. The tools can cause only a few kinds.
// The rest come from the map's file, and are told in the terms of that.
func (w words) problem(p plan.Problem) explanation {
	if p.Warning && p.Where != nil && len(p.Path) > 2 {
		switch part, id := p.Path[0], p.Path[1]; {
		case part == "signals" && slices.ContainsFunc(w.site.Signals, func(g plan.PlacedSignal) bool { return g.ID == id && g.Fouling }):
			return w.explain("signal-fouls")
		case part == "signals":
			return w.explain("signal-twice")
		case part == "stations":
			return w.explain("platform-fouls", "Station", w.station(id))
		case part == "tracks" && (p.Path[2] == "from" || p.Path[2] == "to"):
			return w.explain("no-passage")
		}
		if service, stop, ok := gesture.StopOf(p, w.site.Plan); ok {
			return w.tooLong(service, service.Stops[stop].Station, *p.Where)
		}
	}
	what, advice := w.Problem(p)
	return explanation{what, advice}
}

// tooLong explains that a service's trains do not fit a place: a platform of a
// station, or else a loop on the way there.
func (w words) tooLong(service plan.Train, station string, place track.Point) explanation {
	i := slices.IndexFunc(w.site.Services, func(s plan.Service) bool { return s.ID == service.ID })
	blanks := []string{"Service", w.service(service), "Length", length(w.site.Services[i].Stock.Length().Metres()), "Station", w.station(station)}
	for _, p := range w.site.Stations[w.site.StationIndex(station)].Platforms {
		if w.site.Net.Pose(p.Mark(track.Forward)).Point == place {
			return w.explain("short-platform", blanks...)
		}
	}
	return w.explain("short-loop", blanks...)
}
