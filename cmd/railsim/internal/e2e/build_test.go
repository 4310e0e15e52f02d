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
	p.see(`^100 km/h\n2,[67]\d0 m  ·  straight\n¥2\d\d,000$`)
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

	p.click("Service")
	p.clickMap(nagisa)
	p.clickMap(tsukimi)
	p.press(ebiten.KeyEnter)
	p.see("^Nagisa – Tsukimi$")

	for range 5 {
		p.press(ebiten.KeyBracketRight)
	}
	p.await(`^\d[\d,]* / \d[\d,]* / [1-9][\d,]*$`, time.Minute)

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
