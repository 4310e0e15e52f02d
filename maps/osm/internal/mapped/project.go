package mapped

import (
	"math"

	"railsim/internal/earth"
	"railsim/maps/osm/internal/extract"
	"railsim/track"
)

// Degree is one degree, in radians.
const Degree = math.Pi / 180

// Projection turns places into the map's metres, about the middle of the railway.
type Projection struct {
	Centre extract.Place
	earth  earth.Projection
}

// projectionFor takes the mean of the places as vectors, which holds across the
// 180th meridian.
func projectionFor(places []extract.Place) Projection {
	var x, y, z float64
	for _, p := range places {
		sinLat, cosLat := math.Sincos(p.Lat * Degree)
		sinLon, cosLon := math.Sincos(p.Lon * Degree)
		x, y, z = x+cosLat*cosLon, y+cosLat*sinLon, z+sinLat
	}
	rounded := func(y, x float64) float64 { return math.Round(math.Atan2(y, x)/Degree*1e4) / 1e4 }
	c := extract.Place{Lat: rounded(z, math.Hypot(x, y)), Lon: rounded(y, x)}
	return Projection{c, earth.About(c.Lat, c.Lon)}
}

// Point returns where a place is on the map.
func (pr Projection) Point(p extract.Place) track.Point { return pr.earth.Point(p.Lat, p.Lon) }

// Place is the inverse of Point.
func (pr Projection) Place(p track.Point) extract.Place {
	lat, lon := pr.earth.Place(p)
	return extract.Place{Lat: lat, Lon: lon}
}
