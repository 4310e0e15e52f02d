package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"railsim/internal/booking"
)

// read finds the separator and the layout by looking for a header.
func (r *reader) read(text []byte) error {
	var tables [][]line
	for _, separator := range ",;\t" {
		lines := split(text, separator)
		if len(lines) == 0 {
			return errors.New("it is empty")
		}
		if header := slices.IndexFunc(lines, isRowsHeader); header >= 0 {
			r.readRows(lines[header], lines[header+1:])
			return r.finish()
		}
		tables = append(tables, lines)
	}
	// A grid with no station that is known is still read, for the sake of its errors.
	for _, isLabel := range []func(string) bool{r.namesStation, isWords} {
		for _, lines := range tables {
			if header, labels := r.findGrid(lines, isLabel); header >= 0 {
				(&gridReader{r, lines[header:], labels}).read()
				return r.finish()
			}
		}
	}
	return r.whyNoHeader(slices.Concat(tables...))
}

func (r *reader) whyNoHeader(lines []line) error {
	for _, l := range lines {
		switch hasTrain, hasStation := l.heads(trainField), l.heads(stationField); {
		case hasTrain && hasStation:
			return fmt.Errorf(`row %d: the header has no column "arrive" or "depart"`, l.number)
		case hasTrain && l.heads(timeFields...):
			return fmt.Errorf(`row %d: the header has no column "station"`, l.number)
		case hasStation && l.heads(timeFields...):
			return fmt.Errorf(`row %d: the header has no column "train"`, l.number)
		case labelColumn(l, r.namesStation) >= 0:
			return fmt.Errorf("row %d: no row above this one names the trains", l.number)
		}
	}
	return errors.New("it has no header with the columns train, station and arrive or depart; " +
		"nor is it a grid, with a row of trains and then a row for each of the map's stations")
}

// columnField returns the field that heads a column of the rows layout, or nil.
func columnField(heading string) *field {
	switch booking.Fold(heading) {
	case "time", "時刻":
		return departField
	case "a", "d": // These are more likely trains, at the head of a grid.
		return nil
	}
	return fieldNamed(heading)
}

// heads reports whether a line has a heading for any of some fields.
func (l line) heads(wanted ...*field) bool {
	return slices.ContainsFunc(l.cells, func(cell string) bool { return slices.Contains(wanted, columnField(cell)) })
}

func isRowsHeader(l line) bool {
	return l.heads(trainField) && l.heads(stationField) && l.heads(timeFields...)
}

// isWrittenHeader reports whether a line starts as the header of a grid that this
// package has written. The rest of it is trains, whatever their ids.
func isWrittenHeader(l line) bool { return l.at(0) == stationField.name && l.at(1) == "" }

// findGrid looks for a row that has a label and calls. It returns which line is
// the header above that, or -1, and which column has the labels.
func (r *reader) findGrid(lines []line, isLabel func(string) bool) (header, labels int) {
	const longestTitle = 100 // lines
	for i, l := range lines[:min(len(lines), longestTitle)] {
		labels := labelColumn(l, isLabel)
		if labels < 0 {
			continue
		}
		if header := r.headerAmong(lines[:i], labels); header >= 0 {
			return header, labels
		}
	}
	return -1, -1
}

// labelColumn returns where a row of calls has its label, or -1 if it is no such row.
func labelColumn(l line, isLabel func(string) bool) int {
	const mostBefore = 2 // cells, such as a number and a distance
	first := slices.IndexFunc(l.cells, func(cell string) bool { return cell != "" })
	if isHeaderLabel(l.cells[first]) && !isLabel(l.cells[first]) {
		return -1
	}
	for column := first; column <= first+mostBefore && column < len(l.cells); column++ {
		if isLabel(l.cells[column]) && slices.ContainsFunc(l.cells[column+1:], isCall) {
			return column
		}
	}
	return -1
}

func (r *reader) namesStation(label string) bool {
	station, _ := r.splitLabel(label)
	return r.isStation(station)
}

func isWords(cell string) bool {
	return markOf(cell) == noMark && !isCall(cell) && !isHeaderLabel(cell)
}

func isHeaderLabel(cell string) bool {
	return fieldNamed(cell) == trainField || fieldNamed(cell) == stationField
}

// headerAmong returns which line names the trains, or -1. A title may have
// several cells too, so a line that says what it is comes first, and then the widest.
func (r *reader) headerAmong(lines []line, labels int) int {
	best, bestRank := -1, 0
	for i, l := range lines {
		rank := len(trainColumns(l, labels))
		switch {
		case rank == 0:
		case r.namesStation(l.at(labels)) && !isHeaderLabel(l.at(labels)):
			rank = 0
		case fieldNamed(l.at(labels)) == stationField && fieldNamed(l.at(labels-1)) == trainField:
			rank = 0 // It heads the rows layout, with no column of times.
		case slices.ContainsFunc(l.cells[:min(len(l.cells), labels+2)], func(cell string) bool { return fieldNamed(cell) == trainField }):
			rank += 2 << 20
		case isHeaderLabel(l.at(labels)) || l.at(labels) == "":
			rank += 1 << 20
		}
		if rank > bestRank {
			best, bestRank = i, rank
		}
	}
	return best
}

// sideHeadings head columns that may stand among the trains. They are folded.
var sideHeadings = strings.Fields("times arrdep km miles distance note notes remarks platform 着発 発着 キロ 営業キロ 備考 番線")

func trainColumns(header line, labels int) (columns []int) {
	written := isWrittenHeader(header)
	if !written && header.heads(arriveField) && header.heads(departField) {
		return nil // It heads the rows layout, with a column missing.
	}
	for i := labels + 1; i < len(header.cells); i++ {
		cell := header.cells[i]
		beside := isHeaderLabel(cell) || columnField(cell).isTime() || slices.Contains(sideHeadings, booking.Fold(cell))
		if cell != "" && (written || !beside) {
			columns = append(columns, i)
		}
	}
	return columns
}
