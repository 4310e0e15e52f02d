//go:build browser

package main

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// probePage is a browser that shows testdata/probe.
type probePage struct{ *browser }

type probeState struct {
	Name, Shown     string
	Naming, Panning bool
	Notches         float64
	Pauses, Saves   int
}

// The protocol's bits for modifier keys.
const withCtrl, withCmd = 2, 4

func openProbe(t *testing.T) probePage {
	site := t.TempDir()
	must(t, os.CopyFS(site, os.DirFS("testdata/probe")))
	build := exec.Command("go", "build", "-o", filepath.Join(site, "probe.wasm"), "./testdata/probe")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	glue, err := target("js/wasm").fromGo("lib/wasm/wasm_exec.js")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(site, "wasm_exec.js"), glue, 0o644))
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	t.Cleanup(server.Close)

	p := probePage{startBrowser(t)}
	must(t, chromedp.Do(p.tab, chromedp.EmulateViewport(width, height))) // The protocol would scale the wheel's pixels too.
	p.visit(server.URL)
	p.await("the probe to start", func() bool { return p.isTrue(`"probe" in window`) })
	return p
}

func (p probePage) isTrue(expression string) bool {
	return p.evaluate("String("+expression+")") == "true"
}

func (p probePage) state() (s probeState) {
	p.frames()
	must(p.t, json.Unmarshal([]byte(p.evaluate(`JSON.stringify(probe)`)), &s))
	return s
}

// keyEvent sends half of a keystroke.
func (p probePage) keyEvent(event input.DispatchKeyEventType, key input.DispatchKeyEventParams) {
	key.Type = event
	_, err := chromedp.Call(p.tab, input.DispatchKeyEvent, key)
	must(p.t, err)
	p.frames()
}

func (p probePage) keystroke(key input.DispatchKeyEventParams) {
	p.keyEvent(input.DispatchKeyEventTypeKeyDown, key)
	key.Text, key.Commands = "", nil
	p.keyEvent(input.DispatchKeyEventTypeKeyUp, key)
}

func (p probePage) scroll(pixels float64, modifiers int64) {
	_, err := chromedp.Call(p.tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMouseWheel, X: 50, Y: 50, DeltaY: pixels, Modifiers: modifiers,
		DeltaX: 1e-3, // The protocol needs one, and the library would leave out a zero.
	})
	must(p.t, err)
	p.frames()
}

// scrollAs sends an event that another browser or system would.
func (p probePage) scrollAs(fields string) {
	p.evaluate(`document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", {clientX: 50, clientY: 50, ` + fields + `})), ""`)
}

func TestInputAndSoundInABrowser(t *testing.T) {
	p := openProbe(t)
	soundStartsAtTheFirstClick(t, p)
	aNotchIsTheSameInEveryUnit(t, p)
	cmdLeavesNoKeyDown(t, p)
	aNameIsTypedComposedAndPasted(t, p)
	aHiddenTabIsSilent(p)
}

func soundStartsAtTheFirstClick(t *testing.T, p probePage) {
	if p.isTrue(`loudness() > 0`) {
		t.Error("there is sound before any click")
	}
	p.click(50, 50)
	p.await("the horn", func() bool { return p.isTrue(`loudness() > 0.01`) })
}

func aNotchIsTheSameInEveryUnit(t *testing.T, p probePage) {
	for _, c := range []struct {
		what    string
		turn    func()
		notches float64
	}{
		{"a notch of 100 px", func() { p.scroll(-100, 0) }, 1},
		{"a notch of 120 px", func() { p.scroll(120, 0) }, -1},
		{"a notch of 53 px", func() { p.scroll(-53, 0) }, 1},
		{"a notch with Ctrl", func() { p.scroll(-100, withCtrl) }, 1},
		{"a notch of three lines", func() { p.scrollAs("deltaY: -3, deltaMode: 1") }, 1},
		{"a notch of one page", func() { p.scrollAs("deltaY: 1, deltaMode: 2") }, -1},
		{"a swipe of 80 px on macOS", func() { p.scrollAs("deltaY: -80, wheelDeltaY: 240") }, 0.8},
		{"a pinch of 15 px", func() { p.scroll(-15, withCtrl) }, 0.5},
		{"ten swipes of 4 px", func() {
			for range 10 {
				p.scroll(-4, 0)
			}
		}, 0.4},
	} {
		before := p.state().Notches
		c.turn()
		if got := p.state().Notches - before; math.Abs(got-c.notches) > 1e-6 {
			t.Errorf("%s counts as %g notches, want %g", c.what, got, c.notches)
		}
	}
}

