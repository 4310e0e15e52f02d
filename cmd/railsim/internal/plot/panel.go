package plot

import (
	"math"
	"strings"

	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
)

// An axis is a range of values, and how to mark it.
type axis struct {
	from, to float64
	step     float64 // between marks; 0 for none
	show     func(float64) string
	start    float64 // what 0 reads, so that marks fall where the reading is round
}

// roundStep returns the least of 1, 2 and 5 times a power of ten that is at
// least x.
func roundStep(x float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, k := range []float64{1, 2, 5} {
		if k*power >= x {
			return k * power
		}
	}
	return 10 * power
}

func plain(x float64) string { return number(x, 4) }

// exactAxis runs from one value to another, with up to so many marks.
func exactAxis(from, to, marks float64) axis {
	return axis{from, to, roundStep((to - from) / marks), plain, 0}
}

// roomyAxis holds low, high and zero with room for labels, and spans at least least.
func roomyAxis(low, high, least, marks float64) axis {
	low, high = min(low, 0), max(high, 0)
	if low > -least/100 {
		low = 0 // it is only rounding
		high = max(high, least)
	}
	room := 0.24 * max(high-low, least)
	if low < 0 {
		low -= room
	}
	return exactAxis(low, high+room, marks)
}

func distanceAxis(metres float64) axis { return chainageAxis(0, metres) }

// chainageAxis is a distanceAxis whose start reads some other distance than 0.
func chainageAxis(start, metres float64) axis {
	a := exactAxis(0, max(metres, 1), 11)
	a.start = start
	a.show = func(x float64) string { return plain(start+x) + " m" }
	if a.step >= 1000 || start >= 1000 {
		a.show = func(x float64) string { return plain((start+x)/1000) + " km" }
	}
	return a
}

// clockAxis is in seconds since midnight, with up to so many marks.
func clockAxis(from, to, marks float64) axis {
	a := axis{from: from, to: to, step: 86400 * math.Ceil((to-from)/marks/86400), show: clock}
	for _, step := range []float64{21600, 7200, 3600, 1800, 900, 600, 300, 120, 60, 30, 10} {
		if (to-from)/step <= marks {
			a.step = step
		}
	}
	return a
}

// clock writes a time of day, without its seconds on a whole minute.
func clock(seconds float64) string {
	return strings.TrimSuffix(plan.Clock(math.Round(seconds)).String(), ":00")
}

func (a axis) marks() (marks []float64) {
	for i := math.Ceil((a.start + min(a.from, a.to)) / a.step); a.step > 0 && i*a.step-a.start <= max(a.from, a.to); i++ {
		marks = append(marks, i*a.step-a.start)
	}
	return marks
}

func (a axis) share(x float64) float64 { return (x - a.from) / (a.to - a.from) }

// A panel is a pair of axes on the page.
type panel struct {
	*Figure
	rect
	x, y axis
	*occupancy
}

// newPanel draws an empty panel, and clips what follows to it. The x axis is
// labelled only if it has a show function.
func newPanel(f *Figure, r rect, title string, x, y axis) *panel {
	p := &panel{f, r, x, y, newOccupancy(r)}
	f.unclip()
	f.add(shape{r.corners(), sheet, pen{colour: theme.Mix(theme.Paper, theme.Ink, 0.2), width: 1.5}})
	f.text(title, xy(r.left, r.top-13), heading)
	for _, v := range x.marks() {
		at := p.at(v, 0).X
		f.line(pen{colour: rule, width: 1}, xy(at, r.top+1), xy(at, r.bottom-1))
		if x.show != nil {
			f.text(x.show(v), xy(at, r.bottom+14), note.aligned(centre))
		}
	}
	for _, v := range y.marks() {
		at := p.at(0, v).Y
		f.line(pen{colour: rule, width: 1}, xy(r.left+1, at), xy(r.right-1, at))
		f.text(y.show(v), xy(r.left-8, at), note.aligned(right))
	}
	f.clip(r)
	return p
}

// unlabelled is the same axis, for a panel above the one that shows it.
func (a axis) unlabelled() axis { a.show = nil; return a }

// at returns the place on the page of a pair of values.
func (p *panel) at(x, y float64) pt {
	return xy(p.left+p.x.share(x)*p.rect.width(), p.bottom-p.y.share(y)*p.rect.height())
}

// curve draws a line and keeps labels off it.
func (p *panel) curve(with pen, points []pt) {
	p.line(with, points...)
	p.cover(points)
}

// area draws a curve, and tints what lies between it and a level.
func (p *panel) area(c theme.Colour, level float64, points []pt) {
	y := p.at(0, level).Y
	p.fill(theme.Fade(c, 0.16), append([]pt{xy(points[len(points)-1].X, y), xy(points[0].X, y)}, points...)...)
	p.curve(pen{colour: c, width: 2}, points)
}

// note writes words at a place, if there is room there.
func (p *panel) note(words string, at pt, s style) bool {
	free := p.claim(s.box(words, at))
	if free {
		p.text(words, at, s.haloed())
	}
	return free
}

// A key is one item of a legend.
type key struct {
	words string
	draw  func(f *Figure, at pt)
}

func lineKey(words string, p pen) key {
	return key{words, func(f *Figure, at pt) { f.line(p, xy(at.X-9, at.Y), xy(at.X+9, at.Y)) }}
}

// drawLegend writes keys in a row that ends at the right margin.
func drawLegend(f *Figure, y float64, keys ...key) {
	f.unclip()
	x := f.rightMargin()
	for i := len(keys) - 1; i >= 0; i-- {
		x -= note.width(keys[i].words)
		f.text(keys[i].words, xy(x, y), note)
		keys[i].draw(f, xy(x-18, y))
		x -= 46
	}
}
