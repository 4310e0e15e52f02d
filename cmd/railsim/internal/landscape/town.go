package landscape

import (
	"iter"
	"math"
	"slices"

	"railsim/track"
	"railsim/track/space"
)

// The size of a block between the middles of its streets, in metres.
const (
	blockLength = 68.0
	blockWidth  = 46.0
	BlockArea   = blockLength * blockWidth
)

const blocksAcross = 4 // a district

// A Town is a gently bent grid of streets, which frays towards its edge.
type Town struct {
	Centre track.Point
	Radius float64
	east   track.Vec // the way that its long streets run
	dice   Dice
}

// NewTown lays out a town. Its place decides its looks.
func NewTown(centre track.Point, radius float64) Town {
	dice := DiceAt(int(centre.X), int(centre.Y))
	return Town{centre, radius, track.Dir(dice.Between(-0.5, 0.5)), dice}
}

// Bounds returns a rectangle that holds the whole town.
func (t Town) Bounds() space.Rect {
	return space.Around(space.Point(t.Centre)).Grow(1.3*t.Radius + blockLength)
}

// Edge returns the outline of the built-up land.
func (t Town) Edge() []track.Point {
	edge := make([]track.Point, 120)
	for i := range edge {
		angle := 2 * math.Pi * float64(i) / float64(len(edge))
		edge[i] = t.Centre.Add(track.Dir(angle).Scale(0.97 * t.reach(angle)))
	}
	return edge
}

// reach returns how far the town spreads in one direction.
func (t Town) reach(angle float64) float64 {
	phase := 100 * t.dice.Roll()
	return t.Radius * (1 + 0.13*math.Sin(2*angle+phase) + 0.1*math.Sin(3*angle+2*phase) + 0.06*math.Sin(5*angle+3*phase))
}

// Remoteness is 0 at the town's centre and 1 on its edge.
func (t Town) Remoteness(p track.Point) float64 {
	d := p.Sub(t.Centre)
	return d.Len() / t.reach(d.Angle())
}

// bend is the furthest that a street strays from the straight grid, in metres.
const bend = 22

// place returns a point of the street grid, counted in blocks from the centre.
func (t Town) place(x, y float64) track.Point {
	phase := 100 * t.dice.Roll()
	local := track.Vec{X: x*blockLength + bend*math.Sin(y*0.36+phase), Y: y*blockWidth + bend*math.Sin(x*0.52+2*phase)}
	return t.Centre.Add(local.Rotate(t.east))
}

// A District is a few blocks of a town, named by its place in the street grid.
type District struct{ X, Y int }

// Districts yields each district that may show within r.
func (t Town) Districts(r space.Rect) iter.Seq[District] {
	return func(yield func(District) bool) { t.districts(r, yield) }
}

// districts is apart so that Districts is inlined, and allocates nothing.
func (t Town) districts(r space.Rect, yield func(District) bool) {
	inGrid := func(x, y float64) space.Point {
		d := track.Point{X: x, Y: y}.Sub(t.Centre)
		return space.Point{X: d.Dot(t.east) / blockLength, Y: t.east.Cross(d) / blockWidth}
	}
	all := t.Bounds()
	r = r.Grow(2 * bend)
	x0, y0, x1, y1 := max(r.Min.X, all.Min.X), max(r.Min.Y, all.Min.Y), min(r.Max.X, all.Max.X), min(r.Max.Y, all.Max.Y)
	for x, y := range Squares(space.Around(inGrid(x0, y0), inGrid(x0, y1), inGrid(x1, y0), inGrid(x1, y1)), blocksAcross) {
		if d := (District{x, y}); t.DistrictBounds(d).Overlaps(r) && !yield(d) {
			return
		}
	}
}

// DistrictBounds returns a rectangle that holds all of a district.
func (t Town) DistrictBounds(d District) space.Rect {
	middle := track.Vec{X: (float64(d.X) + 0.5) * blockLength, Y: (float64(d.Y) + 0.5) * blockWidth}.Scale(blocksAcross)
	return space.Around(space.Point(t.Centre.Add(middle.Rotate(t.east)))).Grow(blocksAcross*math.Hypot(blockLength, blockWidth)/2 + 1.5*bend)
}

