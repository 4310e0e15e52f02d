package osm

import (
	"math"

	"railsim/internal/earth"
	"railsim/maps/osm/internal/extract"
	"railsim/track"
)

const degree = math.Pi / 180

// projection turns places into the map's metres, about the middle of the railway.
type projection struct {
	centre extract.Place
	earth  earth.Projection
}

// projectionFor takes the mean of the places as vectors, which holds across the
// 180th meridian.
func projectionFor(places []extract.Place) projection {
	var x, y, z float64
	for _, p := range places {
		sinLat, cosLat := math.Sincos(p.Lat * degree)
		sinLon, cosLon := math.Sincos(p.Lon * degree)
		x, y, z = x+cosLat*cosLon, y+cosLat*sinLon, z+sinLat
	}
	rounded := func(y, x float64) float64 { return math.Round(math.Atan2(y, x)/degree*1e4) / 1e4 }
	c := extract.Place{Lat: rounded(z, math.Hypot(x, y)), Lon: rounded(y, x)}
	return projection{c, earth.About(c.Lat, c.Lon)}
}

func (pr projection) point(p extract.Place) track.Point { return pr.earth.Point(p.Lat, p.Lon) }

func (pr projection) place(p track.Point) extract.Place {
	lat, lon := pr.earth.Place(p)
	return extract.Place{Lat: lat, Lon: lon}
}
