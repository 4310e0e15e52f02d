package mapped

import (
	"math"
	"testing"

	"railsim/maps/osm/internal/extract"
)

func TestProjectionKeepsDistancesAndNorth(t *testing.T) {
	// At 60°, a degree is 111,412 m northward and 55,800 m eastward.
	for _, lon := range []float64{25, 180} {
		west, east := extract.Place{Lat: 60, Lon: lon - 0.5}, extract.Place{Lat: 60, Lon: math.Remainder(lon+0.5, 360)}
		south, north := extract.Place{Lat: 59.5, Lon: lon}, extract.Place{Lat: 60.5, Lon: lon}
		p := projectionFor([]extract.Place{west, east, south, north})
		across, up := p.Point(east).Sub(p.Point(west)).X, p.Point(north).Sub(p.Point(south)).Y
		if math.Abs(across-55800) > 2 || math.Abs(up-111412) > 2 {
			t.Errorf("at longitude %g, a degree is %.0f m eastward and %.0f m northward", lon, across, up)
		}
	}
}
