package track

import "math"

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

// KMH is a speed in kilometres an hour.
type KMH float64
