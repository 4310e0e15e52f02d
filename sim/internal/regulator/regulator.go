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
	"railsim/train"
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
	top       train.Speed // of its stock
	region    int32
	expected  *route.Pose // where it will appear, if it has yet to
	replanAt  clock.Tick  // if its plan is outdated, no other is sought before this
}

// Regulator routes the trains on one graph.
type Regulator struct {
	g         *section.Graph
	signals   *interlock.Interlock
	fleet     *fleet.Fleet
	router    *route.Router
	proof     *deadlock.Proof
	clients   []client
	members   [][]Train // by region: all that are, were or will be in it, in order
	manual    map[int]bool
	queues    queues
	junctions []bool // by region: trains there can meet or pass
	estimates estimates
}

// New returns a regulator for n trains, each to be added before use.
func New(g *section.Graph, signals *interlock.Interlock, trains *fleet.Fleet, n int) *Regulator {
	r := &Regulator{
		g: g, signals: signals, fleet: trains, router: route.New(g), clients: make([]client, n),
		members: make([][]Train, len(g.Regions)), manual: map[int]bool{}, queues: newQueues(len(g.Regions), n),
	}
	r.estimates.first, r.estimates.limits = make([]int32, len(g.Sections)), make([]train.Speed, 2*len(g.Sections))
	r.junctions = make([]bool, len(g.Regions))
	for _, s := range g.Sections {
		r.junctions[s.Region] = r.junctions[s.Region] || len(s.Fouls) > 0
	}
	r.proof = deadlock.New(g, r.router, n)
	r.proof.Closed = signals.Closed()
	return r
}

// Add gives a train its working, and the stops of that in the train's region.
func (r *Regulator) Add(body *fleet.Train, working *timetable.Working, region int32, stops route.Itinerary) {
	t, it := body.ID, r.router.Prepare(region, stops)
	r.clients[t] = client{Authority: body.Authority, body: body, working: working, itinerary: it, region: region, top: max(train.SpeedOf(body.Stock.MaxSpeed), 1)}
	r.queues.region[t], r.queues.priority[t] = region, working.Service.Priority
	at, _ := slices.BinarySearch(r.members[region], t)
	r.members[region] = slices.Insert(r.members[region], at, t)
	r.proof.Describe(t, it, body.Length())
	r.proof.Book(t, working.Departures())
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

func (r *Regulator) placed(t Train) bool {
	return 0 <= t && int(t) < len(r.clients) && r.clients[t].Authority != nil && len(r.clients[t].Path) > 0
}

// Warm works out routes ahead of need, so that no step is slow for it.
func (r *Regulator) Warm() { r.router.Warm() }

// Remove takes a train off the map.
func (r *Regulator) Remove(t Train) {
	region, wasObstacle := r.clients[t].region, r.isObstacle(t)
	r.queues.withdraw(t)
	r.signals.Remove(t)
	r.proof.Remove(t)
	r.queues.wake(region)
	if wasObstacle {
		r.findObstacles(region)
	}
}

// SetStops gives trains that have the same stops those stops with other platforms open to them.
func (r *Regulator) SetStops(trains []Train, stops route.Itinerary) {
	var was, now *route.Itinerary
	for _, t := range trains {
		c := &r.clients[t]
		if c.itinerary == nil {
			continue
		}
		if c.itinerary != was {
			was, now = c.itinerary, r.router.Prepare(c.region, stops)
		}
		c.itinerary = now
		r.proof.Describe(t, now, c.body.Length())
		r.proof.Outdate(t)
	}
}

// FollowClosure follows a change to which sections of a region are closed.
func (r *Regulator) FollowClosure(region int32) {
	r.proof.Closed = r.signals.Closed()
	for _, t := range r.proof.Present(region) {
		r.clients[t].replanAt = 0
		if r.proof.Uses(t, r.proof.Closed) {
			r.proof.Outdate(t)
		}
	}
	r.findObstacles(region)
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
	_, reverse := r.router.Moves(c.itinerary, r.proof.Pose(t))
	return reverse
}
