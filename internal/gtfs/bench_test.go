package gtfs

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	mapfiles "railsim/maps"
	"railsim/sim/plan"
)

// A country has two million stop times, all by rail and on one day. Its lines
// run east, 0.02° apart, with a station every 0.01°.
const countryLines, lineTrips, lineStops = 500, 200, 20

func countryFeed() []byte {
	var stops, trips, times strings.Builder
	for l := range countryLines {
		for s := range lineStops {
			fmt.Fprintf(&stops, "%d-%d,Stop %[1]d-%[2]d,%.2f,%.3f\n", l, s, 0.02*float64(l), 0.01*float64(s)+0.001)
		}
		for t := range lineTrips {
			fmt.Fprintf(&trips, "r,week,%d-%d\n", l, t)
			for s := range lineStops {
				at := plan.Clock(5*3600 + 300*t + 150*s + l)
				fmt.Fprintf(&times, "%d-%d,%v,%v,%[1]d-%[5]d,%[5]d,0,0\n", l, t, at, at+30, s)
			}
		}
	}
	return zipped(tablesOf{
		"stops":      "stop_id,stop_name,stop_lat,stop_lon\n" + stops.String(),
		"trips":      "route_id,service_id,trip_id\n" + trips.String(),
		"stop_times": timesHeader + times.String(),
	})
}

// countryMap has some of the country's lines.
func countryMap(lines int) []byte {
	var nodes, tracks, stations strings.Builder
	for l := range lines {
		fmt.Fprintf(&nodes, "  n%d: {at: [0, %d]}\n", l, 2211*l)
		fmt.Fprintf(&tracks, "  l%d: {from: n%[1]d, path: [{straight: 22000}]}\n", l)
		for s := range lineStops {
			fmt.Fprintf(&stations, "  s%d-%d: {platforms: {1: {track: l%[1]d, from: %[3]d, to: %d}}}\n", l, s, 1113*s+50, 1113*s+170)
		}
	}
	return []byte(onEquator + "nodes:\n" + nodes.String() + "tracks:\n" + tracks.String() + "stations:\n" + stations.String())
}

var workloads = flag.String("workloads", "", "a folder for the benchmark's feed and maps, to measure the command itself")

func BenchmarkTwoMillionStopTimes(b *testing.B) {
	keep := func(name string, data []byte) []byte {
		if *workloads != "" {
			if err := os.WriteFile(filepath.Join(*workloads, name), data, 0o666); err != nil {
				b.Fatal(err)
			}
		}
		return data
	}
	archive := keep("country.zip", countryFeed())
	for _, lines := range []int{1, 10, 25, 62} {
		calls := lines * lineTrips * lineStops
		b.Run(fmt.Sprint("calls=", calls), func(b *testing.B) {
			doc := mapfiles.Parse("country.yaml", keep(fmt.Sprintf("calls-%d.yaml", calls), countryMap(lines)))
			for b.Loop() {
				feed, err := readZipped(archive, "")
				if err != nil {
					b.Fatal(err)
				}
				result, err := feed.Book(doc.Layout, Options{})
				if err != nil {
					b.Fatal(err)
				}
				if _, err := doc.Marshal(result.Layout.Plan); err != nil || result.Summary.Calls != calls {
					b.Fatal(err, result.Summary)
				}
			}
		})
	}
}
