package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkFrame measures all that a frame does but step the world and draw.
func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"express", "rush-hour", "sandbox"} {
		b.Run(name, func(b *testing.B) {
			s := sit(b, b.TempDir())
			s.play(name).stage.World.Run(time.Minute)
			s.timeFrames(b)
		})
	}
	b.Run("10000-trains", func(b *testing.B) {
		s := sit(b, b.TempDir())
		path := filepath.Join(b.TempDir(), "lines.yaml")
		s.must(os.WriteFile(path, shuttles(10_000), 0o644))
		p := s.play(path)
		defer p.close()
		p.roles.chosen, p.stage.Selected = "dispatch", "t0"
		s.timeFrames(b)
	})
}

// timeFrames reports the slow frames too, because work that is done now and
// then hides in a mean.
func (s *sitting) timeFrames(b *testing.B) {
	s.playing().stage.Pace.Paused = true
	var took []time.Duration
	for b.Loop() {
		began := time.Now()
		s.frames(1)
		took = append(took, time.Since(began))
	}
	slices.Sort(took)
	b.ReportMetric(float64(took[len(took)*99/100]), "p99-ns")
}

// shuttles returns a map of n lines, each with two stations and a train.
func shuttles(n int) []byte {
	var nodes, tracks, stations, trains strings.Builder
	for i := range n {
		fmt.Fprintf(&nodes, "  n%d: {at: [%d, %d]}\n", i, i%100*1500, i/100*1000)
		fmt.Fprintf(&tracks, "  r%d: {from: n%[1]d, path: [{straight: 1000}]}\n", i)
		fmt.Fprintf(&stations, "  a%d: {platforms: {p: {track: r%[1]d, from: 20, to: 100}}}\n", i)
		fmt.Fprintf(&stations, "  b%d: {platforms: {p: {track: r%[1]d, from: 900, to: 980}}}\n", i)
		fmt.Fprintf(&trains, "  t%d: {stock: railcar, track: r%[1]d, at: 100, stops: [a%[1]d, b%[1]d], then: repeat}\n", i)
	}
	return fmt.Appendf(nil, "nodes:\n%stracks:\n%sstations:\n%strains:\n%s", &nodes, &tracks, &stations, &trains)
}
