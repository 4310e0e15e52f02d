//go:build browser

package main

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"railsim/maps"
	"railsim/sim"
)

const (
	inProgress = `.*\.autosave`
	meadow     = `# Dropped from the desktop.
name: Meadow
scenario: {role: build}
nodes: {west: {at: [0, 0]}}
tracks:
  main: {from: west, to: east, path: [{straight: 800}]}
`
)

func TestNothingIsLostInABrowser(t *testing.T) {
	site := t.TempDir()
	writeGame(t, site)
	shared := startBrowser(t)
	for _, c := range []struct {
		name string
		test func(t *testing.T, b *browser, url string)
	}{
		{"a railway survives a reload with its history and comments", survivesAReload},
		{"what is built after a win is kept, and saves can be renamed and deleted", keptAfterAWin},
		{"two tabs keep their own railways", twoTabs},
		{"the first release's games are carried over, and a closing page keeps its own", carriesOverAndKeepsAtClose},
		{"full storage is shown and loses nothing", fullStorage},
		{"blocked storage still plays and downloads", blockedStorage},
		{"a large map", largeMap},
	} {
		t.Run(c.name, func(t *testing.T) {
			// Another port is another site, with empty storage.
			server := httptest.NewServer(http.FileServer(http.Dir(site)))
			defer server.Close()
			parent := *shared
			parent.t = t
			c.test(t, parent.newTab(), server.URL)
		})
	}
}

func (b *browser) open(url string) {
	b.t.Helper()
	b.visit(url)
	b.awaitGame()
}

// dropMap opens a builder's map, and goes past its briefing.
func (b *browser) dropMap(text string) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), "meadow.yaml")
	must(b.t, os.WriteFile(path, []byte(text), 0o644))
	b.dropAndAwait(path)
	b.press("Enter")
}

func (b *browser) dropAndAwait(path string) {
	b.t.Helper()
	before := b.look().String()
	b.drop(path)
	b.await("the map to open", func() bool { return b.look().String() != before })
}

// lay builds a track across the screen, so many tenths of the way down it.
func (b *browser) lay(tenths float64) {
	b.press("Digit1")
	b.click(width*4/10, height*tenths/10)
	b.click(width*6/10, height*tenths/10)
}

// trackCounts returns the number of tracks in each game in progress, in order.
func (b *browser) trackCounts() (counts []int) {
	for _, name := range b.files(inProgress) {
		if w, err := sim.Restore(bytes.NewReader(b.read(name))); err == nil {
			counts = append(counts, len(w.Layout().Plan.Tracks))
		}
	}
	slices.Sort(counts)
	return counts
}

func (b *browser) awaitTracks(counts ...int) {
	b.t.Helper()
	b.await(fmt.Sprintf("games in progress with %v tracks", counts), func() bool { return slices.Equal(b.trackCounts(), counts) })
}

// downloaded waits for a download, and returns it.
func (b *browser) downloaded(name string) (data []byte) {
	b.t.Helper()
	path := filepath.Join(b.downloads, name)
	b.await("the download of "+name, func() bool {
		data, _ = os.ReadFile(path)
		return len(data) > 0
	})
	must(b.t, os.Remove(path))
	return data
}

func (b *browser) warnsOfNoSaving() bool {
	return b.look().shows("Your game is not being saved|ゲームを保存できていません")
}

func survivesAReload(t *testing.T, b *browser, url string) {
	// The comments alone are more than local storage could hold.
	text := meadow + strings.Repeat("# "+strings.Repeat("long ", 2000)+"\n", 550)
	b.open(url)
	b.dropMap(text)
	b.lay(4)
	b.awaitTracks(2)

	b.open(url)
	b.press("Enter") // Continue
	b.press("ControlLeft", "KeyZ")
	b.awaitTracks(1)
	b.press("ControlLeft", "KeyY")
	b.press("ControlLeft", "KeyS")
	b.picture("download")
	b.press("Enter")
	built := b.downloaded("my-meadow.yaml")
	doc := maps.Parse("my-meadow.yaml", built)
	must(t, doc.Err())
	if len(doc.Plan.Tracks) != 2 || !bytes.HasPrefix(built, []byte("# Dropped")) || len(built) < len(text) {
		t.Errorf("the download has %d tracks in %d bytes", len(doc.Plan.Tracks), len(built))
	}
}

