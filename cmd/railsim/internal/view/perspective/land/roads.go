package land

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/internal/outline"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// roadBridges draws the roads that are carried over track and water.
type roadBridges struct {
	*site
	made stream.Cache[int, roadBridge] // by strip
}

type roadBridge struct {
	mesh   solid.Mesh
	origin solid.Vec
}

// A deckPost is a place on the middle of a bridge's deck.
type deckPost struct {
	track.Point
	along, z float64
	ground   float64
	open     bool // track runs under it or on it, so it can have no pier
	ramp     bool // it is beyond the bridge itself, on earth
}

const (
	bridgeReach = 1800 // metres, at a detail of 1
	rampSlope   = 0.08
	deckDepth   = 0.9
)

func (r *roadBridges) use(s *site) {
	r.site, r.made.Make = s, s.makeRoadBridge
	r.made.Outdate()
}

func (r *roadBridges) draw(v *stream.View) {
	reach := bridgeReach * v.Detail
	for i := range r.country.StripsIn(space.Around(space.Point(v.Eye())).Grow(reach)) {
		strip := &r.country.Strips[i]
		if !strip.Bridge {
			continue
		}
		if need, ok := v.Need(strip.Bounds, reach); ok {
			if b := r.made.Get(v.Budget, i, need); b != nil && need == stream.InSight {
				v.AddStyled(&b.mesh, solid.Upright(b.origin), solid.Style{Fade: stream.Fade(b.origin.Dist(v.Camera.At)-outline.Length(strip.Line), reach)})
			}
		}
	}
}

func (s *site) makeRoadBridge(i int) *roadBridge {
	strip := &s.country.Strips[i]
	posts := s.deck(strip)
	b := &roadBridge{origin: railway.Raise(posts[0].Point, posts[0].z)}
	line := make([]track.Point, len(posts))
	for i, p := range posts {
		line[i] = p.Point
	}
	sides := mitres(line)
	at := func(i int, aside, z float64) solid.Vec {
		return railway.Raise(posts[i].Add(sides[i].Scale(aside)), z).Sub(b.origin)
	}
	half, surface, wall := strip.Width/2+0.6, solid.Flat(stripColour(strip)), solid.Flat(concrete)
	for i := 1; i < len(posts); i++ {
		p, q := posts[i-1], posts[i]
		// A face runs from one point of the cross-section to the next, and shows on its right.
		face := func(paint solid.Paint, fromAside, fromP, fromQ, toAside, toP, toQ float64) {
			b.mesh.Polygon(paint, at(i-1, fromAside, fromP), at(i, fromAside, fromQ), at(i, toAside, toQ), at(i-1, toAside, toP))
		}
		face(surface, -half, p.z, q.z, half, p.z, q.z)
		if p.ramp || q.ramp {
			foot := half + (max(p.z-p.ground, q.z-q.ground)+1)/relief.EarthSlope
			face(solid.Flat(roughGrass), half, p.z, q.z, foot, p.ground-1, q.ground-1)
			face(solid.Flat(roughGrass), -foot, p.ground-1, q.ground-1, -half, p.z, q.z)
			continue
		}
		face(solid.Paint{Colour: concrete, Dark: 0.3}, half, p.z-deckDepth, q.z-deckDepth, -half, p.z-deckDepth, q.z-deckDepth)
		for _, aside := range [...]float64{half, -half} {
			face(wall, aside, p.z-deckDepth, q.z-deckDepth, aside, p.z+0.9, q.z+0.9)
			face(wall, aside, p.z+0.9, q.z+0.9, aside, p.z-deckDepth, q.z-deckDepth)
		}
	}
	for i, p := range posts {
		end := i == 0 || i == len(posts)-1 || posts[i-1].ramp || posts[i+1].ramp
		if !p.ramp && !p.open && (end || i%4 == 0) && p.z-p.ground > 1.5 {
			pose := solid.Facing(at(i, 0, p.ground), solid.V(sides[i].Y, -sides[i].X, 0), 0)
			b.mesh.BoxAt(wall, pose, solid.V(-0.5, -0.85*half, -3), solid.V(0.5, 0.85*half, p.z-p.ground-deckDepth))
		}
	}
	return b
}

