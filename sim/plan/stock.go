package plan

import (
	"cmp"
	"slices"

	"railsim/track"
	"railsim/train"
)

// stockOf resolves a stock's name: the map's own first, then the built-in ones.
func (p *Plan) stockOf(name string) (train.Stock, bool) {
	name = cmp.Or(name, string(train.EMU))
	if i := slices.IndexFunc(p.Stock, func(s Stock) bool { return s.ID == name }); i >= 0 {
		return p.Stock[i].resolve(), true
	}
	return train.Builtin(train.Kind(name))
}

// resolve fills in what s leaves out from the stock that it is like.
func (s *Stock) resolve() train.Stock {
	out, ok := train.Builtin(train.Kind(cmp.Or(s.Like, s.ID)))
	if !ok {
		out, _ = train.Builtin(train.EMU)
	}
	like := out
	out.Cars = cmp.Or(s.Cars, out.Cars)
	out.CarLength = cmp.Or(s.CarLength.Dist(), out.CarLength)
	out.Width = cmp.Or(float64(s.Width), out.Width)
	out.RotatingMass = cmp.Or(s.RotatingMass, out.RotatingMass)
	out.MaxSpeed = cmp.Or(track.KMH(s.MaxSpeed), out.MaxSpeed)
	out.Brake = cmp.Or(float64(s.Brake), out.Brake)
	out.EmergencyBrake = cmp.Or(float64(s.EmergencyBrake), 1.5*out.Brake)

	// More cars weigh and carry more. More of a multiple unit also pull more,
	// but more wagons get no more locomotives.
	size := out.Length().Metres() / like.Length().Metres()
	out.Mass = cmp.Or(float64(s.Mass), like.Mass*size)
	out.Capacity = int(float64(like.Capacity) * size)
	if s.Capacity != nil {
		out.Capacity = *s.Capacity
	}
	weight := out.Mass / like.Mass
	for i := range out.Resistance {
		out.Resistance[i] *= weight
	}
	if s.Resistance != nil {
		out.Resistance = *s.Resistance
	}
	switch {
	case len(s.Effort) > 0:
		out.Effort = s.Effort
	case out.Kind != train.Freight:
		for i := range out.Effort {
			out.Effort[i][1] *= weight
		}
	}
	if s.Acceleration > 0 && len(s.Effort) == 0 {
		starting := float64(float64(s.Acceleration)/3.6*out.Mass*out.RotatingMass) + out.Resistance[0]
		scale := starting / out.Effort[0][1]
		for i := range out.Effort {
			out.Effort[i][1] *= scale
		}
	}
	return out
}

func (p *Plan) stockNames() []string {
	var names []string
	for _, s := range p.Stock {
		names = append(names, s.ID)
	}
	for _, k := range train.Kinds() {
		names = append(names, string(k))
	}
	return names
}

func checkStock(p *Plan, r *report) {
	for _, s := range p.Stock {
		path := keyPath{"stock", s.ID}
		for i := 1; i < len(s.Effort); i++ {
			if s.Effort[i][0] <= s.Effort[i-1][0] {
				r.errorf(path.key("effort").index(i), "the effort of %q is given at %g km/h after %g km/h", s.ID, s.Effort[i][0], s.Effort[i-1][0]).
					hintf("list the rows as [km/h, kN], by rising speed")
				break
			}
		}
		if s.Acceleration > 0 && len(s.Effort) > 0 {
			r.errorf(path.key("acceleration"), "stock %q has both an acceleration and an effort", s.ID).hintf("remove one of them")
		}
		if got := s.resolve(); got.EmergencyBrake < got.Brake {
			r.errorf(path.key("emergency_brake"), "the emergency brake of %q, %g m/s², is weaker than its service brake, %g m/s²", s.ID, got.EmergencyBrake, got.Brake).
				hintf("raise it, or leave it out")
		}
	}
}
