package osm

import (
	"math"

	"railsim/maps/osm/internal/extract"
	"railsim/track"
)

// The WGS 84 ellipsoid.
const (
	equator       = 6378137 // its radius, in metres
	eccentricity2 = 0.00669437999014
	degree        = math.Pi / 180
)

// projection is stereographic, about the middle of the railway. It keeps
// angles, and stretches lengths by 0.006 % at 100 km and 0.15 % at 500 km.
type projection struct {
	centre                  extract.Place
	origin, east, north, up xyz
}

// xyz is metres from the middle of the Earth.
type xyz [3]float64

func (a xyz) dot(b xyz) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func upAt(p extract.Place) xyz {
	sinLat, cosLat := math.Sincos(p.Lat * degree)
	sinLon, cosLon := math.Sincos(p.Lon * degree)
	return xyz{cosLat * cosLon, cosLat * sinLon, sinLat}
}

func onEarth(p extract.Place) xyz {
	up := upAt(p)
	n := equator / math.Sqrt(1-eccentricity2*up[2]*up[2])
	return xyz{n * up[0], n * up[1], n * (1 - eccentricity2) * up[2]}
}

func projectionFor(places []extract.Place) projection {
	var sum xyz
	for _, p := range places {
		for i, x := range upAt(p) {
			sum[i] += x
		}
	}
	rounded := func(y, x float64) float64 { return math.Round(math.Atan2(y, x)/degree*1e4) / 1e4 }
	c := extract.Place{Lat: rounded(sum[2], math.Hypot(sum[0], sum[1])), Lon: rounded(sum[1], sum[0])}
	return projection{c, onEarth(c), upAt(extract.Place{Lon: c.Lon + 90}), upAt(extract.Place{Lat: c.Lat + 90, Lon: c.Lon}), upAt(c)}
}

func (pr projection) point(p extract.Place) track.Point {
	d := onEarth(p)
	for i := range d {
		d[i] -= pr.origin[i]
	}
	k := 2 * equator / (2*equator + d.dot(pr.up))
	return track.Point{X: k * d.dot(pr.east), Y: k * d.dot(pr.north)}
}

// place is the inverse of point, to within a millimetre.
func (pr projection) place(p track.Point) extract.Place {
	at := pr.centre
	for range 20 {
		here := pr.point(at)
		if here.Dist(p) < 1e-3 {
			break
		}
		// Newton's method, with slopes taken over about a metre.
		const step = 1e-5
		north := pr.point(extract.Place{Lat: at.Lat + step, Lon: at.Lon}).Sub(here)
		east := pr.point(extract.Place{Lat: at.Lat, Lon: at.Lon + step}).Sub(here)
		miss := p.Sub(here)
		at.Lon += step * miss.Cross(north) / east.Cross(north)
		at.Lat += step * east.Cross(miss) / east.Cross(north)
	}
	at.Lon = math.Remainder(at.Lon, 360)
	return at
}
