package runchart

import (
	"fmt"
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// The colours of the two lines.
var (
	OldColour = theme.Mix(theme.TextSoft, theme.PanelLine, 0.2)
	NewColour = theme.Accent
)

// Chart is strips of speed, curvature and cant along a line, one over another.
type Chart struct {
	Old, New *Trace
	From, To float64        // the distances that it shows
	Picked   [2]float64     // a stretch that is lit, if they differ
	Trains   *[2]float64    // where the old line's train is, and the new one's
	Comfort  plan.Condition // if this limits sway or jerk, there is a strip for sway
}

// Harsh reports whether a moment is less comfortable than a condition allows.
func Harsh(m Moment, comfort plan.Condition) bool {
	return comfort.Sway > 0 && math.Abs(m.Sway) > float64(comfort.Sway) || comfort.Jerk > 0 && m.Jerk > comfort.Jerk
}

// A strip charts one quantity.
type strip struct {
	name   string
	weight float64 // its share of the height
	signed bool
	value  func(Moment) float64
	label  func(most float64) string
	least  float64 // that its scale reaches
}

var (
	speedStrip = strip{
		name: "build.realign.speed", weight: 1.9, least: 20,
		value: func(m Moment) float64 { return float64(m.Speed) }, label: func(v float64) string { return fmt.Sprintf("%.0f km/h", v) },
	}
	curvatureStrip = strip{
		name: "build.realign.curvature", weight: 1, signed: true, least: 1e-4,
		value: func(m Moment) float64 { return m.Curvature }, label: func(k float64) string { return fmt.Sprintf("1/%.0f m", 1/k) },
	}
	cantStrip = strip{
		name: "build.realign.cant", weight: 1, signed: true, least: 20,
		value: func(m Moment) float64 { return m.Cant }, label: func(mm float64) string { return fmt.Sprintf("%.0f mm", mm) },
	}
	swayStrip = strip{
		name: "build.realign.sway", weight: 1.4, signed: true, least: 0.1,
		value: func(m Moment) float64 { return m.Sway }, label: func(a float64) string { return fmt.Sprintf("%.2f m/s²", math.Ceil(100*a)/100) },
	}
)

// strips returns those that there is the height for, in the order that they are drawn.
func (c Chart) strips(height float64) []strip {
	const roomForAll = 96
	comfort := c.Comfort.Sway > 0 || c.Comfort.Jerk > 0
	switch {
	case height >= roomForAll && comfort:
		return []strip{speedStrip, curvatureStrip, cantStrip, swayStrip}
	case height >= roomForAll:
		return []strip{speedStrip, curvatureStrip, cantStrip}
	case comfort:
		return []strip{swayStrip, curvatureStrip}
	}
	return []strip{speedStrip, curvatureStrip}
}

// Show draws the chart. If the player has just clicked on it, it returns the distance there.
func (c Chart) Show(f *ui.Frame, room ui.Rect) (along float64, clicked bool) {
	const axisWidth, gap = 68, 4
	strips, weight := c.strips(room.H), 0.0
	for _, s := range strips {
		weight += s.weight
	}
	axis := ui.CutLeft(&room, axisWidth)
	plot, unit := room, (room.H-gap*float64(len(strips)-1))/weight
	for i, s := range strips {
		r := ui.CutTop(&room, unit*s.weight)
		ui.CutTop(&room, gap)
		newMost := c.most(c.New, s)
		names := canvas.XYWH(axis.X, r.Y, axis.W-4, min(r.H, 15))
		f.Text(names, f.T(s.name), ui.Small.In(theme.Text))
		names.Y += 15
		if r.H >= 29 && newMost > s.least/100 {
			f.Text(names, s.label(newMost), ui.Small)
		}
		a := axes{r, c.From, c.To, 1.12 * max(c.most(c.Old, s), newMost, s.least), s.signed}
		f.Paint(func(on *canvas.Canvas) { on.Clip(r, func() { c.draw(on, a, s) }) })
		if i == 0 && c.Trains != nil {
			f.Paint(func(on *canvas.Canvas) { c.drawTrains(on, a, s) })
		}
	}
	return c.From + (f.Pointer().X-plot.X)/plot.W*(c.To-c.From), f.Clicked(plot)
}

// most returns the greatest size of a quantity over what is shown.
func (c Chart) most(t *Trace, s strip) (most float64) {
	for _, m := range t.Moments {
		if c.From <= m.Along && m.Along <= c.To {
			most = max(most, math.Abs(s.value(m)))
		}
	}
	return most
}

// axes place a distance and a value in a strip.
type axes struct {
	ui.Rect
	from, to, most float64
	signed         bool
}

func (a axes) x(along float64) float64 { return a.X + (along-a.from)/(a.to-a.from)*a.W }

func (a axes) y(value float64) float64 {
	if a.signed {
		return a.Centre().Y - value/a.most*a.H/2
	}
	return a.Bottom() - value/a.most*a.H
}

// line returns the points of a quantity, about one to each point of width.
func (a axes) line(t *Trace, value func(Moment) float64) (pts []canvas.Pt) {
	for _, m := range t.Moments {
		p := canvas.XY(a.x(m.Along), a.y(value(m)))
		if p.X >= a.X-10 && p.X <= a.Right()+10 && (len(pts) == 0 || p.Sub(pts[len(pts)-1]).Len() >= 1) {
			pts = append(pts, p)
		}
	}
	return pts
}

func (c Chart) draw(on *canvas.Canvas, a axes, s strip) {
	on.Rect(a.Rect, 3, theme.Mix(theme.Panel, theme.PanelHigh, 0.45))
	if from, to := a.x(c.Picked[0]), a.x(c.Picked[1]); from != to {
		on.Rect(canvas.XYWH(min(from, to), a.Y, math.Abs(to-from), a.H), 0, theme.Fade(theme.Text, 0.1))
	}
	level := func(value float64) []canvas.Pt {
		return []canvas.Pt{{X: a.X, Y: a.y(value)}, {X: a.Right(), Y: a.y(value)}}
	}
	switch s.name {
	case speedStrip.name:
		c.drawGain(on, a)
		on.Polyline(a.line(c.New, func(m Moment) float64 { return float64(m.Limit) }), 1, theme.Fade(theme.Text, 0.25))
	case swayStrip.name:
		c.drawHarsh(on, a)
		if most := float64(c.Comfort.Sway); most > 0 {
			on.Dashed(level(most), 1, 4, theme.Fade(theme.Good, 0.7))
			on.Dashed(level(-most), 1, 4, theme.Fade(theme.Good, 0.7))
		}
	default:
		on.Polyline(level(0), 1, theme.PanelLine)
	}
	on.Polyline(a.line(c.Old, s.value), 1.3, OldColour)
	on.Polyline(a.line(c.New, s.value), 1.8, NewColour)
}

// drawGain fills between the two speeds: green where the new is faster, and red where it is slower.
func (c Chart) drawGain(on *canvas.Canvas, a axes) {
	for x := 0.0; x < a.W; x++ {
		along := a.from + (x+0.5)/a.W*(a.to-a.from)
		old, new, colour := a.y(float64(c.Old.At(along).Speed)), a.y(float64(c.New.At(along).Speed)), theme.Good
		if new > old {
			colour = theme.Bad
		}
		if math.Abs(new-old) > 1 {
			on.Rect(canvas.XYWH(a.X+x, min(old, new), 1.5, math.Abs(new-old)), 0, theme.Mix(theme.PanelHigh, colour, 0.35))
		}
	}
}

// drawHarsh marks where the new line is less comfortable than the goal.
func (c Chart) drawHarsh(on *canvas.Canvas, a axes) {
	for i, m := range c.New.Moments {
		if i > 0 && Harsh(m, c.Comfort) {
			from := a.x(c.New.Moments[i-1].Along)
			on.Rect(canvas.XYWH(from-0.5, a.Y, a.x(m.Along)-from+1.5, a.H), 0, theme.Mix(theme.PanelHigh, theme.Bad, 0.55))
		}
	}
}

func (c Chart) drawTrains(on *canvas.Canvas, a axes, s strip) {
	for i, t := range [...]*Trace{c.Old, c.New} {
		if along := c.Trains[i]; c.From <= along && along <= c.To {
			at := canvas.XY(a.x(along), a.y(s.value(t.At(along))))
			on.Disc(at, 6, theme.Panel)
			on.Disc(at, 4.5, [...]theme.Colour{theme.Ghost, NewColour}[i])
		}
	}
}
