package land

import (
	"math"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/track"
	"railsim/track/relief"
	"railsim/track/space"
)

// A field is a lot, or the part of one that lies to one side of the railway.
type field struct {
	landscape.Lot
	edge    track.Point // on the line that cuts it off
	inwards track.Vec   // from that line; zero if it is whole
}

func (s *site) layOutFarm(farm landscape.Farm) (fields []field) {
	for _, lot := range s.country.Fields(farm) {
		fields = append(fields, s.makeWay(lot)...)
	}
	return fields
}

// makeWay cuts out of a lot a straight band that holds all the earthworks in it.
func (s *site) makeWay(lot landscape.Lot) []field {
	const verge, slope = 6, 1.5
	var along track.Vec
	var corners []track.Vec
	for _, c := range s.Chords(space.Around(space.Point(lot.Centre)).Grow(math.Hypot(lot.Length, lot.Width)/2+worksReach/2), 16) {
		a, b := railway.Flat(c.A).Sub(lot.Centre), railway.Flat(c.B).Sub(lot.Centre)
		half, middle := verge+0.0, a.Add(b).Scale(0.5)
		if c.Kind < relief.Bridge {
			half += slope * math.Abs(c.A.Z-relief.Formation-s.Relief().Land(railway.Flat(c.A)))
		}
		if c.Kind == relief.Tunnel || math.Abs(middle.Dot(lot.Dir)) > lot.Length/2+half || math.Abs(middle.Cross(lot.Dir)) > lot.Width/2+half {
			continue
		}
		d := b.Sub(a)
		along = along.Add(d.Scale(math.Copysign(1, d.Dot(along))))
		side := d.Unit().Left().Scale(half)
		corners = append(corners, a.Add(side), a.Sub(side), b.Add(side), b.Sub(side))
	}
	if corners == nil {
		return []field{{Lot: lot}}
	}
	left, least, most := along.Unit().Left(), math.Inf(1), math.Inf(-1)
	for _, c := range corners {
		least, most = min(least, c.Dot(left)), max(most, c.Dot(left))
	}
	return []field{{lot, lot.Centre.Add(left.Scale(most)), left}, {lot, lot.Centre.Add(left.Scale(least)), left.Neg()}}
}
