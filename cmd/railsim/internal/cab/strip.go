package cab

import (
	"fmt"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ghost"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/track"
)

// strip shows the line ahead from left to right. Above the rail, height is
// speed: the limits are a stepped line, and the braking curve falls to where the
// present notch would stop the train. Below it are curves and grades.
type strip struct {
	reach float64 // metres, easing towards the reading's
}

// chart is a strip in one frame.
type chart struct {
	*ui.Frame
	reading
	box   ui.Rect // the part that is ahead of the train and above the rail
	scale float64 // points to the metre
	top   track.KMH
}

func (s *strip) show(f *ui.Frame, box ui.Rect, r reading, best ghost.Run) {
	if s.reach == 0 {
		s.reach = r.reach
	}
	s.reach *= math.Pow(r.reach/s.reach, f.Share(0.7))

	whole := box
	ui.CutLeft(&box, 34)
	ui.CutBottom(&box, 30)
	ui.CutTop(&box, 12)
	c := chart{f, r, box, box.W / s.reach, max(r.train.Speed(), 40)}
	for _, stretch := range r.line.Line {
		c.top = max(c.top, c.limit(stretch.Limit.KMH()))
	}
	signs := c.limitSigns()
	f.Clip(whole.Inset(-2), func() {
		c.limitLine()
		c.platforms(whole.X)
		c.rail(whole.X)
		c.grades(signs)
		c.signals()
		c.bestRun(best)
		for _, s := range signs {
			limitSign(f, s.at, signRadius, s.limit)
		}
		c.brakingCurve()
	})
}

func (c chart) x(metres float64) float64 {
	return min(max(c.box.X+metres*c.scale, c.box.X-100), c.box.Right()+100)
}

func (c chart) y(v track.KMH) float64 { return c.box.Bottom() - c.box.H*float64(v/c.top) }

func (c chart) limit(v track.KMH) track.KMH { return min(v, c.train.Stock().MaxSpeed) }

func (c chart) within(x, margin float64) bool { return x >= c.box.X && x <= c.box.Right()-margin }

// stretches calls visit with each stretch of the line ahead, and its ends.
func (c chart) stretches(visit func(i int, left, right float64)) {
	left := c.box.X
	for i, s := range c.line.Line {
		if right := min(c.x(s.End.Metres()), c.box.Right()); right > left {
			visit(i, left, right)
			left = right
		}
	}
}

// limitLine draws the limits as a stepped line, shaded below.
func (c chart) limitLine() {
	var edge []ui.Pt
	c.stretches(func(i int, left, right float64) {
		y := c.y(c.limit(c.line.Line[i].Limit.KMH()))
		if n := len(edge); n > 0 && edge[n-1].Y == y {
			edge[n-1].X = right
		} else {
			edge = append(edge, canvas.XY(left, y), canvas.XY(right, y))
		}
	})
	for i := 0; i < len(edge); i += 2 {
		c.Rect(canvas.XYWH(edge[i].X, edge[i].Y, edge[i+1].X-edge[i].X+0.5, c.box.Bottom()-edge[i].Y), 0, theme.PanelHigh)
	}
	c.Polyline(edge, 1.5, theme.Mix(theme.Bad, theme.PanelLine, 0.3))
}

// A sign marks a change of limit.
type sign struct {
	at    ui.Pt
	limit track.KMH
}

const signRadius = 15

// limitSigns places them. Of signs that would touch, the lowest shows.
func (c chart) limitSigns() (signs []sign) {
	c.stretches(func(i int, left, _ float64) {
		v := c.limit(c.line.Line[i].Limit.KMH())
		if i == 0 || left == c.box.X || !c.within(left, signRadius) || v == c.limit(c.line.Line[i-1].Limit.KMH()) {
			return
		}
		s := sign{canvas.XY(left, min(c.y(v), c.box.Bottom()-signRadius-1)), v}
		if n := len(signs); n == 0 || left-signs[n-1].at.X > 2*signRadius+1 {
			signs = append(signs, s)
		} else if v < signs[n-1].limit {
			signs[n-1] = s
		}
	})
	return signs
}

// rail draws the track with the train on it, and under it the curves and the
// distances.
func (c chart) rail(from float64) {
	const step = 4
	y, net := c.box.Bottom(), c.world.Layout().Net
	c.Line(canvas.XY(from, y), canvas.XY(c.box.Right(), y), 2, theme.TextSoft)

	// The line of curvature rises for a left turn, and slopes through a transition.
	var curvature []ui.Pt
	for x := 0.0; x <= c.box.W; x += step {
		if p, ok := c.line.Position(track.DistOf(x / c.scale)); ok {
			curvature = append(curvature, canvas.XY(c.box.X+x, y+11-6*math.Tanh(450*net.Pose(p).Curvature)))
		}
	}
	c.Polyline(curvature, 1.5, theme.Info)
	c.Text(canvas.XYWH(from, y+4, 34, 14), c.T("cab.curve"), ui.Small.In(theme.Info))

	last := c.box.X
	for i := 1; i <= 5; i++ {
		metres := c.reach * float64(i) / 5
		if x := c.x(metres); c.within(x, -1) && x-last > 56 {
			last = x
			c.Line(canvas.XY(x, y), canvas.XY(x, y+3), 1, theme.TextSoft)
			c.Text(canvas.XYWH(x-60, y+18, 60, 12), fmt.Sprintf("%g m", metres), ui.Small.Right())
		}
	}
	c.Rect(canvas.XYWH(from-10, y-7, c.box.X-from+10, 11), 5, topdown.Livery(c.train))
}

