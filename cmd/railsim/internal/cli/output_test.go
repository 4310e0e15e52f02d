package cli

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNoLitter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace.csv")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	broken := errors.New("broken")
	err := new(Env).writeFile(path, func(w io.Writer) error {
		w.Write(make([]byte, 1<<20))
		return broken
	})
	text, _ := os.ReadFile(path)
	files, _ := os.ReadDir(filepath.Dir(path))
	if !errors.Is(err, broken) || string(text) != "old" || len(files) != 1 {
		t.Errorf("got %v, %.10q and %v", err, text, files)
	}
}

func TestTheFileBehindStandardOutputIsAddedToAndNotReplaced(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	log.WriteString("before, ")
	err = (&Env{Stdout: log}).writeMap(log.Name(), []byte("map"), true)
	log.WriteString(", after")
	if text, _ := os.ReadFile(log.Name()); err != nil || string(text) != "before, map, after" {
		t.Errorf("got %q, %v", text, err)
	}
}
