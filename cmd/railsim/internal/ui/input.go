package ui

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A Control is anything that is either up or down: a key, or a button of the
// mouse or of a gamepad.
type Control struct {
	device device
	code   int
}

type device uint8

const (
	keyboard device = iota
	mouse
	gamepad
)

// Key returns the control for a key.
func Key(k ebiten.Key) Control { return Control{keyboard, int(k)} }

// Pad returns the control for a button of any gamepad.
func Pad(b ebiten.StandardGamepadButton) Control { return Control{gamepad, int(b)} }

// The mouse's buttons.
var (
	LeftButton   = Control{mouse, int(ebiten.MouseButtonLeft)}
	RightButton  = Control{mouse, int(ebiten.MouseButtonRight)}
	middleButton = Control{mouse, int(ebiten.MouseButtonMiddle)}
)

// Input is the state of the player's devices at one moment.
type Input struct {
	Down    []Control // down now, or at any time since the last frame
	Fresh   []Control // those that went down since the last frame
	Pointer Pt
	Wheel   float64 // notches, positive away from the player; a trackpad gives fractions
	Sticks  [2]Pt   // a gamepad's left and right, each axis from -1 to 1

	Fingers  []Finger
	Handheld bool // the device's main pointer is a finger; this is said once

	// These come only while a field is shown.
	Typed       []rune // or pasted
	Composition Composition
	Composing   bool // the keys of this frame were the input method's
	NoClipboard bool // a paste failed for want of a program to read it
}

func (in *Input) isDown(k ebiten.Key) bool { return slices.Contains(in.Down, Key(k)) }

func (in *Input) ctrlHeld() bool { return in.isDown(ebiten.KeyControl) || in.isDown(ebiten.KeyMeta) }

// input is Input with a memory.
type input struct {
	Input
	moved         Pt                  // by the pointer, since the last frame
	heldFor       map[Control]float64 // seconds
	askedBy       map[Control]string  // the binding that has each control in this frame
	answered      map[string]bool     // the bindings whose press has been answered
	onPad         bool                // the last button pressed was a gamepad's
	sent, sending string              // the bindings that Send presses in this frame, and the next
	stickTaken    bool                // the left stick moves a cursor in this frame
	press         press
	scroll        float64 // the part of a notch that has yet to move a list

	mouseAt  Pt
	byFinger bool     // a finger was the last thing used
	onTouch  bool     // the same, but it waits for a stroke to end, so that no widget moves under it
	known    []Finger // those that have been answered, where they last were
	resting  press    // the stroke of a finger that stays down while another taps
	pinch    float64

	typing        bool // a field has the keyboard: it is in this frame, or was in the last
	hasField      bool // it is in this frame
	allSelected   bool // its whole text is selected
	field, caret  Rect
	pasteTipUntil float64
}

// press is one stroke of a mouse button or a finger, from down to up.
type press struct {
	button         Control
	from           Pt
	onCard         bool
	began, down    bool
	ended, dragged bool
	grabbed        bool // a tool or a widget is using it

	byFinger   bool
	finger     int
	at         Pt
	still      float64 // seconds before it began to drag
	turnedLong bool    // in this frame
	explained  bool    // it has shown a tip
	pinching   bool
	scrolls    *scroll
}

// dragSlack is how far, in points, the pointer may stray within a click.
const dragSlack = 5

func (in *input) advance(next Input, dt float64, covered func(Pt) bool) {
	if c, pushed := stickButton(next.Sticks[0]); pushed {
		next.Down = append(slices.Clip(next.Down), c)
		if _, was := in.heldFor[c]; !was {
			next.Fresh = append(slices.Clip(next.Fresh), c)
		}
	}
	in.stickTaken = false
	heldFor := make(map[Control]float64, len(next.Down))
	for _, c := range next.Down {
		heldFor[c] = in.heldFor[c] + dt
	}
	in.Input, in.moved, in.mouseAt = next, next.Pointer.Sub(in.mouseAt), next.Pointer
	in.sent, in.sending = in.sending, ""
	in.heldFor, in.askedBy, in.answered = heldFor, map[Control]string{}, map[string]bool{}
	in.allSelected = in.allSelected && in.hasField
	in.typing, in.hasField = in.hasField, false

	for _, c := range next.Fresh {
		heldFor[c] = 0
		in.onPad = c.device == gamepad
	}

	p := &in.press
	p.began, p.ended, p.turnedLong, in.pinch = false, false, false, 0
	switch {
	case next.Handheld || len(next.Fingers) > 0:
		in.byFinger, in.onPad = true, false
	case in.moved.Len() > 1 || next.Wheel != 0 || slices.ContainsFunc(next.Fresh, func(c Control) bool { return c.device == mouse }):
		in.byFinger = false
	}
	p.down = p.down && p.byFinger == in.byFinger
	if in.byFinger {
		in.followFingers(dt, covered)
	} else {
		in.followMouse(covered)
	}
	if !p.down && !p.ended {
		in.onTouch = in.byFinger
	}
}

