package topdown

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// land is the flat colours of the map: towns, hills, woods and water, and
// the cover and roads of a real place.
type land struct {
	towns, woods, lakes []*figure
	rivers              []river
	hills               []*hill
	survey              *survey
	contours            *contours // nil unless the ground is a grid
}

type hill struct {
	*figure
	land     *relief.Land
	contours *[landscape.MostContours][]*figure // by level, once it has been seen
}

func newLand(layout *plan.Layout, country *landscape.Country) *land {
	p := layout.Plan
	areas := func(list []plan.Area) (figures []*figure) {
		for _, a := range list {
			if shape := a.Shape(); len(shape) >= 3 {
				figures = append(figures, newFigure(shape))
			}
		}
		return figures
	}
	l := &land{woods: areas(p.Scenery.Woods), lakes: areas(p.Scenery.Water), survey: newSurvey(country.Survey), contours: newContours(layout)}
	l.lakes = append(l.lakes, l.survey.waters()...)
	for _, foot := range areas(p.Scenery.Hills) {
		l.hills = append(l.hills, &hill{figure: foot, land: layout.Land()})
	}
	for _, r := range p.Scenery.Rivers {
		if line := r.Line(); len(line) >= 2 {
			l.rivers = append(l.rivers, newRiver(line, r.Breadth(), country.Terrain))
		}
	}
	return l
}

// withTowns returns a copy of the land that has a country's towns.
func (l land) withTowns(country *landscape.Country) *land {
	l.towns = nil
	for _, t := range country.Towns {
		l.towns = append(l.towns, newFigure(t.Edge()))
	}
	return &l
}

func (l *land) bare() bool {
	return len(l.towns)+len(l.woods)+len(l.lakes)+len(l.rivers)+len(l.hills) == 0 && !l.surveyed() && l.contours == nil
}

func (l *land) surveyed() bool {
	return len(l.survey.Cover)+len(l.survey.Strips)+len(l.survey.Buildings) > 0
}

// draw lays each colour for all shapes of a kind before the next, so that
// shapes that overlap merge into one.
func (l *land) draw(v *view) {
	l.drawHills(v)
	fillAll(v, l.towns, theme.TownLand)
	fillAll(v, l.woods, theme.Wood)
	l.survey.drawCover(v)
	if l.contours != nil {
		l.contours.draw(v)
	}
	l.survey.drawStreams(v)
	l.drawWater(v)
	l.survey.drawRoads(v)
}

func (l *land) drawHills(v *view) {
	var levels [landscape.MostContours][]*figure
	for _, h := range l.hills {
		if h.shows(v) {
			h.traceContours()
			for level, contours := range h.contours {
				levels[level] = append(levels[level], contours...)
			}
		}
	}
	// The highest level that fills the screen hides all those below it.
	lowest := len(levels) - 1
	for lowest > 0 && !slices.ContainsFunc(levels[lowest], func(f *figure) bool { return f.covers(v) }) {
		lowest--
	}
	for level := lowest; level < len(levels); level++ {
		tint := theme.Mix(theme.Paper, theme.Hill, float64(level+1)/landscape.MostContours)
		// A line set off to the south-east is thick on the shaded side.
		outlineAll(v, levels[level], pen{colour: theme.Mix(tint, theme.Contour, 0.55), width: 3, shift: shadowFall(0.6)})
		fillAll(v, levels[level], tint)
	}
}

func (h *hill) traceContours() {
	if h.contours != nil {
		return
	}
	h.contours = new([landscape.MostContours][]*figure)
	for _, c := range landscape.HillContours(h.points, h.land.Hills) {
		h.contours[c.Level] = append(h.contours[c.Level], newFigure(c.Outline))
	}
}

// drawGrid rules the paper faintly, which shows movement where the land is bare.
func drawGrid(v *view) {
	const least = 40 // points between lines
	step := math.Pow(10, math.Ceil(math.Log10(least/v.Zoom)))
	fine := clamp((step*v.Zoom-least)/(3*least), 0, 1)
	ink := func(n float64) theme.Colour {
		if math.Mod(n, 10) == 0 {
			return theme.Fade(theme.Contour, 0.16)
		}
		return theme.Fade(theme.Contour, 0.16*fine)
	}
	middle := v.View.Centre()
	for n := math.Ceil(v.seen.Min.X / step); n*step < v.seen.Max.X; n++ {
		v.Box(canvas.XY(v.ToScreen(track.Point{X: n * step}).X, middle.Y), canvas.East, 1, v.View.H, 0, ink(n))
	}
	for n := math.Ceil(v.seen.Min.Y / step); n*step < v.seen.Max.Y; n++ {
		v.Box(canvas.XY(middle.X, v.ToScreen(track.Point{Y: n * step}).Y), canvas.East, v.View.W, 1, 0, ink(n))
	}
}
