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

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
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

// timeSteps runs a map for four hours, and reports its slowest step. The run is
// the same every time, so each step counts at its best, which leaves out the
// system's pauses.
func timeSteps(b *testing.B, layout *plan.Layout) (w *sim.World) {
	steps := slices.Repeat([]time.Duration{time.Hour}, int(4*time.Hour/sim.Step))
	for b.Loop() {
		w = sim.New(layout)
		d := disrupter{w: w}
		for i := range steps {
			start := time.Now()
			d.disrupt(b)
			w.Step()
			steps[i] = min(steps[i], time.Since(start))
		}
	}
	b.ReportMetric(slices.Max(steps).Seconds()*1000, "worst-step-ms")
	return w
}

var stepsOf = flag.String("map", "lakeside", "the map, bundled or a file, whose steps BenchmarkSteps times")

func BenchmarkSteps(b *testing.B) {
	layout, err := maps.Load(*stepsOf)
	if err != nil {
		b.Fatal(err)
	}
	timeSteps(b, layout)
}

// BenchmarkContention times many trains on one railway.
func BenchmarkContention(b *testing.B) {
	w := timeSteps(b, benchWorld(b, "contention", contended(*contenders)).Layout())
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
	b.ReportMetric(float64(w.Now().Duration())*float64(b.N)/float64(b.Elapsed()), "×real-time")
	b.ReportMetric(longest.Duration().Minutes(), "longest-leg-min")
	b.ReportMetric(float64(onMap), "trains")
	b.ReportMetric(run.Metres()/1000, "train-km")
}

var disruptions = flag.Bool("disruptions", false, "while steps are timed, a train fails and a platform is closed for five minutes in every twenty")

type disrupter struct {
	w      *sim.World
	failed string
}

func (d *disrupter) disrupt(b *testing.B) {
	const fiveMinutes = sim.Tick(5 * time.Minute / sim.Step)
	w := d.w
	period := int(w.Now() / fiveMinutes)
	if !*disruptions || w.Now()%fiveMinutes >= 2 || period%4 < 2 {
		return
	}
	over, n := period%4 == 3, 17*(period/4+1)
	switch {
	case w.Now()%fiveMinutes == 0:
		station := w.Layout().Stations[n%len(w.Layout().Stations)]
		do(b, w, sim.ClosePlatform{Station: station.ID, Platform: station.Platforms[0].ID, Reopen: over})
	case !over:
		running := slices.DeleteFunc(slices.Clone(w.Trains()), func(t sim.Train) bool { return t.Speed() == 0 })
		d.failed = ""
		if len(running) > 0 {
			d.failed = running[n%len(running)].ID()
			do(b, w, sim.Fail{Train: d.failed})
		}
	case d.failed != "" && trainOf(b, w, d.failed).OnMap():
		do(b, w, sim.Fail{Train: d.failed, Repair: true})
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
