package builder

import (
	"fmt"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/builder/realign"
	"railsim/cmd/railsim/internal/builder/runchart"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim/plan"
	"railsim/track"
)

const badgeRadius = 13

// A sighting is a curve near the screen, as any drag would leave it.
type sighting struct {
	curve            pickedCurve
	span             track.Span
	limit, lineSpeed track.KMH
	badge            ui.Pt // outside the curve
	wantsBadge       bool
}

// inSight returns the curves of the tracks on the screen, or none from far off.
func (t *realignTool) inSight(cam topdown.Camera) (curves []sighting) {
	const furthest = 20_000 // metres from the middle of the screen to its corner
	reach := math.Hypot(cam.View.W, cam.View.H) / 2 / cam.Zoom
	if reach > furthest {
		return nil
	}
	inHand, _, layout := t.inHand()
	near := slices.CompactFunc(t.layout.Net.Near(cam.Centre, reach), func(a, b track.Span) bool { return a.Track == b.Track })
	for _, s := range near {
		name := layout.Net.Tracks[s.Track].Name
		for i, line := range t.linesOf(s.Track) {
			if inHand != nil && t.picked.track == name && t.picked.line == i {
				line = inHand
			}
			for j, c := range line.Curves {
				if c.Corner.Dist(cam.Centre) < reach+max(c.Laid.Tangents[0], c.Laid.Tangents[1]) {
					curves = append(curves, t.sight(cam, layout, line, pickedCurve{name, i, j}))
				}
			}
		}
	}
	return curves
}

// sight gives a badge to a curve that is picked, slows trains, is large on the screen, or is part of a puzzle.
func (t *realignTool) sight(cam topdown.Camera, layout *plan.Layout, line *realign.Line, name pickedCurve) sighting {
	const large = 80 // points
	c, middle, outward := line.Curves[name.curve], middleOf(line, name.curve), onScreen(line.Inward(name.curve).Neg())
	s := sighting{
		curve: name, span: track.Span{Track: line.Track, From: track.DistOf(c.From), To: track.DistOf(c.From + c.Laid.Length)},
		limit: layout.Net.Tracks[line.Track].LimitAt(middle.At).Speed, lineSpeed: line.Speed(),
		badge: cam.ToScreen(layout.Net.Pose(middle).Point).Add(outward.Scale(badgeRadius + 9)),
	}
	s.wantsBadge = s.limit < s.lineSpeed || c.Laid.Length*cam.Zoom > large || layout.Plan.Scenario.Realigns()
	if t.picked != nil && *t.picked == name { // Its corner's handle comes first.
		s.badge, s.wantsBadge = cam.ToScreen(c.Corner).Add(outward.Scale(badgeRadius+18)), true
	}
	return s
}

// badges returns the curves whose limits are shown. Of two badges that would overlap, only the first is.
func (t *realignTool) badges(cam topdown.Camera) (shown []sighting) {
	for _, s := range t.inSight(cam) {
		if s.wantsBadge && cam.View.Contains(s.badge) && !slices.ContainsFunc(shown, func(b sighting) bool { return b.badge.Sub(s.badge).Len() < 2*badgeRadius }) {
			shown = append(shown, s)
		}
	}
	return shown
}

// keepLabelsClear has the map write its names elsewhere than under the badges and the handles.
func (t *realignTool) keepLabelsClear(s *stage.Stage) {
	cover := func(at ui.Pt) { s.Show.Covered = append(s.Show.Covered, ui.Around(at, 2*badgeRadius, 2*badgeRadius)) }
	for _, b := range t.badges(s.Camera) {
		cover(b.badge)
	}
	if line, curve, _ := t.inHand(); line != nil {
		for h := cornerHandle; h <= exitHandle; h++ {
			if at, shown := h.place(s.Camera, line, curve); shown {
				cover(at)
			}
		}
	}
}

func (t *realignTool) draw(p painter) {
	line, curve, layout := t.inHand()
	if t.timed() {
		p.oldLine(t.timing.old, t.timing.new)
	}
	if t.proposed() != nil {
		first, last := line.Curves[max(curve-1, 0)], line.Curves[min(curve+1, len(line.Curves)-1)]
		span := track.Span{Track: line.Track, From: track.DistOf(first.From), To: track.DistOf(last.From + last.Laid.Length)}
		p.Polyline(p.along(layout.Net, span, 0), p.width(2.2, 4)+2.5, theme.Ink)
		p.Polyline(p.along(layout.Net, span, 0), p.width(2.2, 4), theme.Platform)
	}
	for _, s := range t.inSight(p.camera) {
		colour, _ := speedStyle(s.limit, s.lineSpeed)
		pts := p.along(layout.Net, s.span, 0)
		p.Polyline(pts, p.width(2.2, 3.5)+2.5, theme.Ink)
		p.Polyline(pts, p.width(2.2, 3.5), colour)
	}
	if t.timed() {
		p.harsh(t.timing.new, t.timing.goal)
	}
	if line != nil {
		p.curveHandles(line, curve)
	}
	for _, s := range t.badges(p.camera) {
		p.speedBoard(s.badge, s.limit, s.lineSpeed)
	}
	if t.drag != nil && t.drag.stopped != nil && t.drag.stopped.at != nil {
		p.circle(*t.drag.stopped.at, theme.Bad)
	}
}