// deck returns the posts of a bridge. It runs straight from end to end if it can,
// and otherwise climbs over the track or the water, on ramps beyond its ends.
func (s *site) deck(strip *landscape.Strip) []deckPost {
	const step, overRails, overWater = 6, 8, 2.2 // metres
	posts := []deckPost{{Point: strip.Line[0]}}
	for i, to := range strip.Line[1:] {
		from := strip.Line[i]
		n := min(math.Ceil(from.Dist(to)/step), 200)
		for j := 1.0; j <= n; j++ {
			posts = append(posts, deckPost{Point: from.Lerp(to, j/n), along: posts[len(posts)-1].along + from.Dist(to)/n})
		}
	}
	first, last := &posts[0], &posts[len(posts)-1]
	start, end := s.Relief().Land(first.Point), s.Relief().Land(last.Point)
	chords := s.Chords(strip.Bounds.Grow(10), 10)
	ceilings := make([]float64, len(posts))
	for i := range posts {
		p := &posts[i]
		p.ground, ceilings[i] = s.surface(p.Point), math.Inf(1)
		p.z = max(start+(end-start)*p.along/last.along, p.ground) + 0.1
		if level, wet := s.Relief().Water(p.Point); wet {
			p.z = max(p.z, level+overWater)
		}
		for _, c := range chords {
			switch {
			case outline.DistToSegment(p.Point, railway.Flat(c.A), railway.Flat(c.B)) > strip.Width/2+4 || c.Kind == relief.Tunnel:
			case c.Kind == relief.Bridge || c.Ends != [2]bool{} || s.runsAlong(&c, strip):
				ceilings[i] = min(ceilings[i], c.A.Z-relief.Formation)
			default:
				p.z, p.open = max(p.z, c.A.Z+overRails), true
			}
		}
	}
	for range 2 { // once each way
		for i := 1; i < len(posts); i++ {
			posts[i].z = max(posts[i].z, posts[i-1].z-rampSlope*math.Abs(posts[i].along-posts[i-1].along))
		}
		slices.Reverse(posts)
	}
	for i, ceiling := range ceilings {
		posts[i].z = min(posts[i].z, ceiling)
	}
	for range 2 {
		posts = s.appendRamp(posts)
		slices.Reverse(posts)
	}
	return posts
}

// runsAlong reports whether track lies along a road, as a tramway does.
func (s *site) runsAlong(c *railway.Chord, strip *landscape.Strip) bool {
	road := strip.Line[len(strip.Line)-1].Sub(strip.Line[0]).Unit()
	return math.Abs(railway.Flat(c.B).Sub(railway.Flat(c.A)).Unit().Dot(road)) > 0.985
}

// appendRamp runs a deck straight on from its last post, down to the ground.
func (s *site) appendRamp(posts []deckPost) []deckPost {
	const step, most = 12, 10
	for range most {
		last := posts[len(posts)-1]
		if last.z-last.ground < 0.4 {
			break
		}
		next := deckPost{Point: last.Add(last.Sub(posts[len(posts)-2].Point).Unit().Scale(step)), ramp: true}
		if _, distance := s.Net.Nearest(next.Point); distance < step {
			break
		}
		next.ground = s.surface(next.Point)
		next.z = max(last.z-rampSlope*step, next.ground)
		posts = append(posts, next)
	}
	return posts
}

// mitres returns for each point of a line the way to its left edge, if it is 2 wide.
func mitres(line []track.Point) []track.Vec {
	all := make([]track.Vec, len(line))
	for i, p := range line {
		in, out := p.Sub(line[max(i-1, 0)]).Unit(), line[min(i+1, len(line)-1)].Sub(p).Unit()
		if i == 0 {
			in = out
		} else if i == len(line)-1 {
			out = in
		}
		all[i] = in.Add(out).Left().Scale(1 / max(1+in.Dot(out), 0.7))
	}
	return all
}
