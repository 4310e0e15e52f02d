package ui

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// A scroll is how far an area has been scrolled. It is known by its menu and its
// place, and forgotten when it is not shown.
type scroll struct {
	offset, speed float64 // points, and points a second
	focused       int     // the widget that was last brought into view
	seen          bool
}

type scrollKey struct {
	menu    string
	x, y, w float64
}

func (f *Frame) scrollAt(r Rect) *scroll {
	key := scrollKey{f.focus.menu, r.X, r.Y, r.W}
	s := f.scrolls[key]
	if s == nil {
		s = new(scroll)
		if f.scrolls == nil {
			f.scrolls = map[scrollKey]*scroll{}
		}
		f.scrolls[key] = s
	}
	s.seen = true
	return s
}

func (f *Frame) forgetScrolls() {
	for key, s := range f.scrolls {
		if !s.seen {
			delete(f.scrolls, key)
		}
		s.seen = false
	}
}

// A pane is the scrolling area that is being laid out.
type pane struct {
	view   Rect
	footer []func(*canvas.Canvas)
}

// shows reports whether all of r is in view. Outside any pane, it is.
func (p *pane) shows(r Rect) bool {
	return p == nil || r.Y >= p.view.Y-0.5 && r.Bottom() <= p.view.Bottom()+0.5
}

// InView reports whether any of r will be seen. A long list need not draw its other rows.
func (f *Frame) InView(r Rect) bool {
	return !f.measuring && (f.pane == nil || f.pane.view.Overlaps(r))
}

// ScrollToTop takes the Scroll in r back to its start.
func (f *Frame) ScrollToTop(r Rect) { *f.scrollAt(r) = scroll{seen: true} }

// Scroll shows in r what body cuts from a column. If that is too tall, a finger,
// the wheel, a bar to the right of r and a menu's keys scroll it. Body runs
// twice, as for Stack.
func (f *Frame) Scroll(r Rect, body func(column *Rect)) { f.scroll(r, f.Measure(r.W, body), body) }

// scroll is Scroll for a body that has just been measured.
func (f *Frame) scroll(r Rect, height float64, body func(column *Rect)) {
	column := canvas.XYWH(r.X, r.Y, r.W, endless)
	if height <= r.H+0.5 {
		body(&column)
		return
	}
	s, first := f.scrollAt(r), len(f.focus.widgets)
	r.H, height = r.H-f.footerHeight, height-f.footerHeight
	column.Y -= s.offset
	f.inPane(r, func() { body(&column) })
	if fo := &f.focus; fo.open && !f.inert && fo.current != s.focused && fo.current >= first && fo.current < len(fo.widgets) {
		s.focused = fo.current
		if at := fo.widgets[fo.current]; fo.byKeys {
			s.offset += max(at.Bottom()+theme.Gap-r.Bottom(), 0) + min(at.Y-theme.Gap-r.Y, 0)
		}
	}
	f.slide(s, r, canvas.XYWH(r.Right(), r.Y, 10, r.H), height)
}

// inPane lays out body so that only what is in view is seen, or can be worked.
func (f *Frame) inPane(view Rect, body func()) {
	const halo = 4 // of a focused widget
	outer, p := f.pane, &pane{view: canvas.XYWH(view.X-halo, view.Y, view.W+2*halo, view.H)}
	if outer != nil {
		top := max(view.Y, outer.view.Y)
		p.view.Y, p.view.H = top, min(view.Bottom(), outer.view.Bottom())-top
	}
	f.pane = p
	f.Clip(p.view, body)
	f.pane = outer
	f.picture.strokes = append(f.picture.strokes, p.footer...)
}

// Footer lays out the end of a column, which stays in view while the rest scrolls.
func (f *Frame) Footer(column *Rect, body func(column *Rect)) {
	p, top := f.pane, column.Y
	if p == nil {
		body(column)
		f.footerHeight = column.Y - top
		return
	}
	scrolled := f.picture.strokes
	f.pane, f.picture.strokes = nil, nil
	body(&Rect{X: column.X, Y: p.view.Bottom(), W: column.W, H: endless})
	f.pane, p.footer, f.picture.strokes = p, f.picture.strokes, scrolled
}

