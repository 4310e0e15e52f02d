package land

import (
	"math"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// A shaper chooses a tile's points. All its places are relative to the tile's
// south-west corner.
type shaper struct {
	*site
	*triangulation
	corner    track.Point
	side      float64
	tolerance float64 // how far the surface may stray from the relief
	samples   []sample
	chords    []railway.Chord
	clipper
}

// A sample is the ground at one place.
type sample struct {
	track.Point
	z, coarseZ float64
	colour     theme.Colour
	strictness float64 // 1, or more where errors are easy to see
}

// Tiles of this side and more are too far off for earthworks to show.
const plainFrom = 2048

// worksReach is the furthest from a track that earthworks move the ground.
const worksReach = 64

func newShaper(s *site, square stream.Square, roughness float64) *shaper {
	h := &shaper{site: s, triangulation: newTriangulation(square.Side), corner: square.Corner(), side: square.Side, tolerance: roughness * square.Side / 560}
	if h.side < plainFrom {
		h.chords = s.Chords(square.Bounds().Grow(worksReach), max(10, h.side/16))
		for i := range h.chords {
			c, origin := &h.chords[i], railway.Raise(h.corner, 0)
			c.A, c.B = c.A.Sub(origin), c.B.Sub(origin)
		}
	}
	for _, p := range h.points {
		h.samples = append(h.samples, h.sample(p))
	}
	return h
}

func (h *shaper) onMap(p track.Point) track.Point { return p.Add(track.Vec(h.corner)) }

func (h *shaper) local(p track.Point) track.Point { return track.Point(p.Sub(h.corner)) }

// height returns that of the ground at a place on the map.
func (h *shaper) height(p track.Point) float64 {
	if len(h.chords) == 0 {
		return h.Relief().Land(p)
	}
	return h.Relief().Ground(p)
}

func (h *shaper) sample(p track.Point) sample {
	at := h.onMap(p)
	s := sample{Point: p, z: h.height(at), colour: h.groundColour(at), strictness: 1}
	if level, wet := h.Relief().Water(at); wet && level > s.z {
		s.z = level
	}
	return s
}

func (h *shaper) add(s sample) {
	if h.insert(s.Point) {
		h.samples = append(h.samples, s)
	}
}

// shape picks the points. Those on the border depend only on the border, so
// tiles of one size meet exactly.
func (h *shaper) shape() {
	const cells = 16
	var candidates []sample
	for y := range cells + 1 {
		for x := range cells + 1 {
			p := track.Point{X: float64(x), Y: float64(y)}
			if x%cells != 0 && y%cells != 0 { // out of line, or hills would look ruled
				p = p.Add(jitter(h.onMap(track.Point(track.Vec(p).Scale(h.side / cells)))))
			}
			if s := h.sample(snap(track.Point(track.Vec(p).Scale(h.side / cells)))); x%(cells/2) == 0 && y%(cells/2) == 0 {
				h.add(s)
			} else {
				candidates = append(candidates, s)
			}
		}
	}
	beside, creases := h.besideTrack()
	lines := append(h.shore(), creases...)
	for _, line := range lines {
		h.add(h.sample(line[0]))
		h.add(h.sample(line[1]))
	}
	candidates = append(beside, candidates...)
	for _, limit := range [...]float64{16, 6, 2.5, 1, 1} {
		for _, c := range candidates {
			if h.misses(c) > limit {
				h.add(c)
			}
		}
	}
	for _, line := range lines {
		h.follow(line[0], line[1], 3)
	}
}

// misses returns by how many tolerances the surface misses a sample.
func (h *shaper) misses(s sample) float64 {
	colourTolerance := 6000 * h.tolerance / h.side
	first, weights := h.locate(s.Point)
	z, green := 0.0, 0.0
	for i, w := range weights {
		corner := &h.samples[h.starts[first+int32(i)]]
		z, green = z+w*corner.z, green+w*(float64(corner.colour.R)+float64(corner.colour.G))/2
	}
	return max(s.strictness*math.Abs(z-s.z)/h.tolerance, math.Abs(green-(float64(s.colour.R)+float64(s.colour.G))/2)/colourTolerance)
}

// shore returns the lines of the water's edge within the tile.
func (h *shaper) shore() (lines [][2]track.Point) {
	all := h.shores.forTiles(h.side)
	for i := range all.index.Overlapping(space.Around(space.Point(h.corner), space.Point(h.onMap(track.Point{X: h.side, Y: h.side})))) {
		if from, to, ok := inside(h.local(all.lines[i][0]), h.local(all.lines[i][1]), h.side); ok && from != to {
			lines = append(lines, [2]track.Point{from, to})
		}
	}
	return lines
}

// follow halves a line until sides of triangles run along it.
func (h *shaper) follow(a, b track.Point, halvings int) {
	if halvings == 0 || h.joins(a, b) {
		return
	}
	middle := snap(a.Lerp(b, 0.5))
	h.add(h.sample(middle))
	h.follow(a, middle, halvings-1)
	h.follow(middle, b, halvings-1)
}

// besideTrack returns samples along the creases that earthworks make: the edges
// of the formation, and where the slopes meet the land. In a near tile it also
// returns the lines of those that are deep enough to need sides of triangles.
func (h *shaper) besideTrack() (samples []sample, creases [][2]track.Point) {
	const halfFormation, halfStation, slope = 3.35, 8.95, 1.5
	taken := map[stream.Square]bool{} // in a yard, the rows of many tracks are as good as one
	offer := func(p track.Point, strictness float64) {
		spot := stream.SquareAt(p, h.side/100)
		onBorder := p.X == 0 || p.Y == 0 || p.X == h.side || p.Y == h.side
		if p.X >= 0 && p.Y >= 0 && p.X <= h.side && p.Y <= h.side && (onBorder || !taken[spot]) {
			s := h.sample(p)
			s.strictness, taken[spot] = strictness, true
			samples = append(samples, s)
		}
	}
	row := func(a, b track.Point, crease bool) {
		switch from, to, ok := inside(a, b, h.side); {
		case ok && crease && from != to:
			creases = append(creases, [2]track.Point{from, to})
		case ok:
			offer(from, 2.5)
			offer(to, 2.5)
		}
	}
	for _, c := range h.chords {
		a, b := railway.Flat(c.A), railway.Flat(c.B)
		dir, half := b.Sub(a).Unit(), halfFormation
		if c.Platform[0] || c.Platform[1] {
			half = halfStation
		}
		for _, side := range [...]float64{1, -1} {
			out := func(at track.Dist) track.Vec { return h.Net.Tracks[c.Track].Pose(at).Dir.Left().Scale(side) }
			outA, outB := out(c.From), out(c.To)
			if c.Kind == relief.Tunnel {
				row(a.Add(outA.Scale(half)), b.Add(outB.Scale(half)), false)
				continue
			}
			toe := func(at solid.Vec, out track.Vec) track.Point {
				p := railway.Flat(at).Add(out.Scale(half))
				for range 3 {
					rise := h.Relief().Land(h.onMap(p)) - (at.Z - relief.Formation)
					p = railway.Flat(at).Add(out.Scale(half + min(slope*math.Abs(rise), 45)))
				}
				return p
			}
			crease := h.side <= 2*smallestTile && c.Kind != relief.Bridge &&
				math.Abs(h.Relief().Ground(h.onMap(a.Add(outA.Scale(half+2))))-c.A.Z+relief.Formation) > min(2.5*h.tolerance, 1.2)
			row(a.Add(outA.Scale(half)), b.Add(outB.Scale(half)), crease)
			row(toe(c.A, outA), toe(c.B, outB), crease)
		}
		// The ground climbs steeply over a portal, and falls under an abutment.
		for end, p := range [...]track.Point{a, b} {
			for _, along := range [...]float64{0, 3.3, 5.2, 9} {
				for aside := -2.0; c.Ends[end] && aside <= 2; aside++ {
					offer(snap(p.Add(dir.Scale(along*float64(1-2*end))).Add(dir.Left().Scale(aside*2.7))), 1)
				}
			}
		}
	}
	return samples, creases
}

// keepUnderTrack lowers the corners of each triangle that stands above the
// formation of track in the open, in its own shape or in its parent's.
func (h *shaper) keepUnderTrack() {
	bounds := make([]space.Rect, len(h.starts)/3)
	for i := range bounds {
		e := int32(3 * i)
		bounds[i] = space.Around(space.Point(h.start(e)), space.Point(h.start(e+1)), space.Point(h.start(e+2)))
	}
	index := space.NewIndex(bounds)
	for _, c := range h.chords {
		if c.Kind == relief.Tunnel {
			continue
		}
		d, length := c.B.Sub(c.A), railway.Flat(c.A).Dist(railway.Flat(c.B))
		along := solid.V(d.X, d.Y, 0).Scale(d.Z / length / length)
		above := planeAt(c.A.Sub(solid.V(0, 0, relief.Formation-0.02)), solid.V(-along.X, -along.Y, 1))
		bed := strip(railway.Flat(c.A), railway.Flat(c.B), railway.HalfBed)
		for i := range index.Overlapping(bed.bounds) {
			var triangle [3]solid.Corner
			for j, point := range h.starts[3*i : 3*i+3] {
				s := &h.samples[point]
				triangle[j].At, triangle[j].Coarse.At = railway.Raise(s.Point, s.z), railway.Raise(s.Point, s.coarseZ)
			}
			excess, coarseExcess := 0.0, 0.0
			for _, corner := range h.within(triangle[:], bed.sides) {
				excess, coarseExcess = max(excess, above.value(corner.At)), max(coarseExcess, above.value(corner.Coarse.At))
			}
			for _, point := range h.starts[3*i : 3*i+3] {
				h.samples[point].z -= excess
				h.samples[point].coarseZ -= coarseExcess
			}
		}
	}
}
