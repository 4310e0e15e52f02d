//go:build js

package game

import (
	"errors"
	"io/fs"
	"syscall/js"
	"testing/fstest"
)

// pickFiles has the browser ask for files, since none can be dropped on a touch
// screen. Once they have been read, it sends them on.
func pickFiles(to chan<- picked) {
	input := js.Global().Get("document").Call("createElement", "input")
	input.Set("type", "file")
	input.Set("multiple", true)
	var chosen js.Func
	chosen = js.FuncOf(func(js.Value, []js.Value) any {
		chosen.Release()
		go func() { to <- readPicked(input.Get("files")) }()
		return nil
	})
	input.Set("onchange", chosen)
	input.Call("click")
}

func readPicked(list js.Value) picked {
	files := fstest.MapFS{}
	for i := range list.Length() {
		file := list.Index(i)
		name := file.Get("name").String()
		if file.Get("size").Float() > largestFile {
			return picked{err: &fs.PathError{Op: "open", Path: name, Err: errTooLarge}}
		}
		data, err := readBlob(file)
		if err != nil {
			return picked{err: &fs.PathError{Op: "open", Path: name, Err: err}}
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return picked{files: files}
}

func readBlob(blob js.Value) ([]byte, error) {
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0]
		return nil
	})
	defer settle.Release()
	blob.Call("arrayBuffer").Call("then", settle, settle)
	result := <-settled
	if !result.InstanceOf(js.Global().Get("ArrayBuffer")) {
		return nil, errors.New(result.Get("message").String())
	}
	data := make([]byte, result.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(result))
	return data, nil
}
