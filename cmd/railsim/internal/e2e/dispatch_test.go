//go:build !js

package e2e

import (
	"math"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ui"
	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
)

// signal finds a signal's head, which stands a little way from its track, by
// pointing until the tip names it.
func (p *player) signal(l *plan.Layout, id string) ui.Pt {
	p.t.Helper()
	for _, s := range l.Signals {
		if s.ID != id {
			continue
		}
		foot := p.onMap(l.Net.Pose(s.Position).Point)
		for turn := 3.0; turn < 60; turn++ {
			sin, cos := math.Sincos(2.4 * turn) // a sunflower's spiral
			at := foot.Add(canvas.XY(cos, sin).Scale(6 * math.Sqrt(turn)))
			if p.point(at); regexp.MustCompile("^" + id + " · ").MatchString(p.look().Tip) {
				return at
			}
		}
	}
	p.t.Fatalf("cannot find signal %s", id)
	return ui.Pt{}
}

func TestTwoClicksSetARouteAndAConflictIsRefusedByName(t *testing.T) {
	l, err := maps.Load("crossing")
	must(t, err)
	p := newComputer(t).start("play", "crossing")
	p.click("Start")
	p.see("^Needs route$")
	start, home := p.signal(l, "kawaguchi"), p.signal(l, "nakase-down-home")

	p.clickAt(start, ebiten.MouseButtonLeft)
	p.point(home)
	p.proofread("route")
	p.clickAt(home, ebiten.MouseButtonLeft)
	p.await("^That is a route", 2*time.Second)

	// A route can be taken back while its train stands, and set again from the bar.
	p.clickAt(start, ebiten.MouseButtonRight)
	p.clickAt(start, ebiten.MouseButtonLeft)
	p.click("→ nakase-down-home")

	// The single line is taken, so nothing may be sent the other way.
	p.wait(25 * time.Second)
	p.clickAt(p.signal(l, "nakase-up"), ebiten.MouseButtonLeft)
	p.click("→ kawaguchi-home")
	p.see("local-1 holds the track")
	p.proofread("refusal")
	p.press(ebiten.KeyEscape)

	p.clickAt(home, ebiten.MouseButtonLeft)
	p.click("Make manual")
	p.see("^nakase-down-home · manual$")
	p.press(ebiten.KeyEscape)

	p.click("local-1")
	p.see("^Running to Nakase")
	p.click("local-2")
	p.await("for you to set a route|Waiting at", 10*time.Second)
	p.click("Hold")
	p.see("^Held$")
}

const fork = `
start_time: "08:00"
nodes:
  west: {at: [0, 0]}
  points: {track: main, at: 300}
tracks:
  main: {from: west, path: [{straight: 700}]}
  branch: {from: points, path: [{curve: {turn: left, radius: 400, angle: 40}}]}
stations:
  a: {platforms: {"1": {track: main, from: 20, to: 100}}}
  b: {platforms: {"1": {track: main, from: 600, to: 680}}}
trains:
  local: {stock: railcar, track: main, at: 100, stops: [{station: a, depart: "08:00:20"}, b]}
`

func TestAClickThrowsASwitchUnlessATrainLocksIt(t *testing.T) {
	c := newComputer(t)
	must(t, os.WriteFile(c.path("fork.yaml"), []byte(fork), 0o644))
	p := c.start("play", "fork.yaml")
	p.click("Dispatch")
	p.wait(2 * time.Second)
	throw := func(want string) {
		t.Helper()
		if p.clickMap(track.Point{X: 302}); p.look().Tip != "Switch set for "+want {
			t.Fatalf("the tip is %q, want the switch set for %s", p.look().Tip, want)
		}
	}
	throw("branch")
	throw("main")
	throw("branch")

	// The train sets the switch for itself as it leaves, and locks it.
	p.await("^08:00:2[3-9]$", 30*time.Second)
	throw("main · locked")
	p.see("locked by local")
}