func keptAfterAWin(t *testing.T, b *browser, url string) {
	b.open(url)
	b.dropMap(strings.Replace(meadow, "{role: build}", "{role: build, goals: [{text: Build, when: {track: 850}}]}", 1))
	b.lay(3)
	b.await("the result", func() bool { return b.look().shows("Well done!") })
	time.Sleep(time.Second) // It ignores the first keys.
	b.press("ArrowRight")
	b.press("ArrowRight")
	b.press("Enter") // Look around
	b.press("KeyQ")  // puts down the tool
	b.lay(4)
	b.awaitTracks(3)

	b.open(url)
	b.press("Enter") // Continue
	b.press("Escape")
	b.press("ArrowDown")
	b.press("Enter") // Try again
	b.picture("again")
	b.press("Enter") // Keep it as a save
	b.awaitTracks(1)
	kept := b.files(`.*\.save`)[0]
	w, err := sim.Restore(bytes.NewReader(b.read(kept)))
	must(t, err)
	if tracks := len(w.Layout().Plan.Tracks); !w.Game().Won() || tracks != 3 {
		t.Fatalf("the save is %v, with %d tracks", w.Game().Ending, tracks)
	}

	b.press("F9")
	for _, key := range []string{"ArrowRight", "Enter", "Backspace", "Enter"} { // Rename
		b.press(key)
	}
	b.picture("renamed")
	if label := b.read(kept + ".json"); !bytes.Contains(label, []byte(`"name": "Meado"`)) {
		t.Errorf("after renaming, the label is %s", label)
	}
	for _, key := range []string{"ArrowRight", "ArrowDown", "Enter", "ArrowRight", "Enter"} { // Delete
		b.press(key)
	}
	if slices.Contains(b.files(`.*`), kept) {
		t.Error("the save was not deleted")
	}
}

func twoTabs(t *testing.T, left *browser, url string) {
	left.open(url)
	left.dropMap(meadow)
	left.lay(4)
	left.awaitTracks(2)

	right := left.newTab()
	right.open(url)
	right.press("Enter") // Continue
	right.press("ControlLeft", "KeyZ")
	right.await("the undo to be stored", func() bool { return slices.Contains(right.trackCounts(), 1) })

	_, err := chromedp.Call(left.tab, cdppage.BringToFront, struct{}{})
	must(t, err)
	left.press("KeyQ") // puts down the tool
	left.lay(3)
	left.awaitTracks(1, 3)
}

func carriesOverAndKeepsAtClose(t *testing.T, b *browser, url string) {
	released, err := os.ReadFile("testdata/released-local-storage.json")
	must(t, err)
	b.visit(url + "/NOTICES.txt")
	b.evaluate(fmt.Sprintf(`Object.assign(localStorage, %s), ""`, released))
	b.open(url)
	if names := b.files(`.*\.save|settings\.json`); len(names) != 3 || b.evaluate(`String(localStorage.length)`) != "0" {
		t.Fatalf("the database has %q", names)
	}
	b.press("Enter") // Continue
	carried := saved(t, b)
	if carried.Now() == 0 || carried.Layout().Plan.Scenario.Train != "local" {
		t.Fatalf("Continue opened %v at tick %d", carried.Layout().Plan.Name, carried.Now())
	}

	// From here on the database takes nothing, as when a page closes too soon.
	b.evaluate(`IDBObjectStore.prototype.put = function () { const spin = () => this.count().onsuccess = spin; spin() }, ""`)
	for range 3 {
		b.press("Period") // one step
	}
	b.open(url)
	b.press("Enter")
	if now := saved(t, b).Now(); now != carried.Now()+3 {
		t.Errorf("the page closed at tick %d, but Continue opened tick %d", carried.Now()+3, now)
	}
	if games := b.files(inProgress + `|autosave\.save`); len(games) != 1 {
		t.Errorf("the games in progress are %q", games)
	}

	b.press("KeyE") // The emergency brake.
	b.press("Space")
	b.await("the drive to run out of time, and be offered no more", func() bool {
		for range 4 {
			b.press("BracketRight")
		}
		return len(b.files(inProgress)) == 0
	})
}

