//go:build js

package store

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"strings"
	"syscall/js"
)

// localStorage holds each file in base64, because it can hold only text. It has
// room for about five million characters, so files are compressed first, though
// the first release's were not. If it is switched off, it seems empty.
type localStorage struct{}

const keyPrefix = "railsim/"

func (localStorage) use(do func(storage js.Value)) error {
	storage, err := global("localStorage")
	if err != nil {
		return err
	}
	return catch(func() { do(storage) })
}

func (l localStorage) names() (names []string) {
	_ = l.use(func(s js.Value) {
		for i := range s.Length() {
			if name, ours := strings.CutPrefix(s.Call("key", i).String(), keyPrefix); ours {
				names = append(names, name)
			}
		}
	})
	return names
}

// read returns as much of a damaged file as it can, for its reader to set aside.
func (l localStorage) read(name string) (data []byte, ok bool) {
	var item js.Value
	if l.use(func(s js.Value) { item = s.Call("getItem", keyPrefix+name) }) != nil || item.IsNull() {
		return nil, false
	}
	data, _ = base64.StdEncoding.DecodeString(item.String())
	if compressed, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		data, _ = io.ReadAll(compressed)
	}
	return data, true
}

func (l localStorage) write(f file) error {
	var compressed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&compressed, gzip.BestSpeed) // The level is valid, and a buffer cannot fail.
	w.Write(f.data)
	w.Close()
	return l.use(func(s js.Value) {
		s.Call("setItem", keyPrefix+f.name, base64.StdEncoding.EncodeToString(compressed.Bytes()))
	})
}

func (l localStorage) remove(name string) {
	_ = l.use(func(s js.Value) { s.Call("removeItem", keyPrefix+name) })
}