// slide scrolls something of the given height as the player asks, and draws its bar.
func (f *Frame) slide(s *scroll, view, bar Rect, height float64) {
	const perNotch, coasting = 48, 0.9 // points, and seconds
	p, way := &f.in.press, f.in.press.at.Sub(f.in.press.from)
	touched := !f.inert && p.byFinger && p.down && view.Contains(p.from)
	if touched && p.scrolls == nil && (p.dragged && !p.grabbed && math.Abs(way.Y) > math.Abs(way.X) || math.Abs(s.speed) > 200) {
		p.scrolls = s
	}
	switch {
	case touched && p.scrolls == s:
		s.offset -= f.in.moved.Y
		s.speed += (-f.in.moved.Y/max(f.Dt, 1e-3) - s.speed) * f.Share(0.1)
	case !p.byFinger && f.holds(bar):
		s.offset = (f.Pointer().Y-bar.Y)/bar.H*height - view.H/2
	case f.Hovering(view) && f.in.Wheel != 0:
		s.offset -= f.in.Wheel * perNotch
		f.in.Wheel = 0
	case f.focus.open && f.Repeated(pageUp):
		s.offset -= view.H - LeastTarget
	case f.focus.open && f.Repeated(pageDown):
		s.offset += view.H - LeastTarget
	default:
		s.offset += s.speed * f.Dt
		s.speed *= 1 - f.Share(coasting)
	}
	if within := min(max(s.offset, 0), height-view.H); within != s.offset {
		s.offset, s.speed = within, 0
	}
	f.scrollBar(bar, s.offset/(height-view.H), view.H/height)
}

func (f *Frame) scrollBar(bar Rect, at, share float64) {
	f.Rect(Place(bar, TopRight, 4, bar.H), 2, theme.PanelHigh)
	f.Rect(Place(bar, canvas.XY(1, at), 4, max(bar.H*share, 12)), 2, theme.TextSoft)
}

// List shows as many of n rows as fit in r, starting from *first, which a finger,
// the wheel and the scroll bar move; and, in a menu, the page keys. Unlike
// Scroll, it lays out only the rows in view.
func (f *Frame) List(r Rect, n int, rowHeight float64, first *int, row func(i int, r Rect)) {
	fit := max(int(r.H/rowHeight+1e-9), 1)
	switch {
	case n <= fit:
		*first = 0
	case f.OnTouch():
		f.slideList(r, n, rowHeight, first, row)
		return
	default:
		bar := CutRight(&r, 12)
		switch {
		case f.holds(bar):
			*first = int((f.Pointer().Y-bar.Y)/bar.H*float64(n)) - fit/2
		case f.Hovering(r) && f.in.Wheel != 0:
			*first -= f.in.wholeNotches()
			f.in.Wheel = 0
		case f.focus.open && f.Repeated(pageUp):
			*first -= fit
		case f.focus.open && f.Repeated(pageDown):
			*first += fit
		}
		*first = min(max(*first, 0), n-fit)
		f.scrollBar(bar, float64(*first)/float64(n-fit), float64(fit)/float64(n))
	}
	for i := *first; i < min(n, *first+fit); i++ {
		row(i, CutTop(&r, rowHeight))
	}
}

// slideList is List for a finger, which may leave it between two rows.
func (f *Frame) slideList(r Rect, n int, rowHeight float64, first *int, row func(i int, r Rect)) {
	s, bar, height := f.scrollAt(r), CutRight(&r, 8), float64(n)*rowHeight
	top := func() int { return int(s.offset/rowHeight + 1e-9) }
	if top() != *first {
		s.offset = min(max(float64(*first)*rowHeight, 0), height-r.H)
	}
	f.inPane(r, func() {
		for i := top(); i < n && float64(i)*rowHeight < s.offset+r.H; i++ {
			row(i, canvas.XYWH(r.X, r.Y+float64(i)*rowHeight-s.offset, r.W, rowHeight))
		}
	})
	if f.Live() {
		f.slide(s, r, bar, height)
		*first = top()
	}
}
