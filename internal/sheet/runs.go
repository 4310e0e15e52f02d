// Package sheet writes a map's timetable as CSV, and reads it back as
// spreadsheets save it.
//
// A run is one train on one journey: a pattern is many runs. It is held as a
// plan.Train that has no pattern and no offsets. A field is one of a run's keys,
// or of a stop's, as a cell holds it. The rows layout has a row for each stop of
// each run, and a column for each field. The grid has a column for each run, and
// a few rows for each visit to a station.
package sheet

import (
	"cmp"
	"slices"
	"time"

	"railsim/sim/plan"
	"railsim/train"
)

// Runs returns a run for each of a layout's services, in their order. A train
// that repeats to a pattern has the stops of all its laps.
func Runs(l *plan.Layout) []plan.Train {
	stockNames := map[*train.Stock]string{}
	for _, s := range l.Services {
		stockNames[s.Stock] = cmp.Or(stockNames[s.Stock], l.Plan.Trains[s.Entry].Stock)
	}
	runs := make([]plan.Train, len(l.Services))
	for i := range l.Services {
		s := &l.Services[i]
		runs[i] = runOf(l, s)
		runs[i].Stock = cmp.Or(stockNames[s.Stock], string(train.EMU))
	}
	return runs
}

var thenWords = map[plan.Then]string{plan.Stay: "stay", plan.Repeat: "repeat", plan.Leave: "leave"}

func runOf(l *plan.Layout, s *plan.Service) plan.Train {
	entry := &l.Plan.Trains[s.Entry]
	run := *entry
	run.ID, run.Then, run.Stops = s.ID, thenWords[s.Then], lapOf(l, s, 0)
	run.Every, run.Until, run.Count, run.Forms = 0, nil, 0, nil
	if entry.Name != (plan.Text{}) {
		run.Name = s.Name
	}
	if s.Forms != "" {
		run.Forms, run.Then = plan.IDs{s.Forms}, ""
	}
	appearsByItself := entry.Track == "" && len(s.Stops) > 0 && s.Stops[0].Depart != nil
	if entry.Enter != nil || s.ID != entry.ID && !appearsByItself {
		run.Enter = clockOf(l, &s.Enter, 0)
	}
	if s.Laps > 0 {
		run.Then = thenWords[plan.Stay]
	}
	for lap := 1; lap < s.Laps && len(s.Stops) > 0; lap++ {
		next := lapOf(l, s, lap)
		if last := &run.Stops[len(run.Stops)-1]; len(next) > 1 && last.Station == next[0].Station {
			last.Depart, last.Reverse = cmp.Or(last.Depart, next[0].Depart), last.Reverse || next[0].Reverse
			next = next[1:]
		}
		run.Stops = append(run.Stops, next...)
	}
	return run
}

// lapOf returns a service's stops and passes on one lap.
func lapOf(l *plan.Layout, s *plan.Service, lap int) []plan.Stop {
	stops, shift := slices.Clone(l.Plan.Trains[s.Entry].Stops), s.Shift+time.Duration(lap)*s.Every
	for i, booked := range s.Stops {
		stop := &stops[booked.Index]
		stop.Arrive, stop.Depart = clockOf(l, booked.Arrive, shift), clockOf(l, booked.Depart, shift)
		stop.ArriveOffset, stop.DepartOffset = nil, nil
		stop.After, stop.Connect = runMaking(l.After(s, i, lap)), runMaking(l.Connection(s, i, lap))
		if stop.After == "" && stop.Connect == "" {
			stop.MaxWait = nil
		}
	}
	for _, pass := range s.Passes {
		stops[pass.Index].Pass, stops[pass.Index].PassOffset = clockOf(l, &pass.At, shift), nil
	}
	return stops
}

func runMaking(v plan.Visit, found bool) string {
	if !found {
		return ""
	}
	return v.Service.ID
}

func clockOf(l *plan.Layout, d *time.Duration, shift time.Duration) *plan.Clock {
	if d == nil {
		return nil
	}
	return new(l.Start + plan.Clock((*d+shift).Round(time.Second)/time.Second))
}
