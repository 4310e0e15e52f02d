package osm

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"railsim/maps/osm/internal/extract"
	"railsim/track"
)

// way is what an OpenStreetMap way's tags mean for the map.
type way struct {
	id      extract.WayID
	tags    extract.Tags
	kind    string
	service string     // empty on a running line; else siding, crossover, yard or spur
	gauges  []float64  // in mm; two on dual gauge, and none if it is not tagged
	gauge   float64    // the widest of them, or 0
	speeds  [2]float64 // in km/h, forward and backward; 0 if that is not tagged
	speed   float64    // the higher of them
	layer   int
	only    track.Facing // the way that trains run, by the order of its nodes; 0 for both
	diesel  bool
	branch  bool

	joinsRailway bool // it is joined, however far away, to a line for full-size cars
}

func wayOf(tags extract.Tags) *way {
	w := &way{
		tags:    tags,
		kind:    tags["railway"],
		service: tags["service"],
		layer:   int(number(tags["layer"], -9, 9)),
		diesel:  tags["electrified"] == "no",
		branch:  tags["usage"] != "" && tags["usage"] != "main",
	}
	for value := range strings.SplitSeq(tags["gauge"], ";") {
		if gauge := number(value, 300, 3000); gauge > 0 {
			w.gauges, w.gauge = append(w.gauges, gauge), max(w.gauge, gauge)
		}
	}
	if tags["usage"] == "industrial" {
		w.service = cmp.Or(w.service, "spur")
	}

	switch bridge, tunnel := cmp.Or(tags["bridge"], "no"), cmp.Or(tags["tunnel"], "no"); {
	case bridge != "no":
		w.layer = max(w.layer, 1)
	case tunnel != "no" && tunnel != "building_passage":
		w.layer = min(w.layer, -1)
	}

	preferred := tags["railway:preferred_direction"]
	if tags["railway:bidirectional"] == "regular" {
		preferred = ""
	}
	both := speed(tags["maxspeed"])
	forward, backward := cmp.Or(speed(tags["maxspeed:forward"]), both), cmp.Or(speed(tags["maxspeed:backward"]), both)
	switch {
	case tags["oneway"] == "yes" || preferred == "forward":
		w.only, backward = track.Forward, forward
	case tags["oneway"] == "-1" || preferred == "backward":
		w.only, forward = track.Backward, backward
	}
	w.speeds, w.speed = [2]float64{forward, backward}, max(forward, backward)
	return w
}

// number reads the first of a tag's values. It gives 0 for one that is not a
// number from lo to hi.
func number(value string, lo, hi float64) float64 {
	value, _, _ = strings.Cut(value, ";")
	if x, err := strconv.ParseFloat(strings.TrimSpace(value), 64); err == nil && x >= lo && x <= hi {
		return x
	}
	return 0
}

var speedUnits = strings.NewReplacer("mph", "", "km/h", "", "kmh", "", "kph", "")

// speed reads the first of a tag's speeds, in km/h. A list may give its unit only once.
func speed(value string) float64 {
	digits := speedUnits.Replace(value)
	if first, _, _ := strings.Cut(value, ";"); strings.Contains(value, "mph") && !strings.Contains(first, "k") {
		return math.Round(1.609344 * number(digits, 1, 370))
	}
	return math.Round(number(digits, 1, 600))
}

// light reports whether the way is for small cars: trams, or a very narrow gauge.
func (w *way) light() bool {
	return w.kind == "tram" || w.kind == "light_rail" || w.gauge > 0 && w.gauge < 750
}

func (w *way) yard() bool { return w.service == "yard" || w.service == "spur" }

// passenger reports whether the way is a running line or a loop beside one.
func (w *way) passenger() bool { return w.service == "" || w.service == "siding" }

// lineSpeed is the speed in the way's faster direction.
func (w *way) lineSpeed() float64 {
	return max(w.speedFacing(track.Forward), w.speedFacing(track.Backward))
}

// speedFacing is the tagged speed, or else a usual one for the kind of line.
func (w *way) speedFacing(f track.Facing) float64 {
	switch tagged := w.speeds[(1-f)/2]; {
	case tagged > 0:
		return tagged
	case w.yard():
		return 25
	case w.service != "" || w.kind == "tram":
		return 40
	case w.light() || w.kind == "narrow_gauge":
		return 60
	case w.branch || w.kind == "subway":
		return 80
	}
	return 100
}

// lightClearance is the clearance, in metres, of tracks for small cars. Two
// tram lines lie closer together than two railway lines may.
const lightClearance = 2.5

// spacing is how far apart parallel tracks are kept, in metres: their
// clearance, and some more for curves.
func (w *way) spacing() float64 {
	if w.light() && !w.joinsRailway {
		return lightClearance + 0.3
	}
	return track.DefaultClearance + 0.3
}

// A crossing is what a node's tags say of the lines that meet there.
type crossing int

const (
	untagged crossing = iota
	diamond
	singleSlip
	points // a switch or a double slip
)

func crossingOf(tags extract.Tags) crossing {
	switch railway := tags["railway"]; {
	case tags["railway:switch"] == "single_slip":
		return singleSlip
	case railway == "switch":
		return points
	case railway == "railway_crossing":
		return diamond
	}
	return untagged
}
