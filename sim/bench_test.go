package sim_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"railsim/sim"
	"railsim/track"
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

var contenders = flag.Int("contenders", 200, "how many trains BenchmarkContention has; each number gives another railway")

// BenchmarkContention times each step of many trains on one railway, for four
// hours. The run is the same every time, so each step counts at its best, which
// leaves out the system's pauses.
func BenchmarkContention(b *testing.B) {
	layout := benchWorld(b, "contention", contended(*contenders)).Layout()
	steps := slices.Repeat([]time.Duration{time.Hour}, int(4*time.Hour/sim.Step))
	var w *sim.World
	for b.Loop() {
		w = sim.New(layout)
		for i := range steps {
			start := time.Now()
			disrupt(b, w)
			w.Step()
			steps[i] = min(steps[i], time.Since(start))
		}
	}
	wantNoIncident(b, w)
	onMap, longest, run := 0, sim.Tick(0), track.Dist(0)
	for _, t := range w.Trains() {
		run += t.Distance()
		next := w.Now()
		for _, call := range slices.Backward(t.Calls()) {
			longest, next = max(longest, next-call.Arrived), call.Arrived
		}
		if t.OnMap() {
			onMap++
		}
	}
	b.ReportMetric(slices.Max(steps).Seconds()*1000, "worst-step-ms")
	b.ReportMetric(float64(w.Now().Duration())*float64(b.N)/float64(b.Elapsed()), "×real-time")
	b.ReportMetric(longest.Duration().Minutes(), "longest-leg-min")
	b.ReportMetric(float64(onMap), "trains")
	b.ReportMetric(run.Metres()/1000, "train-km")
}

var disruptions = flag.Bool("disruptions", false, "BenchmarkContention also fails a train and closes a platform, for five minutes in every twenty")

func disrupt(b *testing.B, w *sim.World) {
	const fiveMinutes = sim.Tick(5 * time.Minute / sim.Step)
	if period := int(w.Now() / fiveMinutes); *disruptions && w.Now()%fiveMinutes < 2 && period%4 >= 2 {
		over, n := period%4 == 3, 17*(period/4+1)
		if station := w.Layout().Stations[n%len(w.Layout().Stations)]; w.Now()%fiveMinutes == 0 {
			do(b, w, sim.ClosePlatform{Station: station.ID, Platform: station.Platforms[0].ID, Reopen: over})
		} else {
			do(b, w, sim.Fail{Train: w.Trains()[n%len(w.Trains())].ID(), Repair: over})
		}
	}
}

// BenchmarkWeek reports the live heap of 100 trains after one, four and seven days.
func BenchmarkWeek(b *testing.B) {
	heap := func(w *sim.World) float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		runtime.KeepAlive(w)
		return float64(stats.HeapAlloc) / (1 << 20)
	}
	for b.Loop() {
		w := worldOf(b, rings(100))
		for day := 1; day <= 7; day++ {
			w.Run(24 * time.Hour)
			if day%3 == 1 {
				b.ReportMetric(heap(w), fmt.Sprintf("MiB-day-%d", day))
			}
		}
	}
}
