package ui

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
)

// A harness shows one screen, frame after frame.
type harness struct {
	Frame
	screen func(f *Frame)
}

func newHarness(screen func(f *Frame)) *harness {
	r := &harness{Frame: Frame{Lang: lang.New()}, screen: screen}
	r.frame(Input{})
	return r
}

func (r *harness) frame(in Input) {
	r.Begin(canvas.XYWH(0, 0, WindowWidth, WindowHeight), 0.02, in)
	r.screen(&r.Frame)
	r.End()
}

func (r *harness) tap(controls ...Control) {
	r.frame(Input{Down: controls, Fresh: controls})
	r.frame(Input{})
}

func (r *harness) drag(from, to Pt) {
	button := []Control{LeftButton}
	r.frame(Input{Pointer: from, Down: button, Fresh: button})
	r.frame(Input{Pointer: to, Down: button})
	r.frame(Input{Pointer: to})
}

func TestAClickGoesToTheCardOrTheMapButNeverBoth(t *testing.T) {
	var got []string
	r := newHarness(func(f *Frame) {
		if m := f.Map(); m.Clicked {
			got = append(got, "map")
		} else if m.Drag != (Pt{}) {
			got = append(got, "drag")
		}
		if f.Button(f.Card(canvas.XYWH(0, 0, 100, 100)), Button{Label: "OK"}) {
			got = append(got, "button")
		}
	})
	button, edge, land := canvas.XY(50, 50), canvas.XY(5, 5), canvas.XY(500, 500)
	for _, c := range []struct {
		from, to Pt
		want     string
	}{{button, button, "button"}, {edge, edge, ""}, {land, land, "map"}, {land, button, "drag"}, {button, land, ""}} {
		got = nil
		r.drag(c.from, c.to)
		if strings.Join(got, " ") != c.want {
			t.Errorf("from %v to %v: got %q, want %q", c.from, c.to, got, c.want)
		}
	}
}

func TestKeysAndGamepadWalkAMenuAndSkipWhatIsDisabled(t *testing.T) {
	worked := ""
	r := newHarness(func(f *Frame) {
		f.Menu("test", func() {
			f.Stack(f.Screen, Middle, 200, func(column *Rect) {
				for _, name := range []string{"a", "b", "c"} {
					if f.Button(CutTop(column, ButtonHeight), Button{Label: name, Disabled: name == "b"}) {
						worked += name
					}
				}
			})
		})
	})
	for _, c := range []Control{
		Key(ebiten.KeyEnter), Key(ebiten.KeyArrowDown), Key(ebiten.KeyEnter),
		Pad(ebiten.StandardGamepadButtonLeftTop), Pad(ebiten.StandardGamepadButtonRightBottom),
	} {
		r.tap(c)
	}
	if worked != "aca" {
		t.Errorf("worked %q, want a, c, a", worked)
	}
}

func TestAKeyGoesToTheFirstBindingThatAsksWithTheRightChord(t *testing.T) {
	s := ebiten.KeyS
	bindings := []Binding{{}, Binding{Name: "save", controls: []Control{Key(s)}}.Ctrl(),
		{Name: "brake", controls: []Control{Key(s)}}, {Name: "pan", controls: []Control{Key(s)}}}
	var got []string
	r := newHarness(func(f *Frame) {
		for _, b := range bindings {
			if f.Pressed(b) {
				got = append(got, b.Name)
			}
		}
	})
	r.tap(Key(s))
	r.tap(Key(ebiten.KeyControl), Key(s))
	if want := []string{"brake", "save"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTextWrapsWithinItsWidthAndLosesNothing(t *testing.T) {
	for _, text := range []string{
		"Bring the train to a stand at the mark, gently and on time.",
		"次の駅の停止位置に、ぴったり止めましょう。ブレーキは、効くまで少し時間がかかります。",
		"/a_very_long_path_with_no_place_at_which_to_break_it_at_all",
	} {
		for width := 60.0; width < 300; width += 13 {
			lines := Body.wrap(text, width)
			for _, line := range lines {
				if Body.Width(line) > width || strings.HasPrefix(line, "。") || strings.HasPrefix(line, "、") {
					t.Errorf("bad line %q at width %v", line, width)
				}
			}
			if squeeze := strings.NewReplacer(" ", "").Replace; squeeze(strings.Join(lines, "")) != squeeze(text) {
				t.Errorf("%q became %q", text, lines)
			}
		}
	}
}

func TestASmallScreenIsNotADesktopScaledDown(t *testing.T) {
	for _, c := range []struct{ width, height, device, enlarged, want float64 }{
		{1280, 720, 1, 1, 1},
		{1920, 1080, 1, 1, 4.0 / 3},
		{1024, 768, 1, 1, 1},
		{3 * 390, 3 * 844, 3, 1, 3},
		{2 * 844, 2 * 390, 2, 1, 2},
		{1280, 720, 1, 1.5, 1.5},
		{390, 844, 1, 2, 390.0 / LeastSide}, // There is no room for more.
		{160, 600, 1, 1, 0.5},
	} {
		if got := Density(c.width, c.height, c.device, c.enlarged); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
