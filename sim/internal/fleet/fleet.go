// Package fleet is the physical trains: how they move along the track that they
// hold, a player's cab, and collisions. It knows nothing of services or stops.
//
// A train's mode is what sets its speed. Its horizon is the next place at which
// anything changes for it. A train that stands, or holds its speed, sleeps until
// then, and its place is worked out when somebody asks.
package fleet

import (
	"math/bits"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/interlock"
	"railsim/sim/internal/section"
	"railsim/track"
	"railsim/train"
)

// Fleet is all the trains of one railway, on the map or not, and the time.
type Fleet struct {
	Unprotected bool // train protection is off

	g       *section.Graph
	signals *interlock.Interlock
	now     clock.Tick
	trains  []Train
	movers  []mover
	physics map[*train.Stock]*train.Physics
	driven  []*Train
	wakes   schedule
	moved   Moved
	watch   watch
}

// New returns a fleet with room for n trains, whose paths signals holds.
func New(g *section.Graph, signals *interlock.Interlock, n int, now clock.Tick) *Fleet {
	return &Fleet{
		g: g, signals: signals, now: now, trains: make([]Train, 0, n), movers: make([]mover, n),
		physics: map[*train.Stock]*train.Physics{}, wakes: newSchedule(n),
	}
}

// Add adds a train that is off the map. Its speed is constant, if that is not nil.
func (f *Fleet) Add(stock *train.Stock, constant *track.KMH) *Train {
	if f.physics[stock] == nil {
		f.physics[stock] = train.NewPhysics(stock)
	}
	id := interlock.Train(len(f.trains))
	f.movers[id] = mover{since: f.now, physics: f.physics[stock]}
	f.trains = append(f.trains, Train{
		mover: &f.movers[id], ID: id, Stock: stock, Constant: constant, Authority: f.signals.Authority(id), fleet: f,
	})
	return &f.trains[id]
}

// Now returns the tick of the last step.
func (f *Fleet) Now() clock.Tick { return f.now }

// Driven returns the trains that players drive, which the caller must not change.
func (f *Fleet) Driven() []*Train { return f.driven }

// Moved is what came of a step. Its lists are valid until the next.
type Moved struct {
	Due    []interlock.Train // these have reached their horizons, or stand
	Braked []Braked
}

// Braked is a train that protection has begun to brake, and where it was.
type Braked struct {
	Train interlock.Train
	At    track.Dist
}

// Step moves the clock on, and each train that is due to be stepped.
func (f *Fleet) Step() *Moved {
	f.now++
	f.moved.Due, f.moved.Braked = f.moved.Due[:0], f.moved.Braked[:0]
	now := f.now
	due, next := f.wakes.slot(now), f.wakes.slot(now+1)
	for word, set := range due {
		if set == 0 { // Most of a day's trains are off the map.
			continue
		}
		var again uint64
		due[word] = 0
		for ; set != 0; set &= set - 1 {
			i := word<<6 | bits.TrailingZeros64(set)
			m := &f.movers[i]
			m.catchUp(now - 1)
			switch m.mode {
			case Automatic:
				m.physics.Coast(&m.motion, &m.outlook, m.coasting)
			case Constant:
				m.motion.At += track.Dist(m.motion.Speed)
			case ByHand:
				f.trains[i].obey()
			case Halting:
				m.halt()
			}
			m.since = now
			switch {
			case m.motion.At >= m.horizon || m.motion.Speed == 0:
				f.moved.Due = append(f.moved.Due, interlock.Train(i))
			case m.motion.Accel != 0:
				again |= set & -set
			default:
				f.wakes.add(i, now, 1+m.steady())
			}
		}
		next[word] |= again
	}
	return &f.moved
}

// Mode is what sets a train's speed.
type Mode uint8

// The modes.
const (
	Standing  Mode = iota
	Automatic      // the automatic driver
	Constant       // nothing: it keeps its speed whatever happens
	ByHand         // a player
	Halting        // the service brake
)

// A mover is the part of a train that a plain step touches. Movers lie side by
// side in memory.
type mover struct {
	motion   train.Motion // as of since
	since    clock.Tick
	horizon  track.Dist
	mode     Mode
	physics  *train.Physics
	outlook  train.Outlook
	coasting train.Coasting
}

func (m *mover) catchUp(now clock.Tick) {
	m.motion.At += track.Dist(m.motion.Speed) * track.Dist(now-m.since)
	m.since = now
}

// halt takes a step under the service brake, or as the automatic driver if that is
// slower. The brake alone could end a hair beyond the train's authority.
func (m *mover) halt() {
	driven := m.motion
	m.physics.Drive(&driven, &m.outlook)
	m.physics.Halt(&m.motion)
	if driven.Speed < m.motion.Speed {
		m.motion = driven
	}
}

// steady returns for how many steps a train that has held its speed can be left alone.
func (m *mover) steady() clock.Tick {
	steps := int64((m.horizon - m.motion.At - 1) / track.Dist(m.motion.Speed))
	if m.mode == Automatic {
		steps = min(steps, m.physics.Steady(&m.motion, &m.outlook))
	}
	if m.coasting.Floor > 0 {
		steps = min(steps, max(0, int64((m.coasting.From-m.motion.At)/track.Dist(m.motion.Speed))))
	}
	return clock.Tick(steps)
}

// A schedule says which trains each of the coming steps must move. Waking a
// train early changes nothing, so a save need not record it.
type schedule struct {
	words int      // in one slot
	bits  []uint64 // a ring of sets of trains, one set for each tick
}

const slots = 512

func newSchedule(trains int) schedule {
	words := (trains + 63) / 64
	return schedule{words, make([]uint64, slots*words)}
}

func (s *schedule) slot(at clock.Tick) []uint64 { return s.bits[int(at&(slots-1))*s.words:][:s.words] }

// add has a train stepped after some ticks, or sooner if that is far off.
func (s *schedule) add(train int, now, after clock.Tick) {
	s.slot(now + min(max(after, 1), slots-1))[train>>6] |= 1 << (train & 63)
}
