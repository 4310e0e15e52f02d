package timetable

import (
	"math"

	"railsim/sim/internal/clock"
	"railsim/sim/plan"
	"railsim/track"
)

// Platform names a platform by its ids, which outlive edits.
type Platform struct{ Station, Platform string }

// Platforms numbers every platform at which any train has called, so that a
// call can be kept small. Its zero value is empty.
type Platforms struct {
	list  []Platform
	index map[Platform]int32
}

func (p *Platforms) number(platform Platform) int32 {
	if p.index == nil {
		p.index = map[Platform]int32{}
		for i, known := range p.list {
			p.index[known] = int32(i)
		}
	}
	i, known := p.index[platform]
	if !known {
		i = int32(len(p.list))
		p.index[platform], p.list = i, append(p.list, platform)
	}
	return i
}

// New returns a working that has yet to begin.
func New(s *plan.Service, platforms *Platforms) Working {
	return Working{Service: s, Calls: Calls{platforms: platforms}}
}

// Call is a stop that a train has made.
type Call struct {
	Platform
	Arrived  clock.Tick
	Departed Time
	Booked   Booking
	Error    track.Dist // beyond the mark
	Delay    clock.Tick // the worse of its arrival's and its departure's; never negative
}

// Calls is the last keptCalls of a working.
type Calls struct {
	platforms *Platforms
	ring      []packedCall
	count     int // of all that it has made
}

const keptCalls = 1000

// A packedCall is a Call kept small, because there can be millions.
type packedCall struct {
	arrived              clock.Tick
	stood                offset
	dueArrive, dueDepart offset
	delay                int32 // ticks
	miss                 int32 // millimetres
	platform             int32
}

// An offset is a Time, as ticks after the arrival.
type offset int32

const unset offset = math.MinInt32

func small[T ~int64](n T) int32 { return int32(min(max(n, -math.MaxInt32), math.MaxInt32)) }

func (p *packedCall) pack(t Time) offset {
	if !t.Set {
		return unset
	}
	return offset(small(t.At - p.arrived))
}

func (p *packedCall) unpack(o offset) Time {
	if o == unset {
		return Time{}
	}
	return Time{p.arrived + clock.Tick(o), true}
}

func (p *packedCall) book(b Booking) { p.dueArrive, p.dueDepart = p.pack(b.Arrive), p.pack(b.Depart) }

func (c *Calls) last() *packedCall { return &c.ring[(c.count-1)%keptCalls] }

func (c *Calls) add(a Arrival, booked Booking) {
	c.count++
	if len(c.ring) < keptCalls {
		c.ring = append(c.ring, packedCall{})
	}
	*c.last() = packedCall{arrived: a.Tick, stood: unset, miss: small(a.Error / track.Millimetre), platform: c.platforms.number(a.Platform)}
	c.last().book(booked)
}

func (c *Calls) depart(now clock.Tick) { c.last().stood = c.last().pack(Time{now, true}) }

func (c *Calls) late(by clock.Tick) { c.last().delay = max(c.last().delay, small(by)) }

func (c *Calls) unpack(p *packedCall) Call {
	return Call{
		Platform: c.platforms.list[p.platform], Arrived: p.arrived, Departed: p.unpack(p.stood),
		Booked: Booking{p.unpack(p.dueArrive), p.unpack(p.dueDepart)},
		Error:  track.Dist(p.miss) * track.Millimetre, Delay: clock.Tick(p.delay),
	}
}

// Len returns how many calls are kept.
func (c *Calls) Len() int { return len(c.ring) }

// Last returns the latest call, if there has been one.
func (c *Calls) Last() (Call, bool) {
	if c.count == 0 {
		return Call{}, false
	}
	return c.unpack(c.last()), true
}

// At returns one of the calls that are kept, counting from the oldest.
func (c *Calls) At(i int) Call { return c.unpack(&c.ring[(c.count-len(c.ring)+i)%keptCalls]) }
