package plot

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"railsim/cmd/railsim/internal/theme"
	"railsim/internal/outline"
	"railsim/sim/plan"
	"railsim/track"
)

// Plan draws the network to scale, with every id that there is room for. Under
// it each track is drawn out straight, if there are few enough. With focus, it
// shows only those tracks and what lies round them.
func Plan(l *plan.Layout, focus []track.ID, code string) *Figure {
	f := newFigure(code)
	tracks := f.words.T("plot.length-in", "Length", length(l.Length().Metres()), "Tracks", f.count(len(l.Net.Tracks), "track"))
	f.head(l, f.words.T("plot.plan"), tracks, f.count(len(l.Signals), "signal"), f.count(len(l.Plan.Stations), "station"))
	if focus == nil {
		for id := range l.Net.Tracks {
			focus = append(focus, track.ID(id))
		}
	}
	g := newGround(f, l, focus)
	g.drawScenery()
	g.drawPlatforms()
	g.drawTracks()
	g.drawSignals()
	g.drawNodes()
	g.drawLabels()
	drawLegend(f, g.top-13,
		key{f.words.T("plot.node"), func(f *Figure, at pt) { drawNode(f, at) }},
		key{f.words.T("plot.signal"), func(f *Figure, at pt) { f.arrow(at, track.Vec{X: 1}, 4.5, red) }},
		lineKey(f.words.T("plot.platform"), platformPen),
		key{f.words.T("plot.forward"), func(f *Figure, at pt) { drawChevron(f, at, track.Vec{X: 1}, theme.Ink) }})

	y := g.bottom + 20
	if len(focus) <= maxStrips {
		y = drawStrips(f, l, focus, y)
	}
	return f.finish(y, l.Plan.Credit)
}

var platformPen = pen{colour: theme.Mix(theme.Masonry, sheet, 0.2), width: 5}

// trackColour tells neighbours apart. Red is kept for signals.
func trackColour(id track.ID) theme.Colour {
	palette := theme.Liveries[1:]
	return theme.Mix(palette[int(id)%len(palette)], theme.Ink, 0.18)
}

// A ground is the panel that shows the map from above.
type ground struct {
	*panel
	layout *plan.Layout
	scale  float64 // points to the metre
	spans  []track.Span
	tags   [tagRanks][]tag
}

// The order in which tags get their places.
const (
	platformTag = iota
	stationTag
	trackTag
	nodeTag
	signalTag
	distanceTag
	townTag
	tagRanks
)

func newGround(f *Figure, l *plan.Layout, focus []track.ID) *ground {
	var xs, ys []float64
	for _, id := range focus {
		chain := l.Net.Tracks[id].Chain
		for i := range 65 {
			p := chain.Point(chain.Length() * float64(i) / 64)
			xs, ys = append(xs, p.X), append(ys, p.Y)
		}
	}
	if xs == nil {
		xs, ys = []float64{-1000, 1000}, []float64{-500, 500}
		for _, town := range l.Plan.Towns {
			xs, ys = append(xs, town.At.Point().X), append(ys, town.At.Point().Y)
		}
	}
	const margin, width, tallest = 64.0, pageRight - pageLeft, 780.0
	low, high := xy(slices.Min(xs), slices.Min(ys)), xy(slices.Max(xs), slices.Max(ys))
	size, middle := high.Sub(low), low.Lerp(high, 0.5)
	scale := min((width-2*margin)/max(size.X, 20), (tallest-2*margin)/max(size.Y, 20))
	height := math.Round(max(size.Y*scale+2*margin, 200))

	x := exactAxis(middle.X-width/2/scale, middle.X+width/2/scale, 12)
	y := axis{middle.Y - height/2/scale, middle.Y + height/2/scale, x.step, plain, 0}
	p := newPanel(f, rect{pageLeft, 112, pageRight, 112 + height}, f.words.T("plot.to-scale"), x, y)
	spans := l.Net.Near(middle, math.Hypot(width, height)/2/scale)
	return &ground{panel: p, layout: l, scale: scale, spans: joined(spans)}
}

// joined puts spans in order, and makes one of those that touch.
func joined(spans []track.Span) []track.Span {
	slices.SortFunc(spans, func(a, b track.Span) int { return cmp.Or(cmp.Compare(a.Track, b.Track), cmp.Compare(a.From, b.From)) })
	var whole []track.Span
	for _, s := range spans {
		if last := len(whole) - 1; last >= 0 && whole[last].Track == s.Track && s.From <= whole[last].To {
			whole[last].To = max(whole[last].To, s.To)
		} else {
			whole = append(whole, s)
		}
	}
	return whole
}

