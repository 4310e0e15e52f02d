package gtfs

import (
	"slices"
	"strings"
	"testing"
)

func TestATripBecomesATrainWithItsRoutesNameAndColour(t *testing.T) {
	r := book(t, line+"stock: {red: {cars: 3}}", tablesOf{
		"routes": "route_id,route_short_name,route_type,route_color\nr,Red,2,E31837\n",
		"trips":  "route_id,service_id,trip_id,trip_short_name\nr,week,t,101\n",
	})
	expect(t, r, usualTrain)
	if train := r.Layout.Plan.Trains[0]; train.Name.En != "Red 101" || train.Livery != "#e31837" || train.Stock != "red" || train.Then != "leave" {
		t.Errorf("the train is %+v", train)
	}
}

func TestATripWithNoNumberIsNamedByWhenItLeaves(t *testing.T) {
	if got := book(t, line, nil).Layout.Plan.Trains[0].Name.En; got != "Red 08:10" {
		t.Errorf("it is named %q", got)
	}
}

func TestTheMapStartsBeforeItsFirstTrainAndRunsPastMidnight(t *testing.T) {
	r := book(t, line, tablesOf{
		"trips": "route_id,service_id,trip_id\nr,week,late\nr,week,early\nr,week,wraps\n",
		"stop_times": timesHeader + `early,5:00:00,5:00:00,A,1
early,5:03:00,5:03:00,B,2
late,24:58:00,24:58:00,A,1
late,25:01:00,25:01:00,B,2
wraps,23:59:00,23:59:00,A,1
wraps,00:02:00,00:02:00,B,2
`})
	expect(t, r, "early: ash -05:00, birch 05:03-", "wraps: ash -23:59, birch 24:02-", "late: ash -24:58, birch 25:01-")
	if r.Layout.Start.String() != "04:59:00" || len(r.Layout.Warnings) > 0 {
		t.Errorf("it starts at %v, with %v", r.Layout.Start, r.Layout.Warnings)
	}
}

func TestFrequenciesBecomePatternsThatEndBeforeTheirEndTime(t *testing.T) {
	r := book(t, line, tablesOf{"frequencies": `trip_id,start_time,end_time,headway_secs
t,09:00:00,09:59:00,1200
t,11:00:00,11:30:00,900
t,10:00:00,11:00:00,1200
t,12:00:00,12:10:00,900
`})
	expect(t, r,
		"t 0900: ash -09:00, birch 09:03-09:04, cedar 09:07-, every 20m0s until 10:40",
		"t 1100: ash -11:00, birch 11:03-11:04, cedar 11:07-, every 15m0s until 11:15",
		"t 1200: ash -12:00, birch 12:03-12:04, cedar 12:07-")
	if s := r.Summary; len(r.Layout.Services) != 9 || s.Trips != 1 || s.Trains != 9 || s.Calls != 27 {
		t.Errorf("%d services, and the summary is %+v", len(r.Layout.Services), s)
	}
}

func TestATripIsNotTakenForAPatternsRun(t *testing.T) {
	r := book(t, line, tablesOf{
		"trips":       "route_id,service_id,trip_id\nr,week,t\nr,week,t-2\n",
		"stop_times":  usual["stop_times"] + "t-2,12:00:00,12:00:00,A,1\nt-2,12:03:00,12:03:00,B,2\n",
		"frequencies": "trip_id,start_time,end_time,headway_secs\nt,08:10:00,09:00:00,1800\n",
	})
	expect(t, r, usualTrain+", every 30m0s until 08:40", "t-2': ash -12:00, birch 12:03-")
}

func TestATripIsCutAtTheEdgeWhereAnUntimedStopGetsATime(t *testing.T) {
	// Ash is 0.021° along the 0.081° from Yonder to Zenith, and Cedar 0.061°.
	r := book(t, onEquator+line, tablesOf{"stop_times": timesHeader + "t,09:00:00,09:00:00,Y,1\nt,,,A,2\nt,,,B,3\nt,,,C,4\nt,09:13:30,09:13:30,Z,5\n"})
	expect(t, r, "t: ash -09:03:30, birch, cedar 09:10:10-")
	if s := r.Sources["t"]; r.Summary.Cut != 1 || !s.CutStart || !s.CutEnd || s.Before.X > -2200 || s.After.X < 6700 {
		t.Errorf("its source is %+v", s)
	}
}

