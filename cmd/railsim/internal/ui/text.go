package ui

import (
	"sort"
	"strings"

	"github.com/rivo/uniseg"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// Style is how text looks.
type Style struct {
	Font   theme.Font
	Colour theme.Colour
	Align  canvas.Align
}

// The styles of text on a card.
var (
	Small   = Style{Font: theme.Small, Colour: theme.TextSoft}
	Soft    = Style{Font: theme.Body, Colour: theme.TextSoft}
	Body    = Style{Font: theme.Body, Colour: theme.Text}
	Strong  = Style{Font: theme.Strong, Colour: theme.Text}
	Heading = Style{Font: theme.Heading, Colour: theme.Text}
	Title   = Style{Font: theme.Title, Colour: theme.Text}
	Display = Style{Font: theme.Display, Colour: theme.Text}
)

// In returns s in another colour.
func (s Style) In(c theme.Colour) Style { return Style{s.Font, c, s.Align} }

// Centred returns s, centred.
func (s Style) Centred() Style { return Style{s.Font, s.Colour, canvas.Centre} }

// Right returns s, set to the right.
func (s Style) Right() Style { return Style{s.Font, s.Colour, canvas.Right} }

// Fitting returns s, made smaller if text is too wide in it, but never too small to read.
func (s Style) Fitting(text string, width float64) Style {
	for s.Font.Size-1 >= theme.Small.Size && s.Width(text) > width+0.5 {
		s.Font.Size--
	}
	return s
}

// capMark stands on both sides of the name of a key, to have it drawn as a cap.
// It is a private-use character.
const capMark = "\ue000"

// Width returns the width of one line of text.
func (s Style) Width(text string) (w float64) {
	for i, run := range strings.Split(text, capMark) {
		w += s.runWidth(run, i%2 == 1)
	}
	return w
}

func (s Style) runWidth(run string, isCap bool) float64 {
	if isCap {
		return max(s.capFont().Width(run)+s.Font.Size, s.Font.Size*1.6)
	}
	return s.Font.Width(run)
}

// drawnScale returns the share of its measured width that text takes on a
// canvas, where the font's size is rounded down to whole pixels.
func (s Style) drawnScale(c *canvas.Canvas) float64 {
	return s.Font.Face(c.Density()).Size / (s.Font.Size * c.Density())
}

func (s Style) capFont() theme.Font {
	return theme.Font{Size: max(s.Font.Size-3, theme.Small.Size), Bold: true}
}

// Label is a line of text as it stands on the screen.
type Label struct {
	Text string
	Rect Rect
	Cut  bool // it was too long for its place
}

// Labels returns the text that the frame shows.
func (pt *painter) Labels() []Label { return pt.picture.labels }

// Text draws one line in the middle of r's height. What does not fit gives way
// to an ellipsis.
func (pt *painter) Text(r Rect, text string, s Style) {
	if text == "" {
		return
	}
	shown, width := text, s.Width(text)
	if width > r.W+0.5 {
		shown = s.head(strings.ReplaceAll(text, capMark, ""), r.W-s.Width("…")) + "…"
		width = s.Width(shown)
	}
	box := Place(r, canvas.XY(float64(s.Align)/2, 0.5), width, s.Font.Size)
	if label := (Label{strings.ReplaceAll(text, capMark, ""), box, shown != text}); pt.pane.shows(box) {
		pt.picture.labels = append(pt.picture.labels, label)
	} else {
		pt.picture.scrolledOut = append(pt.picture.scrolledOut, label)
	}
	pt.Paint(func(c *canvas.Canvas) {
		rest := box
		for i, run := range strings.Split(shown, capMark) {
			if i%2 == 0 {
				place := CutLeft(&rest, s.runWidth(run, false)*s.drawnScale(c))
				c.Text(run, canvas.XY(place.X, place.Centre().Y), canvas.Left, s.Font, s.Colour)
				continue
			}
			place := CutLeft(&rest, s.runWidth(run, true))
			key := Around(place.Centre(), place.W-3, s.Font.Size*1.3)
			c.Rect(key, 4, theme.Fade(s.Colour, 0.16))
			c.Frame(key, 4, 1, theme.Fade(s.Colour, 0.55))
			c.Text(run, key.Centre(), canvas.Centre, s.capFont(), s.Colour)
		}
	})
}

// head returns the longest start of text that fits in width.
func (s Style) head(text string, width float64) string {
	runes := []rune(text)
	runes = runes[:min(len(runes), max(int(width), 0))] // Nothing legible is under a point wide.
	n := sort.Search(len(runes), func(n int) bool { return s.Width(string(runes[:n+1])) > width })
	return string(runes[:n])
}

// Row cuts one line of text from the top of a column. A long one is set smaller.
func (pt *painter) Row(column *Rect, text string, s Style) {
	pt.Text(CutTop(column, s.Font.Height()), text, s.Fitting(text, column.W))
}

// Pair cuts a line that has a name at the left and a value at the right.
func (pt *painter) Pair(column *Rect, name, value string, s Style) {
	r := CutTop(column, s.Font.Height()+2)
	left := CutLeft(&r, min(Soft.Width(name)+theme.Gap, r.W*0.7))
	pt.Text(left, name, Soft.Fitting(name, left.W))
	pt.Text(r, value, s.Right().Fitting(value, r.W))
}

// Paragraph cuts wrapped text from the top of a column.
func (pt *painter) Paragraph(column *Rect, text string, s Style) {
	const mostLines = 60 // A map's text may be of any length.
	lines := pt.wrapped(text, s, column.W)
	for i, line := range lines[:min(len(lines), mostLines)] {
		if i == mostLines-1 && len(lines) > mostLines {
			line += "…"
		}
		pt.Text(CutTop(column, s.Font.Height()+1), line, s)
	}
}

type wrapKey struct {
	text  string
	font  theme.Font
	width float64
}

func (pt *painter) wrapped(text string, s Style, width float64) []string {
	key := wrapKey{text, s.Font, width}
	lines, ok := pt.wraps[key]
	if !ok {
		if pt.wraps == nil || len(pt.wraps) > 256 {
			pt.wraps = map[wrapKey][]string{}
		}
		lines = s.wrap(text, width)
		pt.wraps[key] = lines
	}
	return lines
}

// wrap breaks text into lines by Unicode's rules, which know that Japanese
// breaks between most characters, but never before a full stop.
func (s Style) wrap(text string, width float64) (lines []string) {
	line, state := "", -1
	trim := func(line string) string { return strings.TrimRight(line, " \r\n") }
	for text != "" {
		var word string
		var last bool
		word, text, last, state = uniseg.FirstLineSegmentInString(text, state)
		for strings.Count(word, capMark)%2 == 1 && text != "" { // A cap stays whole.
			var more string
			more, text, last, state = uniseg.FirstLineSegmentInString(text, state)
			word += more
		}
		if line != "" && s.Width(trim(line+word)) > width {
			lines, line = append(lines, trim(line)), ""
		}
		for line += word; s.Width(trim(line)) > width; {
			part := s.head(line, width) // A word longer than a line, such as a path.
			if part == "" {
				break
			}
			lines, line = append(lines, part), line[len(part):]
		}
		if last {
			lines, line = append(lines, trim(line)), ""
		}
	}
	return lines
}
