package osm

import (
	"archive/zip"
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

// feedStop is a stop of a feed, at x metres east along a sketch, and y north.
type feedStop struct {
	name string
	x, y float64
}

// metroFeed runs each route from 07:00 to 08:00 at a headway, with 100 s between its stops.
func metroFeed(t *testing.T, headway int, routes map[string][]feedStop) *Timetable {
	t.Helper()
	tables := map[string]string{
		"agency":      "agency_name\nMetro\n",
		"calendar":    "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date\nall,1,1,1,1,1,1,1,20240101,20240331\n",
		"routes":      "route_id,route_short_name,route_type\n",
		"trips":       "route_id,service_id,trip_id\n",
		"stops":       "stop_id,stop_name,stop_lat,stop_lon\n",
		"stop_times":  "trip_id,arrival_time,departure_time,stop_id,stop_sequence\n",
		"frequencies": "trip_id,start_time,end_time,headway_secs\n",
	}
	for id, stops := range routes {
		tables["routes"] += fmt.Sprintf("%s,%[1]s,1\n", id)
		tables["trips"] += fmt.Sprintf("%s,all,%[1]s\n", id)
		tables["frequencies"] += fmt.Sprintf("%s,07:00:00,08:00:00,%d\n", id, headway)
		for i, s := range stops {
			at := time.Date(0, 1, 1, 7, 0, 100*i, 0, time.UTC).Format(time.TimeOnly)
			tables["stops"] += fmt.Sprintf("%s%d,%s,%.7f,%.7f\n", id, i, s.name, s.y/degreeNorth, s.x/degreeEast)
			tables["stop_times"] += fmt.Sprintf("%s,%s,%[2]s,%[1]s%[3]d,%[3]d\n", id, at, i)
		}
	}
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for name, text := range tables {
		w, _ := archive.Create(name + ".txt")
		w.Write([]byte(text))
	}
	archive.Close()
	day, err := ReadTimetable(bytes.NewReader(b.Bytes()), int64(b.Len()), time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	return day
}

// metro is a one-way line with three stations, which runs off the map at both ends.
func metro() *sketch {
	return newSketch().way("railway=subway,oneway=yes", pts(400, 0, 1000, 0, 2000, 0, 3000, 0, 3600, 0)).
		node(1000, 0, "railway=stop,name=Ash").node(2000, 0, "railway=stop,name=Birch").node(3000, 0, "railway=stop,name=Cedar")
}

var acrossMetro = []feedStop{{"Yonder", -500, 0}, {"Ash", 1000, 0}, {"Birch", 2000, 0}, {"Cedar", 3000, 0}, {"Zenith", 4500, 0}}

// punctuality runs a map, and returns how many calls were made at real stations, and the share within two minutes.
func punctuality(t *testing.T, l *plan.Layout, d time.Duration) (calls int, share float64) {
	t.Helper()
	w := sim.New(l)
	w.Run(d)
	summary := w.Summary()
	if summary.Collisions > 0 || len(summary.Stuck) > 0 {
		t.Errorf("got %d collisions, and %v stuck", summary.Collisions, summary.Stuck)
	}
	for _, train := range summary.Trains {
		for _, stop := range train.Stops {
			if strings.Contains(stop.Station, " edge") {
				continue
			}
			calls++
			if stop.Delay <= 120 {
				share++
			}
		}
	}
	return calls, share / float64(calls)
}

func TestFeedsTrainsCrossTheMapAndKeepAMinutesHeadway(t *testing.T) {
	m := importText(t, metro().xml(), Options{Timetable: metroFeed(t, 60, map[string][]feedStop{"M": acrossMetro})})
	m.wantCalls(t, "West edge, Ash, Birch, Cedar, East edge")
	m.wantReported(t, "Kept 1 trip, as 60 trains", "for its headways")
	if calls, share := punctuality(t, m.Layout, 75*time.Minute); calls != 180 || share < 1 {
		t.Errorf("%d calls were made of 180, and %.0f %% of them on time", calls, 100*share)
	}
}

func TestFeedOnAnImportedMapGivesWhatImportingWithItWould(t *testing.T) {
	day := metroFeed(t, 90, map[string][]feedStop{"M": acrossMetro})
	want := importText(t, metro().xml(), Options{Timetable: day}).Plan
	l, summary, err := day.AddTo(metro().imported(t).Layout)
	if err != nil {
		t.Fatal(err)
	}
	if got := l.Plan; !reflect.DeepEqual(got.Trains, want.Trains) || !reflect.DeepEqual(got.Stations, want.Stations) ||
		!reflect.DeepEqual(got.Stock, want.Stock) || !slices.Equal(got.Signals, want.Signals) || !strings.Contains(summary, "Took out") {
		t.Errorf("got trains %v and stations %v, and:\n%s", got.Trains, got.Stations, summary)
	}
	again, _, err := day.AddTo(l)
	if err != nil || len(again.Services) != len(l.Services) || len(again.Signals) != len(l.Signals) || len(again.Stations) != len(l.Stations) {
		t.Errorf("adding it twice gives %d trains, %d signals and %d stations, or %v", len(again.Services), len(again.Signals), len(again.Stations), err)
	}
}

func TestFeedLeavesMappedSignalsAsTheyAre(t *testing.T) {
	const signal = forwardSignal + "railway:signal:main=yes"
	m := importText(t, metro().node(400, 0, signal).node(3600, 0, signal).xml(), Options{Timetable: metroFeed(t, 120, map[string][]feedStop{"M": acrossMetro})})
	if len(m.Signals) != 2 {
		t.Errorf("got signals %v, want the two that are mapped", m.Signals)
	}
}

func TestLineThatEndsJustShortOfItsStationGetsAPlatform(t *testing.T) {
	s := newSketch().way("railway=subway", pts(0, 0, 1000, 0, 3000, 0)).node(1000, 0, "railway=stop,name=Ash").
		way("railway=subway", pts(800, 20, -1000, 20, -1500, 20)).node(-1000, 20, "railway=stop,name=Dale").
		way("railway=subway", pts(800, -20, -1500, -20))
	m := importText(t, s.xml(), Options{Timetable: metroFeed(t, 300, map[string][]feedStop{"M": {{"Dale", -1000, 20}, {"Ash", 1000, 0}}})})
	m.wantCalls(t, "Dale, Ash")
	m.wantReported(t, "Made up 1 platform where")
}

func TestTripKeepsOffAnotherLineThatSharesItsStations(t *testing.T) {
	// Both lines call at Ash and Birch, but the map has N's track only from Cedar on.
	s := newSketch().way("railway=subway", pts(900, 0, 1000, 0, 2000, 0, 2100, 0)).way("railway=subway", pts(2900, 0, 3000, 0, 4000, 0, 5000, 0, 5100, 0))
	var stops []feedStop
	for i, name := range []string{"Ash", "Birch", "Cedar", "Dale", "Elm"} {
		stops = append(stops, feedStop{name, 1000 * float64(i+1), 0})
		s.node(stops[i].x, 0, "railway=stop,name="+name)
	}
	m := importText(t, s.xml(), Options{Timetable: metroFeed(t, 300, map[string][]feedStop{"M": stops[:2], "N": stops})})
	m.wantCalls(t, "Ash, Birch", "Cedar, Dale, Elm")
}
