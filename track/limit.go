package track

import (
	"cmp"
	"slices"

	"railsim/internal/priority"
)

// Limit is the highest speed allowed over a stretch, and why.
type Limit struct {
	From, To Dist
	Speed    KMH
	Reason   Reason
}

// Reason is what sets a Limit.
type Reason uint8

// The reasons for a limit. Of two that give one speed, the earlier is named.
const (
	LineSpeed   Reason = iota // the track's own speed
	Restriction               // a limit that the map sets on part of it
	Curve                     // radius and cant
	Transition                // how fast cant or deficiency changes
)

func (r Reason) String() string {
	return [...]string{"line speed", "restriction", "curve", "transition"}[r]
}

// lowest returns the lowest of the limits at each place. One of them must
// cover the whole length.
func lowest(limits []Limit, length Dist) []Limit {
	slices.SortStableFunc(limits, func(a, b Limit) int { return cmp.Compare(a.From, b.From) })
	var out []Limit
	begun := priority.NewQueue(func(a, b Limit) bool {
		return cmp.Or(cmp.Compare(a.Speed, b.Speed), cmp.Compare(a.Reason, b.Reason)) < 0
	})
	for at := Dist(0); at < length; {
		for ; len(limits) > 0 && limits[0].From <= at; limits = limits[1:] {
			begun.Push(limits[0])
		}
		for begun.Least().To <= at {
			begun.Pop()
		}
		l := begun.Least()
		l.From, l.To = at, min(l.To, length)
		if len(limits) > 0 {
			l.To = min(l.To, limits[0].From)
		}
		if last := len(out) - 1; last >= 0 && out[last].Speed == l.Speed && out[last].Reason == l.Reason {
			out[last].To = l.To
		} else {
			out = append(out, l)
		}
		at = l.To
	}
	return out
}