// speedBoard draws a limit as a lineside board, ringed in the colour of its speed.
func (p painter) speedBoard(at ui.Pt, limit, lineSpeed track.KMH) {
	colour, _ := speedStyle(limit, lineSpeed)
	p.knob(at, badgeRadius+1, colour)
	p.Disc(at, badgeRadius-1.5, theme.White)
	p.Text(fmt.Sprintf("%.0f", limit), at, canvas.Centre, theme.Font{Size: theme.Small.Size, Bold: true}, theme.Ink)
}

// oldLine dashes the old line wherever the new one has left it.
func (p painter) oldLine(old, new *runchart.Trace) {
	var pts []canvas.Pt
	for _, m := range old.Moments {
		at := p.camera.ToScreen(m.Point)
		if new.At(m.Along).Apart > min(1.5/p.camera.Zoom, 20) && p.camera.View.Inset(-100).Contains(at) {
			pts = append(pts, at)
		} else if len(pts) > 0 {
			p.Dashed(append(pts, at), 2, 5, theme.InkSoft)
			pts = nil
		}
	}
}

// harsh marks where the ride is less comfortable than a goal allows.
func (p painter) harsh(run *runchart.Trace, comfort plan.Condition) {
	var last ui.Pt
	for _, m := range run.Moments {
		if at := p.camera.ToScreen(m.Point); runchart.Harsh(m, comfort) && at.Sub(last).Len() > 7 {
			across := onScreen(m.Dir.Left()).Scale(9)
			p.Line(at.Sub(across), at.Add(across), 2.5, theme.Stop)
			last = at
		}
	}
}

// curveHandles draws a curve's legs, and the handles that it has.
func (p painter) curveHandles(line *realign.Line, curve int) {
	corner, inward := p.camera.ToScreen(line.Curves[curve].Corner), onScreen(line.Inward(curve))
	ends, far := line.Ends(curve), line.Legs(curve)
	for side, holder := range line.Holders(curve) {
		p.Line(corner, p.camera.ToScreen(ends[side].Point), 1.5, theme.Geometry)
		if holder == nil { // It swings about the next corner.
			p.Dashed(p.screen(ends[side].Point, far[side]), 1.2, 4, theme.Geometry)
			p.Disc(p.camera.ToScreen(far[side]), 3, theme.Geometry)
		}
	}
	for h := entryHandle; h <= exitHandle; h++ {
		if at, shown := h.place(p.camera, line, curve); shown {
			p.knob(at, 6, theme.White)
			p.Disc(at, 2.5, theme.Geometry)
		}
	}
	if at, shown := radiusHandle.place(p.camera, line, curve); shown {
		p.Line(corner, at, 1.2, theme.Geometry)
		p.knob(at, 10, theme.White)
		for _, way := range [...]ui.Pt{inward, inward.Scale(-1)} {
			foot, across := at.Add(way.Scale(1.5)), way.Left().Scale(4)
			p.Polygon([]canvas.Pt{at.Add(way.Scale(7.5)), foot.Add(across), foot.Sub(across)}, theme.Geometry)
		}
	}
	if _, shown := cornerHandle.place(p.camera, line, curve); shown {
		slant := canvas.XY(math.Sqrt2/2, math.Sqrt2/2)
		p.Box(corner, slant, 18, 18, 3, theme.Ink)
		p.Box(corner, slant, 15, 15, 2, theme.Geometry)
	}
	p.Disc(corner, 2.5, theme.White)
}

// showHindrance says, while a drag lasts, what keeps it short of the pointer.
func (t *realignTool) showHindrance(e *editor) {
	if t.drag == nil || t.drag.stopped == nil {
		return
	}
	const width = 420
	s, why := e.stage, t.drag.stopped
	card := e.Stack(s.Beside(e.Frame), ui.Bottom, width, func(column *ui.Rect) {
		e.Paragraph(column, why.what, ui.Strong.In(theme.Bad).Centred())
		e.Paragraph(column, why.advice, ui.Small.Centred())
	})
	ui.CutBottom(&s.Free, card.H+theme.Gap)
}
