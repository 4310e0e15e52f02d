package plot

import (
	"math"

	"railsim/cmd/railsim/internal/diagram"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
)

// nameSpacing is the least distance between the middles of two stations' names.
const nameSpacing = 15.0

// A stationColumn is the vertical axis of a diagram: a line for each station, its
// name on the left, and its distance on the right.
type stationColumn struct {
	figure      *Figure
	layout      *plan.Layout
	stations    []diagram.Station // from the top
	top, bottom float64           // on the axis
	nameWidth   float64
}

var stationStyle = style{size: 12.5, colour: theme.Ink, bold: true}

// newStationColumn returns the column of some stations or, for nil, of a whole axis.
func newStationColumn(f *Figure, l *plan.Layout, a *diagram.Axis, stations []diagram.Station) *stationColumn {
	c := &stationColumn{figure: f, layout: l, stations: stations}
	if stations == nil {
		c.stations = a.Stations
		c.top, c.bottom = a.Extent()
	} else if first, last := stations[0], stations[len(stations)-1]; first.Middle() <= last.Middle() {
		c.top, c.bottom = first.From, last.To
	} else {
		c.top, c.bottom = first.To, last.From
	}
	for _, s := range c.stations {
		c.nameWidth = max(c.nameWidth, stationStyle.width(f.words.Text(l.Stations[s.Index].Name)))
	}
	c.nameWidth = min(c.nameWidth, 200)
	return c
}

// namesBothSides reports whether the page is too wide to follow a line from the left.
func (c *stationColumn) namesBothSides() bool { return c.figure.width >= 2*pageWidth }

func (c *stationColumn) left() float64 { return max(pageLeft, c.nameWidth+40) }

func (c *stationColumn) right() float64 {
	if c.namesBothSides() {
		return c.figure.width - 96 - c.nameWidth
	}
	return c.figure.width - 84
}

func (c *stationColumn) height() float64 {
	n := float64(len(c.stations))
	return max(min(34*n, 800), 360, (n+1)*(nameSpacing+3))
}

func (c *stationColumn) axis() axis {
	y, margin := distanceAxis(math.Abs(c.bottom-c.top)), (c.bottom-c.top)*16/c.height()
	y.from, y.to = c.bottom+margin, c.top-margin
	if len(c.stations) > 0 {
		y.step = 0 // they mark the axis
	}
	return y
}

func (c *stationColumn) drawLines(p *panel) {
	for _, s := range c.stations {
		with, y := pen{colour: theme.Mix(sheet, theme.Ink, 0.25), width: 0.9}, p.at(0, s.Middle()).Y
		if c.layout.Stations[s.Index].NoPassengers {
			with.dash = 2
		} else {
			p.fill(theme.Fade(theme.Masonry, 0.15), rect{p.left, p.at(0, s.From).Y, p.right, p.at(0, s.To).Y}.corners()...)
		}
		p.line(with, xy(p.left, y), xy(p.right, y))
	}
}

// drawNames labels every station. Names that would overlap are moved apart, each
// with a leader to its line.
func (c *stationColumn) drawNames(p *panel) {
	p.unclip()
	lines := make([]float64, len(c.stations))
	for i, s := range c.stations {
		lines[i] = p.at(0, s.Middle()).Y
	}
	leader := pen{colour: theme.Fade(theme.InkSoft, 0.7), width: 0.8}
	for i, y := range spread(lines, nameSpacing, p.top, p.bottom) {
		station, with := c.layout.Stations[c.stations[i].Index], stationStyle
		if station.NoPassengers {
			with = note
		}
		name := with.shorten(p.words.Text(station.Name), c.nameWidth)
		p.text(name, xy(p.left-16, y), with.aligned(right))
		p.line(leader, xy(p.left-13, y), xy(p.left-9, y), xy(p.left, lines[i]))
		p.line(leader, xy(p.right+13, y), xy(p.right+9, y), xy(p.right, lines[i]))
		km := math.Abs(c.stations[i].Middle()-c.stations[0].Middle()) / 1000
		p.text(number(km, 1)+" km", xy(p.right+16, y), note)
		if c.namesBothSides() {
			p.text(name, xy(p.right+74, y), with)
		}
	}
}

// spread moves rising values as little as it can to lie a gap apart, between two
// bounds that have room for them.
func spread(values []float64, gap, least, most float64) (moved []float64) {
	// With the gaps taken out the values need only not fall, so each run that
	// would is pooled at its mean.
	type pool struct{ sum, n float64 }
	mean := func(p pool) float64 { return p.sum / p.n }
	var pools []pool
	for i, v := range values {
		next := pool{v - float64(i)*gap, 1}
		for ; len(pools) > 0 && mean(pools[len(pools)-1]) > mean(next); pools = pools[:len(pools)-1] {
			last := pools[len(pools)-1]
			next = pool{last.sum + next.sum, last.n + next.n}
		}
		pools = append(pools, next)
	}
	for _, p := range pools {
		first := min(max(mean(p), least), most-float64(len(values)-1)*gap)
		for range int(p.n) {
			moved = append(moved, first+float64(len(moved))*gap)
		}
	}
	return moved
}
