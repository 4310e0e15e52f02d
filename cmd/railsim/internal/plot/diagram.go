package plot

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// Diagram steps a new world until the tick end, and draws every train's run
// beside its timetable. Distance is measured along a journey's longest leg.
func Diagram(w *sim.World, end sim.Tick, along *Journey, lang string) *Figure {
	l := w.Layout()
	d, leg := &diagram{layout: l}, longestLeg(along)
	d.follow(leg)
	if order := d.inOrder(); len(order) > 1 && order[0] > order[len(order)-1] {
		slices.Reverse(leg) // so that stations come in the map's order
		d.follow(leg)
	}
	from, to := float64(l.Start), float64(l.Start)+end.Seconds()
	f := newFigure(titleOf(l, lang, "Train diagram"),
		fmt.Sprintf("%s to %s · along the route of train %s", clock(from), clock(to), along.train.ID()))

	top, bottom := 0.0, d.route.length
	for _, s := range d.stations {
		top, bottom = min(top, s.from), max(bottom, s.to)
	}
	margin, height := 0.05*(bottom-top), min(max(46*float64(len(d.stations)), 440), 1100)
	area := rect{pageLeft + 70, 112, pageRight, 112 + height}
	y := distanceAxis(bottom - top)
	y.from, y.to = bottom+margin, top-margin
	if len(d.stations) > 0 {
		y.step = 0 // they mark the axis
	}
	d.panel = f.panel(area, "", clockAxis(from, to), y)

	d.drawStations()
	for _, t := range w.Trains() {
		d.drawTimetable(t)
	}
	d.drawRuns(w, end)
	d.nameStations(lang)
	f.legend(area.top-13, lineKey("actual", pen{colour: theme.Ink, width: 2}), key{"planned", func(f *Figure, at pt) {
		f.line(plannedPen(theme.Ink), xy(at.X-11, at.Y), xy(at.X+11, at.Y))
		f.booking(at, theme.Ink)
	}})
	return f.finish(area.bottom+20, l.Plan.Credit)
}

type diagram struct {
	*panel
	layout   *plan.Layout
	route    *route
	stations map[int]reach // those on the route, by their index in the layout
}

// A reach is the stretch of the route that a station's platforms cover.
type reach struct{ from, to float64 }

func (r reach) middle() float64 { return (r.from + r.to) / 2 }

// follow makes a leg the route, and finds the stations on it.
func (d *diagram) follow(leg []moment) {
	d.route, d.stations = newRoute(leg), map[int]reach{}
	for i, station := range d.layout.Stations {
		for _, p := range station.Platforms {
			at, on := d.route.place(d.layout.Net.Tracks[p.Track].Pose((p.From + p.To) / 2).Point)
			if _, found := d.stations[i]; on && !found {
				d.stations[i] = reach{at - p.Length().Metres()/2, at + p.Length().Metres()/2}
			}
		}
	}
}

// inOrder returns the stations' indices from the top of the page down.
func (d *diagram) inOrder() []int {
	return slices.SortedFunc(maps.Keys(d.stations), func(a, b int) int {
		return cmp.Or(cmp.Compare(d.stations[a].from, d.stations[b].from), a-b)
	})
}

func (d *diagram) drawStations() {
	for _, i := range d.inOrder() {
		band := rect{d.left, d.at(0, d.stations[i].from).Y - 0.5, d.right, d.at(0, d.stations[i].to).Y + 0.5}
		d.fill(theme.Fade(theme.Masonry, 0.2), band.corners()...)
	}
}

func (d *diagram) nameStations(lang string) {
	d.unclip()
	order, free := d.inOrder(), math.Inf(-1)
	for _, i := range order {
		s := d.stations[i]
		if at := xy(d.left-10, d.at(0, s.middle()).Y); at.Y >= free {
			first := d.stations[order[0]]
			d.text(heading.shorten(d.layout.Stations[i].Name.In(lang), at.X-10), xy(at.X, at.Y-6), heading.aligned(right))
			d.text(number((s.middle()-first.middle())/1000, 1)+" km", xy(at.X, at.Y+9), note.aligned(right))
			free = at.Y + 30
		}
	}
}

func plannedPen(c theme.Colour) pen { return pen{colour: theme.Fade(c, 0.65), width: 1.2, dash: 4} }

func (f *Figure) booking(at pt, c theme.Colour) { f.disc(at, 2.4, sheet, pen{colour: c, width: 1.1}) }

// drawTimetable joins a train's booked times, for each lap that has any.
func (d *diagram) drawTimetable(t sim.Train) {
	s, c := t.Service(), topdown.Livery(t)
	for lap := range max(s.Laps, 1) {
		shift := time.Duration(d.layout.Start)*time.Second + s.Shift + time.Duration(lap)*s.Every
		var points []pt
		for _, stop := range s.Stops {
			for _, booked := range []*time.Duration{stop.Arrive, stop.Depart} {
				if station, on := d.stations[stop.Station]; on && booked != nil {
					points = append(points, d.at((shift+*booked).Seconds(), station.middle()))
				}
			}
		}
		if len(points) == 0 || points[0].X > d.right {
			return
		}
		d.line(plannedPen(c), points...)
		for _, p := range points {
			d.booking(p, c)
		}
	}
}

// A thread is a train's line, as far as it has been drawn.
type thread struct {
	points  []pt
	at, run float64 // its place on the route and the train's distance, at the last point
	covered float64 // how far the line has gone along the route
}

// drawRuns draws a line for each stretch that a train runs along the route.
func (d *diagram) drawRuns(w *sim.World, end sim.Tick) {
	const looks = 2000
	trains := w.Trains()
	threads := make([]thread, len(trains))
	var tags []tag
	draw := func(t sim.Train, points []pt) {
		if c := topdown.Livery(t); len(points) > 1 {
			d.curve(pen{colour: c, width: 1.9}, points)
			tags = append(tags, tag{note.shorten(t.ID(), 120), anchorsOn(points), note.in(theme.Mix(c, theme.Ink, 0.2))})
		}
	}
	for ; w.Now() <= end; w.Run(max(end/looks, 1).Duration()) {
		for i, t := range trains {
			th, run := &threads[i], t.Distance().Metres()
			at, on := 0.0, t.OnMap()
			if on {
				at, on = d.route.place(middleOf(d.layout.Net, t))
			}
			if !on || th.points == nil || math.Abs(at-th.at) > run-th.run+abreast { // it has left the route, or come round to its start
				if th.covered > 4*abreast { // and did not merely cross it
					draw(t, th.points)
				}
				*th = thread{at: at}
			}
			if on {
				*th = thread{append(th.points, d.at(d.x.from+w.Now().Seconds(), at)), at, run, th.covered + math.Abs(at-th.at)}
			}
		}
	}
	for i, t := range trains {
		draw(t, threads[i].points)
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
