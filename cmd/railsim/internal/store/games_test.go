package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"syscall"
	"testing"
	"time"
)

var noon = time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)

func add(t *testing.T, s *Store, kind Kind, l Label, world string) (file string) {
	t.Helper()
	w := s.Add(kind, l, Contents{World: []byte(world)})
	if err := w.Wait(); err != nil {
		t.Fatal(err)
	}
	return w.File
}

// worlds returns what each listed game holds.
func worlds(t *testing.T, s *Store) (all []string) {
	t.Helper()
	games, err := s.Games()
	for _, g := range games {
		c, readErr := s.Read(g)
		all, err = append(all, string(c.World)), errors.Join(err, readErr)
	}
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func expect(t *testing.T, s *Store, want ...string) {
	t.Helper()
	if got := worlds(t, s); !reflect.DeepEqual(got, want) {
		t.Errorf("the store lists %q, want %q", got, want)
	}
}

func TestGamesAreListedNewestFirstAndNoNameReplacesAnother(t *testing.T) {
	s := In(t.TempDir())
	add(t, s, Replay, Label{Time: noon.Add(time.Hour)}, "three")
	add(t, s, Save, Label{Name: "../山線: a/b", Time: noon}, "one")
	add(t, s, Save, Label{Name: "../山線: a/b", Time: noon.Add(time.Millisecond)}, "two")
	expect(t, s, "three", "two", "one")
}

func TestTwoWindowsThatGoOnFromOneGameEachKeepTheirOwn(t *testing.T) {
	dir := t.TempDir()
	shared := []string{add(t, In(dir), InProgress, Label{Time: noon}, "shared")}
	add(t, In(dir), InProgress, Label{Time: noon.Add(time.Second), Replaces: shared}, "left")
	add(t, In(dir), InProgress, Label{Time: noon.Add(time.Minute), Replaces: shared}, "right")
	expect(t, In(dir), "right", "left")
	if _, err := In(dir).Read(Game{File: shared[0]}); err != ErrGone {
		t.Errorf("reading the replaced game gives %v", err)
	}
}

// faulty is a folder that fills up after some files, or never removes any.
type faulty struct {
	folder
	room  int
	stuck bool
}

func (f faulty) write(files ...file) error {
	if len(files) <= f.room {
		return f.folder.write(files...)
	}
	return errors.Join(f.folder.write(files[:f.room]...), diskError(syscall.ENOSPC))
}

func (f faulty) remove(names ...string) error {
	if f.stuck {
		return ErrBlocked
	}
	return f.folder.remove(names...)
}

func TestAWriteThatStopsAtAnyPointLeavesOneWholeGame(t *testing.T) {
	next := Contents{World: []byte("new"), Undo: []byte("undo"), Text: []byte("text")}
	const files = 4
	for room := range files + 1 {
		dir := t.TempDir()
		old := add(t, In(dir), InProgress, Label{}, "old")
		s := &Store{files: faulty{folder(dir), room, true}}
		err := s.Add(InProgress, Label{Replaces: []string{old}}, next).Wait()
		if errors.Is(err, ErrFull) != (room < files) {
			t.Errorf("with room for %d files, the write gives %v", room, err)
		}
		if room < files {
			expect(t, In(dir), "old")
		} else {
			expect(t, In(dir), "new")
		}
	}
}

func TestDeletingAGameLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	s := In(dir)
	w := s.Add(Save, Label{}, Contents{World: []byte("world"), Undo: []byte("undo"), Text: []byte("text")})
	err := s.Delete(w.File)
	if left, _ := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Errorf("deleting gives %v, and leaves %v", err, left)
	}
}

func TestAGameWithADamagedLabelIsStillListed(t *testing.T) {
	dir := t.TempDir()
	name := add(t, In(dir), Save, Label{Time: noon}, "world")
	if err := os.WriteFile(filepath.Join(dir, name+labelEnding), []byte("{"), 0o644); err != nil {
		t.Fatal(err)
	}
	expect(t, In(dir), "world")
}
