package signalbox

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// Sizes, in points.
const (
	RowPitch = 56 // from one line to the next
	Target   = 44 // the least width and height of anything to be clicked
	TextSize = 14 // of signals' names, platforms' numbers and trains' names
	NoteSize = 12 // of a train's delay
	NameSize = 18 // of stations' names
)

// A Panel is the schematic of an area.
type Panel struct {
	Area      Area
	Bounds    space.Rect
	Lines     []*Line
	Switches  []Switch
	Ends      []End
	Glyphs    [][]track.Point // thin lines: buffer stops, dashes where a line leaves, and arrows on one-way track
	Signals   []Signal
	Platforms []Platform
	Names     []Name

	byEdge map[int][]*Line // by edge of the network
}

// A Switch is a place where lines divide. A slip is one with several lines on each side.
type Switch struct {
	At   track.Point
	Legs []Leg
}

// A Leg is a line that leaves a switch.
type Leg struct {
	Way       track.Way
	Line      *Line
	Rightward bool
}

// An End is a buffer stop, or else a place where a line leaves the area.
type End struct {
	At        track.Point
	Rightward bool // the line comes to it from the left
	Buffer    bool
	position  track.Position // facing out
}

// A Signal stands on its line.
type Signal struct {
	Index     int // in the layout's Signals
	At        track.Point
	Rightward bool // the way that its trains go
	Name      Label
}

// A Platform lies beside its line.
type Platform struct {
	Station, Index int // in the layout's Stations, and in that station's Platforms
	Slab           space.Rect
	Siding         bool // no passengers use it, so its slab is not drawn
	Number         Label
	Target         space.Rect // on the track
}

// A Name is that of a station: beside its platforms, or at an end that leads to it.
type Name struct {
	Label
	Station   int
	Beyond    bool // it is at an end
	Rightward bool // and to the right of that
}

// Target returns the target of a name that is at an end.
func (n Name) Target() space.Rect {
	return box(Middle(n.Box), max(n.Box.Max.X-n.Box.Min.X, Target), Target)
}

// A Label is a line of text, and the room that it takes.
type Label struct {
	Text string
	Box  space.Rect
}

// Square returns the target of a signal or a switch.
func Square(at track.Point) space.Rect { return box(at, Target, Target) }

// Middle returns the middle of a rectangle.
func Middle(r space.Rect) track.Point { return track.Point(r.Min).Lerp(track.Point(r.Max), 0.5) }

func box(middle track.Point, width, height float64) space.Rect {
	half := track.Vec{X: width / 2, Y: height / 2}
	return space.Rect{Min: space.Point(middle.Add(half.Neg())), Max: space.Point(middle.Add(half))}
}

// Lettering is how a panel's text will be written.
type Lettering struct {
	Lang  string
	Width func(text string, size float64) float64
}

// style is what a panel's railways share while they are laid out.
type style struct {
	Lettering
	layout *plan.Layout
	berth  int             // the width of one
	shown  map[[2]int]bool // the platforms, by station and index
}

func (s style) width(text string) int { return int(math.Ceil(s.Width(text, TextSize))) }

// Shorten cuts a name that would take more than its share of a panel.
func Shorten(name string) string {
	const most = 32
	if letters := []rune(name); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return name
}

// TrainName returns a train's name, if that fits in a berth. Otherwise one that ends
// in a time, as a repeated train's does, keeps that and its first word. Failing
// both, it is the id.
func (l Lettering) TrainName(s *plan.Service) string {
	const most = 140 // points
	name := s.Name.In(l.Lang)
	if l.Width(name, TextSize) > most {
		name = timedName.ReplaceAllString(name, "$1 $2")
	}
	if name != "" && l.Width(name, TextSize) <= most {
		return name
	}
	return Shorten(s.ID)
}

// timedName leaves out "Here – There 09:00", whose first word would mislead.
var timedName = regexp.MustCompile(`^(\S+) [^–]* (\d+:\d\d)$`)

// berthWidth returns room for the longest name of a train, and a delay.
func berthWidth(s style) int {
	const least, most, sample = 96, 196, 200
	widest := 0
	for i := range min(len(s.layout.Services), sample) {
		widest = max(widest, s.width(s.TrainName(&s.layout.Services[i])))
	}
	return min(max(widest+int(s.Width(" +0:00", NoteSize))+16, least), most)
}

// New lays out the panel of an area. Railways that have nothing to do with each
// other are put one under another, the largest first.
func New(a Area, l Lettering) (*Panel, error) {
	s := style{Lettering: l, layout: a.Layout, shown: map[[2]int]bool{}}
	s.berth = berthWidth(s)
	runs := findRuns(a)
	measureThrough(runs)
	railways := separateRailways(a.Layout.Net, runs)
	slices.SortStableFunc(railways, func(a, b []*run) int { return cmp.Compare(length(b), length(a)) })

	p, top := &Panel{Area: a, byEdge: map[int][]*Line{}}, 0
	for _, runs := range railways {
		g, err := arrange(runs, s)
		if err != nil {
			return nil, err
		}
		top = g.moveTo(top) + 2*wholeRow
		p.add(g, s)
	}
	p.name(s)
	return p, nil
}

func length(runs []*run) (metres float64) {
	for _, r := range runs {
		metres += r.length
	}
	return metres
}

// arrange gives rows and columns to one railway.
func arrange(runs []*run, s style) (*graph, error) {
	g := newGraph(runs)
	if g.hasCycle() {
		return nil, errTangled
	}
	g.mark(s)
	g.classify()
	g.findColumns(runs)
	source, err := g.close()
	if err != nil {
		return nil, err
	}
	if err := g.number(source); err != nil {
		return nil, err
	}
	// Rows depend on what shares a column, and columns on the diagonals between rows.
	columns := g.findColumns(runs)
	for range 2 {
		g.rank()
		g.findRows()
		columns = g.findColumns(runs)
	}
	columns.separate()
	for _, e := range seen(g.edges) {
		e.spread()
	}
	return g, nil
}

// moveTo puts a graph's left end in column 0 and its top in a row. It returns its bottom row.
func (g *graph) moveTo(row int) (bottom int) {
	left, top := math.MaxInt, math.MaxInt
	for _, e := range seen(g.edges) {
		left, top = min(left, e.first.x), min(top, e.row, e.first.row, e.last.row)
	}
	for _, v := range g.vertices {
		v.x, v.row = v.x-left, v.row+row-top
	}
	for _, e := range seen(g.edges) {
		e.row += row - top
		bottom = max(bottom, e.row, e.first.row, e.last.row)
		for i := range e.marks {
			e.marks[i].x -= left
		}
	}
	return bottom
}
