//go:build !js

package mapfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func watched(t *testing.T) *File {
	path := filepath.Join(t.TempDir(), "my.yaml")
	must(t, os.WriteFile(path, []byte("old"), 0o644))
	f := New(path, []byte("old"))
	must(t, f.Watch())
	t.Cleanup(f.Close)
	await(t, f, "old")
	return f
}

// await waits for a save of the given text, and says if the game did not know it.
func await(t *testing.T, f *File, want string) (differs bool) {
	t.Helper()
	for range 2000 {
		if text, differs, saved := f.Poll(); saved && string(text) == want {
			return differs
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatalf("the save of %q went unnoticed", want)
	return false
}

func TestEveryEditorsWayOfSavingIsNoticedEveryTime(t *testing.T) {
	for name, save := range map[string]func(path string, text []byte) error{
		"in place": func(path string, text []byte) error { return os.WriteFile(path, text, 0o644) },
		"renaming a new file over it": func(path string, text []byte) error {
			return errors.Join(os.WriteFile(path+".tmp", text, 0o644), os.Rename(path+".tmp", path))
		},
		"moving it away first": func(path string, text []byte) error {
			return errors.Join(os.Rename(path, path+"~"), os.WriteFile(path, text, 0o644))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := watched(t)
			for _, text := range []string{"new", "newer"} {
				must(t, save(f.Path(), []byte(text)))
				if !await(t, f, text) {
					t.Errorf("%q was taken for the known text", text)
				}
			}
		})
	}
}

func TestTheGamesOwnSaveIsNoChange(t *testing.T) {
	f := watched(t)
	must(t, f.Write([]byte("built")))
	if await(t, f, "built") {
		t.Error("the game's own save would reload the map")
	}
}

func TestTextThatTheGameHasNotSeenIsNotOverwritten(t *testing.T) {
	path := watched(t).Path()
	for name, f := range map[string]*File{"changed": New(path, []byte("older")), "taken": New(path, nil)} {
		if err := f.Write([]byte("built")); !errors.Is(err, ErrChanged) {
			t.Errorf("%s: Write returned %v", name, err)
		}
	}
	if text, _ := os.ReadFile(path); string(text) != "old" {
		t.Errorf("the file holds %q", text)
	}
}
