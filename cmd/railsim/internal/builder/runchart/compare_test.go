package runchart

import (
	"fmt"
	"math"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim/plan"
)

// corner is a right angle at [1000, 0], which a train takes at 10 m/s.
func corner(t *testing.T, radius float64) *plan.Layout {
	t.Helper()
	doc := maps.Parse("corner.yaml", fmt.Appendf(nil, `
nodes: {a: {at: [0, 0]}}
tracks:
  main: {from: a, to: b, speed: 36, path: [{straight: %[1]v}, {curve: {turn: left, radius: %[2]v, angle: 90, transition: 0, cant: 0}}, {straight: %[1]v}]}
  end: {from: b, speed: 36, path: [{straight: 120}]}
stations:
  west: {platforms: {1: {track: main, from: 0, to: 100}}}
  north: {platforms: {1: {track: end, from: 0, to: 100}}}
trains: {local: {stops: [west, north]}}`, 1000-radius, radius))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return doc.Layout
}

func TestACutCornerIsMeasuredAlongTheOldLineAndGainsItsLength(t *testing.T) {
	old := NewTrace(corner(t, 300))
	cut := old.Against(corner(t, 700))
	shorter := 400 * (2 - math.Pi/2)
	for i, m := range cut.Moments {
		want := m.Run.Metres()
		switch {
		case i > 0 && m.Along < cut.Moments[i-1].Along:
			t.Fatalf("it goes back at %v", m.Point)
		case m.Y > 700:
			want += shorter
		case m.X > 300:
			continue
		}
		if math.Abs(m.Along-want) > 0.01 || m.Apart > 0.01 {
			t.Fatalf("at %v it is %.2f m along and %.2f m apart, want %.2f m", m.Point, m.Along, m.Apart, want)
		}
	}
	// By symmetry, half is gained at the middle of the curve.
	middle := cut.Nearest(old.Layout.Net.Tracks[0].Pose(old.Layout.Net.Tracks[0].Length / 2).Point).Elapsed
	for elapsed, want := range map[time.Duration]float64{15 * time.Second: 0, middle: shorter / 20, cut.Time - 10*time.Second: shorter / 10, time.Hour: shorter / 10} {
		if got := Lead(old, cut, elapsed).Seconds(); math.Abs(got-want) > 0.1 {
			t.Errorf("after %v the lead is %.2f s, want %.2f", elapsed, got, want)
		}
	}
}

func TestTheHarshestSwayIsThatOfThePartAskedFor(t *testing.T) {
	// The curve runs from 600 m to 1,228 m of the track, and has no cant.
	run := NewTrace(corner(t, 400))
	if sway, _ := run.Harshest(0, 400); sway != 0 {
		t.Errorf("the straight has a sway of %v", sway)
	}
	if sway, _ := run.Harshest(700, 900); math.Abs(sway-10*10/400.0) > 0.005 {
		t.Errorf("the curve has a sway of %v, not v²/r", sway)
	}
}
