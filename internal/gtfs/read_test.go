package gtfs

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func TestTheCalendarAndItsExceptionsDecideWhatRuns(t *testing.T) {
	archive := zipped(tablesOf{
		"trips":          "route_id,service_id,trip_id\nr,week,t\nr,holiday,h\n",
		"calendar_dates": "service_id,date,exception_type\nweek,20240102,2\nholiday,20240102,1\nweek,20240106,1\n",
	})
	for date, want := range map[string]string{
		"2024-01-01": "t", "2024-01-02": "h", "2024-01-06": "t", "2024-03-29": "t",
		"2023-12-29": "", "2024-01-07": "", "2024-04-01": "",
	} {
		feed, err := readZipped(archive, date)
		switch {
		case want == "" && (err == nil || !strings.Contains(err.Error(), "from 2024-01-01 to 2024-03-31")):
			t.Errorf("on %s the error is %v", date, err)
		case want != "" && (err != nil || len(feed.trips) != 1 || feed.trips[0].id != want):
			t.Errorf("on %s, trip %s should run alone: %v", date, want, err)
		}
	}
}

func TestWithNoDateAnOrdinaryWeekdayIsChosen(t *testing.T) {
	const calendar = "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date\n"
	for name, c := range map[string]struct {
		changes tablesOf
		want    string
	}{
		"the 20th of its 39 midweek days": {nil, "2024-02-14"},
		"not a holiday, nor a day with extras": {tablesOf{
			"trips":          "route_id,service_id,trip_id\nr,week,t\nr,week,u\nr,holiday,h\n",
			"calendar_dates": "service_id,date,exception_type\nweek,20240214,2\nholiday,20240214,1\nholiday,20240215,1\n",
		}, "2024-02-13"},
		"within the publisher's dates": {tablesOf{"feed_info": "feed_start_date,feed_end_date\n20240301,20240308\n"}, "2024-03-06"},
		"a weekend if that is all":     {tablesOf{"calendar": calendar + "week,0,0,0,0,0,1,0,20240101,99991231\n"}, "2024-07-06"},
		"from dates alone":             {tablesOf{"calendar": "", "calendar_dates": "service_id,date,exception_type\nweek,20240510,1\n"}, "2024-05-10"},
	} {
		feed, err := readZipped(zipped(c.changes), "")
		if err != nil {
			t.Fatal(name, err)
		}
		if got := feed.summary.Date.Format(time.DateOnly); got != c.want || !strings.Contains(feed.summary.String(), c.want+", chosen") {
			t.Errorf("%s: chose %s, not %s", name, got, c.want)
		}
	}
}

func TestOnlyRailModesAreKept(t *testing.T) {
	for routeType, want := range map[int]string{
		0: "tram", 1: "emu", 2: "emu", 3: "", 4: "", 6: "", 7: "tram", 11: "", 12: "emu", 100: "emu", 101: "high-speed", 102: "express",
		109: "emu", 200: "", 401: "emu", 700: "", 714: "", 800: "", 900: "tram", 1000: "", 1300: "", 1400: "tram",
	} {
		feed, err := readZipped(zipped(tablesOf{"routes": fmt.Sprint("route_id,route_type\nr,", routeType)}), "")
		if want == "" && (err == nil || !strings.Contains(err.Error(), "no trips by rail")) || want != "" && (err != nil || string(feed.trips[0].route.Kind) != want) {
			t.Errorf("type %d should give %q: %v", routeType, want, err)
		}
	}
}

func TestUntidyTablesReadAsTidyOnesDo(t *testing.T) {
	expect(t, book(t, line, tablesOf{
		"trips": "\ufefftrip_id , service_id, \"route_id\"\r\nt ,week, r\r\nt,week,r\r\n\r\n,,\r\n",
		"stop_times": "stop_sequence, stop_id ,trip_id, departure_time,arrival_time,extra\n" +
			"100,C,t,,8:17:00\n5,A,t, 8:10:00,8:10:00,12\" rail\n20,B,t,08:14:00,08:13:00\n20,B,t,08:14:00,08:13:00",
	}), usualTrain)
}

func TestAFeedMayBeZippedWithItsFolder(t *testing.T) {
	changes := tablesOf{}
	for name, text := range usual {
		changes[name], changes["feed/"+name] = "", text
	}
	expect(t, book(t, line, changes), usualTrain)
}

func TestABadFeedIsRefusedWithItsPlace(t *testing.T) {
	whole := zipped(nil)
	for want, archive := range map[string][]byte{
		"not a whole zip archive":                             whole[:len(whole)/2],
		"it has no stop_times.txt":                            zipped(tablesOf{"stop_times": ""}),
		"the feed has no stops.txt":                           zipped(tablesOf{"stops": ""}),
		"run on no day":                                       zipped(tablesOf{"calendar": ""}),
		"trips.txt, line 1: there is no column trip_id":       zipped(tablesOf{"trips": "route_id,service_id\n"}),
		`stop_times.txt, line 2: arrival_time is "8h10", not`: zipped(tablesOf{"stop_times": timesHeader + "t,8h10,08:10:00,A,1\n"}),
		"stops.txt is damaged: it has a row of over 1 MB":     zipped(tablesOf{"stops": strings.Repeat("x", 2<<20)}),
		"stops.txt is too large: it unpacks to 8192 MB":       declaring(8<<30, 1<<30),
		"stops.txt is too large for its archive":              declaring(1<<30, 1<<20),
	} {
		if _, err := readZipped(archive, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %q", err, want)
		}
	}
}

func TestDamageIsNotBlamedOnTheRowThatItSpoils(t *testing.T) {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for name, text := range usual {
		w, _ := z.CreateHeader(&zip.FileHeader{Name: name + ".txt", Method: zip.Store})
		w.Write([]byte(text + strings.Repeat("\n", 20_000)))
	}
	z.Close()
	_, err := readZipped(bytes.Replace(b.Bytes(), []byte("08:13"), []byte("0?:13"), 1), "")
	if err == nil || !strings.Contains(err.Error(), "stop_times.txt is damaged") {
		t.Errorf("got %v", err)
	}
}

// declaring returns an archive whose stops.txt says that it has these sizes.
func declaring(unpacked, packed uint64) []byte {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	z.CreateRaw(&zip.FileHeader{Name: "stops.txt", Method: zip.Deflate, UncompressedSize64: unpacked, CompressedSize64: packed})
	z.Close()
	return b.Bytes()
}

func TestADamagedArchiveIsRefusedOrStillBooks(t *testing.T) {
	whole, random, l := zipped(nil), rand.New(rand.NewPCG(1, 2)), layoutOf(t, line)
	refused := 0
	for range 300 {
		archive := bytes.Clone(whole)
		archive[random.IntN(len(archive))] ^= byte(1 + random.IntN(255))
		feed, err := readZipped(archive, "")
		if err != nil {
			refused++
		} else if result, err := feed.Book(l, Options{}); err == nil {
			expect(t, result, usualTrain)
		}
	}
	if refused < 50 {
		t.Errorf("only %d of 300 were refused", refused)
	}
}
