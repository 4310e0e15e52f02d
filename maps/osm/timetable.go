package osm

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"railsim/internal/booking"
	"railsim/internal/gtfs"
	"railsim/sim/plan"
	"railsim/track"
)

// Timetable is one day's trains, from a GTFS feed.
type Timetable struct{ feed *gtfs.Feed }

// ReadTimetable takes a day from a feed's archive. For the zero date, it chooses an ordinary weekday.
func ReadTimetable(archive io.ReaderAt, size int64, date time.Time) (*Timetable, error) {
	feed, err := gtfs.Read(archive, size, date)
	if err != nil {
		return nil, err
	}
	return &Timetable{feed}, nil
}

// OpenTimetable is like ReadTimetable, for an archive on disk or a folder that holds its files.
func OpenTimetable(path string, date time.Time) (*Timetable, error) {
	feed, err := gtfs.ReadFile(path, date)
	if err != nil {
		return nil, err
	}
	return &Timetable{feed}, nil
}

// Date returns the day that was taken.
func (t *Timetable) Date() time.Time { return t.feed.Date() }

// AddTo returns a map with the day's trains, and a summary for people.
//
// On a map that Import made, they replace the trains that have no booked times.
// They run on to the map's edge where their trips do, and made-up signals are
// spaced for their headways. Any other map just gains the trains.
func (t *Timetable) AddTo(l *plan.Layout) (_ *plan.Layout, summary string, err error) {
	if !strings.Contains(l.Plan.Credit, "OpenStreetMap") {
		day, err := t.feed.Book(l, gtfs.Options{})
		if err != nil {
			return nil, "", err
		}
		return day.Layout, day.Summary.String(), nil
	}

	base := withoutSamples(l.Plan)
	removed := len(l.Plan.Trains) - len(base.Trains)
	l, err = compile(l, base)
	if err != nil {
		return nil, "", err
	}
	f, err := bookDay(t.feed, l)
	if err != nil {
		return nil, "", err
	}
	l, err = f.finish()
	if err != nil {
		return nil, "", err
	}
	summary = f.day.Summary.String()
	if added := len(l.Signals) - len(base.Signals); added > 0 {
		summary += fmt.Sprintf("Made up %v for its headways.\n", note{what: "more signal(s)", count: added})
	}
	if added := countPlatforms(l.Plan) - countPlatforms(base); added > 0 {
		summary += fmt.Sprintf("Made up %v where a line ends just short of its station.\n", note{what: "platform(s)", count: added})
	}
	if removed > 0 {
		summary += fmt.Sprintf("Took out %v with no booked times.\n", note{what: "train(s)", count: removed})
	}
	return l, summary, nil
}

// countPlatforms leaves out the places at the edge.
func countPlatforms(p *plan.Plan) (n int) {
	for _, s := range p.Stations {
		if !s.Edge {
			n += len(s.Platforms)
		}
	}
	return n
}

// withoutSamples returns a plan without the trains that have no booked times,
// or the stock and the places at the edge that only those use.
func withoutSamples(p *plan.Plan) *plan.Plan {
	out := *p
	out.Trains = slices.DeleteFunc(slices.Clone(p.Trains), func(t plan.Train) bool {
		_, timed := booking.FirstTime(&t)
		return !timed && len(t.Stops) > 0
	})
	out.Stock = slices.DeleteFunc(slices.Clone(p.Stock), func(s plan.Stock) bool {
		uses := func(t plan.Train) bool { return t.Stock == s.ID }
		return slices.ContainsFunc(p.Trains, uses) && !slices.ContainsFunc(out.Trains, uses)
	})
	out.Stations = withoutIdleEdges(p.Stations, out.Trains)
	return &out
}

// stationsOf reads back the stations of an imported map. What kind of way each
// track was is told from its clearance and its speed.
func stationsOf(l *plan.Layout) *stations {
	origins := make([]origin, len(l.Net.Tracks))
	for id, t := range l.Net.Tracks {
		w := &way{kind: "rail"}
		if t.Clearance == lightClearance {
			w.kind = "tram"
		} else if t.Speed <= sidingSpeed {
			w.service = "siding"
		}
		origins[id].way = w
	}
	s := newStations(newRailway(l, origins))
	for _, placed := range l.Stations {
		st := &station{id: s.ids.claim(placed.ID, " "), name: placed.Name, edge: placed.Edge}
		st.at = s.rails.middle(placed.Platforms[0].Span)
		for _, p := range placed.Platforms {
			s.add(st, &platform{Span: p.Span, id: p.ID})
		}
		s.list = append(s.list, st)
	}
	s.sortPlatforms()
	return s
}

// sidingSpeed is the highest at which a railway's track is taken for a siding.
const sidingSpeed = track.KMH(40)
