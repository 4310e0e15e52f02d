//go:build browser

package main

import (
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A host serves a folder, lets browsers keep its files for a day, and can lose its connection.
type host struct {
	folder    string
	down      atomic.Bool
	gameFails atomic.Bool
	downloads atomic.Int32 // of the game
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	isGame := path.Base(r.URL.Path) == gameFile
	if h.down.Load() || isGame && h.gameFails.Load() {
		panic(http.ErrAbortHandler)
	}
	if isGame {
		h.downloads.Add(1)
	}
	w.Header().Set("Cache-Control", "max-age=86400")
	http.FileServer(http.Dir(h.folder)).ServeHTTP(w, r)
}

// awaitKept waits until the browser holds only the release that the page is of.
func (b *browser) awaitKept() (build string) {
	b.t.Helper()
	b.await("the release to be kept", func() bool {
		return b.evaluate(`(async () => {
			const worker = await navigator.serviceWorker.getRegistration(), names = await caches.keys();
			return String(worker?.active?.state == "activated" && names.length == 1 && names[0].startsWith(build) && !!await caches.match("./"));
		})()`) == "true"
	})
	return b.evaluate(`build`)
}

func TestThePageInstallsPlaysOfflineAndTakesANewRelease(t *testing.T) {
	h := &host{folder: t.TempDir()}
	site := filepath.Join(h.folder, "games", "railsim")
	files, err := builtGame()
	must(t, err)
	must(t, writeSite(site, files))
	server := httptest.NewServer(h)
	defer server.Close()
	page, b := server.URL+"/games/railsim/", startBrowser(t)
	b.skipDrawing()

	b.open(page)
	first := b.awaitKept()
	install, err := chromedp.Call(b.tab, cdppage.GetInstallabilityErrors, cdp.Empty{})
	must(t, err)
	for _, obstacle := range install.InstallabilityErrors {
		t.Errorf("the page cannot be installed: %s", obstacle.ErrorID)
	}

	h.down.Store(true)
	b.open(page + "?scenario=Rush+hour")
	b.press("Enter")
	if title := saved(t, b).Layout().Plan.Scenario.Title.En; title != "Rush hour" {
		t.Errorf("offline, the link opened %q", title)
	}
	if link := b.evaluate(`location.search`); link != "?scenario=rush-hour" {
		t.Errorf("the address ends in %q", link)
	}

	// A new release whose download breaks off leaves the old one whole.
	files = slices.Clone(files)
	files[slices.IndexFunc(files, func(f file) bool { return f.name == noticesFile })].data = []byte("new notices")
	must(t, writeSite(site, files))
	h.down.Store(false)
	h.gameFails.Store(true)
	b.visit(page)
	b.await("the page to fall back", func() bool {
		build, _ := chromedp.Run(b.tab, chromedp.Evaluate[string](`build`)) // There is none while it reloads.
		return build == first
	})
	b.awaitGame()
	if b.evaluate(`location.search`) != "" {
		t.Error("a reload would not try the new release again")
	}

	h.gameFails.Store(false)
	b.open(page)
	second := b.awaitKept()
	h.down.Store(true)
	b.open(page + "index.html")
	notices := b.evaluate(`fetch(document.links[0].href).then(r => r.text())`)
	if second == first || b.evaluate(`build`) != second || !strings.Contains(notices, "new notices") {
		t.Errorf("release %s followed %s, but offline the page is %s, with %.20q", second, first, b.evaluate(`build`), notices)
	}
	if len(b.files(`\d.*\.save`)) != 1 {
		t.Error("the save did not outlast the release")
	}
	if n := h.downloads.Load(); n != 2 {
		t.Errorf("two releases took %d downloads of the game", n)
	}
}
