package duty

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/sim"
	"railsim/sim/plan"
)

// Shift is the duty of working the signals round a station for an hour.
type Shift struct {
	*Railway
	Station int
	From    plan.Clock
}

// Key implements Duty.
func (d Shift) Key() string { return d.ShiftsAt(d.Station) + d.From.String() }

// ShiftsAt returns how the key of each shift at a station starts.
func (r *Railway) ShiftsAt(station int) string {
	return fmt.Sprintf("%s dispatch %q ", r.digest, r.Layout.Stations[station].ID)
}

// Signals returns the signals that a station's dispatcher works: those in its
// area that guard a switch or a crossing. The rest stay automatic, as on a real panel.
func (r *Railway) Signals(station int) (signals []int) {
	area := signalbox.AroundStation(r.Layout, station)
	for i, s := range r.Layout.Signals {
		if !s.Fouling && area.Holds(s.Position) && r.guards(i) {
			signals = append(signals, i)
		}
	}
	return signals
}

func (r *Railway) guards(signal int) bool {
	if _, asked := r.worked[signal]; !asked {
		r.worked[signal] = slices.ContainsFunc(r.world.Destinations(signal), func(to sim.Destination) bool {
			for _, span := range r.world.RoutePath(sim.SetRoute{Signal: r.Layout.Signals[signal].ID, To: to}) {
				if slices.ContainsFunc(r.Layout.FoulingZones(span.Track), span.Overlaps) {
					return true
				}
			}
			return false
		})
	}
	return r.worked[signal]
}

// An Hour is a shift that can be chosen.
type Hour struct {
	From  plan.Clock
	Calls int // that are booked at the station; 0 if its trains have no timetable
}

// Hours returns, for each station in the plan, the hours in which trains call there.
func (r *Railway) Hours() [][]Hour {
	const hour, untimedHours = 3600, 4
	calls := make([]map[plan.Clock]int, len(signalbox.Stations(r.Layout)))
	for i := range calls {
		calls[i] = map[plan.Clock]int{}
	}
	note := func(c Call, at time.Duration, n int) {
		if c.Station() < len(calls) {
			calls[c.Station()][max(r.Booked(at)/hour*hour, r.Layout.Start)] += n
		}
	}
	for i := range r.Layout.Services {
		s := &r.Layout.Services[i]
		for _, c := range callsOf(s) {
			if s.Then != plan.Repeat || s.Laps > 0 {
				note(c, c.About(), 1)
				continue
			}
			for h := range time.Duration(untimedHours) {
				note(c, s.Enter+h*time.Hour, 0)
			}
		}
	}
	hours := make([][]Hour, len(calls))
	for i, byHour := range calls {
		for _, from := range slices.Sorted(maps.Keys(byHour)) {
			hours[i] = append(hours[i], Hour{from, byHour[from]})
		}
	}
	return hours
}

// Prepare implements Duty. It runs the hour twice: as planned, which sets the
// times to keep, and with its troubles, which sets the par.
func (d Shift) Prepare(progress func(float64) bool) (*plan.Layout, error) {
	begins := ticks(d.Layout.Elapsed(d.From))
	s := survey{World: sim.New(d.Layout), progress: progress, expected: begins + 2*hour}
	for s.Now() < begins {
		if !s.advance() {
			return nil, ErrCancelled
		}
	}
	var opening bytes.Buffer
	if err := s.Save(&opening); err != nil {
		return nil, err
	}
	targets, err := d.plannedHour(&s)
	if err != nil {
		return nil, err
	}
	troubles := d.troubles(targets)

	s.World, err = sim.Restore(&opening)
	if err != nil {
		return nil, err
	}
	par, ends, err := d.troubledHour(&s, targets, troubles)
	if err != nil {
		return nil, err
	}
	return recompile(d.Layout, d.plan(targets, troubles, par, ends))
}

// A target is an arrival that the dispatcher has a hand in.
type target struct {
	train sim.Train
	sim.Call
	visit int
	left  sim.Tick // when it left its previous call, or 0
}

func (t target) due() sim.Tick {
	due := t.Arrived
	if t.Booked.HasArrive {
		due = max(due, t.Booked.Arrive)
	}
	return (due + second - 1) / second * second
}

