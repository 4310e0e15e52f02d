//go:build browser

package main

import (
	"bytes"
	"image"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"railsim/sim"
	"railsim/track"
)

func TestTheWebBuildPlaysInABrowser(t *testing.T) {
	site := t.TempDir()
	writeGame(t, filepath.Join(site, "games", "railsim"))
	b := startBrowser(t)

	// The host is as plain as can be: a sub-folder, and no MIME type for wasm.
	slow := make(chan struct{})
	hurry := sync.OnceFunc(func() { close(slow) })
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Base(r.URL.Path) == gameFile {
			w.Header().Set("Content-Type", "application/octet-stream")
			<-slow
		}
		http.FileServer(http.Dir(site)).ServeHTTP(w, r)
	}))
	defer server.Close()
	defer hurry()
	page := server.URL + "/games/railsim/"

	b.visit(page)
	if said := b.evaluate(`document.getElementById("loading").hidden ? "" : document.body.innerText`); !strings.Contains(said, "Loading 0 %") {
		t.Fatalf("while the game downloads, the page says %q", said)
	}
	hurry()
	b.awaitGame()

	drivesTheFirstScenario(t, b)
	remembersAfterAReload(t, b, page)
}

// saved presses the key that saves, and returns the world that the browser then holds.
func saved(t *testing.T, b *browser) *sim.World {
	t.Helper()
	const saves = `\d.*\.save`
	old := b.files(saves)
	b.press("F5")
	var added []string
	b.await("the save", func() bool {
		added = slices.DeleteFunc(b.files(saves), func(name string) bool { return slices.Contains(old, name) })
		return len(added) > 0
	})
	w, err := sim.Restore(bytes.NewReader(b.read(added[0])))
	must(t, err)
	return w
}

func (b *browser) startFirstScenario() {
	b.press("Enter") // the title screen offers it
	b.press("Enter") // and its briefing, a start
}

func drivesTheFirstScenario(t *testing.T, b *browser) {
	b.startFirstScenario()
	driven := func() sim.Train {
		w := saved(t, b)
		if w.Layout().Plan.Scenario == nil {
			t.Fatal("the game that started is no scenario")
		}
		train, _ := w.Train(w.Layout().Plan.Scenario.Train)
		return train
	}
	start, standing := driven().Distance(), b.picture("standing")
	for range 6 { // from a light brake to full power
		b.press("ArrowUp")
	}
	b.await("the train to run 5 m", func() bool { return driven().Distance() > start+5*track.Metre })
	if share := changed(standing, b.picture("running")); share < 0.02 {
		t.Errorf("the train has moved, but only %.1f %% of the map has changed", 100*share)
	}
}

// changed returns the share of pixels that differ in the middle of two pictures, where no panel is.
func changed(a, b image.Image) float64 {
	middle, n := image.Rect(width*3/10, height*3/10, width*7/10, height*6/10), 0
	for y := middle.Min.Y; y < middle.Max.Y; y++ {
		for x := middle.Min.X; x < middle.Max.X; x++ {
			if a.At(x, y) != b.At(x, y) {
				n++
			}
		}
	}
	return float64(n) / float64(middle.Dx()*middle.Dy())
}

func remembersAfterAReload(t *testing.T, b *browser, page string) {
	muted := func() bool { return bytes.Contains(b.stored(`settings\.json`), []byte(`"muted": true`)) }
	before := saved(t, b)
	b.press("KeyM")
	b.await("muting to be stored", muted)

	b.visit(page)
	b.awaitGame()
	b.press("KeyM")
	b.await("the game, which remembers that it was muted, to store that it is not", func() bool { return !muted() })
	b.press("Enter") // Continue
	if after := saved(t, b); after.Now() < before.Now() || after.Layout().Plan.Name != before.Layout().Plan.Name {
		t.Errorf("%v was saved at tick %d, but %v opened at tick %d", before.Layout().Plan.Name, before.Now(), after.Layout().Plan.Name, after.Now())
	}
}
