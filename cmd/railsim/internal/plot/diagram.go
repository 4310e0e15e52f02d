package plot

import (
	"fmt"
	"math"

	"railsim/cmd/railsim/internal/diagram"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// Diagram steps a new world until the tick end, and draws every train's run
// beside its timetable. Distance is measured along a service's route.
func Diagram(w *sim.World, end sim.Tick, along *plan.Service, lang string) *Figure {
	l := w.Layout()
	d := &diagramPanel{layout: l, axis: diagram.NewAxis(l, along)}
	from, to := float64(l.Start), float64(l.Start)+end.Seconds()
	f := newFigure(titleOf(l, lang, "Train diagram"),
		fmt.Sprintf("%s to %s · along the route of train %s", clock(from), clock(to), along.ID))

	top, bottom := d.axis.Extent()
	margin, height := 0.05*(bottom-top), min(max(46*float64(len(d.axis.Stations)), 440), 1100)
	area := rect{pageLeft + 70, 112, pageRight, 112 + height}
	y := distanceAxis(bottom - top)
	y.from, y.to = bottom+margin, top-margin
	if len(d.axis.Stations) > 0 {
		y.step = 0 // they mark the axis
	}
	d.panel = newPanel(f, area, "", clockAxis(from, to), y)

	d.drawStations()
	for _, t := range w.Trains() {
		d.drawTimetable(t, end)
	}
	d.drawRuns(w, end)
	d.nameStations(lang)
	drawLegend(f, area.top-13, lineKey("actual", pen{colour: theme.Ink, width: 2}), key{"planned", func(f *Figure, at pt) {
		f.line(plannedPen(theme.Ink), xy(at.X-11, at.Y), xy(at.X+11, at.Y))
		drawBooking(f, at, theme.Ink)
	}})
	return f.finish(area.bottom+20, l.Plan.Credit)
}

type diagramPanel struct {
	*panel
	layout *plan.Layout
	axis   *diagram.Axis
}

func (d *diagramPanel) points(line diagram.Line) []pt {
	points := make([]pt, len(line))
	for i, m := range line {
		points[i] = d.at(d.x.from+m.Time.Seconds(), m.At)
	}
	return points
}

func (d *diagramPanel) drawStations() {
	for _, s := range d.axis.Stations {
		band := rect{d.left, d.at(0, s.From).Y - 0.5, d.right, d.at(0, s.To).Y + 0.5}
		d.fill(theme.Fade(theme.Masonry, 0.2), band.corners()...)
	}
}

func (d *diagramPanel) nameStations(lang string) {
	d.unclip()
	free := math.Inf(-1)
	for _, s := range d.axis.Stations {
		if at := xy(d.left-10, d.at(0, s.Middle()).Y); at.Y >= free {
			km := (s.Middle() - d.axis.Stations[0].Middle()) / 1000
			d.text(heading.shorten(d.layout.Stations[s.Index].Name.In(lang), at.X-10), xy(at.X, at.Y-6), heading.aligned(right))
			d.text(number(km, 1)+" km", xy(at.X, at.Y+9), note.aligned(right))
			free = at.Y + 30
		}
	}
}

func plannedPen(c theme.Colour) pen { return pen{colour: theme.Fade(c, 0.65), width: 1.2, dash: 4} }

func drawBooking(f *Figure, at pt, c theme.Colour) {
	f.disc(at, 2.4, sheet, pen{colour: c, width: 1.1})
}

func (d *diagramPanel) drawTimetable(t sim.Train, end sim.Tick) {
	c := topdown.Livery(t)
	for _, lap := range d.axis.Timetable(t.Service(), 0, end.Duration()) {
		points := d.points(lap)
		d.line(plannedPen(c), points...)
		for _, p := range points {
			drawBooking(d.panel.Figure, p, c)
		}
	}
}

// traceRuns steps the world until the tick end, and returns each train's trace.
func (d *diagramPanel) traceRuns(w *sim.World, end sim.Tick) []diagram.Trace {
	const samples = 2000
	trains := w.Trains()
	traces, odometers := make([]diagram.Trace, len(trains)), make([]track.Dist, len(trains))
	for ; w.Now() <= end; w.Run(max(end/samples, 1).Duration()) {
		for i, t := range trains {
			if t.OnMap() {
				traces[i].Add(d.axis, w.Now().Duration(), diagram.Middle(d.layout.Net, t), (t.Distance() - odometers[i]).Metres())
				odometers[i] = t.Distance()
			}
		}
	}
	return traces
}

func (d *diagramPanel) drawRuns(w *sim.World, end sim.Tick) {
	var tags []tag
	for i, trace := range d.traceRuns(w, end) {
		t := w.Trains()[i]
		for _, line := range trace.Lines {
			if c, points := topdown.Livery(t), d.points(line); len(points) > 1 {
				d.curve(pen{colour: c, width: 1.9}, points)
				tags = append(tags, tag{note.shorten(t.ID(), 120), anchorsOn(points), note.in(theme.Mix(c, theme.Ink, 0.2))})
			}
		}
	}
	for _, t := range tags {
		d.place(t, false)
	}
}

// anchorsOn returns places beside a train's line, from where it first moves.
func anchorsOn(line []pt) []anchor {
	var anchors []anchor
	level := line[0].Y
	for _, p := range line {
		if math.Abs(p.Y-level) > 22 && len(anchors) < 60 {
			anchors = append(anchors, anchor{p, track.Vec{X: 1}}, anchor{p, track.Vec{X: -1}})
			level = p.Y
		}
	}
	return append(anchors, anchor{line[len(line)/2], up})
}
