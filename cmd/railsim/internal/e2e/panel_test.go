//go:build !js

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"railsim/cmd/railsim/internal/ui"
)

// onPanel draws the panel, and returns where one of its targets is. It fails the
// test if that is hidden.
func (p *player) onPanel(name string) ui.Pt {
	p.t.Helper()
	p.draw()
	sight := p.look()
	target, found := sight.Targets[name]
	at := target.Centre()
	if !found || !sight.Camera.View.Contains(at) || slices.ContainsFunc(sight.Cards, func(card ui.Rect) bool { return card.Contains(at) }) {
		p.shoot("failed")
		p.t.Fatalf("%s cannot be seen on the panel, which has %v", name, sight.Targets)
	}
	return at
}

func (p *player) clickPanel(name string) {
	p.t.Helper()
	p.clickAt(p.onPanel(name), ebiten.MouseButtonLeft)
}

// flick pushes a gamepad's left stick right over, and lets it go.
func (p *player) flick(x, y float64) {
	for _, share := range []float64{1, 0} {
		p.guest.UpdateGamepads([]vmhost.GamepadState{{Name: "pad", StandardAxes: map[ebiten.StandardGamepadAxis]float64{
			ebiten.StandardGamepadAxisLeftStickHorizontal: share * x, ebiten.StandardGamepadAxisLeftStickVertical: share * y,
		}}})
		p.frames(1)
	}
}

func TestDispatchingOpensOnThePanelWithEverySignalInSight(t *testing.T) {
	p := newComputer(t).start("play", "crossing")
	p.click("Start")
	p.wait(time.Second)
	if n := len(p.look().Targets); n != 12+8+6 {
		t.Errorf("the panel has %d targets, want 12 signals, 8 platforms and 6 switches", n)
	}
	for name := range p.look().Targets {
		p.onPanel(name)
	}
	p.clickPanel("kawaguchi")
	p.proofread("panel-bar")
	p.clickPanel("nakase-down-home")
	p.await("^That is a route", 2*time.Second)

	// No right click is needed to cancel it.
	p.clickPanel("kawaguchi")
	p.click("Cancel route C")
	p.click("→ nakase-down-home")
	p.clickPanel("nakase-up")
	p.clickPanel("kawaguchi-home")
	p.see("^nakase-up → kawaguchi-home\n.*(signal kawaguchi|local-1)")

	p.press(ebiten.KeyP)
	if p.look().Targets != nil {
		t.Error("P did not leave the panel")
	}
	p.click("Panel P")
	p.press(ebiten.KeyX)
	p.press(ebiten.KeyZ)
	p.onPanel("nakase-up") // A ride ends where it began.
}

// A device has the controls with which a dispatcher plays without a mouse.
type device struct {
	choose, back, next, cancel, manual, nextTrain, hold, stations, swap, pause func()
	step                                                                       func(x, y float64)
}

func (p *player) keyboard() device {
	key := func(k ebiten.Key) func() { return func() { p.press(k) } }
	arrows := map[[2]float64]ebiten.Key{{0, -1}: ebiten.KeyArrowUp, {0, 1}: ebiten.KeyArrowDown, {-1, 0}: ebiten.KeyArrowLeft, {1, 0}: ebiten.KeyArrowRight}
	return device{
		key(ebiten.KeyEnter), key(ebiten.KeyEscape), key(ebiten.KeyN), key(ebiten.KeyC), key(ebiten.KeyV),
		key(ebiten.KeyTab), key(ebiten.KeyH), key(ebiten.KeyL), key(ebiten.KeyP), key(ebiten.KeySpace),
		func(x, y float64) { p.press(arrows[[2]float64{x, y}]) },
	}
}

func (p *player) gamepad() device {
	button := func(b ebiten.StandardGamepadButton) func() { return func() { p.pressPad(b) } }
	return device{
		button(ebiten.StandardGamepadButtonRightBottom), button(ebiten.StandardGamepadButtonRightRight), button(ebiten.StandardGamepadButtonLeftTop),
		button(ebiten.StandardGamepadButtonFrontTopLeft), button(ebiten.StandardGamepadButtonFrontTopRight), button(ebiten.StandardGamepadButtonRightLeft),
		button(ebiten.StandardGamepadButtonFrontBottomRight), button(ebiten.StandardGamepadButtonLeftBottom), button(ebiten.StandardGamepadButtonFrontBottomLeft),
		button(ebiten.StandardGamepadButtonCenterLeft), p.flick,
	}
}

