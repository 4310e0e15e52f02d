package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// In returns the store in a folder, which is made on the first write.
func In(dir string) *Store { return &Store{folder(dir)} }

type folder string

func (f folder) locate(name string) string { return filepath.Join(string(f), name) }

func (f folder) read(name string) ([]byte, error) { return os.ReadFile(f.locate(name)) }

func (f folder) rename(from, to string) error { return os.Rename(f.locate(from), f.locate(to)) }

func (f folder) remove(name string) error { return os.Remove(f.locate(name)) }

func (f folder) write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(f.locate(name), bytes.NewReader(data))
}

func (f folder) names() ([]string, error) {
	entries, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name()
	}
	return names, err
}