// grades posts each change of grade, as a lineside board does, unless a sign is in the way.
func (c chart) grades(signs []sign) {
	free := 0.0 // where the last label ends
	c.stretches(func(i int, left, _ float64) {
		grade := c.line.Line[i].Grade
		changes := left > c.box.X && grade != c.line.Line[i-1].Grade
		if left < free || !c.within(left, 60) || !changes && (left > c.box.X || grade == 0) {
			return
		}
		at, rise := canvas.XY(left+4, c.box.Bottom()-14), 3*math.Tanh(grade.Permille())
		label := canvas.XYWH(at.X+16, at.Y-6, 44, 12)
		if slices.ContainsFunc(signs, func(s sign) bool { return label.Overlaps(ui.Around(s.at, 2*signRadius, 2*signRadius)) }) {
			return
		}
		c.Line(at.Add(canvas.XY(0, rise)), at.Add(canvas.XY(12, -rise)), 1.5, theme.TextSoft)
		c.Text(label, fmt.Sprintf("%.0f‰", math.Abs(grade.Permille())), ui.Small)
		free = left + 62
	})
}

// platforms draws those ahead, and the mark with the room for a good stop.
func (c chart) platforms(from float64) {
	y := c.box.Bottom()
	for _, p := range c.line.Platforms {
		left, right := max(c.x(p.From.Metres()), from), c.x(p.To.Metres())
		c.Rect(canvas.XYWH(left, y-7, right-left, 5), 1, theme.Fade(theme.Text, 0.75))
	}
	if x := c.x(c.mark); c.hasMark && x > from && x < c.box.Right() {
		room := c.tolerance * c.scale
		c.Rect(canvas.XYWH(x-room, c.box.Y+24, 2*room, c.box.H-24), 0, theme.Fade(theme.Good, 0.22))
		c.Line(canvas.XY(x, y), canvas.XY(x, c.box.Y+24), 2, theme.Text)
		c.Paint(func(cv *canvas.Canvas) { markSign(cv, canvas.XY(x, c.box.Y+22)) })
	}
	if n := len(c.line.Line); c.line.Buffer && n > 0 {
		c.Rect(canvas.XYWH(c.x(c.line.Line[n-1].End.Metres()), y-14, 5, 18), 1, theme.Stop)
	}
}

// markSign is the diamond that stands at the mark, on the strip and on the map.
func markSign(c *canvas.Canvas, at ui.Pt) {
	diagonal := canvas.XY(math.Sqrt2/2, math.Sqrt2/2)
	c.Box(at, diagonal, 17, 17, 3, theme.Panel)
	c.Box(at, diagonal, 13, 13, 1.5, theme.Text)
	c.Disc(at, 3.5, theme.Stop)
}

func (c chart) signals() {
	for _, s := range c.line.Signals {
		if x := c.x(s.At.Metres()); c.within(x, 0) {
			head := canvas.XY(x, c.box.Bottom()-30)
			c.Line(canvas.XY(x, c.box.Bottom()), head, 2, theme.TextSoft)
			c.Paint(func(cv *canvas.Canvas) { topdown.SignalHead(cv, head, 18, s.Aspect) })
		}
	}
}

// brakingCurve is the parabola of an even deceleration to the true stopping point.
func (c chart) brakingCurve() {
	speed, colour := c.train.Speed(), c.haltColour()
	now := canvas.XY(c.box.X, c.y(speed))
	if c.halts {
		const steps = 32
		var curve []ui.Pt
		for i := range steps + 1 {
			left := 1 - float64(i)/steps // the share of the speed
			curve = append(curve, canvas.XY(c.box.X+c.halt*(1-left*left)*c.scale, c.y(speed*track.KMH(left))))
		}
		c.Polyline(curve, 2.5, colour)
		end := canvas.XY(min(curve[steps].X, c.box.Right()-7), c.box.Bottom())
		c.Disc(end, 8, theme.Panel)
		if c.within(curve[steps].X, 7) {
			c.Disc(end, 6, colour)
		} else {
			c.Icon(ui.IconFaster, end, 13, colour)
		}
	}
	if speed > 0 {
		c.Disc(now, 4.5, theme.Text)
	}
}
