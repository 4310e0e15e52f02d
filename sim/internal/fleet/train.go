package fleet

import (
	"math"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/interlock"
	"railsim/sim/internal/section"
	"railsim/track"
	"railsim/train"
)

// Never is further than any train runs.
const Never track.Dist = math.MaxInt64 / 2

// Train is one physical train.
type Train struct {
	*mover
	ID        interlock.Train
	Stock     *train.Stock
	Constant  *track.KMH // its speed, if that is constant
	Authority *interlock.Authority
	Cab       *Cab // while a player drives it

	Failed, Stalled, Wrecked bool

	fleet *Fleet
	line  train.Line // its path, as its driver sees it
}

// Motion returns where the train is, and how it moves.
func (t *Train) Motion() train.Motion {
	m := t.motion
	m.At = t.At()
	return m
}

// At returns the odometer reading of the train's head.
func (t *Train) At() track.Dist {
	return t.motion.At + track.Dist(t.motion.Speed)*track.Dist(t.fleet.now-t.since)
}

// Speed returns how fast the train is going.
func (t *Train) Speed() train.Speed { return t.motion.Speed }

// Length returns the length of the train.
func (t *Train) Length() track.Dist { return t.Stock.Length() }

// Mode returns what sets the train's speed.
func (t *Train) Mode() Mode { return t.mode }

// Physics returns the forces on the train.
func (t *Train) Physics() *train.Physics { return t.physics }

// Outlook returns what its driver sees ahead, which the caller must not change.
func (t *Train) Outlook() *train.Outlook { return &t.outlook }

// Line returns the limits and grades of its path, which the caller must not change.
func (t *Train) Line() train.Line { return t.line }

// Coasting reports whether the automatic driver has shut off power to use time in hand.
func (t *Train) Coasting() bool {
	return t.mode == Automatic && t.coasting.Binds(t.At()) && t.Speed() >= t.coasting.Floor
}

// SetCoasting tells the automatic driver where to shut off power.
func (t *Train) SetCoasting(c train.Coasting) {
	t.coasting = c
	t.WakeIn(1)
}

// Launch gives a train that has just been placed a speed.
func (t *Train) Launch(v train.Speed) { t.since, t.motion.Speed = t.fleet.now, v }

// StopAt stops the train dead at an odometer reading.
func (t *Train) StopAt(at track.Dist) { t.since, t.motion.At, t.motion.Speed = t.fleet.now, at, 0 }

// ReadLine has the driver look afresh at a path that has changed, and halt at stop.
func (t *Train) ReadLine(stop track.Dist) {
	if t.Constant == nil {
		t.line = AppendLine(t.line[:0], t.fleet.g, t.Authority.Path, t.Authority.From)
		t.look(stop)
	}
	t.horizon = 0
	t.WakeIn(1)
}

func (t *Train) look(stop track.Dist) {
	if t.Cab != nil { // a player's train is supervised apart
		stop = Never
	}
	t.outlook = t.physics.Look(t.line, t.At(), stop)
}

// Stand keeps the train still. It is not stepped again unless it is woken.
func (t *Train) Stand() {
	t.mode = Standing
	t.motion.Accel = 0
}

// Run sets the train going in a mode, to halt at stop. Its horizon is where it
// enters or clears a section, where its outlook changes, or else at until.
func (t *Train) Run(mode Mode, stop, until track.Dist) {
	a, at := t.Authority, t.At()
	t.mode, t.horizon = mode, min(a.HeadEnd+1, a.From+t.fleet.g.Length(a.Path[0])+t.Length())
	if t.motion.Speed == 0 {
		t.motion.Accel = 0
	}
	if mode != Constant {
		if at >= t.outlook.Until {
			t.look(stop)
		}
		t.horizon = min(t.horizon, t.outlook.Until)
		if until > at {
			t.horizon = min(t.horizon, until)
		}
		// Only a train over its limit can overturn, so that needs a look at each step.
		if mode != Automatic || t.motion.Speed > t.outlook.Limit {
			t.horizon = 0
		}
	}
	t.WakeIn(1)
}

// WakeIn has the train stepped after some ticks, or sooner.
func (t *Train) WakeIn(ticks clock.Tick) { t.fleet.wakes.add(int(t.ID), t.fleet.now, ticks) }

// Withdraw forgets what only a train on the map has.
func (t *Train) Withdraw() {
	t.LeaveCab()
	t.StopAt(t.At())
	t.line = nil
}

// AppendLine adds the limits and grades of a path that starts at from.
func AppendLine(line train.Line, g *section.Graph, path []section.Way, from track.Dist) train.Line {
	for _, w := range path {
		start, end := g.End(w.Reverse()), g.End(w)
		line = section.Run{Track: end.Track, From: start.At, To: end.At}.AppendTo(line, g.Net, from)
		from += g.Length(w)
	}
	return line
}
