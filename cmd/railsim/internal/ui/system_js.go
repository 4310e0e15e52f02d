package ui

import (
	"image"
	"math"
	"regexp"
	"slices"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// system is what a browser needs beyond Ebiten's input.
type system struct {
	notches float64
	down    map[string]bool // keys, by their codes, but not the modifiers
	touches fingerQueue
	field   image.Rectangle // in pixels; empty if there is none
}

func (s *system) listen() {
	s.down = map[string]bool{}
	on := func(name string, beforeEbiten bool, handle func(event js.Value)) {
		js.Global().Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args[0])
			return nil
		}), beforeEbiten)
	}
	on("wheel", true, s.onWheel)
	on("keydown", false, s.onKeyDown)
	on("keyup", false, s.onKeyUp)
	for _, name := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		on(name, true, s.onTouch)
	}
}

func (*system) handheld() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// fingers returns the touches, in pixels.
func (s *system) fingers() []Finger { return s.touches.next() }

// onTouch reads the event itself, because Ebiten misses a tap that is over
// within a frame, and never hears that a touch was cancelled.
func (s *system) onTouch(e js.Value) {
	if e.Get("target").Get("tagName").String() != "CANVAS" {
		return
	}
	kind, down := e.Get("type").String(), fingersOf(e.Get("targetTouches"))
	for _, f := range fingersOf(e.Get("changedTouches")) {
		if kind == "touchend" && image.Pt(int(f.At.X), int(f.At.Y)).In(s.field) {
			raiseKeyboard()
		}
		if kind == "touchcancel" {
			f.Cancelled = true
			s.touches.add(append(slices.Clip(down), f), false)
		}
	}
	s.touches.add(down, kind == "touchmove")
}

func fingersOf(list js.Value) []Finger {
	ratio := ebiten.Monitor().DeviceScaleFactor() // which sizes the canvas, and lags behind the page's
	fingers := make([]Finger, list.Length())
	for i := range fingers {
		touch := list.Index(i)
		fingers[i] = Finger{ID: touch.Get("identifier").Int(), At: Pt{X: touch.Get("clientX").Float(), Y: touch.Get("clientY").Float()}.Scale(ratio)}
	}
	return fingers
}

// wheel returns the notches turned since the last frame.
func (s *system) wheel() float64 {
	notches := s.notches
	s.notches = 0
	return notches
}

// onWheel reads the event itself, because Ebiten drops its unit.
func (s *system) onWheel(e js.Value) {
	const (
		lineMode, pageMode = 1, 2
		linesPerNotch      = 3
		pinchPerNotch      = 30 // at which the map grows as the fingers spread
	)
	mode := e.Get("deltaMode").Int() // Firefox gives lines only if this is read first.
	delta := -e.Get("deltaY").Float()
	switch notches, isWheel := wheelNotches(delta, e.Get("wheelDeltaY")); {
	case mode == lineMode:
		s.notches += delta / linesPerNotch
	case mode == pageMode:
		s.notches += delta
	case isWheel:
		s.notches += notches
	case e.Get("ctrlKey").Bool(): // A pinch arrives as scrolling with Ctrl.
		s.notches += delta / pinchPerNotch
	default:
		s.notches += delta / pixelsPerNotch
	}
}

// wheelNotches tells a wheel from a trackpad. A notch is from 50 to 120 pixels
// or so, by system and settings, but always 120 in the older wheelDeltaY. For a
// trackpad on macOS, that is three times the pixels.
func wheelNotches(pixels float64, wheelDelta js.Value) (notches float64, isWheel bool) {
	const macNotch = 4.000244140625 // pixels, when the wheel turns slowly
	if !wheelDelta.Truthy() {
		return 0, false
	}
	ticks := math.Abs(wheelDelta.Float())
	large := math.Abs(pixels) >= 50 && ticks != 3*math.Abs(pixels)
	return math.Copysign(ticks/120, pixels), isMultiple(ticks, 120) && (large || math.Abs(pixels) == macNotch)
}

var (
	modifierCode = regexp.MustCompile(`^(Meta|Control|Shift|Alt)`)
	functionCode = regexp.MustCompile(`^F\d`)
)

// On macOS no key is reported to come up while Cmd is held. So a key that is
// pressed with Cmd is released at once, and any other when Cmd comes up.
func (s *system) onKeyDown(e js.Value) {
	code := e.Get("code").String()
	if modifierCode.MatchString(code) {
		return
	}
	s.down[code] = true
	if e.Get("metaKey").Bool() {
		s.release(e.Get("target"), code)
	}
	// Ebiten keeps the browser's shortcuts from the canvas, but not from its
	// text area, where F5 would reload the page. Ctrl with Alt is AltGr.
	chord := e.Get("metaKey").Bool() || e.Get("ctrlKey").Bool() && !e.Get("altKey").Bool()
	pastes := code == "KeyV" || e.Get("key").String() == "v"
	if !e.Get("isComposing").Bool() && (chord && !pastes || functionCode.MatchString(code)) {
		e.Call("preventDefault")
	}
}

func (s *system) onKeyUp(e js.Value) {
	delete(s.down, e.Get("code").String())
	if e.Get("key").String() == "Meta" {
		for code := range s.down {
			s.release(e.Get("target"), code)
		}
	}
}

func (s *system) release(target js.Value, code string) {
	delete(s.down, code)
	target.Call("dispatchEvent", js.Global().Get("KeyboardEvent").New("keyup", map[string]any{"code": code}))
}

func textArea() js.Value {
	return js.Global().Get("document").Call("getElementById", "ebitengine-textinput")
}

// focusText moves the keyboard to Ebiten's hidden text area, if there is a field.
// Ebiten would wait for the next key to come up, and so miss the first letter.
func (s *system) focusText(field image.Rectangle) {
	s.field = field
	if field.Empty() {
		return
	}
	if area := textArea(); area.Truthy() && !area.Equal(js.Global().Get("document").Get("activeElement")) {
		area.Call("focus", map[string]any{"preventScroll": true})
	}
}

// raiseKeyboard brings up the on-screen keyboard. Safari does so only when the
// focus moves during a touch.
func raiseKeyboard() {
	textArea().Call("blur")
	textArea().Call("focus", map[string]any{"preventScroll": true})
}

// paste has nothing to do, because the text area takes a paste as typing.
func (*system) paste(*Input) {}
