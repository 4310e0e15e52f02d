//go:build js

package game

import (
	"sync"
	"syscall/js"
)

const inBrowser = true

// announceReady tells the page, once, to take away its loading bar.
var announceReady = sync.OnceFunc(func() {
	js.Global().Call("dispatchEvent", js.Global().Get("Event").New("railsim-ready"))
})

// offerSight lets the page's scripts read the screen, which is only a canvas.
func offerSight(w *window) {
	js.Global().Set("railsimSight", js.FuncOf(func(js.Value, []js.Value) any {
		data, err := w.sight()
		if err != nil {
			return err.Error()
		}
		return string(data)
	}))
}

// linkedScenario returns the name in the page's address, or "".
func linkedScenario() string {
	name := address().Get("searchParams").Call("get", linkParameter)
	if name.IsNull() {
		return ""
	}
	return name.String()
}

// showLink makes the page's address a link to a bundled map, or with "" to the title.
func showLink(name string) {
	url := address()
	if name == "" {
		url.Get("searchParams").Call("delete", linkParameter)
	} else {
		url.Get("searchParams").Call("set", linkParameter, name)
	}
	js.Global().Get("history").Call("replaceState", nil, "", url)
}

const linkParameter = "scenario"

func address() js.Value { return js.Global().Get("URL").New(js.Global().Get("location")) }

// download hands a file to the browser.
func download(name string, data []byte) {
	window := js.Global()
	bytes := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	blob := window.Get("Blob").New(window.Get("Array").Call("of", bytes))
	link := window.Get("document").Call("createElement", "a")
	link.Set("href", window.Get("URL").Call("createObjectURL", blob))
	link.Set("download", name)
	link.Call("click")
}

// onHide calls hidden when the page is hidden, and when it is closed. There may
// never be another frame, and hidden must not wait for anything.
func onHide(hidden func()) {
	window := js.Global()
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Get("type").String() == "pagehide" || window.Get("document").Get("hidden").Bool() {
			hidden()
		}
		return nil
	})
	window.Call("addEventListener", "visibilitychange", listener)
	window.Call("addEventListener", "pagehide", listener)
}
