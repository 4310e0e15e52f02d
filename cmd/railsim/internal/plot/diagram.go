package plot

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"
	"time"

	"railsim/cmd/railsim/internal/diagram"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// A Diagram is every train's run beside its timetable. Set its fields, Record a
// world at each Interval from From to To, and then take its Figure.
type Diagram struct {
	Axis     *diagram.Axis
	Along    plan.Text         // the train whose route is the axis, if any
	Stations []diagram.Station // those to show, from the top; nil for the whole axis
	From, To sim.Tick
	Width    float64 // in points; 0 to suit the traffic

	runs    []*trainRun // in order of appearance
	byTrain map[string]*trainRun
}

// A trainRun is what one train did on the axis.
type trainRun struct {
	diagram.Trace
	train    sim.Train
	odometer track.Dist
}

// Interval returns how often to Record: often enough to show a short stop, unless
// the time shown is days.
func (d *Diagram) Interval() sim.Tick {
	span := d.To - d.From
	return max(min(span/2000, sim.Tick(5*time.Second/sim.Step)), span/40_000, 1)
}

// Record notes where the trains are.
func (d *Diagram) Record(w *sim.World) {
	if d.byTrain == nil {
		d.byTrain = map[string]*trainRun{}
	}
	for _, t := range w.Trains() {
		if !t.OnMap() {
			continue
		}
		r := d.byTrain[t.ID()]
		if r == nil {
			r = &trainRun{train: t}
			d.runs, d.byTrain[t.ID()] = append(d.runs, r), r
		}
		r.Add(d.Axis, w.Now().Duration(), diagram.Middle(w.Layout().Net, t), (t.Distance() - r.odometer).Metres())
		r.odometer = t.Distance()
	}
}

// Figure draws what has been recorded, against a world's timetable. A time too
// long for the width goes on in further rows.
func (d *Diagram) Figure(w *sim.World, code string) *Figure {
	const top, rowGap = 112, 46
	l, f := w.Layout(), newFigure(code)
	line := newStationColumn(f, l, d.Axis, d.Stations)
	length := d.length(line)
	// By default, all the rows together have about the shape of a sheet of paper.
	f.width = cmp.Or(d.Width, min(max(100*math.Round(math.Sqrt(1.5*length*line.height())/100), pageWidth), 4000))
	facts := []string{f.words.T("plot.window", "From", clock(secondOfDay(l, d.From.Duration())), "To", clock(secondOfDay(l, d.To.Duration())))}
	if d.Along != (plan.Text{}) {
		facts = append(facts, f.words.T("plot.along", "Train", f.words.Text(d.Along)))
	}
	f.head(l, f.words.T("plot.diagram"), facts...)
	drawLegend(f, top-13, lineKey(f.words.T("plot.actual"), pen{colour: theme.Ink, width: 2}), lineKey(f.words.T("plot.planned"), plannedPen(theme.Ink)))

	area := rect{line.left(), top, line.right(), top + line.height()}
	span := d.rowSpan(area, length)
	perSecond := area.width() / span.Seconds()
	for from := d.From.Duration(); from < d.To.Duration(); from += span {
		r := diagramRow{layout: l, from: from, to: min(from+span, d.To.Duration())}
		area.right = area.left + perSecond*(r.to-r.from).Seconds()
		x := clockAxis(secondOfDay(l, r.from), secondOfDay(l, r.to), (r.to-r.from).Seconds()*perSecond/60)
		r.panel = newPanel(f, area, "", x, line.axis())
		r.drawMinutes()
		line.drawLines(r.panel)
		for _, t := range w.Trains() {
			r.drawTimetable(d.Axis, t)
		}
		r.drawRuns(d.runs)
		line.drawNames(r.panel)
		area.top, area.bottom = area.bottom+rowGap, area.bottom+rowGap+area.height()
	}
	bottom := area.top - rowGap + 20
	if missing := d.stationsOffAxis(f, l); missing != "" {
		f.text(note.shorten(missing, f.rightMargin()-pageLeft), xy(pageLeft, bottom+16), note)
		bottom += 18
	}
	return f.finish(bottom, l.Plan.Credit)
}

func secondOfDay(l *plan.Layout, since time.Duration) float64 {
	return float64(l.Start) + since.Seconds()
}

// stationsOffAxis says which stations are not shown, unless they were not asked for.
func (d *Diagram) stationsOffAxis(f *Figure, l *plan.Layout) string {
	var names []string
	for i, s := range l.Stations {
		if _, on := d.Axis.Station(i); !on && !s.NoPassengers {
			names = append(names, f.words.Text(s.Name))
		}
	}
	if names == nil || d.Stations != nil {
		return ""
	}
	return f.words.T("plot.off-axis", "Stations", strings.Join(names, f.words.T("plot.comma")))
}

