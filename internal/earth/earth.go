// Package earth turns latitude and longitude into a map's metres.
//
// A map's origin is the place on the Earth at which its [0, 0] lies.
package earth

import (
	"math"

	"railsim/track"
)

// The WGS 84 ellipsoid.
const (
	equator       = 6378137 // its radius, in metres
	eccentricity2 = 0.00669437999014
	degree        = math.Pi / 180
)

// Projection is stereographic, about a map's origin. It keeps angles, and
// stretches lengths by 0.006 % at 100 km and 0.15 % at 500 km.
type Projection struct{ origin, east, north, up xyz }

// About returns the projection for an origin, in degrees.
func About(lat, lon float64) Projection {
	return Projection{onEllipsoid(lat, lon), upAt(0, lon+90), upAt(lat+90, lon), upAt(lat, lon)}
}

// Point returns where a place is on the map.
func (pr Projection) Point(lat, lon float64) track.Point {
	d := onEllipsoid(lat, lon)
	for i := range d {
		d[i] -= pr.origin[i]
	}
	k := 2 * equator / (2*equator + d.dot(pr.up))
	return track.Point{X: k * d.dot(pr.east), Y: k * d.dot(pr.north)}
}

// Place is the inverse of Point.
func (pr Projection) Place(p track.Point) (lat, lon float64) {
	// The point lies on a ray from the far side of the Earth, 2·equator below the
	// origin. Stretched along its axis, the ellipsoid is a sphere for the ray to meet.
	stretch := 1 / math.Sqrt(1-eccentricity2)
	var start, ray xyz
	for i := range start {
		start[i] = pr.origin[i] - 2*equator*pr.up[i]
		ray[i] = p.X*pr.east[i] + p.Y*pr.north[i] + 2*equator*pr.up[i]
	}
	start[2], ray[2] = start[2]*stretch, ray[2]*stretch
	a, b, c := ray.dot(ray), ray.dot(start), start.dot(start)-equator*equator
	t := (math.Sqrt(b*b-a*c) - b) / a
	x, y, z := start[0]+t*ray[0], start[1]+t*ray[1], start[2]+t*ray[2]
	return math.Atan2(z*stretch, math.Hypot(x, y)) / degree, math.Atan2(y, x) / degree
}

// xyz is metres from the middle of the Earth.
type xyz [3]float64

func (a xyz) dot(b xyz) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func upAt(lat, lon float64) xyz {
	sinLat, cosLat := math.Sincos(lat * degree)
	sinLon, cosLon := math.Sincos(lon * degree)
	return xyz{cosLat * cosLon, cosLat * sinLon, sinLat}
}

func onEllipsoid(lat, lon float64) xyz {
	up := upAt(lat, lon)
	n := equator / math.Sqrt(1-eccentricity2*up[2]*up[2])
	return xyz{n * up[0], n * up[1], n * (1 - eccentricity2) * up[2]}
}
