//go:build !js

package ui

import (
	"image"
	"math"
	"runtime"
	"slices"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

// system is what a desktop needs beyond Ebiten's input.
type system struct{ pasted chan string }

func (s *system) listen() { s.pasted = make(chan string) }

func (*system) focusText(image.Rectangle) {}

func (*system) handheld() bool { return false }

// fingers returns the touches, in pixels.
func (*system) fingers() (all []Finger) {
	for _, id := range ebiten.AppendTouchIDs(nil) {
		x, y := ebiten.TouchPosition(id)
		all = append(all, Finger{ID: int(id), At: Pt{X: float64(x), Y: float64(y)}})
	}
	return all
}

// wheel returns the notches turned since the last frame.
func (*system) wheel() float64 {
	_, y := ebiten.Wheel()
	if runtime.GOOS == "darwin" {
		return macNotches(y)
	}
	return y
}

// macNotches converts macOS's scrolling. A trackpad's comes in tens of pixels,
// to the half pixel. A wheel's comes in lines, scaled by how fast it turns.
func macNotches(y float64) float64 {
	if pixels := 10 * y; isMultiple(pixels, 0.5) {
		return pixels / pixelsPerNotch
	}
	return math.Copysign(1, y)
}

// paste types the clipboard's text, once Ctrl+V has asked for it. Another
// program hands it over, so the frame does not wait.
func (s *system) paste(in *Input) {
	if in.ctrlHeld() && slices.Contains(in.Fresh, Key(ebiten.KeyV)) {
		in.Typed, in.NoClipboard = nil, clipboard.Unsupported
		go func() {
			if text, err := clipboard.ReadAll(); err == nil { // It fails if the clipboard holds no text.
				s.pasted <- text
			}
		}()
	}
	select {
	case text := <-s.pasted:
		in.Typed = append(in.Typed, []rune(text)...)
	default:
	}
}
