package builder

import (
	"strconv"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// A painter draws the builder's marks on the map.
type painter struct {
	*canvas.Canvas
	camera topdown.Camera
}

func (p painter) screen(places ...track.Point) []canvas.Pt {
	pts := make([]canvas.Pt, len(places))
	for i, place := range places {
		pts[i] = p.camera.ToScreen(place)
	}
	return pts
}

// width returns the points that a width in metres takes, but at least some.
func (p painter) width(metres, least float64) float64 { return max(metres*p.camera.Zoom, least) }

// along returns the line of a span, moved some points to its left.
func (p painter) along(net *track.Network, s track.Span, left float64) []canvas.Pt {
	n := min(track.Dist(s.Length().Metres()*p.camera.Zoom/6), 1500) + 2
	pts := make([]canvas.Pt, n+1)
	for i := range pts {
		pose := net.Tracks[s.Track].Pose(s.From + s.Length()/n*track.Dist(i))
		pts[i] = p.camera.ToScreen(pose.Add(pose.Dir.Left().Scale(left / p.camera.Zoom)))
	}
	return pts
}

// added draws new works. Track takes the colour of its speed, and is
// broken into dashes where that is low.
func (p painter) added(net *track.Network, w gesture.Works, comb bool) {
	width := p.width(2.2, 4)
	for _, s := range w.Track {
		t := net.Tracks[s.Track]
		if comb {
			topdown.Comb(p.Canvas, p.camera, t.Chain)
		}
		p.Polyline(p.along(net, s, 0), width+2.5, theme.Ink)
		for _, l := range t.Limits {
			if l.To > s.From {
				p.speed(p.along(net, track.Span{Track: s.Track, From: max(l.From, s.From), To: l.To}, 0), width, l.Speed, t.Speed)
			}
		}
	}
	p.lineside(net, w, theme.Good)
}

// works draws a band under a line wherever it is off the ground, in the chart's colours.
func (p painter) works(net *track.Network, line gesture.Profile) {
	for run := range runs(line, func(s gesture.Section) relief.Kind { return s.Kind }) {
		if run[0].Kind == relief.AtGrade {
			continue
		}
		band := p.Ribbon(p.width(14, 15), 0, workStyles[run[0].Kind].colour)
		through := func(on track.Position, by track.Dist) {
			on.At += by * track.Dist(on.Facing)
			pose := net.Pose(on)
			band.Through(p.camera.ToScreen(pose.Point), canvas.XY(pose.Dir.X, -pose.Dir.Y).Left())
		}
		through(run[0].On, (run[0].From-run[0].To)/2)
		for _, s := range run {
			through(s.On, (s.To-s.From)/2)
		}
	}
}

func (p painter) regraded(net *track.Network, spans []track.Span) {
	for _, s := range spans {
		p.Polyline(p.along(net, s, 0), p.width(2.2, 4)+2.5, theme.Ink)
		p.Polyline(p.along(net, s, 0), p.width(2.2, 4), theme.Platform)
	}
}

func (p painter) removed(net *track.Network, w gesture.Works) {
	for _, s := range w.Track {
		p.Polyline(p.along(net, s, 0), p.width(3.6, 6), theme.Fade(theme.Bad, 0.8))
	}
	p.lineside(net, w, theme.Bad)
	cross := func(on track.Position) { topdown.Cross(p.Canvas, p.camera.ToScreen(net.Pose(on).Point), 6) }
	middle := func(s track.Span) track.Position {
		return track.Position{Track: s.Track, At: (s.From + s.To) / 2, Facing: track.Forward}
	}
	for _, s := range w.Track {
		cross(middle(s))
	}
	for _, platform := range w.Platforms {
		cross(middle(platform.Span))
	}
	for _, signal := range w.Signals {
		cross(signal)
	}
}

func (p painter) lineside(net *track.Network, w gesture.Works, col theme.Colour) {
	for _, platform := range w.Platforms {
		aside := p.width(3.7, 7)
		if !platform.Left {
			aside = -aside
		}
		line := p.along(net, platform.Span, aside)
		p.Polyline(line, p.width(4, 6)+2, theme.Ink)
		p.Polyline(line, p.width(4, 6), col)
	}
	// A signal is an arrow on the left of the trains that it governs.
	for _, g := range w.Signals {
		pose := net.Pose(g)
		ahead := canvas.XY(pose.Dir.X, -pose.Dir.Y)
		left := canvas.XY(ahead.Y, -ahead.X)
		foot := p.camera.ToScreen(pose.Point)
		head := foot.Add(left.Scale(p.width(2.5, 6) + 9))
		p.Line(foot, head, 1.5, theme.Ink)
		p.Disc(head, 8, theme.Ink)
		p.Polygon([]canvas.Pt{head.Add(ahead.Scale(5.5)), head.Add(left.Scale(4)).Sub(ahead.Scale(3)), head.Sub(left.Scale(4)).Sub(ahead.Scale(3))}, col)
	}
}

// anchor marks a place: a dot on open ground, a ring where it has snapped, and
// a dashed guide beside a track.
func (p painter) anchor(a gesture.Anchor) {
	at := p.camera.ToScreen(a.Pose.Point)
	if a.Kind == gesture.Beside {
		guide := canvas.XY(a.Pose.Dir.X, -a.Pose.Dir.Y).Scale(45)
		p.Dashed([]canvas.Pt{at.Sub(guide), at.Add(guide)}, 1.5, 5, theme.Ink)
	}
	if a.Kind != gesture.Open {
		p.Ring(at, 10, 4, theme.Ink)
		p.Ring(at, 10, 2, theme.Accent)
	}
	p.knob(at, 3.5, theme.Accent)
}

// circle rings a place that a card speaks of.
func (p painter) circle(place track.Point, col theme.Colour) {
	at := p.camera.ToScreen(place)
	p.Ring(at, 16, 6, theme.Ink)
	p.Ring(at, 16, 3.5, col)
}

func (p painter) knob(at canvas.Pt, radius float64, col theme.Colour) {
	p.Disc(at, radius+1.5, theme.Ink)
	p.Disc(at, radius, col)
}

func (p painter) handles(b track.Bezier) {
	pts := p.screen(b[:]...)
	for _, arm := range [][]canvas.Pt{{pts[0], pts[1]}, {pts[3], pts[2]}} {
		p.Line(arm[0], arm[1], 1.5, theme.Geometry)
		p.knob(arm[0], 3.5, theme.Accent)
		p.knob(arm[1], 7, theme.White)
		p.Disc(arm[1], 3.5, theme.Geometry)
	}
}

// calls numbers the stops of a service.
func (p painter) calls(stops []track.Point) {
	pts := p.screen(stops...)
	if len(pts) > 1 {
		p.Dashed(pts, 3, 7, theme.Accent)
	}
	for i := len(pts) - 1; i >= 0; i-- {
		p.knob(pts[i], 10, theme.Accent)
		p.Text(strconv.Itoa(i+1), pts[i], canvas.Centre, theme.Strong, theme.Panel)
	}
}

// problem draws a badge where a problem is: round for a warning, and square for an error.
func (p painter) problem(problem plan.Problem) {
	if problem.Where == nil {
		return
	}
	foot := p.camera.ToScreen(*problem.Where)
	if at := badgeAt(foot); p.Bounds().Inset(-snapRadius).Contains(at) {
		p.Line(foot, at, 1.5, theme.Ink)
		corner := 2.0
		if problem.Warning {
			corner = 10.5
		}
		p.Box(at, canvas.East, 21, 21, corner, theme.Ink)
		p.Box(at, canvas.East, 18, 18, corner-1.5, severity(problem))
		p.Text("!", at, canvas.Centre, theme.Strong, theme.Panel)
	}
}

// speedStyle is solid green at the line speed, dashed amber below it, and dotted
// red below half of it. The dash is in widths of the line.
func speedStyle(v, line track.KMH) (colour theme.Colour, dash float64) {
	switch {
	case v >= line:
		return theme.Good, 0
	case v >= line/2:
		return theme.Accent, 2.5
	}
	return theme.Bad, 0.8
}

func (p painter) speed(pts []canvas.Pt, width float64, v, line track.KMH) {
	if colour, dash := speedStyle(v, line); dash > 0 {
		p.Dashed(pts, width, dash*width, colour)
	} else {
		p.Polyline(pts, width, colour)
	}
}
