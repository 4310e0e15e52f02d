//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/train"
)

// obeyAdvice presses whichever key the screen names, twice a second, until the
// screen shows a pattern.
func (p *player) obeyAdvice(until string) {
	p.t.Helper()
	keys := map[string]ebiten.Key{"↑": ebiten.KeyArrowUp, "↓": ebiten.KeyArrowDown, "N": ebiten.KeyN, "R": ebiten.KeyR}
	for range 300 {
		sight := p.look()
		if sight.find(until) != nil {
			return
		}
		if named := sight.find(`^Press (\S+) `); named != nil {
			p.press(keys[named[1]])
		}
		p.wait(500 * time.Millisecond)
	}
	p.t.Fatalf("the screen never showed %q:\n%s", until, p.look())
}

const verdict = "^(Perfect!|Good|Fair|Poor|Missed)$"

// startHop starts a drive of 150 m that must be made by 08:02.
func startHop(c *computer) *player {
	must(c.t, os.WriteFile(c.path("hop.yaml"), []byte(`
name: {en: Hop, ja: ひと駅}
nodes: {start: {at: [0, 0]}}
tracks:
  line: {from: start, speed: 25, path: [{straight: 1500}]}
stations:
  west: {name: {en: West, ja: 西}, platforms: {"1": {track: line, from: 20, to: 120}}}
  east: {name: {en: East, ja: 東}, platforms: {"1": {track: line, from: 170, to: 270}}}
  far: {name: {en: Far, ja: 奥}, platforms: {"1": {track: line, from: 1300, to: 1400}}}
trains:
  local: {stops: [{station: west, dwell: 0}, east, far]}
scenario:
  role: drive
  train: local
  protection: "off"
  time_limit: 10 min
  goals: [{text: {en: Stop at East, ja: 東駅に停車する}, when: {arrived: east}, by: "08:02"}]
`), 0o644))
	p := c.start("play", "hop.yaml")
	p.press(ebiten.KeyEnter)
	return p
}

// overrun brakes too late, and stands some 30 m past the mark of the hop.
func (p *player) overrun() {
	p.click("P5")
	p.wait(8 * time.Second)
	p.press(ebiten.KeyN)
	p.await(`^-[\d.]+ m$`, time.Minute)
	p.click("B7")
	p.await(`^0\nkm/h$`, 20*time.Second)
	p.wait(400 * time.Millisecond)
}

func TestAnOverrunIsCountedDownAndCanBeSetRight(t *testing.T) {
	p := startHop(newComputer(t))
	p.overrun()
	secondsLeft := func() int {
		n, _ := strconv.Atoi(p.see(`^Past the mark: (\d) s left`)[1])
		return n
	}
	first := secondsLeft()
	p.proofread("overrun")
	p.wait(3*time.Second - 2*train.Step)
	if second := secondsLeft(); first < 7 || second != first-3 {
		t.Errorf("%d s were left, and 3 s later %d", first, second)
	}

	p.press(ebiten.KeyR)
	p.see("^Past the mark, and in reverse")
	p.proofread("reversed")
	p.obeyAdvice(`^B\d stops`)
	p.proofread("setting-back")
	p.obeyAdvice("^Put the reverser back")
	p.obeyAdvice(verdict)
	p.see("^(Perfect!|Good)$")
}

func TestTheCountdownIsToTheGoalWhenThatFallsDueBeforeTheTimeLimit(t *testing.T) {
	p := startHop(newComputer(t))
	p.wait(116 * time.Second)
	p.see("^[34] s left\nGoal due 08:02$")
	p.proofread("deadline")
	p.await("^This goal can no longer be met: Stop at East$", 8*time.Second)
}

func TestAMissedStopShowsWhatElseWentWrong(t *testing.T) {
	p := startHop(newComputer(t))
	p.click("P5")
	p.await("^Missed$", time.Minute)
	p.see(`Missed stop −\d+ +Overspeed −\d+`)
	p.wait(400 * time.Millisecond)
	p.proofread("missed")
	p.await("^Goal missed$", 5*time.Second)
	p.wait(2 * time.Second)
	p.see(`^Overspeed\n−\d+$`)
	p.proofread("missed-result")
}

func TestTheAdviceFollowsTheHandleWhilePausedAndCanBeHidden(t *testing.T) {
	p := startHop(newComputer(t))
	p.wait(time.Second)
	p.press(ebiten.KeySpace)
	p.click(p.see(`^Press ↑ for power, up to (P\d)$`)[1])
	p.see("^Keep the power")
	p.press(ebiten.KeyG)
	if sight := p.look(); sight.find("^Keep the power") != nil || sight.find("^Show advice") == nil {
		t.Errorf("the advice is not hidden:\n%s", sight)
	}
}

func TestADriveInJapaneseShowsNoIdsOrEnglish(t *testing.T) {
	c := newComputer(t)
	c.width, c.height = 800, 450
	must(t, os.MkdirAll(c.config(""), 0o755))
	must(t, os.WriteFile(c.config("settings.json"), []byte(`{"version": 1, "data": {"language": "ja"}}`), 0o644))
	p := startHop(c)
	read := func(name string) {
		p.proofread("ja-" + name)
		if word := p.look().find(`.*[A-Za-z]{3}.*`); word != nil {
			t.Errorf("%s: the screen says %q", name, word[0])
		}
	}
	p.wait(time.Second)
	read("start")
	p.overrun()
	read("overrun")
	p.press(ebiten.KeyR)
	read("reversed")
	p.press(ebiten.KeyR)
	p.click("P5")
	p.await("^誤通過$", time.Minute)
	p.wait(400 * time.Millisecond)
	read("missed")
	p.wait(5 * time.Second)
	read("result")
}

func TestANewcomerMakesAScoredStopWithinTwoMinutesAndIsOfferedMore(t *testing.T) {
	c := newComputer(t)
	p := c.start()
	before := p.look().Camera.Centre
	p.wait(2 * time.Second)
	if p.look().Camera.Centre.Sub(before).Len() < 10 {
		t.Error("no train is moving behind the title menu")
	}

	p.press(ebiten.KeyEnter) // the first scenario
	p.see("^Stop at Minato$")
	p.press(ebiten.KeyEnter) // start
	p.obeyAdvice("^Press ↓ to brake")
	p.proofread("told-to-brake")
	p.obeyAdvice("^Press ↑ to ease")
	p.proofread("braking")
	p.obeyAdvice(verdict)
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
