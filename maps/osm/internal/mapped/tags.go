package mapped

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"railsim/maps/osm/internal/extract"
	"railsim/track"
)

// Way is what an OpenStreetMap way's tags mean for the map.
type Way struct {
	ID      extract.WayID
	Tags    extract.Tags
	Kind    string
	Service string     // empty on a running line; else siding, crossover, yard or spur
	Gauges  []float64  // in mm; two on dual gauge, and none if it is not tagged
	gauge   float64    // the widest of them, or 0
	Speeds  [2]float64 // in km/h, forward and backward; 0 if that is not tagged
	Speed   float64    // the higher of them
	Layer   int
	Only    track.Facing // the way that trains run, by the order of its nodes; 0 for both
	Diesel  bool
	Branch  bool

	joinsRailway bool // it is joined, however far away, to a line for full-size cars
}

func wayOf(tags extract.Tags) *Way {
	w := &Way{
		Tags:    tags,
		Kind:    tags["railway"],
		Service: tags["service"],
		Layer:   int(Number(tags["layer"], -9, 9)),
		Diesel:  tags["electrified"] == "no",
		Branch:  tags["usage"] != "" && tags["usage"] != "main",
	}
	for value := range strings.SplitSeq(tags["gauge"], ";") {
		if gauge := Number(value, 300, 3000); gauge > 0 {
			w.Gauges, w.gauge = append(w.Gauges, gauge), max(w.gauge, gauge)
		}
	}
	if tags["usage"] == "industrial" {
		w.Service = cmp.Or(w.Service, "spur")
	}

	switch bridge, tunnel := cmp.Or(tags["bridge"], "no"), cmp.Or(tags["tunnel"], "no"); {
	case bridge != "no":
		w.Layer = max(w.Layer, 1)
	case tunnel != "no" && tunnel != "building_passage":
		w.Layer = min(w.Layer, -1)
	}

	preferred := tags["railway:preferred_direction"]
	if tags["railway:bidirectional"] == "regular" {
		preferred = ""
	}
	both := speed(tags["maxspeed"])
	forward, backward := cmp.Or(speed(tags["maxspeed:forward"]), both), cmp.Or(speed(tags["maxspeed:backward"]), both)
	switch {
	case tags["oneway"] == "yes" || preferred == "forward":
		w.Only, backward = track.Forward, forward
	case tags["oneway"] == "-1" || preferred == "backward":
		w.Only, forward = track.Backward, backward
	}
	w.Speeds, w.Speed = [2]float64{forward, backward}, max(forward, backward)
	return w
}

// Number reads the first of a tag's values. It gives 0 for one that is not a
// number from lo to hi.
func Number(value string, lo, hi float64) float64 {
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
		return math.Round(1.609344 * Number(digits, 1, 370))
	}
	return math.Round(Number(digits, 1, 600))
}

// Light reports whether the way is for small cars: trams, or a very narrow gauge.
func (w *Way) Light() bool {
	return w.Kind == "tram" || w.Kind == "light_rail" || w.gauge > 0 && w.gauge < 750
}

// Yard reports whether the way is in a yard or is a spur.
func (w *Way) Yard() bool { return w.Service == "yard" || w.Service == "spur" }

// Passenger reports whether the way is a running line or a loop beside one.
func (w *Way) Passenger() bool { return w.Service == "" || w.Service == "siding" }

// LineSpeed is the speed in the way's faster direction.
func (w *Way) LineSpeed() float64 {
	return max(w.SpeedFacing(track.Forward), w.SpeedFacing(track.Backward))
}

// SpeedFacing is the tagged speed, or else a usual one for the kind of line.
func (w *Way) SpeedFacing(f track.Facing) float64 {
	switch tagged := w.Speeds[(1-f)/2]; {
	case tagged > 0:
		return tagged
	case w.Yard():
		return 25
	case w.Service != "" || w.Kind == "tram":
		return 40
	case w.Light() || w.Kind == "narrow_gauge":
		return 60
	case w.Branch || w.Kind == "subway":
		return 80
	}
	return 100
}

// LightClearance is the clearance, in metres, of tracks for small cars. Two
// tram lines lie closer together than two railway lines may.
const LightClearance = 2.5

// Spacing is how far apart parallel tracks are kept, in metres: their
// clearance, and some more for curves.
func (w *Way) Spacing() float64 {
	if w.Light() && !w.joinsRailway {
		return LightClearance + 0.3
	}
	return track.DefaultClearance + 0.3
}

// A Crossing is what a node's tags say of the lines that meet there.
type Crossing int

const (
	Untagged Crossing = iota
	Diamond
	SingleSlip
	Points // a switch or a double slip
)

// CrossingOf reads a node's tags.
func CrossingOf(tags extract.Tags) Crossing {
	switch railway := tags["railway"]; {
	case tags["railway:switch"] == "single_slip":
		return SingleSlip
	case railway == "switch":
		return Points
	case railway == "railway_crossing":
		return Diamond
	}
	return Untagged
}

// Freight reports whether the way is for goods trains only.
func (w *Way) Freight() bool { return w.Tags["railway:traffic_mode"] == "freight" }
