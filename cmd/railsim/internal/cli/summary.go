package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"railsim/internal/phrase"
	"railsim/sim"
	"railsim/sim/plan"
)

type runReport struct {
	sim.Summary
	WallSeconds float64 `json:"wall_seconds"`
}

// writeJSON writes the trains one at a time. Encoding thousands at once would
// take more memory than running them.
func (r runReport) writeJSON(w io.Writer) error {
	trains := r.Trains
	r.Trains = []sim.TrainSummary{}
	var frame strings.Builder
	if err := writeJSON(&frame, r); err != nil {
		return err
	}
	const key = `"trains": [`
	before, after, _ := strings.Cut(frame.String(), key)
	out := bufio.NewWriter(w)
	out.WriteString(before + key)
	for i, t := range trains {
		text, err := json.MarshalIndent(t, "    ", "  ")
		if err != nil {
			return err
		}
		if i > 0 {
			out.WriteString(",")
		}
		fmt.Fprintf(out, "\n    %s", text)
	}
	out.WriteString("\n  " + after)
	return out.Flush()
}

// longestTable is the most rows that a person is shown; --json has them all.
const longestTable = 30

func (r runReport) write(w io.Writer, world *sim.World, start sim.Tick, disrupted bool) {
	fmt.Fprintf(w, "Ran from %s to %s.\n\n", world.Clock(start), world.Clock(world.Now()))
	r.writeTrains(w, world, start)

	incidents := newTable("TIME", "INCIDENT")
	for _, i := range r.Incidents[:min(len(r.Incidents), longestTable)] {
		incidents.add((world.Layout().Start + plan.Clock(i.Time)).String(), i.Message)
	}
	if more := len(r.Incidents) - longestTable; more > 0 {
		incidents.add("", fmt.Sprintf("and %d more", more))
	}
	incidents.write(w)

	expectations := newTable("RESULT", "EXPECTED", "ACTUAL")
	for _, e := range r.Expectations {
		result := "FAILED"
		if e.Met {
			result = "ok"
		}
		expectations.add(result, e.Claim, e.Actual)
	}
	expectations.write(w)

	fmt.Fprintf(w, "%s, %s passed at danger, %s deadlocked.\n",
		count(r.Collisions, "collision"), count(r.SignalsPassedAtDanger, "signal"), count(len(r.Deadlocked), "train"))
	if disrupted {
		r.writeSpread(w, world)
	}
	r.writeStuck(w)
	fmt.Fprintf(w, "%s in %s s. Hash %s\n", count(int(world.Now()-start), "tick"), fixed(r.WallSeconds, 2), r.Hash)
}

// writeSpread says how many trains were made late, and whether that has died away.
func (r runReport) writeSpread(w io.Writer, world *sim.World) {
	const late = 60 // seconds
	var trains, still int
	var total, last float64
	for _, t := range r.Trains {
		if t.WorstDelay < late {
			continue
		}
		trains, total = trains+1, total+t.WorstDelay
		if train, _ := world.Train(t.ID); t.Delay >= late && train.Status().Kind != sim.OffMap && train.Status().Kind != sim.Finished {
			still++
		}
		for _, stop := range t.Stops {
			if stop.Delay >= late {
				last = max(last, stop.Arrived, *cmp.Or(stop.Departed, new(0.0)))
			}
		}
	}
	if trains == 0 {
		fmt.Fprintln(w, "No train ran a minute late.")
		return
	}
	fmt.Fprintf(w, "%s ran a minute or more late, by %v in all; ", count(trains, "train"), delay(total))
	if still > 0 {
		fmt.Fprintf(w, "%d had not recovered by the end.\n", still)
	} else {
		fmt.Fprintf(w, "the last late call was at %v.\n", world.Layout().Start+plan.Clock(last))
	}
}

// writeStuck warns of the trains that are stuck. The table says why they are.
func (r runReport) writeStuck(w io.Writer) {
	const most = 10
	if len(r.Stuck) == 0 {
		return
	}
	ids := strings.Join(r.Stuck[:min(len(r.Stuck), most)], ", ")
	if more := len(r.Stuck) - most; more > 0 {
		ids += fmt.Sprintf(" and %d more", more)
	}
	fmt.Fprintf(w, "warning: %s stuck: %s\n", count(len(r.Stuck), "train"), oneLine(ids))
}

// writeTrains lists the trains, but for those that had left the map before a tick.
func (r runReport) writeTrains(w io.Writer, world *sim.World, start sim.Tick) {
	trains := slices.DeleteFunc(slices.Clone(r.Trains), func(s sim.TrainSummary) bool {
		train, _ := world.Train(s.ID)
		last, _ := train.LastCall()
		return train.Status().Kind == sim.OffMap && max(last.Arrived, last.Departed) < start
	})
	if len(trains) > longestTable {
		fmt.Fprintf(w, "%d of %d trains: any that are stuck, the most delayed, then those on the map. --json lists them all.\n\n", longestTable, len(trains))
		stuck := map[string]int{}
		for _, id := range r.Stuck {
			stuck[id] = 1
		}
		away := func(s sim.TrainSummary) int {
			if train, ok := world.Train(s.ID); ok && train.OnMap() {
				return 0
			}
			return 1
		}
		trains = slices.SortedStableFunc(slices.Values(trains), func(a, b sim.TrainSummary) int {
			return cmp.Or(stuck[b.ID]-stuck[a.ID], cmp.Compare(max(b.WorstDelay, b.Delay), max(a.WorstDelay, a.Delay)), away(a)-away(b))
		})[:longestTable]
	}
	t := newTable("TRAIN", "NAME", ">DISTANCE", ">SPEED", ">STOPS", ">DELAY", ">WORST", "STATUS")
	for _, row := range trains {
		train, _ := world.Train(row.ID)
		status := train.Status()
		status.Other = world.TrainName(status.Other).In("en")
		t.add(row.ID, row.Name, kilometres(row.Distance), fixed(float64(row.Speed), 0)+" km/h", strconv.Itoa(len(row.Stops)),
			delay(row.Delay), delay(row.WorstDelay), status.String())
	}
	if !slices.ContainsFunc(trains, func(s sim.TrainSummary) bool { return s.Name != s.ID }) {
		t.drop(1)
	}
	t.write(w)
}

// delay writes so many seconds late.
func delay(seconds float64) string {
	if seconds < 0.5 {
		return "-"
	}
	return phrase.Duration(time.Duration(math.Round(seconds)) * time.Second).String()
}
