package signalbox

import (
	"iter"
	"math"
	"slices"
	"sort"

	"railsim/track"
)

// A Line is the track between two switches, crossings, turns or ends. Places on it
// are in points along its path.
type Line struct {
	Path   []track.Point // from left to right
	Berths []Stretch     // which are level
	Only   track.Facing  // Forward if trains may only go to the right, or 0 for both ways

	edge    *edge
	lengths []float64 // along the path, to each of its points
	knots   []knot
	hidden  [2]float64 // how much of each end is under a bridge
}

// A Stretch is part of a line.
type Stretch struct {
	Line     *Line
	From, To float64
}

// A knot ties a place on the line to metres from the edge's left end. Between
// two, the scale is even.
type knot struct{ place, metres float64 }

func newLine(e *edge, net *track.Network) *Line {
	l := &Line{Path: e.path(), edge: e, lengths: []float64{0}}
	for i, p := range l.Path[1:] {
		l.lengths = append(l.lengths, l.lengths[i]+p.Dist(l.Path[i]))
	}
	// Marks are on the level part, where a step along the path is a step to the right.
	level := slices.IndexFunc(l.Path, func(p track.Point) bool { return p.Y == point(0, e.row).Y })
	place := func(x int) float64 { return l.lengths[level] + float64(x) - l.Path[level].X }
	inset := min(e.length()/4, 0.01) // A mark at an end of the edge is drawn a little way in.
	l.knots = []knot{{}}
	for i, m := range e.marks[:len(e.marks)-1] {
		if i > 0 {
			l.knots = append(l.knots, knot{place(m.x), min(max(m.at, inset), e.length()-inset)})
		}
		if next := e.marks[i+1]; m.berth {
			l.Berths = append(l.Berths, Stretch{l, place(m.x + m.half), place(next.x - next.half)})
		}
	}
	l.knots = append(l.knots, knot{l.Length(), e.length()})
	middle := l.Position(l.Length() / 2)
	l.Only = net.Tracks[middle.Track].Only * middle.Facing
	return l
}

// path returns the corners of an edge's line.
func (e *edge) path() []track.Point {
	approach := func(v *vertex, inward int) []track.Point {
		if !v.isTurn {
			return []track.Point{v.point(), point(v.x+inward*e.diagonal(v), e.row)}
		}
		corner := e.row + min(max(v.row-e.row, -1), 1)
		return []track.Point{v.point(), point(v.x, corner), point(v.x+inward*quarterRun, e.row)}
	}
	right := approach(e.last, -1)
	slices.Reverse(right)
	return slices.Compact(append(approach(e.first, 1), right...))
}

// Length returns the length of the line's path.
func (l *Line) Length() float64 { return l.lengths[len(l.lengths)-1] }

// Point returns where a place on the line is.
func (l *Line) Point(place float64) track.Point {
	i := sort.Search(len(l.Path)-2, func(i int) bool { return place < l.lengths[i+1] })
	return l.Path[i].Lerp(l.Path[i+1], share(place, l.lengths[i], l.lengths[i+1]))
}

// Position returns the place on the railway for which a place on the line stands, facing right.
func (l *Line) Position(place float64) track.Position {
	i := sort.Search(len(l.knots)-2, func(i int) bool { return place < l.knots[i+1].place })
	a, b := l.knots[i], l.knots[i+1]
	p := l.edge.run.position(l.edge.place(a.metres + (b.metres-a.metres)*share(place, a.place, b.place)))
	if !l.edge.forward() {
		return p.Reverse()
	}
	return p
}

// place returns the place on the line of one on its run.
func (l *Line) place(at float64) float64 {
	metres := l.edge.along(at)
	i := sort.Search(len(l.knots)-2, func(i int) bool { return metres < l.knots[i+1].metres })
	a, b := l.knots[i], l.knots[i+1]
	return a.place + (b.place-a.place)*share(metres, a.metres, b.metres)
}

// Nearest returns the place on the line that is nearest to a point, and how far off it is.
func (l *Line) Nearest(p track.Point) (place, distance float64) {
	distance = math.Inf(1)
	for i, b := range l.Path[1:] {
		a := l.Path[i]
		at := l.lengths[i] + min(max(p.Sub(a).Dot(b.Sub(a).Unit()), 0), b.Dist(a))
		if d := l.Point(at).Dist(p); d < distance {
			place, distance = at, d
		}
	}
	return place, distance
}

// Whole returns all of the line.
func (l *Line) Whole() Stretch { return Stretch{l, 0, l.Length()} }

// Path appends the stretch's corners to dst. It leaves out what is under a bridge.
func (s Stretch) Path(dst []track.Point) []track.Point {
	s.From, s.To = max(s.From, s.Line.hidden[0]), min(s.To, s.Line.Length()-s.Line.hidden[1])
	if s.From >= s.To {
		return dst
	}
	dst = append(dst, s.Line.Point(s.From))
	for i, at := range s.Line.lengths {
		if s.From < at && at < s.To {
			dst = append(dst, s.Line.Path[i])
		}
	}
	return append(dst, s.Line.Point(s.To))
}

// Stretches yields the parts of the panel that show some track.
func (p *Panel) Stretches(s track.Span) iter.Seq[Stretch] {
	return func(yield func(Stretch) bool) {
		first, last := p.Area.edgesUnder(s)
		for edge := first; edge <= last; edge++ {
			for _, l := range p.byEdge[edge] {
				piece := l.piece(edge)
				a, b := l.place(piece.metres(s.From)), l.place(piece.metres(s.To))
				if a != b && !yield(Stretch{l, min(a, b), max(a, b)}) {
					return
				}
			}
		}
	}
}

func (l *Line) piece(edge int) piece {
	pieces := l.edge.run.pieces
	return pieces[slices.IndexFunc(pieces, func(p piece) bool { return p.way.Edge() == edge })]
}

// A Spot is a place on a line, and a direction there.
type Spot struct {
	Line      *Line
	Place     float64
	Rightward bool
}

// Point returns where the spot is.
func (s Spot) Point() track.Point { return s.Line.Point(s.Place) }

// Locate returns where a place on the railway is shown, if it is in the area.
func (p *Panel) Locate(at track.Position) (Spot, bool) {
	w := p.Area.Layout.Net.WayAt(at)
	for _, l := range p.byEdge[w.Edge()] {
		piece := l.piece(w.Edge())
		if on := piece.metres(at.At); p.Area.Holds(at) && l.edge.distance(on) < 1e-6 {
			return Spot{l, l.place(on), (w == piece.way) == l.edge.forward()}, true
		}
	}
	return Spot{}, false
}
