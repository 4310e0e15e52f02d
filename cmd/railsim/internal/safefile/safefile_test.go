//go:build unix

package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := WriteBytes(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func modeOf(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(path)
	if err != nil {
		t.Fatal(err)
	}
	return info.Mode()
}

func TestANewFileHasTheModeThatTheUmaskAllows(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o022: 0o644, 0o002: 0o664} {
		syscall.Umask(umask)
		path := filepath.Join(t.TempDir(), "map.yaml")
		write(t, path, "new")
		if got := modeOf(t, path); got != want {
			t.Errorf("umask %03o gives %v, want %v", umask, got, want)
		}
	}
}

func TestAnOldFileKeepsItsMode(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o022))
	path := filepath.Join(t.TempDir(), "map.yaml")
	write(t, path, "old")
	for _, want := range []fs.FileMode{0o600, 0o666} {
		os.Chmod(path, want)
		write(t, path, "new")
		if got := modeOf(t, path); got != want {
			t.Errorf("%v became %v", want, got)
		}
	}
}

func TestALinkStaysALink(t *testing.T) {
	file, link := filepath.Join(t.TempDir(), "map.yaml"), filepath.Join(t.TempDir(), "link.yaml")
	write(t, file, "old")
	if err := os.Symlink(file, link); err != nil {
		t.Fatal(err)
	}
	write(t, link, "new")
	if text, _ := os.ReadFile(file); string(text) != "new" || modeOf(t, link).Type() != fs.ModeSymlink {
		t.Errorf("the file holds %q, and the link is %v", text, modeOf(t, link))
	}
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace.csv")
	write(t, path, "old")
	broken := errors.New("broken")
	err := Write(path, func(w io.Writer) error {
		io.WriteString(w, "half")
		return broken
	})
	text, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if err != broken || string(text) != "old" || len(files) != 1 {
		t.Errorf("got %v, %q and %v", err, text, files)
	}
}

func TestAnErrorNamesTheFileThatWasAskedFor(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{filepath.Join(folder, "missing", "map.yaml"), folder} {
		if err := WriteBytes(path, nil); err == nil || !strings.HasPrefix(err.Error(), "write "+path+": ") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
