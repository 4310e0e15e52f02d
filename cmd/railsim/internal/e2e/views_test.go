//go:build !js

package e2e

import (
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/perspective/stock"
	"railsim/track"
)

// Two trains face each other on a double track, 60 m apart. A third enters later.
const facing = `
start_time: "12:00"
nodes: {down: {at: [0, 0]}, up: {at: [0, -4.5]}, far: {at: [0, 300]}}
tracks:
  down: {from: down, path: [{straight: 400}, {curve: {turn: left, radius: 200, angle: 90, transition: 0, cant: 0}}]}
  up: {from: up, path: [{straight: 400}]}
  far: {from: far, path: [{straight: 400}]}
signals: {starter: {track: down, at: 140, manual: true}}
stations: {end: {platforms: {"1": {track: far, from: 200, to: 300}}}}
trains:
  blue: {track: down, at: 100, constant_speed: 0}
  red: {track: up, at: 160, facing: backward, constant_speed: 0}
  late: {track: far, at: 100, enter: "12:00:05", stops: [{station: end, dwell: 1}], then: leave}
`

func (c *computer) startOn(text string, flags ...string) *player {
	must(c.t, os.WriteFile(c.path("map.yaml"), []byte(text), 0o644))
	return c.start(append([]string{"play", "map.yaml"}, flags...)...)
}

// riding fails the test unless the screen is, or is not, in perspective.
func (p *player) riding(want bool) {
	p.t.Helper()
	if got := p.look().Eye != nil; got != want {
		p.t.Fatalf("riding is %v, want %v:\n%s", got, want, p.look())
	}
}

// inPicture draws the ride, and returns where a place so far above the eye's own rails appears.
func (p *player) inPicture(x, y, up float64) ui.Pt {
	p.draw()
	sight := p.look()
	cam := solid.Camera{Pose: stock.Pose(sight.Eye.Eye), FOV: sight.Eye.Field}
	place := ride.Place{Point: track.Point{X: x, Y: y}, Z: sight.Eye.Eye.Z - 2.75 + up}
	sx, sy, _ := cam.Project(stock.Vec(place), sight.Camera.View.W, sight.Camera.View.H)
	return canvas.XY(sx, sy)
}

func TestOneKeyOneButtonOrTheGamepadGoesRoundTheCamerasAndTheMapIsOneKeyAway(t *testing.T) {
	p := newComputer(t).startOn(facing)
	p.riding(false)
	p.press(ebiten.KeyX)
	p.click("Cab X")
	p.see("^Chase X$")
	p.proofread("chase")
	p.press(ebiten.KeyZ)
	p.riding(false)
	p.click("Ride X")
	p.see("^Chase X$")
	p.pressPad(ebiten.StandardGamepadButtonRightStick)
	p.see("^Lineside X$")
	p.press(ebiten.KeyX)
	p.see("^Orbit X$")

	before := p.look().Eye.Eye
	p.guest.PressKey(ebiten.KeyArrowLeft)
	p.wait(time.Second)
	if after := p.look().Eye.Eye; after.Dist(before.Place) < 20 {
		t.Errorf("a second of ← carried the eye from %v to %v", before.Place, after.Place)
	}
	p.pressPad(ebiten.StandardGamepadButtonLeftStick)
	p.riding(false)
}

func TestTrainsAndSignalsCanBeClickedFromTheCab(t *testing.T) {
	c := newComputer(t)
	c.width, c.height = 640, 360
	p := c.startOn(facing)
	p.click("Dispatch")
	p.press(ebiten.KeyG) // So small a window opens without the board.
	p.click("blue")
	p.press(ebiten.KeyX)
	p.point(p.inPicture(140, 2.75, 4.9))
	if tip := p.look().Tip; !strings.Contains(tip, "starter") {
		t.Errorf("the tip at the signal is %q", tip)
	}
	p.clickAt(p.inPicture(400, 0, 30), ebiten.MouseButtonLeft)
	p.riding(true)
	p.clickAt(p.inPicture(160, -4.5, 2), ebiten.MouseButtonLeft)
	if eye := p.look().Eye.Eye; eye.Dir.X > 0 || math.Abs(eye.Y+4.5) > 1 {
		t.Errorf("after a click on the other train the eye is at %v, facing %v", eye.Place, eye.Dir)
	}
}

func TestARideWaitsForItsTrainAndEndsWhenThatLeaves(t *testing.T) {
	p := newComputer(t).startOn(facing, "--view", "chase", "--train", "late")
	p.riding(false)
	p.await("^Chase X$", 10*time.Second)
	p.press(ebiten.KeyI)
	p.wait(time.Minute)
	p.riding(false)
	p.see(`^12:01:\d\d$`)
}

func TestAViewThatCannotBeOpenedIsExplained(t *testing.T) {
	c := newComputer(t)
	for want, args := range map[string]string{
		`no train "nobody"; it has local`: "play first-stop --train nobody",
		"no train to ride":                "play sandbox --view cab",
	} {
		if out, err := c.command(strings.Fields(args)...).CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("railsim %s: %v\n%s", args, err, out)
		}
	}
}

func TestDrivingOpensInTheCabWhereTheKeysWorkWithTheInstrumentsHidden(t *testing.T) {
	p := startHop(newComputer(t))
	p.see("^Cab X$")
	p.press(ebiten.KeyI)
	p.wait(10 * time.Second)
	if sight := p.look(); len(sight.Cards) > 0 || sight.String() != "Ready to go: ↑ for power\nB1\n" {
		t.Errorf("%d cards are left, and the screen says:\n%s", len(sight.Cards), sight)
	}
	p.clickAt(canvas.XY(58, 390), ebiten.MouseButtonLeft) // where P5 was
	p.see("^B1$")
	for range 3 {
		p.press(ebiten.KeyArrowUp)
	}
	p.wait(5 * time.Second)
	p.press(ebiten.KeyI)
	p.see(`^[1-9]\d?\nkm/h$`)
}

func TestTheSwayCanBeTurnedOff(t *testing.T) {
	p := newComputer(t).startOn(strings.Replace(facing, "at: 100, constant_speed: 0", "at: 450, constant_speed: 50", 1), "--view", "cab")
	p.wait(3 * time.Second)
	if roll := p.look().Eye.Eye.Roll; roll > -0.01 {
		t.Errorf("on a flat curve to the left the cab rolls by %v", roll)
	}
	p.press(ebiten.KeyEscape)
	p.click("Settings")
	p.click("Cars sway")
	if roll := p.look().Eye.Eye.Roll; roll != 0 {
		t.Errorf("with no sway the cab rolls by %v", roll)
	}
}
