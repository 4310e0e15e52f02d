package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"railsim/internal/booking"
	"railsim/sim/plan"
)

// A gridReader reads stations down and trains across. A sheet may have several
// blocks, one under another, each with its own header.
type gridReader struct {
	*reader
	lines  []line // from the first header on
	labels int    // the column that has the stations
}

// A block is a header and the rows under it.
type block struct {
	header    line
	trains    []int // the columns that have trains
	visits    []*visit
	runFields []gridRow
}

// A visit is the rows of a block for one call at a station.
type visit struct {
	station string
	rows    []gridRow
}

type gridRow struct {
	line
	field *field // nil for a time that is not said to be of any kind
}

// findGrid looks for a row that has a station and more, and for the header above it.
func (r *reader) findGrid(lines []line) (*gridReader, bool) {
	for i, l := range lines {
		labels := slices.IndexFunc(l.cells[:min(len(l.cells), 3)], func(cell string) bool {
			name, _ := r.splitLabel(cell)
			return r.isStation(name)
		})
		if labels < 0 || isHeaderLabel(l.at(0)) && labels > 0 || !slices.ContainsFunc(l.cells[labels+1:], isCall) {
			continue
		}
		if header := headerAmong(lines[:i], labels); header >= 0 {
			return &gridReader{r, lines[header:], labels}, true
		}
	}
	// Perhaps no station is known, but the header says what it is.
	for i, l := range lines[:max(0, len(lines)-1)] {
		if fieldNamed(l.at(0)) == stationField && len(trainColumns(l, 0)) > 0 && slices.ContainsFunc(lines[i+1].cells[1:], isCall) {
			return &gridReader{r, lines[i:], 0}, true
		}
	}
	return nil, false
}

func isCall(cell string) bool {
	rest, _ := cutPassMark(cell)
	_, timed := parseTime(rest)
	return timed || markOf(cell) == callsToo
}

func isHeaderLabel(cell string) bool {
	return fieldNamed(cell) == trainField || fieldNamed(cell) == stationField
}

