package sheet

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"slices"

	"railsim/internal/booking"
	"railsim/sim/plan"
)

// Column is a column to add to the rows layout.
type Column struct {
	Name string
	Cell func(run, stop int) string
}

// A Writer writes timetables as CSV.
type Writer struct {
	out   *csv.Writer
	excel bool
}

// NewWriter returns a Writer. For Excel it starts with a byte-order mark, and
// guards the names that would be turned into numbers or dates.
func NewWriter(w io.Writer, excel bool) *Writer {
	out := bufio.NewWriter(w) // which the csv.Writer takes over, with any error
	if excel {
		out.WriteString("\ufeff")
	}
	return &Writer{csv.NewWriter(out), excel}
}

// Name returns the cell for a name.
func (w *Writer) Name(name string) string {
	if w.excel {
		return guardedForExcel(name)
	}
	return guarded(name)
}

// Table writes cells as they are.
func (w *Writer) Table(rows [][]string) error { return w.out.WriteAll(rows) }

func (w *Writer) cell(f *field, t *plan.Train, s *plan.Stop) string {
	c := f.cell(t, s)
	switch c.(type) {
	case text, oneID:
		return w.Name(plainText(c.String()))
	}
	return c.String()
}

// Rows writes a row for each stop of each run.
func (w *Writer) Rows(runs []plan.Train, more ...Column) error {
	columns := slices.DeleteFunc(slices.Clone(fields), func(f *field) bool { return !f.always && !f.usedBy(runs) })
	out := w.out
	var row []string
	for _, f := range columns {
		row = append(row, f.name)
	}
	for _, c := range more {
		row = append(row, c.Name)
	}
	out.Write(row)
	for r := range runs {
		for s := range runs[r].Stops {
			row = row[:0]
			for _, f := range columns {
				row = append(row, w.cell(f, &runs[r], &runs[r].Stops[s]))
			}
			for _, c := range more {
				row = append(row, c.Cell(r, s))
			}
			out.Write(row)
		}
	}
	out.Flush()
	return out.Error()
}

// maxGridCells bounds both the grid and the work of ordering its stations.
const maxGridCells = 25_000_000

var errGridTooLarge = errors.New("the timetable is too large for a grid; leave out --grid")

// Grid writes stations down and trains across, in order of time. A station
// comes again as often as it takes for every train to read downwards.
func (w *Writer) Grid(runs []plan.Train) error {
	runs = slices.DeleteFunc(slices.Clone(runs), func(t plan.Train) bool { return len(t.Stops) == 0 })
	slices.SortStableFunc(runs, func(a, b plan.Train) int {
		x, _ := booking.FirstTime(&a)
		y, _ := booking.FirstTime(&b)
		return cmp.Compare(x, y)
	})
	visits, err := stationOrder(runs)
	if err != nil {
		return err
	}
	if len(visits)*len(runs) > maxGridCells {
		return errGridTooLarge
	}
	g := gridWriter{Writer: w, runs: runs, visits: visits}
	for i := range runs {
		g.places = append(g.places, tightestFit(stationsOf(&runs[i]), visits))
	}
	g.writeRunField(stationField.name, "", trainField)
	for v := range visits {
		g.writeVisit(v)
	}
	for _, f := range fields {
		if !f.ofStop && f != trainField && f.usedBy(runs) {
			g.writeRunField("", f.name, f)
		}
	}
	g.out.Flush()
	return g.out.Error()
}

type gridWriter struct {
	*Writer
	runs   []plan.Train
	visits []string // the stations, from the top
	places [][]int  // by run and stop: its index in visits
}

func (g *gridWriter) writeRunField(label, kind string, f *field) {
	row := []string{label, kind}
	for i := range g.runs {
		row = append(row, g.cell(f, &g.runs[i], nil))
	}
	g.out.Write(row)
}

// writeVisit writes a row for each field that any train has at a visit.
func (g *gridWriter) writeVisit(v int) {
	station := g.visits[v]
	// A reader tells two visits to one station apart by a row that comes again.
	twice := v > 0 && g.visits[v-1] == station || v+1 < len(g.visits) && g.visits[v+1] == station
	order := slices.Concat(timeFields, slices.DeleteFunc(slices.Clone(fields), (*field).isTime))
	for _, f := range order {
		if !f.ofStop || f == stationField {
			continue
		}
		row, used := []string{g.Name(station), f.name}, f == arriveField && twice
		for r := range g.runs {
			cell := g.cellAt(r, v, f)
			row, used = append(row, cell), used || cell != "" && cell != passesCell
		}
		if used {
			g.out.Write(row)
		}
	}
}

func (g *gridWriter) cellAt(run, visit int, f *field) string {
	t := &g.runs[run]
	i, stops := slices.BinarySearch(g.places[run], visit)
	switch {
	case !stops && f.isTime() && 0 < i && i < len(t.Stops):
		return passesCell
	case !stops:
		return ""
	}
	s := &t.Stops[i]
	if f == departField && cmp.Or(s.Arrive, s.Depart, s.Pass) == nil {
		return callsCell
	}
	return g.cell(f, t, s)
}
