package sheet

import (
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

// WriteRows writes a row for each stop of each run.
func WriteRows(w io.Writer, runs []plan.Train, more ...Column) error {
	columns := slices.DeleteFunc(slices.Clone(fields), func(f *field) bool { return !f.always && !f.usedBy(runs) })
	out := csv.NewWriter(w)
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
				row = append(row, f.cell(&runs[r], &runs[r].Stops[s]).String())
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

// WriteGrid writes stations down and trains across, in order of time. A station
// comes again as often as it takes for every train to read downwards.
func WriteGrid(w io.Writer, runs []plan.Train) error {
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
	g := gridWriter{out: csv.NewWriter(w), runs: runs, visits: visits}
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
	out    *csv.Writer
	runs   []plan.Train
	visits []string // the stations, from the top
	places [][]int  // by run and stop: its index in visits
}

func (g *gridWriter) writeRunField(label, kind string, f *field) {
	row := []string{label, kind}
	for i := range g.runs {
		row = append(row, f.cell(&g.runs[i], nil).String())
	}
	g.out.Write(row)
}

// writeVisit writes a row for each field that any train has at a visit.
func (g *gridWriter) writeVisit(v int) {
	station := g.visits[v]
	// A reader tells two visits to one station apart by a row that comes again.
	twice := v > 0 && g.visits[v-1] == station || v+1 < len(g.visits) && g.visits[v+1] == station
	order := slices.Concat([]*field{arriveField, departField, passField}, slices.DeleteFunc(slices.Clone(fields), (*field).isTime))
	for _, f := range order {
		if !f.ofStop || f == stationField {
			continue
		}
		row, used := []string{Text(station), f.name}, f == arriveField && twice
		for r := range g.runs {
			cell := g.cell(r, v, f)
			row, used = append(row, cell), used || cell != "" && cell != passesCell
		}
		if used {
			g.out.Write(row)
		}
	}
}

func (g *gridWriter) cell(run, visit int, f *field) string {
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
	return f.cell(t, s).String()
}
