package cab

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/track"
	"railsim/train"
)

// DrawMap shows on the track where the train would stop and, from above, the mark.
func (c *Cab) DrawMap(cv *canvas.Canvas) {
	s, r := c.stage, c.last
	if r.line == nil || s.Bare() {
		return
	}
	if left, right, ok := c.acrossTrack(r.mark); ok && r.hasMark && !s.Riding() {
		sign := left.Add(left.Sub(right).Unit().Scale(20))
		cv.Line(right, sign, 2, theme.Panel)
		markSign(cv, sign)
	}
	const furthest = 300 // metres; further off, a ride's line may be behind a hill
	if left, right, ok := c.acrossTrack(r.halt); ok && r.halts && (!s.Riding() || r.halt < furthest) {
		width := min(max(left.Sub(right).Len()/8, 1.5), 3.5)
		cv.Line(left, right, 2*width, theme.Panel)
		cv.Line(left, right, width, r.haltColour())
	}
}

// acrossTrack returns the ends of a line on the screen, across the place where
// the head will be when the train has run so far.
func (c *Cab) acrossTrack(metres float64) (left, right ui.Pt, ok bool) {
	s, r := c.stage, c.last
	ahead, length := track.DistOf(metres), r.train.Stock().Length()
	reversed := r.train.Controls().Reverse
	if reversed { // The tail leads.
		ahead -= length
	}
	place, ok := r.line.Position(ahead)
	if !ok || ahead < -length {
		return left, right, false
	}
	if reversed {
		place = place.Reverse()
	}
	half := 1.2
	if !s.Riding() {
		half = max(9/s.Camera.Zoom, 2.4)
	}
	rails := ride.OnRails(s.World.Layout(), place)
	left, leftShows := s.View().Project(rails.At(0, half, 0))
	right, rightShows := s.View().Project(rails.At(0, -half, 0))
	return left, right, leftShows && rightShows
}

const gaugeWidth, gaugeHeight, notchWidth = 440, 30, 56

// showGauge stands in for the side window in the last metres, when the marker
// has gone out of the windscreen: the mark slides to a line in the middle.
func (r reading) showGauge(f *ui.Frame, box ui.Rect) {
	const reach = 25 // metres
	mark := -r.stop.Error.Metres()
	if r.calling {
		mark = -r.call.Error.Metres()
	}
	if !r.hasMark && !r.calling || math.Abs(mark) > reach {
		return
	}
	// The scale opens out near the middle, where a metre matters.
	x := func(metres float64) float64 {
		return box.Centre().X + (box.W/2-16)*math.Asinh(metres/4)/math.Asinh(reach/4.0)
	}
	middle := box.Centre().Y
	f.Rect(box, box.H/2, theme.Panel)
	f.Rect(canvas.XYWH(x(-r.tolerance), middle-8, x(r.tolerance)-x(-r.tolerance), 16), 4, theme.Fade(theme.Good, 0.35))
	for metres := -20.0; metres <= 20; metres += 5 {
		f.Line(canvas.XY(x(metres), middle-5), canvas.XY(x(metres), middle+5), 1.2, theme.TextSoft)
	}
	f.Line(canvas.XY(x(0), box.Y+3), canvas.XY(x(0), box.Bottom()-3), 2, theme.Text)
	f.Paint(func(c *canvas.Canvas) { markSign(c, canvas.XY(x(mark), middle)) })
}

// showStandingNote says above the sill what a train that stands is waiting for.
func (r reading) showStandingNote(f *ui.Frame, s *stage.Stage, d *desk) {
	if r.train.Speed() > 0 || r.train.Protection() != train.Quiet {
		return
	}
	if note, colour := r.note(f, s); note != "" {
		d.tab(f, note, ui.Body.In(colour), theme.Panel)
	}
}

// showNotch tells where the handle is, as a hand on it would. It dims when
// that has been left alone for some seconds.
func showNotch(f *ui.Frame, box ui.Rect, n train.Notch, still float64) {
	f.Rect(box, box.H/2, theme.Panel)
	f.Text(box, NotchName(n), ui.Strong.In(theme.Fade(NotchColour(n), max(2.5-still, 0.6))).Centred())
}
