package signalbox

import (
	"cmp"
	"math"
	"slices"
)

// A mark is a place on an edge that has a column of its own: a signal, an end of
// a platform, or an end of the edge.
type mark struct {
	at       float64 // in metres from the edge's left end
	half     int     // the room that it needs on each side, on the track
	signal   *markedSignal
	platform *markedPlatform // which it opens or closes

	berth    bool              // the gap to the next mark is one
	numbered []*markedPlatform // the platforms whose numbers stand in that gap
	x        int
	column   variable
}

type markedSignal struct {
	index       int
	rightward   bool
	above       bool // its name is
	left, right int  // how far its name reaches to each side
}

type markedPlatform struct {
	platformOn
	above       bool
	open, close int // the indices of its marks
	width       int // of its number
}

// A spacing is the least distance between two of an edge's marks.
type spacing struct{ left, right, least int }

func (e *edge) isFurnished() bool { return len(e.marks) > 2 || e.marks[0].berth }

// along returns how far from the edge's left end a place on its run is.
func (e *edge) along(at float64) float64 { return e.length() * share(at, e.from, e.to) }

// place is the inverse of along.
func (e *edge) place(along float64) float64 { return e.from + math.Copysign(along, e.to-e.from) }

// mark gives each edge its marks, and the room that they need.
func (g *graph) mark(s style) {
	byRun := map[*run][]*edge{}
	for _, e := range seen(g.edges) {
		byRun[e.run] = append(byRun[e.run], e)
	}
	for r, edges := range byRun {
		for _, signal := range r.signals {
			e := slices.MinFunc(edges, func(a, b *edge) int { return cmp.Compare(a.distance(signal.at), b.distance(signal.at)) })
			e.marks = append(e.marks, mark{at: e.along(signal.at), half: Target / 2, signal: &markedSignal{index: signal.index, rightward: signal.forward == e.forward()}})
		}
	}
	// A platform that a switch or a bridge divides is shown on its longest part.
	type part struct {
		*edge
		platformOn
	}
	var parts []part
	for _, e := range seen(g.edges) {
		for _, p := range e.run.platforms {
			parts = append(parts, part{e, platformOn{p, e.run}})
		}
	}
	length := func(p part) float64 { return math.Abs(p.along(p.platformOn.to) - p.along(p.platformOn.from)) }
	slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(length(b), length(a)) })
	for _, p := range parts {
		if key := [2]int{p.station, p.index}; !s.shown[key] {
			s.shown[key] = true
			p.addPlatform(p.platformOn, s)
		}
	}
	for _, e := range seen(g.edges) {
		e.sortMarks()
		e.findBerths()
		e.placeNames(s)
		e.space(s)
	}
}

func (e *edge) distance(at float64) float64 { return math.Abs(e.place(e.along(at)) - at) }

func (e *edge) addPlatform(p platformOn, s style) {
	id := s.layout.Stations[p.station].Platforms[p.index].ID
	marked := &markedPlatform{platformOn: p, above: p.left == e.forward(), width: s.width(Shorten(id))}
	e.marks = append(e.marks, mark{at: e.along(p.from), platform: marked}, mark{at: e.along(p.to), platform: marked})
}

func (e *edge) sortMarks() {
	// Of two signals at one place, each lies on the side from which its trains come.
	side := func(m mark) int {
		switch {
		case m.signal == nil:
			return 0
		case m.signal.rightward:
			return 1
		}
		return -1
	}
	slices.SortStableFunc(e.marks, func(a, b mark) int { return cmp.Or(cmp.Compare(a.at, b.at), side(a)-side(b)) })
	e.marks = slices.Concat([]mark{{half: e.first.margin()}}, e.marks, []mark{{at: e.length(), half: e.last.margin()}})
	for i, m := range e.marks {
		if p := m.platform; p != nil {
			p.open, p.close = cmp.Or(p.open, i), i
		}
	}
}

// margin returns the plain track that is kept on each side of a vertex.
func (v *vertex) margin() int {
	switch {
	case v.isSwitch(), v.isCrossing(), v.isTurn:
		return Target / 2
	case v.isEnd():
		return 10
	}
	return 4
}

func (e *edge) platforms() (all []*markedPlatform) {
	for i, m := range e.marks {
		if m.platform != nil && m.platform.open == i {
			all = append(all, m.platform)
		}
	}
	return all
}

