package land

import (
	"math"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/track"
	"railsim/track/space"
)

// towns draws houses, and the trees among them.
type towns struct {
	*site
	districts stream.Cache[landscape.Address, district]
}

type district struct {
	houses []house
	park   grove
}

type house struct {
	mesh   solid.Mesh
	pose   solid.Pose
	far    *solid.Mesh // if it has a plainer one for the distance
	half   solid.Vec   // half its length and width, and its height; zero if it casts no shadow
	radius float64
	slope  track.Vec
	reach  float64
}

// The reach of houses at a detail of 1, in metres.
const (
	leastHouseReach = 800
	mostHouseReach  = 3000
	plainBeyond     = 420 // see house.far
)

func (t *towns) use(s *site) {
	t.site, t.districts.Make = s, s.makeDistrict
	t.districts.Outdate()
}

func (t *towns) draw(v *stream.View, shadows *shadows) {
	// The near districts are made first.
	far := mostHouseReach * v.Detail
	for _, reach := range [...]float64{far / 8, far} {
		around := space.Around(space.Point(v.Eye())).Grow(reach + 200)
		for town := range t.country.TownsIn(around) {
			for d := range t.country.Towns[town].Districts(around) {
				need, ok := v.Need(t.country.Towns[town].DistrictBounds(d), reach)
				if !ok {
					continue
				}
				if made := t.districts.Get(v.Budget, landscape.Address{Town: town, District: d}, need); made != nil && need == stream.InSight && reach == far {
					made.draw(v, shadows)
				}
			}
		}
	}
}

func (d *district) draw(v *stream.View, shadows *shadows) {
	for i := range d.houses {
		h := &d.houses[i]
		dist, reach, mesh := h.pose.At.Dist(v.Camera.At), h.reach*v.Detail, &h.mesh
		if dist >= reach || !v.Sees(h.pose.At, h.radius+20) {
			continue
		}
		if h.far != nil && dist-h.radius > plainBeyond*v.Detail {
			mesh = h.far
		}
		v.AddStyled(mesh, h.pose, solid.Style{Fade: stream.Fade(dist, reach), Reach: max(v.Detail, 0.5)})
		shadows.house(h, dist)
	}
	d.park.draw(v, shadows)
}

func (s *site) makeDistrict(a landscape.Address) *district {
	q, d := s.quarters.get(a, s.country.Quarter), new(district)
	d.houses = make([]house, len(q.Houses))
	for i, lot := range q.Houses {
		s.buildHouse(&d.houses[i], lot)
	}
	for _, spot := range q.Trees {
		t := s.newTree(spot, 2.5*treeReach)
		t.size *= 0.85
		d.park.trees = append(d.park.trees, t)
	}
	d.park.finish()
	return d
}

const storey = 2.9 // metres

