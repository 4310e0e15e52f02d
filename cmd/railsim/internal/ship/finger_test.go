//go:build browser

package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"railsim/cmd/railsim/internal/e2e"
	"railsim/cmd/railsim/internal/ui"
)

// A handheld is a browser with a touch screen, and neither a mouse nor keys.
// Places on it are in CSS pixels.
type handheld struct{ *browser }

func startHandheld(t *testing.T, width, height int64, page string) handheld {
	h := handheld{startBrowser(t)}
	_, err := chromedp.Call(h.tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	must(t, err)
	h.resize(width, height)
	h.beforeEachPage(holdFrames)
	h.skipDrawing()
	h.visit(page)
	h.awaitGame()
	h.frames(1)
	return h
}

// holdFrames lets a test say when each frame comes. Each then lasts as long as
// the game allows, a quarter of a second, so play is the same on any computer.
const holdFrames = `{
	const request = requestAnimationFrame, now = performance.now.bind(performance);
	let held = false, skipped = 0, waiting = null, asked = () => {};
	performance.now = () => now() + skipped;
	window.requestAnimationFrame = draw => held ? (waiting = draw, asked()) : request(draw);
	const idle = () => waiting ?? new Promise(done => asked = done);
	window.runFrames = async n => {
		held = true;
		for (await idle(); n > 0; n--) {
			skipped += 250;
			const draw = waiting;
			waiting = null;
			await new Promise(done => request(time => done(draw(time))));
			await idle();
		}
		return "";
	};
}`

func (h handheld) frames(n int) { h.t.Helper(); h.evaluate(fmt.Sprintf("runFrames(%d)", n)) }

func (h handheld) resize(width, height int64) {
	_, err := chromedp.Call(h.tab, emulation.SetDeviceMetricsOverride,
		emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: pixelRatio, Mobile: true})
	must(h.t, err)
}

// touch reports an event, with the fingers that are then down.
func (h handheld) touch(event input.DispatchTouchEventType, fingers ...ui.Pt) {
	h.t.Helper()
	points := []*input.TouchPoint{}
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	_, err := chromedp.Call(h.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: event, TouchPoints: points})
	must(h.t, err)
}

func (h handheld) lift() {
	h.touch("touchEnd")
	h.frames(4) // for the finger to land, move and lift, and for the answer
}

func (h handheld) tapAt(at ui.Pt) {
	h.touch("touchStart", at)
	h.lift()
}

func (h handheld) drag(from, way ui.Pt) {
	h.touch("touchStart", from)
	h.touch("touchMove", from.Add(way))
	h.lift()
}

func (h handheld) longPress(at ui.Pt) {
	h.touch("touchStart", at)
	h.frames(4)
	h.lift()
}

// pinch spreads two fingers by a factor, about a place.
func (h handheld) pinch(about ui.Pt, factor float64) {
	apart := ui.Pt{X: 40}
	h.touch("touchStart", about.Sub(apart), about.Add(apart))
	h.touch("touchMove", about.Sub(apart.Scale(factor)), about.Add(apart.Scale(factor)))
	h.lift()
}

// A sight is what the game shows.
type sight struct{ e2e.Sight }

func (b *browser) look() (s sight) {
	b.t.Helper()
	must(b.t, json.Unmarshal([]byte(b.evaluate(`railsimSight()`)), &s))
	return s
}

// find returns the last label or icon that matches a pattern, with its groups.
func (s sight) find(pattern string) (at ui.Pt, groups []string) {
	wanted := regexp.MustCompile("^(?:" + pattern + ")$")
	for _, l := range slices.Backward(slices.Concat(s.Icons, s.Labels)) {
		groups = wanted.FindStringSubmatch(l.Text)
		if groups != nil {
			return l.Rect.Centre(), groups
		}
	}
	return at, nil
}

func (s sight) shows(pattern string) bool {
	_, groups := s.find(pattern)
	return groups != nil
}

func (s sight) String() string {
	var all []string
	for _, l := range s.Labels {
		all = append(all, l.Text)
	}
	return strings.Join(all, " | ")
}

// see waits for a label, and returns where it is.
func (h handheld) see(pattern string) ui.Pt {
	h.t.Helper()
	for frames := 0; ; frames++ {
		s := h.look()
		if at, groups := s.find(pattern); groups != nil {
			return at
		}
		if frames > 200 {
			h.picture("failed")
			h.t.Fatalf("the screen does not show %q, but: %v", pattern, s)
		}
		h.frames(1)
	}
}

func (h handheld) tap(pattern string) { h.t.Helper(); h.tapAt(h.see(pattern)) }

// won waits for the result, and checks that the win has been kept.
func (h handheld) won(scenario string) {
	h.t.Helper()
	h.see("Well done!")
	h.picture(scenario + "-won")
	if results := string(h.stored(`results\.json`)); !strings.Contains(results, fmt.Sprintf("%q", scenario)) {
		h.t.Errorf("the stored results are %s", results)
	}
}

// typeOnScreen commits text as an on-screen keyboard does, with no key. That is
// up only while a text area has the focus.
func (h handheld) typeOnScreen(text string) {
	h.t.Helper()
	if focused := h.evaluate(`document.activeElement.tagName`); focused != "TEXTAREA" {
		h.t.Fatalf("no keyboard would be up, for the focus is on %s", focused)
	}
	_, err := chromedp.Call(h.tab, input.InsertText, input.InsertTextParams{Text: text})
	must(h.t, err)
	h.frames(2)
}