// pose returns a place on a track, and the ways ahead and to its left, as they
// lie on the page.
func (g *ground) pose(id track.ID, at track.Dist) (on pt, ahead, leftward track.Vec) {
	p := g.layout.Net.Tracks[id].Pose(at)
	return g.at(p.X, p.Y), track.Vec{X: p.Dir.X, Y: -p.Dir.Y}, track.Vec{X: -p.Dir.Y, Y: -p.Dir.X}
}

// along returns the line that runs so many points to the left of a span.
func (g *ground) along(s track.Span, offset float64) []pt {
	steps := 1 + min(int(s.Length().Metres()*g.scale/2), 5000)
	points := make([]pt, steps+1)
	for i := range points {
		on, _, leftward := g.pose(s.Track, s.From+track.Dist(float64(s.Length())*float64(i)/float64(steps)))
		points[i] = on.Add(leftward.Scale(offset))
	}
	return points
}

func (g *ground) project(points []track.Point) []pt {
	onPage := make([]pt, len(points))
	for i, p := range points {
		onPage[i] = g.at(p.X, p.Y)
	}
	return onPage
}

func (g *ground) tag(rank int, words string, s style, anchors ...anchor) {
	anchors = slices.DeleteFunc(anchors, func(a anchor) bool { return !g.holds(a.at) })
	g.tags[rank] = append(g.tags[rank], tag{s.shorten(words, 200), anchors, s})
}

func (g *ground) drawScenery() {
	scenery := g.layout.Plan.Scenery
	areas := func(areas []plan.Area, c theme.Colour) {
		for _, a := range areas {
			g.fill(theme.Fade(c, 0.45), g.project(a.Shape())...)
		}
	}
	areas(scenery.Hills, theme.Fade(theme.Hill, 0.6))
	areas(scenery.Woods, theme.Wood)
	areas(scenery.Water, theme.Water)
	for _, c := range scenery.Cover {
		if c.Kind.Wet() {
			g.fill(theme.Fade(theme.Water, 0.45), g.project(outline.Joined(c.Rings()))...)
		} else if c.Kind == plan.CoverWood {
			g.fill(theme.Fade(theme.Wood, 0.45), g.project(outline.Joined(c.Rings()))...)
		}
	}
	for _, r := range scenery.Rivers {
		g.line(pen{colour: theme.Mix(sheet, theme.Water, 0.45), width: max(r.Breadth()*g.scale, 1.5)}, g.project(r.Line())...)
	}
	for _, town := range g.layout.Plan.Towns {
		at := g.at(town.At.Point().X, town.At.Point().Y)
		g.disc(at, town.Spread()*g.scale, theme.Fade(theme.Roof, 0.14), pen{})
		g.tag(townTag, cmp.Or(g.words.Text(town.Name), town.ID), note, anchor{at, track.Vec{Y: -1}})
	}
}

func (g *ground) drawTracks() {
	step := track.DistOf(roundStep(70 / g.scale))
	for _, s := range g.spans {
		c := trackColour(s.Track)
		g.curve(pen{colour: c, width: 2}, g.along(s, 0))
		drawn := s.Length().Metres() * g.scale
		var anchors []anchor
		for _, share := range []float64{0.5, 0.38, 0.62, 0.25, 0.75, 0.1, 0.9} {
			on, ahead, leftward := g.pose(s.Track, s.From+track.Dist(float64(s.Length())*share))
			if anchors == nil && drawn > 60 {
				drawChevron(g.panel.Figure, on, ahead, c)
			}
			anchors = append(anchors, anchor{on, leftward.Scale(g.openSide(s.Track, s.From+s.Length()/2))})
		}
		if drawn > 60 { // a shorter track's id would only point into a tangle
			g.tag(trackTag, g.layout.Net.Tracks[s.Track].Name, heading.in(c), anchors...)
		}
		for at := (s.From/step + 1) * step; at < s.To; at += step {
			on, _, leftward := g.pose(s.Track, at)
			side := leftward.Scale(g.openSide(s.Track, at))
			g.line(pen{colour: c, width: 1.2}, on, on.Add(side.Scale(5)))
			g.tag(distanceTag, plain(at.Metres()), style{size: 10, colour: c}, anchor{on, side})
		}
	}
}

