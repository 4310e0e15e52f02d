package plot

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
	"railsim/track"
)

const (
	maxStrips   = 16
	stripHeight = 74.0
)

// drawStrips draws each track straight and at full width, under y, and returns
// where they end. Tracks a few metres apart merge on the plan; here their
// signals, platforms and fouling zones can be read off in the file's distances.
func drawStrips(f *Figure, l *plan.Layout, ids []track.ID, y float64) float64 {
	if len(ids) == 0 {
		return y
	}
	area := rect{pageLeft, y + 42, pageRight, y + 50 + stripHeight*float64(len(ids))}
	p := newPanel(f, area, f.words.T("plot.strips"), axis{}, axis{})
	for i, id := range ids {
		strip{p, l, id, area.top + stripHeight*(float64(i)+0.62)}.draw()
	}
	drawLegend(f, area.top-13, lineKey(f.words.T("plot.fouls"), foulingPen))
	return area.bottom
}

var foulingPen = pen{colour: theme.Mix(sheet, theme.Accent, 0.5), width: 9}

type strip struct {
	*panel
	layout *plan.Layout
	id     track.ID
	level  float64
}

const stripLeft, stripRight = pageLeft + 150, pageRight - 50

// on returns the place that is so many points above a distance along the track.
func (s strip) on(at track.Dist, lift float64) pt {
	return xy(stripLeft+(stripRight-stripLeft)*float64(at)/float64(s.layout.Net.Tracks[s.id].Length), s.level-lift)
}

var up = track.Vec{Y: -1}

func (s strip) draw() {
	t, c := s.layout.Net.Tracks[s.id], trackColour(s.id)
	s.note(heading.shorten(t.Name, 115), xy(pageLeft+14, s.level-9), heading.in(c))
	s.note(length(t.Length.Metres()), xy(pageLeft+14, s.level+9), note)
	for _, zone := range s.layout.FoulingZones(s.id) {
		half := foulingPen.width / 2
		s.fill(foulingPen.colour, s.on(zone.From, half), s.on(zone.To, half), s.on(zone.To, -half), s.on(zone.From, -half))
	}
	s.curve(pen{colour: c, width: 2}, []pt{s.on(0, 0), s.on(t.Length, 0)})

	tags := append(s.drawPlatforms(), s.drawSignals()...)
	for _, t := range append(s.drawNodes(), tags...) {
		s.place(t, true)
	}
	for _, metres := range exactAxis(0, t.Length.Metres(), 14).marks() {
		at := track.DistOf(metres)
		s.line(pen{colour: c, width: 1.2}, s.on(at, 0), s.on(at, -5))
		s.note(plain(metres), s.on(at, -14), style{size: 10.5, colour: theme.InkSoft, align: centre})
	}
}

func (s strip) drawPlatforms() (tags []tag) {
	for _, station := range s.layout.Stations {
		for _, p := range station.Platforms {
			if p.Track == s.id {
				s.curve(platformPen, []pt{s.on(p.From, 7), s.on(p.To, 7)})
				s.cover([]pt{s.on(p.From, 9), s.on(p.To, 9)})
				words := label.shorten(s.stationName(station)+" "+p.ID, 240)
				tags = append(tags, tag{words, []anchor{{s.on((p.From+p.To)/2, 9), up}}, label})
			}
		}
	}
	return tags
}

func (s strip) drawSignals() (tags []tag) {
	for _, signal := range s.layout.Signals {
		if signal.Track == s.id {
			head := s.on(signal.At, 14)
			s.line(pen{colour: theme.Ink, width: 1}, s.on(signal.At, 0), head)
			s.arrow(head, track.Vec{X: float64(signal.Facing)}, 4.5, red)
			s.take(head, 4)
			tags = append(tags, tag{note.shorten(signal.ID, 120), []anchor{{head, up}}, note.in(red)})
		}
	}
	return tags
}

func (s strip) drawNodes() (tags []tag) {
	net := s.layout.Net
	mark := func(node track.NodeID, at track.Dist) {
		drawNode(s.panel.Figure, s.on(at, 0))
		s.take(s.on(at, 0), 3)
		if name := net.Nodes[node].Name; name != "" {
			tags = append(tags, tag{label.shorten(name, 90), []anchor{{s.on(at, 1), up}}, label})
		}
	}
	first, end := net.EdgesOf(s.id)
	mark(net.Edges[first].Nodes[0], 0)
	for _, e := range net.Edges[first:end] {
		mark(e.Nodes[1], e.To)
	}
	return tags
}
