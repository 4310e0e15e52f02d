package plan

import (
	"cmp"
	"maps"
	"slices"

	"railsim/track"
)

// A site is a plan's tracks and nodes while they are being placed.
//
// A track is laid once the nodes that it needs stand somewhere and the tracks
// that it runs parallel to are laid. A node stands somewhere once the track that
// places it is laid. Nothing depends on the order of the plan's lists.
type site struct {
	*report
	layout *Layout
	nodes  map[string]*siteNode
	names  []string     // of the nodes, sorted
	tracks []*siteTrack // in the plan's order
	ready  []*siteTrack // that can be laid now
	length track.Dist   // laid so far
}

type siteNode struct {
	Node                   // as listed, or just the id
	placers   []*siteTrack // the tracks that could place it, by id
	needed    []*siteTrack // by these tracks
	ends      []*siteTrack // that name it as from or to
	pose      track.Pose
	placed    bool
	broken    bool // it has been reported, so whatever needs it fails in silence
	hasOwnDir bool // its heading is more than a default
}

type siteTrack struct {
	*Track
	id        track.ID
	from, to  *siteNode    // nil if not named
	carries   []*siteNode  // that lie part way along it
	leaders   []*siteTrack // that it runs parallel to
	followers []*siteTrack // that run parallel to it
	laid      *laidTrack
	broken    bool
}

func (n *siteNode) path() keyPath  { return keyPath{"nodes", n.ID} }
func (t *siteTrack) path() keyPath { return keyPath{"tracks", t.ID} }

// free reports whether the track starts with a piece that says where it is.
func (t *siteTrack) free() bool {
	return len(t.Path) > 0 && (t.Path[0].Bezier != nil || t.Path[0].Parallel != nil)
}

// connects reports whether the track ends by seeking its to node.
func (t *siteTrack) connects() bool { return len(t.Path) > 0 && t.Path[len(t.Path)-1].Connect != nil }

// nodes returns all the nodes on t, with nil for an end that names none.
func (t *siteTrack) nodes() []*siteNode { return append([]*siteNode{t.from, t.to}, t.carries...) }

// needs returns the nodes that must stand somewhere before t can be laid.
func (t *siteTrack) needs() (nodes []*siteNode) {
	if t.from != nil && !t.free() {
		nodes = append(nodes, t.from)
	}
	if t.to != nil && t.connects() && t.to.Track != t.ID {
		nodes = append(nodes, t.to)
	}
	return nodes
}

// waitsFor returns a node that t needs and that has no place yet, or nil.
func (t *siteTrack) waitsFor() *siteNode {
	for _, n := range t.needs() {
		if !n.placed {
			return n
		}
	}
	return nil
}

// unlaidLeader returns a track that t runs parallel to and that is not laid yet, or nil.
func (t *siteTrack) unlaidLeader() *siteTrack {
	for _, leader := range t.leaders {
		if leader.laid == nil {
			return leader
		}
	}
	return nil
}

func (t *siteTrack) waits() bool { return t.waitsFor() != nil || t.unlaidLeader() != nil }

func newSite(l *Layout, bad faults, r *report) *site {
	p := l.Plan
	s := &site{report: r, layout: l, nodes: map[string]*siteNode{}}
	l.laid = make([]*laidTrack, len(p.Tracks))
	for _, n := range p.Nodes {
		s.nodes[n.ID] = &siteNode{Node: n, broken: bad.has("nodes", n.ID)}
	}
	for i := range p.Tracks {
		t := &siteTrack{Track: &p.Tracks[i], id: track.ID(i)}
		t.broken = bad.has("tracks", t.ID) || bad.has("gauge", "") || bad.has("cant", "") || !s.checkPath(t)
		t.from, t.to = s.endOf(t, t.From), s.endOf(t, t.To)
		s.tracks = append(s.tracks, t)
	}
	for _, t := range slices.SortedFunc(slices.Values(s.tracks), byID) {
		s.linkToNodes(t)
		s.linkToLeaders(t)
	}
	s.names = slices.Sorted(maps.Keys(s.nodes))
	for _, name := range s.names {
		s.anchor(s.nodes[name])
	}
	return s
}

func byID(a, b *siteTrack) int { return cmp.Compare(a.ID, b.ID) }

func (s *site) endOf(t *siteTrack, name string) *siteNode {
	if name == "" {
		return nil
	}
	n := s.nodes[name]
	if n == nil {
		n = &siteNode{Node: Node{ID: name}}
		s.nodes[name] = n
	}
	if last := len(n.ends) - 1; last < 0 || n.ends[last] != t {
		n.ends = append(n.ends, t)
	}
	return n
}

// linkToNodes notes which nodes t needs and which it could place. A broken track may
// have been meant to place either end.
func (s *site) linkToNodes(t *siteTrack) {
	if t.from != nil && (t.free() || t.broken) {
		t.from.placers = append(t.from.placers, t)
	}
	if t.to != nil && t.to != t.from && (!t.connects() || t.broken) {
		t.to.placers = append(t.to.placers, t)
	}
	for _, n := range t.needs() {
		n.needed = append(n.needed, t)
	}
	if len(t.needs()) == 0 {
		s.ready = append(s.ready, t)
	}
}

