package plot

import (
	"math"
	"slices"
	"strings"

	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

var (
	soil       = theme.Mix(sheet, theme.Hill, 0.62)
	turfPen    = pen{colour: theme.Mix(theme.TreeDark, theme.Ink, 0.2), width: 1.5}
	railPen    = pen{colour: red, width: 2.2}
	workColour = [...]theme.Colour{
		relief.Cutting:    theme.Mix(sheet, theme.Accent, 0.4),
		relief.Embankment: theme.Mix(sheet, green, 0.42),
		relief.Bridge:     theme.Mix(theme.Masonry, theme.Ink, 0.35),
		relief.Tunnel:     theme.Mix(theme.Ink, sheet, 0.15),
	}
)

// Profile plots the rails against the land along tracks, end to end.
func Profile(l *plan.Layout, ids []track.ID, code string) *Figure {
	return profileOf(l, courseAlong(l.Net, ids), code)
}

// LineProfile is Profile for the whole line of which a track is part.
func LineProfile(l *plan.Layout, id track.ID, code string) *Figure {
	return profileOf(l, courseThrough(l.Net, id), code)
}

// A section is a course seen from the side.
type section struct {
	*panel
	layout *plan.Layout
	course course
	works  []stretch[relief.Kind]
}

func profileOf(l *plan.Layout, c course, code string) *Figure {
	s := section{layout: l, course: c}
	s.works = stretches(c, func(g leg, add func(from, to track.Dist, kind relief.Kind)) {
		for _, w := range l.Relief().Works(g.Track) {
			add(w.From, w.To, w.Kind)
		}
	})
	grades := stretches(c, func(g leg, add func(from, to track.Dist, permille float64)) {
		for _, grade := range l.Net.Tracks[g.Track].Grades {
			add(grade.From, grade.To, math.Round(grade.Permille*float64(g.facing)*10)/10)
		}
	})
	f := newFigure(code)
	f.head(l, s.name(f), s.summary(f, grades)...)
	x := chainageAxis(c.chainage(l), c.length())

	s.panel = newPanel(f, rect{pageLeft, 112, pageRight, 472}, f.words.T("plot.height"), x.unlabelled(), s.heightAxis())
	s.drawLand()
	for _, w := range s.works {
		s.drawWork(w)
	}
	s.curve(railPen, s.trace(0, c.length(), s.rail))
	s.drawStations()
	s.nameWorks()
	keys := []key{lineKey(f.words.T("plot.rails"), railPen), lineKey(f.words.T("plot.land"), turfPen)}
	for kind := relief.Cutting; kind <= relief.Tunnel; kind++ {
		keys = append(keys, lineKey(f.words.T("plot.work."+kind.String()), pen{colour: workColour[kind], width: 7}))
	}
	drawLegend(f, s.top-13, keys...)

	p := newPanel(f, rect{pageLeft, 512, pageRight, 568}, f.words.T("plot.grades"), x, axis{to: 1})
	p.gradeBoxes(grades)
	return f.finish(p.bottom+20, l.Plan.Credit)
}

func (s section) name(f *Figure) string {
	var names []string
	for _, l := range s.course {
		names = append(names, s.layout.Net.Tracks[l.Track].Name)
	}
	switch {
	case len(names) == 1:
		return f.words.T("plot.profile-of-one", "Track", names[0])
	case len(names) > 4:
		return f.words.T("plot.profile-from", "First", names[0], "Last", names[len(names)-1])
	}
	return f.words.T("plot.profile-of", "Tracks", strings.Join(names, ", "))
}

func (s section) summary(f *Figure, grades []stretch[float64]) []string {
	steepest := 0.0
	for _, g := range grades {
		steepest = max(steepest, math.Abs(g.value))
	}
	climb := f.words.T("plot.climb", "From", number(s.rail(0), 1), "To", number(s.rail(s.course.length()), 1))
	parts := []string{length(s.course.length()), climb, f.words.T("plot.all-level")}
	if steepest > 0 {
		parts[2] = f.words.T("plot.steepest", "Grade", number(steepest, 1))
	}
	for _, kind := range []relief.Kind{relief.Bridge, relief.Tunnel} {
		n, metres := 0, 0.0
		for _, w := range s.works {
			if w.value == kind {
				n, metres = n+1, metres+w.to-w.from
			}
		}
		if n > 0 {
			parts = append(parts, f.count(n, kind.String())+", "+length(math.Round(metres)))
		}
	}
	return parts
}

func (s section) rail(metres float64) float64 {
	p := s.course.at(metres)
	z, _ := s.layout.Relief().Rail(p.Track, p.At)
	return z
}

func (s section) point(metres float64) track.Point {
	return s.layout.Net.Pose(s.course.at(metres)).Point
}

// land is the natural ground, with whatever has been heaped on a tunnel.
func (s section) land(metres float64) float64 {
	z := s.layout.Relief().Land(s.point(metres))
	if p := s.course.at(metres); s.layout.Net.Tracks[p.Track].LayerAt(p.At) < 0 {
		return max(z, s.layout.Relief().Ground(s.point(metres)))
	}
	return z
}

// surface is the water where there is any, and elsewhere the land.
func (s section) surface(metres float64) float64 {
	if level, wet := s.layout.Relief().Water(s.point(metres)); wet {
		return level
	}
	return s.land(metres)
}

// places returns distances from one to another, about a point apart on the page.
func (s section) places(from, to float64) (places []float64) {
	steps := math.Ceil((to - from) / s.course.length() * pageWidth)
	for i := range int(steps) {
		places = append(places, from+(to-from)*float64(i)/steps)
	}
	return append(places, to)
}

func (s section) trace(from, to float64, height func(metres float64) float64) (points []pt) {
	for _, metres := range s.places(from, to) {
		points = append(points, s.at(metres, height(metres)))
	}
	return points
}

// between fills the space between two lines.
func (s section) between(c theme.Colour, a, b []pt) {
	outline := slices.Concat(a, b)
	slices.Reverse(outline[len(a):])
	s.fill(c, outline...)
}

// heightAxis leaves room above for the stations' names.
func (s section) heightAxis() axis {
	const least = 40
	low, high := math.Inf(1), math.Inf(-1)
	for _, metres := range s.places(0, s.course.length()) {
		rail, land := s.rail(metres), s.land(metres)
		low, high = min(low, rail, land), max(high, rail, land)
	}
	span := max(high-low, least)
	return exactAxis(low-0.16*span, low+1.26*span, 8)
}

func (s section) drawLand() {
	land := s.trace(0, s.course.length(), s.land)
	s.between(theme.Mix(theme.Water, theme.Shore, 0.6), s.trace(0, s.course.length(), s.surface), land)
	s.between(soil, land, []pt{xy(s.left, s.bottom), xy(s.right, s.bottom)})
	for _, w := range s.works {
		if w.value == relief.Cutting || w.value == relief.Embankment {
			s.between(workColour[w.value], s.trace(w.from, w.to, s.rail), s.trace(w.from, w.to, s.land))
		}
	}
	s.curve(turfPen, land)
}

func (s section) drawWork(w stretch[relief.Kind]) {
	rails := s.trace(w.from, w.to, s.rail)
	shifted := func(down float64) []pt {
		line := slices.Clone(rails)
		for i := range line {
			line[i].Y += down
		}
		return line
	}
	colour := workColour[w.value]
	switch w.value {
	case relief.Tunnel:
		s.between(colour, shifted(-7), shifted(2))
		s.cover(shifted(-7))
	case relief.Bridge:
		const pierGap = 11 // points
		s.between(colour, rails, shifted(4))
		spans := max(math.Round((rails[len(rails)-1].X-rails[0].X)/pierGap), 1)
		for i := range int(spans) + 1 {
			metres := w.from + (w.to-w.from)*float64(i)/spans
			s.line(pen{colour: colour, width: 1.8}, s.at(metres, s.rail(metres)), s.at(metres, min(s.land(metres), s.rail(metres))))
		}
	}
}

func (s section) nameWorks() {
	for _, w := range s.works {
		if w.value != relief.Bridge && w.value != relief.Tunnel {
			continue
		}
		middle := (w.from + w.to) / 2
		at, out := s.at(middle, s.rail(middle)), up
		if w.value == relief.Tunnel {
			at.Y, out = at.Y+3, up.Neg()
		}
		s.place(tag{length(math.Round(w.to - w.from)), []anchor{{at, out}}, note.in(theme.Ink)}, true)
	}
}

// drawStations marks each station once for each time that the course passes it.
func (s section) drawStations() {
	for _, station := range s.layout.Stations {
		for _, l := range s.course {
			for _, p := range station.Platforms {
				if from, to, ok := l.cover(p.From, p.To); ok && p.Track == l.Track {
					s.drawStation(s.words.Text(station.Name), from, to)
					break
				}
			}
		}
	}
}

func (s section) drawStation(name string, from, to float64) {
	platform := s.trace(from, to, s.rail)
	for i := range platform {
		platform[i].Y -= 4
	}
	s.curve(pen{colour: blue, width: 4}, platform)
	z := s.rail((from + to) / 2)
	foot := s.at((from+to)/2, z)
	name, height := heading.shorten(name, 160), number(z, 1)+" m"
	half := max(heading.width(name), note.width(height))/2 + 5
	x := min(max(foot.X, s.left+half), s.right-half)
	for _, y := range []float64{s.top + 14, s.top + 48} {
		if s.note(name, xy(x, y), heading.aligned(centre)) {
			s.note(height, xy(x, y+17), note.aligned(centre))
			s.curve(pen{colour: theme.InkSoft, width: 1, dash: 3}, []pt{xy(foot.X, y+27), xy(foot.X, foot.Y-7)})
			return
		}
	}
}

// gradeBoxes draws each grade as a box with its slope across it, as on a
// railway's profile sheet.
func (p *panel) gradeBoxes(grades []stretch[float64]) {
	for _, g := range grades {
		box := rect{p.at(g.from, 0).X, p.top, p.at(g.to, 0).X, p.bottom}
		words, lean := p.words.T("plot.level"), 0.0
		if g.value != 0 {
			words, lean = strings.Replace("+"+number(g.value, 1), "+−", "−", 1), math.Copysign(0.4, g.value)
		}
		p.fill(theme.Fade(theme.Contour, min(math.Abs(g.value)/70, 0.6)), box.corners()...)
		p.line(pen{colour: theme.Fade(theme.InkSoft, 0.6), width: 1}, p.at(g.from, 0.5-lean), p.at(g.to, 0.5+lean))
		if g.from > 0 {
			p.line(pen{colour: theme.InkSoft, width: 1}, xy(box.left, box.top), xy(box.left, box.bottom))
		}
		if box.width() > label.width(words)+4 {
			p.note(words, p.at((g.from+g.to)/2, 0.5), label.aligned(centre))
		}
	}
}
