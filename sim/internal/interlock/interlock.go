// Package interlock decides which train may use which track.
//
// A train's authority is the path that it holds, from under its tail to where
// it must stop. It asks for more as it goes, and gives up each section as its
// tail leaves it. A route is track that a player has set from a signal, which
// the next train to come there takes. An aspect is what a signal shows.
package interlock

import (
	"slices"

	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/internal/witness"
	"railsim/track"
)

// Train names a train by its index.
type Train = witness.Train

// Nobody is no train.
const Nobody = witness.Nobody

// Tick counts steps of 20 ms.
type Tick int64

const second Tick = 50

// Fleet is what the interlocking needs to know of the trains, and to tell them.
type Fleet interface {
	// Head returns a train's odometer, and whether it is standing.
	Head(Train) (at track.Dist, standing bool)
	// Busy reports whether a train will not want more track for some time.
	Busy(Train) bool
	// Changed says that a train's path has grown, been cut or turned round.
	Changed(Train)
	// Granted says that a train's request was met, after Changed.
	Granted(Train)
	// Nudge asks a train that lingers to draw up to the end of its authority.
	Nudge(Train)
}

// Authority is a train's path, measured on its odometer.
type Authority struct {
	Path     []section.Way
	From, To track.Dist // the ends of Path
	Head     int        // the index in Path of the way under its head
	HeadEnd  track.Dist // where that way ends
	Progress
}

// Progress is where a train has got to in its itinerary.
type Progress struct {
	Leg    int32      `json:"leg"`              // the stop that it is making for
	Marked bool       `json:"marked,omitempty"` // its path has reached that stop
	Mark   track.Dist `json:"mark,omitempty"`   // and this is where
	Turn   bool       `json:"turn,omitempty"`   // its last stop told it to reverse
	Parked bool       `json:"parked,omitempty"` // it cannot move
	Rogue  bool       `json:"rogue,omitempty"`  // it heeds no signal, so cannot be planned for
}

// End returns the place at which the authority ends.
func (a *Authority) End() section.Way { return a.Path[len(a.Path)-1] }

type client struct {
	Authority
	itinerary *route.Itinerary
	length    track.Dist
	region    int32
	expected  *route.Pose // where it will appear, if it has yet to
	request   Request
}

// Interlock holds the reservations on one graph.
type Interlock struct {
	g       *section.Graph
	router  *route.Router
	planner *witness.Planner
	fleet   Fleet
	clients []client
	regions []region
	due     []int32 // the regions whose queues may now move
	ledger
	panel
	scratch []section.Way
}

type region struct {
	members []Train // all that are, were or will be in it, in order
	queue   []Train // those waiting for track, longest first
	due     bool
}

// New returns an interlocking for n trains, each to be described before use.
func New(g *section.Graph, n int, fleet Fleet) *Interlock {
	router := route.New(g)
	x := &Interlock{
		g: g, router: router, fleet: fleet, clients: make([]client, n), regions: make([]region, len(g.Regions)),
		ledger: newLedger(g), panel: newPanel(g),
	}
	x.planner = witness.New(g, router, n, x.busy)
	return x
}

// Describe gives a train its region, stops and length.
func (x *Interlock) Describe(t Train, region int32, stops route.Itinerary, length track.Dist) {
	c, it := &x.clients[t], x.router.Prepare(region, stops)
	c.region, c.itinerary, c.length = region, it, length
	reg := &x.regions[region]
	at, _ := slices.BinarySearch(reg.members, t)
	reg.members = slices.Insert(reg.members, at, t)
	x.planner.Describe(t, it, length)
}

// Authority returns a train's authority, which the caller must not change.
func (x *Interlock) Authority(t Train) *Authority { return &x.clients[t].Authority }

// Itinerary returns a train's stops.
func (x *Interlock) Itinerary(t Train) *route.Itinerary { return x.clients[t].itinerary }

