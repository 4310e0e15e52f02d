// Package gtfs reads one day of a GTFS feed, and books its trains on a map.
//
// A feed is a zip archive of CSV tables. A route is a line as riders know it.
// A trip is one journey on a route, and a stop time is one of its calls. A stop
// is a platform, or a whole station where the feed says no more. A service is a
// set of dates. A block is the trips that one vehicle works in a day. A window
// is a time during which a trip runs again and again at one headway.
//
// A part is as much of a trip as can be run on the map without a break.
package gtfs

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"railsim/internal/phrase"
	"railsim/sim/plan"
	"railsim/train"
)

// Feed is the trips by rail that a feed has on one day.
type Feed struct {
	agencies []string
	stops    []stop
	trips    []*trip
	summary  Summary // as far as reading can fill it in
}

// Date returns the feed's day.
func (f *Feed) Date() time.Time { return f.summary.Date }

// Route is a line as riders know it.
type Route struct {
	ID, ShortName, LongName string
	Colour                  plan.Colour // empty if the feed gives none
	Type                    int         // its route_type
	Kind                    train.Kind  // the built-in stock that suits its type
}

type stop struct {
	id, name, platform string
	parent             string // its station's name
	lat, lon           float64
	located            bool
}

type trip struct {
	id, number, block string
	route             *Route
	times             []stopTime
	windows           []window
	fault             string // why it cannot be used
}

// A stopTime is kept small, because there can be millions.
type stopTime struct {
	sequence       uint32
	stop           int32 // in Feed.stops
	arrive, depart seconds
	closed         bool // nobody may board or alight
}

// seconds count from the service day's midnight, and may pass 24 hours.
type seconds int32

const untimed seconds = -1

// A window's runs leave the first stop from start, and before end.
type window struct{ start, end, headway seconds }

// IsArchive reports whether a file's first bytes are those of a zip archive.
func IsArchive(start []byte) bool {
	return len(start) >= 4 && start[0] == 'P' && start[1] == 'K' && start[2] < 8 && start[3] == start[2]+1
}

// ReadFile is like Read, for an archive on disk or a folder that holds its files.
func ReadFile(path string, date time.Time) (*Feed, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	var feed *Feed
	if info.IsDir() {
		feed, err = read(os.DirFS(path), date)
	} else {
		feed, err = Read(f, info.Size(), date)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return feed, nil
}

// Read takes one day's trips by rail from an archive. For the zero date, it
// chooses an ordinary weekday.
func Read(archive io.ReaderAt, size int64, date time.Time) (*Feed, error) {
	files, err := unzip(archive, size)
	if err != nil {
		return nil, err
	}
	return read(files, date)
}

func read(files fs.FS, date time.Time) (*Feed, error) {
	files, err := feedFolder(files)
	if err != nil {
		return nil, err
	}
	r := &reader{files: files, feed: &Feed{summary: Summary{Date: date}}}
	for _, step := range []func() error{r.agencies, r.routes, r.chooseDay, r.trips, r.stops, r.stopTimes, r.frequencies} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r.feed, nil
}

// ParseDate reads a date as people write it, 2019-05-15, or as a feed does, 20190515.
func ParseDate(text string) (time.Time, error) {
	for _, layout := range []string{"20060102", time.DateOnly} {
		if date, err := time.Parse(layout, text); err == nil {
			return date, nil
		}
	}
	return time.Time{}, phrase.Errorf("write a date as year-month-day, as in 2019-05-15")
}
