//go:build browser

package main

import (
	"bytes"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"railsim/maps"
	"railsim/sim"
	"railsim/track"
)

func TestTheWebBuildPlaysInABrowser(t *testing.T) {
	site := t.TempDir()
	must(t, buildWeb(filepath.Join(site, "games", "railsim")))
	b := startBrowser(t)

	// The host is as plain as can be: a sub-folder, and no MIME type for wasm.
	slow := make(chan struct{})
	hurry := sync.OnceFunc(func() { close(slow) })
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".wasm" {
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
	opensAndDownloadsAMap(t, b)
}

// saved presses the key that saves, and returns the world that the browser then holds.
func saved(t *testing.T, b *browser) *sim.World {
	t.Helper()
	b.evaluate(`Object.keys(localStorage).filter(k => k.endsWith(".save")).forEach(k => localStorage.removeItem(k)), ""`)
	b.press("F5")
	w, err := sim.Restore(bytes.NewReader(b.stored(`\d.*\.save`)))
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
	if !muted() {
		t.Fatal("muting was not stored")
	}

	b.visit(page)
	b.awaitGame()
	b.press("KeyM")
	if muted() {
		t.Error("after a reload the game had forgotten that it was muted")
	}
	b.startFirstScenario()
	b.press("F9")    // the list of saves
	b.press("Enter") // its newest
	if after := saved(t, b); after.Now() < before.Now() || after.Layout().Plan.Name != before.Layout().Plan.Name {
		t.Errorf("%v was saved at tick %d, but %v opened at tick %d", before.Layout().Plan.Name, before.Now(), after.Layout().Plan.Name, after.Now())
	}
}

func opensAndDownloadsAMap(t *testing.T, b *browser) {
	const text = `# Dropped from the desktop.
name: Meadow
scenario: {role: build}
nodes: {west: {at: [0, 0]}}
tracks:
  main: {from: west, to: east, path: [{straight: 800}]}
`
	dropped := filepath.Join(t.TempDir(), "meadow.yaml")
	must(t, os.WriteFile(dropped, []byte(text), 0o644))
	b.drop(dropped)
	b.frames()
	b.await("the dropped map to open", func() bool {
		b.press("Enter") // past its briefing
		return saved(t, b).Layout().Plan.Name.En == "Meadow"
	})

	b.press("Digit1") // the track tool
	b.click(width*4/10, height*4/10)
	b.click(width*6/10, height*4/10)
	b.picture("built")
	b.press("ControlLeft", "KeyS")
	b.press("Enter") // the name that it suggests

	var built []byte
	b.await("the download", func() bool {
		built, _ = os.ReadFile(filepath.Join(b.downloads, "my-meadow.yaml"))
		return len(built) > 0
	})
	doc := maps.Parse("my-meadow.yaml", built)
	must(t, doc.Err())
	if len(doc.Plan.Tracks) != 2 || !bytes.HasPrefix(built, []byte("# Dropped")) {
		t.Errorf("the download should be the dropped map and one more track:\n%s", built)
	}
}
