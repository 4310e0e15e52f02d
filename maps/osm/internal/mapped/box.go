package mapped

import "railsim/maps/osm/internal/extract"

// Box is a box, in degrees of longitude and latitude. The zero one holds the whole earth.
type Box struct{ West, South, East, North float64 }

func (b Box) holds(p extract.Place) bool {
	between := b.West <= p.Lon && p.Lon <= b.East
	if b.West > b.East { // it lies across the 180th meridian
		between = b.West <= p.Lon || p.Lon <= b.East
	}
	return b == Box{} || between && b.South <= p.Lat && p.Lat <= b.North
}

// nowhere is a box from which to grow one.
var nowhere = Box{West: 360, South: 90, East: -360, North: -90}

// with returns b, grown to hold p.
func (b Box) with(p extract.Place) Box {
	return Box{min(b.West, p.Lon), min(b.South, p.Lat), max(b.East, p.Lon), max(b.North, p.Lat)}
}
