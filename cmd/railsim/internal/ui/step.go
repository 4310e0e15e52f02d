package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// The left stick, when it is pushed well over, also counts as four buttons.
const (
	stickUp = ebiten.StandardGamepadButtonMax + 1 + iota
	stickDown
	stickLeft
	stickRight
)

var (
	// Steps stands for the four bindings of Step, in the key reference and in hints.
	Steps = Bind("key.cursor", ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight).Pad(stickUp)

	steps = [...]struct {
		Binding
		way Pt
	}{
		{Bind("key.cursor", ebiten.KeyArrowUp).Pad(stickUp), Pt{Y: -1}},
		{Bind("key.cursor", ebiten.KeyArrowDown).Pad(stickDown), Pt{Y: 1}},
		{Bind("key.cursor", ebiten.KeyArrowLeft).Pad(stickLeft), Pt{X: -1}},
		{Bind("key.cursor", ebiten.KeyArrowRight).Pad(stickRight), Pt{X: 1}},
	}
)

// Step returns the way in which the arrows or the left stick move a cursor in
// this frame, if they do. Whoever asks has both to itself, so they do not also pan.
func (cs *controls) Step() (way Pt, moved bool) {
	cs.in.stickTaken = cs.in.stickTaken || !cs.inert
	for _, s := range steps {
		if cs.Repeated(s.Binding) {
			way, moved = s.way, true
		}
	}
	return way, moved
}

// stickButton returns the button for which a stick counts, if it is far enough over.
func stickButton(stick Pt) (c Control, pushed bool) {
	const threshold = 0.5
	switch {
	case stick.Len() < threshold:
		return c, false
	case math.Abs(stick.X) > math.Abs(stick.Y) && stick.X < 0:
		return Pad(stickLeft), true
	case math.Abs(stick.X) > math.Abs(stick.Y):
		return Pad(stickRight), true
	case stick.Y < 0:
		return Pad(stickUp), true
	}
	return Pad(stickDown), true
}

// Nearest returns the index of the nearest of some areas that lies in a direction
// from another, preferring one in line, or -1 if there is none.
func Nearest(from Rect, way Pt, areas []Rect) int {
	nearest, least := -1, math.Inf(1)
	for i, to := range areas {
		gapX := max(to.X-from.Right(), from.X-to.Right())
		gapY := max(to.Y-from.Bottom(), from.Y-to.Bottom())
		ahead, aside := gapX, gapY
		if way.X == 0 {
			ahead, aside = gapY, gapX
		}
		if cost := ahead + 8*max(aside, 0); ahead > -1 && to.Centre().Sub(from.Centre()).Dot(way) > 0 && cost < least {
			nearest, least = i, cost
		}
	}
	return nearest
}
