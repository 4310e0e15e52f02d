//go:build js

package store

import (
	"fmt"
	"slices"
	"syscall/js"
)

// Open returns the store in the browser.
func Open() (*Store, error) {
	b := new(browser)
	b.emptyLocalStorage()
	return &Store{files: b}, nil
}

// browser keeps files in IndexedDB, which has room for them. Local storage is
// small, but it alone can be written while a page closes, and the first release
// kept everything there. So a file may be in either place until the next start.
type browser struct {
	database database
	local    localStorage
}

// emptyLocalStorage moves its files to the database. Any that cannot be moved
// are still read from where they are.
func (b *browser) emptyLocalStorage() {
	var files []file
	for _, name := range b.local.names() {
		if data, ok := b.local.read(name); ok {
			files = append(files, file{name, data})
		}
	}
	if files != nil {
		_ = b.write(files...)
	}
}

func (*browser) locate(string) string { return "" }

func (b *browser) names() ([]string, error) {
	names, err := b.database.names()
	names = append(names, b.local.names()...)
	slices.Sort(names)
	return slices.Compact(names), err
}

func (b *browser) read(name string) ([]byte, error) {
	if data, ok := b.local.read(name); ok {
		return data, nil
	}
	return b.database.read(name)
}

func (b *browser) write(files ...file) error {
	if err := b.database.write(files); err != nil {
		return err
	}
	for _, f := range files {
		b.local.remove(f.name)
	}
	return nil
}

func (b *browser) writeAtOnce(files ...file) {
	for i, f := range files {
		if b.local.write(f) != nil { // Part of a game must not outdate a whole one.
			for _, written := range files[:i] {
				b.local.remove(written.name)
			}
			return
		}
	}
}

func (b *browser) remove(names ...string) error {
	for _, name := range names {
		b.local.remove(name)
	}
	return b.database.remove(names)
}

func (b *browser) rename(from, to string) error {
	data, err := b.read(from)
	if err == nil {
		err = b.write(file{to, data})
	}
	if err == nil {
		err = b.remove(from)
	}
	return err
}

// catch returns what JavaScript throws during do, which reaches Go as a panic.
func catch(do func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = storageError(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	do()
	return nil
}

// storageError wraps an exception in ErrFull or ErrBlocked.
func storageError(exception js.Value) error {
	switch {
	case !exception.Truthy():
		return ErrBlocked
	case exception.Get("name").String() == "QuotaExceededError":
		return ErrFull
	}
	return fmt.Errorf("%w: %w", ErrBlocked, js.Error{Value: exception})
}

// global returns a property of the window that the browser may withhold.
func global(name string) (value js.Value, err error) {
	// Unlike Get, a call lets the getter's exception be caught.
	err = catch(func() { value = js.Global().Get("Reflect").Call("get", js.Global(), name) })
	if err == nil && !value.Truthy() {
		err = fmt.Errorf("%w: there is no %s", ErrBlocked, name)
	}
	return value, err
}
