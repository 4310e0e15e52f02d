package topdown

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
)

// A target is a label that can be clicked in place of what it names.
type target struct {
	area Rect
	hit  Hit
}

// numberPlatforms writes each platform's id on it, where there is room. A point
// on the badge shows which track it serves, since an island has two.
func (l *labels) numberPlatforms(v *view, s *stations) {
	if v.Zoom < 1 {
		return
	}
	for _, i := range s.seen {
		platforms := s.sites[i].Platforms
		for n, p := range platforms {
			width := max(tagFont.Width(p.ID)+7, 15)
			for _, along := range [...]float64{0.07, 0.93, 0.22, 0.78} {
				at, dir := s.on(v, p, along, 0.6)
				if s.sites[i].NoPassengers { // With no platform, the badge is on the track.
					at = v.ToScreen(s.net.Tracks[p.Track].Pose(p.From + track.Dist(along*float64(p.Length()))).Point)
				}
				r := canvas.XYWH(at.X-width/2, at.Y-7.5, width, 15)
				if len(platforms) == 1 || !l.claim(r) {
					continue
				}
				if toTrack := dir.Left().Scale(-side(p)); !s.sites[i].NoPassengers {
					v.Box(at.Add(toTrack.Scale(6)), dir.Add(toTrack).Unit(), 8, 8, 1, theme.PanelLine)
				}
				v.Rect(r, 4, theme.PanelLine)
				l.write(p.ID, at, tagFont, theme.Text)
				l.targets = append(l.targets, target{r.Inset(-1), Hit{Kind: OnStation, Station: i, Platform: n, Position: middleOf(p)}})
				break
			}
		}
	}
}

// nameTrains tags the trains that are in trouble or pointed at, and for a
// dispatcher all the others too.
func (l *labels) nameTrains(v *view, f *fleet, o *Options) {
	for _, a := range o.Alerts {
		if s := f.find(a.Train); s != nil {
			l.nameTrain(v, s, f.openSide(v, s), a.Text, true)
		}
	}
	all := o.Dispatch && len(f.seen) <= mostLabels
	for i := range f.seen {
		s := &f.seen[i]
		if _, named := alertFor(o.Alerts, s.train.ID()); !named && (all || s.train.ID() == o.Hover.Train) {
			l.nameTrain(v, s, f.openSide(v, s), s.train.Name().In(o.Lang), false)
		}
	}
}

// openSide returns the side of a train that the others beside it leave freer.
// Of equal sides it is the lower, since stations' names go above.
func (f *fleet) openSide(v *view, s *visibleTrain) Pt {
	const beside = 60 // points
	dir := onScreen(s.dir)
	above, balance := upper(dir), 0.0
	for i := range f.seen {
		to := f.seen[i].middle(v).Sub(s.middle(v))
		if across := to.Dot(above); math.Abs(across) > 1 && math.Abs(across) < beside && math.Abs(to.Dot(dir)) < s.length*v.Zoom {
			balance += 1 / across
		}
	}
	if balance < 0 {
		return above
	}
	return above.Scale(-1)
}

// nameTrain writes a train's name on its livery, or an alert on red. A
// leader ties the tag to the train, which may be one of several side by side.
func (l *labels) nameTrain(v *view, s *visibleTrain, out Pt, text string, alert bool) {
	const height = 18
	colour, sign := theme.Mix(s.livery, theme.Ink, 0.25), 0.0
	if alert {
		colour, sign = theme.Mix(theme.Stop, theme.Ink, 0.2), 14
	}
	r, anchor, ok := l.roomForTag(v, s, out, tagFont.Width(text)+14+sign, height)
	if !ok {
		return
	}
	end := nearestIn(r, anchor)
	v.Line(anchor, end, 3.4, theme.White)
	v.Disc(anchor, 3.4, theme.White)
	v.Line(anchor, end, 1.4, theme.Ink)
	v.Disc(anchor, 2.2, theme.Ink)
	v.Rect(r.Inset(-1), r.H, theme.White)
	v.Rect(r, r.H, colour)
	if alert {
		warningSign(v.Canvas, canvas.XY(r.X+7, r.Centre().Y), 19)
	}
	l.write(text, r.Centre().Add(canvas.XY(sign/2, 0)), tagFont, theme.White)
	l.taken, l.leaderEnds = append(l.taken, spanning(anchor, end)), append(l.leaderEnds, anchor)
	l.targets = append(l.targets, target{r, Hit{Kind: OnTrain, Train: s.train.ID()}})
}

// roomForTag claims a free place beside a train, on the side out if it can, and
// returns the point of the train to tie it to. Only if there is no other place
// does the tag cover track, or its leader cross a label.
func (l *labels) roomForTag(v *view, s *visibleTrain, out Pt, width, height float64) (r Rect, anchor Pt, ok bool) {
	anchors := []Pt{s.middle(v)}
	for _, share := range [...]float64{0.25, 0.75, 0, 1} {
		if n := len(s.cars); n > 1 {
			anchors = append(anchors, v.ToScreen(s.cars[int(math.Round(share*float64(n-1)))].Centre))
		}
	}
	anchors = slices.DeleteFunc(anchors, func(p Pt) bool { return !l.within.Contains(p) })
	least := v.size(1.5, 3) + 8 + math.Abs(out.X)*width/2 + math.Abs(out.Y)*height/2
	for _, strict := range [...]bool{true, false} {
		// Places on the other side are negative, and each counts as three steps further.
		for _, step := range [...]float64{1, 2, 3, 4, -1, 5, -2, 6, -3, 7, -4, -5, -6, -7} {
			offset := out.Scale(math.Copysign(least+(math.Abs(step)-1)*height*0.6, step))
			for _, anchor := range anchors {
				centre := anchor.Add(offset)
				r := canvas.XYWH(centre.X-width/2, centre.Y-height/2, width, height)
				// Even as a last resort, two leaders must not end at one spot.
				if !l.free(r) || slices.ContainsFunc(l.leaderEnds, func(p Pt) bool { return p.Sub(anchor).Len() < 6 }) && len(anchors) > 1 {
					continue
				}
				if !strict || l.free(spanning(anchor, nearestIn(r, anchor))) && !crosses(l.track, v.ground(r.Inset(-4))) {
					return r, anchor, l.claim(r)
				}
			}
		}
	}
	return Rect{}, Pt{}, false
}

func nearestIn(r Rect, p Pt) Pt {
	return canvas.XY(clamp(p.X, r.X, r.Right()), clamp(p.Y, r.Y, r.Bottom()))
}

// spanning returns the rectangle that has a and b as opposite corners.
func spanning(a, b Pt) Rect {
	return canvas.XYWH(min(a.X, b.X), min(a.Y, b.Y), math.Abs(a.X-b.X), math.Abs(a.Y-b.Y))
}
