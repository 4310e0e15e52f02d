//go:build !js

package e2e

import (
	"math"
	"os"
	"regexp"
	"runtime"
	"strings"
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
			p.point(at)
			if regexp.MustCompile("^" + id + " · ").MatchString(p.look().Tip) {
				return at
			}
		}
	}
	p.t.Fatalf("cannot find signal %s", id)
	return ui.Pt{}
}

func TestOnTheMapTwoClicksSetARouteAndAConflictIsRefusedByName(t *testing.T) {
	l, err := maps.Load("crossing")
	must(t, err)
	p := newComputer(t).start("play", "crossing")
	p.click("Start")
	p.click("Map P")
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

	p.clickAt(home, ebiten.MouseButtonLeft)
	p.click("Make manual V")
	p.see("^nakase-down-home · manual$")
	p.press(ebiten.KeyEscape)

	p.click("local-1")
	p.see("^Running to Nakase")
	p.click("local-2")
	p.await("for you to set a route|Waiting (at|near)", 10*time.Second)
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
	p.press(ebiten.KeyP)
	p.wait(2 * time.Second)
	throw := func(want string) {
		t.Helper()
		p.clickMap(track.Point{X: 302})
		if p.look().Tip != "Switch set "+want {
			t.Fatalf("the tip is %q, want the switch set %s", p.look().Tip, want)
		}
	}
	throw("to the left")
	throw("straight on")
	throw("to the left")

	// The train sets the switch for itself as it leaves, and locks it.
	p.await("^08:00:2[3-9]$", 30*time.Second)
	throw("straight on · locked")
	p.see("locked by local")
}

// never fails the test if the screen shows the pattern now.
func (p *player) never(pattern string) {
	p.t.Helper()
	if found := p.look().find(pattern); found != nil {
		p.t.Errorf("the screen shows %q", found[0])
	}
}

// hurryTo runs the world fast until a time of day.
func (p *player) hurryTo(clock string) {
	p.t.Helper()
	for sight := p.look(); sight.find(`^\d\d:\d\d:\d\d$`)[0] < clock; sight = p.look() {
		if sight.find("^16×$") == nil { // News ends fast-forward.
			p.press(ebiten.KeyBracketRight)
		} else {
			p.frames(15)
		}
	}
	for range 4 {
		p.press(ebiten.KeyBracketLeft)
	}
}

func TestRushHourTellsTheDispatcherTheTruth(t *testing.T) {
	p := newComputer(t).start("play", "rush-hour")
	p.click("Start")
	send := func(platform string) {
		p.clickPanel("home")
		p.clickPanel("chuo " + platform)
		p.wait(300 * time.Millisecond)
	}

	p.hurryTo("07:46:00")
	p.press(ebiten.KeySpace)
	p.see("^Needs route$")
	send("2")
	p.see("^To Chuo 2$")
	p.never("^Needs route$")
	p.press(ebiten.KeySpace)

	// After a refusal, the same two clicks make another attempt.
	p.hurryTo("07:47:30")
	send("2")
	p.see("local-1 holds the track")
	send("1")
	p.see("^To Chuo 1$")

	p.hurryTo("07:49:10")
	send("4")
	p.see("^home → Chuo 4\nPlatform 4 at Chuo is closed")
	send("3")
	p.hurryTo("07:53:00")
	p.click("local-4")
	p.see(`^Failed: fixed in 2:\d\d$`)
	p.see("^Failed near Chuo; repaired by")
	p.proofread("rush-hour")
	p.onPanel("out-1") // No card hides the exit signal.
}

const headOn = `
start_time: "08:00"
nodes: {west: {at: [0, 0]}}
tracks:
  meadows: {from: west, path: [{straight: 1500}]}
stations:
  a: {name: {en: Aoba, ja: 青葉}, platforms: {"1": {track: meadows, from: 20, to: 120}}}
  b: {name: {en: Bessho, ja: 別所}, platforms: {"1": {track: meadows, from: 1380, to: 1480}}}
trains:
  down: {stock: railcar, track: meadows, at: 500, stops: [{station: b, arrive: "08:30"}]}
  up: {stock: railcar, track: meadows, at: 900, facing: backward, stops: [a]}
`

func TestADeadlockStaysMarkedInEveryRoleAndATrainCanBeSetBack(t *testing.T) {
	c := newComputer(t)
	must(t, os.WriteFile(c.path("head-on.yaml"), []byte(headOn), 0o644))
	p := c.start("play", "head-on.yaml")
	p.hurryTo("08:01:30")
	for _, role := range []string{"Build", "Watch", "Dispatch"} {
		p.click(role)
		p.see("Deadlocked between Aoba and Bessho")
		p.proofread("deadlock-" + role)
	}
	p.click("down")
	p.see("^Running\nDeadlocked$")
	p.never("on time")
	p.proofread("deadlock-card")
	p.click("Set back down")
	p.see("^P5$")
	p.proofread("deadlock-cab")
	p.press(ebiten.KeyR)
	p.click("P5")
	p.wait(10 * time.Second)
	p.never("Deadlocked|^0\nkm/h$")
}

func TestAWreckStaysMarkedUntilItIsCleared(t *testing.T) {
	c := newComputer(t)
	runaway := strings.Replace(headOn, "stops: [a]", "constant_speed: 40", 1)
	must(t, os.WriteFile(c.path("runaway.yaml"), []byte(runaway), 0o644))
	p := c.start("play", "runaway.yaml")
	p.click("Dispatch")
	p.hurryTo("08:01:30")
	p.click("Show")
	p.wait(2 * time.Second)
	p.see("^Accident$")
	p.see("^Running\nWrecked$")
	p.never("on time|meadows")
	p.proofread("wreck")
	p.click("Clear the line")
	p.wait(time.Second)
	p.never("^Accident$|^Wrecked$")
}

func TestAJapaneseDispatcherReadsNoEnglish(t *testing.T) {
	c := newComputer(t)
	c.locale, c.width, c.height = "ja_JP.UTF-8", 1024, 640
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes its locale from the environment")
	}
	must(t, os.WriteFile(c.path("head-on.yaml"), []byte(strings.NewReplacer("down", "下り", "  up", "  上り").Replace(headOn)), 0o644))
	p := c.start("play", "head-on.yaml")
	p.click("指令")
	p.hurryTo("08:00:40")
	p.click("下り")
	p.see("青葉〜別所間でデッドロック")
	p.never("[a-z]{3}")
	p.proofread("deadlock-ja")

	p = c.start("play", "rush-hour")
	p.press(ebiten.KeyEnter)
	p.hurryTo("07:53:00")
	p.click("普通4")
	p.see("^故障：復旧まで")
	p.proofread("rush-hour-ja")
}

func TestADriverWhoWrecksATrainCanClearItAndWatchItRunAgain(t *testing.T) {
	c := newComputer(t)
	must(t, os.MkdirAll(c.config(""), 0o755))
	must(t, os.WriteFile(c.config("settings.json"), []byte(`{"version": 1, "data": {"protection": false}}`), 0o644))
	p := c.start("play", "starter")
	p.press(ebiten.KeyTab)
	p.click("Drive")
	p.click("P5")
	p.hurryTo("08:04:00")
	p.see("^Your train — (Hit|Overturned)")
	p.proofread("wreck-cab")
	p.click("Clear the line")
	p.wait(time.Second)
	p.never("^Accident$|^P5$")
	p.press(ebiten.KeyTab)
	p.await("^Running to Brook", time.Minute)
}
