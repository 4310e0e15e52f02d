package ui

import (
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Binding ties something that the player can do to the controls that do it.
// The key reference, tips and hints are all worded from bindings.
type Binding struct {
	Name        string // the id of the message that describes it
	controls    []Control
	ctrl, shift bool
}

// Bind returns a binding to any of the keys.
func Bind(name string, keys ...ebiten.Key) Binding {
	b := Binding{Name: name}
	for _, k := range keys {
		b.controls = append(b.controls, Key(k))
	}
	return b
}

// Pad returns b, with gamepad buttons too.
func (b Binding) Pad(buttons ...ebiten.StandardGamepadButton) Binding {
	for _, button := range buttons {
		b.controls = append(slices.Clip(b.controls), Pad(button))
	}
	return b
}

// Ctrl returns b, needing Control or Command to be held.
func (b Binding) Ctrl() Binding {
	b.ctrl = true
	return b
}

// Shift returns b, needing Shift to be held.
func (b Binding) Shift() Binding {
	b.shift = true
	return b
}

// KeyCaps returns b's keys, as text that is drawn as key caps.
func (b Binding) KeyCaps() string { return strings.Join(b.caps(keyboard), " ") }

// PadCaps is KeyCaps for the gamepad's buttons.
func (b Binding) PadCaps() string { return strings.Join(b.caps(gamepad), " ") }

// OnPad reports whether the last thing that the player pressed was on a gamepad.
func (cs *controls) OnPad() bool { return cs.in.onPad }

// Cap returns one key cap for b, on the device that the player is using. A
// touch screen has none.
func (cs *controls) Cap(b Binding) string {
	if cs.OnTouch() {
		return ""
	}
	caps := b.caps(keyboard)
	if cs.in.onPad {
		caps = append(b.caps(gamepad), caps...)
	}
	if len(caps) == 0 {
		return ""
	}
	return caps[0]
}

// Control names b in a sentence. It is Cap, but on a touch screen it is what b's
// button says: the message "button." and b's name, or else b's own.
func (f *Frame) Control(b Binding) string {
	if !f.OnTouch() {
		return f.Cap(b)
	}
	name := f.Lang.T("button." + b.Name)
	if name == "button."+b.Name {
		name = f.T(b.Name)
	}
	return capMark + name + capMark
}

// Send presses b in the next frame, for a menu that stands in for keys.
func (cs *controls) Send(b Binding) { cs.in.sending = b.Name }

func (b Binding) caps(d device) (caps []string) {
	for _, c := range b.controls {
		if c.device != d {
			continue
		}
		name := c.name()
		if b.shift && d == keyboard {
			name = "Shift+" + name
		}
		if b.ctrl && d == keyboard {
			name = "Ctrl+" + name
		}
		caps = append(caps, capMark+name+capMark)
	}
	return slices.Compact(caps)
}

// padNames are in the order of ebiten.StandardGamepadButton, and then the stick.
var padNames = [...]string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS", "↑", "↓", "←", "→", "Home", "L stick"}

var keyNames = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓", ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→",
	ebiten.KeyEscape: "Esc", ebiten.KeyDelete: "Del", ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn",
	ebiten.KeySpace: "Space", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyNumpadAdd: "+", ebiten.KeyNumpadSubtract: "-",
}

// printed names the keys whose constants are not what is printed on them, for
// systems that cannot tell the keyboard's layout.
var printed = strings.NewReplacer("Digit", "", "Comma", ",", "Period", ".", "Slash", "/",
	"Minus", "-", "Equal", "=", "BracketLeft", "[", "BracketRight", "]")

func (c Control) name() string {
	if c.device == gamepad {
		return padNames[c.code]
	}
	key := ebiten.Key(c.code)
	if name, ok := keyNames[key]; ok {
		return name
	}
	if name := ebiten.KeyName(key); name != "" {
		return strings.ToUpper(name)
	}
	return printed.Replace(key.String())
}

// Pressed reports whether b has just been pressed. Only the first to ask is told.
func (cs *controls) Pressed(b Binding) bool {
	held, ok := cs.ask(b)
	if !ok || held > 0 || cs.in.answered[b.Name] {
		return false
	}
	cs.in.answered[b.Name] = true
	return true
}

// Held reports whether b is down.
func (cs *controls) Held(b Binding) bool {
	_, ok := cs.ask(b)
	return ok
}

// Repeated is Pressed, and again at intervals while b is held.
func (cs *controls) Repeated(b Binding) bool {
	held, ok := cs.ask(b)
	return ok && cs.repeats(held)
}

// repeats reports whether a key that has been held so long acts in this frame.
func (cs *controls) repeats(held float64) bool {
	const delay, interval = 0.32, 0.09
	count := func(t float64) float64 { return max(math.Floor((t-delay)/interval), -1) }
	return held == 0 || count(held) > count(held-cs.Dt)
}

// ShiftHeld reports whether Shift is down.
func (cs *controls) ShiftHeld() bool { return cs.in.isDown(ebiten.KeyShift) }

// ask says for how long b has been down. In each frame a control belongs to
// the first binding that asks for it, so the cab's ↑ does not also pan the map.
func (cs *controls) ask(b Binding) (seconds float64, down bool) {
	if cs.inert {
		return 0, false
	}
	if b.Name != "" && b.Name == cs.in.sent {
		return 0, true
	}
	ctrl, shift := cs.in.ctrlHeld(), cs.ShiftHeld()
	chord := b.ctrl == ctrl && (b.shift == shift || !b.shift && !b.ctrl)
	for _, c := range b.controls {
		held, ok := cs.in.heldFor[c]
		owner, taken := cs.in.askedBy[c]
		if !ok || taken && owner != b.Name || c.device == keyboard && (!chord || cs.in.fieldTakes(c)) {
			continue
		}
		cs.in.askedBy[c] = b.Name
		if held == 0 && !cs.in.typing { // An on-screen keyboard has keys too.
			cs.in.byFinger = false
		}
		if !down || held < seconds {
			seconds, down = held, true
		}
	}
	return seconds, down
}

// fieldTakes reports whether a key is kept from bindings by a field.
func (in *input) fieldTakes(c Control) bool {
	closes := c == Key(ebiten.KeyEnter) || c == Key(ebiten.KeyNumpadEnter) || c == Key(ebiten.KeyEscape)
	return in.typing && (in.Composing || !closes)
}

// The bindings of every menu.
var (
	Confirm = Bind("key.confirm", ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace).Pad(ebiten.StandardGamepadButtonRightBottom)
	Back    = Bind("key.back", ebiten.KeyEscape).Pad(ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonCenterRight)

	up       = Bind("key.move", ebiten.KeyArrowUp).Pad(ebiten.StandardGamepadButtonLeftTop, stickUp)
	down     = Bind("key.move", ebiten.KeyArrowDown).Pad(ebiten.StandardGamepadButtonLeftBottom, stickDown)
	left     = Bind("key.move", ebiten.KeyArrowLeft).Pad(ebiten.StandardGamepadButtonLeftLeft, stickLeft)
	right    = Bind("key.move", ebiten.KeyArrowRight).Pad(ebiten.StandardGamepadButtonLeftRight, stickRight)
	pageUp   = Bind("key.move", ebiten.KeyPageUp).Pad(ebiten.StandardGamepadButtonFrontTopLeft)
	pageDown = Bind("key.move", ebiten.KeyPageDown).Pad(ebiten.StandardGamepadButtonFrontTopRight)
)
