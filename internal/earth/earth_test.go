package earth

import (
	"math"
	"testing"
)

// On WGS 84, a degree at 45° is 111,132 m of latitude and 78,847 m of longitude.
func TestAHundredthOfADegreeHasItsLengthOnTheEllipsoid(t *testing.T) {
	pr := About(45, 10)
	if p := pr.Point(45.01, 10); math.Abs(p.X) > 0.01 || math.Abs(p.Y-1111.32) > 0.02 {
		t.Errorf("north is at %v", p)
	}
	if p := pr.Point(45, 9.99); math.Abs(p.X+788.47) > 0.02 || math.Abs(p.Y) > 0.1 {
		t.Errorf("west is at %v", p)
	}
}

func TestPlaceUndoesPoint(t *testing.T) {
	for _, origin := range [][2]float64{{0, 0}, {60, 25}, {-34, 179.9}, {78, -15}} {
		pr := About(origin[0], origin[1])
		for _, off := range [][2]float64{{0, 0}, {0.01, -0.02}, {-8, 9}} {
			lat, lon := origin[0]+off[0], math.Remainder(origin[1]+off[1], 360)
			if gotLat, gotLon := pr.Place(pr.Point(lat, lon)); math.Abs(gotLat-lat) > 1e-9 || math.Abs(gotLon-lon) > 1e-9 {
				t.Errorf("about %v, %v, %v came back as %v, %v", origin, lat, lon, gotLat, gotLon)
			}
		}
	}
}
