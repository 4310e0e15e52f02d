package scheduling

import (
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/routing"
	"railsim/track"
	"railsim/train"
)

// stockFor chooses trains that suit a service's line, and fit its platforms.
func stockFor(r *routing.Router, s *Service) Consist {
	rails, out := r.Rails, s.Trips[0]
	mostly := func(holds func(*mapped.Way) bool) bool { return rails.Mostly(out.Ways, holds) }
	allows := func(kmh float64) bool { return mostly(func(w *mapped.Way) bool { return w.LineSpeed() >= kmh }) }
	fewCalls := !s.mapped && rails.LengthOf(out.Ways) > track.Dist(max(1, len(out.Calls)))*8*track.Kilometre

	var c Consist
	switch {
	case mostly(func(w *mapped.Way) bool { return w.Kind == "light_rail" }):
		c = Consist{Kind: train.Tram, Cars: 6}
	case mostly((*mapped.Way).Light):
		c = UsualConsist(train.Tram)
	case mostly(func(w *mapped.Way) bool { return w.Kind == "subway" }):
		c = Consist{Kind: train.EMU, Cars: 6, Metro: true}
	case !s.mapped && len(out.Calls) == 0 && mostly((*mapped.Way).Freight):
		c = UsualConsist(train.Freight)
	case s.tags["service"] == "high_speed" || allows(200) && (!s.mapped || s.longDistance()):
		c = UsualConsist(train.HighSpeed)
	case s.longDistance() || allows(130) && fewCalls:
		c = UsualConsist(train.Express)
	case mostly(func(w *mapped.Way) bool { return w.Diesel || w.Kind == "narrow_gauge" }) || len(out.Calls) == 0 && !allows(100):
		c = UsualConsist(train.Railcar)
	case mostly(func(w *mapped.Way) bool { return w.Branch }):
		c = Consist{Kind: train.EMU, Cars: 4}
	default:
		c = UsualConsist(train.EMU)
	}
	for _, t := range s.Trips {
		from, to := t.Extent(rails)
		c = c.Fit(t).within((to - from) / 3)
	}
	return c
}
