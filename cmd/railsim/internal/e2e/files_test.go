//go:build !js

package e2e

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/maps"
)

const clock = `^\d\d:\d\d:\d\d$`

func TestASaveLoadsInALaterRunJustAsItWas(t *testing.T) {
	c := newComputer(t)
	p := c.start("play", "first-stop")
	p.click("Start")
	p.click("P3")
	p.wait(12 * time.Second)
	p.press(ebiten.KeyEscape)
	p.click("Resume")
	p.press(ebiten.KeySpace)
	instruments := func() [2]string { return [2]string{p.see(clock)[0], p.see(`^(\d+)\nkm/h$`)[1]} }
	saved := instruments()
	p.press(ebiten.KeyEscape)
	p.click("Save the game")
	p.press(ebiten.KeyBackspace)
	p.press(ebiten.KeyEnter)
	p.see("^Saved")

	p = c.start()
	p.click("Load")
	p.click("First sto")
	if loaded := instruments(); loaded != saved || saved[1] == "0" {
		t.Errorf("the clock and speed were %v, and are %v", saved, loaded)
	}
}

func TestAMapReloadsWhenSavedAndABrokenOneLeavesTheLastRunning(t *testing.T) {
	c := newComputer(t)
	text, err := maps.Source("branch")
	must(t, err)
	saveByRenaming := func(text string) {
		must(t, os.WriteFile(c.path("my.tmp"), []byte(text), 0o644))
		must(t, os.Rename(c.path("my.tmp"), c.path("my.yaml")))
	}
	saveByRenaming(string(text))
	p := c.start("play", "my.yaml")
	notices := func(pattern string) { // The file system keeps real time.
		for range 200 {
			time.Sleep(20 * time.Millisecond)
			if p.look().find(pattern) != nil {
				return
			}
		}
		p.see(pattern)
	}

	// The wheel zooms about the cursor.
	cursor, first := canvas.XY(700, 420), p.look().Camera
	p.point(cursor)
	p.guest.ScrollWheel(0, 3)
	p.wait(5 * time.Second)
	view := p.look().Camera
	if slip := view.ToScreen(first.ToWorld(cursor)).Sub(cursor).Len(); view.Zoom < 2*first.Zoom || slip > 2 {
		t.Errorf("the zoom went from %v to %v, and the map slipped by %v points", first.Zoom, view.Zoom, slip)
	}

	saveByRenaming(strings.Replace(string(text), "\ntracks:", "\ntraks:", 1))
	notices(`^my\.yaml, line \d+, column 1$`)
	p.proofread("broken")
	before := p.see(clock)[0]
	p.wait(2 * time.Second)
	if p.see(clock)[0] == before {
		t.Error("the last good map has stopped")
	}

	saveByRenaming(string(text) + "\n# mended\n")
	notices("^Reloaded my.yaml$")
	if now := p.look(); now.Camera != view || now.find("error") != nil {
		t.Errorf("the camera was %v and is %v; the screen says:\n%s", view, now.Camera, now)
	}
}
