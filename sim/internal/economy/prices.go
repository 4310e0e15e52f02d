package economy

import (
	"railsim/sim/plan"
	"railsim/track"
)

// What things cost to build.
const (
	// For each metre:
	plainPrice    = 100
	hillPrice     = 300
	bridgePrice   = 600
	tunnelPrice   = 800
	platformPrice = 150

	// For each:
	stationPrice = 20_000
	signalPrice  = 2000
	carPrice     = 30_000
)

// What an hour of running costs, in hundredths of the price.
const (
	worksUpkeep = 2
	trainUpkeep = 20
)

// A priceList values layouts. An edit costs the difference that it makes to the
// value, so undoing it refunds it exactly.
type priceList struct {
	terrain *plan.Terrain

	// Of the present layout:
	tracks       map[*track.Track]plan.Money // an edit keeps most of them
	works, total plan.Money                  // without trains, and with
}

func (p *priceList) update(l *plan.Layout) {
	if p.terrain == nil {
		p.terrain = l.Plan.Scenery.Terrain()
	}
	tracks := make(map[*track.Track]plan.Money, len(l.Net.Tracks))
	for _, t := range l.Net.Tracks {
		tracks[t] = p.track(t)
	}
	p.tracks = tracks
	p.works, p.total = p.value(l)
}

func (p *priceList) value(l *plan.Layout) (works, total plan.Money) {
	works = plan.Money(len(l.Signals))*signalPrice + plan.Money(len(l.Stations))*stationPrice
	for _, t := range l.Net.Tracks {
		works += p.track(t)
	}
	for _, s := range l.Stations {
		for _, platform := range s.Platforms {
			works += plan.Money(platform.Length()/track.Metre) * platformPrice
		}
	}
	total = works
	for _, s := range l.Services {
		total += plan.Money(s.Stock.Cars) * carPrice
	}
	return works, total
}

// track prices a track by the land under the middle of each ten metres.
func (p *priceList) track(t *track.Track) plan.Money {
	const step = 10 * track.Metre
	price, known := p.tracks[t]
	if known {
		return price
	}
	for from := track.Dist(0); from < t.Length; from += step {
		length := min(step, t.Length-from)
		price += p.metre(t, from+length/2) * plan.Money(length/track.Millimetre)
	}
	return price / 1000
}

func (p *priceList) metre(t *track.Track, at track.Dist) plan.Money {
	switch layer, place := t.LayerAt(at), t.Pose(at).Point; {
	case layer < 0:
		return tunnelPrice
	case layer > 0 || p.terrain.OverWater(place):
		return bridgePrice
	case p.terrain.OnHill(place):
		return hillPrice
	}
	return plainPrice
}