func (s *site) buildHouse(h *house, lot landscape.Lot) {
	dice := landscape.DiceAt(int(lot.Centre.X), int(lot.Centre.Y))
	storeys, luck := 1+bit(dice.Roll() < 0.6), dice.Roll()
	if lot.Tall {
		storeys, luck = 3+int(4*math.Pow(dice.Roll(), 2.5)), math.Sqrt(luck)
	}
	h.reach = leastHouseReach + (mostHouseReach-leastHouseReach)*luck*luck
	if len(s.country.Buildings) > 0 { // the real ones matter more
		h.reach *= 0.7
	}

	// The floor is level with the highest corner, and the walls go down to the ground.
	x, y := lot.Length/2, lot.Width/2
	feet := [4]solid.Vec{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}
	floor := math.Inf(-1)
	for i, f := range feet {
		feet[i].Z = s.surface(lot.Centre.Add(track.Vec{X: f.X, Y: f.Y}.Rotate(lot.Dir)))
		floor = max(floor, feet[i].Z)
	}
	h.slope = track.Vec{X: (feet[1].Z - feet[0].Z) / lot.Length, Y: (feet[3].Z - feet[0].Z) / lot.Width}.Rotate(lot.Dir)
	middle := (feet[0].Z + feet[2].Z) / 2
	h.pose = solid.Facing(railway.Raise(lot.Centre, middle), solid.V(lot.Dir.X, lot.Dir.Y, 0), 0)
	floor -= middle
	eaves := floor + float64(storeys)*storey + 0.2
	h.half, h.radius = solid.V(x, y, eaves), 20
	var tops [4]solid.Vec
	for i := range feet {
		feet[i].Z -= middle
		tops[i] = solid.V(feet[i].X, feet[i].Y, eaves)
	}
	m, wall := &h.mesh, solid.Flat(plasters[int(dice.Roll()*float64(len(plasters)))])
	m.Loft(wall, feet[:], tops[:])
	for i, a := range tops {
		addWindows(m, a, tops[(i+1)%4], floor, storeys, &dice)
	}
	if lot.Tall {
		roof := solid.Flat(theme.Mix(theme.Mix(theme.RoofSlate, theme.Roof, lot.Shade), slate, 0.2))
		m.Polygon(roof, tops[:]...)
		wall.Within = 500
		m.Box(wall, solid.V((lot.Shade-0.5)*x-1.75, -1.3, eaves), solid.V((lot.Shade-0.5)*x+1.75, 1.3, eaves+2))
		return
	}
	addPitchedRoof(m, wall, solid.Flat(pitchedRoofColour(lot.Shade)), h.half, dice.Between(0.5, 0.72))
}

// addWindows adds rows of windows to the wall under the eaves from a to b. Some
// rows, or on a house some walls, are lit at night.
func addWindows(m *solid.Mesh, a, b solid.Vec, floor float64, storeys int, dice *landscape.Dice) {
	bays := float32(max(math.Floor(a.Dist(b)/2.7), 2))
	for low := 0; low < storeys; {
		high, paint := min(low+1+int(2*dice.Roll()), storeys), solid.Paint{Colour: glass, Within: 480}
		if dice.Roll() < 0.55 {
			paint.Glow, paint.Within = solid.Window, 1400
		}
		z0, z1 := floor+0.15+float64(low)*storey, floor+0.15+float64(high)*storey
		g := solid.Grid{U: [2]float32{0, bays}, V: [2]float32{0, float32(high - low)}, FillU: 0.42, FillV: 0.42}
		m.Grid(paint, g, solid.V(a.X, a.Y, z0), solid.V(b.X, b.Y, z0), solid.V(b.X, b.Y, z1), solid.V(a.X, a.Y, z1))
		low = high
	}
}

func addPitchedRoof(m *solid.Mesh, wall, roof solid.Paint, half solid.Vec, pitch float64) {
	const overhang = 0.45
	ridge, under := half.Z+pitch*half.Y, solid.Paint{Colour: roof.Colour, Dark: 0.35, Within: 200}
	for _, k := range [...]float64{1, -1} {
		m.Polygon(wall, solid.V(k*half.X, -k*half.Y, half.Z), solid.V(k*half.X, k*half.Y, half.Z), solid.V(k*half.X, 0, ridge))
	}
	for _, k := range [...]float64{1, -1} {
		x, y, z := k*(half.X+overhang), k*(half.Y+overhang), half.Z-pitch*overhang
		for _, gable := range [...]float64{x, -x} { // only the overhang shows from below
			inner := math.Copysign(half.X, gable)
			from, to := k*min(k*gable, k*inner), k*max(k*gable, k*inner)
			m.Polygon(under, solid.V(from, 0, ridge), solid.V(from, y, z), solid.V(to, y, z), solid.V(to, 0, ridge))
		}
		m.Polygon(roof, solid.V(x, y, z), solid.V(-x, y, z), solid.V(-x, 0, ridge), solid.V(x, 0, ridge))
	}
}
