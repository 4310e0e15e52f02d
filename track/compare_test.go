package track

import (
	"flag"
	"fmt"
	"math"
	"os"
	"sort"
	"strings"
	"testing"
)

var redraw = flag.Bool("redraw", false, "redraw the comparison in the docs")

// method is one way to find the parameter at a distance along quarter.
type method struct {
	name      string
	parameter func(s float64) float64
}

func methods(c *Chain) []method {
	var chords [17]float64
	for i := 1; i < len(chords); i++ {
		chords[i] = chords[i-1] + quarter.Point(float64(i-1)/16).Dist(quarter.Point(float64(i)/16))
	}
	return []method{
		{"Even parameter", func(s float64) float64 { return s / c.Length() }},
		{"16 chords", func(s float64) float64 {
			s *= chords[16] / c.Length()
			i := min(max(sort.SearchFloat64s(chords[:], s), 1), 16)
			return (float64(i-1) + (s-chords[i-1])/(chords[i]-chords[i-1])) / 16
		}},
		{"railsim", func(s float64) float64 { _, t := c.locate(s); return t }},
	}
}

// drive moves along quarter at 72 km/h, and returns how far ahead of its true
// place the method puts a train after each step of 20 ms.
func (m method) drive(length float64) (errors []float64) {
	travelled, last := 0.0, 0.0
	for i := 0.0; 0.4*i <= length; i++ {
		t := m.parameter(0.4 * i)
		travelled, last = travelled+chordLength(quarter, last, t), t
		errors = append(errors, travelled-0.4*i)
	}
	return errors
}

func TestTableBeatsTheUsualShortcuts(t *testing.T) {
	c := chainOf(t, quarter)
	var worst, ripple [3]float64
	var speeds [3][]float64
	for i, m := range methods(c) {
		errors := m.drive(c.Length())
		slowest, fastest := math.Inf(1), 0.0
		for k, e := range errors[1:] {
			speed := 72 * (1 + (e-errors[k])/0.4)
			speeds[i] = append(speeds[i], speed)
			worst[i], slowest, fastest = max(worst[i], math.Abs(e)), min(slowest, speed), max(fastest, speed)
		}
		ripple[i] = max(fastest-72, 72-slowest) / 72
		t.Logf("%-14s off by %.3g mm; speed off by %.3g %%", m.name, worst[i]*1000, ripple[i]*100)
	}
	wantNear(t, "16 chords' error", worst[1], 0.078, 0.001)
	wantNear(t, "16 chords' ripple", ripple[1], 0.01, 0.003)
	wantNear(t, "our error", worst[2], 0, 1e-6)
	wantNear(t, "our ripple", ripple[2], 0, 1e-4)

	if *redraw {
		if err := os.WriteFile("../docs/img/arc-length.svg", []byte(figure(c, speeds)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// figure draws the curve beside the speed that each method gives.
func figure(c *Chain, speeds [3][]float64) string {
	var svg strings.Builder
	put := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	put(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 340" font-family="sans-serif" font-size="13">`)
	put(`<rect width="880" height="340" fill="#f7f3e8"/><g transform="translate(30 300) scale(.85 -.85)" fill="none">`)
	put(`<path d="M0 0H165M300 135V300" stroke="#999" stroke-dasharray="4"/><path d="M0 0C165 0 300 135 300 300" stroke="#223" stroke-width="3"/>`)
	for s := 0.0; s < c.Length(); s += 20 {
		p := c.At(s)
		put(`<path d="M%.1f %.1fl%.1f %.1f" stroke="#223"/>`, p.X, p.Y, -9*p.Dir.Y, 9*p.Dir.X)
	}
	for _, p := range quarter {
		put(`<circle cx="%g" cy="%g" r="4" fill="#fff" stroke="#223"/>`, p.X, p.Y)
	}
	put(`</g><text x="30" y="28">The curve, marked every 20 m</text><text x="360" y="28">The speed, in km/h, of a train that should run at 72</text>`)
	y := func(speed float64) float64 { return 300 - 40*(speed-70) }
	for speed := 70.0; speed <= 76; speed++ {
		put(`<path d="M380 %gh471" stroke="#ddd6c4"/><text x="374" y="%g" text-anchor="end">%g</text>`, y(speed), y(speed)+4, speed)
	}
	for s := 0; s <= 400; s += 100 {
		put(`<text x="%d" y="322" text-anchor="middle">%d m</text>`, 380+s, s)
	}
	for i, m := range methods(c) {
		colour := []string{"#c2402f", "#c98400", "#1f5fb0"}[i]
		var points strings.Builder
		for k, speed := range speeds[i] {
			fmt.Fprintf(&points, "%.1f,%.1f ", 380+0.4*float64(k), y(speed))
		}
		put(`<polyline points="%s" fill="none" stroke="%s" stroke-width="2"/>`, points.String(), colour)
		put(`<text x="615" y="%d" fill="%s" text-anchor="middle" font-weight="bold">%s</text>`, 85+40*i, colour, m.name)
	}
	put(`</svg>`)
	return svg.String()
}