// As on macOS, S is never reported to come up.
func cmdLeavesNoKeyDown(t *testing.T, p probePage) {
	const down, up = input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp
	cmd := input.DispatchKeyEventParams{Code: "MetaLeft", Key: "Meta"}
	p.keyEvent(down, cmd)
	for range 2 {
		p.keyEvent(down, input.DispatchKeyEventParams{Code: "KeyS", Key: "s", Modifiers: withCmd})
	}
	p.keyEvent(up, cmd)
	if s := p.state(); s.Saves != 2 || s.Panning {
		t.Errorf("after Cmd+S twice: %+v", s)
	}

	p.keyEvent(down, input.DispatchKeyEventParams{Code: "KeyS", Key: "s"})
	panned := p.state().Panning
	p.keystroke(cmd)
	if s := p.state(); !panned || s.Panning {
		t.Errorf("S panned: %v; after it was let go under Cmd: %+v", panned, s)
	}
}

func aNameIsTypedComposedAndPasted(t *testing.T, p probePage) {
	expect := func(after, name, shown string) {
		t.Helper()
		if s := p.state(); s.Name != name || s.Shown != shown || s.Pauses != 0 || !s.Naming {
			t.Fatalf("after %s: %+v, want %q shown as %q", after, s, name, shown)
		}
	}
	rename := input.DispatchKeyEventParams{Code: "F2", Key: "F2"}
	enter := input.DispatchKeyEventParams{Code: "Enter", Key: "Enter"}
	space := input.DispatchKeyEventParams{Code: "Space", Key: " ", Text: " "}
	p.keyEvent(input.DispatchKeyEventTypeKeyDown, rename) // As after a click, no key comes up before the first letter.
	p.keystroke(input.DispatchKeyEventParams{Code: "KeyA", Key: "a", Text: "a"})
	p.keyEvent(input.DispatchKeyEventTypeKeyUp, rename)
	p.keystroke(space)
	p.keystroke(input.DispatchKeyEventParams{Code: "KeyB", Key: "b", Text: "b"})
	expect("typing", "a b", "a b")
	p.keystroke(input.DispatchKeyEventParams{Code: "Backspace", Key: "Backspace", WindowsVirtualKeyCode: 8})
	expect("Backspace", "a ", "a ")

	_, err := chromedp.Call(p.tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "やま", SelectionStart: 2, SelectionEnd: 2})
	must(t, err)
	expect("composing", "a ", "a やま")
	p.keystroke(enter)
	_, err = chromedp.Call(p.tab, input.InsertText, input.InsertTextParams{Text: "山"})
	must(t, err)
	expect("converting", "a 山", "a 山")

	p.evaluate(fmt.Sprintf(`addEventListener("copy", e => { e.clipboardData.setData("text/plain", %q); e.preventDefault() }), ""`, "手\n線\n"))
	p.keystroke(input.DispatchKeyEventParams{Commands: []string{"copy"}})
	p.keystroke(input.DispatchKeyEventParams{Code: "KeyV", Key: "v", Modifiers: withCtrl, Commands: []string{"paste"}})
	expect("pasting", "a 山手 線", "a 山手 線")

	p.evaluate(`addEventListener("keydown", e => window.reloads = !e.defaultPrevented), ""`)
	p.press("F5")
	if p.isTrue(`reloads`) {
		t.Error("F5 in a field is left to the browser")
	}

	p.keystroke(enter)
	p.frames()
	p.keystroke(space)
	if s := p.state(); s.Naming || s.Pauses != 1 {
		t.Errorf("after Enter and Space: %+v", s)
	}
}

func aHiddenTabIsSilent(p probePage) {
	window, err := chromedp.Call(p.tab, cdpbrowser.GetWindowForTarget, cdpbrowser.GetWindowForTargetParams{})
	must(p.t, err)
	set := func(state cdpbrowser.WindowState) {
		_, err := chromedp.Call(p.tab, cdpbrowser.SetWindowBounds, cdpbrowser.SetWindowBoundsParams{
			WindowID: window.WindowID, Bounds: &cdpbrowser.Bounds{WindowState: state},
		})
		must(p.t, err)
	}
	set(cdpbrowser.WindowStateMinimized)
	p.await("silence", func() bool { return p.isTrue(`document.hidden && loudness() < 1e-4`) })
	set(cdpbrowser.WindowStateNormal)
	p.await("the horn again", func() bool { return p.isTrue(`loudness() > 0.01`) })
}
