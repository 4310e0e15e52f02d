package scenery

import (
	"cmp"
	"math"
	"slices"

	"railsim/internal/outline"
	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

const storey = 3.2 // metres

// A building is a whole building, or a part of one that has a height of its own.
type building struct {
	tags     extract.Tags
	rings    [][]track.Point
	size     float64 // m²
	distance float64 // from the track
	height   float64 // as tagged, or 0
}

func (b *building) part() bool { return !says(b.tags, "building") }

func (g *gatherer) addBuilding(tags extract.Tags, a area) {
	const (
		smallest               = 8       // m²
		landmark, underViaduct = 30, 4.5 // metres high
	)
	b := building{tags: tags, distance: g.distanceTo(a.rings[0]), size: math.Abs(outline.Area(a.rings[0])), height: taggedHeight(tags)}
	if b.height == 0 && tags["building"] != "train_station" && g.holdsTrack(a, func(layer int) bool { return layer > 0 }) {
		b.height = underViaduct
	}
	if b.height >= landmark {
		b.distance /= 2
	}
	b.rings = a.simplified(func(track.Point) float64 { return 0.4 + b.distance/1000 })
	if b.rings != nil && b.size >= smallest && b.distance <= buildingReach {
		g.buildings = append(g.buildings, b)
	}
}

func taggedHeight(tags extract.Tags) float64 {
	height := length(tags["height"])
	if levels := number(tags["building:levels"]); height == 0 && levels > 0 {
		height = storey*(levels+number(tags["roof:levels"])) + 1.5
	}
	return min(height, 1000)
}

// finishBuildings gives each building a height and a roof, and leaves out those
// that their parts stand for.
func finishBuildings(all []building) (finished []candidate[plan.Building]) {
	bounds := make([]space.Rect, len(all))
	for i, b := range all {
		bounds[i] = outline.Bounds(b.rings[0])
	}
	index := space.NewIndex(bounds)
	for i, b := range all {
		const neighbourhood = 120 // metres
		var heights []float64     // of its large neighbours
		partsSize, tallestPart := 0.0, 0.0
		for j := range index.Overlapping(bounds[i].Grow(neighbourhood)) {
			switch other := &all[j]; {
			case other.height == 0:
			case !other.part() && other.size > houseSize:
				heights = append(heights, other.height)
			case other.part() && !b.part() && outline.Depth(outline.Middle(bounds[j]), b.rings[0]) > 0:
				tallestPart = max(tallestPart, other.height)
				if baseOf(other.tags) == 0 {
					partsSize += other.size
				}
			}
		}
		if partsSize > 0.85*b.size || b.part() && b.height == 0 {
			continue
		}
		if tallestPart > 0 && b.height >= tallestPart { // the tag gives the top of its tower
			b.height = min(b.likelyHeight(heights), tallestPart)
		}
		b.height = cmp.Or(b.height, b.likelyHeight(heights))
		finished = append(finished, candidate[plan.Building]{b.plan(), b.distance, countPoints(b.rings)})
	}
	return finished
}

const houseSize = 300 // m², at most

var usualHeight = map[string]float64{
	"garage": 3, "garages": 3, "shed": 3, "hut": 3, "carport": 3, "kiosk": 3, "greenhouse": 3.5, "roof": 5,
	"house": 8, "detached": 8, "barn": 8, "farm_auxiliary": 7, "industrial": 9, "warehouse": 9,
	"church": 18, "cathedral": 30,
}

// likelyHeight goes by the kind of building, or by its neighbours and its size.
func (b *building) likelyHeight(neighbours []float64) float64 {
	switch usual := usualHeight[b.tags["building"]]; {
	case usual > 0:
		return usual
	case b.size < 45:
		return 3.5
	case b.size > houseSize/2 && len(neighbours) >= 3:
		slices.Sort(neighbours)
		return min(neighbours[len(neighbours)/2], math.Sqrt(b.size)*1.2, 30)
	case b.tags["building"] == "apartments" || b.tags["building"] == "office":
		return 14
	}
	return 8.5
}

func baseOf(tags extract.Tags) float64 {
	return cmp.Or(length(tags["min_height"]), storey*number(tags["building:min_level"]))
}

func (b *building) plan() plan.Building {
	height := max(halves(b.height), 2)
	base := min(halves(baseOf(b.tags)), height-0.5)
	kind := cmp.Or(b.tags["building"], b.tags["building:part"])
	if kind == "roof" || kind == "carport" {
		base = height - 0.5
	}
	p := plan.Building{Height: plan.Metres(height), Base: plan.Metres(base), Colour: colourOf(b.tags["building:colour"])}
	p.Outline, p.Holes = polylines(b.rings)
	switch b.tags["roof:shape"] {
	case "pyramidal", "dome", "onion", "cone":
		p.Roof = plan.RoofPointed
	case "gabled", "hipped", "half-hipped", "gambrel", "mansard":
		p.Roof = plan.RoofPitched
	case "":
		if base == 0 && p.Holes == nil && 5 < height && (height <= 11.5 && b.size < 2*houseSize || kind == "church") {
			p.Roof = plan.RoofPitched
		}
	}
	return p
}
