package osm

import (
	"math"
	"slices"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/laying"
	"railsim/track"
)

// shortestMainLine, in metres, is long enough for a running time to mean something.
const shortestMainLine = 3000

// A mainLine is 3 km or more of running line that goes straight on through its
// switches, most of it with a tagged speed. Tramways and light rail are left out.
type mainLine struct {
	From, To string  // its first track and its last
	Length   float64 // in metres

	// The seconds that a fast train takes to run through it without a stop: by
	// the tagged limits alone, and by those and the fitted curves.
	Tagged, Fitted float64
}

// loss is the fraction of time that the curves add.
func (l mainLine) loss() float64 { return l.Fitted/l.Tagged - 1 }

// A placedPart is a part, with the track that it lies on.
type placedPart struct {
	laying.Part
	track *track.Track
}

// timeMainLines finds and times the main lines.
func timeMainLines(rails *laid.Railway) (lines []mainLine) {
	var parts []placedPart
	finish := func() {
		if line, ok := timeLine(parts); ok {
			lines = append(lines, line)
		}
		parts = parts[:0]
	}
	for id, o := range rails.Origins {
		if id > 0 && o.Stroke != rails.Origins[id-1].Stroke {
			finish()
		}
		for _, p := range o.Parts {
			if p.Way.Service == "" && !p.Way.Light() {
				parts = append(parts, placedPart{p, rails.Net.Tracks[id]})
			} else {
				finish()
			}
		}
	}
	finish()
	return lines
}

// timeLine times parts that follow one another, in the direction that loses
// more. It reports whether they make a main line.
func timeLine(parts []placedPart) (worst mainLine, ok bool) {
	var length, tagged float64
	for _, p := range parts {
		length += p.To - p.From
		if p.Way.Speed > 0 {
			tagged += p.To - p.From
		}
	}
	if length < shortestMainLine || tagged < length/2 {
		return worst, false
	}
	for _, f := range []track.Facing{track.Forward, track.Backward} {
		byTags, byCurves, start := newSpeedLimits(length), newSpeedLimits(length), 0.0
		for _, p := range parts {
			byTags.lower(start, start+p.To-p.From, p.Way.SpeedFacing(f*p.Facing))
			for _, l := range p.track.LimitsFacing(f) {
				byCurves.lower(start+max(l.From.Metres(), p.From)-p.From, start+min(l.To.Metres(), p.To)-p.From, float64(l.Speed))
			}
			start += p.To - p.From
		}
		line := mainLine{parts[0].track.Name, parts[len(parts)-1].track.Name, length, byTags.runningTime(f), byCurves.runningTime(f)}
		if !ok || line.loss() > worst.loss() {
			worst, ok = line, true
		}
	}
	return worst, true
}

// speedLimits holds the limit, in m/s, in each cell along a line.
type speedLimits []float64

// The cell's length, and the train that is timed.
const (
	cellLength   = 10.0 // m
	trainLength  = 200  // m
	acceleration = 0.8  // m/s², at low speed
	power        = 20   // W/kg
	braking      = 0.7  // m/s²
)

func newSpeedLimits(length float64) speedLimits {
	return slices.Repeat(speedLimits{math.Inf(1)}, int(math.Ceil(length/cellLength)))
}

// lower applies a limit in km/h to every cell that it touches.
func (s speedLimits) lower(from, to, kmh float64) {
	const overlap = 0.1 // less than this is rounding
	if to-from < 2*overlap {
		return
	}
	for i := int((from + overlap) / cellLength); i < len(s) && float64(i)*cellLength < to-overlap; i++ {
		s[i] = min(s[i], kmh/3.6)
	}
}

// runningTime returns the seconds from end to end, for a train that enters and
// leaves as fast as it may.
func (s speedLimits) runningTime(f track.Facing) (seconds float64) {
	limits := slices.Clone(s)
	if f == track.Backward {
		slices.Reverse(limits)
	}
	speeds := make([]float64, len(limits))
	for i := range limits {
		speeds[i] = slices.Min(limits[max(0, i-trainLength/cellLength) : i+1])
		if i > 0 {
			v := speeds[i-1]
			speeds[i] = min(speeds[i], math.Sqrt(v*v+2*min(acceleration, power/v)*cellLength))
		}
	}
	v := math.Inf(1)
	for _, most := range slices.Backward(speeds) {
		v = min(most, math.Sqrt(v*v+2*braking*cellLength))
		seconds += cellLength / v
	}
	return seconds
}
