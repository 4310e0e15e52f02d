package gtfs

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	mapfiles "railsim/maps"
	"railsim/sim/plan"
)

// tablesOf holds a feed's files by name, without ".txt".
type tablesOf map[string]string

// The stops lie along the equator, where 0.01° is 1,113 m. Z is off the map.
var usual = tablesOf{
	"agency":   "agency_name\nMetro Co\n",
	"routes":   "route_id,route_short_name,route_type\nr,Red,2\n",
	"calendar": "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date\nweek,1,1,1,1,1,0,0,20240101,20240331\n",
	"trips":    "route_id,service_id,trip_id\nr,week,t\n",
	"stops": `stop_id,stop_name,stop_lat,stop_lon
Y,Yonder,0,-0.02
A,Ash,0,0.001
B,Birch,0,0.021
C,Cedar,0,0.041
Z,Zenith,0,0.061
`,
	"stop_times": timesHeader + "t,08:10:00,08:10:00,A,1\nt,08:13:00,08:14:00,B,2\nt,08:17:00,08:17:00,C,3\n",
}

const timesHeader = "trip_id,arrival_time,departure_time,stop_id,stop_sequence,pickup_type,drop_off_type\n"

const line = `
nodes: {w: {at: [0, 0]}, w2: {at: [0, 10]}}
tracks:
  main: {from: w, path: [{straight: 4700}]}
  other: {from: w2, path: [{straight: 4700}]}
stations:
  ash: {platforms: {"1": {track: main, from: 50, to: 170}, "2": {track: other, from: 50, to: 170}}}
  birch: {platforms: {"1": {track: main, from: 2280, to: 2400}, "2": {track: other, from: 2280, to: 2400}}}
  cedar: {platforms: {"1": {track: main, from: 4500, to: 4620}}}
`

const onEquator = "origin: {lat: 0, lon: 0}\n"

// zipped returns the usual feed with some tables changed. An empty one is left out.
func zipped(changes tablesOf) []byte {
	files := maps.Clone(usual)
	maps.Copy(files, changes)
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for name, text := range files {
		if text != "" {
			w, _ := z.Create(name + ".txt")
			w.Write([]byte(text))
		}
	}
	z.Close()
	return b.Bytes()
}

func readZipped(archive []byte, date string) (*Feed, error) {
	day, _ := ParseDate(date)
	return Read(bytes.NewReader(archive), int64(len(archive)), day)
}

func layoutOf(t testing.TB, text string) *plan.Layout {
	t.Helper()
	doc := mapfiles.Parse("test.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return doc.Layout
}

func book(t *testing.T, mapText string, changes tablesOf) *Result {
	t.Helper()
	feed, err := readZipped(zipped(changes), "")
	if err != nil {
		t.Fatal(err)
	}
	result, err := feed.Book(layoutOf(t, mapText), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// describe writes each train on a line, as "t: ash -08:10, birch/1 08:13-08:14".
func describe(r *Result) string {
	clock := func(c *plan.Clock) string {
		if c == nil {
			return ""
		}
		text := c.String()
		return text[:5] + strings.TrimSuffix(text[5:], ":00")
	}
	var lines []string
	for _, t := range r.Layout.Plan.Trains {
		var stops []string
		for _, s := range t.Stops {
			text := strings.TrimSuffix(s.Station+"/"+s.Platform, "/")
			if s.Pass != nil {
				text += " pass " + clock(s.Pass)
			} else if cmp.Or(s.Arrive, s.Depart) != nil {
				text += " " + clock(s.Arrive) + "-" + clock(s.Depart)
			}
			if s.Passengers != nil {
				text += " closed"
			}
			stops = append(stops, text)
		}
		if t.Every > 0 {
			stops = append(stops, fmt.Sprintf("every %v until %s", time.Duration(t.Every)*time.Second, clock(t.Until)))
		}
		if t.Forms != nil {
			stops = append(stops, "forms "+t.Forms[0])
		}
		lines = append(lines, t.ID+": "+strings.Join(stops, ", "))
	}
	return strings.Join(lines, "\n")
}

func expect(t *testing.T, r *Result, want ...string) {
	t.Helper()
	if got := describe(r); got != strings.Join(want, "\n") {
		t.Errorf("the trains are\n%s\nnot\n%s", got, strings.Join(want, "\n"))
	}
}

const usualTrain = "t: ash -08:10, birch 08:13-08:14, cedar 08:17-"