func TestATripThatLeavesTheMapAndComesBackIsTwoTrains(t *testing.T) {
	expect(t, book(t, onEquator+line, tablesOf{"stop_times": timesHeader + `t,09:00:00,09:00:00,B,1
t,09:03:00,09:03:00,C,2
t,09:06:00,09:06:00,Z,3
t,09:09:00,09:09:00,C,4
t,09:12:00,09:12:00,B,5
`}), "t: birch -09:00, cedar 09:03-", "t part 2: cedar -09:09, birch 09:12-")
}

func TestAStopThatTheMapLeavesOutIsPassed(t *testing.T) {
	without := strings.Replace(line, "  birch:", "  # birch:", 1)
	for _, text := range []string{without, onEquator + without} {
		r := book(t, text, nil)
		expect(t, r, "t: ash -08:10, cedar 08:17-")
		if !slices.Equal(r.Summary.Missing, []string{"Birch"}) {
			t.Errorf("missing: %q", r.Summary.Missing)
		}
	}
}

func TestACallWithNoPickUpOrDropOffTakesNoPassengers(t *testing.T) {
	times := func(atBirch string) tablesOf {
		return tablesOf{"stop_times": timesHeader + "t,08:10:00,08:10:00,A,1,0,1\n" + atBirch + "\nt,08:17:00,08:17:00,C,3,1,0\n"}
	}
	expect(t, book(t, line, times("t,08:13:00,08:13:00,B,2,1,1")), "t: ash -08:10, birch pass 08:13, cedar 08:17-")
	expect(t, book(t, line, times("t,08:13:00,08:14:00,B,2,1,1")), "t: ash -08:10, birch 08:13-08:14 closed, cedar 08:17-")
	expect(t, book(t, line, times("t,08:13:00,08:14:00,B,2,3,1")), usualTrain)
}

func TestAStandIsCutOnlyWhereTheTimeCouldNotBeKept(t *testing.T) {
	// At 100 km/h, the 2,230 m take 80 s, and starting and stopping under 40 s more.
	for at, cut := range map[string]bool{"08:11:30": true, "08:12:30": false} {
		r := book(t, line, tablesOf{"stop_times": timesHeader + "t,08:10:00,08:10:00,A,1\nt," + at + "," + at + ",B,2\nt,08:17:00,08:17:00,C,3\n"})
		if dwell := r.Layout.Plan.Trains[0].Stops[1].Dwell; (dwell != nil) != cut || cut && *dwell != 15 {
			t.Errorf("leaving at %s, its dwell is %v", at, dwell)
		}
	}
}

func TestPlatformsMatchThroughTheirStationAndKeepTheirCodesIfTheTrainCan(t *testing.T) {
	r := book(t, line, tablesOf{"stops": `stop_id,stop_name,location_type,parent_station,platform_code
A,Track one,0,sa,1
B,Track two,0,sb,2
C,CÉDAR Metro Co Station,0,,
sa,Ash,1,,
sb,Birch,1,,
`})
	// No train can get from birch's platform 2 to cedar.
	expect(t, r, "t: ash/1 -08:10, birch 08:13-08:14, cedar 08:17-")
	if !slices.Equal(r.Summary.NoPlatform, []string{"Birch 2"}) {
		t.Errorf("platforms: %q", r.Summary.NoPlatform)
	}
}

