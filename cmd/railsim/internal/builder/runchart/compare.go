// Package runchart compares a train's test runs over an old line and a new one,
// and charts the two.
//
// A trace is one run. Both are measured along the old line, so that the chart keeps
// still while the new one changes, and a place on either is at the same distance.
package runchart

import (
	"math"
	"sort"
	"time"

	"railsim/sim/plan"
	"railsim/track"
)

// Trace is the test run of a layout's first service.
type Trace struct {
	*plan.TestRun
	Layout  *plan.Layout
	Moments []Moment // one for each sample
}

// Moment is a sample of a run, and the track there.
type Moment struct {
	plan.RunSample
	track.Pose
	Cant  float64 // in mm, positive where it suits a curve to the left
	Along float64 // the metres run to this place on the old line
	Apart float64 // from the old line, in metres, up to nearby
}

// NewTrace returns the trace of an old line, or nil if its train gets nowhere.
func NewTrace(l *plan.Layout) *Trace {
	if l == nil {
		return nil
	}
	t := &Trace{TestRun: l.TestRun(&l.Services[0]), Layout: l}
	if t.Time == 0 {
		return nil
	}
	for _, s := range t.Samples {
		cant := l.Net.Tracks[s.Head.Track].Cant(s.Head.At) * float64(s.Head.Facing)
		t.Moments = append(t.Moments, Moment{RunSample: s, Pose: l.Net.Pose(s.Head), Cant: cant, Along: s.Run.Metres()})
	}
	return t
}

// Against returns the trace of a new line, measured along t, or nil if its train gets nowhere.
func (t *Trace) Against(l *plan.Layout) *Trace {
	next := NewTrace(l)
	if next == nil {
		return nil
	}
	old, last := t.Moments, 0 // the last moment at which the two lines were together
	for i := range next.Moments {
		m := &next.Moments[i]
		ahead, together := abreast(old, m.Pose)
		if !together {
			m.Apart = nearby
			if i < len(next.Moments)-1 {
				continue
			}
			ahead = len(old) - 1
		}
		old = old[ahead:]
		away, before := m.Sub(old[0].Point), next.Moments[last]
		m.Along, m.Apart = max(before.Along, old[0].Along+away.Dot(old[0].Dir)), math.Abs(old[0].Dir.Cross(away))
		// Where they have parted, no one place is abreast, so the distance is shared out.
		for j := last + 1; j < i; j++ {
			share := float64(next.Moments[j].Run-before.Run) / float64(max(m.Run-before.Run, 1))
			next.Moments[j].Along = before.Along + share*(m.Along-before.Along)
		}
		last = i
	}
	return next
}

// Harshest returns the most sway and jerk between two distances along the old line.
func (t *Trace) Harshest(from, to float64) (sway, jerk float64) {
	for _, m := range t.Moments {
		if from <= m.Along && m.Along <= to {
			sway, jerk = max(sway, math.Abs(m.Sway)), max(jerk, m.Jerk)
		}
	}
	return sway, jerk
}

// nearby is how far apart two lines may be, in metres, and still count as together.
const nearby = 25

// abreast returns the first of some moments that passes a place, going its way.
func abreast(moments []Moment, p track.Pose) (i int, found bool) {
	for i < len(moments) {
		d := moments[i].Dist(p.Point)
		if d <= nearby && moments[i].Dir.Dot(p.Dir) > 0 {
			for i+1 < len(moments) && moments[i+1].Dist(p.Point) <= moments[i].Dist(p.Point) {
				i++
			}
			return i, true
		}
		// The run cannot come near before it has gone the rest of the way.
		soonest := moments[i].Along + d - nearby
		rest := moments[i+1:]
		i += 1 + sort.Search(len(rest), func(j int) bool { return rest[j].Along >= soonest })
	}
	return 0, false
}

// Length returns the distance at which the trace ends.
func (t *Trace) Length() float64 { return t.Moments[len(t.Moments)-1].Along }

// At returns the first moment that is at least so far along, or else the last.
func (t *Trace) At(along float64) Moment { return t.Moments[t.indexAt(along)] }

func (t *Trace) indexAt(along float64) int {
	return sort.Search(len(t.Moments)-1, func(i int) bool { return t.Moments[i].Along >= along })
}

// After returns where the train is a time after it sets off.
func (t *Trace) After(elapsed time.Duration) Moment {
	i := sort.Search(len(t.Moments)-1, func(i int) bool { return t.Moments[i].Elapsed >= elapsed })
	m := t.Moments[i]
	if i > 0 && elapsed < m.Elapsed {
		before := t.Moments[i-1]
		share := float64(elapsed-before.Elapsed) / float64(m.Elapsed-before.Elapsed)
		m.Elapsed, m.Point, m.Along = elapsed, before.Lerp(m.Point, share), before.Along+share*(m.Along-before.Along)
	}
	return m
}

// Nearest returns the first moment at which the train is nearest to a place.
func (t *Trace) Nearest(p track.Point) (nearest Moment) {
	least := math.Inf(1)
	for _, m := range t.Moments {
		if d := m.Dist(p); d < least {
			nearest, least = m, d
		}
	}
	return nearest
}

// Lead returns how far ahead of the old line's train the new one's is, a time after both set off.
func Lead(old, new *Trace, elapsed time.Duration) time.Duration {
	if elapsed >= new.Time {
		return old.Time - new.Time
	}
	// Both are timed to one place, so that standing at a stop gains and loses nothing.
	along := new.After(elapsed).Along - 0.5
	return old.timeTo(along) - new.timeTo(along)
}

func (t *Trace) timeTo(along float64) time.Duration {
	i := t.indexAt(along)
	if i == 0 || t.Moments[i].Along < along {
		return t.Moments[i].Elapsed
	}
	a, b := t.Moments[i-1], t.Moments[i]
	return a.Elapsed + time.Duration(float64(b.Elapsed-a.Elapsed)*(along-a.Along)/(b.Along-a.Along))
}
