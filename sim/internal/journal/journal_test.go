package journal

import (
	"testing"

	"railsim/sim/internal/railtest"
	"railsim/sim/internal/savefile"
)

func record(j *Journal, kinds ...Kind) {
	for _, kind := range kinds {
		j.Record(Report{Event: Event{Kind: kind, Train: "t"}})
	}
}

func numbers(events []Event) []int64 {
	return savefile.Convert(events, func(e Event) int64 { return e.Seq })
}

func TestEventsAreNumberedFromOneAndReadOnce(t *testing.T) {
	var j Journal
	record(&j, Entered, Departed, Arrived)
	railtest.EqualLists(t, "since the first", numbers(j.Since(1)), []int64{2, 3})
	railtest.Equal(t, "since the last", len(j.Since(3)), 0)
	railtest.Equal(t, "unread", len(j.TakeUnread()), 3)
	railtest.Equal(t, "unread the second time", len(j.TakeUnread()), 0)
}

func TestOnlyWhatShouldNotHappenIsAnIncident(t *testing.T) {
	var j Journal
	record(&j, Entered, Arrived, Departed, Left, Missed, ProtectionBraked)
	record(&j, Collision, BufferHit, Overturned, PassedAtDanger, Deadlock, Stalled)
	railtest.EqualLists(t, "incidents", numbers(j.Incidents()), []int64{7, 8, 9, 10, 11, 12})
	railtest.Equal(t, "collisions", j.Collisions(), 2)
	railtest.Equal(t, "signals passed", j.RedsPassed(), 1)
}

func TestAFullJournalKeepsTheLastEventsTheFirstIncidentsAndAllTheCounts(t *testing.T) {
	j := new(Journal)
	for range kept + 5 {
		record(j, Collision)
	}
	var saved savefile.Journal
	j.Save(&saved)
	restored, err := Restore(&saved)
	if err != nil {
		t.Fatal(err)
	}
	for _, j := range []*Journal{j, restored} {
		record(j, Collision)
		events := j.Since(0)
		railtest.Equal(t, "the oldest event", events[0], Event{Seq: 7, Kind: Collision, Train: "t"})
		railtest.Equal(t, "the latest event", events[kept-1].Seq, kept+6)
		railtest.Equal(t, "the latest incident", j.Incidents()[len(j.Incidents())-1].Seq, kept)
		railtest.Equal(t, "collisions", j.Collisions(), kept+6)
	}
}

func TestAStoredJournalWithEventsMissingIsRefused(t *testing.T) {
	if _, err := Restore(&savefile.Journal{Count: 2, Recent: make([]savefile.Event, 1)}); err == nil {
		t.Error("it was restored")
	}
}
