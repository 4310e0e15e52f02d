package sim_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"railsim/sim"
)

var workloads = flag.String("workloads", "", "a folder in which to write the benchmarks' maps")

func benchWorld(b *testing.B, name, yaml string) *sim.World {
	if *workloads != "" {
		if err := os.WriteFile(filepath.Join(*workloads, name+".yaml"), []byte(yaml), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	return worldOf(b, yaml)
}

// BenchmarkRings times ten minutes of trains that circle on signalled rings.
func BenchmarkRings(b *testing.B) {
	const period = 10 * time.Minute
	for _, trains := range []int{1000, 10000} {
		b.Run(fmt.Sprint(trains), func(b *testing.B) {
			w := benchWorld(b, fmt.Sprint("rings-", trains), rings(trains))
			for b.Loop() {
				w.Run(period)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(w.Now())/float64(trains), "ns/train-step")
			b.ReportMetric(float64(w.Now().Duration())/float64(b.Elapsed()), "×real-time")
		})
	}
}

// BenchmarkContention times each step of 200 trains on one railway, for four
// hours. The run is the same every time, so each step counts at its best, which
// leaves out the system's pauses.
func BenchmarkContention(b *testing.B) {
	layout := benchWorld(b, "contention", contended(200)).Layout()
	steps := slices.Repeat([]time.Duration{time.Hour}, int(4*time.Hour/sim.Step))
	var w *sim.World
	for b.Loop() {
		w = sim.New(layout)
		for i := range steps {
			start := time.Now()
			w.Step()
			steps[i] = min(steps[i], time.Since(start))
		}
	}
	wantNoIncident(b, w)
	calls, onMap := 0, 0
	for _, t := range w.Trains() {
		if calls += len(t.Calls()); t.OnMap() {
			onMap++
		}
	}
	b.ReportMetric(slices.Max(steps).Seconds()*1000, "worst-step-ms")
	b.ReportMetric(float64(w.Now().Duration())*float64(b.N)/float64(b.Elapsed()), "×real-time")
	b.ReportMetric(float64(calls), "calls")
	b.ReportMetric(float64(onMap), "trains")
}
