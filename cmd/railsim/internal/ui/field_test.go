package ui

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
)

// form is a screen with a field, and bindings that are asked for before it.
type form struct {
	*harness
	name            string
	pauses, submits int
}

func newForm(name string) *form {
	s := &form{name: name}
	pause, submit := Bind("pause", ebiten.KeySpace), Bind("submit", ebiten.KeyEnter)
	s.harness = newHarness(func(f *Frame) {
		if f.Pressed(pause) {
			s.pauses++
		}
		if f.Pressed(submit) {
			s.submits++
		}
		f.Field(canvas.XYWH(0, 0, 300, ButtonHeight), &s.name)
	})
	return s
}

func keyInput(k ebiten.Key, in Input) Input {
	in.note(Key(k), true, true)
	return in
}

func TestNoGameKeyFiresWhileANameIsTyped(t *testing.T) {
	s := newForm("Bay")
	s.frame(keyInput(ebiten.KeySpace, Input{Typed: []rune(" ")}))
	s.tap(Key(ebiten.KeyEnter))
	if s.name != "Bay " || s.pauses != 0 || s.submits != 1 {
		t.Errorf("the name is %q, after %d pauses and %d submits", s.name, s.pauses, s.submits)
	}
}

func TestACompositionIsShownAndKeepsItsKeysUntilItIsCommitted(t *testing.T) {
	s := newForm("新")
	s.frame(keyInput(ebiten.KeyBackspace, Input{Composing: true, Composition: Composition{Text: "やま"}}))
	if shown := s.Labels()[0].Text; shown != "新やま" || s.name != "新" {
		t.Errorf("the field shows %q, and holds %q", shown, s.name)
	}
	s.frame(keyInput(ebiten.KeyEnter, Input{Composing: true, Typed: []rune("山")}))
	if s.name != "新山" || s.submits != 0 {
		t.Errorf("the name is %q, after %d submits", s.name, s.submits)
	}
}

func TestPastedTextBecomesOneLineOfBoundedLength(t *testing.T) {
	for pasted, want := range map[string]string{
		"North\r\nBay\n": "North Bay", "a\ue000b\xff": "ab", strings.Repeat("駅", 500): strings.Repeat("駅", 200),
	} {
		s := newForm("")
		s.frame(Input{Typed: []rune(pasted)})
		if s.name != want {
			t.Errorf("%.20q became %q", pasted, s.name)
		}
	}
}

func TestBackspaceErasesALetterWithItsMarks(t *testing.T) {
	s := newForm("なか\u3099")
	s.tap(Key(ebiten.KeyBackspace))
	if s.name != "な" {
		t.Errorf("got %q", s.name)
	}
}

func TestAListScrollsOneRowANotchHoweverTheNotchIsDivided(t *testing.T) {
	for _, parts := range []int{1, 2, 30, 75} {
		first := 0
		h := newHarness(func(f *Frame) { f.List(canvas.XYWH(0, 0, 100, 100), 50, 20, &first, func(int, Rect) {}) })
		for range parts {
			h.frame(Input{Pointer: canvas.XY(10, 10), Wheel: -3 / float64(parts)})
		}
		if first != 3 {
			t.Errorf("three notches in %d parts scroll %d rows", parts, first)
		}
	}
}

func TestTypingReplacesANameThatIsSelected(t *testing.T) {
	s := newForm("Bay")
	s.frame(keyInput(ebiten.KeyA, keyInput(ebiten.KeyControl, Input{})))
	s.frame(Input{})
	if s.name != "Bay" {
		t.Errorf("selecting made it %q", s.name)
	}
	s.frame(Input{Typed: []rune("山")})
	s.frame(Input{Typed: []rune("手")})
	if s.name != "山手" {
		t.Errorf("got %q", s.name)
	}
}