func (in *input) followMouse(covered func(Pt) bool) {
	p := &in.press
	in.known = nil
	p.ended = p.down && !slices.Contains(in.Down, p.button)
	p.down = p.down && !p.ended
	if p.down || p.ended {
		p.dragged = p.dragged || in.Pointer.Sub(p.from).Len() > dragSlack
	}
	for _, c := range in.Fresh {
		if c.device == mouse && !p.ended {
			*p = press{button: c, from: in.Pointer, onCard: covered(in.Pointer), began: true, down: true}
		}
	}
}

// wholeNotches takes the wheel's movement a notch at a time, and keeps the rest
// until more comes the same way.
func (in *input) wholeNotches() int {
	if in.scroll*in.Wheel < 0 {
		in.scroll = 0
	}
	in.scroll += in.Wheel
	whole := math.Trunc(in.scroll * (1 + 1e-9)) // Ten tenths can add up to just under one.
	in.scroll -= whole
	return int(whole)
}

// Pointer returns where the mouse or the finger is.
func (f *Frame) Pointer() Pt { return f.in.Pointer }

// PointerMoved reports whether the mouse has moved since the last frame.
func (f *Frame) PointerMoved() bool { return f.in.moved != Pt{} }

// Sticks returns the gamepad's left and right sticks.
func (f *Frame) Sticks() (left, right Pt) {
	if f.inert {
		return Pt{}, Pt{}
	}
	if f.in.stickTaken {
		return Pt{}, f.in.Sticks[1]
	}
	return f.in.Sticks[0], f.in.Sticks[1]
}

// Hovering reports whether the pointer is over r.
func (f *Frame) Hovering(r Rect) bool { return f.reaches(r, f.in.Pointer) }

// reaches reports whether a place is in r, and that part of r can be worked.
func (f *Frame) reaches(r Rect, at Pt) bool {
	return !f.inert && r.Contains(at) && (f.pane == nil || f.pane.view.Contains(at))
}

// Holding reports whether the left button went down in r, and is still down.
func (f *Frame) Holding(r Rect) bool {
	f.noteTarget(r)
	return f.holds(r)
}

func (f *Frame) holds(r Rect) bool {
	p := f.in.press
	return p.down && p.button == LeftButton && p.scrolls == nil && f.reaches(r, p.from)
}

// Dragged returns how far the pointer is from where it went down, once that is
// too far for a click.
func (f *Frame) Dragged() (way Pt, dragged bool) {
	return f.in.Pointer.Sub(f.in.press.from), f.in.press.dragged
}

// Clicked reports whether the left button went down in r, and has just come up
// there. Only the first to ask gets the click.
func (f *Frame) Clicked(r Rect) bool {
	p := &f.in.press
	f.noteTarget(r)
	if !f.Hovering(r) || !p.ended || p.button != LeftButton || !f.reaches(r, p.from) || p.scrolls != nil || p.explained {
		return false
	}
	p.ended = false
	return true
}

// MapPointer is what the mouse or a finger is doing to the map, where no card covers it.
type MapPointer struct {
	At               Pt
	Over             bool // the pointer is over the map
	Pressed          bool // the left button has just gone down
	Down             bool // it went down on the map, and is still down
	Released         bool // it has just come up
	Clicked          bool // it has just come up, without a drag
	RightClicked     bool // or a finger has just rested long enough
	Drag             Pt   // how far any button has just dragged, unless grabbed
	Wheel            float64
	Pinch            float64 // the logarithm of how far two fingers have just spread, about At
	Pinching, Finger bool
}

// Map returns what the pointer is doing to the map.
func (f *Frame) Map() MapPointer {
	m, p := MapPointer{At: f.in.Pointer, Finger: f.in.byFinger}, f.in.press
	if f.inert {
		return m
	}
	m.Over = f.Screen.Contains(m.At) && !f.isCovered(m.At) && !(m.Finger && (p.dragged || p.onCard))
	if m.Over {
		m.Wheel = f.in.Wheel
	}
	if p.onCard {
		return m
	}
	left := p.button == LeftButton
	m.Pressed, m.Down, m.Released = left && p.began, left && p.down, left && p.ended
	m.Clicked = m.Released && !p.dragged && p.still < longPress
	m.RightClicked = p.button == RightButton && p.ended && !p.dragged || p.turnedLong && !p.grabbed
	m.Pinch, m.Pinching = f.in.pinch, p.down && p.pinching
	if (p.down || p.ended) && p.dragged && !p.grabbed {
		m.Drag = f.in.moved
	}
	return m
}

// Grab keeps the present drag for a tool or a widget, so that it neither moves the map nor scrolls.
func (f *Frame) Grab() { f.in.press.grabbed = true }
