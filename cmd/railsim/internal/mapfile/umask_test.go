//go:build unix

package mapfile

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestANewMapHasTheModeThatTheUmaskAllows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my.yaml")
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, New(path, nil).Write([]byte("built")))
	info, err := os.Stat(path)
	must(t, err)
	if info.Mode().Perm() != 0o640 {
		t.Errorf("the mode is %v", info.Mode())
	}
}
