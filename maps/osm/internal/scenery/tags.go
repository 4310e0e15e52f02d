package scenery

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
)

func wanted(tags extract.Tags) bool {
	return isBuilding(tags) || coverOf(tags) != "" || roadWidth(tags) > 0 || streamWidth(tags) > 0 ||
		tags["natural"] == "coastline" || usualPopulation[tags["place"]] > 0
}

// says reports whether a key has any value but "no".
func says(tags extract.Tags, key string) bool { return cmp.Or(tags[key], "no") != "no" }

func isBuilding(tags extract.Tags) bool { return says(tags, "building") || says(tags, "building:part") }

func underground(tags extract.Tags) bool {
	return says(tags, "tunnel") && tags["tunnel"] != "building_passage" || tags["location"] == "underground" || says(tags, "indoor") ||
		isBuilding(tags) && strings.HasPrefix(tags["layer"], "-") && number(tags["building:levels"]) == 0
}

// covers gives the kind of cover for the values of each key. The first key that
// has one decides.
var covers = []struct {
	key   string
	kinds map[string]plan.CoverKind
}{
	{"waterway", map[string]plan.CoverKind{"riverbank": plan.CoverRiver, "dock": plan.CoverWater}},
	{"water", map[string]plan.CoverKind{"river": plan.CoverRiver, "stream": plan.CoverRiver, "canal": plan.CoverRiver}},
	{"natural", map[string]plan.CoverKind{
		"water": plan.CoverWater, "wood": plan.CoverWood, "grassland": plan.CoverGrass,
		"scrub": plan.CoverScrub, "heath": plan.CoverScrub, "wetland": plan.CoverScrub,
	}},
	{"leisure", map[string]plan.CoverKind{
		"park": plan.CoverPark, "garden": plan.CoverPark, "golf_course": plan.CoverGrass, "pitch": plan.CoverGrass,
	}},
	{"landuse", map[string]plan.CoverKind{
		"reservoir": plan.CoverWater, "basin": plan.CoverWater, "forest": plan.CoverWood,
		"farmland": plan.CoverField, "farm": plan.CoverField, "vineyard": plan.CoverField, "paddy": plan.CoverField,
		"meadow": plan.CoverGrass, "grass": plan.CoverGrass, "village_green": plan.CoverGrass, "recreation_ground": plan.CoverGrass,
		"cemetery": plan.CoverPark, "allotments": plan.CoverPark, "orchard": plan.CoverPark,
		"residential": plan.CoverHousing, "farmyard": plan.CoverHousing,
		"industrial": plan.CoverIndustry, "commercial": plan.CoverIndustry, "retail": plan.CoverIndustry,
		"railway": plan.CoverIndustry, "quarry": plan.CoverIndustry, "construction": plan.CoverIndustry,
	}},
	{"place", map[string]plan.CoverKind{"square": plan.CoverPaving}},
	{"amenity", map[string]plan.CoverKind{"parking": plan.CoverPaving}},
}

func coverOf(tags extract.Tags) plan.CoverKind {
	for _, c := range covers {
		if kind := c.kinds[tags[c.key]]; kind != "" && tags["parking"] != "underground" {
			return kind
		}
	}
	if tags["highway"] == "pedestrian" && (tags["area"] == "yes" || tags["type"] == "multipolygon") {
		return plan.CoverPaving
	}
	return ""
}

// usualWidth gives the width in metres of each kind of road and stream that is taken.
var (
	usualRoadWidth = map[string]float64{
		"motorway": 11, "trunk": 10, "primary": 9, "secondary": 8, "tertiary": 7,
		"motorway_link": 5, "trunk_link": 5, "primary_link": 5, "secondary_link": 5, "tertiary_link": 5,
		"unclassified": 5, "residential": 5.5, "living_street": 4.5, "pedestrian": 5,
	}
	usualStreamWidth = map[string]float64{"river": 10, "canal": 10, "stream": 2.5}
)

// isMainWay reports whether a road or a stream shows from afar.
func isMainWay(tags extract.Tags) bool {
	return usualRoadWidth[tags["highway"]] >= 7 || usualStreamWidth[tags["waterway"]] >= 7
}

// roadWidth is 0 for what is not a road that is taken.
func roadWidth(tags extract.Tags) plan.Metres {
	const lane = 3.25
	usual := usualRoadWidth[tags["highway"]]
	if usual == 0 || tags["area"] == "yes" {
		return 0
	}
	return plan.Metres(halves(min(max(cmp.Or(length(tags["width"]), lane*number(tags["lanes"]), usual), 4), 40)))
}

// streamWidth is 0 for what is not a stream that is taken.
func streamWidth(tags extract.Tags) plan.Metres {
	usual := usualStreamWidth[tags["waterway"]]
	if usual == 0 {
		return 0
	}
	return plan.Metres(halves(min(max(cmp.Or(length(tags["width"]), usual), 1), 200)))
}

func halves(metres float64) float64 { return math.Round(2*metres) / 2 }

var (
	leadingNumber = regexp.MustCompile(`^\s*\d+(\.\d+)?`)
	hexColour     = regexp.MustCompile(`^#[0-9a-f]{6}$`)
)

// number reads the number with which a value starts, or else gives 0.
func number(value string) float64 {
	x, err := strconv.ParseFloat(strings.TrimSpace(leadingNumber.FindString(strings.Replace(value, ",", ".", 1))), 64)
	if err != nil {
		return 0
	}
	return x
}

// length reads metres, or feet if the value says so.
func length(value string) float64 {
	if strings.Contains(value, "'") || strings.Contains(value, "ft") {
		return 0.3048 * number(value)
	}
	return number(value)
}

// colourOf reads a colour by its name or its digits, or else gives "".
func colourOf(value string) plan.Colour {
	value = strings.ToLower(value)
	if c, ok := colornames.Map[strings.ReplaceAll(value, "_", "")]; ok {
		return plan.Colour(fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	}
	return plan.Colour(hexColour.FindString(value))
}
