package sound

import "syscall/js"

// onHidden calls change whenever the page is hidden or shown.
func onHidden(change func(hidden bool)) {
	document := js.Global().Get("document")
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		change(document.Get("hidden").Bool())
		return nil
	}))
}
