package extract

import "slices"

// A Feature is a node, a way or a multipolygon, with its places. A line is
// closed if it ends where it starts.
type Feature struct {
	Tags  Tags
	Point *Place    // of a node
	Lines [][]Place // of a way: one line, or its pieces if the file lacks some of its nodes

	// The rings of a multipolygon, each made of members joined end to end. A
	// ring is left open where the file lacks a part of it.
	Outer, Inner [][]Place
}

// Features returns each feature that is wanted and has a node that is near,
// whole. It goes through the file again, but keeps only those.
func (d *Data) Features(want func(Tags) bool, near func(Place) bool) ([]Feature, error) {
	s := selection{want: want, near: near, places: map[NodeID]Place{}, nodesOf: map[WayID][]NodeID{}, missingWays: map[WayID]bool{}}
	for _, v := range []visitor{{node: s.takeNode}, {way: s.takeWay}, {relation: s.takeArea}} {
		if err := d.file.scan(v); err != nil {
			return nil, err
		}
	}
	if err := s.complete(d.file); err != nil {
		return nil, err
	}
	features := s.points
	for _, w := range s.ways {
		if lines := s.lines(w.Nodes); lines != nil {
			features = append(features, Feature{Tags: w.Tags, Lines: lines})
		}
	}
	for _, r := range s.areas {
		features = append(features, s.multipolygon(r))
	}
	return features, nil
}

// selection gathers features, over several scans of a file.
type selection struct {
	want func(Tags) bool
	near func(Place) bool

	points []Feature
	ways   []Way
	areas  []Relation

	places      map[NodeID]Place   // at first only of the nodes that are near
	nodesOf     map[WayID][]NodeID // at first only of the ways with such a node
	missingWays map[WayID]bool     // the areas' other members
}

func (s *selection) wanted(list tagList) (Tags, bool) {
	if len(list) == 0 {
		return nil, false
	}
	tags := list.toMap()
	return tags, s.want(tags)
}

func (s *selection) takeNode(n node) {
	if !s.near(n.place) {
		return
	}
	s.places[n.id] = n.place
	if tags, ok := s.wanted(n.tags); ok {
		s.points = append(s.points, Feature{Tags: tags, Point: new(n.place)})
	}
}

func (s *selection) placed(id NodeID) bool {
	_, ok := s.places[id]
	return ok
}

func (s *selection) takeWay(w way) {
	if !slices.ContainsFunc(w.nodes, s.placed) {
		return
	}
	s.nodesOf[w.id] = slices.Clone(w.nodes)
	if tags, ok := s.wanted(w.tags); ok {
		s.ways = append(s.ways, Way{w.id, tags, s.nodesOf[w.id]})
	}
}

func (s *selection) takeArea(r relation) {
	near := func(m Member) bool { return s.nodesOf[m.Way] != nil }
	if r.tags.get("type") != "multipolygon" || !slices.ContainsFunc(r.members, near) {
		return
	}
	tags, ok := s.wanted(r.tags)
	if !ok {
		return
	}
	s.areas = append(s.areas, Relation{r.id, tags, slices.Clone(r.members)})
	for _, m := range r.members {
		if m.Way != 0 && !near(m) {
			s.missingWays[m.Way] = true
		}
	}
}

// complete fetches the parts of the features that are not near.
func (s *selection) complete(file elements) error {
	if len(s.missingWays) > 0 {
		err := file.scan(visitor{way: func(w way) {
			if s.missingWays[w.id] {
				s.nodesOf[w.id] = slices.Clone(w.nodes)
			}
		}})
		if err != nil {
			return err
		}
	}
	missing := map[NodeID]bool{}
	need := func(nodes []NodeID) {
		for _, id := range nodes {
			if !s.placed(id) {
				missing[id] = true
			}
		}
	}
	for _, w := range s.ways {
		need(w.Nodes)
	}
	for _, r := range s.areas {
		for _, m := range r.Members {
			need(s.nodesOf[m.Way])
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return file.scan(visitor{node: func(n node) {
		if missing[n.id] {
			s.places[n.id] = n.place
		}
	}})
}

// lines returns each run of two or more nodes whose places are known.
func (s *selection) lines(nodes []NodeID) (lines [][]Place) {
	for len(nodes) > 0 {
		var line []Place
		for ; len(nodes) > 0 && s.placed(nodes[0]); nodes = nodes[1:] {
			line = append(line, s.places[nodes[0]])
		}
		if len(line) > 1 {
			lines = append(lines, line)
		}
		nodes = nodes[min(1, len(nodes)):]
	}
	return lines
}

func (s *selection) multipolygon(r Relation) Feature {
	var outer, inner [][]Place
	for _, m := range r.Members {
		if lines := s.lines(s.nodesOf[m.Way]); m.Role == "inner" {
			inner = append(inner, lines...)
		} else {
			outer = append(outer, lines...)
		}
	}
	return Feature{Tags: r.Tags, Outer: joinRings(outer), Inner: joinRings(inner)}
}

// joinRings joins lines end to end, turning them round as needed.
func joinRings(lines [][]Place) (rings [][]Place) {
	endingAt := map[Place][]int{}
	for i, line := range lines {
		for _, end := range []Place{line[0], line[len(line)-1]} {
			endingAt[end] = append(endingAt[end], i)
		}
	}
	used := make([]bool, len(lines))
	extend := func(ring []Place) []Place {
		for end := ring[len(ring)-1]; end != ring[0]; end = ring[len(ring)-1] {
			k := slices.IndexFunc(endingAt[end], func(i int) bool { return !used[i] })
			if k < 0 {
				break
			}
			i := endingAt[end][k]
			used[i] = true
			if lines[i][0] != end {
				slices.Reverse(lines[i])
			}
			ring = append(ring, lines[i][1:]...)
		}
		return ring
	}
	for i, ring := range lines {
		if used[i] {
			continue
		}
		used[i] = true
		ring = extend(ring)
		slices.Reverse(ring)
		ring = extend(ring)
		slices.Reverse(ring)
		rings = append(rings, ring)
	}
	return rings
}
