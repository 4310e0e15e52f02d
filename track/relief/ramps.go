package relief

import (
	"math"

	"railsim/track"
)

const (
	headroom = 7.5 // from rail to rail, where one track crosses another
	rampStep = 20  // metres between posts
	rampRun  = 500 // the length of a ramp that gains the headroom, where there is room
)

func rampCurve(float64, track.KMH) float64 { return 2 * rampStep }

// A ramper finds how far to lift or sink the track. It treats the network as a
// heavy cord that lies on its grades, and is held clear at each crossing. Such a
// cord hangs in parabolas, and beyond them does not move at all. Tracks side by
// side are tied together, until the strain parts them.
type ramper struct {
	Site
	graded []profile
	nodes  levels // joins the nodes of edges too short to slope
	atNode map[int]*post
	onEdge map[int][]*post // from end to end
	due    []*post
}

// A post is a place at which the lift is worked out. Posts are made as ramps
// reach them.
type post struct {
	place
	lift, low, high float64
	ways            []track.Way // the ways out, if it is at a node
	index           int         // on its edge, if it is not

	along  []pull // nil until it is first moved
	beside []pull
	weight float64
	queued bool
}

// A pull draws a post towards the lift at a place between two others.
type pull struct {
	from, to        *post
	share, strength float64
	tears           bool
}

func (p pull) lift() float64 { return lerp(p.from.lift, p.to.lift, p.share) }

// rampLines returns the lift along each edge.
func rampLines(s Site, graded []profile, crossings []crossing) []line {
	r := ramper{Site: s, graded: graded, nodes: newLevels(len(s.Net.Nodes)), atNode: map[int]*post{}, onEdge: map[int][]*post{}}
	for _, e := range s.Net.Edges {
		if e.Length() < rampStep*track.Metre/5 {
			r.nodes.join(int(e.Nodes[0]), int(e.Nodes[1]), 0)
		}
	}
	for i, c := range crossings {
		r.holdClear(c)
		if i == len(crossings)-1 || crossings[i+1].moves.layer(s.Net) != c.moves.layer(s.Net) {
			r.settle()
		}
	}
	lines := make([]line, len(s.Net.Edges))
	for edge, e := range s.Net.Edges {
		posts := r.onEdge[edge]
		if posts == nil {
			lines[edge] = levelLine(e)
		}
		for i, p := range posts {
			lines[edge] = append(lines[edge], corner{lerp(e.From.Metres(), e.To.Metres(), float64(i)/float64(len(posts)-1)), p.lift})
		}
	}
	return lines
}

func (r *ramper) height(p place) float64 {
	z, _ := r.graded[p.edge(r.Net)].at(p.at.Metres())
	return z
}

// holdClear fixes the track that stays, and bounds the one that moves. Where
// the grades already part them, even the wrong way round, they are left so.
func (r *ramper) holdClear(c crossing) {
	const enough = 5.5
	stays, moves := r.between(c.stays), r.between(c.moves)
	apart := r.height(c.moves) - r.height(c.stays)
	level := stays.lift() - apart // the lift that would put both at one level
	up, room := c.moves.layer(r.Net) > c.stays.layer(r.Net), headroom
	if math.Abs(apart) >= enough {
		up, room = apart > 0, min(room, math.Abs(apart))
	}
	for _, p := range [2]*post{stays.from, stays.to} {
		p.low, p.high = p.lift, p.lift
	}
	for _, p := range [2]*post{moves.from, moves.to} {
		if up {
			p.low = min(max(p.low, level+room), p.high)
		} else {
			p.high = max(min(p.high, level-room), p.low)
		}
		r.queue(p)
	}
}

// between returns a pull towards a place.
func (r *ramper) between(p place) pull {
	edge := p.edge(r.Net)
	e, posts := r.Net.Edges[edge], r.posts(edge)
	x := (p.at - e.From).Metres() / e.Length().Metres() * float64(len(posts)-1)
	i := min(int(x), len(posts)-2)
	return pull{from: posts[i], to: posts[i+1], share: x - float64(i)}
}

func (r *ramper) posts(edge int) []*post {
	if posts, ok := r.onEdge[edge]; ok {
		return posts
	}
	const mostPosts = 100_000
	e := r.Net.Edges[edge]
	parts := min(int(math.Ceil(e.Length().Metres()/rampStep)), mostPosts)
	posts := make([]*post, parts+1)
	for i := 1; i < parts; i++ {
		posts[i] = newPost(place{e.Track, e.From + e.Length()/track.Dist(parts)*track.Dist(i)})
		posts[i].index = i
	}
	posts[0], posts[parts] = r.nodePost(e.Nodes[0]), r.nodePost(e.Nodes[1])
	r.onEdge[edge] = posts
	return posts
}

