package route

import (
	"encoding/binary"
	"iter"
	"slices"
	"strconv"

	"railsim/sim/internal/section"
)

// Stop is where a train may make one call.
type Stop struct {
	Marks   []Mark
	Others  []section.Way // the station's other marks, to which a dispatcher may send it
	Reverse bool          // it leaves the way it came
	Aside   bool          // it is to be overtaken here, so it keeps off the quickest platform
}

// Mark is a stopping place.
type Mark struct {
	Way   section.Way
	Short bool // the platform is shorter than the train

	wrongExit bool // a train could leave it only against the flow
}

// cost returns what counts against stopping at m.
func (m Mark) cost() (c cost) {
	if m.Short {
		c = shortCost
	}
	if m.wrongExit {
		c |= againstFlow
	}
	return c
}

// Itinerary is the stops of a train. Leg i is the run to stop i.
type Itinerary struct {
	Stops  []Stop
	Again  int32 // the leg that follows the last, or len(Stops) if none does
	Leaves bool  // the train leaves the map after its last stop

	goals   []*goal // by leg
	current []*goal // the same with their wrong exits marked, or nil until they are needed
}

// After returns the leg that follows leg.
func (it *Itinerary) After(leg int32) int32 {
	if int(leg)+1 == len(it.Stops) {
		return it.Again
	}
	return leg + 1
}

// Over reports whether leg comes after the last.
func (it *Itinerary) Over(leg int32) bool { return int(leg) >= len(it.Stops) }

// Calls reports whether a train on leg that comes to the end of w stops there.
func (it *Itinerary) Calls(leg int32, w section.Way) bool {
	if it.Over(leg) {
		return false
	}
	stop := &it.Stops[leg]
	return slices.Contains(stop.Others, w) || slices.ContainsFunc(stop.Marks, func(m Mark) bool { return m.Way == w })
}

// From returns the itinerary that starts at one of the stops of a prepared one.
// If that repeats, the stop must not be beyond Again.
func (it *Itinerary) From(stop int32) *Itinerary {
	return &Itinerary{Stops: it.Stops[stop:], Again: it.Again - stop, Leaves: it.Leaves, goals: it.goals[stop:], current: it.current[stop:]}
}

// Bars reports whether a train standing on taken is all that keeps another from
// running its legs up to and including last.
func (r *Router) Bars(taken []section.Way, it *Itinerary, p Pose, last int32) bool {
	runs := func(taken []section.Way) bool {
		poses := []Pose{p}
		for leg := p.Leg; leg <= last && !it.Over(leg) && len(poses) > 0; leg++ {
			poses = r.arrivals(it, leg, poses, taken)
		}
		return len(poses) > 0
	}
	return !runs(taken) && runs(nil)
}

// appendKey appends text that only an equal itinerary in the same region has.
func (it *Itinerary) appendKey(key []byte, region int32) []byte {
	number := func(n int) { key = binary.AppendVarint(key, int64(n)) }
	flag := func(set bool) { key = strconv.AppendBool(key, set) }
	number(int(region))
	number(int(it.Again))
	flag(it.Leaves)
	for _, stop := range it.Stops {
		key = appendMarks(key, stop.Marks)
		flag(stop.Reverse)
		flag(stop.Aside)
		number(len(stop.Others))
		for _, w := range stop.Others {
			number(int(w))
		}
	}
	return key
}

// Prepare returns it ready for use in a region. Trains with the same stops
// get the same Itinerary.
func (r *Router) Prepare(region int32, it Itinerary) *Itinerary {
	r.key = it.appendKey(r.key[:0], region)
	if known, ok := r.itineraries[string(r.key)]; ok {
		return known
	}
	it.goals, it.current = make([]*goal, len(it.Stops)), make([]*goal, len(it.Stops))
	for leg, stop := range it.Stops {
		it.goals[leg] = r.goals.of(slices.DeleteFunc(slices.Clone(stop.Marks), func(m Mark) bool {
			return r.g.Region(m.Way) != region || !r.g.Routable(m.Way)
		}))
	}
	for r.dropDeadEnds(&it) {
	}
	for leg := range it.current {
		if after := it.After(int32(leg)); !it.Over(after) {
			it.goals[after].dependents = append(it.goals[after].dependents, &it.current[leg])
		}
	}
	r.itineraries[string(r.key)], r.itinerariesIn[region] = &it, append(r.itinerariesIn[region], &it)
	return &it
}

