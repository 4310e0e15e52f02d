package gesture

import (
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// AddSignal places a signal for the trains that have the anchor's side on their
// left, or for the others if flipped. It keeps out of fouling zones.
func AddSignal(s Site, a Anchor, flipped bool) (patch plan.Patch, err error) {
	facing := a.On.Facing
	if a.Left == flipped {
		facing = -facing
	}
	at, ok := fitPlatform(s, a.On, 0)
	if !ok || slices.ContainsFunc(s.Signals, func(g plan.PlacedSignal) bool {
		return g.Track == a.On.Track && g.Facing == facing && math.Abs(g.At.Metres()-float64(at)) < shortest
	}) {
		return patch, NoRoom
	}
	g := signalAt(s.Net.Tracks[a.On.Track].Name, at, facing)
	g.ID = signalID(s.Plan)
	patch.Signals.Put(g)
	return patch, nil
}

func signalAt(on string, at plan.Metres, f track.Facing) plan.Signal {
	g := plan.Signal{Track: on, At: at}
	if f == track.Backward {
		g.Facing = f.String()
	}
	return g
}

func signalID(p *plan.Plan) string {
	taken := make(map[string]bool, len(p.Signals))
	for _, g := range p.Signals {
		taken[g.ID] = true
	}
	return unused("s", func(id string) bool { return taken[id] })
}
