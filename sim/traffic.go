package sim

import (
	"math/bits"

	"railsim/track"
	"railsim/train"
)

// A mover is the part of a train that a plain step touches. Movers lie side by
// side in memory, and a train whose speed is steady is not touched at all: its
// place is worked out from when it last was.
type mover struct {
	train.Motion // as of since
	since        Tick
	horizon      track.Dist // from here on, the rest of the train must be attended to
	drive        drive
	physics      *train.Physics
	outlook      train.Outlook
}

// drive is what sets a train's speed.
type drive uint8

const (
	standing drive = iota
	automatic
	constant
	byHand
	failing
)

// at returns the motion at a later tick, to which the speed has been steady.
func (m *mover) at(now Tick) train.Motion {
	motion := m.Motion
	motion.At += track.Dist(m.Speed) * track.Dist(now-m.since)
	return motion
}

func (m *mover) catchUp(now Tick) {
	m.At += track.Dist(m.Speed) * track.Dist(now-m.since)
	m.since = now
}

// steady returns for how many steps a moving train can be left alone.
func (m *mover) steady() Tick {
	if m.Accel != 0 {
		return 0
	}
	steps := int64((m.horizon - m.At - 1) / track.Dist(m.Speed))
	if m.drive == automatic {
		steps = min(steps, m.physics.Steady(&m.Motion, &m.outlook))
	}
	return Tick(steps)
}

// traffic knows which trains each of the coming steps must move. Waking a train
// early changes nothing, so a save need not record this.
type traffic struct {
	movers []mover
	words  int      // in one slot
	slots  []uint64 // a ring of sets of trains, one set for each tick
	needy  []int32  // those that need more than moving, in this step
}

const slots = 512

func newTraffic(trains int) traffic {
	words := (trains + 63) / 64
	return traffic{movers: make([]mover, trains), words: words, slots: make([]uint64, slots*words)}
}

func (t *traffic) slot(at Tick) []uint64 { return t.slots[int(at&(slots-1))*t.words:][:t.words] }

// wake has a train stepped after some ticks, or sooner if that is far off.
func (t *traffic) wake(train int, now, after Tick) {
	t.slot(now + min(max(after, 1), slots-1))[train>>6] |= 1 << (train & 63)
}

// moveTrains takes one step for each train that is due one.
func (rw *railway) moveTrains() {
	t, now := &rw.traffic, rw.now
	t.needy = t.needy[:0]
	due, next := t.slot(now), t.slot(now+1)
	for word, set := range due {
		var again uint64
		for due[word] = 0; set != 0; set &= set - 1 {
			i := word<<6 | bits.TrailingZeros64(set)
			m := &t.movers[i]
			switch m.catchUp(now - 1); m.drive {
			case automatic:
				m.physics.Drive(&m.Motion, &m.outlook)
			case constant:
				m.At += track.Dist(m.Speed)
			case byHand:
				rw.runners[i].obey()
			case failing:
				m.physics.Halt(&m.Motion)
			}
			switch m.since = now; {
			case m.At >= m.horizon || m.Speed == 0:
				t.needy = append(t.needy, int32(i))
			case m.Accel != 0:
				again |= set & -set
			default:
				t.wake(i, now, 1+m.steady())
			}
		}
		next[word] |= again
	}
	for _, i := range t.needy {
		rw.runners[i].advance()
	}
}

// attendTrains does the rest for the trains that have come to something.
func (rw *railway) attendTrains() {
	for _, i := range rw.traffic.needy {
		rw.runners[i].attend()
	}
}
