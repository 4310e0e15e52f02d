// Package grading designs a vertical alignment: the grades that take a line
// over the land most cheaply, in few changes, and none steeper than its ruling
// grade. It knows the line only as a row of spots.
//
// The ruling grade is the steepest that a line may have. A flyover takes one
// track over or under another, and a diamond crosses it on the level. Heights
// are in metres. The same task gives the same line on every processor.
package grading

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"railsim/track"
	"railsim/track/relief"
)

// StationGrade is the steepest, in ‰, that is level enough for a platform.
const StationGrade = 5

// Task is a stretch of line to be graded.
type Task struct {
	Spots      []Spot // in order, with no gaps
	Start, End *End   // nil if it may be at any height
	Ruling     float64
	Layer      int  // above 0 it keeps to a viaduct where it can, and below 0 to a tunnel
	Diamonds   bool // it may cross other track on the level even where a flyover would fit
}

// Spot is a few metres of the line.
type Spot struct {
	relief.Spot
	Crossings []Crossing
	Platform  bool
	Town      bool // a platform is likely to come
	Layer     int  // if not 0, it is on a bridge or in a tunnel that is to stay
}

// Crossing is another track that is too near to ignore.
type Crossing struct {
	Rail float64
	Sine float64 // of the angle between the two
}

// End is the track that a line must meet.
type End struct{ Height, Permille float64 }

// Line is a vertical alignment.
type Line struct {
	Height float64       // at its start
	Grades []track.Grade // in order, with no gaps
}

// At returns the line's height at a distance along it.
func (l Line) At(at track.Dist) float64 {
	z := l.Height
	for _, g := range l.Grades {
		if at <= g.From {
			break
		}
		z += rise(min(at, g.To)-g.From, g.Permille)
	}
	return z
}

// Extend carries the line on at a grade.
func (l *Line) Extend(g track.Grade) {
	if last := len(l.Grades) - 1; last >= 0 && l.Grades[last].Permille == g.Permille {
		l.Grades[last].To = g.To
	} else {
		l.Grades = append(l.Grades, g)
	}
}

func rise(length track.Dist, permille float64) float64 { return length.Metres() * permille / 1000 }

// SteepError says that the ends are too far apart in height for the ruling grade.
type SteepError struct {
	Task
	Rise, Length float64 // in metres; the rise is never negative
}

// Needed returns the ruling grade that would do.
func (e *SteepError) Needed() float64 { return e.Rise / e.Length * 1000 }

// LengthNeeded returns the length of line that would do.
func (e *SteepError) LengthNeeded() float64 { return e.Rise / e.Ruling * 1000 }

func (e *SteepError) Error() string {
	return fmt.Sprintf("a rise of %.1f m in %.0f m is steeper than %g‰", e.Rise, e.Length, e.Ruling)
}

// ErrBlocked says that the line can neither meet nor clear a track that it crosses.
var ErrBlocked = errors.New("another track is in the way")

// Design returns the best line, or a *SteepError or ErrBlocked.
func (t *Task) Design() (Line, error) {
	tied := t.Start != nil && t.End != nil
	if tied {
		steep := &SteepError{*t, math.Abs(t.End.Height - t.Start.Height), (t.to() - t.from()).Metres()}
		if steep.Needed() > t.Ruling+0.001 {
			return Line{}, steep
		}
	}
	line, found := newSearch(*t).run()
	switch {
	case found && t.Start == nil && t.End != nil:
		line.Height += t.End.Height - line.At(t.to())
	case found && t.Start == nil:
		line.Height = math.Round(line.Height*10) / 10
	case found && tied:
		found = t.close(line)
	}
	if !found && tied {
		// The search works in steps, which can just miss a line that has nothing to spare.
		line = t.even()
		found = !slices.ContainsFunc(t.Spots, func(s Spot) bool { return t.crossingCost(&s, line.At(s.From)) >= impossible })
	}
	if !found {
		return Line{}, ErrBlocked
	}
	return line, nil
}

func (t *Task) from() track.Dist { return t.Spots[0].From }
func (t *Task) to() track.Dist   { return t.Spots[len(t.Spots)-1].To }

func (t *Task) even() Line {
	permille := (t.End.Height - t.Start.Height) / (t.to() - t.from()).Metres() * 1000
	return Line{t.Start.Height, []track.Grade{{From: t.from(), To: t.to(), Permille: roundGrade(permille)}}}
}

// close takes up the few centimetres by which the search misses the far end, in
// the longest grades that have room. It reports whether they had enough.
func (t *Task) close(l Line) bool {
	const closed = 0.002
	order := make([]*track.Grade, len(l.Grades))
	for i := range order {
		order[i] = &l.Grades[i]
	}
	slices.SortStableFunc(order, func(a, b *track.Grade) int { return cmp.Compare(b.To-b.From, a.To-a.From) })
	for _, g := range order {
		miss := t.End.Height - l.At(t.to())
		if math.Abs(miss) < closed {
			break
		}
		limit := t.Ruling
		if slices.ContainsFunc(t.Spots, func(s Spot) bool { return s.Platform && s.From < g.To && g.From < s.To }) {
			limit = max(StationGrade, math.Abs(g.Permille))
		}
		g.Permille = roundGrade(min(max(g.Permille+miss*1000/(g.To-g.From).Metres(), -limit), limit))
	}
	return math.Abs(t.End.Height-l.At(t.to())) < 10*closed
}

func roundGrade(permille float64) float64 { return math.Round(permille*1000)/1000 + 0 } // +0 turns −0 into 0
