package store

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Kind tells saves from replays. It is their files' extension.
type Kind string

// The kinds of game file.
const (
	Save   Kind = ".save"
	Replay Kind = ".replay"
)

// Autosave is the name of the save that Continue opens.
const Autosave = "autosave.save"

// stamp starts the name of each game file, so that names sort by age.
const stamp = "2006-01-02_15.04.05"

// Game is a stored save or replay. The simulation owns the format of its bytes.
type Game struct {
	Name  string // the file's
	Kind  Kind
	Title string // the map's
	Time  time.Time
}

// Games lists the saves and replays, newest first, without the autosave.
func (s *Store) Games() ([]Game, error) {
	names, err := s.shelf.names()
	slices.Sort(names)
	var games []Game
	for _, name := range slices.Backward(names) {
		kind := Kind(path.Ext(name))
		if kind != Save && kind != Replay || name == Autosave {
			continue
		}
		g := Game{Name: name, Kind: kind, Title: strings.TrimSuffix(name, string(kind))}
		when, title, _ := strings.Cut(g.Title, " ")
		if t, err := time.ParseInLocation(stamp, when, time.Local); err == nil {
			g.Time, g.Title = t, title
		}
		games = append(games, g)
	}
	return games, err
}

// KeepGame stores a save or a replay under a new name.
func (s *Store) KeepGame(kind Kind, title string, now time.Time, data []byte) error {
	taken, err := s.shelf.names()
	if err != nil {
		return err
	}
	stem := now.Format(stamp) + " " + FileName(title)
	name := stem + string(kind)
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprintf("%s (%d)%s", stem, n, kind)
	}
	return s.shelf.write(name, data)
}

// KeepAutosave replaces the autosave.
func (s *Store) KeepAutosave(data []byte) error { return s.shelf.write(Autosave, data) }

// DropAutosave removes the autosave, once its game is over.
func (s *Store) DropAutosave() error { return s.shelf.remove(Autosave) }

// HasAutosave reports whether there is a game to continue.
func (s *Store) HasAutosave() bool {
	names, _ := s.shelf.names()
	return slices.Contains(names, Autosave)
}

// Folder returns where the files lie, or "" in a browser.
func (s *Store) Folder() string { return s.shelf.locate("") }

// Read returns a game file's bytes.
func (s *Store) Read(name string) ([]byte, error) { return s.shelf.read(name) }

// FileName turns a title into a name that every file system accepts.
func FileName(title string) string {
	const longest = 48
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(strings.Join(words, " "))
	if len(name) == 0 {
		return "railway"
	}
	return strings.TrimSpace(string(name[:min(len(name), longest)]))
}
