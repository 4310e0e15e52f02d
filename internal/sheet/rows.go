package sheet

import (
	"cmp"
	"slices"
)

func (r *reader) readRows(header line, lines []line) {
	columns := make([]*field, len(header.cells))
	for i, heading := range header.cells {
		switch f := columnField(heading); {
		case f == nil:
			r.ignore(heading)
		case slices.Contains(columns, f):
			r.errs.addf(header.number, "the columns %q and %q both give %s; remove one", header.cells[slices.Index(columns, f)], heading, f.name)
		default:
			columns[i] = f
		}
	}
	id := "" // A merged cell gives a train's id on its first row alone.
	for _, l := range lines {
		cell := func(f *field) string { return l.at(slices.Index(columns, f)) }
		station, untimed := cell(stationField), cell(arriveField)+cell(departField)+cell(passField) == ""
		isNote := untimed && (station == "" || l.filled() == 1 && !r.isStation(station) && l.afterGap)
		if isNote && l.filled() == 1 && cell(trainField) != "" {
			id = plainText(cell(trainField))
		}
		if isNote || columnField(station) == stationField && isRowsHeader(l) {
			continue
		}
		id = cmp.Or(plainText(cell(trainField)), id)
		switch {
		case id == "":
			r.errs.addf(l.number, "this call has no train")
		case station == "":
			r.errs.addf(l.number, "this call of train %q has no station", id)
		case slices.ContainsFunc(l.cells[min(len(l.cells), len(columns)):], func(cell string) bool { return cell != "" }):
			r.errs.addf(l.number, "this row has more cells than the header; put quotes round a name that holds the separator")
		default:
			r.readRow(l, columns, r.draft(id))
		}
	}
}

func (r *reader) readRow(l line, columns []*field, d *draft) {
	c := call{row: l.number}
	for i, f := range columns {
		switch text := l.at(i); {
		case f == nil || f == trainField:
		case f == stationField:
			c.Station = r.station(l.number, text)
		case f.isTime():
			r.setTime(l.number, d, &c, f, text)
		case markOf(text) == nothing:
			r.set(l.number, d, &c.Stop, f, "")
		default:
			r.set(l.number, d, &c.Stop, f, text)
		}
	}
	d.add(c)
}
