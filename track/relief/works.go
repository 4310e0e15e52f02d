package relief

import (
	"math"
	"slices"

	"railsim/track"
)

// Kind is how a track meets the land.
type Kind uint8

// The kinds of work.
const (
	AtGrade    Kind = iota // the formation is within a metre of the land
	Cutting                // up to 18 m deep
	Embankment             // up to 12 m high
	Bridge                 // higher, or over water
	Tunnel                 // deeper, or under water
)

func (k Kind) String() string {
	return [...]string{"at grade", "cutting", "embankment", "bridge", "tunnel"}[k]
}

// Work is a stretch of track that meets the land in one way.
type Work struct {
	From, To track.Dist
	Kind     Kind
}

// Spot is the land under a short stretch of a line, as it is at the middle.
type Spot struct {
	From, To track.Dist
	Land     float64
	Wet      bool
	Water    float64 // its level, if Wet
}

// Profile covers a line with spots of 5 m, or longer if it is over 1,000 km.
func (l *Land) Profile(c *track.Chain) []Spot {
	return l.profile(c, 0, track.DistOf(c.Length()))
}

func (l *Land) profile(c *track.Chain, from, to track.Dist) []Spot {
	const mostSpots = 200_000
	step := max(5*track.Metre, (to-from)/mostSpots)
	spots := make([]Spot, 0, (to-from)/step+1)
	for at := from; at < to; at += step {
		s := Spot{From: at, To: min(at+step, to)}
		p := c.Point(((s.From + s.To) / 2).Metres())
		s.Land = l.Height(p)
		s.Water, s.Wet = l.Water(p)
		spots = append(spots, s)
	}
	return spots
}

// needs returns the work that rails at a level need at the spot.
func (s Spot) needs(rail float64) Kind {
	const (
		slight  = 1
		deepest = 18
		highest = 12
	)
	switch above := rail - Formation - s.Land; {
	case s.Wet && rail < s.Water, above < -deepest:
		return Tunnel
	case s.Wet, above > highest:
		return Bridge
	case math.Abs(above) <= slight:
		return AtGrade
	case above < 0:
		return Cutting
	}
	return Embankment
}

const shortestWork = 30 * track.Metre

// Works returns what a line needs over a profile, from end to end, with its
// rails at the given level. A bridge over water reaches a spot beyond each bank.
// Under 30 m, a dry bridge or tunnel is not worth building, and a gap between
// two is not worth leaving.
func Works(profile []Spot, rail func(at track.Dist) float64) []Work {
	var works []Work
	var overWater []bool
	for i, s := range profile {
		kind := s.needs(rail((s.From + s.To) / 2))
		wet := s.Wet || profile[max(i-1, 0)].Wet || profile[min(i+1, len(profile)-1)].Wet
		if wet && kind != Tunnel {
			kind = Bridge
		}
		works = extend(works, Work{s.From, s.To, kind})
		if len(overWater) < len(works) {
			overWater = append(overWater, false)
		}
		overWater[len(works)-1] = overWater[len(works)-1] || wet
	}
	var tidy []Work
	for i, w := range works {
		if w.To-w.From < shortestWork && !overWater[i] && i > 0 && i < len(works)-1 {
			before := tidy[len(tidy)-1].Kind
			switch {
			case w.Kind == Tunnel:
				w.Kind = Cutting
			case w.Kind == Bridge:
				w.Kind = Embankment
			case before >= Bridge && before == works[i+1].Kind:
				w.Kind = before
			}
		}
		tidy = extend(tidy, w)
	}
	return tidy
}

// extend appends a work, or lengthens the last if it is of the same kind.
func extend(works []Work, w Work) []Work {
	if last := len(works) - 1; last >= 0 && works[last].Kind == w.Kind {
		works[last].To = w.To
		return works
	}
	return append(works, w)
}

// findWorks takes a track's layers at their word, and the rest from the land.
func (r *Relief) findWorks(id track.ID) (works []Work) {
	t := r.net.Tracks[id]
	rail := func(at track.Dist) float64 {
		z, _ := r.Rail(id, at)
		return z
	}
	for _, l := range t.Layers {
		switch level := r.levelOf(id, l); {
		case level > 0:
			works = extend(works, Work{l.From, l.To, Bridge})
		case level < 0:
			works = extend(works, Work{l.From, l.To, Tunnel})
		default:
			for _, w := range Works(r.land.profile(t.Chain, l.From, l.To), rail) {
				works = extend(works, w)
			}
		}
	}
	return slices.Clip(works)
}

// levelOf returns a stretch's layer. A few metres of ground between two bridges
// or two tunnels count as part of them, as where a way was left untagged.
func (r *Relief) levelOf(id track.ID, l track.Layer) int {
	if l.Level != 0 || l.To-l.From >= shortestWork {
		return l.Level
	}
	var sides [2]int
	for i, d := range [2]track.Dist{-shortestWork, shortestWork} {
		p, _ := r.net.Advance(track.Position{Track: id, At: (l.From + l.To) / 2}, d)
		sides[i] = r.net.Tracks[p.Track].LayerAt(p.At)
	}
	if sides[0]*sides[1] > 0 {
		return sides[0]
	}
	return 0
}
