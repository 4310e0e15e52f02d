package grading

import (
	"math"
	"sync"

	"railsim/sim"
	"railsim/track"
	"railsim/track/relief"
)

// A cost is in yen: what a line is charged, and what its faults are reckoned worth.
type cost int64

const impossible cost = 1 << 40

// Heights of the rails.
const (
	Headroom   = 7.5 // from rail to rail, at a flyover
	sameLevel  = 0.3 // at a diamond
	aboveWater = 3.5
	belowBed   = 10
	viaduct    = 8  // above the land, for each layer
	subway     = 12 // below it
)

// What faults are reckoned worth.
const (
	perChange   = 1200 // of grade
	perPermille = 100  // of each change

	// For each metre of line:
	diamondCost  = 15_000 // at a right angle; a shallower one is longer
	lowCost      = 2000   // and each metre by which it is too near the water
	offLayerCost = 300    // and each metre by which it falls short of its viaduct or tunnel
	offLandCost  = 4      // and the first metre from the land, which is not charged for
	townCost     = 3      // and each ‰ over StationGrade
	platformCost = 2000   // likewise
)

// Prices are looked up in steps of 0.1 m, between these heights.
const lowestPriced, highestPriced = -20, 200

// dryCosts returns the cost of a metre of track at each height over dry land.
var dryCosts = sync.OnceValue(func() (prices []cost) {
	for height := lowestPriced * track.Metre; height <= highestPriced*track.Metre; height += track.Metre / 10 {
		works := relief.Works([]relief.Spot{{To: track.Metre}}, func(track.Dist) float64 { return height.Metres() + relief.Formation })
		prices = append(prices, cost(sim.TrackPrice(works[0].Kind, height, track.Metre))+cost(min(math.Abs(height.Metres()), 1)*offLandCost))
	}
	return prices
})

// spotCost returns the cost of a metre of line at a spot, with its rails at a level.
func (t *Task) spotCost(s *Spot, rail float64) cost {
	height, prices := rail-relief.Formation-s.Land, dryCosts()
	total := prices[int(float64((min(max(height, lowestPriced), highestPriced)-lowestPriced)*10)+0.5)]
	if s.Wet {
		kind, short := relief.Bridge, s.Water+aboveWater-rail
		if under := rail - (s.Land - belowBed); under < short {
			kind, short = relief.Tunnel, under
		}
		total = cost(sim.TrackPrice(kind, track.DistOf(height), track.Metre)) + cost(max(short, 0)*lowCost)
	}
	if t.Layer != 0 {
		short := (t.offset() - (rail - s.Land)) * math.Copysign(1, t.offset())
		total = max(total, cost(sim.TrackPrice(relief.Bridge, 0, track.Metre))) + cost(max(short, 0)*offLayerCost) + cost(max(-short, 0))
	}
	return total + t.crossingCost(s, rail)
}

// offset returns how far above the land the task's layer lies.
func (t *Task) offset() float64 {
	if t.Layer < 0 {
		return float64(t.Layer * subway)
	}
	return float64(t.Layer * viaduct)
}

// OnLayer reports whether rails have come near enough to the task's layer to be
// built as a viaduct or a tunnel.
func (t *Task) OnLayer(s relief.Spot, rail float64) bool {
	return t.Layer > 0 && rail-s.Land >= viaduct-2 || t.Layer < 0 && s.Land-rail >= subway-2
}

func (t *Task) crossingCost(s *Spot, rail float64) (total cost) {
	for _, c := range s.Crossings {
		switch apart := math.Abs(rail - c.Rail); {
		case apart >= Headroom:
		case apart > sameLevel:
			return impossible
		case t.Diamonds:
			total += cost(apart * lowCost)
		default:
			total += cost(apart*lowCost) + cost(c.Sine*diamondCost)
		}
	}
	return total
}

// gradeCost returns the cost of a metre of line at a spot for being on a grade.
// Away from stations it only tips the balance towards the gentler line.
func gradeCost(s Spot, permille float64) cost {
	total, over := cost(permille*permille/60), max(math.Abs(permille)-StationGrade, 0)
	switch {
	case s.Platform:
		total += cost(over * platformCost)
	case s.Town:
		total += cost(over * townCost)
	}
	return total
}

func changeCost(from, to float64) cost {
	if math.Abs(to-from) < gradeUnit/2 {
		return 0
	}
	return perChange + cost(math.Abs(to-from)*perPermille)
}
