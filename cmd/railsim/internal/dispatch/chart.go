package dispatch

import (
	"math"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/diagram"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/schematic"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
)

// How much time the chart shows on each side of now.
const (
	past   = 6 * time.Minute
	future = 8 * time.Minute
)

// chart is the card with the time–distance diagram: time runs to the right, and
// the line from top to bottom. What trains did is solid, and what is booked is dashed.
type chart struct {
	main, axis *diagram.Axis  // of the map's main service, and the one in use
	area       signalbox.Area // of the schematic, when the main service was chosen
	selected   string         // the train for which the axis was chosen
	histories  map[string]*history
	trail      []sim.Fix // scratch
}

// A history is as much of a train's trail as has been placed on the axis.
type history struct {
	diagram.Trace
	last *sim.Fix
}

// chooseAxis keeps to the main service's route, unless the selected train calls
// at a station that is not on it.
func (c *chart) chooseAxis(w *sim.World, selected string) {
	l := w.Layout()
	if len(l.Services) == 0 || c.axis != nil && selected == c.selected {
		return
	}
	if c.main == nil {
		c.main = diagram.NewAxis(l, mainService(l, c.area))
	}
	offMain := func(stop plan.BookedStop) bool {
		_, on := c.main.Station(stop.Station)
		return !on
	}
	c.axis, c.selected, c.histories = c.main, selected, nil
	if t, ok := w.Train(selected); ok && slices.ContainsFunc(t.Service().Stops, offMain) {
		c.axis = diagram.NewAxis(l, t.Service())
	}
}

// mainService returns the longest service that calls at an area's station, or else the map's main one.
func mainService(l *plan.Layout, area signalbox.Area) (main *plan.Service) {
	callsThere := func(stop plan.BookedStop) bool { return area.Layout == l && stop.Station == area.Station }
	for i := range l.Services {
		if s := &l.Services[i]; slices.ContainsFunc(s.Stops, callsThere) && (main == nil || len(s.Stops) > len(main.Stops)) {
			main = s
		}
	}
	if main == nil {
		return diagram.MainService(l)
	}
	return main
}

// update reads what the world has recorded of some trains since it last did, so
// the picture does not depend on how often it is drawn.
func (c *chart) update(w *sim.World, trains []sim.Train) {
	known := c.histories
	c.histories = make(map[string]*history, len(trains))
	for _, t := range trains {
		h := known[t.ID()]
		if h == nil {
			h = new(history)
		}
		c.trail = t.Trail(c.trail[:0])
		for _, fix := range c.trail {
			if h.last == nil || fix.Tick > h.last.Tick {
				h.add(c.axis, fix)
			}
		}
		h.Forget(w.Now().Duration() - past - 5*time.Second)
		c.histories[t.ID()] = h
	}
}

func (h *history) add(a *diagram.Axis, fix sim.Fix) {
	const longestRun = 400 // metres between fixes; a train that seems to go further has been restarted
	run := 0.0
	if h.last != nil {
		run = min(fix.Point.Dist(h.last.Point), longestRun)
	}
	h.Add(a, fix.Tick.Duration(), fix.Point, run)
	h.last = &fix
}

// A grid turns marks into places on the screen.
type grid struct {
	ui.Rect
	from        time.Duration // at the left
	top, bottom float64       // on the axis
}

func (g grid) at(m diagram.Mark) ui.Pt {
	return canvas.XY(g.X+g.W*float64(m.Time-g.from)/float64(past+future), g.Y+g.H*(m.At-g.top)/(g.bottom-g.top))
}

func (g grid) points(line diagram.Line) []ui.Pt {
	points := make([]ui.Pt, len(line))
	for i, m := range line {
		points[i] = g.at(m)
	}
	return points
}

