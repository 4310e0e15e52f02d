package sound

import (
	"math"
	"sync"
)

// Effect is a short sound that plays once.
type Effect int

// The effects.
const (
	Chime   Effect = iota // the doors
	Warning               // train protection
	Good                  // a good stop, a goal met
	Bad                   // a poor stop, a refusal
	Click                 // a button
	Notch                 // the driver's handle
	Crash
	Fanfare // a scenario won
	effectCount
)

// A note is struck at a time, and dies away.
type note struct {
	at, decay float64 // seconds
	hz        float64 // 0 for a rumble
	level     float64
}

// Pitches, in Hz.
const (
	g3, bFlat3     = 196.00, 233.08
	c5, e5, g5, b5 = 523.25, 659.26, 783.99, 987.77
	c6             = 1046.50
)

var scores = [effectCount][]note{
	Chime:   {{0, 0.22, b5, 0.2}, {0.32, 0.35, g5, 0.2}},
	Warning: {{0, 0.04, 1320, 0.28}, {0.13, 0.04, 1320, 0.28}, {0.26, 0.04, 1320, 0.28}},
	Good:    {{0, 0.12, e5, 0.18}, {0.08, 0.12, g5, 0.18}, {0.16, 0.28, c6, 0.18}},
	Bad:     {{0, 0.08, bFlat3, 0.3}, {0.13, 0.16, g3, 0.3}},
	Click:   {{0, 0.008, 1100, 0.14}},
	Notch:   {{0, 0.012, 0, 0.25}, {0, 0.01, 310, 0.2}, {0.035, 0.007, 620, 0.12}},
	Crash:   {{0, 0.45, 0, 1.3}, {0, 0.25, 55, 0.5}, {0.05, 0.12, 417, 0.15}, {0.22, 0.2, 0, 0.8}, {0.3, 0.15, 289, 0.12}},
	Fanfare: {
		{0, 0.15, c5, 0.17}, {0.14, 0.15, e5, 0.17}, {0.28, 0.15, g5, 0.17}, {0.42, 0.2, c6, 0.17}, {0.7, 0.1, g5, 0.15},
		{0.84, 0.5, c6, 0.16}, {0.84, 0.5, e5, 0.1}, {0.84, 0.5, c5, 0.1},
	},
}

// recordings holds the samples of each effect.
var recordings = sync.OnceValue(func() (all [effectCount][]float32) {
	for e, score := range scores {
		for _, n := range score {
			all[e] = n.addTo(all[e])
		}
	}
	return all
})

// addTo mixes the note into samples, which grow to hold it.
func (n note) addTo(samples []float32) []float32 {
	const attack, tail = 0.002 * rate, 7 // after 7 decays a note is 60 dB down
	start, length := int(n.at*rate), int(tail*n.decay*rate)
	samples = append(samples, make([]float32, max(start+length-len(samples), 0))...)
	var (
		bell   oscillator
		hiss   noise
		rumble float64
	)
	level, fall := 1.0, math.Exp(-1/(n.decay*rate))
	for i := range length {
		// The upper harmonics die first, as a bell's do.
		v := bell.tone(n.hz, 1, 0.3*level, 0.15*level*level)
		if n.hz == 0 {
			ease(&rumble, hiss.next(), 0.0004)
			v = 3 * rumble
		}
		samples[start+i] += float32(v * n.level * level * min(float64(i)/attack, 1))
		level *= fall
	}
	return samples
}
