package coach

import (
	"fmt"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ghost"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/track"
)

// chart sets a player's speed curve beside the automatic driver's, and the best before it.
type chart struct {
	player, automatic []sim.SpeedSample
	best              ghost.Run
	stops             []sim.Verdict
}

// show draws the chart, with the given share of the player's curve.
func (c chart) show(f *ui.Frame, r ui.Rect, share float64) {
	c.legend(f, &r)
	ui.CutBottom(&r, 22)
	ui.CutLeft(&r, 32)

	longer, top := c.player, track.KMH(20)
	for _, curve := range [][]sim.SpeedSample{c.player, c.automatic} {
		for _, s := range curve {
			top = max(top, s.Speed, s.Limit)
		}
		if len(curve) > 0 && curve[len(curve)-1].At > longer[len(longer)-1].At {
			longer = curve
		}
	}
	length := max(longer[len(longer)-1].At.Metres(), 1)
	at := func(metres float64, v track.KMH) ui.Pt {
		return canvas.XY(r.X+r.W*metres/length, r.Bottom()-r.H*float64(v/(top*1.08)))
	}
	for v := track.KMH(0); v <= top; v += track.KMH(roundStep(float64(top) / min(r.H/20, 5))) {
		f.Line(at(0, v), at(length, v), 1, theme.PanelHigh)
		f.Text(ui.Around(at(0, v).Sub(canvas.XY(22, 0)), 32, 14), fmt.Sprintf("%.0f", v), ui.Small.Right())
	}
	for m, step := 0.0, roundStep(max(length, 60)/min(r.W/70, 7)); at(m, 0).X <= r.Right()-12; m += step {
		f.Text(ui.Around(at(m, 0).Add(canvas.XY(0, 14)), 80, 14), fmt.Sprintf("%g km", math.Round(m)/1000), ui.Small.Centred())
	}

	var limit, automatic, best, player []ui.Pt
	for i, s := range longer {
		if i > 0 && s.Limit != longer[i-1].Limit {
			limit = append(limit, at(s.At.Metres(), longer[i-1].Limit))
		}
		limit = append(limit, at(s.At.Metres(), s.Limit))
	}
	for _, s := range c.automatic {
		automatic = append(automatic, at(s.At.Metres(), s.Speed))
	}
	for _, s := range c.player[:int(share*float64(len(c.player)))] {
		player = append(player, at(s.At.Metres(), s.Speed))
	}
	for _, p := range c.best {
		best = append(best, at(min(p.Metres, length), min(p.Speed, top)))
	}
	limitLine.draw(f, limit)
	automaticLine.draw(f, automatic)
	playerLine.draw(f, player)
	bestLine.draw(f, best)

	free := math.Inf(-1) // where the last stop's label ends
	for _, v := range c.stops {
		place := at(min(v.At.Metres(), length), 0)
		f.Disc(place, 8, ratingColour(v.Rating))
		f.Icon(ratingIcon(v.Rating), place, 11, theme.Panel)
		lost := 0
		for _, loss := range v.Losses {
			lost += loss.Points
		}
		if label := canvas.XYWH(place.X-66, place.Y-22, 48, 14); lost > 0 && len(c.stops) > 1 && label.X > free {
			f.Text(label, "−"+lang.Number(lost), ui.Small.In(theme.Bad).Right())
			free = label.Right()
		}
	}
}

// A curveStyle tells a curve by its weight and dashes, as well as by its colour.
type curveStyle struct {
	width, dash float64
	colour      theme.Colour
}

var (
	limitLine     = curveStyle{1.2, 0, theme.Bad}
	automaticLine = curveStyle{2, 4, theme.Info}
	bestLine      = curveStyle{1.5, 2, theme.Ghost}
	playerLine    = curveStyle{3.5, 0, theme.Accent}
)

func (s curveStyle) draw(f *ui.Frame, pts []ui.Pt) {
	if s.dash == 0 {
		f.Polyline(pts, s.width, s.colour)
		return
	}
	f.Paint(func(c *canvas.Canvas) { c.Dashed(pts, s.width, s.dash, s.colour) })
}

func ratingIcon(r sim.Rating) ui.Icon {
	return [...]ui.Icon{ui.IconStar, ui.IconTick, ui.IconRing, ui.IconCross, ui.IconCross}[r]
}

// legend cuts the names of the curves from the top of a column, in as many rows as they need.
func (c chart) legend(f *ui.Frame, column *ui.Rect) {
	type entry struct {
		id    string
		style curveStyle
	}
	entries := []entry{{"coach.limit", limitLine}, {"coach.automatic", automaticLine}, {"coach.you", playerLine}}
	if len(c.best) > 0 {
		entries = slices.Insert(entries, 2, entry{"ghost.best", bestLine})
	}
	r := ui.CutTop(column, 22)
	f.Text(ui.CutLeft(&r, 32), "km/h", ui.Small)
	room := min(r.W/12, 42) // for each sample
	for _, e := range entries {
		name := f.T(e.id)
		if r.W < ui.Small.Width(name)+room {
			r = ui.CutTop(column, 18)
		}
		f.Text(ui.CutRight(&r, ui.Small.Width(name)), name, ui.Small)
		sample := ui.Place(ui.CutRight(&r, room), canvas.XY(0.6, 0.5), room/2, 0)
		e.style.draw(f, []ui.Pt{{X: sample.X, Y: sample.Y}, {X: sample.Right(), Y: sample.Y}})
	}
	ui.CutTop(column, 4)
}

// roundStep returns the least of 1, 2, 5, 10, 20… that is at least x.
func roundStep(x float64) float64 {
	decade := math.Pow(10, math.Floor(math.Log10(x)))
	for _, m := range []float64{1, 2, 5} {
		if m*decade >= x {
			return m * decade
		}
	}
	return 10 * decade
}
