//go:build browser

package main

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"railsim/cmd/railsim/internal/ui"
	"railsim/track"
)

func TestAScenarioIsDrivenByTouchOnAPhoneThatIsTurnedOnTheWay(t *testing.T) {
	h := startHandheld(t, 390, 844, serveGame(t))
	h.tap("First stop")
	h.tap("Start")
	const advised = `Slide .*(?:to|:) ([PB]\d|N)\b.*`
	handle, turned := "B1", false
	for range 600 {
		h.frames(1)
		s := h.look()
		if s.shows("Goals 1/1|Main menu") {
			break
		}
		if _, advice := s.find(advised); advice != nil && advice[1] != handle {
			// The thumb lands in the middle, wherever the handle is.
			middle, _ := s.find("B1")
			next, _ := s.find("B2")
			from, _ := s.find(handle)
			to, _ := s.find(advice[1])
			pitch := next.Y - middle.Y
			h.drag(middle, ui.Pt{Y: (to.Y - from.Y) / pitch * max(pitch, 20)})
			handle = advice[1]
		}
		if !turned && s.shows(`5\d\d m`) {
			h.picture("driving-upright")
			h.resize(844, 390)
			h.frames(2)
			h.picture("driving-flat")
			turned = true
		}
	}
	h.won("first-stop")
}

// runTo hurries the clock on to a time, and pauses there.
func (h handheld) runTo(clock string) {
	h.t.Helper()
	want, err := time.Parse(time.TimeOnly, clock)
	must(h.t, err)
	for ; ; h.frames(1) {
		s := h.look()
		_, shown := s.find(`\d\d:\d\d:\d\d`)
		if shown == nil {
			h.t.Fatalf("the game has ended before %s: %v", clock, s)
		}
		now, _ := time.Parse(time.TimeOnly, shown[0])
		switch left, paused := want.Sub(now), s.shows("Paused.*"); {
		case left <= 0 && paused:
			return
		case left <= 0:
			h.tap("Pause")
		case paused || !s.shows(`(\d+× / )?(8|16)×`):
			h.tap("Faster")
		}
	}
}

// signal drags the panel until a signal is in the middle, and returns where it is.
func (h handheld) signal(id string) ui.Pt {
	h.t.Helper()
	middle := ui.Pt{X: 195, Y: 380}
	for range 30 {
		at := h.look().Targets[id].Centre()
		way := middle.Sub(at)
		if math.Abs(way.X) < 150 && math.Abs(way.Y) < 100 {
			return at
		}
		way.X = min(max(way.X, -360), 360)
		h.drag(middle.Sub(way.Scale(0.5)), way)
	}
	h.t.Fatalf("signal %s cannot be brought into view", id)
	return middle
}

func TestAScenarioIsDispatchedByTouchOnAPhone(t *testing.T) {
	h := startHandheld(t, 390, 844, serveGame(t)+"?scenario=crossing")
	h.tap("Start")
	h.tap("Pause")

	// A route is shown before it is set, and a long press cancels it.
	h.tapAt(h.signal("kawaguchi"))
	h.see("Set route")
	h.picture("route-shown")
	h.tapAt(h.signal("nakase-down-home"))
	h.tapAt(h.signal("kawaguchi"))
	h.see("Cancel route")
	h.longPress(h.signal("kawaguchi"))

	for _, move := range [][2]string{
		{"kawaguchi", "09:00:00"}, {"yanagi-up", "09:00:00"}, {"nakase-down", "09:02:40"}, {"nakase-up", "09:02:40"},
		{"kawaguchi", "09:05:00"}, {"okuyama", "09:05:40"}, {"yanagi-up", "09:06:00"}, {"yanagi-down", "09:07:00"},
		{"nakase-up", "09:07:30"}, {"nakase-down", "09:09:00"}, {"yanagi-down", "09:11:00"},
	} {
		h.runTo(move[1])
		h.tapAt(h.signal(move[0]))
		h.tap("Set route")
		if s := h.look(); s.shows(move[0] + " → .*") {
			t.Fatalf("the route was refused: %v", s)
		}
	}
	h.picture("dispatching")
	h.hurryToTheEnd()
	h.won("crossing")
}

func (h handheld) hurryToTheEnd() {
	for range 40 {
		at, faster := h.look().find("Faster")
		if faster == nil {
			return
		}
		h.tapAt(at)
	}
}

func TestAScenarioIsBuiltByTouchOnATablet(t *testing.T) {
	h := startHandheld(t, 1024, 768, serveGame(t)+"?scenario=first-line")
	h.tap("Start")
	aoba, wakaba := track.Point{}, track.Point{X: 2400, Y: 300}
	onMap := func(p track.Point) ui.Pt { return h.look().Camera.ToScreen(p) }

	before := h.look().Camera
	h.pinch(onMap(aoba.Lerp(wakaba, 0.5)), 0.75)
	if got := h.look().Camera.Zoom / before.Zoom; math.Abs(got-0.75) > 0.02 {
		t.Errorf("a pinch to three quarters zooms by %.2f", got)
	}

	h.tap("Track")
	h.tapAt(onMap(aoba))
	short := onMap(aoba.Lerp(wakaba, 0.7))
	h.tapAt(short)
	h.drag(short, onMap(wakaba).Sub(short))
	h.see(`2,4\d0 m · straight`)
	h.see("¥900,000")
	h.picture("track-offered")
	h.tap("Build")

	h.tap("Station")
	for _, town := range []track.Point{aoba, wakaba} {
		h.tapAt(onMap(town))
		h.tap("Build")
	}

	h.tap("Look")
	h.tapAt(onMap(aoba))
	h.see("Type a new name.*")
	h.tap("Aoba")
	h.typeOnScreen("台")
	h.see("Aoba台")
	h.picture("naming")
	h.tap("Save")

	h.tap("Service")
	h.tapAt(onMap(aoba))
	h.tapAt(onMap(wakaba))
	h.tap("Start +¥.*")
	h.see("Aoba台 – Wakaba")
	h.hurryToTheEnd()
	h.won("first-line")
}

func TestAFingerOpensAFile(t *testing.T) {
	h := startHandheld(t, 844, 390, serveGame(t))
	path := filepath.Join(t.TempDir(), "路線.yaml")
	must(t, os.WriteFile(path, []byte(singleLine), 0o644))
	// The system's list of files cannot be shown, so the test takes the request for it.
	h.evaluate(`HTMLInputElement.prototype.click = function () {
		if (navigator.userActivation.isActive) document.body.append(this);
	}, ""`)
	h.tap("Load.*")
	h.tap("Open a file")
	must(t, chromedp.Do(h.tab, chromedp.SetUploadFiles("input[type=file]", []string{path})))
	h.see("Single line")
}
