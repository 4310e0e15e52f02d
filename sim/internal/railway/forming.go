package railway

import (
	"railsim/sim/internal/journal"
	"railsim/sim/internal/timetable"
)

// linkSets joins each train to the one that it is to form, once their phases are
// known. An edit can ask a train that has gone to form another, or one that has
// begun to be formed. Each then runs as if the map did not say so.
func linkSets(rw *Railway, phase func(*Train) timetable.Phase) {
	for i := range rw.Trains {
		t := &rw.Trains[i]
		if next := rw.byID[t.Service.Forms]; next != nil && canForm(phase(t), phase(next)) {
			t.Next, next.Former = &next.Working, t
		}
	}
}

func canForm(former, next timetable.Phase) bool {
	return former != timetable.Gone && next == timetable.Pending
}

// setWorks returns the train that a pending train's set works now, or will first.
func setWorks(t *Train) *Train {
	for t.Former != nil {
		t = t.Former
	}
	return t
}

// formNext has a train that stands at its last stop become the one that it forms.
func formNext(t *Train) {
	next := t.rw.byID[t.Next.Service.ID]
	call, _ := t.Calls.Last()
	report := t.Report(journal.Formed, call.Station)
	report.Other = next.Service.ID
	t.rw.records.Journal.Record(report)

	t.rw.Regulator.HandOver(t.ID, next.Train, &next.Working)
	t.HandCabTo(next.Train)
	t.HandOver()
	t.Withdraw()
	next.Former = nil
	next.Begin()
	next.call(timetable.Arrival{Tick: call.Arrived, Platform: call.Platform, Error: call.Error, Starts: true, Formed: true})
	next.readLine()
	next.attend()
}
