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
		c := comparison{new: t}
		if was, ok := old.TrackID(t.Name); ok {
			c.old = old.Net.Tracks[was]
		}
		if levels != nil {
			for _, s := range levels.Sections(track.ID(id)) {
				price += TrackPrice(s.Kind, s.Height(), s.To-s.From) * c.percentRelaid((s.From+s.To)/2)
			}
			continue
		}
		for from := track.Dist(0); from < t.Length; from += step {
			length := min(step, t.Length-from)
			price += p.metre(t, from+length/2) * plan.Money(length/track.Millimetre) * c.percentRelaid(from+length/2) / 1000
		}
	}
	return price / 100
}

// A comparison goes along a track, and keeps abreast on the old form of it.
type comparison struct {
	old, new *track.Track
	ahead    float64    // by how many metres the distance along the old one is the greater
	farUntil track.Dist // the two cannot have come near again before this
}

// percentRelaid returns how much of its price a place costs. Places must be asked for in order.
func (c *comparison) percentRelaid(at track.Dist) plan.Money {
	const unmoved, sameCant = 20 * track.Millimetre, 0.5
	if c.old == nil || at < c.farUntil {
		return 100
	}
	p := c.new.Pose(at).Point
	foot := c.old.Chain.At(at.Metres() + c.ahead)
	was := at.Metres() + c.ahead + p.Sub(foot.Point).Dot(foot.Dir)
	apart := p.Dist(c.old.Chain.Point(was))
	if foot.Dist(p) > newFormation.Metres() { // From so far, one step may not find the nearest place.
		was, apart = c.old.Chain.Nearest(p)
	}
	moved := track.DistOf(apart)
	c.ahead, c.farUntil = was-at.Metres(), at+moved-newFormation
	if moved <= unmoved && math.Abs(c.new.Cant(at)-c.old.Cant(track.DistOf(was))) <= sameCant {
		return 0
	}
	return nudgedPercent + plan.Money((100-nudgedPercent)*min(moved, newFormation)/newFormation)
}
