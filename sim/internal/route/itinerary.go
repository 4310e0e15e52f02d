package route

import (
	"fmt"
	"slices"

	"railsim/sim/internal/section"
	"railsim/track"
)

// Stop is where a train may make one call.
type Stop struct {
	Marks   []Mark
	Others  []section.Way // the station's other marks, to which a dispatcher may send it
	Reverse bool          // it leaves the way it came
}

// Mark is a stopping place.
type Mark struct {
	Way   section.Way
	Short bool // the platform is shorter than the train

	trap bool // the way on from it is against the flow
}

// Itinerary is the stops of a train. Leg i is the run to stop i.
type Itinerary struct {
	Stops  []Stop
	Again  int32 // the leg that follows the last, or len(Stops) if none does
	Leaves bool  // the train leaves the map after its last stop

	goals []*goal // by leg
	aims  []*goal // the same with their traps marked, once measured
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

// Meets reports whether two itineraries can call at the same mark.
func (it *Itinerary) Meets(other *Itinerary) bool {
	for _, g := range it.goals {
		for _, m := range g.marks {
			if slices.ContainsFunc(other.goals, func(h *goal) bool { _, ok := h.arrival(m.Way); return ok }) {
				return true
			}
		}
	}
	return false
}

// A goal is a set of marks, and the routes that lead to them. Its tables are
// indexed by [section.Graph.Local], and speak of a train at the end of a way.
type goal struct {
	region  int32
	marks   []Mark
	reaches []bool
	toGo    []cost  // worked out when first needed
	known   []int32 // where in moves a way's are, counting from 1, once they are found
	moves   [][]Move
}

// arrival returns the cost of stopping at w, if it is one of the marks.
func (g *goal) arrival(w section.Way) (cost, bool) {
	for _, m := range g.marks {
		if m.Way != w {
			continue
		}
		var c cost
		if m.Short {
			c = shortCost
		}
		if m.trap {
			c |= againstFlow
		}
		return c, true
	}
	return 0, false
}

// Prepare returns it ready for use in a region. Trains with the same stops
// get the same Itinerary.
func (r *Router) Prepare(region int32, it Itinerary) *Itinerary {
	key := fmt.Sprint(region, it.Stops, it.Again, it.Leaves)
	if known, ok := r.itineraries[key]; ok {
		return known
	}
	it.goals, it.aims = make([]*goal, len(it.Stops)), make([]*goal, len(it.Stops))
	for leg, stop := range it.Stops {
		it.goals[leg] = r.goal(region, slices.DeleteFunc(slices.Clone(stop.Marks), func(m Mark) bool {
			return r.g.Region(m.Way) != region || !r.g.Routable(m.Way)
		}))
	}
	// A mark is no use if the next stop cannot be reached from it.
	for pruned := true; pruned; {
		pruned = false
		for leg := int32(len(it.Stops)) - 1; leg >= 0; leg-- {
			if it.Over(it.After(leg)) {
				continue
			}
			marks, next := it.goals[leg].marks, it.goals[it.After(leg)]
			useful := slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool {
				return !r.reaches(next, m.Way) && !r.reaches(next, m.Way.Reverse())
			})
			if 0 < len(useful) && len(useful) < len(marks) {
				it.goals[leg], pruned = r.goal(region, useful), true
			}
		}
	}
	r.itineraries[key], r.itinerariesIn[region] = &it, append(r.itinerariesIn[region], &it)
	return &it
}

func (r *Router) goal(region int32, marks []Mark) *goal {
	key := fmt.Sprint(region, marks)
	if known, ok := r.goals[key]; ok {
		return known
	}
	g := &goal{region: region, marks: marks, reaches: make([]bool, 2*len(r.g.Regions[region]))}
	var queue []section.Way
	for _, m := range marks {
		queue = append(queue, m.Way)
	}
	for i := 0; i < len(queue); i++ {
		for _, back := range r.g.Next(queue[i].Reverse()) {
			if w := back.Reverse(); !r.reaches(g, w) {
				if g.reaches[r.g.Local(w)] = true; r.g.Routable(w) {
					queue = append(queue, w)
				}
			}
		}
	}
	r.goals[key], r.goalsIn[region] = g, append(r.goalsIn[region], g)
	return g
}

func (r *Router) reaches(g *goal, from section.Way) bool { return g.reaches[r.g.Local(from)] }

// Warm works out now what the first trains would otherwise wait for.
func (r *Router) Warm() {
	for _, it := range r.itineraries {
		for leg := range it.goals {
			r.aim(it, int32(leg))
		}
	}
}

// aim returns a leg's goal, measured, under the present flows. A platform is a
// poor choice if the train could leave it only against the flow, as at a
// terminus that has one crossover.
func (r *Router) aim(it *Itinerary, leg int32) *goal {
	if it.aims[leg] == nil {
		it.aims[leg] = r.measured(r.withTraps(it, leg))
	}
	return it.aims[leg]
}

func (r *Router) withTraps(it *Itinerary, leg int32) *goal {
	g := it.goals[leg]
	if it.Over(it.After(leg)) {
		return g
	}
	next, marks, traps := r.measured(it.goals[it.After(leg)]), slices.Clone(g.marks), 0
	for i, m := range marks {
		from, _ := r.departure(next, Pose{Body: []section.Way{m.Way}, Turn: it.Stops[leg].Reverse})
		// A mark that is itself against the flow is shunned already.
		if next.toGo[r.g.Local(from)].hindrance() == againstFlow && !r.flow[m.Way.Section()].opposes(m.Way) {
			marks[i].trap = true
			traps++
		}
	}
	if traps == 0 || traps == len(marks) {
		return g
	}
	return r.goal(g.region, marks)
}

// measured fills in the cost of reaching g from every way, working backwards.
func (r *Router) measured(g *goal) *goal {
	if g.toGo != nil {
		return g
	}
	g.toGo, g.known, g.moves = slices.Repeat([]cost{unreachable}, len(g.reaches)), make([]int32, len(g.reaches)), nil
	s := r.search.start()
	for _, m := range g.marks {
		stop, _ := g.arrival(m.Way)
		s.offer(m.Way, none, stop, r.enter(m.Way), 0)
	}
	for w, c, ok := s.pop(); ok; w, c, ok = s.pop() {
		for _, back := range r.g.Next(w.Reverse()) {
			before := back.Reverse()
			at := r.g.Local(before)
			g.toGo[at] = min(g.toGo[at], c)
			if _, isMark := g.arrival(before); !isMark && r.g.Routable(before) {
				s.offer(before, w, c, r.enter(before), 0)
			}
		}
	}
	return g
}

// Pose is a train at rest at the end of its authority.
type Pose struct {
	Body []section.Way // under it, tail first
	Leg  int32
	Turn bool // its last stop told it to reverse
}

// Head returns the place at which it waits.
func (p Pose) Head() section.Way { return p.Body[len(p.Body)-1] }

// SignalMargin is how far before a signal at stop a train halts.
const SignalMargin = 5 * track.Metre

// Rest returns the part of a path under a train that has come to rest at its
// end: at a mark if it arrives, and otherwise perhaps short of a signal.
func Rest(g *section.Graph, path []section.Way, length track.Dist, arrives bool) []section.Way {
	if !arrives {
		length += SignalMargin
	}
	i := len(path)
	for ; i > 0 && length > 0; i-- {
		length -= g.Length(path[i-1])
	}
	return path[i:]
}
