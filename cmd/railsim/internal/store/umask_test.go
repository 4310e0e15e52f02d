//go:build unix

package store

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestNewFilesHaveTheModeThatTheUmaskAllows(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "railsim")
	defer syscall.Umask(syscall.Umask(0o007))
	name := add(t, In(dir), Save, Label{}, "world")
	for path, want := range map[string]os.FileMode{dir: 0o770, filepath.Join(dir, name): 0o660} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
			t.Errorf("%s is %+v, %v; want mode %v", path, info, err, want)
		}
	}
}
