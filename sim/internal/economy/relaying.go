package economy

import (
	"math"

	"railsim/internal/earthworks"
	"railsim/sim/plan"
	"railsim/track"
)

// Track that is only canted afresh or nudged costs a share of its price. The share
// rises evenly to the whole, where it has left its old formation.
const (
	nudgedPercent = 20
	newFormation  = 10 * track.Metre
)

// relaying returns what it costs to turn one line into another, when nothing is
// paid back for the track that is taken up.
func (p *priceList) relaying(old, l *plan.Layout) (price plan.Money) {
	const step = 5 * track.Metre
	levels := earthworks.Of(l)
	for id, t := range l.Net.Tracks {
		if levels != nil {
			for _, s := range levels.Sections(track.ID(id)) {
				price += TrackPrice(s.Kind, s.Height(), s.To-s.From) * percentRelaid(old.Net, t, (s.From+s.To)/2)
			}
			continue
		}
		for from := track.Dist(0); from < t.Length; from += step {
			length := min(step, t.Length-from)
			price += p.metre(t, from+length/2) * plan.Money(length/track.Millimetre) * percentRelaid(old.Net, t, from+length/2) / 1000
		}
	}
	return price / 100
}

// percentRelaid returns how much of its price a place on a track costs.
func percentRelaid(old *track.Network, t *track.Track, at track.Dist) plan.Money {
	const unmoved, sameCant = 20 * track.Millimetre, 0.5
	was, metres := old.Nearest(t.Pose(at).Point)
	moved := track.DistOf(metres)
	if moved <= unmoved && math.Abs(math.Abs(t.Cant(at))-math.Abs(old.Tracks[was.Track].Cant(was.At))) <= sameCant {
		return 0
	}
	return nudgedPercent + plan.Money((100-nudgedPercent)*min(moved, newFormation)/newFormation)
}