// dropDeadEnds takes from each goal the marks from which the next stop cannot be
// reached, unless that is all of them. It reports whether it took any.
func (r *Router) dropDeadEnds(it *Itinerary) (dropped bool) {
	for leg := int32(len(it.Stops)) - 1; leg >= 0; leg-- {
		if it.Over(it.After(leg)) {
			continue
		}
		marks, next := it.goals[leg].marks, it.goals[it.After(leg)]
		useful := slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool {
			return !r.reaches(next, m.Way) && !r.reaches(next, m.Way.Reverse())
		})
		if 0 < len(useful) && len(useful) < len(marks) {
			it.goals[leg], dropped = r.goals.of(useful), true
		}
	}
	return dropped
}

// Warm works out now what the first trains would otherwise wait for.
func (r *Router) Warm() {
	for _, it := range r.itineraries {
		for leg := range int32(len(it.goals)) {
			r.currentGoal(it, leg)
			for _, from := range r.exits(it, leg) {
				r.moves.towards(r.currentGoal(it, it.After(leg)), from)
			}
		}
	}
}

// exits yields the index of each mark of a leg from which the next leg may well
// start, and the place from which a train there sets off. It leaves out marks
// that are against the flow, and those from which the way is far longer than
// from another, as it is for a train that faces away from its next stop.
func (r *Router) exits(it *Itinerary, leg int32) iter.Seq2[int, section.Way] {
	return func(yield func(int, section.Way) bool) {
		if it.Over(it.After(leg)) {
			return
		}
		marks, next := it.goals[leg].marks, it.goals[it.After(leg)]
		departures := make([]section.Way, len(marks))
		for i, m := range marks {
			departures[i], _ = r.departure(next, it.leaving(leg, m.Way))
		}
		if !slices.ContainsFunc(departures, func(w section.Way) bool { return r.reaches(next, w) }) {
			return
		}
		first := r.areas.firstArea(next, departures...)
		for i, from := range departures {
			if m := marks[i].Way; r.flow[m.Section()].opposes(m) || !r.reaches(next, from) {
				continue
			}
			if (r.areas.enters(r.areas.area(next, first), from) || r.areas.enters(r.areas.area(next, first+1), from)) && !yield(i, from) {
				return
			}
		}
	}
}

// leaving returns the pose of a train that has ended a leg at a mark. Its length
// is left out.
func (it *Itinerary) leaving(leg int32, mark section.Way) Pose {
	return Pose{Body: []section.Way{mark}, Leg: it.After(leg), Turn: it.Stops[leg].Reverse}
}

// currentGoal returns a leg's goal under the present flows and obstacles.
func (r *Router) currentGoal(it *Itinerary, leg int32) *goal {
	if it.current[leg] == nil {
		it.current[leg] = r.withExitCosts(it, leg)
	}
	return it.current[leg]
}

// withExitCosts returns a leg's goal with a cost on each platform that the train
// could leave only against the flow, as at a terminus that has one crossover.
func (r *Router) withExitCosts(it *Itinerary, leg int32) *goal {
	g := it.goals[leg]
	if len(g.marks) < 2 {
		return g
	}
	marks, wrongExits := slices.Clone(g.marks), 0
	for i, from := range r.exits(it, leg) {
		if a := r.areas.areaFor(it.goals[it.After(leg)], from); r.areas.toGo(a, from).hindrance() == againstFlow {
			marks[i].wrongExit = true
			wrongExits++
		}
	}
	if wrongExits == 0 || wrongExits == len(marks) {
		return g
	}
	return r.goals.of(marks)
}
