// Package plot draws a map and its runs as still pictures, with no display.
//
// Each kind of plot makes a Figure: a list of marks, in points from the top
// left, that can be written as SVG or as PNG. A journey is one train's run
// through its stops, and a diagram is the railway's graph of distance against
// time, on which every train is a line.
package plot

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/internal/outline"
	"railsim/sim/plan"
	"railsim/track"
)

// A Figure is a finished plot.
type Figure struct {
	title         string
	width, height float64
	layers        []layer
	words         *lang.Lang
}

// The usual width and margins, in points.
const (
	pageWidth = 1100.0
	pageLeft  = 84.0
	pageRight = pageWidth - 44
)

var (
	sheet = theme.Mix(theme.Paper, theme.White, 0.72) // inside a panel
	rule  = theme.Mix(sheet, theme.Ink, 0.09)
	blue  = theme.Liveries[1]
	red   = theme.Liveries[0]
	green = theme.Liveries[3]
)

// A pt is a place on the page. It borrows the ground's arithmetic, but y is down.
type pt = track.Point

func xy(x, y float64) pt { return pt{X: x, Y: y} }

type rect struct{ left, top, right, bottom float64 }

func (r rect) width() float64  { return r.right - r.left }
func (r rect) height() float64 { return r.bottom - r.top }
func (r rect) holds(p pt) bool {
	return r.left <= p.X && p.X <= r.right && r.top <= p.Y && p.Y <= r.bottom
}

func (r rect) corners() []pt {
	return []pt{xy(r.left, r.top), xy(r.right, r.top), xy(r.right, r.bottom), xy(r.left, r.bottom)}
}

// A layer is shapes with text over them, cut to a rectangle.
type layer struct {
	clip   rect
	shapes []shape
	texts  []text
}

// A shape is a line through points, closed if it has a fill.
type shape struct {
	points []pt
	fill   theme.Colour
	pen
}

type pen struct {
	colour theme.Colour
	width  float64
	dash   float64 // the length of a dash, or 0 for a solid line
}

type text struct {
	words string
	at    pt      // on the middle of the line
	angle float64 // by which it is turned about that place: clockwise, in radians
	style
}

type style struct {
	size   float64
	colour theme.Colour
	align  align
	bold   bool
	halo   bool // it stands on a patch of the sheet's colour
}

// An align is how much of a text lies left of its place.
type align float64

const (
	left   align = 0
	centre align = 0.5
	right  align = 1
)

var (
	note    = style{size: 11.5, colour: theme.InkSoft}
	label   = style{size: 12.5, colour: theme.Ink, halo: true}
	heading = style{size: 13.5, colour: theme.Ink, bold: true}
)

func (s style) in(c theme.Colour) style { s.colour = c; return s }
func (s style) aligned(a align) style   { s.align = a; return s }
func (s style) haloed() style           { s.halo = true; return s }

// newFigure returns an empty page of the usual width, in the language "en" or "ja".
func newFigure(code string) *Figure {
	f := &Figure{width: pageWidth, words: lang.New(code)}
	f.unclip()
	return f
}

// rightMargin returns how far right the page's contents go.
func (f *Figure) rightMargin() float64 { return f.width - (pageWidth - pageRight) }

// head writes the title, after the map's name if it has one, and some facts under it.
func (f *Figure) head(l *plan.Layout, title string, facts ...string) {
	if name := f.words.Text(l.Plan.Name); name != "" {
		title = name + " · " + title
	}
	f.title = printable(title)
	big := style{size: 23, colour: theme.Ink, bold: true}
	f.text(big.shorten(title, f.rightMargin()-pageLeft), xy(pageLeft, 36), big)
	small := style{size: 13.5, colour: theme.InkSoft}
	f.text(small.shorten(strings.Join(facts, " · "), f.rightMargin()-pageLeft), xy(pageLeft, 62), small)
}

// count writes so many of a thing, such as "track".
func (f *Figure) count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return f.words.T("plot.count."+thing, "N", strconv.Itoa(n))
}

// finish ends the page under y, with the credit that the map's data asks for.
func (f *Figure) finish(y float64, credit string) *Figure {
	f.unclip()
	if credit != "" {
		f.text(note.shorten(credit, f.rightMargin()-pageLeft), xy(f.rightMargin(), y+14), note.aligned(right))
		y += 16
	}
	f.height = math.Ceil(y + 22)
	return f
}

// clip starts a layer that shows only within r; unclip, one that shows anywhere.
func (f *Figure) clip(r rect) { f.layers = append(f.layers, layer{clip: r}) }
func (f *Figure) unclip()     { f.clip(rect{}) }

// far is as far off the page as a mark may lie. A close view puts distant
// scenery at places that would overflow the PNG's fixed-point numbers.
const far = 25_000

func (f *Figure) add(s shape) {
	if l := &f.layers[len(f.layers)-1]; len(s.points) > 1 {
		const unseen = 0.04 // points: a smaller bend cannot be seen
		s.points, s.width = outline.Simplify(s.points, unseen), min(s.width, far)
		for i, p := range s.points {
			s.points[i] = xy(min(max(p.X, -far), far), min(max(p.Y, -far), far))
		}
		l.shapes = append(l.shapes, s)
	}
}

func (f *Figure) line(p pen, points ...pt)          { f.add(shape{points: points, pen: p}) }
func (f *Figure) fill(c theme.Colour, points ...pt) { f.add(shape{points: points, fill: c}) }

func (f *Figure) disc(at pt, radius float64, fill theme.Colour, p pen) {
	points := make([]pt, 16+int(min(radius, 200)))
	for i := range points {
		points[i] = at.Add(track.Dir(2 * math.Pi * float64(i) / float64(len(points))).Scale(radius))
	}
	f.add(shape{points, fill, p})
}

// arrow draws a triangle that is centred on at and points along dir.
func (f *Figure) arrow(at pt, dir track.Vec, size float64, c theme.Colour) {
	back, side := at.Add(dir.Scale(-size*0.8)), dir.Left().Scale(size*0.8)
	f.fill(c, at.Add(dir.Scale(size)), back.Add(side), back.Add(side.Neg()))
}

func (f *Figure) text(words string, at pt, s style) {
	l := &f.layers[len(f.layers)-1]
	l.texts = append(l.texts, text{words: printable(words), at: at, style: s})
}

// turnedText is text that runs along a direction.
func (f *Figure) turnedText(words string, at pt, dir track.Vec, s style) {
	l := &f.layers[len(f.layers)-1]
	l.texts = append(l.texts, text{printable(words), at, math.Atan2(dir.Y, dir.X), s})
}

func printable(words string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, words)
}

// number writes x with at most so many decimals, and a true minus sign.
func number(x float64, decimals int) string {
	return strings.Replace(decimal(x, decimals), "-", "−", 1)
}

func decimal(x float64, decimals int) string {
	scale := math.Pow10(decimals)
	x = math.Round(x*scale) / scale
	if x == 0 {
		return "0" // never -0
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func length(metres float64) string {
	if metres >= 10_000 {
		return number(metres/1000, 1) + " km"
	}
	return number(metres, 1) + " m"
}
