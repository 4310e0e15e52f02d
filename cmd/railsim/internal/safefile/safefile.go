// Package safefile writes a file whole or not at all.
//
// The bytes go to a temporary file in the same folder, which then takes the
// file's name. A new file gets the mode that the umask allows, an old one keeps
// its mode, and a symbolic link stays a link.
package safefile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// WriteBytes makes data the contents of the file at path.
func WriteBytes(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write makes whatever fill writes the contents of the file at path. If fill
// or the disk fails, the file stays as it was. The disk's errors name path,
// never the temporary file.
func Write(path string, fill func(io.Writer) error) error {
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	temp := filepath.Join(filepath.Dir(target), ".railsim-"+rand.Text()[:10]+".tmp")
	err := replace(target, temp, fill)
	if e, ok := errors.AsType[*fs.PathError](err); ok && e.Path == temp {
		return &fs.PathError{Op: "write", Path: path, Err: e.Err}
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok && e.Old == temp {
		return &fs.PathError{Op: "write", Path: path, Err: e.Err}
	}
	return err
}

func replace(target, temp string, fill func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	old, err := os.Stat(target)
	if err == nil {
		mode = old.Mode().Perm() // A private file's new contents are never open to others.
	}
	f, err := create(temp, mode)
	if err != nil {
		return err
	}
	defer discard(f)
	if err := fill(f); err != nil {
		return err
	}
	if old != nil {
		f.Chmod(mode) // Restores what the umask took. Some disks have no modes, and refuse.
	}
	if err := f.Sync(); err != nil {
		return err
	}
	if err := f.Close(); err != nil {
		return err
	}
	return os.Rename(temp, target)
}

// unfinished holds the temporary files that exist now.
var unfinished = struct {
	sync.Mutex
	files map[*os.File]bool
}{files: map[*os.File]bool{}}

func create(temp string, mode fs.FileMode) (*os.File, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		unfinished.files[f] = true
	}
	return f, err
}

// discard removes a temporary file, unless it has been renamed.
func discard(f *os.File) {
	unfinished.Lock()
	defer unfinished.Unlock()
	f.Close()
	os.Remove(f.Name())
	delete(unfinished.files, f)
}

// Abandon removes the temporary files of all writes in progress, for a process
// that is about to exit. No write starts or returns after it.
func Abandon() {
	unfinished.Lock()
	for f := range unfinished.files {
		f.Close() // Windows cannot remove an open file.
		os.Remove(f.Name())
	}
}
