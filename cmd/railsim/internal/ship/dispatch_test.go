//go:build browser

package main

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"railsim/cmd/railsim/internal/theme"
	"railsim/maps"
)

// areaOf returns the rectangle round the pixels of a colour, in part of a picture.
func areaOf(p image.Image, within image.Rectangle, c theme.Colour) (area image.Rectangle) {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 6 }
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if got := color.NRGBAModel.Convert(p.At(x, y)).(color.NRGBA); near(got.R, c.R) && near(got.G, c.G) && near(got.B, c.B) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestDispatchingInABrowser(t *testing.T) {
	page := serveGame(t)
	play := func(t *testing.T, text []byte) *browser {
		b, path := startBrowser(t), filepath.Join(t.TempDir(), "map.yaml")
		must(t, os.WriteFile(path, text, 0o644))
		b.visit(page)
		b.awaitGame()
		b.drop(path)
		b.frames()
		return b
	}

	t.Run("after a refusal, two clicks on the panel set a route to a platform", func(t *testing.T) {
		text, err := maps.Source("rush-hour")
		must(t, err)
		b := play(t, text)
		b.press("Enter") // past the briefing
		b.press("Space")
		click := func(target string) {
			at := b.look().Targets[target].Centre().Scale(pixelRatio)
			b.click(at.X, at.Y)
		}
		click("1") // No track leads from platform 1's signal to platform 2.
		click("chuo 2")
		if s := b.look(); !s.shows("1 → Chuo 2") {
			t.Errorf("no refusal is shown: %v", s)
		}
		click("home")
		click("chuo 2")
		b.picture("route")
		w := saved(t, b)
		routes := w.Routes(nil)
		if len(routes) == 0 || w.Layout().Net.Tracks[routes[len(routes)-1].Track].Name != "platform-2" {
			t.Errorf("the routes set are %v, want one into platform 2", routes)
		}
	})

	t.Run("a deadlock stays marked", func(t *testing.T) {
		b := play(t, []byte(`
nodes: {west: {at: [0, 0]}}
tracks: {line: {from: west, path: [{straight: 1500}]}}
stations:
  a: {platforms: {"1": {track: line, from: 20, to: 120}}}
  b: {platforms: {"1": {track: line, from: 1380, to: 1480}}}
trains:
  down: {livery: "#0000ff", track: line, at: 500, stops: [b]}
  up: {livery: "#0000ff", track: line, at: 900, facing: backward, stops: [a]}
`))
		marked := func() bool {
			p := b.picture("deadlock")
			card, line := image.Rect(0, 0, width, height/4), image.Rect(0, height/3, width, height)
			return !areaOf(p, card, theme.Bad).Empty() && !areaOf(p, line, theme.Stop).Empty()
		}
		if marked() {
			t.Fatal("the mark is there before the deadlock")
		}
		for range 5 {
			b.press("BracketRight")
		}
		b.await("the deadlock's mark", marked)
		found := saved(t, b).Now()
		b.await("a notice's time to pass", func() bool { return (saved(t, b).Now() - found).Seconds() > 7 })
		if !marked() {
			t.Error("the mark has gone")
		}
	})
}
