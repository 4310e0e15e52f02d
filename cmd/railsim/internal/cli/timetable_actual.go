package cli

import (
	"cmp"
	"slices"
	"time"

	"railsim/internal/sheet"
	"railsim/sim"
	"railsim/sim/plan"
)

// endOfDay returns the tick an hour after the last booked time, or after now if that is later.
func endOfDay(w *sim.World, runs []plan.Train) sim.Tick {
	last := w.Clock(w.Now())
	for _, run := range runs {
		last = max(last, *cmp.Or(run.Enter, &last))
		for _, s := range run.Stops {
			last = max(last, *cmp.Or(s.Depart, s.Arrive, s.Pass, &last))
		}
	}
	return ticks(time.Duration(last-w.Layout().Start)*time.Second + time.Hour)
}

// A visit is a call that a train has made, or a timed pass.
type visit struct {
	actual, booked plan.Stop
	at             sim.Tick
	delay          time.Duration
}

// recordCalls runs a world to a tick, and returns each train's visits by its id.
// The world keeps only a train's last calls, so it looks every hour.
func (env *Env) recordCalls(w *sim.World, end sim.Tick) map[string][]visit {
	bar := env.progress(int64(end-w.Now()), "Running")
	defer bar.Finish()
	visits := map[string][]visit{}
	for {
		for _, t := range w.Trains() {
			// The last visit is taken again, since the train may have left since.
			known, recent := visits[t.ID()], visitsOf(w, t)
			if n := len(known); n > 0 {
				recent = slices.DeleteFunc(recent, func(v visit) bool { return v.at < known[n-1].at })
				known = known[:n-1]
			}
			visits[t.ID()] = append(known, recent...)
		}
		step := min(ticks(time.Hour), end-w.Now())
		if step <= 0 {
			return visits
		}
		w.Run(step.Duration())
		bar.Add64(int64(step))
	}
}

func visitsOf(w *sim.World, t sim.Train) (visits []visit) {
	clock := func(at sim.Tick, set bool) *plan.Clock {
		if !set {
			return nil
		}
		return new(w.Clock(at + ticks(time.Second/2)))
	}
	for _, c := range t.Calls() {
		visits = append(visits, visit{
			actual: plan.Stop{Station: c.Station, Platform: c.Platform, Arrive: clock(c.Arrived, true), Depart: clock(c.Departed, c.HasLeft)},
			booked: plan.Stop{Arrive: clock(c.Booked.Arrive, c.Booked.HasArrive), Depart: clock(c.Booked.Depart, c.Booked.HasDepart)},
			at:     c.Arrived, delay: c.Delay,
		})
	}
	for _, p := range t.Passes() {
		visits = append(visits, visit{
			actual: plan.Stop{Station: p.Station, Pass: clock(p.At, true)}, booked: plan.Stop{Pass: clock(p.Booked, p.HasBooked)},
			at: p.At, delay: p.Delay,
		})
	}
	slices.SortStableFunc(visits, func(a, b visit) int { return cmp.Compare(a.at, b.at) })
	return visits
}

// actualRuns returns the runs that have begun, with the times that they kept,
// and columns that set those beside the booked ones.
func actualRuns(booked []plan.Train, visits map[string][]visit) (runs []plan.Train, columns []sheet.Column) {
	for _, run := range booked {
		run.Stops = nil
		for _, v := range visits[run.ID] {
			run.Stops = append(run.Stops, v.actual)
		}
		runs = append(runs, run)
	}
	column := func(name string, cell func(visit) string) sheet.Column {
		return sheet.Column{Name: name, Cell: func(run, stop int) string { return cell(visits[runs[run].ID][stop]) }}
	}
	text := func(c *plan.Clock) string {
		if c == nil {
			return ""
		}
		return c.String()
	}
	return runs, []sheet.Column{
		column("booked_arrive", func(v visit) string { return text(v.booked.Arrive) }),
		column("booked_depart", func(v visit) string { return text(v.booked.Depart) }),
		column("booked_pass", func(v visit) string { return text(v.booked.Pass) }),
		column("delay_s", func(v visit) string { return fixed(v.delay.Seconds(), 0) }),
	}
}
