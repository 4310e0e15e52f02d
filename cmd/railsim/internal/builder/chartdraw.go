package builder

import (
	"iter"
	"math"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/track"
	"railsim/track/relief"
)

// A scale places a profile in a rectangle.
type scale struct {
	ui.Rect
	from, to  track.Dist
	low, high float64
}

func newScale(c chart, r ui.Rect) scale {
	const leastRange, step = 20, 5 // metres
	s := scale{r, c.line[0].From, c.line[len(c.line)-1].To, math.Inf(1), math.Inf(-1)}
	for _, line := range []gesture.Profile{c.line, c.old} {
		for _, section := range line {
			s.low, s.high = min(s.low, section.Land, section.Rail), max(s.high, section.Land, section.Rail)
		}
	}
	span := max(s.high-s.low, leastRange/2)
	s.low = math.Floor((s.low-span/10)/step) * step
	s.high = max(math.Ceil((s.high+span/4)/step)*step, s.low+leastRange) // leaves room to write a grade
	return s
}

func (s scale) x(at track.Dist) float64 { return s.X + s.W*float64(at-s.from)/float64(s.to-s.from) }
func (s scale) y(z float64) float64     { return s.Bottom() - s.H*(z-s.low)/(s.high-s.low) }

// trace returns the line that a height makes along some sections, with no more
// points than the scale can show.
func (s scale) trace(sections gesture.Profile, z func(gesture.Section) float64) []canvas.Pt {
	pts := []canvas.Pt{canvas.XY(s.x(sections[0].From), s.y(z(sections[0])))}
	for _, section := range sections {
		if x := s.x((section.From + section.To) / 2); x >= pts[len(pts)-1].X+1.5 {
			pts = append(pts, canvas.XY(x, s.y(z(section))))
		}
	}
	last := sections[len(sections)-1]
	return append(pts, canvas.XY(s.x(last.To), s.y(z(last))))
}

// shade fills the space between two heights along some sections.
func (s scale) shade(on *canvas.Canvas, sections gesture.Profile, a, b func(gesture.Section) float64, col theme.Colour) {
	pts := s.trace(sections, a)
	n := uint32(len(pts))
	var triangles []uint32
	for i := range n - 1 {
		triangles = append(triangles, i, i+1, n+i, n+i, i+1, n+i+1)
	}
	on.Fill(append(pts, s.trace(sections, b)...), triangles, col)
}

func landLevel(s gesture.Section) float64  { return s.Land }
func railLevel(s gesture.Section) float64  { return s.Rail }
func waterLevel(s gesture.Section) float64 { return s.Water }

func (c chart) draw(on *canvas.Canvas, s scale) {
	s.shade(on, c.line, landLevel, func(gesture.Section) float64 { return s.low }, theme.Mix(theme.Panel, theme.Hill, 0.25))
	for run := range runs(c.line, func(s gesture.Section) bool { return s.Wet }) {
		if run[0].Wet {
			s.shade(on, run, waterLevel, landLevel, theme.Shore)
		}
	}
	if c.impossible {
		on.Polyline(s.trace(c.line, landLevel), 1.2, theme.Contour)
		on.Dashed(s.trace(c.line, railLevel), 2, 6, theme.Bad)
		return
	}
	for run := range runs(c.line, func(s gesture.Section) relief.Kind { return s.Kind }) {
		drawWork(on, s, run)
	}
	on.Polyline(s.trace(c.line, landLevel), 1.2, theme.Contour)
	if len(c.old) > 0 {
		on.Dashed(s.trace(c.old, railLevel), 1.2, 4, theme.Bad)
	}
	on.Polyline(s.trace(c.line, railLevel), 1.8, theme.Text)
	for run := range runs(c.line, func(s gesture.Section) bool { return s.Platform }) {
		if run[0].Platform {
			on.Polyline(s.trace(run, railLevel), 5, theme.Accent)
		}
	}
	for _, section := range c.line {
		if section.From < c.car && c.car <= section.To {
			on.Disc(canvas.XY(s.x(c.car), s.y(section.Rail)), 6, theme.Panel)
			on.Disc(canvas.XY(s.x(c.car), s.y(section.Rail)), 4.5, theme.Bad)
		}
		for _, other := range section.Others {
			if !other.Parallel() && s.low < other.Rail && other.Rail < s.high {
				on.Disc(canvas.XY(s.x(section.From), s.y(other.Rail)), 3, theme.Text)
			}
		}
	}
}

// drawWork draws a stretch of one kind of work, under the line of the rails.
func drawWork(on *canvas.Canvas, s scale, run gesture.Profile) {
	const pierSpacing = 7 // points
	colour := workStyles[run[0].Kind].colour
	switch run[0].Kind {
	case relief.Cutting, relief.Embankment:
		s.shade(on, run, railLevel, landLevel, colour)
	case relief.Tunnel:
		on.Polyline(s.trace(run, railLevel), 7, colour)
	case relief.Bridge:
		next := 0.0
		for _, section := range run {
			if x := s.x(section.From); x >= next {
				on.Line(canvas.XY(x, s.y(section.Rail)), canvas.XY(x, s.y(section.Land)), 1.5, colour)
				next = x + pierSpacing
			}
		}
		on.Polyline(s.trace(run, railLevel), 6, colour)
	}
}

// runs yields the stretches of a line over which something stays the same.
func runs[T comparable](line gesture.Profile, of func(gesture.Section) T) iter.Seq[gesture.Profile] {
	return func(yield func(gesture.Profile) bool) {
		for start, i := 0, 1; i <= len(line); i++ {
			if i < len(line) && of(line[i]) == of(line[start]) {
				continue
			}
			if !yield(line[start:i]) {
				return
			}
			start = i
		}
	}
}
