package osm

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
	"railsim/track"
)

// way is what an OpenStreetMap way's tags mean for the map.
type way struct {
	id      extract.WayID
	tags    extract.Tags
	kind    string
	service string  // empty on a running line; else siding, crossover, yard or spur
	gauge   float64 // in mm, or 0 if it is not tagged
	speed   float64 // in km/h, or 0 likewise
	layer   int
	only    track.Facing // the way that trains run, by the order of its nodes; 0 for both
	diesel  bool
	branch  bool
}

func wayOf(tags extract.Tags) *way {
	w := &way{
		tags:    tags,
		kind:    tags["railway"],
		service: tags["service"],
		gauge:   number(tags["gauge"], 300, 3000),
		layer:   int(number(tags["layer"], -9, 9)),
		diesel:  tags["electrified"] == "no",
		branch:  tags["usage"] != "" && tags["usage"] != "main",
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
	forward, backward := speed(tags["maxspeed:forward"]), speed(tags["maxspeed:backward"])
	either := min(cmp.Or(forward, backward), cmp.Or(backward, forward))
	switch {
	case tags["oneway"] == "yes" || preferred == "forward":
		w.only, either = track.Forward, cmp.Or(forward, either)
	case tags["oneway"] == "-1" || preferred == "backward":
		w.only, either = track.Backward, cmp.Or(backward, either)
	}
	w.speed = cmp.Or(speed(tags["maxspeed"]), either)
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

func speed(value string) float64 {
	if miles, _, ok := strings.Cut(value, "mph"); ok {
		return math.Round(1.609344 * number(miles, 1, 370))
	}
	return math.Round(number(strings.TrimSuffix(value, "km/h"), 1, 600))
}

// light reports whether the way is for small cars: trams, or a very narrow gauge.
func (w *way) light() bool {
	return w.kind == "tram" || w.kind == "light_rail" || w.gauge > 0 && w.gauge < 750
}

func (w *way) yard() bool { return w.service == "yard" || w.service == "spur" }

// passenger reports whether the way is a running line or a loop beside one.
func (w *way) passenger() bool { return w.service == "" || w.service == "siding" }

// serves reports whether a station with these tags could be on the way.
func (w *way) serves(station extract.Tags) bool {
	switch kind := station["station"]; {
	case station["railway"] == "tram_stop" || kind == "light_rail" || kind == "miniature":
		return w.light()
	case kind == "subway":
		return w.kind == "subway" || w.kind == "light_rail"
	}
	return w.kind != "subway" && w.kind != "tram"
}

// lineSpeed is the tagged speed, or else a usual one for the kind of line.
func (w *way) lineSpeed() float64 {
	switch {
	case w.speed > 0:
		return w.speed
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
	if w.light() {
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

// signalFacings returns the directions, along its way, that a main signal governs.
func signalFacings(tags extract.Tags) []track.Facing {
	switch tags["railway:signal:direction"] {
	case "forward":
		return []track.Facing{track.Forward}
	case "backward":
		return []track.Facing{track.Backward}
	case "both":
		return []track.Facing{track.Forward, track.Backward}
	}
	return nil
}

func isMainSignal(tags extract.Tags) bool {
	return cmp.Or(tags["railway:signal:main"], tags["railway:signal:combined"], "no") != "no"
}

// isStop reports whether a node marks where trains stop on one track.
func isStop(tags extract.Tags) bool {
	return tags["railway"] == "stop" || tags["railway"] == "tram_stop" || tags["public_transport"] == "stop_position"
}

// isStation reports whether a node stands for a whole station.
func isStation(tags extract.Tags) bool {
	return tags["railway"] == "station" || tags["railway"] == "halt"
}

// nameOf returns the local name, unless that is the Japanese one and there is
// an English one too.
func nameOf(tags extract.Tags) plan.Text {
	tidy := func(key string) string { return strings.Join(strings.Fields(strings.ToValidUTF8(tags[key], "")), " ") }
	name := plan.Text{En: cmp.Or(tidy("name"), tidy("name:en")), Ja: tidy("name:ja")}
	if name.Ja == name.En {
		name.En = cmp.Or(tidy("name:en"), name.En)
	}
	return name
}
