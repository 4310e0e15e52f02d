package signalbox

import (
	"slices"

	"railsim/track"
	"railsim/track/space"
)

// How far from a line the things beside it begin and end, in points.
const nearSide, farSide = 13, RowPitch / 2

// bridgeGap is how far short of a bridge the line under it stops.
const bridgeGap = 11

func point(x, row int) track.Point { return track.Point{X: float64(x), Y: float64(-row * quarterRise)} }

func (v *vertex) point() track.Point { return point(v.x, v.row) }

// add puts an arranged graph on the panel.
func (p *Panel) add(g *graph, s style) {
	lines := map[*edge]*Line{}
	for _, e := range seen(g.edges) {
		line := newLine(e, s.layout.Net)
		lines[e], p.Lines = line, append(p.Lines, line)
		for _, piece := range e.run.pieces {
			if e.along(piece.start) != e.along(piece.end()) {
				p.byEdge[piece.way.Edge()] = append(p.byEdge[piece.way.Edge()], line)
			}
		}
		p.addSignals(e, s)
		p.addPlatforms(e, s)
		for _, berth := range line.Berths {
			if line.Only != 0 {
				p.addArrow(line.Point((berth.From+berth.To)/2), float64(line.Only))
			}
		}
	}
	for _, v := range g.vertices {
		var legs []Leg
		for _, e := range seen(v.ins) {
			legs = append(legs, Leg{e.wayFrom(e.to), lines[e], false})
		}
		for _, e := range seen(v.outs) {
			legs = append(legs, Leg{e.wayFrom(e.from), lines[e], true})
		}
		switch {
		case v.isSwitch():
			p.Switches = append(p.Switches, Switch{v.point(), legs})
		case v.isEnd():
			p.addEnd(v, legs[0])
		case v.isCrossing() && v.crossing.level != v.crossing.other.level:
			under := v.crossing
			if under.other.level < under.level {
				under = under.other
			}
			i := slices.IndexFunc(seen(v.ins), func(e *edge) bool { return e.run == under.run && e.distance(under.at) < 1e-6 })
			legs[i].Line.hidden[1], legs[3-i].Line.hidden[0] = bridgeGap, bridgeGap
		}
	}
}

// wayFrom returns the way by which an edge leaves one of its ends, if that is at a junction.
func (e *edge) wayFrom(end float64) track.Way {
	if end == min(e.from, e.to) {
		return runEnd{e.run, 0}.way()
	}
	return runEnd{e.run, 1}.way()
}

func (p *Panel) addEnd(v *vertex, leg Leg) {
	out := leg.Line.Position(leg.Line.Length())
	if leg.Rightward {
		out = leg.Line.Position(0).Reverse()
	}
	buffer := p.Area.starts(leg.Way) && p.Area.Layout.Net.IsBufferStop(leg.Way.Reverse())
	p.Ends = append(p.Ends, End{v.point(), !leg.Rightward, buffer, out})
	outward := 1.0
	if leg.Rightward {
		outward = -1
	}
	at := func(x, y float64) track.Point { return v.point().Add(track.Vec{X: x * outward, Y: y}) }
	if buffer {
		p.Glyphs = append(p.Glyphs, []track.Point{at(4, 9), at(0, 9), at(0, -9), at(4, -9)})
	} else {
		p.Glyphs = append(p.Glyphs, []track.Point{at(4, 0), at(8, 0)}, []track.Point{at(12, 0), at(16, 0)})
	}
}

// addArrow adds a chevron that points right (1) or left (-1).
func (p *Panel) addArrow(at track.Point, way float64) {
	p.Glyphs = append(p.Glyphs, []track.Point{at.Add(track.Vec{X: -4 * way, Y: 7}), at.Add(track.Vec{X: 4 * way}), at.Add(track.Vec{X: -4 * way, Y: -7})})
}

// beside returns the strip above or below an edge, between two columns.
func (e *edge) beside(left, right int, above bool) space.Rect {
	near, far := track.Vec{Y: nearSide}, track.Vec{Y: farSide}
	if !above {
		near, far = near.Neg(), far.Neg()
	}
	return space.Around(space.Point(point(left, e.row).Add(near)), space.Point(point(right, e.row).Add(far)))
}

// labelIn returns a label in the middle of a strip, a little clear of its edges.
func labelIn(strip space.Rect, text string, s style) Label {
	return Label{text, box(Middle(strip), s.Width(text, TextSize), TextSize-2)}
}

func (p *Panel) addSignals(e *edge, s style) {
	for _, m := range e.marks {
		if signal := m.signal; signal != nil {
			name := labelIn(e.beside(m.x-signal.left, m.x+signal.right, signal.above), Shorten(s.layout.Signals[signal.index].ID), s)
			p.Signals = append(p.Signals, Signal{signal.index, point(m.x, e.row), signal.rightward, name})
		}
	}
}

func (p *Panel) addPlatforms(e *edge, s style) {
	for i, m := range e.marks {
		left := m.x + m.half
		for n, platform := range m.numbered {
			// Platforms that share a stretch of track share its room.
			room, wanted := e.marks[i+1].x-e.marks[i+1].half-left, 0
			for _, other := range m.numbered[n:] {
				wanted += other.room(s)
			}
			right := left + room*platform.room(s)/wanted
			id := s.layout.Stations[platform.station].Platforms[platform.index].ID
			p.Platforms = append(p.Platforms, Platform{
				Station: platform.station, Index: platform.index,
				Siding: s.layout.Stations[platform.station].NoPassengers,
				Slab:   e.beside(e.marks[platform.open].x, e.marks[platform.close].x, platform.above),
				Number: labelIn(e.beside(left, right, platform.above), Shorten(id), s),
				Target: box(point(left, e.row).Lerp(point(right, e.row), 0.5), float64(right-left), RowPitch),
			})
			left = right
		}
	}
}
