package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"railsim/cmd/railsim/internal/canvas"
)

// Devices reads the player's keyboard, mouse, gamepads and touch screen. Keep one for the
// life of the window.
type Devices struct {
	system system
	text   inputMethod
	begun  bool
}

// OpenDevices starts to listen to the devices.
func OpenDevices() *Devices {
	d := new(Devices)
	d.system.listen()
	d.text.listen()
	return d
}

// Read returns the input for a frame, on a screen with this many pixels to the point.
func (d *Devices) Read(density float64) Input {
	const fastest = 10 // notches in a frame; a wheel that spins freely gives hundreds
	in := Input{
		Pointer: canvas.XY(ebiten.CursorPositionF()).Scale(1 / density),
		Wheel:   min(max(d.system.wheel(), -fastest), fastest),
	}
	in.Handheld, d.begun = !d.begun && d.system.handheld(), true
	for _, f := range d.system.fingers() {
		f.At = f.At.Scale(1 / density)
		in.Fingers = append(in.Fingers, f)
	}
	for k := range ebiten.KeyMax + 1 {
		in.note(Key(k), ebiten.IsKeyPressed(k), inpututil.IsKeyJustPressed(k))
	}
	for _, c := range []Control{LeftButton, RightButton, middleButton} {
		b := ebiten.MouseButton(c.code)
		in.note(c, ebiten.IsMouseButtonPressed(b), inpututil.IsMouseButtonJustPressed(b))
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		in.addGamepad(id)
	}
	if d.text.open {
		d.text.read(&in)
		d.system.paste(&in)
	}
	return in
}

// Follow gives the system's input method to a finished frame's field, or takes
// it away if there is none.
func (d *Devices) Follow(f *Frame, density float64) {
	if !f.in.hasField {
		d.text.close()
		d.system.focusText(image.Rectangle{})
		return
	}
	d.system.focusText(pixels(f.in.field, density))
	d.text.openAt(f.in.caret, density)
}

func pixels(r Rect, density float64) image.Rectangle {
	return image.Rect(int(r.X*density), int(r.Y*density), int(r.Right()*density), int(r.Bottom()*density))
}

func (in *Input) note(c Control, down, fresh bool) {
	if down || fresh {
		in.Down = append(in.Down, c)
	}
	if fresh {
		in.Fresh = append(in.Fresh, c)
	}
}

func (in *Input) addGamepad(id ebiten.GamepadID) {
	for b := range ebiten.StandardGamepadButtonMax + 1 {
		in.note(Pad(b), ebiten.IsStandardGamepadButtonPressed(id, b), inpututil.IsStandardGamepadButtonJustPressed(id, b))
	}
	axis := func(a ebiten.StandardGamepadAxis) float64 {
		const deadZone = 0.2
		v := ebiten.StandardGamepadAxisValue(id, a)
		return math.Copysign(max(math.Abs(v)-deadZone, 0)/(1-deadZone), v)
	}
	in.Sticks[0] = in.Sticks[0].Add(canvas.XY(axis(ebiten.StandardGamepadAxisLeftStickHorizontal), axis(ebiten.StandardGamepadAxisLeftStickVertical)))
	in.Sticks[1] = in.Sticks[1].Add(canvas.XY(axis(ebiten.StandardGamepadAxisRightStickHorizontal), axis(ebiten.StandardGamepadAxisRightStickVertical)))
}

// pixelsPerNotch is how far a trackpad scrolls for the effect of one notch.
const pixelsPerNotch = 100

// isMultiple reports whether x is a whole number of steps, to within rounding.
func isMultiple(x, step float64) bool { return math.Abs(math.Remainder(x, step)) < 1e-7 }
