package plot

import (
	"fmt"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
	"railsim/track"
)

// Curvature plots curvature, cant and permitted speed along a track.
func Curvature(l *plan.Layout, id track.ID, code string) *Figure {
	t := l.Net.Tracks[id]
	places := samplePlaces(t)
	curvatures, cants := make([]float64, len(places)), make([]float64, len(places))
	for i, s := range places {
		curvatures[i], cants[i] = 1000*t.Chain.At(s).Curvature, math.Abs(t.Cant(track.DistOf(s)))
	}
	low, high := slices.Min(curvatures), slices.Max(curvatures)
	f := newFigure(code)
	tightest := f.words.T("plot.straight")
	if k := max(high, -low); k > 1e-6 {
		tightest = f.words.T("plot.tightest", "Radius", radius(k))
	}
	f.head(l, f.words.T("plot.track", "Track", t.Name), length(t.Length.Metres()), f.words.T("plot.gauge", "Gauge", fmt.Sprint(t.Gauge)), tightest)
	x := chainageAxis(l.Chainage(id, 0).Metres(), t.Length.Metres())

	p := newPanel(f, rect{pageLeft, 112, pageRight, 292}, f.words.T("plot.curvature"), x.unlabelled(), roomyAxis(low, high, 1, 6))
	p.profile(blue, places, curvatures, func(k float64) string { return "R " + radius(k) })

	p = newPanel(f, rect{pageLeft, 332, pageRight, 452}, f.words.T("plot.cant"), x.unlabelled(), roomyAxis(0, slices.Max(cants), 50, 4))
	p.profile(green, places, cants, func(mm float64) string { return number(mm, 0) })

	fastest := 0.0
	for _, limit := range slices.Concat(t.Limits, t.LimitsFacing(track.Backward)) {
		fastest = max(fastest, float64(limit.Speed))
	}
	p = newPanel(f, rect{pageLeft, 492, pageRight, 652}, f.words.T("plot.permitted"), x, roomyAxis(0, fastest, 10, 6))
	p.limits(t.Limits, t.LimitsFacing(track.Backward))
	return f.finish(p.bottom+20, l.Plan.Credit)
}

func radius(perKilometre float64) string { return number(1000/math.Abs(perKilometre), 0) }

// samplePlaces returns even steps along a track, and both sides of each joint,
// where curvature may jump.
func samplePlaces(t *track.Track) []float64 {
	const steps = 2000
	var places []float64
	for i := range steps + 1 {
		places = append(places, t.Chain.Length()*float64(i)/steps)
	}
	if joints := t.Chain.Joints(); len(joints) < steps {
		for _, s := range joints {
			places = append(places, max(s-1e-4, 0), min(s+1e-4, t.Chain.Length()))
		}
	}
	slices.Sort(places)
	return places
}

// profile draws values along a track, and labels the peak of each swell.
func (p *panel) profile(c theme.Colour, places, values []float64, show func(float64) string) {
	points := make([]pt, len(places))
	for i := range points {
		points[i] = p.at(places[i], values[i])
	}
	p.area(c, 0, points)
	zero := p.at(0, 0).Y
	side := func(i int) float64 { return math.Trunc(min(max((zero-points[i].Y)/2, -1), 1)) }
	for from, to := 0, 0; from < len(points); from = to {
		for to < len(points) && side(to) == side(from) {
			to++
		}
		if side(from) != 0 {
			i := from + peak(values[from:to])
			p.note(show(values[i]), xy(points[i].X, points[i].Y-12*side(i)), label.in(c).aligned(centre))
		}
	}
}

// peak returns the middle of the values that are nearly the largest. Their
// median is the radius that was asked for, free of the fit's ripple.
func peak(values []float64) int {
	top := max(slices.Max(values), -slices.Min(values))
	var near []int
	for i, v := range values {
		if math.Abs(v) >= 0.99*top {
			near = append(near, i)
		}
	}
	return near[len(near)/2]
}

// limits draws a track's speed limits, each in the colour of its reason. Those
// going backward are dashed, where they differ.
func (p *panel) limits(limits, backward []track.Limit) {
	colours := [...]theme.Colour{track.LineSpeed: theme.Ballast, track.Restriction: red, track.Curve: blue, track.Transition: theme.Liveries[2]}
	reasons := [...]string{track.LineSpeed: "line", track.Restriction: "restriction", track.Curve: "curve", track.Transition: "transition"}
	var outline []pt
	for _, l := range limits {
		a, b := p.at(l.From.Metres(), float64(l.Speed)), p.at(l.To.Metres(), float64(l.Speed))
		p.fill(theme.Fade(colours[l.Reason], 0.22), rect{a.X, a.Y, b.X, p.bottom}.corners()...)
		outline = append(outline, a, b)
	}
	p.curve(pen{colour: theme.Ink, width: 2}, outline)
	for i, l := range limits {
		middle := outline[2*i].Lerp(outline[2*i+1], 0.5)
		for _, lift := range []float64{-12, 13} {
			if p.note(number(float64(l.Speed), 1), xy(middle.X, middle.Y+lift), label.aligned(centre)) {
				break
			}
		}
	}
	var keys []key
	for reason, c := range colours {
		keys = append(keys, lineKey(p.words.T("plot.reason."+reasons[reason]), pen{colour: theme.Mix(sheet, c, 0.4), width: 8}))
	}
	if !slices.Equal(limits, backward) {
		p.backwardLimits(limits, backward)
		keys = append(keys, lineKey(p.words.T("plot.backward"), backwardPen))
	}
	drawLegend(p.Figure, p.top-13, keys...)
}

var backwardPen = pen{colour: red, width: 1.6, dash: 5}

func (p *panel) backwardLimits(forward, backward []track.Limit) {
	var outline []pt
	for _, l := range backward {
		a, b := p.at(l.From.Metres(), float64(l.Speed)), p.at(l.To.Metres(), float64(l.Speed))
		outline = append(outline, a, b)
		if !slices.ContainsFunc(forward, func(f track.Limit) bool { return f.Speed == l.Speed && f.From < l.To && l.From < f.To }) {
			p.note(number(float64(l.Speed), 1), xy((a.X+b.X)/2, a.Y+13), label.in(red).aligned(centre))
		}
	}
	p.curve(backwardPen, outline)
}