func TestWithAnOriginStationsMatchByPlaceAndByWhereTheTrackGoes(t *testing.T) {
	// The tram's station is nearer to the stop than "two" is, and has its name.
	r := book(t, onEquator+`
nodes: {w: {at: [0, 100]}, t: {at: [2200, 0]}}
tracks:
  main: {from: w, path: [{straight: 4700}]}
  tram: {from: t, path: [{straight: 300}]}
stations:
  one: {platforms: {"1": {track: main, from: 50, to: 170}}}
  birch: {platforms: {"1": {track: tram, from: 80, to: 200}}}
  two: {platforms: {"1": {track: main, from: 2280, to: 2400}}}
  ash: {platforms: {"1": {track: main, from: 4500, to: 4620}}}
`, nil)
	expect(t, r, "t: one -08:10, two 08:13-08:14, ash 08:17-")
}

func TestABlockBecomesFormsWhereTheTripsMeet(t *testing.T) {
	r := book(t, line, tablesOf{
		"trips": "route_id,service_id,trip_id,block_id\nr,week,elsewhere,1\nr,week,back,1\nr,week,t,1\n",
		"stop_times": usual["stop_times"] + `back,08:25:00,08:25:00,C,1
back,08:32:00,08:32:00,A,2
elsewhere,08:50:00,08:50:00,B,1
elsewhere,08:53:00,08:53:00,C,2
`})
	expect(t, r, usualTrain+", forms back", "back: cedar -08:25, ash 08:32-", "elsewhere: birch -08:50, cedar 08:53-")
	if r.Summary.Formed != 1 || r.Summary.Unlinked != 1 {
		t.Errorf("the summary is %+v", r.Summary)
	}
}

func TestABlockIsNotLinkedWhereTheTrainCannotTurn(t *testing.T) {
	oneWay := strings.NewReplacer("{from: w,", "{from: w, direction: forward,", "{from: w2,", "{from: w2, direction: backward,").Replace(line)
	expect(t, book(t, oneWay, tablesOf{
		"trips":      "route_id,service_id,trip_id,block_id\nr,week,out,1\nr,week,back,1\n",
		"stop_times": timesHeader + "out,8:10:00,8:10:00,A,1\nout,8:13:00,8:13:00,B,2\nback,8:20:00,8:20:00,B,1\nback,8:23:00,8:23:00,A,2\n",
	}), "out: ash -08:10, birch 08:13-", "back: birch -08:20, ash 08:23-")
}

func TestTheSummaryAccountsForEveryTrip(t *testing.T) {
	r := book(t, line+"stock: {long: {like: express, cars: 400}}", tablesOf{
		"routes": "route_id,route_short_name,route_type\nr,Red,2\nb,Bus,3\nx,Sleeper,105\n",
		"trips":  "route_id,service_id,trip_id\nr,week,t\nb,week,bus\nr,never,sunday\nr,week,away\nr,week,back\nr,week,lost\nx,week,huge\n",
		"stop_times": usual["stop_times"] + `away,09:00:00,09:00:00,C,1
away,09:05:00,09:05:00,Z,2
back,09:00:00,09:00:00,A,1
back,08:55:00,08:55:00,B,2
lost,09:00:00,09:00:00,Q,1
huge,09:00:00,09:00:00,A,1
huge,09:05:00,09:05:00,B,2
`})
	want := `Timetable of Wednesday 2024-02-14, chosen as an ordinary day; --date takes another.
Kept 1 trip, as 1 train with 3 calls at 3 stations.
Dropped 6 trips.
  1 trip not by rail
  1 trip on other days
  1 trip without two stops that the map joins
  3 trips that cannot be run, such as:
    trip "back": its times go backwards
    trip "huge": train "huge" is 10000 m long, and does not fit on the track at its first stop
    trip "lost": its stop "Q" is not in stops.txt
`
	if got := r.Summary.String(); got != want {
		t.Errorf("the summary is\n%s", got)
	}
}

func TestAFeedThatFitsNowhereSaysHowStopsAreMatched(t *testing.T) {
	feed, _ := readZipped(zipped(nil), "")
	_, err := feed.Book(layoutOf(t, "origin: {lat: 50, lon: 7}\n"+line), Options{})
	if err == nil || !strings.Contains(err.Error(), `by place, from the map's origin, and it has none for "Ash", "Birch", "Cedar"`) {
		t.Error(err)
	}
}
