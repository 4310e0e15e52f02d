//go:build !js

package e2e

import (
	"fmt"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/maps"
	"railsim/sim/plan"
)

func TestTheLanguageFollowsTheLocaleUntilThePlayerChoosesOne(t *testing.T) {
	c := newComputer(t)
	c.locale = "ja_JP.UTF-8"
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes its locale from the environment")
	}
	p := c.start()
	p.click("設定")
	p.press(ebiten.KeyArrowRight)
	p.see("^Settings$")
	c.start().see("^First stop$")
}

func TestNoScreenHasTextCutShortOrOverlapping(t *testing.T) {
	for _, code := range []string{lang.English, lang.Japanese} {
		for _, size := range [][2]int{{1280, 720}, {1920, 1080}} {
			name := fmt.Sprintf("%s-%d", code, size[1])
			t.Run(name, func(t *testing.T) {
				c := newComputer(t)
				c.width, c.height = size[0], size[1]
				must(t, os.MkdirAll(c.config(""), 0o755))
				must(t, os.WriteFile(c.config("settings.json"), fmt.Appendf(nil, `{"version": 1, "data": {"language": %q}}`, code), 0o644))
				tour(c, lang.New(code), name+"-")
			})
		}
	}
}

// tour proofreads every screen.
func tour(c *computer, l *lang.Lang, prefix string) {
	p := c.start()
	read := func(name string) { p.proofread(prefix + name) }
	visit := func(id, name string) {
		p.click(l.T(id))
		read(name)
		p.press(ebiten.KeyEscape)
	}
	choose := func(name string) {
		layout, err := maps.Load(name)
		must(c.t, err)
		p.click(l.Text(menu.EntryFor(name, layout).Title))
	}
	lose := func(name string) {
		over := "^" + l.T("coach.losses") + "$"
		for tries := 0; tries < 100 && p.look().find(over) == nil; tries++ {
			for range 7 { // News ends fast-forward, so it is asked for again and again.
				p.press(ebiten.KeyBracketRight)
			}
		}
		p.see(over)
		p.wait(2 * time.Second)
		read(name)
	}
	read("title")
	visit("menu.settings", "settings")
	visit("menu.keys", "keys")

	// A driver who gives up half way runs out of time.
	choose("first-stop")
	read("briefing")
	p.press(ebiten.KeyEnter)
	p.click("P5")
	p.wait(15 * time.Second)
	read("cab")
	p.press(ebiten.KeyF5)
	p.press(ebiten.KeyEscape)
	read("pause")
	visit("key.load", "games")
	p.press(ebiten.KeyEscape)
	p.press(ebiten.KeyE)
	lose("result")

	enter := func(role, name string) {
		p.click(l.T("menu.title"))
		p.click(l.T("role." + role))
		read("title-" + role)
		choose(name)
	}
	enter("dispatch", "crossing")
	p.press(ebiten.KeyEnter)
	p.click(l.Text(plan.Text{En: "local-1", Ja: "普通1"}))
	read("dispatch")
	lose("dispatch-result")
	enter("build", "first-line")
	p.press(ebiten.KeyEnter)
	read("build")
	p.press(ebiten.KeyControl, ebiten.KeyS)
	read("name")
	p.press(ebiten.KeyEscape)
	p.press(ebiten.KeyEscape)
	enter("explore", "lakeside")
	p.press(ebiten.KeyTab)
	p.wait(time.Second)
	read("watch")

	// The map now has a game in progress.
	p.press(ebiten.KeyEscape)
	enter("explore", "lakeside")
	read("continue")
	p.press(ebiten.KeyEscape)
	p.click(l.T("menu.load"))
	read("saved-games")
	p.click(l.T("games.delete"))
	read("delete")
}
