package relief

import (
	"math"
	"slices"

	"railsim/track"
)

const (
	headroom  = 7.5                    // from rail to rail, where one track crosses another
	rampStep  = 20                     // metres between posts
	rampRun   = 500                    // the length of a ramp that gains the headroom, where there is room
	rampSlope = 2 * headroom / rampRun // at its steepest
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
	props  []*prop
	due    []*post
}

// A post is a place at which the lift is worked out. Posts are made as ramps
// reach them.
type post struct {
	place
	lift  float64
	fixed bool        // it is at a node that states its height
	held  bool        // other track crosses it, and should move first
	ways  []track.Way // the ways out, if it is at a node
	index int         // on its edge, if it is not

	along  []pull // nil until it is first moved
	beside []pull
	props  []*prop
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

// A prop is a spring that pushes two posts apart at a crossing. It is lengthened
// until it has won the room that is needed.
type prop struct {
	upper, lower   *post
	needed, length float64 // differences in lift
}

func (p *prop) gap() float64 { return p.upper.lift - p.lower.lift }

// rampLines returns the lift along each edge.
func rampLines(s Site, graded []profile, crossings []crossing) []line {
	r := ramper{Site: s, graded: graded, nodes: newLevels(len(s.Net.Nodes)), atNode: map[int]*post{}, onEdge: map[int][]*post{}}
	for _, e := range s.Net.Edges {
		if e.Length() < rampStep*track.Metre/5 {
			r.nodes.join(int(e.Nodes[0]), int(e.Nodes[1]), 0)
		}
	}
	for _, c := range crossings {
		r.holdClear(c)
	}
	const rounds = 8
	for range rounds {
		r.lengthenProps()
		r.settle()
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

// holdClear props a crossing. Where the grades already part its tracks, even
// the wrong way round, they are left so.
func (r *ramper) holdClear(c crossing) {
	const enough = 5.5
	moves, stays := r.between(c.moves), r.between(c.stays)
	stays.from.held, stays.to.held = true, true
	apart := r.height(c.moves) - r.height(c.stays)
	parted, up := math.Abs(apart) >= enough, c.moves.layer(r.Net) > c.stays.layer(r.Net)
	if parted {
		up = apart > 0
	}
	if !up {
		apart = -apart
	}
	needed := headroom + rampSlope*rampStep/2 - apart // the top is rounded off
	if parted {
		needed = min(headroom-apart, 0)
	} else if c.moves.layer(r.Net)*c.stays.layer(r.Net) < 0 {
		needed += underBridge // the ground lies between them
	}
	// The ramp's posts ask for less the further off they are, so that its top is
	// alike on tracks whose posts do not line up.
	for i, p := range [2]*post{moves.from, moves.to} {
		off := math.Abs(moves.share-float64(i)) * rampStep
		for _, other := range [2]*post{stays.from, stays.to} {
			if up {
				r.prop(p, other, needed-rampSlope*off)
			} else {
				r.prop(other, p, needed-rampSlope*off)
			}
		}
	}
}

func (r *ramper) prop(upper, lower *post, needed float64) {
	if i := slices.IndexFunc(upper.props, func(p *prop) bool { return p.lower == lower }); i >= 0 {
		p := upper.props[i]
		p.needed = max(p.needed, needed)
		p.length = p.needed
	} else if upper != lower {
		p := &prop{upper, lower, needed, needed}
		r.props, upper.props, lower.props = append(r.props, p), append(upper.props, p), append(lower.props, p)
	}
}

func (r *ramper) lengthenProps() {
	const near = 0.02
	for _, p := range r.props {
		if short := p.needed - p.gap(); short > near || short < -near && p.length > p.needed {
			p.length = max(p.length+min(short, 1), p.needed)
			r.queue(p.upper)
			r.queue(p.lower)
		}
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
		posts[i] = &post{place: place{e.Track, e.From + e.Length()/track.Dist(parts)*track.Dist(i)}, index: i}
	}
	posts[0], posts[parts] = r.nodePost(e.Nodes[0]), r.nodePost(e.Nodes[1])
	r.onEdge[edge] = posts
	return posts
}

// nodePost returns the post of a node, and of those that are joined to it.
func (r *ramper) nodePost(node track.NodeID) *post {
	group, _ := r.nodes.group(int(node))
	if p, ok := r.atNode[group]; ok {
		return p
	}
	start := r.Net.Start(r.Net.Nodes[node].Out[0])
	p := &post{place: place{start.Track, start.At}}
	seen := map[track.NodeID]bool{node: true}
	for queue := []track.NodeID{node}; len(queue) > 0; queue = queue[1:] {
		if _, stated := r.Heights[queue[0]]; stated {
			p.fixed = true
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
		tie       = 1.0 / rampStep
		holding   = 0.045 // it gives way once the other's ramps are steeper than this
	)
	p.along = []pull{}
	if p.held {
		p.weight = holding * float64(min(len(p.props), 6)) / 2 // two for each track over it
	}
	link := func(edge, index int) {
		posts := r.posts(edge)
		if other := posts[index]; other != p {
			length := r.Net.Edges[edge].Length().Metres() / float64(len(posts)-1)
			p.along = append(p.along, pull{from: other, to: other, strength: 1 / length})
			p.weight += length / 2 * rampSlope / rampRun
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
	if !p.queued && !p.fixed {
		p.queued, r.due = true, append(r.due, p)
	}
}

// settle moves posts until none is left that would move by a millimetre, or
// for a fixed amount of work.
func (r *ramper) settle() {
	const (
		still     = 0.001
		mostMoves = 4_000_000
	)
	for moves := 0; len(r.due) > 0 && moves < mostMoves; moves++ {
		p := r.due[0]
		r.due, p.queued = r.due[1:], false
		if p.along == nil {
			r.connect(p)
		}
		lift := p.balance()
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
		for _, other := range p.props {
			r.queue(other.upper)
			r.queue(other.lower)
		}
	}
}

// balance returns the lift at which the pulls on a post just carry its weight.
func (p *post) balance() float64 {
	const (
		tearing      = 0.25 // metres of strain at which a tie has half its strength
		propStrength = 1.0 / rampStep
	)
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
	for _, other := range p.props {
		if other.gap() >= other.length {
			continue
		}
		lift := other.lower.lift + other.length
		if other.lower == p {
			lift = other.upper.lift - other.length
		}
		force, stiffness = force+propStrength*lift, stiffness+propStrength
	}
	if math.Abs(force) <= p.weight {
		return 0
	}
	return (force - math.Copysign(p.weight, force)) / stiffness
}