// headerAmong returns which line names the trains, or -1. A title may have
// several cells too, so a line that says what it is comes first, and then the widest.
func headerAmong(lines []line, labels int) int {
	best, bestRank := -1, 0
	for i, l := range lines {
		rank := len(trainColumns(l, labels))
		switch {
		case rank == 0:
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

// sideHeadings head columns that may stand among the trains.
var sideHeadings = strings.Fields("time times arrdep km miles distance note notes remarks platform 着発 発着 キロ 営業キロ 備考 番線")

func trainColumns(header line, labels int) (columns []int) {
	for i := labels + 1; i < len(header.cells); i++ {
		cell := header.cells[i]
		if cell != "" && !isHeaderLabel(cell) && !slices.ContainsFunc(sideHeadings, func(side string) bool { return booking.Fold(side) == booking.Fold(cell) }) {
			columns = append(columns, i)
		}
	}
	return columns
}

// kindInLabel finds the "arr" of "Ashby arr." or "Ashby (arr)", and the "着" of "芦原着".
var kindInLabel = regexp.MustCompile(`^(.+?)(?:[\s\p{Zs}(（]+([^\s\p{Zs}()（）]+)[)）]?|(着|発))$`)

// splitLabel returns a row's station, and the field if the label names one too.
func (r *reader) splitLabel(label string) (station string, f *field) {
	m := kindInLabel.FindStringSubmatch(label)
	if m == nil || r.isStation(label) {
		return label, nil
	}
	if f := fieldNamed(m[2] + m[3]); f != nil && f.ofStop && f != stationField {
		return m[1], f
	}
	return label, nil
}

func (g *gridReader) read() {
	first := g.lines[0]
	var b *block
	for _, l := range g.lines {
		if b == nil || g.startsBlock(l, first, b) {
			g.readBlock(b)
			b = &block{header: l, trains: trainColumns(l, g.labels)}
		} else {
			g.addRow(b, l)
		}
	}
	g.readBlock(b)
}

// startsBlock reports whether a line is a header, as the first was.
func (g *gridReader) startsBlock(l, first line, b *block) bool {
	label := l.at(g.labels)
	if len(b.visits) == 0 || len(trainColumns(l, g.labels)) == 0 || g.kindBeside(b, l) != nil {
		return false
	}
	if label == "" {
		// The second row of a station may have no label either.
		return first.at(g.labels) == "" && l.afterGap && !slices.ContainsFunc(l.cells, func(cell string) bool { return strings.Contains(cell, ":") })
	}
	return label == first.at(g.labels) || isHeaderLabel(label) && !g.isStation(label)
}

// kindBeside returns the field that a row names between its label and the trains, or nil.
func (g *gridReader) kindBeside(b *block, l line) *field {
	for column := g.labels + 1; column < b.trains[0]; column++ {
		if f := fieldNamed(l.at(column)); f != nil && f != trainField && f != stationField {
			return f
		}
	}
	return nil
}

// addRow works out what a row holds.
func (g *gridReader) addRow(b *block, l line) {
	station, f := g.splitLabel(l.at(g.labels))
	if named := fieldNamed(station); named != nil && !g.isStation(station) {
		station, f = "", named
	}
	row := gridRow{l, cmp.Or(g.kindBeside(b, l), f)}
	hasCalls := slices.ContainsFunc(b.trains, func(column int) bool { return isCall(l.at(column)) })
	switch {
	case row.field == trainField || row.field == stationField:
		return
	case row.field != nil && !row.field.ofStop:
		b.runFields = append(b.runFields, row)
		return
	case row.field == nil && !hasCalls && !g.isStation(station) && (station != "" || l.afterGap || len(b.visits) == 0):
		if l.filled() > 1 {
			g.ignore(station)
		}
		return
	case station == "" && len(b.visits) == 0:
		g.errs.addf(l.number, "this row has no station")
		return
	}
	g.checkColumns(b, l)
	var last *visit
	if n := len(b.visits); n > 0 {
		last = b.visits[n-1]
	}
	if station == "" {
		station = last.station
	} else {
		station = g.station(l.number, station)
	}
	if last != nil && last.station == station && last.takes(row.field) {
		last.rows = append(last.rows, row)
	} else {
		b.visits = append(b.visits, &visit{station, []gridRow{row}})
	}
}

// checkColumns reports a time that is under no train.
func (g *gridReader) checkColumns(b *block, l line) {
	for column := b.trains[0]; column < len(l.cells); column++ {
		if b.header.at(column) == "" && isCall(l.cells[column]) {
			g.errs.addf(l.number, "the time %q is in column %d, which has no train in row %d", l.cells[column], column+1, b.header.number)
		}
	}
}

// takes reports whether a visit can have another row for a field. It has at
// most one of each, or two plain times: the arrival and the departure.
func (v *visit) takes(f *field) bool {
	if f == nil {
		return len(v.plainRows()) < 2
	}
	return !slices.ContainsFunc(v.rows, func(row gridRow) bool { return row.field == f })
}

func (v *visit) plainRows() []gridRow {
	return slices.DeleteFunc(slices.Clone(v.rows), func(row gridRow) bool { return row.field != nil })
}

func (g *gridReader) readBlock(b *block) {
	if b == nil {
		return
	}
	seen := map[string]bool{}
	for _, column := range b.trains {
		d := g.draft(plainText(b.header.at(column)))
		if seen[d.ID] {
			g.errs.addf(b.header.number, "two columns are headed %q; give each train its own id", d.ID)
			continue
		}
		seen[d.ID] = true
		for _, row := range b.runFields {
			g.set(row.number, d, nil, row.field, row.at(column))
		}
		g.readColumn(b, column, d)
	}
}

// readColumn adds a column's calls to a run. One whose times fall is read upwards.
func (g *gridReader) readColumn(b *block, column int, d *draft) {
	visits, upwards := slices.All(b.visits), b.readsUpwards(column)
	if upwards {
		visits = slices.Backward(b.visits)
	}
	before, endsPlainly := len(d.Stops), false
	for _, v := range visits {
		c := g.readCall(v, column, d, upwards)
		if c.calls || cmp.Or(c.Arrive, c.Depart, c.Pass) != nil {
			d.add(c)
			endsPlainly = upwards || len(v.plainRows()) > 0
		}
	}
	// Where the rows do not say which a time is, a train leaves its first stop and arrives at its last.
	if stops := d.Stops[before:]; len(stops) > 1 && endsPlainly {
		if first := &stops[0]; first.Depart == nil {
			first.Arrive, first.Depart = nil, first.Arrive
		}
		if last := &stops[len(stops)-1]; last.Arrive == nil {
			last.Arrive, last.Depart = last.Depart, nil
		}
	}
}

func (g *gridReader) readCall(v *visit, column int, d *draft, upwards bool) call {
	c := call{Stop: plan.Stop{Station: v.station}, row: v.rows[0].number}
	plain := len(v.plainRows())
	for _, row := range v.rows {
		f := row.field
		if f == nil {
			f, plain = departField, plain-1
			if plain > 0 {
				f = arriveField
			}
		}
		if f.isTime() {
			g.setTime(row.number, d, &c, f, row.at(column))
		} else if markOf(row.at(column)) == nothing {
			g.set(row.number, d, &c.Stop, f, "")
		} else {
			g.set(row.number, d, &c.Stop, f, row.at(column))
		}
	}
	if upwards && c.Arrive != nil && c.Depart != nil && !follows(*c.Arrive, *c.Depart) {
		c.Arrive, c.Depart = c.Depart, c.Arrive
	}
	return c
}

// follows reports whether one time of day is within twelve hours after another.
func follows(earlier, later plan.Clock) bool { return ((later-earlier)%day+day)%day < day/2 }

// readsUpwards reports whether a column's times fall from station to station more often than they rise.
func (b *block) readsUpwards(column int) bool {
	var times []plan.Clock
	for _, v := range b.visits {
		for _, row := range v.rows {
			text, _ := cutPassMark(row.at(column))
			if at, ok := parseTime(text); ok && (row.field == nil || row.field.isTime()) {
				times = append(times, at)
				break
			}
		}
	}
	rises := 0
	for i := 1; i < len(times); i++ {
		switch {
		case times[i] == times[i-1]:
		case follows(times[i-1], times[i]) || times[i] >= day && times[i] > times[i-1]:
			rises++
		default:
			rises--
		}
	}
	return rises < 0
}
