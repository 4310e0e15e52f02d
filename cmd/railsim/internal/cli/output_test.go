package cli

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheFileBehindStandardOutputIsAddedToAndNotReplaced(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	log.WriteString("before, ")
	err = (&Env{Stdout: &checkedWriter{Writer: log}}).writeMap(log.Name(), []byte("map"), true)
	log.WriteString(", after")
	if text, _ := os.ReadFile(log.Name()); err != nil || string(text) != "before, map, after" {
		t.Errorf("got %q, %v", text, err)
	}
}