func (c *chart) show(f *ui.Frame, card ui.Rect, s *stage.Stage, trains []sim.Train) {
	r, w := f.Card(card), s.World
	if area := s.Schematic.Area(); area.Layout != c.area.Layout || area.Station != c.area.Station {
		*c = chart{area: area}
	}
	c.chooseAxis(w, s.Selected)
	if c.axis == nil {
		f.Text(r, f.T("dispatch.no-trains"), ui.Soft.Centred())
		return
	}
	c.update(w, trains)

	widest := 84.0
	for _, station := range c.axis.Stations {
		widest = max(widest, ui.Small.Width(f.Lang.Text(w.Layout().Stations[station.Index].Name)))
	}
	names, now := ui.CutLeft(&r, min(widest, 0.4*r.W)), w.Now().Duration()
	names.X, names.W = names.X-theme.Gap, names.W+theme.Gap
	ui.CutBottom(&r, 12)
	g := grid{Rect: r, from: max(now-past, -30*time.Second)} // A game's start has no past to show.
	g.top, g.bottom = c.axis.Extent()
	c.showStations(f, g, names, w.Layout())
	showTimes(f, g, w.Layout().Start)

	f.Clip(r.Inset(-4), func() {
		for _, t := range trains {
			for _, lap := range c.axis.Timetable(t.Service(), g.from, g.from+past+future) {
				points, colour := g.points(lap), theme.Fade(lineColour(t), 0.7)
				f.Paint(func(c *canvas.Canvas) { c.Dashed(points, 1.2, 4, colour) })
			}
		}
		f.Line(g.at(diagram.Mark{Time: now, At: g.top}), g.at(diagram.Mark{Time: now, At: g.bottom}), 1.5, theme.Accent)
		for _, t := range trains {
			c.showRun(f, g, s, t)
		}
	})
	c.showNames(f, g, s, trains)
}

func (c *chart) showStations(f *ui.Frame, g grid, names ui.Rect, l *plan.Layout) {
	free := math.Inf(-1)
	for _, station := range c.axis.Stations {
		if y := g.at(diagram.Mark{At: station.Middle()}).Y; y >= free {
			f.Line(canvas.XY(g.X, y), canvas.XY(g.Right(), y), 1, theme.PanelLine)
			f.Text(canvas.XYWH(names.X, y-7, names.W-theme.Gap, 14), f.Lang.Text(l.Stations[station.Index].Name), ui.Small.Right())
			free = y + 13
		}
	}
}

func showTimes(f *ui.Frame, g grid, mapStart plan.Clock) {
	every := 2 * time.Minute
	if g.W < 290 {
		every = 5 * time.Minute
	}
	start := time.Duration(mapStart) * time.Second
	for t := (start + g.from).Truncate(every); t < start+g.from+past+future; t += every {
		if x := g.at(diagram.Mark{Time: t - start}).X; x > g.X && x < g.Right()-8 && t >= 0 {
			f.Line(canvas.XY(x, g.Y), canvas.XY(x, g.Bottom()), 1, theme.PanelHigh)
			f.Text(ui.Around(canvas.XY(x, g.Bottom()+14), 50, 12), lang.Minute(plan.Clock(t/time.Second)), ui.Small.Centred())
		}
	}
}

// showRun draws what a train has done, and a dot where it is.
func (c *chart) showRun(f *ui.Frame, g grid, s *stage.Stage, t sim.Train) {
	width := 2.0
	if t.ID() == s.Selected || t.ID() == s.Show.Hover.Train {
		width = 3.5
	}
	for _, line := range c.histories[t.ID()].Lines {
		f.Polyline(g.points(line), width, lineColour(t))
	}
	if at, on := c.dot(g, s.World, t); on {
		f.Disc(at, width+1.5, lineColour(t))
	}
}

// dot returns where a train now is on the chart, if it is on the axis.
func (c *chart) dot(g grid, w *sim.World, t sim.Train) (ui.Pt, bool) {
	if !t.OnMap() {
		return ui.Pt{}, false
	}
	at, on := c.axis.Place(diagram.Middle(w.Layout().Net, t))
	return g.at(diagram.Mark{Time: w.Now().Duration(), At: at}), on
}

// showNames names the dots, so that a line is not known by its colour alone.
// Trains that are close together are named in a row, as far as there is room.
func (c *chart) showNames(f *ui.Frame, g grid, s *stage.Stage, trains []sim.Train) {
	var written []ui.Rect
	for _, t := range trains {
		at, on := c.dot(g, s.World, t)
		name := schematic.TrainName(t, f.Code())
		box := canvas.XYWH(at.X+8, min(max(at.Y, g.Y), g.Bottom())-7, ui.Small.Width(name)+6, 14)
		for slices.ContainsFunc(written, box.Overlaps) {
			box.X += 4
		}
		if on && box.Right() <= g.Right() {
			written = append(written, box)
			f.Rect(box, 3, theme.Fade(theme.Panel, 0.85))
			f.Text(box, name, ui.Small.In(lineColour(t)).Centred())
			if !f.ForFingers() && f.Clicked(box) { // A finger has the board for that.
				selectTrain(s, t)
			}
		}
	}
}

// lineColour is a train's livery, lightened to show on a dark card.
func lineColour(t sim.Train) theme.Colour { return theme.Mix(topdown.Livery(t), theme.White, 0.3) }