// A Lot is a rectangle on the land: a house, a whole block of them, or a field.
type Lot struct {
	Centre        track.Point
	Dir           track.Vec // along its ridge or its furrows
	Length, Width float64
	Shade         float64 // from 0 to 1, to choose its colour
	Tall          bool    // with a flat roof
}

// Quarter is what stands in a district.
type Quarter struct {
	Streets [][2]track.Point
	Houses  []Lot
	Blocks  []Lot
	Trees   []Spot
}

// Vacant reports whether there is room to build within margin of p.
type Vacant func(p track.Point, margin float64) bool

// Build fills a district, wherever there is room.
func (t Town) Build(d District, vacant Vacant) *Quarter {
	q := new(Quarter)
	for i := range blocksAcross * blocksAcross {
		x, y := d.X*blocksAcross+i%blocksAcross, d.Y*blocksAcross+i/blocksAcross
		b := block{
			at:     func(u, v float64) track.Point { return t.place(float64(x)+u, float64(y)+v) },
			dice:   DiceAt(x, y) ^ t.dice,
			vacant: vacant,
		}
		b.remoteness = t.Remoteness(b.at(0.5, 0.5))
		if b.remoteness > b.dice.Between(0.75, 1) && (x != 0 || y != 0) {
			continue
		}
		switch downtown := b.remoteness < min(t.Radius/1200, 0.5)*b.dice.Between(0.6, 1.2); {
		case b.remoteness > 0.25 && b.dice.Roll() < 0.07:
			b.plant(q, 14)
		case downtown:
			b.buildRows(q, 2+int(b.dice.Roll()*2), true)
		default:
			b.buildRows(q, 4, false)
		}
	}
	return q
}

// A block is the land between four streets.
type block struct {
	at         func(u, v float64) track.Point // across the block, from 0 to 1
	remoteness float64
	dice       Dice
	vacant     Vacant
}

// buildRows puts up to n buildings along each of the block's long streets.
func (b *block) buildRows(q *Quarter, n int, tall bool) {
	const frontage = 0.84 // of the block's length
	built, dir := 0, b.at(1, 0.5).Sub(b.at(0, 0.5)).Unit()
	for i := range 2 * n {
		u, v, lot := 0.5+frontage*((float64(i/2)+0.5)/float64(n)-0.5), 0.28+0.44*float64(i%2), frontage*blockLength/float64(n)
		h := Lot{b.at(u, v), dir, lot * b.dice.Between(0.62, 0.86), b.dice.Between(7, 9.5), b.dice.Roll(), tall}
		if tall {
			h.Length, h.Width = lot-b.dice.Between(1.5, 3), b.dice.Between(12, 16)
		} else if b.dice.Roll() < 0.25 {
			h.Dir = dir.Left()
		}
		switch garden := !tall && b.dice.Roll() < 0.45*b.remoteness*b.remoteness; {
		case !b.vacant(h.Centre, math.Hypot(h.Length, h.Width)/2):
		case garden:
			q.Trees = append(q.Trees, Spot{Point: h.Centre, Dice: b.dice})
		default:
			q.Houses = append(q.Houses, h)
			built++
		}
	}
	if built == 0 {
		return
	}
	if centre := b.at(0.5, 0.5); b.vacant(centre, blockWidth/2) {
		q.Blocks = append(q.Blocks, Lot{centre, dir, blockLength * 0.8, blockWidth * 0.72, b.dice.Roll(), tall})
	}
	b.pave(q)
}

// pave lays the block's streets, but none that would run into something.
func (b *block) pave(q *Quarter) {
	corners := [...]track.Point{b.at(0, 0), b.at(1, 0), b.at(1, 1), b.at(0, 1)}
	for i, from := range corners {
		to, open := corners[(i+1)%4], true
		for t := 0.0; t <= 1 && open; t += 0.125 {
			open = b.vacant(from.Lerp(to, t), 3)
		}
		if open && !slices.Contains(q.Streets, [2]track.Point{to, from}) {
			q.Streets = append(q.Streets, [2]track.Point{from, to})
		}
	}
}

// plant makes the block a park of up to n trees.
func (b *block) plant(q *Quarter, n int) {
	for range n {
		if p := b.at(b.dice.Between(0.15, 0.85), b.dice.Between(0.2, 0.8)); b.vacant(p, 5) {
			q.Trees = append(q.Trees, Spot{Point: p, Dice: b.dice})
		}
	}
}
