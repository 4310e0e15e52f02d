//go:build js

package store

import (
	"io/fs"
	"syscall/js"
)

// The database has one table, of bytes by file name.
const databaseName, table = "railsim", "files"

// database is the site's IndexedDB. Its methods wait for the browser, so no
// event handler may call them.
type database struct{ connection js.Value }

// await waits for a request or a transaction to fire one of two events, and
// returns its error after the second.
func await(target js.Value, success, failure string) error {
	succeeded := make(chan bool, 1)
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		succeeded <- args[0].Get("type").String() == success
		return nil
	})
	defer listener.Release()
	target.Call("addEventListener", success, listener)
	target.Call("addEventListener", failure, listener)
	if <-succeeded {
		return nil
	}
	return storageError(target.Get("error"))
}

func (d *database) connect() error {
	factory, err := global("indexedDB")
	if err != nil {
		return err
	}
	var request js.Value
	if err := catch(func() { request = factory.Call("open", databaseName, 1) }); err != nil {
		return err
	}
	create := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", table) })
	defer create.Release()
	request.Set("onupgradeneeded", create)
	if err := await(request, "success", "error"); err != nil {
		return err
	}
	d.connection = request.Get("result")
	return nil
}

// transact makes the requests in one transaction, and waits for its end.
func (d *database) transact(mode string, requests func(files js.Value)) error {
	var transaction js.Value
	begin := func() { transaction = d.connection.Call("transaction", table, mode) }
	// The browser closes the connection when the site's data is cleared.
	if d.connection.IsUndefined() || catch(begin) != nil {
		if err := d.connect(); err != nil {
			return err
		}
		if err := catch(begin); err != nil {
			return err
		}
	}
	if err := catch(func() { requests(transaction.Call("objectStore", table)) }); err != nil {
		return err
	}
	return await(transaction, "complete", "abort")
}

func (d *database) names() ([]string, error) {
	var request js.Value
	if err := d.transact("readonly", func(files js.Value) { request = files.Call("getAllKeys") }); err != nil {
		return nil, err
	}
	keys := request.Get("result")
	names := make([]string, keys.Length())
	for i := range names {
		names[i] = keys.Index(i).String()
	}
	return names, nil
}

func (d *database) read(name string) ([]byte, error) {
	var request js.Value
	if err := d.transact("readonly", func(files js.Value) { request = files.Call("get", name) }); err != nil {
		return nil, err
	}
	bytes := request.Get("result")
	if !bytes.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil, fs.ErrNotExist
	}
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return data, nil
}

func (d *database) write(all []file) error {
	return d.transact("readwrite", func(files js.Value) {
		for _, f := range all {
			bytes := js.Global().Get("Uint8Array").New(len(f.data))
			js.CopyBytesToJS(bytes, f.data)
			files.Call("put", bytes, f.name)
		}
	})
}

func (d *database) remove(names []string) error {
	return d.transact("readwrite", func(files js.Value) {
		for _, name := range names {
			files.Call("delete", name)
		}
	})
}