// Expect says where a train will appear, so that the flows allow for it.
func (x *Interlock) Expect(t Train, body []section.Way, leg int32) {
	x.clients[t].expected = &route.Pose{Body: body, Leg: leg}
}

// Place puts a train on a path that starts at from on its odometer, whoever
// else is there. Open or Resume must follow.
func (x *Interlock) Place(t Train, path []section.Way, from, head track.Dist, p Progress) {
	c := &x.clients[t]
	c.Authority, c.expected = Authority{Path: append(c.Path[:0], path...), From: from, To: from + x.g.Total(path), Progress: p}, nil
	for _, w := range path {
		x.take(holder(t), w)
	}
	x.setSwitches(path)
	x.findHead(c, head)
}

// Open lays the flows and finds the witnesses, once the trains are placed.
func (x *Interlock) Open() {
	for t := range x.clients {
		if len(x.clients[t].Path) > 0 {
			x.seat(Train(t))
		}
	}
	for r := range x.regions {
		x.router.SetObstacles(int32(r), x.obstacles(int32(r)))
		x.relay(int32(r))
	}
}

// Warm works out routes ahead of need, so that no step is slow for it.
func (x *Interlock) Warm() { x.router.Warm() }

// Enter puts a train on the map with its head at the end of body, and 0 on its
// odometer, if that is safe. If not, it says why and names a train to wait for.
func (x *Interlock) Enter(t Train, body []section.Way, p Progress) (refused Cause, blocker Train) {
	c := &x.clients[t]
	if _, by, held := x.obstruction(holder(t), body); held || x.shut(body) || x.g.Region(body[0]) != c.region {
		return LineAhead, by.train()
	}
	if !p.Rogue {
		trial := *c
		trial.Progress = p
		if ok, blocker := x.planner.Admit(t, x.pose(&trial, body)); !ok {
			return Unsafe, blocker
		}
	}
	x.Place(t, body, -x.g.Total(body), 0, p)
	if x.planner.Obstacle(t) {
		x.review(c.region)
	}
	return 0, Nobody
}

// Remove takes a train off the map.
func (x *Interlock) Remove(t Train) {
	c := &x.clients[t]
	x.Withdraw(t)
	x.dropRoute(c.End())
	for _, w := range c.Path {
		x.release(holder(t), w)
	}
	c.Path = nil
	wasObstacle := x.planner.Obstacle(t)
	x.planner.Remove(t)
	if x.wake(c.region); wasObstacle || x.planner.Lost(c.region) > 0 {
		x.review(c.region)
	}
}

// Arrive records that a train has made its stop, or has missed it. Any track
// that it holds beyond its head is given up.
func (x *Interlock) Arrive(t Train) {
	c := &x.clients[t]
	c.Leg, c.Turn, c.Marked, c.Mark = c.itinerary.After(c.Leg), c.itinerary.Stops[c.Leg].Reverse, false, 0
	if _, standing := x.fleet.Head(t); standing {
		x.cut(t, c.Head+1)
	}
	if now, planned := x.planner.Pose(t), x.pose(c, c.Path); now.Leg != planned.Leg || !slices.Equal(now.Body, planned.Body) {
		x.reseat(t)
	}
}

// Park says whether a standing train is unable to move. A parked train gives up
// the track ahead, and others are routed round it where they can be.
func (x *Interlock) Park(t Train, parked bool) {
	c := &x.clients[t]
	if c.Parked = parked; parked {
		at, _ := x.fleet.Head(t)
		x.findHead(c, at)
		x.Withdraw(t)
		x.cut(t, c.Head+1)
	}
	x.reseat(t)
}

// SetBack turns a standing train's path round, so that its driver can set back
// or go forward again. While it is setting back, it counts as parked.
func (x *Interlock) SetBack(t Train, back bool) {
	c := &x.clients[t]
	x.Withdraw(t)
	x.cut(t, c.Head+1)
	if x.flip(t); c.Mark > c.To {
		c.Marked, c.Mark = false, 0
	}
	c.Parked = back
	x.reseat(t)
	x.fleet.Changed(t)
}

