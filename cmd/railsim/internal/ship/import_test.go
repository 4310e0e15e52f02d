//go:build browser

package main

import (
	"image"
	"path/filepath"
	"testing"

	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
)

// importAndStart drops a file, starts the game that is made of it, and returns that as it was saved.
func (b *browser) importAndStart(path string) *sim.World {
	b.t.Helper()
	path, err := filepath.Abs(path)
	must(b.t, err)
	b.drop(path)
	b.await("the import", b.offersStart)
	b.press("Enter")
	b.await("the game", func() bool {
		return !areaOf(b.picture("started"), image.Rect(0, 0, width/5, height/6), theme.Accent).Empty()
	})
	return saved(b.t, b)
}

// offersStart reports whether a card in the middle of the screen has an amber button.
func (b *browser) offersStart() bool {
	p, amber := b.picture("import"), 0
	for y := height / 2; y < height*3/4; y++ {
		if r, g, blue, _ := p.At(width*36/100, y).RGBA(); r > 0xe000 && g > 0xa000 && blue < 0x9000 {
			amber++
		}
	}
	return amber > 12
}

func TestImportingInABrowser(t *testing.T) {
	b := startBrowser(t)
	b.open(serveGame(t))
	if p := b.importAndStart("../game/testdata/valley/au.osm").Layout().Plan; p.Name.En != "Au" || len(p.Stations) != 2 {
		t.Errorf("the map is %q, with %d stations", p.Name.En, len(p.Stations))
	}
	if w := b.importAndStart("../game/testdata/valley/feed"); len(w.Layout().Plan.Trains) != 2 || w.Clock(w.Begins()).String() != "08:00:00" {
		t.Errorf("the game began at %v with %d trains, want the feed's two at 08:00", w.Clock(w.Begins()), len(w.Layout().Plan.Trains))
	}
}