func TestTheKeyboardOrAGamepadAloneGivesEveryOrder(t *testing.T) {
	for name, deviceOf := range map[string]func(*player) device{"keyboard": (*player).keyboard, "gamepad": (*player).gamepad} {
		t.Run(name, func(t *testing.T) {
			p := newComputer(t).start("play", "rush-hour")
			d := deviceOf(p)
			d.choose()
			p.await("^Needs route$", 30*time.Second)
			d.pause()
			d.next()
			p.see("^home · manual$")
			d.step(0, 1)
			d.step(0, 1)
			p.proofread("cursor-bar-" + name)
			d.choose()
			p.await("^To Chuo 3$", time.Second)

			d.cancel()
			p.await("^Needs route$", time.Second)
			d.manual()
			p.see("^home · automatic")
			d.manual()
			d.step(-1, 0)
			p.see("^Switch set straight on · .* throws it$")
			d.choose()
			p.see("^Switch set to the right")
			p.proofread("cursor-switch-" + name)
			d.step(1, 0)
			d.choose()
			d.back()
			p.see("^home · manual · ")

			d.nextTrain()
			d.hold()
			p.await("^Held$", time.Second)
			d.stations()
			d.step(0, 1)
			d.choose()
			p.see("^Chuo (L|↓)$")
			d.swap()
			p.see("^Panel (P|LT)$")
		})
	}
}

func TestAGamepadAloneClearsAWreck(t *testing.T) {
	c := newComputer(t)
	must(t, os.WriteFile(c.path("runaway.yaml"), []byte(strings.Replace(headOn, "stops: [a]", "constant_speed: 40", 1)), 0o644))
	p := c.start("play", "runaway.yaml")
	d := p.gamepad()
	d.swap()
	p.await("^Accident$", 2*time.Minute)
	d.next()
	for range 4 { // From the button that folds the card, to the last of its row, and back along that.
		d.step(0, 1)
		d.step(-1, 0)
	}
	d.step(1, 0)
	d.choose()
	p.wait(time.Second)
	p.never("^Accident$|^Wrecked$")
}

// longLine returns a line with too many signals for one panel, a station every 3 km, and a train at each end.
func longLine() string {
	const stations = 40
	var signals, platforms strings.Builder
	for i := range stations {
		fmt.Fprintf(&platforms, "  s%02d: {platforms: {\"1\": {track: line, from: %d, to: %d}}}\n", i, 3000*i+100, 3000*i+200)
		for n := range 8 {
			fmt.Fprintf(&signals, "  g%d-%d: {track: line, at: %d}\n", i, n, 3000*i+220+350*n)
		}
	}
	return fmt.Sprintf(`
start_time: "08:00"
nodes: {west: {at: [0, 0]}}
tracks: {line: {from: west, direction: forward, path: [{straight: %d}]}}
signals:
%sstations:
%strains:
  near: {stock: railcar, track: line, at: 200, stops: [{station: s00, depart: "08:00:10"}, s01]}
  far: {stock: railcar, track: line, at: 90200, stops: [{station: s30, depart: "08:00:10"}, s31]}
`, 3000*stations, &signals, &platforms)
}

func TestOnALargeNetworkThePlayerWorksOneStationAndTheRestRunsItself(t *testing.T) {
	c := newComputer(t)
	must(t, os.WriteFile(c.path("long.yaml"), []byte(longLine()), 0o644))
	p := c.start("play", "long.yaml", "--view", "panel")
	p.click("Work these signals yourself")
	p.await("^Needs route$", 15*time.Second)
	p.never("^far$")

	p.click("s00 L")
	p.proofread("stations")
	p.click("s02")
	p.see("on automatic again")
	p.onPanel("s02 1")
	p.clickPanel("to s01")
	p.wait(time.Second)
	p.onPanel("s01 1")
	p.await("^To s01", 15*time.Second)
	p.never("^Needs route$")
}
