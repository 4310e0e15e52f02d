package cab

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ghost"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// bestRun draws the player's best run: its speed along the line ahead, dashed, a ring
// where it is at this moment, and the time between the two trains.
func (c chart) bestRun(best ghost.Run) {
	if len(best) < 2 || c.train.Controls().Reverse {
		return
	}
	run := c.world.Game().Run
	now := ghost.Point{Seconds: run.Time.Seconds(), Metres: run.At.Metres()}
	place := func(p ghost.Point) ui.Pt {
		return canvas.XY(c.box.X+(p.Metres-now.Metres)*c.scale, c.y(min(p.Speed, c.top)))
	}
	var trace []ui.Pt
	for _, p := range best.Between(now.Metres, now.Metres+c.box.W/c.scale) {
		trace = append(trace, place(p))
	}
	c.Clip(canvas.XYWH(c.box.X, c.box.Y-2, c.box.W, c.box.H+2), func() {
		c.Paint(func(cv *canvas.Canvas) { cv.Dashed(trace, 1.5, 3, theme.Ghost) })
	})
	if at := place(best.At(now.Seconds)); at.X > c.box.X-28 && at.X < c.box.Right() {
		c.Disc(at, 5.5, theme.Ghost)
		c.Disc(at, 3.5, theme.Panel)
	}
	if lead, ok := best.Lead(now); ok && c.train.Speed() > 0 && math.Abs(lead) >= 0.5 {
		id := "ghost.ahead"
		if lead < 0 {
			id = "ghost.behind"
		}
		text := c.T(id, "Time", c.Duration(math.Abs(lead)))
		c.Text(canvas.XYWH(c.box.X, c.box.Y-14, c.box.W, 14), text, ui.Small.In(theme.Ghost).Right())
	}
}
