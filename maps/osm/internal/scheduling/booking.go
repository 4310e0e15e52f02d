package scheduling

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/routing"
	"railsim/maps/osm/internal/sets"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// dayStart is when a map with no timetable starts.
const dayStart = plan.Clock(8 * 60 * 60)

// prefixes start the ids of the trains of a line that has no ref.
var prefixes = map[train.Kind]string{
	train.Tram: "T", train.Railcar: "R", train.EMU: "S", train.Express: "IC", train.HighSpeed: "HS", train.Freight: "F",
}

// bookServices compiles a plan with some services, and returns those that it kept.
// Where the compiler finds a train too long for a loop on its way, the train is
// shortened, and one that cannot be is left out.
func bookServices(p plan.Plan, r *routing.Router, services []*Service, report *notes.List) (*plan.Layout, []*Service, error) {
	layout := r.Rails.Layout
	for {
		next := p
		b := trainWriter{Router: r, plan: &next, ids: sets.IDs{}, owners: map[string]*Service{}}
		for n, s := range services {
			b.add(s, n)
		}
		next.Stations = routing.WithoutIdleEdges(r.Plan(), next.Trains)

		compiled, problems := layout.Recompile(&next)
		faulty := map[*Service]bool{}
		for id := range laid.FaultyTrains(problems) {
			faulty[b.owners[id]] = true
		}
		switch {
		case len(faulty) == 0 && compiled == nil:
			return nil, nil, laid.FirstError(problems)
		case len(faulty) == 0:
			return compiled, services, nil
		}
		layout = cmp.Or(compiled, layout)

		var sound []*Service
		for _, s := range services {
			switch {
			case !faulty[s]:
				sound = append(sound, s)
			case s.Stock.Cars > FewestCars:
				s.Stock, sound = s.Stock.Shorter(), append(sound, s)
			case s.mapped:
				report.Count(notes.Dropped, noRoom)
			}
		}
		services = sound
	}
}

const noRoom = "line(s) for which the track has no room"

// trainWriter writes services as trains.
type trainWriter struct {
	*routing.Router
	plan   *plan.Plan
	ids    sets.IDs
	owners map[string]*Service // by train
}

// A step is a stop of a train, and when it leaves that, counted from the train's start.
type step struct {
	plan.Stop
	facing track.Facing // on arrival
	leaves time.Duration
}

// add writes the nth service.
func (b *trainWriter) add(s *Service, n int) {
	// A run of a pattern is numbered after a dash, so an id has none.
	ref := strings.ReplaceAll(mapped.NameOf(map[string]string{"name": s.tags["ref"]}).En, "-", "–")
	t := plan.Train{ID: cmp.Or(ref, fmt.Sprint(prefixes[s.Stock.Kind], n+1)), Stock: s.Stock.AddTo(b.plan), Livery: s.colour, Priority: s.priority()}
	// The golden ratio spreads any number of services evenly over their interval.
	_, phase := math.Modf(float64(n) * math.Phi)
	offset := seconds(phase * s.interval.Seconds()).Truncate(10 * time.Second)

	t.Name = s.name(0)
	switch steps := b.steps(s, 0, 0); {
	case s.repeats():
		b.addShuttles(s, t, slices.Concat(steps[1:], b.steps(s, 1, steps[len(steps)-1].leaves)[1:]))
	case s.turns(0):
		b.addStream(s, t, offset, slices.Concat(steps, b.steps(s, 1, steps[len(steps)-1].leaves)[1:]))
	default:
		b.addStream(s, t, offset, steps)
		if len(s.Trips) > 1 {
			t.Name = s.name(1)
			b.addStream(s, t, (offset+s.interval/2)%s.interval, b.steps(s, 1, 0))
		}
	}
}

// steps lists the stops of a trip that starts at some time.
func (b *trainWriter) steps(s *Service, i int, start time.Duration) (steps []step) {
	t, clock := s.Trips[i], s.ClockOf(b.Rails, i)
	for k, c := range t.Calls {
		stop := plan.Stop{Station: c.Station.ID, Platform: c.ID, Reverse: k == len(t.Calls)-1 && s.turns(i)}
		if dwell := s.dwell(i, k); dwell != plan.DefaultDwell {
			stop.Dwell = new(plan.Seconds(dwell.Seconds()))
		}
		// On a single line, trains cross wherever a station has room.
		if 0 < k && k < len(t.Calls)-1 && b.Load[t.Ways[c.Leg].Reverse()] > 0 && hasLoop(b.Router, c, s.Stock.Length()) {
			stop.Platform = ""
		}
		steps = append(steps, step{stop, c.Facing, start + clock.leaves(c.Along) - clock.reaches(t.First().Along)})
	}
	return steps
}

// addShuttles spreads a service's trains evenly round a cycle of stops.
func (b *trainWriter) addShuttles(s *Service, t plan.Train, cycle []step) {
	t.Then = "repeat"
	round, last := cycle[len(cycle)-1].leaves, -1
	for at := time.Duration(0); at < round-s.interval/2; at += s.interval {
		from := slices.IndexFunc(cycle, func(st step) bool { return st.leaves > at })
		if from > last {
			last = from
			from = (from + len(cycle) - 1) % len(cycle)
			b.addTrain(s, t, slices.Concat(cycle[from:], cycle[:from]))
		}
	}
}

// addStream writes a pattern of trains that make some stops and leave the map.
// Those that would have come before the map starts begin part way along.
func (b *trainWriter) addStream(s *Service, t plan.Train, offset time.Duration, steps []step) {
	pattern := t
	pattern.Enter, pattern.Every = new(dayStart+plan.Clock(offset.Seconds())), plan.Seconds(s.interval.Seconds())
	b.addTrain(s, pattern, steps)

	t.Then = "leave"
	last := -1
	for gone := s.interval - offset; gone < steps[len(steps)-1].leaves; gone += s.interval {
		// Each starts at the stop that it would last have left.
		from := max(0, slices.IndexFunc(steps, func(st step) bool { return st.leaves > gone })-1)
		if from > last && (from > 0 || offset > 3*time.Minute) {
			last = from
			b.addTrain(s, t, steps[from:])
		}
	}
}

func (b *trainWriter) addTrain(s *Service, t plan.Train, steps []step) {
	t.ID = b.ids.Claim(t.ID, ".")
	if steps[0].Platform != "" { // the platforms of a station need not run one way
		t.Facing = cmp.Or(laid.FacingWord(steps[0].facing), "forward")
	}
	for _, st := range steps {
		t.Stops = append(t.Stops, st.Stop)
	}
	b.plan.Trains, b.owners[t.ID] = append(b.plan.Trains, t), s
}
