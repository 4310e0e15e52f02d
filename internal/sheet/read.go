package sheet

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"railsim/internal/booking"
	"railsim/sim/plan"
)

const maxBytes = 32 << 20

// A line is a row of a sheet that is not empty. Its cells are trimmed.
type line struct {
	number   int // as a spreadsheet numbers it
	cells    []string
	afterGap bool // the row above has at most one cell
}

func (l line) at(column int) string {
	if column < 0 || column >= len(l.cells) {
		return ""
	}
	return l.cells[column]
}

func (l line) filled() (n int) {
	for _, cell := range l.cells {
		if cell != "" {
			n++
		}
	}
	return n
}

func readText(r io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(text) > maxBytes:
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxBytes>>20)
	case !utf8.Valid(text) || bytes.ContainsRune(text, 0):
		return nil, errors.New(`it is not text in UTF-8; in a spreadsheet, save it as "CSV UTF-8"`)
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n")), nil
}

// split cuts text into cells. With lazy quotes and any number of fields, that cannot fail.
func split(text []byte, separator rune) (lines []line) {
	r := csv.NewReader(bytes.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for within := 0; ; { // line ends within cells, which start no row
		cells, err := r.Read()
		if err != nil {
			return lines
		}
		first, _ := r.FieldPos(0)
		l := line{number: first - within, cells: cells, afterGap: true}
		for i, cell := range cells {
			cells[i], within = strings.TrimSpace(cell), within+strings.Count(cell, "\n")
		}
		if n := len(lines); n > 0 {
			l.afterGap = lines[n-1].number < l.number-1 || lines[n-1].filled() == 1
		}
		if l.filled() > 0 {
			lines = append(lines, l)
		}
	}
}

// A draft is a run as a sheet gives it.
type draft struct {
	plan.Train
	rows  []int           // of each stop
	given map[*field]bool // the fields that the sheet has a column or row for
}

// A reader gathers a sheet's runs, and all that is wrong with it.
type reader struct {
	layout   *plan.Layout
	names    *booking.Names
	stations map[string]string // the id for each name met so far, or "" if there is none
	drafts   []*draft
	byID     map[string]*draft
	ignored  []string // headings that mean nothing here
	errs     rowErrors

	hasBareTimes bool      // such as 805
	unsure       rowErrors // times that need those to make sense
}

func newReader(l *plan.Layout) *reader {
	return &reader{layout: l, names: booking.NewNames(l.Plan.Stations), stations: map[string]string{}, byID: map[string]*draft{}}
}

func (r *reader) finish() error {
	r.drafts = slices.DeleteFunc(r.drafts, func(d *draft) bool { return len(d.Stops) == 0 })
	calls := 0
	for _, d := range r.drafts {
		countPastMidnight(&d.Train)
		calls += len(d.Stops)
	}
	moveSmallHours(r.drafts, r.layout.Start)
	if !r.hasBareTimes {
		r.errs = append(r.errs, r.unsure...)
	}
	switch {
	case len(r.errs) > 0:
		return r.errs
	case calls == 0:
		return errors.New("it has a header, but no trains")
	case calls > booking.MaxCalls:
		return fmt.Errorf("it has %d calls, and the limit is %d", calls, booking.MaxCalls)
	}
	return nil
}

func (r *reader) draft(id string) *draft {
	if r.byID[id] == nil {
		r.byID[id] = &draft{Train: plan.Train{ID: id}, given: map[*field]bool{}}
		r.drafts = append(r.drafts, r.byID[id])
	}
	return r.byID[id]
}

func (r *reader) ignore(heading string) {
	if heading != "" && len(r.ignored) < maxErrors && !slices.Contains(r.ignored, heading) {
		r.ignored = append(r.ignored, heading)
	}
}

// isStation reports whether a cell names a station, or a track on which trains may stop.
func (r *reader) isStation(cell string) bool {
	_, isTrack := r.layout.TrackID(plainText(cell))
	return isTrack || r.names.Find(plainText(cell)) != nil
}

// station returns the id of the station that a cell names. It reports a name
// that is unknown, the first time that it comes.
func (r *reader) station(row int, cell string) string {
	name := plainText(cell)
	id, met := r.stations[name]
	if met {
		return id
	}
	stations, found := r.layout.Plan.Stations, r.names.Find(name)
	_, isTrack := r.layout.TrackID(name)
	exactly := func(i int) bool {
		return slices.Contains([]string{stations[i].ID, stations[i].Name.En, stations[i].Name.Ja}, name)
	}
	isSiding := func(s plan.PlacedStation) bool { return s.ID == name }
	switch {
	case isTrack && (slices.ContainsFunc(r.layout.Stations, isSiding) || !slices.ContainsFunc(found, exactly) && len(found) != 1):
		id = name
	case len(found) == 1:
		id = stations[found[0]].ID
	case len(found) > 1:
		r.errs.addf(row, "%q could be station %q or %q; write its id", name, stations[found[0]].ID, stations[found[1]].ID)
	case len(stations) == 0 || len(r.errs) >= maxErrors:
		r.errs.addf(row, "there is no station %.60q", name)
	default:
		r.errs.addf(row, "there is no station %.60q; the nearest name is %q", name, r.names.Nearest(name))
	}
	r.stations[name] = id
	return id
}

// set puts a cell into a run or its stop. Each row may give a run's own fields, if they agree.
func (r *reader) set(row int, d *draft, stop *plan.Stop, f *field, text string) {
	d.given[f] = true
	if text == "" {
		return
	}
	cell := f.cell(&d.Train, stop)
	before := cell.String()
	if err := cell.Set(text); err != nil {
		r.errs.addf(row, "train %q has %.40q for %s; %v", d.ID, text, f.name, err)
	} else if before != "" && before != cell.String() {
		r.errs.addf(row, "train %q has both %q and %q for %s", d.ID, before, cell.String(), f.name)
	}
}

// A call is what a sheet says of one run at one station.
type call struct {
	plan.Stop
	row    int
	passes bool // a cell says that the train does not stop
	calls  bool // a cell says that it does, though it may have no time
}

// setTime puts a time or a mark into a call.
func (r *reader) setTime(row int, d *draft, c *call, f *field, text string) {
	switch markOf(text) {
	case nothing:
		text = ""
	case passes:
		text, c.passes = "", true
	case callsToo:
		text, c.calls, c.passes = "", true, c.passes || f == passField
	default:
		if rest, marked := cutPassMark(text); marked {
			text, c.passes = rest, true
		}
		r.hasBareTimes = r.hasBareTimes || bareTime.MatchString(narrow(text))
		if bareMinutes.MatchString(narrow(text)) {
			r.unsure.addf(row, "train %q has %q for %s, which could be hours or minutes; write both, as in 8:00 or 0:08", d.ID, text, f.name)
		}
	}
	r.set(row, d, &c.Stop, f, text)
}

// add ends a run with a call. A pass that has no time needs no stop.
func (d *draft) add(c call) {
	if c.passes {
		c.Stop = plan.Stop{Station: c.Station, Pass: cmp.Or(c.Pass, c.Depart, c.Arrive)}
	}
	if !c.passes || c.Pass != nil {
		d.Stops, d.rows = append(d.Stops, c.Stop), append(d.rows, c.row)
	}
}

const maxErrors = 20

// rowErrors are what is wrong with a sheet, by row.
type rowErrors []rowError

type rowError struct {
	row     int
	message string
}

func (e *rowErrors) addf(row int, format string, args ...any) {
	*e = append(*e, rowError{row, fmt.Sprintf(format, args...)})
}

func (e rowErrors) Error() string {
	var lines []string
	byRow := slices.SortedStableFunc(slices.Values(e), func(a, b rowError) int { return a.row - b.row })
	for _, err := range byRow[:min(len(e), maxErrors)] {
		lines = append(lines, fmt.Sprintf("row %d: %s", err.row, err.message))
	}
	if len(e) > maxErrors {
		lines = append(lines, fmt.Sprintf("and %d more", len(e)-maxErrors))
	}
	if len(e) > 1 {
		return fmt.Sprintf("it has %d errors:\n  %s", len(e), strings.Join(lines, "\n  "))
	}
	return lines[0]
}
