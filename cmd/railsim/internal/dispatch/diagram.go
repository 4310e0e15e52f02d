package dispatch

import (
	"slices"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// The diagram's window on time, and how often it notes where the trains are.
const (
	past   = 6 * time.Minute
	future = 8 * time.Minute
	every  = 3 * time.Second
)

// diagram is the time–distance diagram: time runs to the right, and the line
// from top to bottom. What trains did is solid, and what is booked is dashed.
type diagram struct {
	layout   *plan.Layout
	axis     axis
	stations []float64 // the place of each on the axis, or none
	threads  []*thread
	byTrain  map[string]*thread
	next     time.Duration
}

// A thread is one train's past.
type thread struct {
	train sim.Train
	fixes []fix
}

// A fix is a place on the axis, or none, at a time.
type fix struct {
	at    time.Duration
	place float64
}

func (d *diagram) observe(w *sim.World) {
	const mostThreads, mostLooked = 3 * mostTrains, 200
	now := w.Now().Duration()
	if now < d.next && d.layout != nil {
		return
	}
	if d.next = now + every; d.layout != w.Layout() {
		d.survey(w.Layout())
	}
	d.threads = slices.DeleteFunc(d.threads, func(t *thread) bool {
		t.fixes = slices.DeleteFunc(t.fixes, func(f fix) bool { return f.at < now-past-every })
		if len(t.fixes) == 0 {
			delete(d.byTrain, t.train.ID())
		}
		return len(t.fixes) == 0
	})
	looked := 0
	for _, t := range w.Trains() {
		if !t.OnMap() {
			continue
		}
		if looked++; looked > mostLooked {
			break
		}
		th := d.byTrain[t.ID()]
		if th == nil && len(d.threads) < mostThreads && d.locate(t) != none {
			th = &thread{train: t}
			d.threads, d.byTrain[t.ID()] = append(d.threads, th), th
		}
		if th != nil {
			th.fixes = append(th.fixes, fix{now, d.locate(t)})
		}
	}
}

// survey starts afresh on a layout.
func (d *diagram) survey(l *plan.Layout) {
	*d = diagram{layout: l, byTrain: map[string]*thread{}, next: d.next}
	d.axis = newAxis(l)
	for _, s := range l.Stations {
		d.stations = append(d.stations, d.axis.place(l.Net.Pose(middle(s.Platforms[0], track.Forward)).Point))
	}
}

// locate returns the place of a train's middle, which reversing does not move.
func (d *diagram) locate(t sim.Train) float64 {
	head, tail := d.layout.Net.Pose(t.Head()).Point, d.layout.Net.Pose(t.Tail()).Point
	return d.axis.place(head.Add(tail.Sub(head).Scale(0.5)))
}

func (d *diagram) show(f *ui.Frame, card ui.Rect, s *stage.Stage, listed []sim.Train) {
	f.Card(card)
	r, w := card.Inset(theme.Pad), s.World
	if d.layout != w.Layout() {
		d.survey(w.Layout())
	}
	names := ui.CutLeft(&r, 96)
	ui.CutBottom(&r, 12)
	now := w.Now().Duration()
	from := max(now-past, -30*time.Second) // A game's start has no past to show.
	at := func(x fix) ui.Pt {
		return canvas.XY(r.X+r.W*float64(x.at-from)/float64(past+future), r.Y+r.H*x.place)
	}

	var named []float64
	for i, place := range d.stations {
		y := at(fix{now, place}).Y
		if place != none && !slices.ContainsFunc(named, func(other float64) bool { return max(y-other, other-y) < 13 }) {
			named = append(named, y)
			f.Line(canvas.XY(r.X, y), canvas.XY(r.Right(), y), 1, theme.PanelLine)
			f.Text(canvas.XYWH(names.X, y-7, names.W-theme.Gap, 14), f.Lang.Text(d.layout.Stations[i].Name), ui.Small.Right())
		}
	}
	start := time.Duration(d.layout.Start) * time.Second
	for t := (start + from).Truncate(2 * time.Minute); t < start+from+past+future; t += 2 * time.Minute {
		if x := at(fix{at: t - start}).X; x > r.X && x < r.Right()-8 && t >= 0 {
			f.Line(canvas.XY(x, r.Y), canvas.XY(x, r.Bottom()), 1, theme.PanelHigh)
			f.Text(ui.Around(canvas.XY(x, r.Bottom()+14), 50, 12), lang.Minute(plan.Clock(t/time.Second)), ui.Small.Centred())
		}
	}

	f.Clip(r.Inset(-4), func() {
		for _, t := range listed {
			line, colour := points(d.booked(t.Service()), at), theme.Fade(ink(t), 0.7)
			f.Paint(func(c *canvas.Canvas) {
				for _, part := range line {
					c.Dashed(part, 1.2, 4, colour)
				}
			})
		}
		f.Line(at(fix{now, -1}), at(fix{now, 2}), 1.5, theme.Accent)
		for _, th := range d.threads {
			fixes, width := th.fixes, 2.0
			if th.train.ID() == s.Selected || th.train.ID() == s.Show.Hover.Train {
				width = 3.5
			}
			if th.train.OnMap() {
				here := fix{now, d.locate(th.train)}
				if fixes = append(slices.Clip(fixes), here); here.place != none {
					f.Disc(at(here), width+1.5, ink(th.train))
				}
			}
			for _, part := range points(fixes, at) {
				f.Polyline(part, width, ink(th.train))
			}
		}
	})
}

// ink is a train's livery, lightened to show on a dark card.
func ink(t sim.Train) theme.Colour { return theme.Mix(topdown.Livery(t), theme.White, 0.3) }

// booked returns a service's timetable, on its first lap.
func (d *diagram) booked(s *plan.Service) (fixes []fix) {
	for _, stop := range s.Stops {
		for _, t := range []*time.Duration{stop.Arrive, stop.Depart} {
			if t != nil {
				fixes = append(fixes, fix{*t + s.Shift, d.stations[stop.Station]})
			}
		}
	}
	return fixes
}

// points turns fixes into lines, broken wherever they leave the axis.
func points(fixes []fix, at func(fix) ui.Pt) (lines [][]ui.Pt) {
	var line []ui.Pt
	for _, x := range fixes {
		if x.place != none {
			line = append(line, at(x))
		} else if line != nil {
			lines, line = append(lines, line), nil
		}
	}
	return append(lines, line)
}
