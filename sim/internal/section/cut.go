package section

import (
	"slices"

	"railsim/track"
)

// Cut divides a network at its nodes and fouling points, at the signals, at
// the ends of the platforms, and at the ends of each further span.
func Cut(net *track.Network, signals []Signal, platforms, further []track.Span) *Graph {
	g := &Graph{Net: net, signals: signals, beside: map[ID][]int{}}
	g.divide(slices.Concat(platforms, further))
	g.join()
	for i, s := range signals {
		for _, w := range g.Arriving(s.Position) {
			g.Sections[w>>1].signal[w&1] = int32(i)
		}
	}
	for i, p := range platforms {
		for s, end := g.Within(p); s < end; s++ {
			g.Sections[s].Platform, g.beside[s] = true, append(g.beside[s], i)
		}
	}
	g.findFouls()
	g.findRegions()
	return g
}

func (g *Graph) divide(spans []track.Span) {
	cuts := make([][]track.Dist, len(g.Net.Tracks))
	cut := func(s track.Span) { cuts[s.Track] = append(cuts[s.Track], s.From, s.To) }
	for _, s := range spans {
		cut(s)
	}
	for _, s := range g.signals {
		cuts[s.Track] = append(cuts[s.Track], s.At)
	}
	for _, f := range g.Net.Fouls {
		cut(f.A)
		cut(f.B)
	}
	for _, e := range g.Net.Edges {
		cut(e.Span)
	}
	count := 0
	for t := range cuts {
		slices.Sort(cuts[t])
		cuts[t] = slices.Compact(cuts[t])
		count += len(cuts[t])
	}
	g.Sections = make([]Section, 0, count)
	for t, at := range cuts {
		g.first = append(g.first, ID(len(g.Sections)))
		edge, _ := g.Net.EdgesOf(track.ID(t))
		for i := 1; i < len(at); i++ {
			if at[i-1] < 0 || at[i] > g.Net.Tracks[t].Length {
				continue
			}
			for g.Net.Edges[edge].To < at[i] {
				edge++
			}
			span := track.Span{Track: track.ID(t), From: at[i-1], To: at[i]}
			g.Sections = append(g.Sections, Section{Span: span, edge: int32(edge), signal: [2]int32{-1, -1}})
		}
	}
	g.first = append(g.first, ID(len(g.Sections)))
}

// join finds the ways that follow each.
func (g *Graph) join() {
	ways := 2 * len(g.Sections)
	g.next, g.firstNext, g.routable = make([]Way, 0, ways), make([]int32, ways+1), make([]bool, ways)
	for w := range Way(ways) {
		if edge := g.Edge(w); g.End(w) != g.Net.End(edge) {
			g.next = append(g.next, w+2*Way(w.Facing()))
		} else {
			for _, e := range g.Net.Next(edge) {
				next, _ := g.Leaving(g.Net.Start(e))
				g.next = append(g.next, next)
			}
		}
		g.firstNext[w+1] = int32(len(g.next))
		g.routable[w] = g.Net.Tracks[g.Sections[w.Section()].Track].Only != -w.Facing()
	}
}

func (g *Graph) findFouls() {
	for _, f := range g.Net.Fouls {
		for a, aEnd := g.Within(f.A); a < aEnd; a++ {
			for b, bEnd := g.Within(f.B); b < bEnd; b++ {
				if a != b {
					g.Sections[a].Fouls = append(g.Sections[a].Fouls, b)
					g.Sections[b].Fouls = append(g.Sections[b].Fouls, a)
				}
			}
		}
	}
	for i := range g.Sections {
		s := &g.Sections[i]
		slices.Sort(s.Fouls)
		s.Fouls = slices.Compact(s.Fouls)
	}
}

// findRegions searches outwards from each section that has no region yet.
func (g *Graph) findRegions() {
	seen := make([]bool, len(g.Sections))
	for start := range g.Sections {
		var region []ID
		add := func(s ID) {
			if !seen[s] {
				seen[s] = true
				g.Sections[s].Region, g.Sections[s].local = int32(len(g.Regions)), int32(len(region))
				region = append(region, s)
			}
		}
		add(ID(start))
		for i := 0; i < len(region); i++ {
			s := region[i]
			for _, f := range []track.Facing{track.Forward, track.Backward} {
				for _, w := range g.Next(s.Way(f)) {
					add(w.Section())
				}
			}
			for _, f := range g.Sections[s].Fouls {
				add(f)
			}
		}
		if region != nil {
			g.Regions = append(g.Regions, region)
		}
	}
}