// plannedHour runs the hour with no trouble. It returns, in order of time, each
// arrival of a train that has been in the station's area since its last.
func (d Shift) plannedHour(s *survey) (targets []target, _ error) {
	area, begins := signalbox.AroundStation(d.Layout, d.Station), s.Now()
	seen := make([][]sim.Tick, len(s.Trains()))
	for s.Now() < begins+hour {
		if !s.advance() {
			return nil, ErrCancelled
		}
		for i, t := range s.Trains() {
			if t.OnMap() && area.Holds(t.Head()) {
				seen[i] = append(seen[i], s.Now())
			}
		}
	}
	for i, t := range s.Trains() {
		if seen[i] == nil {
			continue
		}
		for _, a := range d.arrivals(t, begins) {
			if j, _ := slices.BinarySearch(seen[i], a.left); j < len(seen[i]) && seen[i][j] <= a.Arrived {
				targets = append(targets, a)
			}
		}
	}
	if targets == nil {
		return nil, ErrNoTraffic
	}
	slices.SortStableFunc(targets, func(a, b target) int { return cmp.Compare(a.Arrived, b.Arrived) })
	return targets, nil
}

// arrivals returns a train's since a tick. To start at a station is not to arrive there.
func (d Shift) arrivals(t sim.Train, since sim.Tick) (all []target) {
	s, visits, left := t.Service(), map[string]int{}, sim.Tick(0)
	for i, call := range t.Calls() {
		starts := i == 0 && slices.ContainsFunc(d.Layout.Stations[s.Stops[0].Station].Platforms, func(p plan.PlacedPlatform) bool {
			return p.Holds(s.Starts[0])
		})
		if call.Arrived >= since && !starts {
			visits[call.Station]++
			all = append(all, target{t, call, visits[call.Station], left})
		}
		left = call.Departed
	}
	return all
}

// grace is how late a train may be at no cost.
const grace = 30 * second

// troubledHour runs the hour with its troubles. It returns the lateness that the
// automatic signalling is left with, and when the game ends: early, if the traffic does.
func (d Shift) troubledHour(s *survey, targets []target, troubles []plan.Trouble) (par, ends sim.Tick, _ error) {
	const spare = 5 * minute
	begins := s.Now()
	for s.Now() < begins+hour {
		for _, order := range ordersAt(troubles, s.Clock(s.Now())) {
			_ = s.Do(order) // In the game too, trouble for a train that has gone is only news.
		}
		if !s.advance() {
			return 0, 0, ErrCancelled
		}
	}
	for _, planned := range targets {
		t, _ := s.Train(planned.train.ID())
		arrived := s.Now()
		for _, a := range d.arrivals(t, begins) {
			if a.Station == planned.Station && a.visit == planned.visit {
				arrived = a.Arrived
			}
		}
		par, ends = par+max(arrived-planned.due()-grace, 0), max(ends, arrived+spare, planned.due()+spare)
	}
	return par, min(ends, s.Now()), nil
}

func (d Shift) plan(targets []target, troubles []plan.Trouble, par, ends sim.Tick) *plan.Plan {
	until := d.clockBy(ends) / 60 * 60
	par = (par + second - 1) / second * second
	station, from, to := blank{"Station", d.Layout.Stations[d.Station].Name}, blank{"From", timeOfDay(d.From)}, blank{"To", timeOfDay(until)}
	arrivals := blank{"Count", plan.Text{En: lang.Number(len(targets))}}
	s := &plan.Scenario{
		Role: string(plan.RoleDispatch), From: &d.From, Events: troubles, Stars: &[3]int{300, 700, 880},
		Par: new(plan.Seconds(par.Seconds())), TimeTolerance: plan.Seconds(grace.Seconds()),
		Title:    worded("duty.shift-title", station, from),
		Briefing: worded("duty.shift-briefing", station, from, to, blank{"Par", length(par)}, arrivals),
		Goals:    []plan.Goal{{Text: worded("duty.shift-goal", station, to), When: plan.Condition{Time: &until}}},
	}
	for _, t := range targets {
		s.Due = append(s.Due, plan.Arrival{Train: t.train.ID(), Station: t.Station, Visit: t.visit, At: d.clockBy(t.due())})
	}
	for _, i := range d.Signals(d.Station) {
		s.Signals = append(s.Signals, d.Layout.Signals[i].ID)
	}
	p := *d.Layout.Plan
	p.Scenario = s
	return &p
}