func newPost(at place) *post { return &post{place: at, low: math.Inf(-1), high: math.Inf(1)} }

// nodePost returns the post of a node, and of those that are joined to it.
func (r *ramper) nodePost(node track.NodeID) *post {
	group, _ := r.nodes.group(int(node))
	if p, ok := r.atNode[group]; ok {
		return p
	}
	start := r.Net.Start(r.Net.Nodes[node].Out[0])
	p := newPost(place{start.Track, start.At})
	seen := map[track.NodeID]bool{node: true}
	for queue := []track.NodeID{node}; len(queue) > 0; queue = queue[1:] {
		if _, stated := r.Heights[queue[0]]; stated {
			p.low, p.high = 0, 0
		}
		for _, w := range r.Net.Nodes[queue[0]].Out {
			p.ways = append(p.ways, w)
			far := r.Net.EndNode(w)
			if g, _ := r.nodes.group(int(far)); g == group && !seen[far] {
				seen[far], queue = true, append(queue, far)
			}
		}
	}
	r.atNode[group] = p
	return p
}

// connect finds what pulls on a post.
func (r *ramper) connect(p *post) {
	const (
		reach     = 12 // metres, enough to span an island platform
		touching  = 3.5
		sameLevel = 1.5
		tie       = 2.0 / rampStep
	)
	p.along = []pull{}
	link := func(edge, index int) {
		posts := r.posts(edge)
		if other := posts[index]; other != p {
			length := r.Net.Edges[edge].Length().Metres() / float64(len(posts)-1)
			p.along = append(p.along, pull{from: other, to: other, strength: 1 / length})
			p.weight += length / 2 * 2 * headroom / (rampRun * rampRun)
		}
	}
	if p.ways == nil {
		link(p.edge(r.Net), p.index-1)
		link(p.edge(r.Net), p.index+1)
	}
	for _, w := range p.ways {
		if w.Facing() == track.Forward {
			link(w.Edge(), 1)
		} else {
			link(w.Edge(), len(r.posts(w.Edge()))-2)
		}
	}
	for n := range neighbours(r.Net, p.place, reach, anyTrack) {
		if (n.parallel() || n.distance < reach/2) && n.layer(r.Net) == p.layer(r.Net) && math.Abs(r.height(n.place)-r.height(p.place)) < sameLevel {
			if side := r.between(n.place); side.from != p && side.to != p {
				side.strength, side.tears = tie, n.distance > touching
				p.beside = append(p.beside, side)
			}
		}
	}
}

func (r *ramper) queue(p *post) {
	if !p.queued {
		p.queued, r.due = true, append(r.due, p)
	}
}

// settle moves posts until none is left that would move by a millimetre, or
// for a fixed amount of work.
func (r *ramper) settle() {
	const (
		still     = 0.001
		mostMoves = 20_000_000
		overshoot = 1.6 // converges several times sooner than 1
	)
	for moves := 0; len(r.due) > 0 && moves < mostMoves; moves++ {
		p := r.due[0]
		r.due, p.queued = r.due[1:], false
		if p.along == nil {
			r.connect(p)
		}
		lift := p.balance()
		if further := lerp(p.lift, lift, overshoot); further*lift > 0 {
			lift = further
		}
		lift = clamp(lift, p.low, p.high)
		moved := math.Abs(lift-p.lift) >= still
		p.lift = lift
		if !moved {
			continue
		}
		r.queue(p)
		for _, pulls := range [2][]pull{p.along, p.beside} {
			for _, other := range pulls {
				r.queue(other.from)
				r.queue(other.to)
			}
		}
	}
}

// balance returns the lift at which the pulls on a post just carry its weight.
func (p *post) balance() float64 {
	const tearing = 0.25 // metres of strain at which a tie has half its strength
	force, stiffness := 0.0, 0.0
	for _, pulls := range [2][]pull{p.along, p.beside} {
		for _, other := range pulls {
			lift, strength := other.lift(), other.strength
			if strain := (lift - p.lift) / tearing; other.tears {
				strength /= 1 + strain*strain
			}
			force, stiffness = force+strength*lift, stiffness+strength
		}
	}
	if math.Abs(force) <= p.weight {
		return 0
	}
	return (force - math.Copysign(p.weight, force)) / stiffness
}
