package topdown

import (
	"slices"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
)

// survey draws the exact cover, roads and streams of a real place.
type survey struct {
	*landscape.Survey
	cover, strips []*figure // in the survey's order
	seen          []int     // scratch
	figures       []*figure // scratch
}

func newSurvey(from *landscape.Survey) *survey {
	s := &survey{Survey: from}
	for _, c := range from.Cover {
		s.cover = append(s.cover, newFigure(c.Rings[0], c.Rings[1:]...))
	}
	for _, strip := range from.Strips {
		s.strips = append(s.strips, newFigure(strip.Line))
	}
	return s
}

// landCovers are the dry kinds of cover, from the lowest.
var landCovers = [...]struct {
	kind   plan.CoverKind
	colour theme.Colour
}{
	{plan.CoverHousing, theme.TownLand}, {plan.CoverIndustry, theme.Industry}, {plan.CoverField, theme.Cropland},
	{plan.CoverPark, theme.Park}, {plan.CoverGrass, theme.Grass}, {plan.CoverScrub, theme.Scrub},
	{plan.CoverWood, theme.Forest}, {plan.CoverPaving, theme.Paving},
}

func (s *survey) drawCover(v *view) {
	s.seen = s.seen[:0]
	for i := range s.CoverIn(v.seen) {
		s.seen = append(s.seen, i)
	}
	for _, layer := range landCovers {
		s.figures = s.figures[:0]
		for _, i := range s.seen {
			if s.Cover[i].Kind == layer.kind {
				s.figures = append(s.figures, s.cover[i])
			}
		}
		if len(s.figures) == 0 {
			continue
		}
		fillAll(v, s.figures, layer.colour)
		if hedge := v.grown(0.15, 0.4); layer.kind == plan.CoverField && hedge > 0 {
			outlineAll(v, s.figures, pen{colour: theme.Fade(theme.Contour, 0.3*hedge), width: 1})
		}
	}
}

// waters returns the figures of the cover that is water.
func (s *survey) waters() (figures []*figure) {
	for i, c := range s.Cover {
		if c.Kind.Wet() {
			figures = append(figures, s.cover[i])
		}
	}
	return figures
}

// mainWidth is the least width of a road or a stream that shows from afar, in metres.
const mainWidth = 7

// findStrips notes the strips in sight.
func (s *survey) findStrips(v *view) {
	s.seen = s.seen[:0]
	for i := range s.StripsIn(v.seen) {
		if shownAt(v, &s.Strips[i]) > 0 {
			s.seen = append(s.seen, i)
		}
	}
	slices.Sort(s.seen)
}

// shownAt returns how far a strip has faded in.
func shownAt(v *view, s *landscape.Strip) float64 {
	if s.Width >= mainWidth {
		return v.grown(0.008, 0.016)
	}
	return v.grown(0.1, 0.16)
}

func (s *survey) stroke(v *view, i int, wider float64, col theme.Colour) {
	strip := &s.Strips[i]
	v.Polyline(v.project(s.strips[i].simplified(v).points), v.size(strip.Width, 1.1)+wider, theme.Fade(col, shownAt(v, strip)))
}

func (s *survey) drawStreams(v *view) {
	s.findStrips(v)
	for _, i := range s.seen {
		if s.Strips[i].Stream {
			s.stroke(v, i, 0, theme.Mix(theme.Shore, theme.Water, s.Strips[i].Width*v.Zoom/6))
		}
	}
}

// drawRoads draws a road as one line from afar, and with edges from near by.
func (s *survey) drawRoads(v *view) {
	s.findStrips(v)
	edged := v.grown(0.2, 0.35)
	for _, i := range s.seen {
		if !s.Strips[i].Stream {
			s.stroke(v, i, 1.6*edged, kerbOf(&s.Strips[i], edged))
		}
	}
	for _, i := range s.seen {
		if !s.Strips[i].Stream && edged > 0 {
			s.stroke(v, i, 0, theme.Fade(theme.Street, edged))
		}
	}
}

func kerbOf(road *landscape.Strip, edged float64) theme.Colour {
	if road.Width >= mainWidth {
		return theme.Mix(theme.MainRoad, theme.Kerb, edged/2)
	}
	return theme.Kerb
}

// drawBridges draws road bridges again, over the track that is on the ground.
func (s *survey) drawBridges(v *view) {
	shown := v.grown(0.5, 0.8)
	if shown == 0 {
		return
	}
	for i := range s.StripsIn(v.seen) {
		if strip := &s.Strips[i]; strip.Bridge && !strip.Stream {
			s.stroke(v, i, v.size(1, 2.4), theme.Fade(theme.Masonry, shown))
			s.stroke(v, i, 0, theme.Fade(theme.Street, shown))
		}
	}
}
