package mapped

import (
	"math"
	"slices"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/notes"
	"railsim/track"
	"railsim/track/space"
)

// A visit is a way's use of a node.
type visit struct {
	way  int // in the data
	node extract.NodeID
}

// A pass is a visit, with the nodes before and after it on its way, or 0 where that ends.
type pass struct {
	way, layer    int
	before, after extract.NodeID
}

func (p pass) ends() bool { return p.before == 0 || p.after == 0 }

// over reports whether two ways leave a node along the same line, and yet are
// two tracks: on different layers, or tunnels for opposite directions.
func (p pass) over(q pass) bool {
	same := func(a, b extract.NodeID) bool { return a != 0 && a == b }
	alike, opposed := same(p.before, q.before) || same(p.after, q.after), same(p.before, q.after) || same(p.after, q.before)
	return p.way != q.way && (p.layer != q.layer && (alike || opposed) || p.layer < 0 && opposed)
}

// stackedLines tells apart the lines that share a node without meeting there,
// as tunnels do that are drawn one over the other. Visits with different
// numbers are of different lines; those that it leaves out have 0.
func stackedLines(data *extract.Data, kinds []string) map[visit]int {
	taken := func(w extract.Way) bool { return slices.Contains(kinds, w.Tags["railway"]) }
	visits := map[extract.NodeID]uint8{}
	for _, w := range data.Ways {
		for _, id := range w.Nodes {
			if taken(w) {
				visits[id] = min(visits[id]+1, 2)
			}
		}
	}
	passes := map[extract.NodeID][]pass{}
	for i, w := range data.Ways {
		if !taken(w) {
			continue
		}
		layer, padded := wayOf(w.Tags).Layer, slices.Concat([]extract.NodeID{0}, w.Nodes, []extract.NodeID{0})
		for k, id := range w.Nodes {
			if visits[id] > 1 && CrossingOf(data.Tags[id]) == Untagged {
				passes[id] = append(passes[id], pass{i, layer, padded[k], padded[k+2]})
			}
		}
	}
	lines := map[visit]int{}
	for id, list := range passes {
		for n, line := range separate(list) {
			for _, p := range line {
				lines[visit{p.way, id}] = n
			}
		}
	}
	return lines
}

// separate returns the two lines that some passes of a node make, or nil if they meet.
func separate(list []pass) [][]pass {
	through := slices.DeleteFunc(slices.Clone(list), pass.ends)
	ending := slices.DeleteFunc(slices.Clone(list), func(p pass) bool { return !p.ends() })
	switch {
	case len(through) == 2 && len(ending) == 0 && (through[0].layer != through[1].layer || through[0].over(through[1])):
		return [][]pass{through[:1], through[1:]}
	case len(through) == 1 && len(ending) == 2 && slices.ContainsFunc(ending, through[0].over):
		return [][]pass{through, ending}
	case len(through) == 0 && len(ending) == 4:
		for _, upper := range ending {
			i := slices.IndexFunc(ending, upper.over)
			if i < 0 {
				continue
			}
			lower := ending[i]
			rest := slices.DeleteFunc(slices.Clone(ending), func(p pass) bool { return p == upper || p == lower })
			if len(rest) != 2 {
				break
			}
			// A line is mostly drawn one way, so a way that ends here goes on as one that starts.
			if (rest[0].after == 0) == (upper.after == 0) {
				slices.Reverse(rest)
			}
			return [][]pass{{upper, rest[0]}, {lower, rest[1]}}
		}
	}
	return nil
}

// partTunnels sinks one of any two tunnels that are on the same layer, and yet
// cross with no node in common. It is the one that runs more north and south,
// so that both tracks of a line go the same way.
func (s *Source) partTunnels(report *notes.List) {
	const (
		shallowest = 0.4 // the sine of an angle; a crossover between them is shallower
		deepest    = -9
	)
	type segment struct {
		from track.Point
		run  track.Vec
		way  *Way
	}
	var segments []segment
	var boxes []space.Rect
	for _, v := range s.Vertices {
		for _, l := range v.Legs {
			if to := s.Vertices[l.To].At; l.Facing == track.Forward && l.Way.Layer < 0 {
				segments, boxes = append(segments, segment{v.At, to.Sub(v.At), l.Way}), append(boxes, space.Around(space.Point(v.At), space.Point(to)))
			}
		}
	}
	inside := func(share float64) bool { return 1e-6 < share && share < 1-1e-6 }
	index := space.NewIndex(boxes)
	for i, a := range segments {
		for j := range index.Overlapping(boxes[i]) {
			b := segments[j]
			turn, between := a.run.Cross(b.run), b.from.Sub(a.from)
			crosses := math.Abs(turn) > shallowest*a.run.Len()*b.run.Len() && inside(between.Cross(b.run)/turn) && inside(between.Cross(a.run)/turn)
			if crosses && a.way != b.way && a.way.Layer == b.way.Layer && a.way.Layer > deepest && math.Abs(a.run.Unit().Y) >= math.Abs(b.run.Unit().Y) {
				a.way.Layer--
				report.Count(notes.Invented, "lower layer(s), for tunnels that cross without meeting")
			}
		}
	}
}
