package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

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

func isCall(cell string) bool {
	rest, _ := cutPassMark(cell)
	_, timed := parseTime(rest)
	return timed || markOf(cell) == callsToo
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
	if isDitto(station) {
		station = ""
	}
	row := gridRow{l, cmp.Or(g.kindBeside(b, l), f)}
	hasCalls := slices.ContainsFunc(b.trains, func(column int) bool { return isCall(l.at(column)) || markOf(l.at(column)) == passes })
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

func isDitto(cell string) bool { return cell == "〃" || cell == `"` || cell == "同" }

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
