//go:build !js

package e2e

import (
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// driveByHints plays the first scenario as a newcomer would: doing what the
// hints say, and then watching where the train will stop.
func (p *player) driveByHints(power, brake, coast func(), midway func()) {
	p.t.Helper()
	const beat = 500 * time.Millisecond
	p.await("apply power", time.Second)
	for range 7 {
		power()
		p.wait(beat)
	}
	p.await("shut off", time.Minute)
	coast()
	p.await("^Brake now", time.Minute)
	brake()
	for beats := range 120 {
		p.wait(beat)
		sight := p.look()
		if sight.find("^(Perfect!|Good|Fair|Poor|Missed)$") != nil {
			return
		}
		if beats == 14 {
			midway()
		}
		if m := sight.find(`^B(\d) stops ([\d.]+) m (past|short)`); m != nil {
			miss, _ := strconv.ParseFloat(m[2], 64)
			if miss > 3 && m[3] == "past" {
				brake()
			} else if miss > 3 && m[1] != "1" {
				power()
			}
		}
	}
	p.t.Fatalf("the train has not stopped:\n%s", p.look())
}

func TestANewcomerMakesAScoredStopWithinTwoMinutesAndIsOfferedMore(t *testing.T) {
	c := newComputer(t)
	p := c.start()
	before := p.look().Camera.Centre
	if p.wait(2 * time.Second); p.look().Camera.Centre.Sub(before).Len() < 10 {
		t.Error("no train is moving behind the title menu")
	}

	key := func(k ebiten.Key) func() { return func() { p.press(k) } }
	p.press(ebiten.KeyEnter) // the first scenario
	p.see("^Stop at Minato$")
	p.press(ebiten.KeyEnter) // start
	p.driveByHints(key(ebiten.KeyArrowUp), key(ebiten.KeyArrowDown), key(ebiten.KeyN), func() { p.proofread("braking") })
	p.see("^(Perfect!|Good)$")
	p.wait(400 * time.Millisecond)
	p.proofread("verdict")

	p.await("^Well done!$", 5*time.Second)
	if played := time.Duration(p.guest.ProcessedTicks()) * 20 * time.Millisecond; played > 2*time.Minute {
		t.Errorf("the result came after %v", played)
	}
	p.wait(2 * time.Second)
	p.see("^Your best yet$")
	p.see("^Automatic driver$")
	p.proofread("result")
	p.press(ebiten.KeyEnter)
	p.see("^Two curves$")

	// The result outlives the program, and its replay verifies.
	p = c.start()
	p.see(`^(\d\d\d|1,000)\nFirst stop$`)
	replays, _ := filepath.Glob(c.config("*.replay"))
	if len(replays) != 1 {
		t.Fatalf("the replays kept are %q", replays)
	}
	if out, err := c.command("replay", replays[0]).CombinedOutput(); err != nil {
		t.Errorf("railsim replay: %v\n%s", err, out)
	}
}

func TestAGamepadAloneStartsAndDrives(t *testing.T) {
	p := newComputer(t).start()
	p.pressPad(ebiten.StandardGamepadButtonRightBottom)
	p.frames(2)
	p.pressPad(ebiten.StandardGamepadButtonRightBottom)
	for range 7 {
		p.pressPad(ebiten.StandardGamepadButtonFrontBottomRight)
	}
	p.await(`^3\d\nkm/h$`, 15*time.Second)
	p.pressPad(ebiten.StandardGamepadButtonRightRight)
	p.see("^EB stops")
	p.pressPad(ebiten.StandardGamepadButtonCenterRight)
	p.see("^Resume$")
}

func TestTheMouseAloneDrivesAndProtectionWarnsBeforeItBrakes(t *testing.T) {
	p := newComputer(t).start("play", "first-stop")
	p.click("Start")
	p.click("P5")
	p.await("^Too fast", time.Minute)
	p.proofread("warning")
	p.await("^Protection is", 20*time.Second)
}
