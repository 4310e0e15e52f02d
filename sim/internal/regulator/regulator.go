// Package regulator decides who goes next, by which way and to which platform.
// It takes track only through the interlocking, and only when package deadlock
// finds that safe.
//
// A train asks for track with a request, and waits in its region's queue until
// it is granted a move. A mark is the place at which it stops in a platform. A
// parked train cannot move, for now or for good, and others are routed round it.
// An uncontrolled train keeps a constant speed and heeds no signal.
package regulator

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/deadlock"
	"railsim/sim/internal/fleet"
	"railsim/sim/internal/interlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/track"
)

// Train names a train by its index.
type Train = interlock.Train

// Nobody is no train.
const Nobody = interlock.Nobody

// Progress is how far a train has been routed.
type Progress struct {
	Leg          int32      // the stop that it is making for
	Marked       bool       // its path has reached that stop
	Mark         track.Dist // and this is where
	Turn         bool       // its last stop told it to reverse
	Parked       bool
	Uncontrolled bool
}

// A client is what the regulator knows of one train.
type client struct {
	*interlock.Authority
	Progress
	body      *fleet.Train
	working   *timetable.Working
	itinerary *route.Itinerary
	region    int32
	expected  *route.Pose // where it will appear, if it has yet to
}

// Regulator routes the trains on one graph.
type Regulator struct {
	g       *section.Graph
	signals *interlock.Interlock
	fleet   *fleet.Fleet
	router  *route.Router
	planner *deadlock.Planner
	clients []client
	members [][]Train // by region: all that are, were or will be in it, in order
	manual  map[int]bool
	queues  queues
	scratch []section.Way
}

// New returns a regulator for n trains, each to be added before use.
func New(g *section.Graph, signals *interlock.Interlock, trains *fleet.Fleet, n int) *Regulator {
	r := &Regulator{
		g: g, signals: signals, fleet: trains, router: route.New(g), clients: make([]client, n),
		members: make([][]Train, len(g.Regions)), manual: map[int]bool{}, queues: newQueues(len(g.Regions), n),
	}
	r.planner = deadlock.New(g, r.router, n, r.busy)
	return r
}

// Add gives a train its working, and the stops of that in the train's region.
func (r *Regulator) Add(body *fleet.Train, working *timetable.Working, region int32, stops route.Itinerary) {
	t, it := body.ID, r.router.Prepare(region, stops)
	r.clients[t] = client{Authority: body.Authority, body: body, working: working, itinerary: it, region: region}
	r.queues.region[t] = region
	at, _ := slices.BinarySearch(r.members[region], t)
	r.members[region] = slices.Insert(r.members[region], at, t)
	r.planner.Describe(t, it, body.Length())
}

// Expect says where a train will appear, so that the flows allow for it.
func (r *Regulator) Expect(t Train, body []section.Way, leg int32) {
	r.clients[t].expected = &route.Pose{Body: body, Leg: leg}
}

// Place puts a train on a path that starts at from on its odometer, whoever
// else is there. Open or Restore must follow.
func (r *Regulator) Place(t Train, path []section.Way, from, head track.Dist, p Progress) {
	r.clients[t].Progress, r.clients[t].expected = p, nil
	r.signals.Place(t, path, from, head)
}

// Open chooses the flows and finds the witnesses, once the trains are placed.
func (r *Regulator) Open() {
	for t := range r.clients {
		if r.placed(Train(t)) {
			r.tellPlanner(Train(t))
		}
	}
	for region := range int32(len(r.members)) {
		r.router.SetObstacles(region, r.obstacles(region))
		r.assignFlows(region)
	}
}

func (r *Regulator) placed(t Train) bool {
	return 0 <= t && int(t) < len(r.clients) && r.clients[t].Authority != nil && len(r.clients[t].Path) > 0
}

// Warm works out routes ahead of need, so that no step is slow for it.
func (r *Regulator) Warm() { r.router.Warm() }

// Enter puts a train on the map with its head at the end of body, and 0 on its
// odometer, if that is safe. If not, it says why and names a train to wait for.
func (r *Regulator) Enter(t Train, body []section.Way, p Progress) (refused Cause, blocker Train) {
	c := &r.clients[t]
	if by, held := r.signals.Obstruction(t, body); held || r.signals.Shut(body...) || r.g.Region(body[0]) != c.region {
		return LineAhead, by.Train
	}
	if !p.Uncontrolled {
		if ok, blocker := r.planner.Admit(t, r.restingPose(c, p, body)); !ok {
			return Unsafe, blocker
		}
	}
	r.Place(t, body, -r.g.Total(body), 0, p)
	if r.planner.Obstacle(t) {
		r.review(c.region)
	}
	return 0, Nobody
}

// Remove takes a train off the map.
func (r *Regulator) Remove(t Train) {
	region, wasObstacle := r.clients[t].region, r.planner.Obstacle(t)
	r.queues.withdraw(t)
	r.signals.Remove(t)
	r.planner.Remove(t)
	r.queues.wake(region)
	if wasObstacle || r.planner.Lost(region) > 0 {
		r.review(region)
	}
}

// Progress returns how far a train has been routed, which the caller must not change.
func (r *Regulator) Progress(t Train) *Progress { return &r.clients[t].Progress }

// Itinerary returns a train's stops.
func (r *Regulator) Itinerary(t Train) *route.Itinerary { return r.clients[t].itinerary }

// Stop returns where a train that keeps to its authority comes to rest.
func (r *Regulator) Stop(t Train) track.Dist {
	c := &r.clients[t]
	if c.Marked {
		return c.Mark
	}
	if _, signal := r.g.Signal(c.End()); signal {
		return c.To - route.SignalMargin
	}
	return c.To
}

// Forecast returns the path that a train is expected to take beyond its
// authority to reach its next stop, and whether it gets there.
func (r *Regulator) Forecast(t Train) (path []section.Way, arrives bool) {
	c := &r.clients[t]
	if c.Marked || c.Uncontrolled {
		return nil, c.Marked
	}
	from := c.End()
	set, _ := r.signals.RouteFrom(from)
	for _, w := range set.Ways {
		path, from = append(path, w), w
		if c.itinerary.Calls(c.Leg, w) {
			return path, true
		}
	}
	return r.router.Forecast(path, c.itinerary, from, c.Leg)
}

// Reverses reports whether a train must change ends before it can go on.
func (r *Regulator) Reverses(t Train) bool {
	c := &r.clients[t]
	if c.Marked || c.Uncontrolled {
		return false
	}
	_, reverse := r.router.Moves(c.itinerary, r.planner.Pose(t))
	return reverse
}

// busy reports whether a train will want no more track for a good while, so
// that it is not counted on to make way.
func (r *Regulator) busy(t Train) bool {
	const longWait = 2 * clock.Minute
	c, req, now := &r.clients[t], &r.queues.requests[t], r.fleet.Now()
	ready := c.working.NotBefore()
	if c.Marked {
		ready = max(ready, c.working.Booking(c.Leg).Depart.At, now+c.working.Dwell(c.Leg))
	} else if c.working.Phase == timetable.Dwelling {
		ready = c.working.Ready()
	}
	return c.working.Held || c.body.Failed || ready > now+longWait || req.Active && req.Cause == ManualSignal
}
