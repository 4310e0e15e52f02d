package railway

import (
	"slices"

	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

func electric(s *plan.Service) bool {
	return s.Stock.Kind != train.Railcar && s.Stock.Kind != train.Freight
}

// wiredEdges says which edges have an overhead line.
func wiredEdges(l *plan.Layout) []bool {
	wired := electricEdges(l)
	for i, e := range l.Net.Edges {
		if stated := l.Plan.Tracks[e.Track].Wires; stated != nil {
			wired[i] = *stated
		}
	}
	return wired
}

// electricEdges returns all the track that joins on to an electric train's start or
// stations, but for what only the other trains need.
func electricEdges(l *plan.Layout) []bool {
	net := l.Net
	wired, barred := make([]bool, len(net.Edges)), dieselOnly(l)
	var next []int
	reach := func(edge int) {
		if !wired[edge] && !barred[edge] {
			wired[edge], next = true, append(next, edge)
		}
	}
	for i := range l.Services {
		s := &l.Services[i]
		if !electric(s) {
			continue
		}
		for _, start := range s.Starts {
			reach(net.WayAt(start).Edge())
		}
		for _, stop := range s.Stops {
			for _, p := range l.Stations[stop.Station].Platforms {
				reach(net.WayAt(track.Position{Track: p.Track, At: (p.From + p.To) / 2}).Edge())
			}
		}
	}
	for len(next) > 0 {
		edge := net.Edges[next[0]]
		next = next[1:]
		for _, node := range edge.Nodes {
			for _, way := range net.Nodes[node].Out {
				reach(way.Edge())
			}
		}
	}
	return wired
}

// A run is a train's journey from one station to the next. From is -1 for its start.
type run struct {
	electric bool
	from, to int
	start    track.Position
}

// dieselOnly returns the edges that lie on the shortest runs of diesel trains,
// and of no electric ones. It returns none if that would take too long to find,
// or if an electric train has no stops and so may go anywhere.
func dieselOnly(l *plan.Layout) map[int]bool {
	const mostWork = 100_000 // runs times edges
	runs := map[run]bool{}
	for i := range l.Services {
		s := &l.Services[i]
		if electric(s) && len(s.Stops) == 0 || len(runs)*len(l.Net.Edges) > mostWork {
			return nil
		}
		for j, stop := range s.Stops {
			if j > 0 || s.Then == plan.Repeat {
				runs[run{electric: electric(s), from: s.Stops[(j+len(s.Stops)-1)%len(s.Stops)].Station, to: stop.Station}] = true
			}
		}
		for _, start := range s.Starts {
			if len(s.Stops) > 0 {
				runs[run{electric(s), -1, s.Stops[0].Station, start}] = true
			}
		}
	}
	diesel, needed := map[int]bool{}, map[int]bool{}
	for r := range runs {
		if r.electric {
			r.mark(l, needed)
		} else {
			r.mark(l, diesel)
		}
	}
	for edge := range needed {
		delete(diesel, edge)
	}
	return diesel
}

// mark adds the edges of the shortest paths from each start to each platform.
func (r run) mark(l *plan.Layout, edges map[int]bool) {
	middle := func(p plan.PlacedPlatform) track.Position {
		return track.Position{Track: p.Track, At: (p.From + p.To) / 2, Facing: track.Forward}
	}
	starts := []track.Position{r.start}
	if r.from >= 0 {
		starts = starts[:0]
		for _, p := range l.Stations[r.from].Platforms {
			starts = append(starts, middle(p))
		}
	}
	for _, start := range starts {
		var goals []int
		for _, p := range l.Stations[r.to].Platforms {
			goals = append(goals, l.Net.WayAt(middle(p)).Edge())
		}
		for path := range l.Net.Search([]track.Position{start, start.Reverse()}, nil) {
			if i := slices.Index(goals, path.Way.Edge()); i >= 0 {
				for ; path != nil; path = path.Before {
					edges[path.Way.Edge()] = true
				}
				goals = slices.Delete(goals, i, i+1)
			}
			if len(goals) == 0 {
				break
			}
		}
	}
}
