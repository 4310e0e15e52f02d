package train

import (
	"math"
	"sort"

	"railsim/track"
)

// Coasting is how the automatic driver uses time in hand. From a place on, it
// takes power only so as not to fall below a speed. Its zero value never coasts.
type Coasting struct {
	From  track.Dist
	Floor Speed
}

// Binds reports whether a train with its head at at has shut off power.
func (c Coasting) Binds(at track.Dist) bool { return c.Floor > 0 && at >= c.From }

// Deadline is a place that a train must reach within a number of steps.
type Deadline struct {
	At    track.Dist
	Steps int64
}

const (
	leastCell  = 5 * track.Metre
	mostCells  = 2000
	leastFloor = 15 // km/h
	// Soon after a start, each metre under power saves seconds.
	shutOffStep = track.Metre / 4
)

// PlanCoasting returns the earliest coasting that meets some deadlines, which are
// in order and end with the stop. It works in cells of constant acceleration. Coast
// then arrives at most a second late, and up to 2 % early.
func (p *Physics) PlanCoasting(m Motion, line Line, deadlines []Deadline) Coasting {
	stop := deadlines[len(deadlines)-1]
	length := stop.At - m.At
	if length < 2*leastCell || stop.Steps <= 0 {
		return Coasting{}
	}
	// The floor is too slow to keep time at, so any time in hand can be used.
	floor := max(Speed(int64(length)/stop.Steps*3/4), SpeedOf(leastFloor))
	cells := p.cellsTo(line, m.At, stop.At)
	from := func(i int) Coasting { return Coasting{m.At + track.Dist(i)*shutOffStep, floor} }
	places := int(length / shutOffStep)
	first := sort.Search(places, func(i int) bool { return p.meets(deadlines, m, cells, from(i)) })
	if first == places {
		return Coasting{}
	}
	return from(first)
}

// A cell is a short stretch of a run.
type cell struct {
	from, to track.Dist
	climb    Accel
	allowed  Speed // at its end
}

func (p *Physics) cellsTo(line Line, at, stop track.Dist) []cell {
	cells := make([]cell, min((stop-at)/leastCell, mostCells))
	size, o := (stop-at)/track.Dist(len(cells)), p.Look(line, at, stop)
	for i := range cells {
		c := cell{from: stop - track.Dist(len(cells)-i)*size, to: stop - track.Dist(len(cells)-i-1)*size}
		c.climb, c.allowed = o.climb(min(c.from+size/2, o.Until)), o.Limit
		if c.to >= o.Until {
			o = p.Look(line, c.to, stop)
		}
		c.allowed = min(c.allowed, p.Permitted(c.to, &o))
		cells[i] = c
	}
	return cells
}

// meets reports whether a train that coasts in some way keeps its deadlines.
func (p *Physics) meets(deadlines []Deadline, m Motion, cells []cell, coasting Coasting) bool {
	v, steps := m.Speed, 0.0
	cross := func(c cell) {
		next := min(p.speedAfter(c, v, coasting), c.allowed)
		v, steps = next, steps+float64(2*(c.to-c.from))/float64(v+next) // infinite if it stalls
	}
	for _, c := range cells {
		if c.from < coasting.From && coasting.From < c.to {
			powered := c
			powered.to, c.from = coasting.From, coasting.From
			cross(powered)
		}
		cross(c)
		for ; len(deadlines) > 0 && deadlines[0].At <= c.to; deadlines = deadlines[1:] {
			if steps > float64(deadlines[0].Steps) {
				return false
			}
		}
	}
	return true
}

// speedAfter returns the speed of an unbraked train that entered a cell at v.
func (p *Physics) speedAfter(c cell, v Speed, coasting Coasting) Speed {
	after := func(a Accel) Speed {
		return Speed(math.Sqrt(max(float64(float64(v)*float64(v))+float64(float64(2*(a-c.climb))*float64(c.to-c.from)), 0)))
	}
	pull, drag := p.at(v)
	rolling := after(-drag)
	if coasting.Binds(c.from) && rolling >= coasting.Floor {
		return rolling
	}
	// Effort falls with speed, so it is taken at the cell's mean.
	pull, drag = p.at(min((v+after(pull-drag))/2, p.top))
	if coasting.Binds(c.from) {
		return min(after(pull-drag), coasting.Floor)
	}
	return after(pull - drag)
}
