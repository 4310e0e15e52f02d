package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Kind is a kind of game, and the extension of its file.
type Kind string

// The kinds of game.
const (
	InProgress Kind = ".autosave"
	Save       Kind = ".save"
	Replay     Kind = ".replay"
)

// sharedAutosave is the first release's one game in progress.
const sharedAutosave = "autosave.save"

// A game's file holds only what the simulation wrote, so that it opens
// anywhere. The rest is in files whose names add these endings.
const (
	labelEnding = ".json"
	undoEnding  = ".undo"
	textEnding  = ".yaml"
)

// stamp starts the name of each game's file, so that names sort by age.
const stamp = "2006-01-02_15.04.05"

// ErrGone means that another window has replaced or deleted a game.
var ErrGone = errors.New("the game is no longer stored")

// Game is a stored game.
type Game struct {
	File string
	Kind Kind
	Label
}

// Contents are all that it takes to go on with a game.
type Contents struct {
	World []byte // a save or a replay, as the simulation wrote it
	Undo  []byte // the builder's history, if any
	Text  []byte // the map as its author wrote it, if that is known
}

// Games lists the games, newest first.
func (s *Store) Games() ([]Game, error) {
	s.Wait()
	names, err := s.files.names()
	var games []Game
	var outdated []string
	for _, name := range names {
		if g, ok := s.game(name); ok {
			games, outdated = append(games, g), append(outdated, g.Replaces...)
		}
	}
	// A program that ends between storing a game and removing the last leaves both.
	games = slices.DeleteFunc(games, func(g Game) bool {
		return g.Kind == InProgress && slices.Contains(outdated, g.File) && s.remove(g.File) == nil
	})
	slices.SortFunc(games, func(a, b Game) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(b.File, a.File)) })
	return games, err
}

// game describes the named file, if it is a game's.
func (s *Store) game(name string) (g Game, ok bool) {
	g = Game{File: name, Kind: Kind(path.Ext(name))}
	switch {
	case name == sharedAutosave:
		g.Kind = InProgress
	case g.Kind == InProgress, g.Kind == Save, g.Kind == Replay:
		g.Name = strings.TrimSuffix(name, string(g.Kind))
		when, title, _ := strings.Cut(g.Name, " ")
		if t, err := time.ParseInLocation(stamp, when, time.Local); err == nil {
			g.Time, g.Name = t, title
		}
	default:
		return Game{}, false
	}
	// A game whose label is missing or damaged can still be played.
	if data, err := s.files.read(name + labelEnding); err == nil {
		if label, err := decode(data, Label{}); err == nil {
			g.Label = label
		}
	}
	return g, true
}

// Read returns a game's contents, or ErrGone.
func (s *Store) Read(g Game) (c Contents, err error) {
	optional := func(name string) []byte {
		data, readErr := s.files.read(name)
		if !errors.Is(readErr, fs.ErrNotExist) {
			err = errors.Join(err, readErr)
		}
		return data
	}
	// The world is removed first, so if it is there, the rest was too.
	c.Undo, c.Text = optional(g.File+undoEnding), optional(g.File+textEnding)
	if err != nil {
		return Contents{}, err
	}
	c.World, err = s.files.read(g.File)
	if errors.Is(err, fs.ErrNotExist) {
		err = ErrGone
	}
	return c, err
}

// Relabel stores a game's label again.
func (s *Store) Relabel(g Game) error { return keep(s, g.File+labelEnding, g.Label) }

// Delete removes the games that have the given files.
func (s *Store) Delete(files ...string) error {
	s.Wait()
	return s.remove(files...)
}

func (s *Store) remove(games ...string) error {
	var names []string
	for _, name := range games {
		names = append(names, name, name+labelEnding, name+undoEnding, name+textEnding)
	}
	return s.files.remove(names...)
}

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
