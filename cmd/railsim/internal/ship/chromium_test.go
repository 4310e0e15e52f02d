//go:build browser

package main

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// The page is a desktop's with few pixels, because they are drawn in software.
// Sizes and places are in those pixels.
const width, height, pixelRatio = 640, 360, 0.5

var desktop = chromedp.EmulateViewport(width/pixelRatio, height/pixelRatio, chromedp.EmulateScale(pixelRatio))

// builtGame is built once for all the tests.
var builtGame = sync.OnceValues(webFiles)

func writeGame(t *testing.T, folder string) {
	files, err := builtGame()
	must(t, err)
	must(t, writeSite(folder, files))
}

// serveGame returns the address of the page.
func serveGame(t *testing.T) string {
	site := t.TempDir()
	writeGame(t, site)
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// browser is a headless Chromium, with a keyboard and a mouse.
type browser struct {
	t         *testing.T
	tab       context.Context
	downloads string
}

func startBrowser(t *testing.T) *browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("accept-lang", "en-GB"))
	b := &browser{t: t, downloads: t.TempDir()}
	limited, stopClock := context.WithTimeout(context.Background(), 8*time.Minute)
	process, stopProcess := chromedp.NewExecAllocator(limited, options...)
	tab, closeTab := chromedp.NewContext(process)
	t.Cleanup(func() { closeTab(); stopProcess(); stopClock() })
	b.tab = tab
	if err := chromedp.Do(tab, desktop); err != nil {
		t.Fatalf("this test needs Chromium on the PATH: %v", err)
	}
	_, err := chromedp.CallBrowser(tab, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads})
	must(t, err)
	b.beforeEachPage(countFrames)
	return b
}

// countFrames counts the frames that the game asks for. They are fewer than the
// page's, which go on while the game waits for its database.
const countFrames = `
	window.gameFrames = 0;
	const nextFrame = requestAnimationFrame;
	window.requestAnimationFrame = draw => { gameFrames++; return nextFrame(draw) };`

// beforeEachPage has a script run before those of each page that the tab opens.
func (b *browser) beforeEachPage(script string) {
	b.t.Helper()
	_, err := chromedp.Call(b.tab, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	must(b.t, err)
}

// skipDrawing saves the time of drawing in software, for a test that reads no
// pixels, unless its pictures are being kept.
func (b *browser) skipDrawing() {
	if os.Getenv("RAILSIM_SHOTS") == "" {
		b.beforeEachPage(`WebGL2RenderingContext.prototype.drawElements = () => {};`)
	}
}

func (b *browser) visit(url string) {
	b.t.Helper()
	must(b.t, chromedp.Do(b.tab, chromedp.Navigate(url)))
}

// evaluate returns the value of a JavaScript expression that gives or promises a string.
func (b *browser) evaluate(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.tab, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
	must(b.t, err)
	return value
}

// frames lets the game see what has just happened, and answer it.
func (b *browser) frames() {
	b.t.Helper()
	b.evaluate(`new Promise(done => {
		const until = gameFrames + 2, look = () => gameFrames >= until ? done("") : setTimeout(look, 4);
		look();
	})`)
}

func (b *browser) await(what string, happened func() bool) {
	b.t.Helper()
	for start := time.Now(); !happened(); time.Sleep(200 * time.Millisecond) {
		if time.Since(start) > 90*time.Second {
			b.picture("failed")
			b.t.Fatalf("gave up waiting for %s; the page says %q", what, b.evaluate(`document.body.innerText`))
		}
	}
}

func (b *browser) awaitGame() {
	b.t.Helper()
	b.await("the game to start", func() bool { return b.evaluate(`String(document.getElementById("loading").hidden)`) == "true" })
	b.frames()
}

// press taps keys together. They go by their codes, such as "KeyA".
func (b *browser) press(codes ...string) {
	b.t.Helper()
	key := func(event input.DispatchKeyEventType, code string) {
		_, err := chromedp.Call(b.tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: event, Code: code, Key: code})
		must(b.t, err)
	}
	for _, code := range codes {
		key(input.DispatchKeyEventTypeKeyDown, code)
	}
	b.frames()
	for _, code := range slices.Backward(codes) {
		key(input.DispatchKeyEventTypeKeyUp, code)
	}
	b.frames()
}

func (b *browser) click(x, y float64) {
	b.t.Helper()
	x, y = x/pixelRatio, y/pixelRatio
	must(b.t, chromedp.Do(b.tab, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y)))
	b.frames()
	for _, event := range []input.DispatchMouseEventType{chromedp.MousePressed, chromedp.MouseReleased} {
		must(b.t, chromedp.Do(b.tab, chromedp.MouseEvent(event, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1))))
		b.frames()
	}
}

// drop drags a file from the desktop on to the page.
func (b *browser) drop(path string) {
	b.t.Helper()
	const copying = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: copying}
	for _, event := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(b.tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: event, X: width / 2, Y: height / 2, Data: data})
		must(b.t, err)
	}
	b.frames()
}

// inDatabase returns what a request on the game's files gives, as an expression.
func inDatabase(request string) string {
	return `new Promise((done, fail) => {
		const opening = indexedDB.open("railsim");
		opening.onerror = () => fail(opening.error);
		opening.onsuccess = () => {
			const files = opening.result.transaction("files").objectStore("files"), request = ` + request + `;
			request.onsuccess = () => { opening.result.close(); done(request.result) };
		};
	})`
}

// files returns the names of the stored files that match a pattern, in order.
func (b *browser) files(pattern string) []string {
	b.t.Helper()
	all := strings.Split(b.evaluate(inDatabase(`files.getAllKeys()`)+`.then(keys => keys.join("\n"))`), "\n")
	wanted := regexp.MustCompile("^(" + pattern + ")$")
	return slices.DeleteFunc(all, func(name string) bool { return !wanted.MatchString(name) })
}

// read returns a stored file, or nothing if it has gone.
func (b *browser) read(name string) []byte {
	b.t.Helper()
	data, err := base64.StdEncoding.DecodeString(b.evaluate(inDatabase(fmt.Sprintf(`files.get(%q)`, name)) + `.then(bytes => bytes?.toBase64() ?? "")`))
	must(b.t, err)
	return data
}

// stored waits for a file whose name matches a pattern to be stored, and returns the last such.
func (b *browser) stored(pattern string) (data []byte) {
	b.t.Helper()
	b.await(pattern+" to be stored", func() bool {
		if names := b.files(pattern); len(names) > 0 {
			data = b.read(names[len(names)-1])
		}
		return len(data) > 0
	})
	return data
}

// newTab opens another tab of the same browser, which hides this one. It is not drawn.
func (b *browser) newTab() *browser {
	b.t.Helper()
	tab, closeTab := chromedp.NewContext(b.tab)
	b.t.Cleanup(closeTab)
	must(b.t, chromedp.Do(tab, desktop))
	other := &browser{t: b.t, tab: tab, downloads: b.downloads}
	other.beforeEachPage(countFrames)
	other.skipDrawing()
	return other
}

// picture returns what the page shows, and keeps it if RAILSIM_SHOTS names a folder.
func (b *browser) picture(name string) image.Image {
	b.t.Helper()
	data, err := chromedp.Run(b.tab, chromedp.CaptureScreenshot())
	must(b.t, err)
	if dir := os.Getenv("RAILSIM_SHOTS"); dir != "" {
		must(b.t, os.WriteFile(filepath.Join(dir, "browser-"+name+".png"), data, 0o644))
	}
	shown, err := png.Decode(bytes.NewReader(data))
	must(b.t, err)
	return shown
}
