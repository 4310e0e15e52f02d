package gtfs

import (
	"archive/zip"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"railsim/internal/phrase"
)

// Limits on a table. Real ones pack to about a tenth of their size.
const (
	maxTableBytes = 2 << 30
	maxPacking    = 200
	maxRowBytes   = 1 << 20
	maxRowsKept   = 5_000_000
)

// tables are the files that are read. Others, however large, are not unpacked.
var tables = []string{
	"agency.txt", "routes.txt", "trips.txt", "stops.txt", "stop_times.txt",
	"calendar.txt", "calendar_dates.txt", "frequencies.txt", "feed_info.txt",
}

// unzip opens an archive, and refuses at once a table that is too large.
// Package zip holds each file to the size that it declares.
func unzip(archive io.ReaderAt, size int64) (fs.FS, error) {
	z, err := zip.NewReader(archive, size)
	if err != nil {
		return nil, phrase.Errorf("it is not a whole zip archive: it is damaged, cut short, or not a GTFS feed")
	}
	for _, f := range z.File {
		switch name, size := path.Base(f.Name), f.UncompressedSize64; {
		case !slices.Contains(tables, name):
		case size > maxTableBytes:
			return nil, phrase.Errorf("%s is too large: it unpacks to %d MB, and the limit is %d MB; cut the feed down to one region", name, size>>20, maxTableBytes>>20)
		case size > 16<<20 && size/maxPacking > f.CompressedSize64:
			return nil, phrase.Errorf("%s is too large for its archive: %d kB would unpack to %d MB, which no real timetable does", name, f.CompressedSize64>>10, size>>20)
		}
	}
	return z, nil
}

// feedFolder finds the tables, which are often zipped with their folder.
func feedFolder(files fs.FS) (fs.FS, error) {
	if _, err := fs.Stat(files, "stop_times.txt"); err == nil {
		return files, nil
	}
	if inner, _ := fs.Glob(files, "*/stop_times.txt"); len(inner) == 1 {
		return fs.Sub(files, path.Dir(inner[0]))
	}
	return nil, phrase.Errorf("it is not a GTFS feed: it has no stop_times.txt")
}

// A row is one record of a table. Its text is valid UTF-8, and a field that is
// kept holds on to the whole row.
type row struct {
	columns map[string]int
	fields  []string
	err     error // the first value that could not be read
}

// eachRow reads a table that must have some columns. It stops at the first row that fails.
func eachRow(files fs.FS, name string, required []string, use func(*row)) error {
	f, err := files.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return phrase.Errorf("the feed has no %s", name)
	} else if err != nil {
		return damaged(name, err)
	}
	defer f.Close()
	limit := &io.LimitedReader{R: transform.NewReader(f, unicode.BOMOverride(unicode.UTF8.NewDecoder()))}
	records := csv.NewReader(limit)
	records.FieldsPerRecord, records.LazyQuotes, records.TrimLeadingSpace, records.ReuseRecord = -1, true, true, true
	for r := new(row); ; {
		limit.N = maxRowBytes
		r.fields, err = records.Read()
		switch {
		case limit.N == 0:
			return phrase.Errorf("%s is damaged: it has a row of over %d MB", name, maxRowBytes>>20)
		case err == io.EOF:
			return nil
		case err != nil:
			return damaged(name, err)
		case !slices.ContainsFunc(r.fields, func(field string) bool { return field != "" }):
		case r.columns == nil:
			r.readHeader(required)
		default:
			use(r)
		}
		if r.err != nil {
			line, _ := records.FieldPos(0)
			return cmp.Or(checkRest(f, name), phrase.Errorf("%s, line %d: %v", name, line, r.err))
		}
	}
}

// checkRest tells a damaged table from one with a mistake in it. Only its end
// has the checksum, so it gives up on one that would take long to unpack.
func checkRest(table io.Reader, name string) error {
	if _, err := io.Copy(io.Discard, io.LimitReader(table, 128<<20)); err != nil {
		return damaged(name, err)
	}
	return nil
}

func damaged(name string, err error) error { return phrase.Errorf("%s is damaged: %v", name, err) }

// eachRowIfAny is eachRow for a table that a feed may leave out.
func eachRowIfAny(files fs.FS, name string, required []string, use func(*row)) error {
	if _, err := fs.Stat(files, name); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return eachRow(files, name, required, use)
}

func (r *row) readHeader(required []string) {
	r.columns = map[string]int{}
	for i, name := range r.fields {
		r.columns[strings.ToLower(strings.TrimSpace(name))] = i
	}
	for _, name := range required {
		if _, ok := r.columns[name]; !ok {
			r.failf("there is no column %s", name)
		}
	}
}

func (r *row) failf(format string, args ...any) {
	if r.err == nil {
		r.err = phrase.Errorf(format, args...)
	}
}

// checkRoom fails if too many rows of its table have been kept.
func (r *row) checkRoom(kept int) {
	if kept > maxRowsKept {
		r.failf("the feed is too large: over %d rows of this table would be needed; cut it down to one region", maxRowsKept)
	}
}

func (r *row) text(column string) string {
	if i, ok := r.columns[column]; ok && i < len(r.fields) {
		return strings.TrimSpace(r.fields[i])
	}
	return ""
}

func (r *row) number(column string) uint32 {
	n, err := strconv.ParseUint(r.text(column), 10, 32)
	if err != nil {
		r.failf("%s is %.40q, not a whole number", column, r.text(column))
	}
	return uint32(n)
}

func (r *row) date(column string) time.Time {
	date, err := ParseDate(r.text(column))
	if err != nil {
		r.failf("%s is %.40q, not a date such as 20190515", column, r.text(column))
	}
	return date
}

// time reads H:MM:SS. An empty field is untimed.
func (r *row) time(column string) seconds {
	text := r.text(column)
	if text == "" {
		return untimed
	}
	hours, rest, _ := strings.Cut(text, ":")
	minutes, secs, found := strings.Cut(rest, ":")
	if !found {
		secs = "0"
	}
	h, errH := strconv.ParseUint(hours, 10, 8)
	m, errM := strconv.ParseUint(minutes, 10, 8)
	s, errS := strconv.ParseUint(secs, 10, 8)
	if errH != nil || errM != nil || errS != nil || m > 59 || s > 59 {
		r.failf("%s is %.40q, not a time such as 08:05:00", column, text)
	}
	return seconds(h*3600 + m*60 + s)
}
