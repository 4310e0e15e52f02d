package osm

import (
	"io"
	"strings"
	"time"

	"railsim/internal/gtfs"
	"railsim/maps/osm/internal/feeds"
	"railsim/sim/plan"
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
	return feeds.Add(t.feed, l)
}