// pose returns how a train will stand at the end of path.
func (x *Interlock) pose(c *client, path []section.Way) route.Pose {
	pose := route.Pose{Body: route.Rest(x.g, path, c.length, c.Marked && c.Mark >= c.To), Leg: c.Leg, Turn: c.Turn}
	if c.Parked {
		pose.Body = path // it stays where it is, which may be well short of the end
	}
	if c.Marked {
		pose.Leg, pose.Turn = c.itinerary.After(c.Leg), c.itinerary.Stops[c.Leg].Reverse
	}
	return pose
}

// seat tells the planner where a train will come to rest.
func (x *Interlock) seat(t Train) {
	if c := &x.clients[t]; c.Rogue && !c.Parked {
		x.planner.Remove(t)
	} else {
		x.planner.Place(t, x.pose(c, c.Path), c.Parked)
	}
}

// reseat follows a change to a path that the planner was not asked about.
func (x *Interlock) reseat(t Train) {
	x.seat(t)
	x.review(x.clients[t].region)
}

// review brings a region's routes and witness up to date.
func (x *Interlock) review(r int32) {
	if x.router.SetObstacles(r, x.obstacles(r)) {
		x.relay(r)
	} else {
		x.planner.Review(r)
	}
	x.wake(r)
}

// relay chooses a region's flows afresh, from where its trains now are.
func (x *Interlock) relay(r int32) {
	var travellers []route.Traveller
	for _, t := range x.regions[r].members {
		c := &x.clients[t]
		switch pose := x.planner.Pose(t); {
		case c.Rogue || c.Parked:
		case c.expected != nil:
			travellers = append(travellers, route.Traveller{Itinerary: c.itinerary, Pose: *c.expected})
		case len(c.Path) > 0 && !c.itinerary.Over(pose.Leg):
			travellers = append(travellers, route.Traveller{Itinerary: c.itinerary, Pose: pose, Present: true})
		}
	}
	lay := func(attempt int) (lost int) {
		x.router.Lay(r, travellers, attempt)
		x.planner.Review(r)
		return x.planner.Lost(r)
	}
	// If the flows leave trains without a witness, others may not. A large
	// region can afford fewer attempts.
	attempts := min(max(20_000/len(x.g.Regions[r]), 1), 3*len(travellers), 12)
	best, least := 0, lay(0)
	for attempt := 1; attempt < attempts && least > 0; attempt++ {
		if lost := lay(attempt); lost < least {
			best, least = attempt, lost
		}
	}
	if least > 0 && best < attempts-1 {
		lay(best)
	}
}

// rethink tries new flows for a region, and keeps them unless they leave more
// trains without a witness.
func (x *Interlock) rethink(r int32) {
	flows, lost := slices.Clone(x.router.Flows()), x.planner.Lost(r)
	old := x.planner.Snapshot(r)
	if x.relay(r); x.planner.Lost(r) > lost {
		x.router.SetFlows(flows)
		x.planner.Revert(old)
	}
}

// obstacles lists the sections of a region that no train can now get past.
func (x *Interlock) obstacles(r int32) []section.ID {
	blocked := slices.DeleteFunc(slices.Clone(x.closed), func(s section.ID) bool { return x.g.Sections[s].Region != r })
	for _, t := range x.planner.Trains(r) {
		if x.planner.Obstacle(t) {
			for _, w := range x.planner.Pose(t).Body {
				blocked = append(append(blocked, w.Section()), x.g.Fouls(w)...)
			}
		}
	}
	return blocked
}

// busy adds to the fleet's view: a train that waits for the player is busy too.
func (x *Interlock) busy(t Train) bool {
	c := &x.clients[t]
	return x.fleet.Busy(t) || c.request.Active && c.request.Cause == ManualSignal
}
