//go:build !js

package e2e

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/track"
)

func TestAStationIsRenamedInJapaneseWhileTheGameStaysPaused(t *testing.T) {
	p := newComputer(t).start("play", "sandbox")
	p.press(ebiten.KeyEnter) // past the briefing
	west, east := track.Point{}, track.Point{X: 2700, Y: 100}
	p.click("Track")
	p.clickMap(west)
	p.clickMap(east)
	p.click("Station")
	middle := west.Lerp(east, 0.5)
	p.clickMap(middle)
	p.press(ebiten.KeyEscape)
	p.press(ebiten.KeySpace)
	pausedAt := p.see(clock)[0]

	p.clickMap(middle)
	p.see(`^Rename$`)
	for range 30 {
		p.press(ebiten.KeyBackspace)
	}
	p.inputMethod.Commit("Kita ")
	p.press(ebiten.KeySpace)
	p.inputMethod.SetComposition("山てせん", 0, len("山"))
	p.see(`^Kita 山てせん$`)
	p.proofread("composing")

	p.inputMethod.Commit("山手")
	p.press(ebiten.KeyEnter) // It ends the conversion, and not the renaming.
	p.see(`^Kita 山手\nRename$`)
	p.press(ebiten.KeyEnter)
	p.wait(3 * time.Second)
	if sight := p.look(); sight.find(`^Rename$`) != nil || sight.find(clock)[0] != pausedAt {
		t.Errorf("it was paused at %s, and now the screen says:\n%s", pausedAt, sight)
	}
	p.clickMap(middle)
	p.see(`^Kita 山手\nRename$`)
}
