package topdown

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// labels writes on the map. A label takes the first of its places that is
// free, or is left out, so the more important are written first.
type labels struct {
	within     Rect
	track      []run
	taken      []Rect
	lines      []line   // held back, so that all the plates are one draw call
	named      []string // stations, whose towns need no second label
	targets    []target
	leaderEnds []Pt // on the trains
}

type line struct {
	text   string
	at     Pt
	font   theme.Font
	colour theme.Colour
}

var (
	stationFont = theme.Font{Size: 13, Bold: true}
	townFont    = theme.Font{Size: 17}
	tagFont     = theme.Font{Size: 12, Bold: true}
	noteFont    = theme.Font{Size: 12}
)

func (l *labels) reset(within Rect, covered []Rect, runs []run) {
	*l = labels{within, runs, append(l.taken[:0], covered...), l.lines[:0], l.named[:0], l.targets[:0], l.leaderEnds[:0]}
	if countMarks(runs) > 6000 { // there is track everywhere
		l.track = nil
	}
}

// free reports whether r is on the screen, and clear of all that is taken.
func (l *labels) free(r Rect) bool {
	inside := r.X >= l.within.X && r.Y >= l.within.Y && r.Right() <= l.within.Right() && r.Bottom() <= l.within.Bottom()
	return inside && !slices.ContainsFunc(l.taken, r.Inset(-2).Overlaps)
}

// claim takes r, if it is free.
func (l *labels) claim(r Rect) bool {
	if !l.free(r) {
		return false
	}
	l.taken = append(l.taken, r)
	return true
}

// beside finds room for a label of a size, at least gap away from a line
// through anchor: on the side out if it can, or else across the line. It
// covers track only if there is nowhere else.
func (l *labels) beside(v *view, anchor, out Pt, gap, width, height float64) (Rect, bool) {
	gap += math.Abs(out.X)*width/2 + math.Abs(out.Y)*height/2
	for _, spare := range [...][]run{l.track, nil} {
		for _, d := range [...]float64{gap, -gap, gap + height, -gap - height} {
			centre := anchor.Add(out.Scale(d))
			if r := (canvas.XYWH(centre.X-width/2, centre.Y-height/2, width, height)); !crosses(spare, v.ground(r)) && l.claim(r) {
				return r, true
			}
		}
	}
	return Rect{}, false
}

// upper returns the side of a line that is nearer the top of the screen.
func upper(dir Pt) Pt { return dir.Left().Scale(math.Copysign(1, dir.X)) }

// crosses reports whether any track passes through r.
func crosses(runs []run, r space.Rect) bool {
	middle := track.Point(r.Min).Lerp(track.Point(r.Max), 0.5)
	half := track.Point(r.Max).Sub(middle)
	for _, run := range runs {
		for i := 1; i < len(run.line); i++ {
			a, b := run.line[i-1].Point, run.line[i].Point
			if d := b.Sub(a); !misses(a, b, &r) && math.Abs(d.Cross(middle.Sub(a))) <= math.Abs(d.X)*half.Y+math.Abs(d.Y)*half.X {
				return true
			}
		}
	}
	return false
}

func (l *labels) write(text string, at Pt, font theme.Font, col theme.Colour) {
	l.lines = append(l.lines, line{text, at, font, col})
}

func (l *labels) flush(c *canvas.Canvas) {
	for _, line := range l.lines {
		c.Text(line.text, line.at, canvas.Centre, line.font, line.colour)
	}
}

// mostLabels of one kind in sight would bury the map, and none is written.
const mostLabels = 80

// nameStations puts up each station's name board, with the number waiting there.
func (l *labels) nameStations(v *view, s *stations, w *sim.World, lang string) {
	if len(s.seen) > 3*mostLabels {
		return
	}
	slices.SortStableFunc(s.seen, func(a, b int) int { return cmp.Compare(len(s.sites[b].Platforms), len(s.sites[a].Platforms)) })
	// Where stations are many, only the largest of each neighbourhood is named.
	apart := 140 * clamp(float64(len(s.seen)-12)/20, 0, 1) / v.Zoom
	var named []track.Point
	for _, i := range s.seen {
		const height, pad, figure = 22, 8, 12
		site := &s.sites[i]
		if slices.ContainsFunc(named, func(p track.Point) bool { return p.Dist(site.centre) < apart }) {
			continue
		}
		name, count := site.Name.In(lang), ""
		board, extra := stationFont.Width(name)+2*pad, 0.0
		if n := w.Waiting(i); n > 0 {
			count = strconv.Itoa(n)
			extra = figure + tagFont.Width(count) + 1.5*pad
		}
		gap := (site.half+platformBack)*v.Zoom + 11 + 8*v.grown(0.3, 0.5)
		r, ok := l.beside(v, v.ToScreen(site.centre), upper(onScreen(site.dir)), gap, board+extra, height)
		if !ok {
			continue
		}
		v.Shadow(r, 5, 5)
		if y := r.Centre().Y; count != "" {
			v.Rect(r, 5, theme.Platform)
			person := canvas.XY(r.X+board+figure-2, y)
			v.Disc(person.Add(canvas.XY(0, -3.6)), 2.1, theme.Ink)
			v.Box(person.Add(canvas.XY(0, 2.6)), canvas.East, 6.4, 6.4, 2.2, theme.Ink)
			l.write(count, canvas.XY(r.X+board+(extra+figure)/2, y), tagFont, theme.Ink)
		}
		l.targets = append(l.targets, target{r, Hit{Kind: OnStationName, Station: i}})
		r.W = board
		v.Rect(r, 5, theme.Ink)
		l.write(name, r.Centre(), stationFont, theme.Text)
		l.named, named = append(l.named, name), append(named, site.centre)
	}
}

// nameTowns writes each town's name over it, unless its station has done so.
func (l *labels) nameTowns(v *view, c *landscape.Country, planned []plan.Town, lang string) {
	shown := 1 - v.grown(0.7, 1)
	seen := slices.Collect(c.TownsIn(v.seen))
	if shown == 0 || len(seen) > mostLabels {
		return
	}
	slices.SortStableFunc(seen, func(a, b int) int { return cmp.Compare(planned[b].Population, planned[a].Population) })
	for rank, i := range seen {
		const alwaysNamed, speck = 8, 7 // towns, and points of radius
		name := cmp.Or(planned[i].Name.In(lang), planned[i].ID)
		if slices.Contains(l.named, name) || rank >= alwaysNamed && c.Towns[i].Radius*v.Zoom < speck {
			continue
		}
		if r, ok := l.beside(v, v.ToScreen(c.Towns[i].Centre), canvas.XY(0, -1), 0, townFont.Width(name), townFont.Height()); ok {
			v.SoftBox(r.Centre(), canvas.East, r.W+14, r.H, r.H, 10, theme.Fade(theme.Paper, 0.85*shown))
			l.write(name, r.Centre(), townFont, theme.Fade(theme.Mix(theme.Ink, theme.Sleeper, 0.35), shown))
		}
	}
}
