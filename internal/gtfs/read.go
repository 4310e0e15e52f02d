package gtfs

import (
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"railsim/internal/phrase"
	"railsim/sim/plan"
	"railsim/train"
)

// A reader takes the tables in an order that lets it keep only what the day needs.
type reader struct {
	files fs.FS
	feed  *Feed

	railRoutes map[string]*Route
	calendar   *calendar
	kept       map[string]*trip
	stopIndex  map[string]int32
}

func (r *reader) agencies() error {
	return eachRowIfAny(r.files, "agency.txt", nil, func(row *row) {
		const most = 20 // A national feed's agencies have every kind of word in their names.
		if len(r.feed.agencies) < most {
			r.feed.agencies = append(r.feed.agencies, row.text("agency_name"))
		}
	})
}

var hexColour = regexp.MustCompile(`^#?([0-9a-fA-F]{6})$`)

func (r *reader) routes() error {
	r.railRoutes = map[string]*Route{}
	return eachRow(r.files, "routes.txt", []string{"route_id", "route_type"}, func(row *row) {
		routeType := row.number("route_type")
		kind, rail := kindOf(routeType)
		if !rail {
			return
		}
		route := &Route{ID: row.text("route_id"), ShortName: row.text("route_short_name"), LongName: row.text("route_long_name"), Type: int(routeType), Kind: kind}
		if m := hexColour.FindStringSubmatch(row.text("route_color")); m != nil {
			route.Colour = plan.Colour("#" + strings.ToLower(m[1]))
		}
		r.railRoutes[route.ID] = route
		row.checkRoom(len(r.railRoutes))
	})
}

// kindOf returns the stock that suits a route type, and whether it runs on rails.
// From 100 up, these are the extended types, whose hundreds give the mode.
func kindOf(routeType uint32) (train.Kind, bool) {
	switch routeType {
	case 0, 5, 7: // tram, cable tram, funicular
		return train.Tram, true
	case 1, 2, 12: // metro, rail, monorail
		return train.EMU, true
	case 101:
		return train.HighSpeed, true
	case 102, 103, 105: // long-distance, inter-regional, sleeper
		return train.Express, true
	}
	switch routeType / 100 {
	case 1, 3, 4, 5, 6: // railway, suburban, urban, metro, underground
		return train.EMU, true
	case 9, 14: // tram, funicular
		return train.Tram, true
	}
	return "", false
}

var tripColumns = []string{"route_id", "service_id", "trip_id"}

// chooseDay settles the date, and refuses one on which no train runs.
func (r *reader) chooseDay() error {
	trips := map[string]int{} // by service
	err := eachRow(r.files, "trips.txt", tripColumns, func(row *row) {
		if r.railRoutes[row.text("route_id")] != nil {
			trips[row.text("service_id")]++
			row.checkRoom(len(trips))
		}
	})
	if err != nil {
		return err
	}
	if len(trips) == 0 {
		return phrase.Errorf("the feed has no trips by rail, metro or tram")
	}
	r.calendar, err = readCalendar(r.files, trips)
	if err != nil {
		return err
	}
	s := &r.feed.summary
	if !s.Date.IsZero() && r.calendar.trips(s.Date) > 0 {
		return nil
	}
	ordinary, ok := r.calendar.ordinaryDay()
	switch {
	case !ok:
		return phrase.Errorf("the feed's trains run on no day: see its calendar.txt and calendar_dates.txt")
	case !s.Date.IsZero():
		return phrase.Errorf("no train runs on %s; the feed's calendar is from %s to %s, and %s is an ordinary day",
			s.Date.Format(time.DateOnly), r.calendar.first.Format(time.DateOnly), r.calendar.last.Format(time.DateOnly), ordinary.Format(time.DateOnly))
	}
	s.Date, s.Chosen = ordinary, true
	return nil
}

func (r *reader) trips() error {
	r.kept = map[string]*trip{}
	s := &r.feed.summary
	return eachRow(r.files, "trips.txt", tripColumns, func(row *row) {
		id, route := row.text("trip_id"), r.railRoutes[row.text("route_id")]
		switch {
		case id == "":
			row.failf("trip_id is empty")
		case route == nil:
			s.NotRail++
		case !r.calendar.services[row.text("service_id")].runs(s.Date):
			s.OtherDays++
		case r.kept[id] == nil: // Some feeds repeat rows.
			t := &trip{id: id, number: row.text("trip_short_name"), block: row.text("block_id"), route: route}
			r.kept[id], r.feed.trips = t, append(r.feed.trips, t)
			row.checkRoom(len(r.kept))
		}
	})
}

