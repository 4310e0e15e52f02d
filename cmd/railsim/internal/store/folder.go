package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"railsim/cmd/railsim/internal/safefile"
)

// In returns the store in a folder, which is made on the first write.
func In(dir string) *Store { return &Store{files: folder(dir)} }

type folder string

// diskError wraps an error in ErrFull or ErrBlocked.
func diskError(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return fmt.Errorf("%w: %w", ErrFull, err)
	}
	return fmt.Errorf("%w: %w", ErrBlocked, err)
}

func (f folder) locate(name string) string { return filepath.Join(string(f), name) }

func (f folder) names() ([]string, error) {
	entries, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name()
	}
	return names, diskError(err)
}

func (f folder) read(name string) ([]byte, error) { return os.ReadFile(f.locate(name)) }

func (f folder) write(files ...file) error {
	if err := os.MkdirAll(string(f), 0o777); err != nil {
		return diskError(err)
	}
	for _, file := range files {
		if err := safefile.WriteBytes(f.locate(file.name), file.data); err != nil {
			return diskError(err)
		}
	}
	return nil
}

// writeAtOnce has nothing to do: a window waits for its writes before it closes.
func (folder) writeAtOnce(...file) {}

func (f folder) remove(names ...string) error {
	for _, name := range names {
		if err := os.Remove(f.locate(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return diskError(err)
		}
	}
	return nil
}

func (f folder) rename(from, to string) error {
	return diskError(os.Rename(f.locate(from), f.locate(to)))
}
