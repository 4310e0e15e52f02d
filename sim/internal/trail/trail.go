// Package trail remembers where trains have lately been, for time–distance
// diagrams. Nothing in the simulation depends on it.
//
// A fix is one train's place at one tick. A trail is a train's fixes for at least
// the last ten minutes.
package trail

import (
	"math"
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/savefile"
	"railsim/track"
)

const (
	// Interval is the time between fixes.
	Interval = 3 * clock.Second

	length     = 10 * clock.Minute
	slack      = clock.Minute // old fixes are dropped this many at a time, which is cheaper
	mostTrails = 120          // so that a large map pays no more than a small one
)

// Fix is where a train was.
type Fix struct {
	Tick clock.Tick

	// Most fixes are never read, so the point is worked out only when one is.
	place Place
	point track.Point // once place has no track
}

// Place is a distance along a track.
type Place struct {
	Track *track.Track
	At    track.Dist
}

// Point returns where the fix is on the map.
func (f *Fix) Point() track.Point {
	if t := f.place.Track; t != nil {
		f.place, f.point = Place{}, t.Chain.Point(f.place.At.Metres())
	}
	return f.point
}

type trail struct {
	train string
	fixes []Fix // oldest first
}

// Log holds the trails. Its zero value is empty.
type Log struct {
	trails []trail
	spare  [][]Fix // from trails that have ended
}

// Of returns a train's fixes, which the caller must not change.
func (l *Log) Of(train string) []Fix {
	if i := slices.IndexFunc(l.trails, func(t trail) bool { return t.train == train }); i >= 0 {
		return l.trails[i].fixes
	}
	return nil
}

// Start begins a trail for a train that has none, if there is room.
func (l *Log) Start(train string, now clock.Tick, at Place) {
	if l.Full() {
		return
	}
	var fixes []Fix
	if last := len(l.spare) - 1; last >= 0 {
		fixes, l.spare = l.spare[last], l.spare[:last]
	} else {
		fixes = make([]Fix, 0, (length+slack)/Interval+2)
	}
	l.trails = append(l.trails, trail{train, append(fixes, Fix{Tick: now, place: at})})
}

// Full reports whether there is no room for another trail.
func (l *Log) Full() bool { return len(l.trails) == mostTrails }

// Extend adds a fix to the trail of each train that locate finds, and forgets
// what has grown old.
func (l *Log) Extend(now clock.Tick, locate func(train string) (Place, bool)) {
	kept := l.trails[:0]
	for _, t := range l.trails {
		if len(t.fixes) > 0 && t.fixes[0].Tick < now-length-slack {
			t.fixes = slices.DeleteFunc(t.fixes, func(f Fix) bool { return f.Tick < now-length })
		}
		if p, ok := locate(t.train); ok {
			t.fixes = append(t.fixes, Fix{Tick: now, place: p})
		}
		if len(t.fixes) > 0 {
			kept = append(kept, t)
		} else {
			l.spare = append(l.spare, t.fixes)
		}
	}
	l.trails = kept
}

// Save returns the trails in their stored form.
func (l *Log) Save() []savefile.Trail {
	return savefile.Convert(l.trails, func(t trail) savefile.Trail {
		return savefile.Trail{Train: t.train, Fixes: savefile.Convert(t.fixes, func(f Fix) savefile.Fix {
			p := f.Point()
			return savefile.Fix{int64(f.Tick), int64(math.Round(p.X * 100)), int64(math.Round(p.Y * 100))}
		})}
	})
}

// Restore is the inverse of Save, to the centimetre.
func Restore(saved []savefile.Trail) Log {
	return Log{trails: savefile.Convert(saved[:min(len(saved), mostTrails)], func(t savefile.Trail) trail {
		return trail{t.Train, savefile.Convert(t.Fixes, func(f savefile.Fix) Fix {
			return Fix{Tick: clock.Tick(f[0]), point: track.Point{X: float64(f[1]) / 100, Y: float64(f[2]) / 100}}
		})}
	})}
}
