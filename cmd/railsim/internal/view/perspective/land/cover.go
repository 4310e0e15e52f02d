package land

import (
	"math"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/track"
	"railsim/track/space"
)

// A coverer lays flat colours on a tile: fields, streets and beaches.
type coverer struct {
	*shaper
	tile   *tile
	facets []facet
	index  *space.Index
}

// Each kind of cover is on tiles up to this side, and has faded out by the
// distance at which larger ones take over.
const (
	fieldTiles  = 2048
	beachTiles  = 512
	streetTiles = 512
	furrowTiles = 128
)

func fadedBy(side float64) float32 { return float32(2 * side * splitAt) }

func (h *shaper) addCover(t *tile, facets []facet) {
	bounds := make([]space.Rect, len(facets))
	for i := range facets {
		bounds[i] = polygon(facets[i].corners[:]).bounds()
	}
	c := coverer{h, t, facets, space.NewIndex(bounds)}
	c.surveyedCover()
	if h.side <= fieldTiles {
		for farm := range landscape.Farms(t.square.Bounds().Grow(20)) {
			for _, field := range h.fields.get(farm, h.layOutFarm) {
				c.field(field)
			}
		}
	}
	c.strips()
	if h.side <= streetTiles {
		c.streets()
	}
	if h.side <= furrowTiles {
		c.mottle()
	}
	if h.side <= beachTiles {
		c.beaches()
	}
}

// drape visits the part of each facet that lies in a patch.
func (c *coverer) drape(p patch, visit func(*facet, polygon)) {
	for i := range c.index.Overlapping(p.bounds) {
		if part := c.within(c.facets[i].corners[:], p.sides); part != nil {
			visit(&c.facets[i], part)
		}
	}
}

func recolour(part polygon, colour theme.Colour) {
	for i := range part {
		part[i].Colour, part[i].Coarse.Colour = colour, colour
	}
}

func (c *coverer) paint(part polygon, colour theme.Colour, p solid.Paint) {
	recolour(part, colour)
	p.Colour = theme.White
	c.tile.cover.Smooth(p, part...)
}

func (c *coverer) field(lot field) {
	middle, half := c.local(lot.Centre), lot.Dir.Scale(lot.Length/2)
	crop := crops[int(lot.Shade*float64(len(crops)))]
	p := strip(middle.Add(half.Neg()), middle.Add(half), lot.Width/2)
	if lot.inwards != (track.Vec{}) {
		p.sides = append(p.sides, planeAt(railway.Raise(c.local(lot.edge), 0), solid.V(lot.inwards.X, lot.inwards.Y, 0)))
	}
	c.drape(p, func(f *facet, part polygon) {
		if f.wet || f.covered {
			return
		}
		c.paint(part, crop, solid.Paint{Within: fadedBy(fieldTiles)})
		if c.side <= furrowTiles && lot.Shade < 0.7 {
			c.plough(part, crop, middle, lot.Dir)
		}
	})
}

// plough adds furrows to a part of a field. One of them runs through a given place.
func (c *coverer) plough(part polygon, crop theme.Colour, through track.Point, dir track.Vec) {
	const furrow = 2.4 // metres apart
	lines := solid.Paint{Colour: theme.Fade(theme.Mix(crop, soil, 0.7), 0.3), Within: fadedBy(furrowTiles)}
	across, corners := dir.Left().Scale(1/furrow), make([]solid.Vec, len(part))
	for i := range part {
		corners[i] = part[i].At
	}
	c.tile.furrows.Stripes(lines, solid.V(across.X, across.Y, 0), math.Mod(-track.Vec(through).Dot(across), 1), 0.35, corners...)
}

// mottle strews faint patches on the land, by which the eye tells how near it is.
func (c *coverer) mottle() {
	dice := landscape.DiceAt(c.tile.square.X, c.tile.square.Y)
	for range 70 {
		p, dir := track.Point{X: dice.Between(0, c.side), Y: dice.Between(0, c.side)}, track.Dir(dice.Between(0, math.Pi))
		first, _ := c.locate(p)
		f, size, colour := &c.facets[first/3], dice.Between(2, 6), theme.Fade(woodFloor, 0.13)
		if dice.Roll() < 0.4 {
			colour = theme.Fade(sand, 0.2)
		}
		if slope := (track.Vec{X: -f.normal.X, Y: -f.normal.Y}).Scale(1 / f.normal.Z); !f.wet && slope.Len() < 0.4 && !c.paved(c.onMap(p), size) {
			middle := railway.Raise(p, c.tile.look(c.onMap(p), c.onMap(p)).At.Z).Add(shadowLift)
			c.tile.furrows.Blot(solid.Paint{Colour: colour, Within: 130}, middle, onSlope(dir.Scale(size), slope), onSlope(dir.Left().Scale(0.6*size), slope), 0.6)
		}
	}
}

func (c *coverer) streets() {
	const half = 2.75
	bounds := c.tile.square.Bounds()
	for town := range c.country.TownsIn(bounds) {
		for d := range c.country.Towns[town].Districts(bounds) {
			for _, s := range c.quarters.get(landscape.Address{Town: town, District: d}, c.country.Quarter).Streets {
				beyond := s[1].Sub(s[0]).Unit().Scale(half)
				c.drape(strip(c.local(s[0]).Add(beyond.Neg()), c.local(s[1]).Add(beyond), half), func(_ *facet, part polygon) {
					c.paint(part, paving, solid.Paint{Within: fadedBy(streetTiles)})
				})
			}
		}
	}
}

// beaches lines each side between water and land with sand and with shallows,
// which blend into what lies beyond them.
func (c *coverer) beaches() {
	const sandy, shallow = 3.5, 4.5 // metres
	var sides []int32
	seawards := map[int32]track.Vec{} // by point
	for e, twin := range c.twins {
		if e := int32(e); twin >= 0 && c.facets[e/3].wet && !c.facets[twin/3].wet {
			sides = append(sides, e)
			for _, point := range [...]int32{c.starts[e], c.starts[twin]} {
				seawards[point] = seawards[point].Add(c.start(twin).Sub(c.start(e)).Unit().Left())
			}
		}
	}
	for _, e := range sides {
		wet, dry := &c.facets[e/3], &c.facets[c.twins[e]/3]
		var edge, sea, beach, inland [2]solid.Corner
		for i, half := range [...]int32{e, next(e)} {
			out := railway.Raise(track.Point(seawards[c.starts[half]].Unit()), 0)
			edge[i] = wet.corners[half%3]
			sea[i], beach[i] = edge[i], edge[i]
			sea[i].At, sea[i].Beyond = edge[i].At.Add(out.Scale(shallow)), wet.normal
			edge[i].Colour, edge[i].Coarse.Colour, beach[i].Colour, beach[i].Coarse.Colour = shallows, shallows, sand, sand

			p := railway.Flat(edge[i].At.Sub(out.Scale(sandy)))
			p = track.Point{X: min(max(p.X, 0), c.side), Y: min(max(p.Y, 0), c.side)}
			look := c.tile.look(c.onMap(p), c.onMap(p))
			if look.Colour == water {
				look.Colour = sand
			}
			inland[i] = solid.Corner{Look: look, Coarse: look, Beyond: dry.normal}
			inland[i].Coarse.At.Z += edge[i].Coarse.At.Z - edge[i].At.Z
		}
		paint := dry.paint()
		paint.Within = fadedBy(beachTiles)
		c.tile.cover.Smooth(paint, beach[1], beach[0], inland[0], inland[1])
		paint.Glow = solid.Mirror
		c.tile.cover.Smooth(paint, edge[0], edge[1], sea[1], sea[0])
	}
}
