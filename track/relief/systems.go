package relief

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"railsim/track"
	"railsim/track/space"
)

// A system is track that is joined together. Its grades give its shape, but not
// its height, unless one of its nodes states that. A placer finds a height for
// each of the others.
type placer struct {
	net     *track.Network
	lines   []line // each starts from 0
	nodes   levels
	samples []place // some on every system
}

// placeSystems moves each line to its height above the datum.
func placeSystems(s Site, lines []line, nodes levels, crossings []crossing) {
	for i, e := range s.Net.Edges {
		lines[i].tilt(0, nodes.height(int(e.Nodes[1]))-nodes.height(int(e.Nodes[0])))
	}
	p := placer{net: s.Net, lines: lines, nodes: nodes}
	p.sample()
	p.joinNeighbours(crossings)
	if s.Land.stated {
		p.setOnLand(s.Land)
	} else {
		p.setByNearest()
	}
	zero := nodes.height(datum(s.Net))
	for i, e := range s.Net.Edges {
		lines[i].tilt(nodes.height(int(e.Nodes[0]))-zero, nodes.height(int(e.Nodes[1]))-zero)
	}
}

// level returns the group that a place is in, and its height in that group.
func (p *placer) level(at place) (group int, z float64) {
	edge := at.edge(p.net)
	group, start := p.nodes.group(int(p.net.Edges[edge].Nodes[0]))
	z, _ = p.lines[edge].at(at.at.Metres())
	return group, start + z
}

func (p *placer) groupOf(t track.ID) int {
	first, _ := p.net.EdgesOf(t)
	group, _ := p.nodes.group(int(p.net.Edges[first].Nodes[0]))
	return group
}

// sample picks places evenly along each system.
func (p *placer) sample() {
	const (
		closest    = 25 // metres
		perSystem  = 400
		mostInAll  = 30_000
		fewestEach = 4
	)
	lengths := map[int]float64{}
	for id, t := range p.net.Tracks {
		lengths[p.groupOf(track.ID(id))] += t.Length.Metres()
	}
	each := clamp(mostInAll/float64(len(lengths)), fewestEach, perSystem)
	for id, t := range p.net.Tracks {
		whole := track.Span{Track: track.ID(id), To: t.Length}
		p.samples = slices.AppendSeq(p.samples, midpoints(whole, max(closest, lengths[p.groupOf(whole.Track)]/each)))
	}
}

// joinNeighbours puts systems that touch, run side by side or cross at one
// level, going by the closest kind of meeting that each pair has.
func (p *placer) joinNeighbours(crossings []crossing) {
	const (
		reach                         = 30
		touching, alongside, stacking = 0, 1, 2
	)
	type meeting struct{ kind, a, b int }
	rises := map[meeting][]float64{}
	meet := func(kind int, from, to place, rise float64) {
		a, fromZ := p.level(from)
		b, toZ := p.level(to)
		rise += fromZ - toZ
		if a > b {
			a, b, rise = b, a, -rise
		}
		if a != b {
			rises[meeting{kind, a, b}] = append(rises[meeting{kind, a, b}], rise)
		}
	}
	for _, f := range p.net.Fouls {
		meet(touching, place{f.A.Track, (f.A.From + f.A.To) / 2}, place{f.B.Track, (f.B.From + f.B.To) / 2}, 0)
	}
	surfaces := map[int]bool{}
	for _, s := range p.samples {
		own := p.groupOf(s.track)
		surfaces[own] = surfaces[own] || s.layer(p.net) == 0
		for n := range neighbours(p.net, s, reach, func(t track.ID) bool { return p.groupOf(t) != own }) {
			if n.layer(p.net) == s.layer(p.net) {
				meet(alongside, s, n.place, 0)
			}
		}
	}
	for _, c := range crossings {
		// A subway or an elevated line moves as a whole. Others get ramps.
		if !surfaces[p.groupOf(c.moves.track)] || !surfaces[p.groupOf(c.stays.track)] {
			meet(stacking, c.stays, c.moves, aboveLand(c.moves.layer(p.net))-aboveLand(c.stays.layer(p.net)))
		}
	}
	for _, m := range slices.SortedFunc(maps.Keys(rises), func(m, n meeting) int {
		return cmp.Or(m.kind-n.kind, len(rises[n])-len(rises[m]), m.a-n.a, m.b-n.b)
	}) {
		p.nodes.join(m.a, m.b, median(rises[m]))
	}
}

// A footing is a sample, and the height in its group at which it expects land.
type footing struct {
	track.Point
	land float64
}

// footings returns those of each group, and the groups in the order of their
// tracks. Where a group has track in the open, only that counts.
func (p *placer) footings() (groups []int, byGroup map[int][]footing) {
	byGroup = map[int][]footing{}
	open := map[int]bool{}
	for _, s := range p.samples {
		open[p.groupOf(s.track)] = open[p.groupOf(s.track)] || s.layer(p.net) == 0
	}
	for _, s := range p.samples {
		group, z := p.level(s)
		if layer := s.layer(p.net); layer == 0 || !open[group] {
			if byGroup[group] == nil {
				groups = append(groups, group)
			}
			byGroup[group] = append(byGroup[group], footing{s.pose(p.net).Point, z - aboveLand(layer)})
		}
	}
	return groups, byGroup
}

// setOnLand lays each group where half of it is above the plain and half below.
func (p *placer) setOnLand(land *Land) {
	groups, footings := p.footings()
	for _, group := range groups {
		var rises []float64
		for _, f := range footings[group] {
			rises = append(rises, land.base.at(f.Point)-f.land)
		}
		p.nodes.join(datum(p.net), group, median(rises))
	}
}

// setByNearest starts each group from 0, unless that would make a steep slope
// of the land between it and the track whose height is known.
func (p *placer) setByNearest() {
	const steep = 0.02
	groups, footings := p.footings()
	if len(groups) == 0 {
		return
	}
	starts := map[int]float64{}
	for id := range slices.Backward(p.net.Tracks) {
		group, z := p.level(place{track: track.ID(id)})
		starts[group] = z
	}
	known, zero := p.nodes.group(datum(p.net))
	if footings[known] == nil {
		known, zero = groups[0], starts[groups[0]]
		p.nodes.join(datum(p.net), known, -zero)
	}
	rects := make([]space.Rect, len(footings[known]))
	for i, f := range footings[known] {
		rects[i] = space.Around(space.Point(f.Point))
	}
	index := space.NewIndex(rects)
	for _, group := range groups {
		if group == known {
			continue
		}
		const tries = 8
		nearest, rise := math.Inf(1), 0.0
		for some := range slices.Chunk(footings[group], len(footings[group])/tries+1) {
			f := some[0]
			i, d := index.Nearest(space.Point(f.Point), func(i int) float64 { return footings[known][i].Dist(f.Point) })
			if d < nearest {
				nearest, rise = d, footings[known][i].land-zero-f.land
			}
		}
		if math.Abs(rise+starts[group]) < steep*nearest {
			rise = -starts[group]
		}
		p.nodes.join(datum(p.net), group, rise)
	}
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
