package sim

import (
	"time"

	"railsim/sim/internal/railway"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// Train is a view of one train that is always up to date.
type Train struct {
	world *World
	first *railway.Train // as it was when the view was made
}

func (t Train) now() *railway.Train { return t.first.Current() }

// ID returns the train's id in the map.
func (t Train) ID() string { return t.first.Service.ID }

// Name returns what to call the train: its name in the map, or else its id.
func (t Train) Name() plan.Text { return t.Service().Name }

// Service returns the train as the map describes it.
func (t Train) Service() *plan.Service { return t.now().Service }

// Stock returns what kind of train it is.
func (t Train) Stock() *train.Stock { return t.now().Stock }

// OnMap reports whether the train has entered, and has not left.
func (t Train) OnMap() bool { return t.now().OnMap() }

// Speed returns how fast the train is going, either way.
func (t Train) Speed() track.KMH { return t.now().Speed().KMH() }

// Successor returns the train that this one's set has gone on to work, if it has.
// That train is on the map in its place, with any player in its cab.
func (t Train) Successor() (Train, bool) { return t.world.Train(t.now().Became) }

// Distance returns how far the train has run.
func (t Train) Distance() track.Dist { return t.now().At() }

// Acceleration returns how fast the train is gaining speed, in m/s².
func (t Train) Acceleration() float64 { return t.now().Motion().Accel.MetresPerSecond2() }

// Lateral returns the sideways acceleration in the leading car that cant does
// not balance, in m/s². It is positive when passengers are pushed to the right.
func (t Train) Lateral() float64 {
	if !t.OnMap() {
		return 0
	}
	return t.now().Lateral()
}

// Head returns where the front of the train is, facing ahead. It is the zero
// Position if the train is not on the map.
func (t Train) Head() track.Position { return t.position(0) }

// Tail returns where the rear of the train is, facing its head.
func (t Train) Tail() track.Position { return t.position(t.now().Length()) }

func (t Train) position(behind track.Dist) track.Position {
	if !t.OnMap() {
		return track.Position{}
	}
	return t.now().Position(behind)
}

// Cars appends the train's cars to dst, head first, as they stood a fraction of
// a step ago: 0 is now, and 1 is the step before.
func (t Train) Cars(dst []train.Car, back float64) []train.Car {
	if !t.OnMap() {
		return dst
	}
	return t.now().Cars(dst, back)
}

// Bogies appends to dst where the bogies stand, two for each car, head first and
// facing the head. back is as for Cars.
func (t Train) Bogies(dst []track.Position, back float64) []track.Position {
	r := t.now()
	if !r.OnMap() {
		return dst
	}
	since := track.Dist(back * float64(r.Speed()))
	if r.SettingBack() {
		since = -since
	}
	for car := range r.Stock.Cars {
		front, rear := r.Stock.Bogies(car)
		dst = append(dst, r.Position(front+since), r.Position(rear+since))
	}
	return dst
}

// Authority appends to dst the track reserved ahead of the train, nearest first.
func (t Train) Authority(dst []track.Span) []track.Span {
	return t.now().Authority.Spans(dst, t.Distance())
}

// Route appends to dst the track reserved ahead of the train.
//
// Deprecated: Use [Train.Authority]. A route is what the player sets from a
// signal, and [World.Routes] gives those.
func (t Train) Route(dst []track.Span) []track.Span { return t.Authority(dst) }

// Limit returns the lowest speed limit on any part of the train, its own top
// speed included.
func (t Train) Limit() track.KMH { return t.now().Outlook().Limit.KMH() }

// Held reports whether the player is holding the train.
func (t Train) Held() bool { return t.now().Held }

// Load returns how many passengers are on the train.
func (t Train) Load() int { return t.world.economy.Load(t.ID()) }

// Call is one stop that a train has made.
type Call struct {
	Station, Platform string
	Arrived           Tick
	Departed          Tick // 0 until HasLeft
	HasLeft           bool
	Error             track.Dist    // how far beyond its mark it stopped, or short if negative
	Delay             time.Duration // the worse of its arrival's and its departure's; never negative
	Booked            Booking
}

// Booking is the times that the timetable sets for a call.
type Booking struct {
	Arrive, Depart       Tick
	HasArrive, HasDepart bool
}

func callOf(c timetable.Call) Call {
	arrive, depart := c.Booked.Arrive, c.Booked.Depart
	return Call{
		Station: c.Station, Platform: c.Platform.Platform, Arrived: Tick(c.Arrived), Departed: Tick(c.Departed.At), HasLeft: c.Departed.Set,
		Error: c.Error, Delay: c.Delay.Duration(), Booked: Booking{Tick(arrive.At), Tick(depart.At), arrive.Set, depart.Set},
	}
}

// Calls returns the stops that the train has made, oldest first. The world
// keeps the last 1,000.
func (t Train) Calls() []Call {
	made := &t.now().Calls
	calls := make([]Call, made.Len())
	for i := range calls {
		calls[i] = callOf(made.At(i))
	}
	return calls
}

// LastCall returns the train's latest stop, if it has made one.
func (t Train) LastCall() (Call, bool) {
	c, ok := t.now().Calls.Last()
	return callOf(c), ok
}

// Pass is a station that a train has gone by, at which it has a passing time.
type Pass struct {
	Station   string
	At        Tick // when its head was at the middle of the platforms
	Booked    Tick // if HasBooked
	HasBooked bool
	Delay     time.Duration // never negative
}

// Passes returns the timed passes that the train has made, oldest first. The
// world keeps the last 1,000.
func (t Train) Passes() (passes []Pass) {
	for _, p := range t.now().Passes {
		passes = append(passes, Pass{p.Station, Tick(p.At), Tick(p.Booked.At), p.Booked.Set, p.Delay().Duration()})
	}
	return passes
}

// Delay returns how late the train was at its last stop or pass, or how overdue it is
// now if that is more.
func (t Train) Delay() time.Duration {
	r := t.now()
	return r.Delay(r.Railway().Now(), r.Leg).Duration()
}

// ExpectedDelay returns the least delay that the train can now have at its
// present or next call, given its dwell, any repair, and the time to run there.
func (t Train) ExpectedDelay() time.Duration {
	r := t.now()
	repaired, _ := t.repair()
	delay := r.ExpectedDelay(repaired)
	if at, ok := t.world.judge.Due(t.world.facts(), r); ok { // A scenario may time a stop that the timetable does not.
		delay = max(delay, r.Railway().Now()-at)
	}
	return delay.Duration()
}

// Fix is where the middle of a train was at a tick.
type Fix struct {
	Tick  Tick
	Point track.Point
}

// Trail appends to dst where the train has been, every 3 s for the last ten
// minutes or so, oldest first. The world keeps the trails of up to 120 trains.
func (t Train) Trail(dst []Fix) []Fix {
	fixes := t.world.trails.Of(t.ID())
	for i := range fixes {
		dst = append(dst, Fix{Tick(fixes[i].Tick), fixes[i].Point()})
	}
	return dst
}