// openSide returns 1 or -1: the side of a track, left or right, that its
// neighbours leave freer.
func (g *ground) openSide(id track.ID, at track.Dist) float64 {
	pose := g.layout.Net.Tracks[id].Pose(at)
	if nearest, _ := g.layout.Net.Nearest(pose.Add(pose.Dir.Left().Scale(20))); nearest.Track != id {
		return -1
	}
	return 1
}

// drawPlatforms starts with the largest stations, so that their names get a place.
func (g *ground) drawPlatforms() {
	largestFirst := func(a, b plan.PlacedStation) int { return len(b.Platforms) - len(a.Platforms) }
	for _, station := range slices.SortedStableFunc(slices.Values(g.layout.Stations), largestFirst) {
		if station.Edge {
			continue
		}
		var anchors []anchor
		for _, p := range station.Platforms {
			side := -1.0
			if p.Left {
				side = 1
			}
			on, _, leftward := g.pose(p.Track, (p.From+p.To)/2)
			if !g.holds(on) || p.Length().Metres()*g.scale < 2 && len(g.layout.Stations) > crowded {
				continue
			}
			g.curve(platformPen, g.along(p.Span, 5.5*side))
			a := anchor{on.Add(leftward.Scale(7 * side)), leftward.Scale(side)}
			switch {
			case len(station.Platforms) == 1:
			case p.Length().Metres()*g.scale > 30:
				g.tag(platformTag, p.ID, note, a)
			default: // from far off, the stations' names matter more
				g.tag(distanceTag, p.ID, note, a)
			}
			anchors = append(anchors, a)
		}
		g.tag(stationTag, g.stationName(station), style{size: 14.5, colour: theme.Ink, bold: true}, anchors...)
	}
}

// stationName gives the id too, where it cannot be guessed from the name.
func (f *Figure) stationName(s plan.PlacedStation) string {
	name := f.words.Text(s.Name)
	if strings.EqualFold(name, s.ID) {
		return name
	}
	return name + " (" + s.ID + ")"
}

// With more of one thing than this in sight, they would only hide the track.
const crowded = 400

func (g *ground) drawSignals() {
	signals := slices.DeleteFunc(slices.Clone(g.layout.Signals), func(s plan.PlacedSignal) bool {
		on, _, _ := g.pose(s.Track, s.At)
		return !g.holds(on)
	})
	if len(signals) > crowded {
		return
	}
	for _, s := range signals {
		on, ahead, leftward := g.pose(s.Track, s.At)
		side := leftward.Scale(g.openSide(s.Track, s.At))
		head := on.Add(side.Scale(11))
		g.line(pen{colour: theme.Ink, width: 1}, on, head)
		g.arrow(head, ahead.Scale(float64(s.Facing)), 4.5, red)
		g.take(head, 4)
		g.tag(signalTag, s.ID, note.in(red), anchor{head, side})
	}
}

func (g *ground) drawNodes() {
	net := g.layout.Net
	nodes := slices.DeleteFunc(slices.Clone(net.Nodes), func(n track.Node) bool { return !g.holds(g.at(n.Point.X, n.Point.Y)) })
	if len(nodes) > crowded/4 {
		return
	}
	for _, n := range nodes {
		start := net.Start(n.Out[0])
		on, _, leftward := g.pose(start.Track, start.At)
		if len(n.Out) == 1 {
			g.line(pen{colour: theme.Ink, width: 2}, on.Add(leftward.Scale(7)), on.Add(leftward.Scale(-7)))
		}
		drawNode(g.panel.Figure, on)
		g.take(on, 4)
		if n.Name != "" {
			g.tag(nodeTag, n.Name, label, anchor{on, leftward.Neg()})
		}
	}
}

func (g *ground) drawLabels() {
	for rank, tags := range g.tags {
		for _, t := range tags {
			g.place(t, stationTag <= rank && rank <= signalTag)
		}
	}
}

func drawNode(f *Figure, at pt) { f.disc(at, 3.2, theme.White, pen{colour: theme.Ink, width: 1.4}) }

func drawChevron(f *Figure, at pt, dir track.Vec, c theme.Colour) {
	back, side := at.Add(dir.Scale(-2.5)), dir.Left().Scale(4)
	f.line(pen{colour: c, width: 1.8}, back.Add(side), at.Add(dir.Scale(2.5)), back.Add(side.Neg()))
}
