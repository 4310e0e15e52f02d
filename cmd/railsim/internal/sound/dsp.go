package sound

import "math"

// An oscillator is a phase, in turns. It keeps its place as its pitch slides.
type oscillator float64

// advance moves on by one sample, and returns the new phase in radians.
func (o *oscillator) advance(hz float64) float64 {
	*o += oscillator(hz / rate)
	if *o >= 1 {
		*o--
	}
	return 2 * math.Pi * float64(*o)
}

// tone returns the next sample of a note with the given strengths of harmonics.
func (o *oscillator) tone(hz float64, harmonics ...float64) float64 {
	sin, cos := math.Sincos(o.advance(hz))
	sum, before := 0.0, 0.0
	for _, strength := range harmonics {
		sum += strength * sin
		sin, before = 2*cos*sin-before, sin // sin (n+1)x, from sin nx and sin (n-1)x
	}
	return sum
}

// noise is white noise from a linear congruential generator.
type noise uint32

func (n *noise) next() float64 {
	*n = *n*1664525 + 1013904223
	return float64(int32(*n)) / -math.MinInt32
}

// ease moves v one sample's worth towards a target, which it nears in about
// the given time. Applied to a signal, it is a low-pass filter.
func ease(v *float64, target, seconds float64) {
	*v += (target - *v) / (seconds * rate)
	if math.Abs(target-*v) < 1e-9 { // arrive, and keep clear of slow denormals
		*v = target
	}
}

// limit squeezes any signal into (-1, 1), and leaves a quiet one as it is.
func limit(x float64) float64 { return x / math.Sqrt(1+x*x) }
