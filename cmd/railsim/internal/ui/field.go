package ui

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/rivo/uniseg"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// A Composition is text that an input method is still converting.
type Composition struct {
	Text     string
	From, To int // the bytes of the clause being converted, or the caret's place
}

// Field edits a line of text. While it is shown, it has every key but Enter and
// Escape, and those too while text is being composed. Ctrl+A selects it all.
// On a touch screen it has a button that clears it.
func (f *Frame) Field(r Rect, text *string) {
	f.Rect(r, corner, theme.Text)
	room := r.Inset(10)
	if f.OnTouch() {
		wipe := CutRight(&r, LeastTarget)
		room.W -= wipe.W
		f.Icon(IconCross, wipe.Centre(), 14, theme.PanelLine)
		if f.Clicked(wipe) {
			*text = ""
		}
	}
	if f.inert {
		f.fieldText(room, *text, Composition{})
		return
	}
	held, down := f.in.heldFor[Key(ebiten.KeyBackspace)]
	erases := down && !f.in.Composing && f.repeats(held)
	switch {
	case f.in.ctrlHeld() && slices.Contains(f.in.Fresh, Key(ebiten.KeyA)):
		f.in.allSelected = true
	case f.in.allSelected && (erases || len(f.in.Typed) > 0 || f.in.Composition.Text != ""):
		*text, f.in.allSelected = "", false
	case erases:
		*text = withoutLast(*text)
	}
	*text = withTyped(*text, f.in.Typed)
	if f.in.allSelected {
		f.Rect(canvas.XYWH(room.X-2, room.Centre().Y-10, min(Body.Width(*text), room.W)+4, 20), 2, theme.Fade(theme.Info, 0.5))
	}
	f.in.typing, f.in.hasField, f.in.field = true, true, r
	f.in.caret = f.fieldText(room, *text, f.in.Composition)
	if f.in.NoClipboard {
		f.in.pasteTipUntil = f.Time + 5
	}
	if f.Time < f.in.pasteTipUntil {
		f.picture.tip = tip{r, f.T("input.no-clipboard")}
	}
}

// Typing reports whether a field has the keyboard.
func (cs *controls) Typing() bool { return cs.in.typing }

// withoutLast removes what a reader takes for the last character.
func withoutLast(text string) string {
	last := 0
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		last, _ = characters.Positions()
	}
	return text[:last]
}

// withTyped adds as much as fits. Pasted lines are joined by single spaces.
func withTyped(text string, typed []rune) string {
	const longest = 200
	if len(typed) == 0 {
		return text
	}
	lines := strings.FieldsFunc(string(typed), unicode.IsControl)
	added := slices.DeleteFunc([]rune(strings.Join(lines, " ")), func(c rune) bool { return !unicode.IsGraphic(c) || c == utf8.RuneError })
	room := max(longest-utf8.RuneCountInString(text), 0)
	return text + string(added[:min(len(added), room)])
}

// fieldText draws as much of the end of the text as fits, with the composition
// underlined after it, and the caret. It returns where the caret is.
func (f *Frame) fieldText(room Rect, text string, c Composition) Rect {
	all, hidden := text+c.Text, 0
	for hidden < len(all) && Body.Width(all[hidden:]) > room.W {
		_, size := utf8.DecodeRuneInString(all[hidden:])
		hidden += size
	}
	f.Text(room, all[hidden:], Body.In(theme.Panel))

	offset := func(inComposition int) float64 {
		return Body.Width(all[hidden:min(max(len(text)+inComposition, hidden), len(all))])
	}
	start, end, from, to := offset(0), offset(len(c.Text)), offset(c.From), offset(c.To)
	caret := func(scale float64) Rect { return Around(canvas.XY(room.X+to*scale+1, room.Centre().Y), 1.5, 18) }
	caretShown := !f.inert && math.Mod(f.Time, 1) < 0.6
	f.Paint(func(c *canvas.Canvas) {
		scale := Body.drawnScale(c)
		underline := func(from, to, thickness float64) {
			if from < to {
				c.Rect(canvas.XYWH(room.X+from*scale, room.Centre().Y+9, (to-from)*scale, thickness), 0, theme.Panel)
			}
		}
		underline(start, end, 1)
		underline(from, to, 2.5)
		if caretShown {
			c.Rect(caret(scale), 0, theme.Panel)
		}
	})
	return caret(1)
}
