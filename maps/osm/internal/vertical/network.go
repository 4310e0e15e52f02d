package vertical

import (
	"cmp"
	"math"
	"slices"

	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/space"
)

const postSpacing = 40 // metres, at most

// A network is the posts of a site. The first are its nodes, in their order.
type network struct {
	Site
	posts     []post
	links     []link // edge after edge, each from its start
	firstLink []int  // by edge, and one more
}

type post struct {
	track.Point
	links    []int
	length   float64 // of the track that it stands for
	land     float64
	layer    int     // 0 if any of its links is on the ground
	fromOpen float64 // how far it is along the track from a post on layer 0
	ruling   float64 // as a slope
	onGround bool    // it is at a platform or in a street, so level with the land
}

type link struct {
	track.Span
	a, b       int // its posts, at From and at To
	length     float64
	layer      int
	atPlatform bool
	steepest   float64 // as a slope
}

func (l *link) other(post int) int { return l.a + l.b - post }

func newNetwork(s Site) *network {
	n := &network{Site: s}
	for _, node := range s.Net.Nodes {
		n.posts = append(n.posts, post{Point: node.Point})
	}
	platforms := map[track.ID][]track.Span{}
	for _, station := range s.Stations {
		for _, p := range station.Platforms {
			platforms[p.Track] = append(platforms[p.Track], p.Span)
		}
	}
	for _, e := range s.Net.Edges {
		n.firstLink = append(n.firstLink, len(n.links))
		n.addEdge(e, platforms[e.Track])
	}
	n.firstLink = append(n.firstLink, len(n.links))

	distances := make([]float64, len(n.posts))
	for i, p := range n.posts {
		if p.layer != 0 {
			distances[i] = math.Inf(1)
		}
	}
	n.lower(distances, func(l *link) float64 { return l.length })
	for i, d := range distances {
		n.posts[i].fromOpen = d
	}
	return n
}

func (n *network) addEdge(e track.Edge, platforms []track.Span) {
	t, kind := n.Net.Tracks[e.Track], n.Kinds[e.Track]
	parts := track.Dist(math.Ceil(e.Length().Metres() / postSpacing))
	from := int(e.Nodes[0])
	for i := range parts {
		l := link{Span: track.Span{Track: e.Track, From: e.From + e.Length()*i/parts, To: e.From + e.Length()*(i+1)/parts}, a: from, b: int(e.Nodes[1])}
		if i < parts-1 {
			l.b, n.posts = len(n.posts), append(n.posts, post{Point: t.Pose(l.To).Point})
		}
		l.length, l.layer, l.steepest = l.Length().Metres(), t.LayerAt((l.From+l.To)/2), kind.Ruling/1000
		l.atPlatform = slices.ContainsFunc(platforms, l.Overlaps)
		if l.atPlatform {
			l.steepest = kind.AtPlatform / 1000
		}
		for _, end := range [2]int{l.a, l.b} {
			p := &n.posts[end]
			if p.links == nil || l.layer == 0 {
				p.layer = l.layer
			}
			p.links, p.length = append(p.links, len(n.links)), p.length+l.length/2
			p.ruling, p.onGround = max(p.ruling, kind.Ruling/1000), p.onGround || l.atPlatform || kind.InStreet
		}
		n.links, from = append(n.links, l), l.b
	}
}

func (n *network) linksOf(t track.ID) []link {
	first, end := n.Net.EdgesOf(t)
	return n.links[n.firstLink[first]:n.firstLink[end]]
}

// lower brings values at the posts down, until none exceeds its neighbour's by
// more than their link allows.
func (n *network) lower(values []float64, allows func(*link) float64) {
	queue := make([]int, len(values))
	for i := range queue {
		queue[i] = i
	}
	slices.SortStableFunc(queue, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, i := range n.posts[from].links {
			l := &n.links[i]
			if to, most := l.other(from), values[from]+allows(l); values[to] > most {
				values[to], queue = most, append(queue, to)
			}
		}
	}
}

func (n *network) oneNodeOfEachSystem() (nodes []int) {
	first := make([]float64, len(n.posts))
	for i := range first {
		first[i] = float64(i)
	}
	n.lower(first, func(*link) float64 { return 0 })
	for node := range n.Net.Nodes {
		if first[node] == float64(node) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// A spot is a share of the way along a link.
type spot struct {
	*link
	share float64
}

// A meeting is two spots that lie side by side, or one above the other.
type meeting struct {
	upper, lower spot
	stacked      bool
	touching     bool // they foul, and so cannot differ at all
}

// meetings finds where tracks run beside one another, and where they cross.
func (n *network) meetings() (all []meeting) {
	const (
		beside   = 14 // metres, enough to span an island platform
		touching = 3.5
		parallel = 0.94 // the cosine of 20°
	)
	fouls := map[[2]track.ID][]track.Span{} // where the first track fouls the second, whatever their layers
	for _, f := range n.Net.Fouls {
		for _, f := range [2]track.Foul{f, {A: f.B, B: f.A}} {
			pair := [2]track.ID{f.A.Track, f.B.Track}
			fouls[pair] = append(fouls[pair], f.A)
		}
	}
	bounds := make([]space.Rect, len(n.links))
	for i, l := range n.links {
		bounds[i] = outline.Bounds([]track.Point{n.posts[l.a].Point, n.posts[l.b].Point})
	}
	index := space.NewIndex(bounds)
	for i := range n.links {
		l := &n.links[i]
		from, d := n.chord(l)
		for j := range index.Overlapping(bounds[i].Grow(beside)) {
			other := &n.links[j]
			otherFrom, e := n.chord(other)
			gap := otherFrom.Sub(from)
			if share, otherShare := gap.Cross(e)/d.Cross(e), gap.Cross(d)/d.Cross(e); isShare(share) && isShare(otherShare) && !l.adjoins(other) {
				level := l.layer == other.layer || slices.ContainsFunc(fouls[[2]track.ID{l.Track, other.Track}], l.Overlaps)
				if l.layer > other.layer || l.layer == other.layer && i < j {
					all = append(all, meeting{spot{l, share}, spot{other, otherShare}, !level, level})
				}
				continue
			}
			toMiddle := d.Scale(0.5).Sub(gap)
			share, distance := toMiddle.Dot(e)/e.Dot(e), math.Abs(toMiddle.Cross(e.Unit()))
			if i != j && l.layer == other.layer && isShare(share) && distance < beside && math.Abs(d.Unit().Dot(e.Unit())) > parallel {
				all = append(all, meeting{spot{l, 0.5}, spot{other, share}, false, distance < touching})
			}
		}
	}
	return all
}

func (n *network) chord(l *link) (from track.Point, along track.Vec) {
	return n.posts[l.a].Point, n.posts[l.b].Sub(n.posts[l.a].Point)
}

func (l *link) adjoins(m *link) bool { return l.a == m.a || l.a == m.b || l.b == m.a || l.b == m.b }

func isShare(x float64) bool { return 0 <= x && x <= 1 }
