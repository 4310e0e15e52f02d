package ui

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
)

// inputMethod takes typed text from the system, which is what lets Japanese be
// composed. The system is told nothing of the field's text, so all that it can
// do is add to the end, and Backspace is always the field's.
type inputMethod struct {
	composer    textinput.Composer
	open        bool
	caret       image.Rectangle // in pixels
	committed   []rune          // since the last frame
	composition Composition
	busy        bool // there has been a composition since the last frame
}

func (m *inputMethod) listen() {
	m.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: m.caret} }
	m.composer.OnCommit = func(c *textinput.Commit) {
		m.committed = append(m.committed, []rune(c.Text())...)
		m.busy = m.busy && !c.HasPassthroughKey() // An on-screen keyboard's Enter both commits and confirms.
	}
	m.composer.OnComposition = func(c *textinput.Composition) {
		from, to := c.SelectionRangeInBytes()
		m.composition = Composition{c.Text(), from, to}
		m.busy = m.busy || c.Text() != ""
	}
}

func (m *inputMethod) openAt(caret Rect, density float64) {
	m.open, m.caret = true, pixels(caret, density)
	m.caret.Max.X = m.caret.Min.X + 1
	m.update()
}

func (m *inputMethod) update() {
	m.composer.Update() // An error ends only this session, and the next call starts another.
}

func (m *inputMethod) close() {
	if m.open {
		m.composer.Cancel()
		m.open, m.committed, m.busy = false, nil, false
	}
}

// read moves what has been typed into a frame's input.
func (m *inputMethod) read(in *Input) {
	m.update()
	if slices.Contains(in.Fresh, LeftButton) || len(in.Fingers) > 0 {
		m.composer.Confirm() // A button that is clicked should get the text as it is shown.
	}
	in.Typed, in.Composition, in.Composing = append(m.committed, guestCharacters()...), m.composition, m.busy
	m.committed, m.busy = nil, m.composition.Text != ""
}
