package gtfs

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	mapfiles "railsim/maps"
	"railsim/sim"
)

func referenceFeed(t *testing.T, name, date string) *Feed {
	folder := os.Getenv("RAILSIM_REFERENCE_DATA")
	if folder == "" {
		t.Skip("RAILSIM_REFERENCE_DATA is not set")
	}
	day, _ := ParseDate(date)
	feed, err := ReadFile(filepath.Join(folder, "gtfs", name+".zip"), day)
	if err != nil {
		t.Fatal(err)
	}
	return feed
}

// lineOf returns one stop for each station that some trips call at, in order along their line.
func lineOf(f *Feed, trips []*trip) (line []stopTime) {
	place := func(at stopTime) int {
		return slices.IndexFunc(line, func(known stopTime) bool { return f.stops[known.stop].label() == f.stops[at.stop].label() })
	}
	for _, t := range slices.SortedStableFunc(slices.Values(trips), func(a, b *trip) int { return len(b.times) - len(a.times) }) {
		times := slices.Clone(t.times)
		known := slices.DeleteFunc(slices.Clone(times), func(at stopTime) bool { return place(at) < 0 })
		if len(known) > 0 && place(known[0]) > place(known[len(known)-1]) {
			slices.Reverse(times)
		}
		next := 0
		for _, at := range times {
			if place(at) < 0 {
				line = slices.Insert(line, next, at)
			}
			next = place(at) + 1
		}
	}
	return line
}

// mapFor writes a straight double track for each line, with its stations as far
// apart as they are on the ground, and a crossover at each end.
func mapFor(f *Feed, lineName func(*Route) string) string {
	lines := map[string][]*trip{}
	for _, t := range f.trips {
		lines[lineName(t.route)] = append(lines[lineName(t.route)], t)
	}
	var nodes, tracks, signals strings.Builder
	platforms := map[string]string{}
	for n, name := range slices.Sorted(maps.Keys(lines)) {
		line, xs := lineOf(f, lines[name]), []int{140}
		for i := 1; i < len(line); i++ {
			xs = append(xs, xs[i-1]+max(400, int((&booker{stops: f.stops}).spacing(line[i-1], line[i]))))
		}
		length := xs[len(xs)-1] + 20
		// The up track is the down track turned about, so each is laid alike.
		for side, way := range []string{"d", "u"} {
			id, other := fmt.Sprint(way, n), fmt.Sprint([]string{"u", "d"}[side], n)
			fmt.Fprintf(&nodes, "  %sa: {at: [%d, %d], heading: %d}\n", id, side*length, 100*n+5*side, 180*side)
			r := strings.NewReplacer("ID", id, "OTHER", other, "MAIN", fmt.Sprint(length-500))
			r.WriteString(&tracks, `  IDs: {from: IDa, to: IDb, direction: forward, path: [{straight: 300}]}
  ID: {from: IDb, to: IDc, direction: forward, path: [{straight: MAIN}]}
  IDe: {from: IDc, path: [{straight: 200}]}
  IDx: {from: IDc, reverse: true, to: OTHERb, direction: forward, path: [connect]}
`)
			for i, x := range xs {
				x += side * (length - 2*x + 120)
				on, at := id, x-300
				if x < 300 {
					on, at = id+"s", x
				} else if x > length-200 {
					on, at = id+"e", x-length+200
				}
				platforms[f.stops[line[i].stop].label()] += fmt.Sprintf("%s: {track: %s, from: %d, to: %d}, ", id, on, at-120, at)
				if on == id {
					fmt.Fprintf(&signals, "  %s-%d: {track: %s, at: %d}\n  %[1]s-%[2]dh: {track: %[3]s, at: %[5]d}\n", id, i, on, at+5, at-125)
				}
			}
			fmt.Fprintf(&signals, "  %s-in: {track: %[1]s, at: %d}\n", id, length-610)
		}
	}
	text := "nodes:\n" + nodes.String() + "tracks:\n" + tracks.String() + "signals:\n" + signals.String() + "stations:\n"
	for _, name := range slices.Sorted(maps.Keys(platforms)) {
		text += fmt.Sprintf("  %q: {platforms: {%s}}\n", name, platforms[name])
	}
	return text
}

func byRoute(r *Route) string { return r.ID }

// The counts were taken from the feeds' tables, apart from this package.
func TestRealFeedsAreBookedWholeOnMapsOfTheirLines(t *testing.T) {
	for _, c := range []struct {
		name, date           string
		lineName             func(*Route) string
		trips, trains, calls int
	}{
		{"kobe-subway", "2017-09-13", byRoute, 617, 617, 8271},
		{"caltrain", "2018-06-13", func(*Route) string { return "" }, 92, 92, 1481},
		{"portland", "2021-10-20", byRoute, 272, 272, 4364},
		{"sao-paulo", "2019-05-15", byRoute, 26, 7192, 116718},
	} {
		t.Run(c.name, func(t *testing.T) {
			feed := referenceFeed(t, c.name, c.date)
			doc := mapfiles.Parse(c.name, []byte(mapFor(feed, c.lineName)))
			if err := doc.Err(); err != nil {
				t.Fatal(err)
			}
			result, err := feed.Book(doc.Layout, Options{})
			if err != nil {
				t.Fatal(err)
			}
			t.Log(result.Summary)
			if s := result.Summary; s.Trips != c.trips || s.Trains != c.trains || s.Calls != c.calls || len(result.Layout.Services) != c.trains {
				t.Errorf("it should keep %d trips, as %d trains with %d calls", c.trips, c.trains, c.calls)
			}
			if _, err := doc.Marshal(result.Layout.Plan); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestKobesDayRunsWithNineteenCallsInTwentyWithinAMinute(t *testing.T) {
	feed := referenceFeed(t, "kobe-subway", "2017-09-13")
	result, err := feed.Book(layoutOf(t, mapFor(feed, byRoute)), Options{})
	if err != nil {
		t.Fatal(err)
	}
	world := sim.New(result.Layout)
	world.Run(20 * time.Hour)
	punctual := 0
	for _, train := range world.Trains() {
		for _, call := range train.Calls() {
			if call.Delay <= time.Minute {
				punctual++
			}
		}
	}
	t.Logf("%d of %d calls were within a minute", punctual, result.Summary.Calls)
	if punctual*100 < result.Summary.Calls*95 {
		t.Fail()
	}
}
