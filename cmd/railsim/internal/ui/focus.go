package ui

import (
	"railsim/cmd/railsim/internal/canvas"
)

// focus is the widget of a menu that keys and gamepad work.
type focus struct {
	menu     string
	fresh    bool   // it has just appeared
	open     bool   // widgets being laid out belong to the menu
	seen     bool   // the menu was laid out in this frame
	current  int    // an index into widgets
	widgets  []Rect // in the order laid out
	byKeys   bool   // they, and not the pointer, last moved the focus
	sideways bool   // the current widget has its own use for left and right
}

func (fo *focus) advance() {
	if !fo.seen {
		fo.menu = ""
	}
	fo.seen = false
}

// Menu lets the arrows move among the widgets that body lays out, and Confirm
// work them. A menu that has just appeared starts at its first. Outside a menu
// a widget answers only the pointer, because the keys are the game's.
func (f *Frame) Menu(id string, body func()) {
	if f.inert {
		body()
		return
	}
	fo := &f.focus
	if fo.menu != id {
		*fo = focus{menu: id, fresh: true}
	}
	f.in.stickTaken = true
	fo.open, fo.seen, fo.sideways, fo.widgets = true, true, false, fo.widgets[:0]
	body()
	fo.open, fo.fresh = false, false
	if len(fo.widgets) == 0 {
		return
	}
	fo.current = min(fo.current, len(fo.widgets)-1)
	switch {
	case f.Repeated(up):
		fo.move(canvas.XY(0, -1))
	case f.Repeated(down):
		fo.move(canvas.XY(0, 1))
	case fo.sideways:
	case f.Repeated(left):
		fo.move(canvas.XY(-1, 0))
	case f.Repeated(right):
		fo.move(canvas.XY(1, 0))
	}
}

// StartHere makes a menu that has just appeared start at its next widget.
func (f *Frame) StartHere() {
	if f.focus.fresh {
		f.focus.current = len(f.focus.widgets)
	}
}

// move goes to the nearest widget that lies in a direction, preferring one in line.
func (fo *focus) move(dir Pt) {
	if to := Nearest(fo.widgets[fo.current], dir, fo.widgets); to >= 0 {
		fo.current, fo.byKeys = to, true
	}
}

// State is what the player is doing to a widget.
type State struct {
	Lit     bool // pointed at, or focused
	Focused bool
	Held    bool
	Worked  bool // clicked, or confirmed
}

// Widget makes r a widget, which the caller draws.
func (f *Frame) Widget(r Rect) State {
	t := State{Lit: f.Hovering(r), Held: f.Holding(r), Worked: f.Clicked(r)}
	if fo := &f.focus; fo.open && !f.inert {
		if t.Lit && (f.in.moved != Pt{} || t.Held) {
			fo.current, fo.byKeys = len(fo.widgets), false
		}
		t.Focused = fo.current == len(fo.widgets)
		t.Worked = t.Worked || t.Focused && f.Pressed(Confirm)
		t.Focused = t.Focused && !f.OnTouch()
		t.Lit = t.Focused
		fo.widgets = append(fo.widgets, r)
	}
	f.picture.used = f.picture.used || t.Worked
	return t
}

// nudge returns -1 or 1 when left or right is pressed on a focused widget.
func (f *Frame) nudge(t State) int {
	if !t.Focused {
		return 0
	}
	f.focus.sideways = true
	switch {
	case f.Repeated(left):
		return -1
	case f.Repeated(right):
		return 1
	}
	return 0
}
