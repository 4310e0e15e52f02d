//go:build js

package store

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"strings"
	"syscall/js"
)

// Open returns the store in the browser's local storage.
func Open() (*Store, error) { return &Store{localStorage{}}, nil }

// Download hands a file to the browser. It reports false outside one.
func Download(name string, data []byte) bool {
	window := js.Global()
	bytes := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	blob := window.Get("Blob").New(window.Get("Array").Call("of", bytes))
	link := window.Get("document").Call("createElement", "a")
	link.Set("href", window.Get("URL").Call("createObjectURL", blob))
	link.Set("download", name)
	link.Call("click")
	return true
}

// localStorage holds each file in base64, because it can hold only text.
type localStorage struct{}

const keyPrefix = "railsim/"

// with calls use on the storage. The browser throws when storage is full or
// forbidden, which reaches Go as a panic.
func (localStorage) with(use func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage is full or switched off: %v", thrown)
		}
	}()
	// Unlike Get, a call turns the getter's exception into a panic.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func (localStorage) locate(name string) string { return name }

func (l localStorage) read(name string) ([]byte, error) {
	var item js.Value
	if err := l.with(func(s js.Value) { item = s.Call("getItem", keyPrefix+name) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	// What is not base64 is cut short here, and its reader sets it aside.
	data, _ := base64.StdEncoding.DecodeString(item.String())
	return data, nil
}

func (l localStorage) write(name string, data []byte) error {
	return l.with(func(s js.Value) {
		s.Call("setItem", keyPrefix+name, base64.StdEncoding.EncodeToString(data))
	})
}

func (l localStorage) rename(from, to string) error {
	return l.with(func(s js.Value) {
		s.Call("setItem", keyPrefix+to, s.Call("getItem", keyPrefix+from))
		s.Call("removeItem", keyPrefix+from)
	})
}

func (l localStorage) remove(name string) error {
	return l.with(func(s js.Value) { s.Call("removeItem", keyPrefix+name) })
}

func (l localStorage) names() (names []string, err error) {
	err = l.with(func(s js.Value) {
		for i := range s.Length() {
			if name, ours := strings.CutPrefix(s.Call("key", i).String(), keyPrefix); ours {
				names = append(names, name)
			}
		}
	})
	return names, err
}
