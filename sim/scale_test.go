package sim_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

// longLine returns one single line of loop stations. Each five are served by a
// shuttle of their own, which shares its end stations with its neighbours.
func longLine(stations int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(1, 0)), signals: true}
	g.network(stations, 0, nil)
	for first := 0; first+4 < stations; first += 4 {
		out := g.trunk[first : first+5]
		back := slices.Clone(out[1:4])
		slices.Reverse(back)
		add(&g.trains, "%s: {stock: railcar, then: repeat, stops: [%s]}", g.id("t"), strings.Join(slices.Concat(out, back), ", "))
	}
	return g.String()
}

// BenchmarkLongLine times the loading of a long line, and an hour on it with and
// without four edits. Its cost should grow as the line does, and no faster.
func BenchmarkLongLine(b *testing.B) {
	for _, stations := range []int{100, 1000, 3000} {
		for _, edits := range []int{0, 4} {
			b.Run(fmt.Sprintf("stations=%d/edits=%d", stations, edits), func(b *testing.B) {
				yaml := longLine(stations)
				var w *sim.World
				for b.Loop() {
					w = benchWorld(b, fmt.Sprint("line-", stations), yaml)
					for _, signal := range w.Layout().Plan.Signals[:edits] {
						signal.Manual = true
						var patch plan.Patch
						patch.Signals.Put(signal)
						do(b, w, sim.Edit{Patch: patch})
					}
					w.Run(time.Hour)
				}
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				b.ReportMetric(float64(stats.HeapAlloc)/(1<<20), "live-MiB")
				wantNoIncident(b, w)
			})
		}
	}
}