// findBerths gives a berth to each platform, and to each gap in which a train is
// likely to be: a long one, a siding, or the approach to a signal.
func (e *edge) findBerths() {
	const short, besidePlatform, long = 50, 200, 400 // metres
	gap := func(i int) float64 { return e.marks[i+1].at - e.marks[i].at }
	inPlatform := make([]bool, len(e.marks))
	for _, p := range e.platforms() {
		longest := p.open
		for i := p.open; i < p.close; i++ {
			inPlatform[i] = true
			if gap(i) > gap(longest) {
				longest = i
			}
		}
		e.marks[longest].berth, e.marks[longest].numbered = true, append(e.marks[longest].numbered, p)
	}
	for i := range len(e.marks) - 1 {
		left, right := &e.marks[i], &e.marks[i+1]
		waits := left.signal != nil && !left.signal.rightward || right.signal != nil && right.signal.rightward
		deadEnd := i == 0 && e.first.isEnd() || i == len(e.marks)-2 && e.last.isEnd()
		switch {
		case inPlatform[i]:
		case left.platform != nil || right.platform != nil:
			left.berth = gap(i) >= long || waits && gap(i) >= besidePlatform
		default:
			left.berth = gap(i) >= long || (waits || deadEnd) && gap(i) >= short
		}
	}
}

// placeNames puts each signal's name on the left of its trains, or else across
// the track from the nearest platform. A long name reaches back along the approach.
func (e *edge) placeNames(s style) {
	for i := range e.marks {
		m, signal := &e.marks[i], e.marks[i].signal
		if signal == nil {
			continue
		}
		signal.above = signal.rightward
		nearest := 200.0 // metres
		for _, p := range e.platforms() {
			if distance := max(e.marks[p.open].at-m.at, m.at-e.marks[p.close].at); distance < nearest {
				signal.above, nearest = !p.above, distance
			}
		}
		width := s.width(Shorten(s.layout.Signals[signal.index].ID)) + 8
		if slices.ContainsFunc(e.platforms(), func(p *markedPlatform) bool { return p.above == signal.above && p.open < i && i < p.close }) {
			m.half = max(m.half, (width+1)/2)
		}
		signal.left = min(width/2, m.half)
		signal.right = width - signal.left
		if signal.rightward {
			signal.left, signal.right = signal.right, signal.left
		}
	}
}

// space finds the least distances that keep the marks, and what stands beside them, apart.
func (e *edge) space(s style) {
	last := len(e.marks) - 1
	for i, m := range e.marks[:last] {
		next, room := e.marks[i+1], 0
		for _, p := range m.numbered {
			room += p.room(s)
		}
		if m.berth {
			room = max(room, s.berth)
		}
		if m.platform != nil && next.platform != nil && m.platform.close == i && next.platform.open == i+1 {
			room = max(room, 16)
		}
		e.spacing = append(e.spacing, spacing{i, i + 1, max(m.half+room+next.half, 1)})
	}
	for _, above := range []bool{true, false} {
		before, reach := 0, e.marks[0].half
		for i, m := range e.marks {
			switch {
			case m.signal != nil && m.signal.above == above:
				e.spacing = append(e.spacing, spacing{before, i, reach + m.signal.left})
				before, reach = i, m.signal.right
			case m.platform != nil && m.platform.above == above, i == last:
				e.spacing = append(e.spacing, spacing{before, i, reach + m.half})
				before, reach = i, 0
			}
		}
	}
}

// spread moves the signals towards their true places between the platforms and
// the ends, which stay where they are.
func (e *edge) spread() {
	last := len(e.marks) - 1
	latest := make([]int, len(e.marks))
	for i, m := range slices.Backward(e.marks) {
		latest[i] = m.x
		if m.signal != nil {
			latest[i] = e.marks[last].x
			for _, s := range e.spacing {
				if s.left == i {
					latest[i] = min(latest[i], latest[s.right]-s.least)
				}
			}
		}
	}
	for i := range e.marks {
		m := &e.marks[i]
		if m.signal == nil {
			continue
		}
		before, after := i, i
		for e.marks[before].signal != nil {
			before--
		}
		for e.marks[after].signal != nil {
			after++
		}
		a, b := e.marks[before], e.marks[after]
		m.x = min(a.x+int(float64(b.x-a.x)*share(m.at, a.at, b.at)), latest[i])
		for _, s := range e.spacing {
			if s.right == i {
				m.x = max(m.x, e.marks[s.left].x+s.least)
			}
		}
	}
}

// room returns the least length of a platform's berth.
func (p *markedPlatform) room(s style) int { return max(s.berth, p.width+Target) }
