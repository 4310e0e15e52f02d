package dispatch

import (
	"container/heap"
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// axis is the line down the side of a time–distance diagram, as evenly spaced
// places. It is the journey between the two stations that are farthest apart.
// Loops and parallel tracks lie along it, and branches lead off it.
type axis []track.Point

func newAxis(l *plan.Layout) axis {
	const mostOrigins, samples = 24, 300
	var longest journey
	for i := 0; i < len(l.Stations); i += 1 + len(l.Stations)/mostOrigins {
		if j := farthest(l, i); j.length > longest.length {
			longest = j
		}
	}
	if longest.length == 0 {
		return nil
	}
	a, ways, before := make(axis, samples+1), longest.ways, -longest.skip
	for i := range a {
		along := longest.length * track.Dist(i) / samples
		for len(ways) > 1 && along > before+length(l.Net, ways[0]) {
			before, ways = before+length(l.Net, ways[0]), ways[1:]
		}
		p := l.Net.Start(ways[0])
		p.At += (along - before) * track.Dist(p.Facing)
		a[i] = l.Net.Pose(p).Point
	}
	if a[samples].X < a[0].X { // West at the top.
		slices.Reverse(a)
	}
	return a
}

// place returns how far along the axis a point is, from 0 to 1, or none.
func (a axis) place(p track.Point) float64 {
	const abreast = 90 // metres
	place, least := float64(none), math.Inf(1)
	for i := 1; i < len(a); i++ {
		step, to := a[i].Sub(a[i-1]), p.Sub(a[i-1])
		t := min(max(to.Dot(step)/step.Dot(step), 0), 1)
		// A long step may cut a curve by a good part of its length.
		if off := to.Sub(step.Scale(t)).Len(); off < least && off < abreast+step.Len()/4 {
			place, least = (float64(i-1)+t)/float64(len(a)-1), off
		}
	}
	return place
}

func length(net *track.Network, w track.Way) track.Dist { return net.Edges[w.Edge()].Length() }

func middle(p plan.PlacedPlatform, facing track.Facing) track.Position {
	return track.Position{Track: p.Track, At: (p.From + p.To) / 2, Facing: facing}
}

// A journey runs along some ways, from a distance into the first.
type journey struct {
	ways         []track.Way
	skip, length track.Dist
}

// farthest returns the shortest journey, with no reversal, from a station to
// the one that is farthest from it.
func farthest(l *plan.Layout, origin int) (j journey) {
	net := l.Net
	// each calls visit with the ways through a station's platforms, and how
	// far into them the platforms' middles lie.
	each := func(s plan.PlacedStation, visit func(w track.Way, into track.Dist)) {
		for _, p := range s.Platforms {
			for _, facing := range []track.Facing{track.Forward, track.Backward} {
				at := middle(p, facing)
				w := net.WayAt(at)
				visit(w, (at.At-net.Start(w).At)*track.Dist(facing))
			}
		}
	}
	var todo frontier
	each(l.Stations[origin], func(w track.Way, into track.Dist) { heap.Push(&todo, &step{way: w, start: -into}) })
	reached := map[track.Way]*step{}
	for len(todo) > 0 {
		s := heap.Pop(&todo).(*step)
		if reached[s.way] != nil {
			continue
		}
		reached[s.way] = s
		for _, next := range net.Next(s.way) {
			heap.Push(&todo, &step{next, s.start + length(net, s.way), s})
		}
	}

	var last *step
	for _, station := range l.Stations {
		var nearest *step
		var least track.Dist
		each(station, func(w track.Way, into track.Dist) {
			if s := reached[w]; s != nil && s.start+into >= 0 && (nearest == nil || s.start+into < least) {
				nearest, least = s, s.start+into
			}
		})
		if least > j.length {
			last, j.length = nearest, least
		}
	}
	for s := last; s != nil; s = s.from {
		j.ways, j.skip = append(j.ways, s.way), -s.start
	}
	slices.Reverse(j.ways)
	return j
}

// A step of Dijkstra's search comes to the start of a way.
type step struct {
	way   track.Way
	start track.Dist
	from  *step
}

// frontier is a heap with the nearest step first.
type frontier []*step

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].start < f[j].start }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(x any)        { *f = append(*f, x.(*step)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
