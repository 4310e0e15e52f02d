// Package trail remembers where trains have lately been, for time–distance
// diagrams. Nothing in the simulation depends on it.
//
// A fix is one train's place at one tick. A trail is a train's last ten minutes
// of fixes.
package trail

import (
	"slices"

	"railsim/sim/internal/clock"
	"railsim/track"
)

const (
	// Interval is the time between fixes.
	Interval = 3 * clock.Second

	length     = 10 * clock.Minute
	mostTrails = 200 // so that a large map pays no more than a small one
)

// Fix is where a train was.
type Fix struct {
	Tick  clock.Tick
	Point track.Point
}

// Trail is one train's fixes, oldest first.
type Trail struct {
	Train string
	Fixes []Fix
}

// Log holds the trails. Its zero value is empty.
type Log struct {
	trails []Trail
	spare  [][]Fix // from trails that have ended
}

// Resume returns a log that holds saved trails.
func Resume(trails []Trail) Log { return Log{trails: trails[:min(len(trails), mostTrails)]} }

// Trails returns every trail, which the caller must not change.
func (l *Log) Trails() []Trail { return l.trails }

// Of returns a train's fixes, which the caller must not change.
func (l *Log) Of(train string) []Fix {
	if i := slices.IndexFunc(l.trails, func(t Trail) bool { return t.Train == train }); i >= 0 {
		return l.trails[i].Fixes
	}
	return nil
}

// Start begins a trail for a train that has none, if there is room.
func (l *Log) Start(train string, at Fix) {
	if l.Full() || l.Of(train) != nil {
		return
	}
	var fixes []Fix
	if last := len(l.spare) - 1; last >= 0 {
		fixes, l.spare = l.spare[last], l.spare[:last]
	} else {
		fixes = make([]Fix, 0, length/Interval+2)
	}
	l.trails = append(l.trails, Trail{train, append(fixes, at)})
}

// Full reports whether there is no room for another trail.
func (l *Log) Full() bool { return len(l.trails) == mostTrails }

// Extend adds a fix to the trail of each train that locate finds, and forgets
// what has grown old.
func (l *Log) Extend(now clock.Tick, locate func(train string) (track.Point, bool)) {
	kept := l.trails[:0]
	for _, t := range l.trails {
		old := 0
		for old < len(t.Fixes) && t.Fixes[old].Tick < now-length {
			old++
		}
		t.Fixes = slices.Delete(t.Fixes, 0, old)
		if p, ok := locate(t.Train); ok {
			t.Fixes = append(t.Fixes, Fix{now, p})
		}
		if len(t.Fixes) > 0 {
			kept = append(kept, t)
		} else {
			l.spare = append(l.spare, t.Fixes)
		}
	}
	l.trails = kept
}
