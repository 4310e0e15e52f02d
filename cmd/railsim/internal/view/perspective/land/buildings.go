package land

import (
	"cmp"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/internal/outline"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// buildings draws those that a map has the outlines of.
type buildings struct {
	*site
	blocks stream.Cache[landscape.Block, district]
}

// mostBuildingReach is the reach of a tower at a detail of 1, in metres.
const mostBuildingReach = 3500

func (b *buildings) use(s *site) {
	b.site, b.blocks.Make = s, s.makeBlock
	b.blocks.Outdate()
}

func (b *buildings) draw(v *stream.View, shadows *shadows) {
	// The near blocks are made first.
	far := mostBuildingReach * v.Detail
	for _, reach := range [...]float64{far / 12, far} {
		for block := range b.country.Blocks(space.Around(space.Point(v.Eye())).Grow(reach + 200)) {
			need, ok := v.Need(b.country.BlockBounds(block), reach)
			if !ok {
				continue
			}
			if made := b.blocks.Get(v.Budget, block, need); made != nil && need == stream.InSight && reach == far {
				made.draw(v, shadows)
			}
		}
	}
}

func (s *site) makeBlock(block landscape.Block) *district {
	standing := s.country.Standing(block)
	d := &district{houses: make([]house, len(standing))}
	var chords []railway.Chord
	if len(standing) > 0 {
		chords = s.Chords(s.country.BlockBounds(block), 8)
	}
	for i, b := range standing {
		s.raise(&d.houses[i], b, chords)
	}
	return d
}

// A shell is a building being made. Its places are relative to the ground at its centre.
type shell struct {
	*landscape.Building
	origin             solid.Vec
	foot, floor, eaves float64
	rise               float64         // of its roof, above the eaves
	through            []railway.Chord // the track that runs through it
	wall, roof         solid.Paint
}

// passageHeight is the room that track through a building has above its rails.
const passageHeight = 7.2

func (s *site) raise(h *house, b *landscape.Building, chords []railway.Chord) {
	const soundings = 8
	low, high, ring := math.Inf(1), math.Inf(-1), b.Rings[0]
	for i := 0; i < len(ring); i += 1 + len(ring)/soundings {
		z := s.surface(ring[i])
		low, high = min(low, z), max(high, z)
	}
	ground := min(max(s.Relief().Land(b.Centre), low), high)
	m := shell{Building: b, origin: railway.Raise(b.Centre, ground), foot: low - ground - 1, floor: float64(b.Base)}
	if b.Base > 0 {
		m.foot = m.floor
	}
	switch b.Roof {
	case plan.RoofPitched:
		m.rise = min(0.36*b.Width, 0.45*(b.Top()-m.floor), 7)
	case plan.RoofPointed:
		m.rise = min(0.8*b.Width, 0.6*(b.Top()-m.floor))
	}
	m.eaves = max(b.Top()-m.rise, high-ground+1)
	m.admit(chords)
	m.choosePaints()

	// A building goes when it has dwindled to a few pixels.
	h.reach = min(max(95*math.Sqrt(b.Top()*b.Length), 500)*(0.8+0.4*b.Shade), mostBuildingReach)
	h.radius = math.Hypot(b.Radius(), m.eaves+m.rise)
	h.pose = solid.Facing(m.origin, solid.V(b.Dir.X, b.Dir.Y, 0), 0)
	if b.Base == 0 && m.through == nil && b.Size > 0.7*b.Length*b.Width {
		h.half = solid.V(b.Length/2, b.Width/2, min(m.eaves, 40))
	}
	m.build(&h.mesh, b.Rings, true)
	// From afar, a long outline is not worth its walls.
	if plain := outline.SimplifyRing(ring, min(b.Width/6, 4)); plain != nil && m.through == nil {
		h.far = new(solid.Mesh)
		m.build(h.far, [][]track.Point{plain}, false)
	}
}

// admit finds the track that runs through the building, and raises its roof clear.
func (m *shell) admit(chords []railway.Chord) {
	for _, c := range chords {
		middle := c.A.Lerp(c.B, 0.5)
		rail := middle.Z - m.origin.Z
		if railway.Flat(middle).Dist(m.Centre) < m.Radius()+2 && rail+passageHeight > m.foot && rail < m.eaves+m.rise+1 &&
			outline.Depth(railway.Flat(middle), m.Rings[0]) > -1 && (c.Kind != relief.Tunnel || rail+railway.BoreHeight > 0) {
			m.through = append(m.through, c)
		}
	}
	if m.through != nil {
		m.eaves = max(m.eaves, m.ceiling()+0.5)
	}
}

// ceiling returns the height of the passage for the track.
func (m *shell) ceiling() float64 {
	highest := slices.MaxFunc(m.through, func(a, b railway.Chord) int { return cmp.Compare(a.A.Z, b.A.Z) })
	return highest.A.Z - m.origin.Z + passageHeight
}

func (m *shell) choosePaints() {
	const tower = 35 // metres
	dice := landscape.DiceAt(int(m.Centre.X), int(m.Centre.Y), 1)
	palette := plasters[:]
	if m.Top() > tower {
		palette = claddings[:]
	} else if m.Tall {
		palette = facades[:]
	}
	m.wall = solid.Flat(palette[int(dice.Roll()*float64(len(palette)))])
	if stated, ok := theme.Hex(string(m.Colour)); ok {
		m.wall.Colour = theme.Mix(stated, plasters[0], 0.45)
	}
	m.roof = solid.Flat(theme.Mix(slate, theme.RoofSlate, 0.3+0.7*m.Shade))
	if m.Roof == plan.RoofPointed {
		m.roof.Colour = copper
	} else if !m.Tall {
		m.roof.Colour = pitchedRoofColour(m.Shade)
	}
}

// local returns a place on the map in the building's own pose, where its ridge
// runs along x.
func (m *shell) local(p track.Point, z float64) solid.Vec {
	d := p.Sub(m.Centre)
	return solid.V(d.Dot(m.Dir), m.Dir.Cross(d), z)
}

// underRoof returns the place on the roof above p.
func (m *shell) underRoof(p solid.Vec) solid.Vec {
	p.Z = m.eaves
	if m.Roof == plan.RoofPitched {
		p.Z += m.rise * max(1-2*math.Abs(p.Y)/m.Width, 0)
	}
	return p
}

func (m *shell) build(mesh *solid.Mesh, rings [][]track.Point, near bool) {
	dice := landscape.DiceAt(int(m.Centre.X), int(m.Centre.Y))
	flat := make([][]track.Point, len(rings))
	for i, ring := range rings {
		for j, a := range ring {
			b := ring[(j+1)%len(ring)]
			flat[i] = append(flat[i], railway.Flat(m.local(a, 0)))
			m.addWall(mesh, a, b)
			if near || m.Top() > 15 {
				m.addWindows(mesh, a, b, &dice)
			}
			if m.Roof == plan.RoofPointed && i == 0 {
				mesh.Polygon(m.roof, m.local(a, m.eaves), m.local(b, m.eaves), solid.V(0, 0, m.eaves+m.rise))
			}
		}
	}
	alignCorners(flat)
	for _, part := range outline.ConvexParts(flat...) {
		m.addRoof(mesh, part)
	}
}

// alignCorners puts corners that are almost in line exactly so, which leaves a roof
// far fewer parts.
func alignCorners(rings [][]track.Point) {
	const almost = 0.4 // metres
	var ys []*float64
	for _, ring := range rings {
		for i := range ring {
			ys = append(ys, &ring[i].Y)
		}
	}
	slices.SortFunc(ys, func(a, b *float64) int { return cmp.Compare(*a, *b) })
	for i := 1; i < len(ys); i++ {
		if *ys[i]-*ys[i-1] < almost {
			*ys[i] = *ys[i-1]
		}
	}
}

// addRoof covers a convex part of the plan, and gives it a soffit if it can be
// seen from below.
func (m *shell) addRoof(mesh *solid.Mesh, part []track.Point) {
	whole := make(polygon, len(part))
	for i, p := range part {
		whole[i].At = railway.Raise(p, 0)
	}
	add := func(p solid.Paint, g polygon, place func(solid.Vec) solid.Vec) {
		corners := make([]solid.Vec, len(g))
		for i := range g {
			corners[i] = place(g[i].At)
		}
		mesh.Polygon(p, corners...)
	}
	switch m.Roof {
	case plan.RoofPitched:
		for _, side := range [...]float64{1, -1} {
			add(m.roof, whole.clip(nil, plane{normal: solid.V(0, side, 0)}), m.underRoof)
		}
	case plan.RoofPointed:
	default:
		add(m.roof, whole, m.underRoof)
	}
	soffit := m.foot
	if m.through != nil {
		soffit = m.ceiling()
	}
	if soffit > 0 {
		slices.Reverse(whole)
		add(solid.Paint{Colour: m.wall.Colour, Dark: 0.1}, whole, func(p solid.Vec) solid.Vec { return solid.V(p.X, p.Y, soffit) })
	}
}

// addWall adds the wall from a to b, with openings for the track.
func (m *shell) addWall(mesh *solid.Mesh, a, b track.Point) {
	from, to, foot := m.local(a, m.foot), m.local(b, m.foot), m.foot
	if m.through != nil {
		foot = m.ceiling()
		for _, pier := range m.piers(a, b) {
			p, q := from.Lerp(to, pier[0]), from.Lerp(to, pier[1])
			face := []solid.Vec{p, q, solid.V(q.X, q.Y, foot), solid.V(p.X, p.Y, foot)}
			mesh.Polygon(m.wall, face...)
			slices.Reverse(face)
			mesh.Polygon(solid.Paint{Colour: m.wall.Colour, Dark: 0.3}, face...)
		}
	}
	corners := []solid.Vec{solid.V(from.X, from.Y, foot), solid.V(to.X, to.Y, foot), m.underRoof(to)}
	if m.Roof == plan.RoofPitched && from.Y*to.Y < 0 { // a gable
		corners = append(corners, m.underRoof(from.Lerp(to, from.Y/(from.Y-to.Y))))
	}
	mesh.Polygon(m.wall, append(corners, m.underRoof(from))...)
}

// piers returns the parts of a wall that reach the ground, as shares of it.
func (m *shell) piers(a, b track.Point) (parts [][2]float64) {
	const step, clear, atPlatform = 1.5, 3.6, 7 // metres
	n := math.Ceil(a.Dist(b) / step)
	for i := 0.0; i < n; i++ {
		p := a.Lerp(b, (i+0.5)/n)
		if slices.ContainsFunc(m.through, func(c railway.Chord) bool {
			d := outline.DistToSegment(p, railway.Flat(c.A), railway.Flat(c.B))
			return d < clear || d < atPlatform && c.Platform != [2]bool{}
		}) {
			continue
		}
		if last := len(parts) - 1; last >= 0 && parts[last][1] == i/n {
			parts[last][1] = (i + 1) / n
		} else {
			parts = append(parts, [2]float64{i / n, (i + 1) / n})
		}
	}
	return parts
}

func (m *shell) addWindows(mesh *solid.Mesh, a, b track.Point, dice *landscape.Dice) {
	const bay, tallStorey = 3, 3.3 // metres
	floor := m.floor
	if m.through != nil {
		floor = max(floor, m.ceiling())
	}
	bays, storeys := math.Floor(a.Dist(b)/bay), math.Floor((m.eaves-floor)/tallStorey+0.45)
	if bays < 1 || storeys < 1 || m.Size < 45 && m.Top() < 5 {
		return
	}
	paint := solid.Paint{Colour: glass, Within: float32(min(45*m.Top(), 1500) + 200)}
	if dice.Roll() < 0.6 {
		paint.Glow = solid.Window
	}
	g := solid.Grid{U: [2]float32{0, float32(bays)}, V: [2]float32{0, float32(storeys)}, FillU: 0.42, FillV: 0.46}
	if m.Top() > 35 {
		g.FillU, g.FillV = 0.78, 0.55
	}
	mesh.Grid(paint, g, m.local(a, floor+0.2), m.local(b, floor+0.2), m.local(b, m.eaves-0.3), m.local(a, m.eaves-0.3))
}
