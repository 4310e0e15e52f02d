//go:build !js

package e2e

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/track"
)

func TestALineWithALoopCarriesPassengersAndSavesAsASoundMap(t *testing.T) {
	p := newComputer(t).start("play", "sandbox")
	p.press(ebiten.KeyEnter) // past the briefing
	nagisa, tsukimi := track.Point{}, track.Point{X: 2700, Y: 100}

	p.click("Track")
	p.clickMap(nagisa)
	p.point(p.onMap(tsukimi))
	p.see(`^100 km/h\n2,[67]\d0 m  ·  straight\n¥\d{3},\d{3}$`)
	p.clickMap(tsukimi)

	p.click("Station")
	p.clickMap(nagisa)
	p.clickMap(tsukimi)

	p.click("Loop")
	p.clickMap(nagisa.Lerp(tsukimi, 0.4))
	p.clickMap(nagisa.Lerp(tsukimi, 0.6))
	withLoop := p.see(`^Spent\n(.*)$`)[1]
	p.press(ebiten.KeyControlLeft, ebiten.KeyZ)
	if p.see(`^Spent\n(.*)$`)[1] == withLoop {
		t.Error("undoing the loop refunds nothing")
	}
	p.press(ebiten.KeyControlLeft, ebiten.KeyY)
	p.see(`^Spent\n` + withLoop + `$`)

	// What has just been built is not an obstacle until the mouse has moved on.
	if p.clickMap(tsukimi); p.see(`^Spent\n(.*)$`)[1] == withLoop || p.look().find("No room") != nil {
		t.Errorf("a click on a platform should give it a loop, and no complaint:\n%s", p.look())
	}
	p.press(ebiten.KeyControlLeft, ebiten.KeyZ)

	p.click("Service")
	p.clickMap(nagisa)
	p.clickMap(tsukimi)
	p.see(`^\d+ m · \d+ km/h · \d+ passengers$`)
	p.press(ebiten.KeyEnter)
	p.see("^Nagisa – Tsukimi$")

	for range 5 {
		p.press(ebiten.KeyBracketRight)
	}
	p.await(`^Passengers carried\n[1-9]`, time.Minute)

	p.press(ebiten.KeyControlLeft, ebiten.KeyS)
	name := p.see(`[\w-]+\.yaml`)[0]
	p.press(ebiten.KeyEnter)
	text, err := os.ReadFile(p.path(name))
	must(t, err)
	for _, want := range []string{"line-1:", "loop-1:", "shift:", "- connect", "s4:", "nagisa-tsukimi:"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the saved map lacks %q:\n%s", want, text)
		}
	}
	if out, err := p.command("check", name).CombinedOutput(); err != nil || strings.Contains(string(out), "warning:") {
		t.Errorf("check: %v\n%s", err, out)
	}
}

func TestEveryToolFitsTheScreenInBothLanguages(t *testing.T) {
	for _, locale := range []string{"en_US.UTF-8", "ja_JP.UTF-8"} {
		c := newComputer(t)
		c.locale = locale
		p := c.start("play", "first-line")
		p.press(ebiten.KeyEnter)
		aoba, wakaba := track.Point{}, track.Point{X: 2400, Y: 300}
		use := func(name string, tool ebiten.Key, clicks ...track.Point) {
			p.press(tool)
			for _, place := range clicks {
				p.clickMap(place)
			}
			p.point(p.onMap(aoba.Lerp(wakaba, 0.7)))
			p.proofread("build-" + name + "-" + locale[:2])
		}
		use("track", ebiten.Key1, aoba, wakaba)
		use("station", ebiten.Key2, aoba, wakaba)
		use("service", ebiten.Key3, aoba, wakaba)
		use("services", ebiten.KeyEnter)
		use("loop", ebiten.Key4, aoba.Lerp(wakaba, 0.3))
		use("double", ebiten.Key5)
		use("crossover", ebiten.Key6)
		use("signal", ebiten.Key7)
		use("bezier", ebiten.Key8, aoba.Lerp(wakaba, 0.3), track.Point{X: 1500, Y: -300})
		use("remove", ebiten.Key9)
		use("rename", ebiten.KeyQ, aoba)
	}
}
