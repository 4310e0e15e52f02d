// Package mapfile shares a map's file with a text editor: it notices the
// editor's saves, and does not write over one that it has not seen.
package mapfile

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"railsim/cmd/railsim/internal/safefile"
)

// ErrChanged means that writing would destroy text that somebody else wrote.
var ErrChanged = errors.New("the file has changed on disk")

// settle is how long a file must be left alone before it is read: an editor's
// one save is several operations.
const settle = 120 * time.Millisecond

// File is a map on disk, and the text that the game takes it to hold.
type File struct {
	path    string
	known   []byte // nil for a file that should not exist yet
	watcher *fsnotify.Watcher
	touched atomic.Bool
}

// New returns the file at path, which held known when the game read it.
func New(path string, known []byte) *File {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // or a save would replace the link
	}
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	return &File{path: path, known: known}
}

// Path returns where the file lies.
func (f *File) Path() string { return f.path }

// Watch starts to notice saves, until Close. It watches the folder, because
// many editors save by renaming a new file over the old.
func (f *File) Watch() error {
	w, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	if err := w.Add(filepath.Dir(f.path)); err != nil {
		w.Close()
		return err
	}
	f.watcher = w
	// This first look catches a save made since the game read the file.
	quiet := time.AfterFunc(settle, func() { f.touched.Store(true) })
	go func() {
		for e := range w.Events {
			if e.Name == f.path {
				quiet.Reset(settle)
			}
		}
	}()
	go func() {
		for range w.Errors { // Events were lost, so look anyway.
			quiet.Reset(settle)
		}
	}()
	return nil
}

// Close stops watching.
func (f *File) Close() {
	if f.watcher != nil {
		f.watcher.Close()
	}
}

// Unchanged reports whether the file holds the text that the game knows.
func (f *File) Unchanged() bool {
	text, err := os.ReadFile(f.path)
	return err == nil && bytes.Equal(text, f.known)
}

// Poll returns the file's text, once, after somebody has saved it, and says
// whether that differs from the text that the game knows. It never waits.
func (f *File) Poll() (text []byte, differs, saved bool) {
	if !f.touched.Swap(false) {
		return nil, false, false
	}
	text, err := os.ReadFile(f.path)
	if err != nil { // It is gone for now; its return will be another event.
		return nil, false, false
	}
	return text, !bytes.Equal(text, f.known), true
}

// Write replaces the file atomically, or returns ErrChanged.
func (f *File) Write(text []byte) error {
	now, err := os.ReadFile(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !bytes.Equal(now, f.known):
		return ErrChanged
	}
	return f.Overwrite(text)
}

// Overwrite replaces the file atomically, whatever it holds.
func (f *File) Overwrite(text []byte) error {
	if err := safefile.WriteBytes(f.path, text); err != nil {
		return err
	}
	f.known = text
	return nil
}
