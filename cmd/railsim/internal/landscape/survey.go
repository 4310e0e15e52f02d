package landscape

import (
	"iter"
	"math"

	"railsim/internal/outline"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// A Survey is the exact shapes of a map's scenery, read and indexed.
type Survey struct {
	Cover     []Cover
	Strips    []Strip // streams, and then roads
	Buildings []Building

	cover, strips, buildings *space.Index
	sides                    []stripSide
	sideIndex                *space.Index
	overhang                 float64 // the furthest that a building reaches from its middle
}

// Cover is an area of one kind of land.
type Cover struct {
	Kind   plan.CoverKind
	Rings  [][]track.Point
	Bounds space.Rect
	Shade  float64 // from 0 to 1, to choose its colour
}

// A Strip is a road or a stream.
type Strip struct {
	Line           []track.Point
	Width          float64
	Stream, Bridge bool
	Bounds         space.Rect
}

type stripSide struct {
	from, to track.Point
	*Strip
}

// A Building stands on its rings. Its Lot is the rectangle round them that lies
// along its longest wall.
type Building struct {
	*plan.Building
	Lot
	Rings [][]track.Point // the walls face to the right of each
	Size  float64         // m²
}

// NewSurvey reads a scenery that has been compiled.
func NewSurvey(scenery *plan.Scenery) *Survey {
	s := new(Survey)
	for _, c := range scenery.Cover {
		rings := c.Rings()
		s.Cover = append(s.Cover, Cover{c.Kind, rings, outline.Bounds(rings[0]), shadeAt(rings[0][0])})
	}
	for kind, strips := range [...][]plan.Strip{scenery.Streams, scenery.Roads} {
		for _, strip := range strips {
			line := strip.Course.Points()
			s.Strips = append(s.Strips, Strip{line, strip.Breadth(), kind == 0, strip.Bridge, outline.Bounds(line).Grow(strip.Breadth() / 2)})
		}
	}
	for i := range s.Strips {
		strip := &s.Strips[i]
		for j := 1; j < len(strip.Line); j++ {
			s.sides = append(s.sides, stripSide{strip.Line[j-1], strip.Line[j], strip})
		}
	}
	s.Buildings = make([]Building, len(scenery.Buildings))
	for i := range s.Buildings {
		b := newBuilding(&scenery.Buildings[i])
		s.Buildings[i], s.overhang = b, max(s.overhang, b.Radius())
	}
	s.cover = indexOf(s.Cover, func(c *Cover) space.Rect { return c.Bounds })
	s.strips = indexOf(s.Strips, func(s *Strip) space.Rect { return s.Bounds })
	s.buildings = indexOf(s.Buildings, func(b *Building) space.Rect { return outline.Bounds(b.Rings[0]).Union(around(b.Centre, 0)) })
	s.sideIndex = indexOf(s.sides, func(s *stripSide) space.Rect {
		return space.Around(space.Point(s.from), space.Point(s.to)).Grow(s.Width / 2)
	})
	return s
}

func indexOf[T any](all []T, bounds func(*T) space.Rect) *space.Index {
	rects := make([]space.Rect, len(all))
	for i := range all {
		rects[i] = bounds(&all[i])
	}
	return space.NewIndex(rects)
}

func around(p track.Point, radius float64) space.Rect {
	return space.Around(space.Point(p)).Grow(radius)
}

func shadeAt(p track.Point) float64 {
	dice := DiceAt(int(p.X), int(p.Y))
	return dice.Roll()
}

func newBuilding(p *plan.Building) Building {
	b := Building{Building: p, Rings: p.Rings()}
	for i, ring := range b.Rings {
		b.Rings[i] = outline.Turned(ring, outline.Sense(i == 0))
		b.Size += outline.Area(b.Rings[i])
	}
	b.Lot = LotAround(b.Rings[0])
	b.Shade, b.Tall = shadeAt(b.Centre), p.Roof != plan.RoofPitched && p.Roof != plan.RoofPointed
	return b
}

// LotAround returns the rectangle round a ring that lies along its longest side.
func LotAround(ring []track.Point) Lot {
	var longest track.Vec
	for i, p := range ring {
		if side := ring[(i+1)%len(ring)].Sub(p); side.Dot(side) > longest.Dot(longest) {
			longest = side
		}
	}
	dir := longest.Unit()
	var box space.Rect
	for _, p := range ring {
		d := p.Sub(ring[0])
		box = box.Union(space.Around(space.Point{X: d.Dot(dir), Y: dir.Cross(d)}))
	}
	lot := Lot{Centre: ring[0].Add(track.Vec(outline.Middle(box)).Rotate(dir)), Dir: dir, Length: box.Max.X - box.Min.X, Width: box.Max.Y - box.Min.Y}
	if lot.Width > lot.Length {
		lot.Dir, lot.Length, lot.Width = dir.Left(), lot.Width, lot.Length
	}
	return lot
}

// Radius returns how far the lot's corners are from its centre.
func (l *Lot) Radius() float64 { return math.Hypot(l.Length, l.Width) / 2 }

// CoverIn yields each cover that may show within r.
func (s *Survey) CoverIn(r space.Rect) iter.Seq[int] { return s.cover.Overlapping(r) }

// Covered reports whether any cover may show within r.
func (s *Survey) Covered(r space.Rect) bool {
	for range s.CoverIn(r) {
		return true
	}
	return false
}

// StripsIn yields each strip that may show within r.
func (s *Survey) StripsIn(r space.Rect) iter.Seq[int] { return s.strips.Overlapping(r) }

// buildingNear reports whether the bounds of a building come within margin of p.
func (s *Survey) buildingNear(p track.Point, margin float64) bool {
	for range s.buildings.Overlapping(around(p, margin)) {
		return true
	}
	return false
}

// BuiltUp reports whether p lies among the large buildings of a city.
func (s *Survey) BuiltUp(p track.Point) bool {
	const reach, enough = 70, 25_000 // metres, and m³
	volume := 0.0
	for i := range s.buildings.Overlapping(around(p, reach)) {
		if b := &s.Buildings[i]; b.Tall {
			volume += b.Size * b.Top()
		}
	}
	return volume > enough
}

// nearestStrip returns the side of a strip whose edge is nearest to p, if any is
// within margin.
func (s *Survey) nearestStrip(p track.Point, margin float64) (nearest *stripSide) {
	for i := range s.sideIndex.Overlapping(around(p, margin)) {
		side := &s.sides[i]
		if d := outline.DistToSegment(p, side.from, side.to) - side.Width/2; d < margin {
			nearest, margin = side, d
		}
	}
	return nearest
}

// Unbuilt reports whether p is at least margin from every building and strip.
func (s *Survey) Unbuilt(p track.Point, margin float64) bool {
	for i := range s.buildings.Overlapping(around(p, margin)) {
		if outline.Depth(p, s.Buildings[i].Rings[0]) > -margin {
			return false
		}
	}
	return s.nearestStrip(p, margin) == nil
}

// BlockSide is the side of a Block, in metres.
const BlockSide = 256

// A Block is a square of the map. It holds the buildings whose centres are in it.
type Block struct{ X, Y int }

func (b Block) square() space.Rect {
	x, y := float64(b.X)*BlockSide, float64(b.Y)*BlockSide
	return space.Rect{Min: space.Point{X: x, Y: y}, Max: space.Point{X: x + BlockSide, Y: y + BlockSide}}
}

// BlockBounds returns a rectangle that holds all of a block's buildings.
func (s *Survey) BlockBounds(b Block) space.Rect { return b.square().Grow(s.overhang) }

// Blocks yields each block whose buildings may show within r.
func (s *Survey) Blocks(r space.Rect) iter.Seq[Block] {
	return func(yield func(Block) bool) { s.blocks(r, yield) }
}

// blocks is apart so that Blocks is inlined, and allocates nothing.
func (s *Survey) blocks(r space.Rect, yield func(Block) bool) {
	const furthest = 600 // metres; a still larger building may vanish at the picture's edge
	if len(s.Buildings) == 0 {
		return
	}
	for x, y := range Squares(r.Grow(min(s.overhang, furthest)).Within(s.buildings.Bounds()), BlockSide) {
		if !yield(Block{x, y}) {
			return
		}
	}
}

// Standing returns the buildings of a block, but for small ones that are in the
// way of the track.
func (c *Country) Standing(block Block) (all []*Building) {
	const small = 250 // m²
	var open openTrack
	for i := range c.buildings.Overlapping(block.square()) {
		b := &c.Buildings[i]
		if (Block{int(math.Floor(b.Centre.X / BlockSide)), int(math.Floor(b.Centre.Y / BlockSide))}) != block {
			continue
		}
		if open == nil {
			open = c.openTrack(block.square().Grow(20))
		}
		if b.Size >= small || b.Base > 0 || open.clear(b.Centre, b.Width/2+1) {
			all = append(all, b)
		}
	}
	return all
}