func fullStorage(t *testing.T, b *browser, url string) {
	quota := func(bytes float64) {
		_, err := chromedp.Call(b.tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: url, QuotaSize: &bytes})
		must(t, err)
	}
	b.visit(url + "/NOTICES.txt")
	quota(200_000)
	b.open(url)
	var noise strings.Builder // which the database cannot compress
	for range 20_000 {
		fmt.Fprintln(&noise, "#", rand.Text())
	}
	b.dropMap(meadow + noise.String())
	b.lay(4)
	b.await("the warning", b.warnsOfNoSaving)
	b.picture("full")
	quota(1e9)
	b.awaitTracks(2)
	b.await("the warning to go", func() bool { return !b.warnsOfNoSaving() })
}

func blockedStorage(t *testing.T, b *browser, url string) {
	b.beforeEachPage(`
		Object.defineProperty(navigator, "languages", {value: ["ja"]});
		Object.defineProperty(navigator, "language", {value: "ja"});
		for (const name of ["localStorage", "indexedDB"]) {
			Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError") }});
		}`)
	b.open(url)
	b.picture("blocked")
	b.press("Enter") // One dialog says so.
	broken := filepath.Join(t.TempDir(), "broken.yaml")
	must(t, os.WriteFile(broken, []byte(meadow+"signals: {a: {track: mian, at: 5}, b: {track: main, at: 900}}"), 0o644))
	b.drop(broken)
	b.await("the errors", func() bool { return b.look().shows(".*mian.*") })
	b.picture("errors")
	b.press("Enter")
	b.dropMap(meadow)
	b.lay(4)
	b.await("the warning", b.warnsOfNoSaving)
	b.press("F5")
	b.picture("blocked-save")
	b.press("Enter") // the offer of a download
	w, err := sim.Restore(bytes.NewReader(b.downloaded("Meadow.save")))
	must(t, err)
	if tracks := len(w.Layout().Plan.Tracks); tracks != 2 {
		t.Errorf("the download has %d tracks", tracks)
	}

	isFull := func() bool { return b.evaluate(`String(!!document.fullscreenElement)`) == "true" }
	for range 2 { // One press must be enough after the browser has left full screen.
		b.press("F11")
		b.await("full screen", isFull)
		b.frames()
		b.evaluate(`document.exitFullscreen().then(() => "")`)
		b.frames()
	}
}

// largeMap takes minutes, so it runs only if RAILSIM_LARGE_MAP names a map with
// no scenario, such as an imported region.
func largeMap(t *testing.T, b *browser, url string) {
	path := os.Getenv("RAILSIM_LARGE_MAP")
	if path == "" {
		t.Skip("RAILSIM_LARGE_MAP is not set")
	}
	b.open(url)
	b.dropAndAwait(path)
	time.Sleep(10 * time.Second)
	if games := b.files(inProgress); len(games) > 0 {
		t.Errorf("play was interrupted to store %q", games)
	}
	t.Log("hiding the page took", b.evaluate(`{
		const began = performance.now();
		dispatchEvent(new Event("pagehide"));
		Math.round(performance.now() - began) + " ms, and left in local storage " + Object.values(localStorage).map(v => v.length)
	}`))
	data := b.stored(inProgress)
	t.Logf("the save has %d bytes", len(data))
	_, err := sim.Restore(bytes.NewReader(data))
	must(t, err)

	b.open(url)
	b.press("Enter") // Continue
	if now := saved(t, b).Now(); now == 0 {
		t.Error("Continue opened the map at its start")
	}
	b.press("F9")
	b.picture("large-games")
}
