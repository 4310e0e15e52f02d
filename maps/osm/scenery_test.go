package osm

import "testing"

func TestTheOriginIsTheMiddleOfTheRailway(t *testing.T) {
	m := newSketch().way("", pts(10_000, 5_000, 12_000, 5_000)).imported(t)
	wantNear(t, "longitude", float64(m.Plan.Origin.Lon), 11_000/degreeEast, 1e-4)
	wantNear(t, "latitude", float64(m.Plan.Origin.Lat), 5_000/degreeNorth, 1e-4)
}
