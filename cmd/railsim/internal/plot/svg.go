package plot

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"math"

	"railsim/cmd/railsim/internal/theme"
)

// WriteSVG writes the figure with its text as text, to be searched and edited.
func (f *Figure) WriteSVG(out io.Writer) error {
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%v" height="%v" viewBox="0 0 %[1]v %[2]v"`, f.width, f.height)
	fmt.Fprintln(w, ` font-family="'M PLUS 1p', 'Noto Sans JP', 'Hiragino Sans', 'Yu Gothic', sans-serif" stroke-linecap="round" stroke-linejoin="round">`)
	fmt.Fprintf(w, "<title>%s</title>\n", html.EscapeString(f.title))
	fmt.Fprintf(w, "<rect width=\"100%%\" height=\"100%%\"%s/>\n", paint("fill", theme.Paper))
	for i, l := range f.layers {
		if r := l.clip; r == (rect{}) {
			fmt.Fprintln(w, "<g>")
		} else {
			fmt.Fprintf(w, `<clipPath id="c%d"><rect x="%.2f" y="%.2f" width="%.2f" height="%.2f"/></clipPath>`, i, r.left, r.top, r.width(), r.height())
			fmt.Fprintf(w, "\n<g clip-path=\"url(#c%d)\">\n", i)
		}
		for _, s := range l.shapes {
			s.writeSVG(w)
		}
		for _, t := range l.texts {
			t.writeSVG(w)
		}
		fmt.Fprintln(w, "</g>")
	}
	fmt.Fprintln(w, "</svg>")
	return w.Flush()
}

func (s shape) writeSVG(w io.Writer) {
	fmt.Fprint(w, `<path d="M`)
	for _, p := range s.points {
		fmt.Fprintf(w, " %s,%s", decimal(p.X, 2), decimal(p.Y, 2))
	}
	if s.fill.A > 0 {
		fmt.Fprintf(w, ` Z"%s`, paint("fill", s.fill))
	} else {
		fmt.Fprint(w, `" fill="none"`)
	}
	if s.width > 0 {
		fmt.Fprintf(w, `%s stroke-width="%v"`, paint("stroke", s.colour), s.width)
	}
	if s.dash > 0 {
		fmt.Fprintf(w, ` stroke-dasharray="%v"`, s.dash)
	}
	fmt.Fprintln(w, "/>")
}

var anchors = map[align]string{left: "start", centre: "middle", right: "end"}

func (t text) writeSVG(w io.Writer) {
	fmt.Fprintf(w, `<text x="%.1f" y="%.1f" font-size="%v" text-anchor="%s"%s`,
		t.at.X, t.at.Y+baselineDrop*t.size, t.size, anchors[t.align], paint("fill", t.colour))
	if t.angle != 0 {
		fmt.Fprintf(w, ` transform="rotate(%.1f %.1f %.1f)"`, t.angle*180/math.Pi, t.at.X, t.at.Y)
	}
	if t.bold {
		fmt.Fprint(w, ` font-weight="600"`)
	}
	if t.halo {
		fmt.Fprintf(w, `%s stroke-width="%v" paint-order="stroke"`, paint("stroke", sheet), haloWidth)
	}
	fmt.Fprintf(w, ">%s</text>\n", html.EscapeString(t.words))
}

func paint(attribute string, c theme.Colour) string {
	s := fmt.Sprintf(` %s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 0xff {
		s += fmt.Sprintf(` %s-opacity="%.2f"`, attribute, float64(c.A)/0xff)
	}
	return s
}
