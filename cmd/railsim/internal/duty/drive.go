package duty

import (
	"fmt"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

// Drive is the duty of driving a train from one of its calls to a later one.
type Drive struct {
	*Railway
	From, To Call
}

// Key implements Duty.
func (d Drive) Key() string { return fmt.Sprint(d.DrivesOf(d.From), d.To.Index) }

// DrivesFrom returns how the key of each drive from a station starts.
func (r *Railway) DrivesFrom(station int) string {
	return fmt.Sprintf("%s drive %q ", r.digest, r.Layout.Stations[station].ID)
}

// DrivesOf returns how the key of each drive from a call starts.
func (r *Railway) DrivesOf(from Call) string {
	return fmt.Sprintf("%s%q %d ", r.DrivesFrom(from.Station()), from.Service.ID, from.Index)
}

// Prepare implements Duty.
func (d Drive) Prepare(progress func(float64) bool) (*plan.Layout, error) {
	const settlingIn = 20 * second
	calls, err := d.automaticRun(progress)
	if err != nil {
		return nil, err
	}
	begins := max(calls[0].Departed-settlingIn, 0)
	if calls[0].Arrived > 0 { // That arrival is not the player's.
		begins = max(begins, calls[0].Arrived+1)
	}
	s, stations := d.From.Service, d.Layout.Stations
	train, from, to := blank{"Train", s.Name}, blank{"From", stations[d.From.Station()].Name}, blank{"To", stations[d.To.Station()].Name}
	due := d.times(calls)
	last := due[len(due)-1]

	p := *d.Layout.Plan
	p.Scenario = &plan.Scenario{
		Role: string(plan.RoleDrive), Train: s.ID, From: new(d.clockBy(begins)), Due: due, Stars: &[3]int{300, 700, 900},
		Title:    worded("duty.drive-title", train, from, to),
		Briefing: worded("duty.drive-briefing", train, from, to, blank{"Time", timeOfDay(last.At)}),
		Goals:    []plan.Goal{{Text: worded("duty.drive-goal", to), When: plan.Condition{Arrived: last.Station, Visit: last.Visit}}},
	}
	return recompile(d.Layout, &p)
}

// automaticRun returns the stretch's calls as the automatic driver makes them.
func (d Drive) automaticRun(progress func(float64) bool) (calls []sim.Call, _ error) {
	const patience = 4 * hour
	s := survey{World: sim.New(d.Layout), progress: progress, expected: ticks(d.To.About()) + minute}
	t, _ := s.Train(d.From.Service.ID)
	// The world keeps only so many calls, so they are counted as they are made.
	var last sim.Call
	for made := 0; ; {
		if call, ok := t.LastCall(); ok && call != last {
			if made == 0 || call.Arrived != last.Arrived {
				made++
			}
			last = call
			if all, n := t.Calls(), made-d.From.Index; n > 0 {
				calls = all[max(len(all)-n, 0):]
			}
		}
		switch {
		case made > d.To.Index:
			return calls, nil
		case s.Now() > s.expected+patience:
			return nil, ErrNeverRuns
		case !s.advance():
			return nil, ErrCancelled
		}
	}
}

// times returns when a player is due at each call after the first. That is as
// booked, unless the automatic driver's own run leaves a person no time to keep it.
func (d Drive) times(calls []sim.Call) (due []plan.Arrival) {
	// A person brakes earlier and keeps under the limits, and regains that only
	// where the train stands for long.
	const braking, slower, dwell = 15 * second, 16, 30 * second
	var behind sim.Tick
	visits := map[string]int{}
	for i, call := range calls[1:] {
		behind += braking + (call.Arrived-calls[i].Departed)/slower
		at := call.Arrived + behind
		if call.Booked.HasArrive {
			at = max(at, call.Booked.Arrive)
		}
		if call.HasLeft {
			behind = max(behind-max(call.Departed-call.Arrived-dwell, 0), 0)
		}
		visits[call.Station]++
		due = append(due, plan.Arrival{Train: d.From.Service.ID, Station: call.Station, Visit: visits[call.Station], At: d.clockBy(at)})
	}
	return due
}

// Booked returns the time of day of a time that a Call gives.
func (r *Railway) Booked(at time.Duration) plan.Clock { return r.world.Clock(ticks(at)) }