// length returns how long the rows must be in all, for each train of the busiest
// hour to have room for its name.
func (d *Diagram) length(line *stationColumn) float64 {
	const perTrain, leastHour = 20, 80 // points
	return (d.To - d.From).Duration().Hours() * max(perTrain*d.busiestHour(line), leastHour)
}

// rowSpan returns how much time to put in a row: all of it, or else whole hours.
func (d *Diagram) rowSpan(row rect, length float64) time.Duration {
	const (
		squeeze = 1.25       // to save a row
		tallest = 20_000     // points, for all the rows
		largest = 30_000_000 // square points
	)
	whole := (d.To - d.From).Duration()
	rows := min(math.Ceil(length/squeeze/row.width()), math.Floor(min(tallest, largest/row.width())/row.height()))
	return min(whole, time.Duration(math.Ceil(whole.Hours()/max(rows, 1)))*time.Hour)
}

// busiestHour returns the most times that trains run the length of the line in an hour.
func (d *Diagram) busiestHour(line *stationColumn) (most float64) {
	low, high := min(line.top, line.bottom), max(line.top, line.bottom)
	within := func(m diagram.Mark) float64 { return min(max(m.At, low), high) }
	byHour := map[time.Duration]float64{}
	for _, r := range d.runs {
		for _, marks := range r.Lines {
			for i, m := range marks[1:] {
				hour := m.Time.Truncate(time.Hour)
				byHour[hour] += math.Abs(within(m)-within(marks[i])) / (high - low)
				most = max(most, byHour[hour])
			}
		}
	}
	return most
}

// A diagramRow is the panel for one stretch of a diagram's time.
type diagramRow struct {
	*panel
	layout   *plan.Layout
	from, to time.Duration
}

// points returns as much of a line as crosses the row.
func (r diagramRow) points(line diagram.Line) (points []pt) {
	first := sort.Search(len(line), func(i int) bool { return line[i].Time > r.from })
	last := sort.Search(len(line), func(i int) bool { return line[i].Time >= r.to })
	for _, m := range line[max(first-1, 0):min(last+1, len(line))] {
		points = append(points, r.at(secondOfDay(r.layout, m.Time), m.At))
	}
	return points
}

// drawMinutes adds fine lines between the times that are labelled, and darkens the hours.
func (r diagramRow) drawMinutes() {
	fine := clockAxis(r.x.from, r.x.to, r.rect.width()/12)
	for _, second := range fine.marks() {
		with := pen{colour: rule, width: 0.6}
		if math.Mod(second, 3600) == 0 {
			with = pen{colour: theme.Mix(sheet, theme.Ink, 0.22), width: 1}
		}
		x := r.at(second, 0).X
		r.line(with, xy(x, r.top), xy(x, r.bottom))
	}
}

func plannedPen(c theme.Colour) pen { return pen{colour: theme.Fade(c, 0.65), width: 1.1, dash: 4} }

// drawTimetable draws a train's booked lines and, if minutes are far enough apart
// to tell, a ring at each booked time.
func (r diagramRow) drawTimetable(a *diagram.Axis, t sim.Train) {
	c, ringed := topdown.Livery(t), r.rect.width()/(r.to-r.from).Minutes() >= 10
	for _, lap := range a.Timetable(t.Service(), r.from, r.to) {
		points := r.points(lap)
		r.line(plannedPen(c), points...)
		for _, p := range points {
			if ringed || len(lap) == 1 {
				r.disc(p, 2.2, sheet, pen{colour: c, width: 1})
			}
		}
	}
}

// drawRuns draws and names the trains' lines. Empty stock has a thin one.
func (r diagramRow) drawRuns(runs []*trainRun) {
	var labels []lineLabel
	for _, run := range runs {
		with := pen{colour: topdown.Livery(run.train), width: 1.8}
		if stops := run.train.Service().Stops; len(stops) > 0 && !slices.ContainsFunc(stops, func(s plan.BookedStop) bool { return !s.NoPassengers }) {
			with.width = 0.9
		}
		label := lineLabel{words: note.shorten(r.words.Text(run.train.Name()), 140), style: trainName.in(theme.Mix(with.colour, theme.Ink, 0.3))}
		for _, line := range run.Lines {
			if points := r.points(line); len(points) > 1 {
				r.curve(with, points)
				label.lines = append(label.lines, points)
			}
		}
		if label.lines != nil {
			labels = append(labels, label)
		}
	}
	r.nameLines(labels)
}
