package menu

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/thumbnail"
	"railsim/cmd/railsim/internal/ui"
)

// drawPicture draws a stored game's picture in r, a point to each cell.
func drawPicture(c *canvas.Canvas, r ui.Rect, p thumbnail.Picture) {
	placed := func(cells thumbnail.Points) []ui.Pt {
		pts := make([]ui.Pt, len(cells)/2)
		for i := range pts {
			pts[i] = canvas.XY(r.X+float64(cells[2*i]), r.Y+float64(cells[2*i+1]))
		}
		return pts
	}
	dots := func(cells thumbnail.Points, radius float64, col theme.Colour) {
		const few = 24 // Any more would hide the track at their full size.
		if len(cells)/2 > few {
			radius /= 3
		}
		for _, at := range placed(cells) {
			c.Disc(at, radius, col)
		}
	}
	c.Rect(r, 0, theme.Paper)
	c.Clip(r, func() {
		for _, outline := range p.Water {
			c.Polygon(placed(outline), theme.Water)
		}
		for _, river := range p.Rivers {
			c.Polyline(placed(river), 2, theme.Water)
		}
		dots(p.Towns, 5, theme.Fade(theme.Roof, 0.7))
		for _, line := range p.Tracks {
			c.Polyline(placed(line), 1.2, theme.Ink)
		}
		dots(p.Platforms, 2.6, theme.Ink)
		dots(p.Platforms, 1.6, theme.Platform)
		dots(p.Trains, 2.8, theme.Liveries[0])
	})
}