func (r *reader) stops() error {
	r.stopIndex = map[string]int32{}
	var stops []stop
	err := eachRow(r.files, "stops.txt", []string{"stop_id"}, func(row *row) {
		s := stop{id: row.text("stop_id"), name: row.text("stop_name"), platform: row.text("platform_code"), parent: row.text("parent_station")}
		lat, errLat := strconv.ParseFloat(row.text("stop_lat"), 64)
		lon, errLon := strconv.ParseFloat(row.text("stop_lon"), 64)
		if errLat == nil && errLon == nil && math.Abs(lat) <= 90 && math.Abs(lon) <= 180 && (lat != 0 || lon != 0) {
			s.lat, s.lon, s.located = lat, lon, true
		}
		r.stopIndex[s.id], stops = int32(len(stops)), append(stops, s)
		row.checkRoom(len(stops))
	})
	for i := range stops {
		s := &stops[i]
		parent, ok := r.stopIndex[s.parent]
		if !ok || s.parent == "" {
			s.parent = ""
			continue
		}
		station := stops[parent]
		s.parent = station.name
		if !s.located {
			s.lat, s.lon, s.located = station.lat, station.lon, station.located
		}
	}
	r.feed.stops = stops
	return err
}

func (r *reader) stopTimes() error {
	kept := 0
	err := eachRow(r.files, "stop_times.txt", []string{"trip_id", "stop_id", "stop_sequence"}, func(row *row) {
		t := r.kept[row.text("trip_id")]
		if t == nil {
			return
		}
		stop, ok := r.stopIndex[row.text("stop_id")]
		if !ok {
			t.fault = fmt.Sprintf("its stop %.40q is not in stops.txt", row.text("stop_id"))
			return
		}
		t.times = append(t.times, stopTime{
			sequence: row.number("stop_sequence"), stop: stop, arrive: row.time("arrival_time"), depart: row.time("departure_time"),
			closed: row.text("pickup_type") == "1" && row.text("drop_off_type") == "1",
		})
		kept++
		row.checkRoom(kept)
	})
	for _, t := range r.feed.trips {
		slices.SortStableFunc(t.times, func(a, b stopTime) int { return cmp.Compare(a.sequence, b.sequence) })
		t.times = slices.CompactFunc(t.times, func(a, b stopTime) bool { return a.sequence == b.sequence })
		t.fault = cmp.Or(t.fault, completeTimes(t.times))
	}
	return err
}

// completeTimes gives each timed call both its times, and counts on past
// midnight where a feed starts again from 00:00. It returns what is wrong, if anything.
func completeTimes(times []stopTime) (fault string) {
	const day = 24 * 3600
	if len(times) < 2 {
		return "it has fewer than two rows in stop_times.txt"
	}
	var last seconds
	for i := range times {
		c := &times[i]
		if c.arrive == untimed || c.depart == untimed {
			c.arrive = max(c.arrive, c.depart)
			c.depart = c.arrive
		}
		if c.arrive == untimed {
			if i == 0 || i == len(times)-1 {
				return "it has no time at its first or last stop"
			}
			continue
		}
		for _, t := range []*seconds{&c.arrive, &c.depart} {
			if last-*t > day/2 {
				*t += day
			}
			if *t < last {
				return "its times go backwards"
			}
			last = *t
		}
	}
	return ""
}

func (r *reader) frequencies() error {
	kept := 0
	err := eachRowIfAny(r.files, "frequencies.txt", []string{"trip_id", "start_time", "end_time", "headway_secs"}, func(row *row) {
		t := r.kept[row.text("trip_id")]
		if t == nil {
			return
		}
		const longest = 24 * 3600
		w := window{row.time("start_time"), row.time("end_time"), seconds(min(row.number("headway_secs"), longest))}
		if w.start == untimed || w.end < w.start || w.headway == 0 {
			t.fault = "its frequency has no start, end or headway that can be used"
		}
		t.windows = append(t.windows, w)
		kept++
		row.checkRoom(kept)
	})
	for _, t := range r.feed.trips {
		if t.fault == "" {
			t.windows = joinWindows(t.windows)
		}
	}
	return err
}

// runs returns how many times the trip runs in w. Its start always counts.
func (w window) runs() int { return int(max(0, w.end-w.start-1)/w.headway) + 1 }

// joinWindows sorts windows, and makes one of those that keep the same beat.
func joinWindows(windows []window) (joined []window) {
	slices.SortStableFunc(windows, func(a, b window) int { return cmp.Compare(a.start, b.start) })
	for _, w := range slices.CompactFunc(windows, func(a, b window) bool { return a.start == b.start }) {
		if n := len(joined); n > 0 {
			last := &joined[n-1]
			last.end = min(last.end, w.start)
			if last.headway == w.headway && last.start+seconds(last.runs())*last.headway == w.start {
				last.end = max(w.end, w.start+1)
				continue
			}
		}
		joined = append(joined, w)
	}
	return joined
}
