package plot

import (
	"slices"

	"railsim/cmd/railsim/internal/theme"
)

// Speed plots a train's speed against distance, with its limits and the grades.
func Speed(j *Journey, code string) *Figure {
	top, highest := 0.0, 0.0
	for _, m := range j.moments {
		top, highest = max(top, m.speed), max(highest, m.speed, m.limit)
	}
	f := newFigure(code)
	f.head(j.layout, f.words.T("plot.train", "Train", f.words.Text(j.train.Name())), f.count(j.train.Stock().Cars, "car"),
		f.words.T("plot.run", "Length", length(j.last().distance), "Time", f.words.Duration(j.last().time-j.moments[0].time)),
		f.words.T("plot.top-speed", "Speed", number(top, 0)))
	x := distanceAxis(j.last().distance)
	x.from, x.to = -0.02*x.to, 1.02*x.to

	p := newPanel(f, rect{pageLeft, 112, pageRight, 432}, f.words.T("plot.speed-axis"), x.unlabelled(), roomyAxis(0, highest, 10, 8))
	p.speeds(j)
	p.stops(j)
	drawLegend(f, p.top-13, lineKey(f.words.T("plot.speed"), pen{colour: blue, width: 2}), lineKey(f.words.T("plot.limit"), limitPen))

	heights := j.heights()
	y := roomyAxis(slices.Min(heights), slices.Max(heights), 4, 5)
	y.from = min(y.from, -0.2*y.to)
	p = newPanel(f, rect{pageLeft, 472, pageRight, 602}, f.words.T("plot.height-and-grades"), x, y)
	p.grades(j, heights)
	return f.finish(p.bottom+20, j.layout.Plan.Credit)
}

var limitPen = pen{colour: red, width: 1.5}

// runs calls each with every stretch of moments over which a value holds.
func (j *Journey) runs(value func(moment) float64, each func(first, last int)) {
	first := 0
	for i, m := range j.moments {
		if value(m) != value(j.moments[first]) || i == len(j.moments)-1 {
			each(first, i)
			first = i
		}
	}
}

func (p *panel) speeds(j *Journey) {
	var speeds, limits []pt
	for _, m := range j.moments {
		speeds = append(speeds, p.at(m.distance, m.speed))
	}
	var tags []tag
	j.runs(func(m moment) float64 { return m.limit }, func(first, last int) {
		limit := j.moments[first].limit
		a, b := p.at(j.moments[first].distance, limit), p.at(j.moments[last].distance, limit)
		limits = append(limits, a, b)
		if b.X-a.X > 12 {
			tags = append(tags, tag{number(limit, 1), []anchor{{a.Lerp(b, 0.5), up}}, note.in(red)})
		}
	})
	p.curve(limitPen, limits)
	p.area(blue, 0, speeds)
	for _, t := range tags {
		p.place(t, false)
	}
}

func (p *panel) stops(j *Journey) {
	for _, c := range j.calls {
		m := j.moments[c.moment]
		x := p.at(m.distance, 0).X
		p.line(pen{colour: theme.InkSoft, width: 1, dash: 3}, xy(x, p.top+40), xy(x, p.bottom))
		name := heading.shorten(p.words.Text(c.station), 160)
		arrival := clock(float64(j.layout.Start) + c.arrived.Seconds())
		half := max(heading.width(name), note.width(arrival))/2 + 5
		x = min(max(x, p.left+half), p.right-half)
		if p.note(name, xy(x, p.top+14), heading.aligned(centre)) {
			p.note(arrival, xy(x, p.top+31), note.aligned(centre))
		}
	}
}

// heights adds up the grades that the train felt, from 0 at its start.
func (j *Journey) heights() []float64 {
	heights := make([]float64, len(j.moments))
	for i := 1; i < len(heights); i++ {
		heights[i] = heights[i-1] + j.moments[i].grade/1000*(j.moments[i].distance-j.moments[i-1].distance)
	}
	return heights
}

func (p *panel) grades(j *Journey, heights []float64) {
	ground := make([]pt, len(heights))
	for i, m := range j.moments {
		ground[i] = p.at(m.distance, heights[i])
	}
	earth := theme.Mix(theme.Contour, theme.Ink, 0.25)
	p.area(earth, p.y.from, ground)
	j.runs(func(m moment) float64 { return m.grade }, func(first, last int) {
		words := p.words.T("plot.level")
		if grade := j.moments[first].grade; grade > 0 {
			words = "+" + number(grade, 1) + "‰"
		} else if grade < 0 {
			words = number(grade, 1) + "‰"
		}
		if a, b := ground[first], ground[last]; b.X-a.X > 0.7*note.width(words) {
			middle := a.Lerp(b, 0.5)
			across := b.Sub(a).Unit().Left()
			p.place(tag{words, []anchor{{middle, across.Neg()}, {middle, across}}, note.in(theme.Ink)}, false)
		}
	})
}
