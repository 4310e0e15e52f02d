package track

import (
	"math"
	"strconv"
)

// Dist is a distance in nanometres. It is an integer so that a run gives the
// same result on every processor, and holds nine million kilometres.
type Dist int64

// Common distances.
const (
	Micrometre Dist = 1000
	Millimetre      = 1000 * Micrometre
	Metre           = 1000 * Millimetre
	Kilometre       = 1000 * Metre
)

// DistOf rounds metres to the nearest micrometre.
func DistOf(metres float64) Dist { return Dist(math.Round(metres*1e6)) * Micrometre }

// Metres returns d in metres.
func (d Dist) Metres() float64 { return float64(d) / float64(Metre) }

// String returns d to the millimetre, as in "1250.4 m", or in millimetres if it is less than one.
func (d Dist) String() string {
	if d != 0 && max(d, -d) < Millimetre {
		return strconv.FormatFloat(float64(d)/float64(Millimetre), 'f', -1, 64) + " mm"
	}
	return strconv.FormatFloat(math.Round(float64(d)/float64(Millimetre))/1000, 'f', -1, 64) + " m"
}

// KMH is a speed in kilometres an hour.
type KMH float64
