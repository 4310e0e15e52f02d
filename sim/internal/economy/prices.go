package economy

import (
	"railsim/internal/earthworks"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// What things cost to build.
const (
	// For each metre:
	plainPrice    = 100
	hillPrice     = 300 // only on a map with no ground
	bridgePrice   = 600
	tunnelPrice   = 800
	platformPrice = 150

	// For each metre of a bridge, and each metre that it stands above tallBridge:
	pierPrice = 10

	// For each ten cubic metres of earth:
	cuttingPrice    = 10
	embankmentPrice = 15

	// For each:
	stationPrice = 20_000
	signalPrice  = 2000
	carPrice     = 30_000
)

const tallBridge = 12 * track.Metre

// TrackPrice returns the price of a length of track whose formation is at a
// height above the land, on a map that has a ground.
func TrackPrice(kind relief.Kind, height, length track.Dist) plan.Money {
	perMetre := plan.Money(plainPrice)
	switch kind {
	case relief.Cutting:
		perMetre += earth(height) * cuttingPrice / 10
	case relief.Embankment:
		perMetre += earth(height) * embankmentPrice / 10
	case relief.Bridge:
		perMetre = bridgePrice + plan.Money(max(height-tallBridge, 0)*pierPrice/track.Metre)
	case relief.Tunnel:
		perMetre = tunnelPrice
	}
	return perMetre * plan.Money(length/track.Millimetre) / 1000
}

// earth returns the cubic metres in a metre of cutting or embankment, which is
// 7 m wide at the formation and has sides that slope at 1 in 1.5.
func earth(height track.Dist) plan.Money {
	mm := plan.Money(max(height, -height) / track.Millimetre)
	return mm * (7000 + mm*3/2) / 1_000_000
}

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
	tracks       map[placedTrack]plan.Money // an edit keeps most of them
	works, total plan.Money                 // without trains, and with
}

// A placedTrack is all that a track's price depends on, besides the scenery.
type placedTrack struct {
	*track.Track
	start track.Dist // its level, on a map that has a ground
}

func (p *priceList) update(l *plan.Layout) {
	if p.terrain == nil {
		p.terrain = l.Plan.Scenery.Terrain()
	}
	p.tracks = p.trackPrices(l)
	p.works, p.total = p.value(l)
}

func (p *priceList) value(l *plan.Layout) (works, total plan.Money) {
	works = plan.Money(len(l.Signals))*signalPrice + plan.Money(len(l.Plan.Stations))*stationPrice
	for _, price := range p.trackPrices(l) {
		works += price
	}
	for _, s := range l.Stations[:len(l.Plan.Stations)] { // A siding is only track.
		for _, platform := range s.Platforms {
			works += plan.Money(platform.Length()/track.Metre) * platformPrice
		}
	}
	total = works
	for _, s := range l.Services {
		if s.FormedBy == "" {
			total += plan.Money(s.Stock.Cars) * carPrice
		}
	}
	return works, total
}

func (p *priceList) trackPrices(l *plan.Layout) map[placedTrack]plan.Money {
	prices := make(map[placedTrack]plan.Money, len(l.Net.Tracks))
	levels := earthworks.Of(l)
	for id, t := range l.Net.Tracks {
		key := placedTrack{Track: t}
		if levels != nil {
			key.start = levels.Start(track.ID(id))
		}
		switch price, known := p.tracks[key]; {
		case known:
			prices[key] = price
		case levels != nil:
			prices[key] = priceOfSections(levels.Sections(track.ID(id)))
		default:
			prices[key] = p.priceByTerrain(t)
		}
	}
	return prices
}

func priceOfSections(sections []earthworks.Section) (price plan.Money) {
	for _, s := range sections {
		price += TrackPrice(s.Kind, s.Height(), s.To-s.From)
	}
	return price
}

// priceByTerrain prices a track by the kind of land under the middle of each ten metres.
func (p *priceList) priceByTerrain(t *track.Track) (price plan.Money) {
	const step = 10 * track.Metre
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