func (s *site) linkToLeaders(t *siteTrack) {
	for _, p := range t.Path {
		if p.Parallel != nil && !t.broken {
			leader := s.tracks[s.layout.trackIDs[p.Parallel.Track]]
			t.leaders, leader.followers = append(t.leaders, leader), append(leader.followers, t)
		}
	}
}

// anchor places a node that gives its own coordinates, and ties one that lies
// along a track to that track.
func (s *site) anchor(n *siteNode) {
	switch along := n.At != nil && n.At.XY == nil; {
	case n.broken:
	case n.Track == "" && n.At == nil:
		return // its tracks place it
	case n.Track == "" && !along:
		n.placers = nil
		s.place(n, track.Pose{Point: n.At.XY.Point(), Dir: track.Vec{X: 1}})
		return
	case n.Track == "":
		s.errorf(n.path().key("at"), "node %q is at a distance, but along no track", n.ID).
			hintf("write at: [x, y], or add track:")
	case !along:
		s.errorf(n.path().key("at"), "node %q lies along track %q, so it needs one distance", n.ID, n.Track).
			hintf("write {track: %s, at: 100}", n.Track)
	default:
		if id, ok := s.layout.trackIDs[n.Track]; ok {
			t := s.tracks[id]
			n.placers, t.carries = []*siteTrack{t}, append(t.carries, n)
			return
		}
		reportUnknownTrack(s.layout, n.path().key("track"), n.Track, s.report)
	}
	n.broken, n.placers = true, nil
}

// place stands a node, and frees the tracks that were waiting only for it.
func (s *site) place(n *siteNode, pose track.Pose) {
	n.pose, n.placed = pose, true
	n.hasOwnDir = n.Heading != nil || n.placers != nil
	if n.Heading != nil {
		n.pose.Dir = track.Dir(track.Radians(float64(*n.Heading)))
		if n.pose.Dir.Dot(pose.Dir) < 0 {
			n.pose.Curvature = -pose.Curvature
		}
	}
	for _, t := range n.needed {
		if t.waitsFor() == nil {
			s.ready = append(s.ready, t)
		}
	}
}

// placeBy stands a node where a laid track says.
func (s *site) placeBy(n *siteNode, t *siteTrack) {
	switch {
	case n.Track != "":
		at, ok := s.along(n.path().key("at"), t.laid.Track, n.At.Along, "node %q is", n.ID)
		n.broken = !ok
		if ok {
			s.place(n, t.laid.Pose(at))
		}
	case n == t.from && t.Reverse:
		s.place(n, t.laid.Pose(0).Reverse())
	case n == t.from:
		s.place(n, t.laid.Pose(0))
	default:
		s.place(n, t.laid.end)
	}
}

// layAll lays every track that can be laid, reusing those of an old layout.
func (s *site) layAll(old *Layout) {
	var waiting []*siteNode // for their first choice of track, though another is laid
	for {
		for ; len(s.ready) > 0; s.ready = s.ready[1:] {
			t := s.ready[0]
			if t.broken || t.laid != nil || t.waits() || !s.lay(t, old) {
				continue
			}
			s.ready = append(s.ready, t.followers...)
			for _, n := range t.nodes() {
				switch {
				case n == nil || n.placed || n.broken || len(n.placers) == 0:
				case n.placers[0] == t:
					s.placeBy(n, t)
				case slices.Contains(n.placers, t):
					waiting = append(waiting, n)
				}
			}
		}
		for len(waiting) > 0 && waiting[0].placed {
			waiting = waiting[1:]
		}
		if len(waiting) == 0 {
			break
		}
		s.breakWait(waiting[0])
	}
	s.explainUnlaid()
}

// breakWait is for when nothing more can be laid, because the first choices of some
// nodes wait for one another. It follows the waiting from n as far as it goes,
// and has the last node that can do so make do with another track.
func (s *site) breakWait(n *siteNode) {
	var last *siteNode
	var by *siteTrack
	for seen := map[*siteNode]bool{}; n != nil && !seen[n] && len(n.placers) > 0; n = n.placers[0].waitsFor() {
		seen[n] = true
		if i := slices.IndexFunc(n.placers, func(t *siteTrack) bool { return t.laid != nil }); i >= 0 && !n.broken {
			last, by = n, n.placers[i]
		}
	}
	s.placeBy(last, by)
}

// complete reports whether every track is laid and every node is sound.
func (s *site) complete() bool {
	return !slices.Contains(s.layout.laid, nil) &&
		!slices.ContainsFunc(s.names, func(name string) bool { return s.nodes[name].broken })
}

func (s *site) placedNodes() []PlacedNode {
	var placed []PlacedNode
	for _, name := range s.names {
		if n := s.nodes[name]; n.placed {
			placed = append(placed, PlacedNode{name, n.pose})
		}
	}
	return placed
}

// sortedNodes returns the nodes in order of id.
func (s *site) sortedNodes() []*siteNode {
	nodes := make([]*siteNode, len(s.names))
	for i, name := range s.names {
		nodes[i] = s.nodes[name]
	}
	return nodes
}
