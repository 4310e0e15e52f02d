// Package store keeps what outlives a run of the game: settings, best results
// and games. They are files in the user's configuration folder, or in the
// browser's database.
//
// A game is a save, a replay, or a game in progress, which is a save that
// nobody asked for. Its label is what the list of games shows about it.
//
// A stored game is never written over. Each later state of a game in progress
// gets a new name, and replaces the earlier state only once it is safely
// stored. So two windows that go on from one game each keep their own, with no
// lock between them. A file that cannot be understood is set aside.
package store

import (
	"errors"
	"fmt"
	"slices"
)

// The reasons for which a store fails. Its errors wrap them.
var (
	ErrFull    = errors.New("the storage is full")
	ErrBlocked = errors.New("the storage cannot be used")
)

type file struct {
	name string
	data []byte
}

// A backend holds named files. To read a missing one is fs.ErrNotExist, and to
// remove it is no error.
type backend interface {
	names() ([]string, error)
	read(name string) ([]byte, error)
	// write stores the files in order, each one whole or not at all.
	write(files ...file) error
	// writeAtOnce does what it can, without waiting, to keep files that are
	// about to be written, in case the program ends first.
	writeAtOnce(files ...file)
	remove(names ...string) error
	rename(from, to string) error
	// locate returns where the player can find a file, or "" if nowhere.
	locate(name string) string
}

// Store is one player's files. It is for one goroutine.
type Store struct {
	files backend
	last  *Write // the last write to have been started
}

// Folder returns where the files lie, or "" in a browser.
func (s *Store) Folder() string { return s.files.locate("") }

// A DamagedError says that a file was not understood, and has been set aside.
type DamagedError struct {
	Name    string
	MovedTo string // empty in a browser
	Cause   error
}

func (e *DamagedError) Error() string { return fmt.Sprintf("%s was set aside: %v", e.Name, e.Cause) }

// SetAside renames a file that cannot be used, so that nothing writes over it.
// It returns a *DamagedError, unless that fails.
func (s *Store) SetAside(name string, cause error) error {
	taken, err := s.files.names()
	if err != nil {
		return err
	}
	to := name + ".damaged"
	for n := 2; slices.Contains(taken, to); n++ {
		to = fmt.Sprintf("%s.damaged-%d", name, n)
	}
	if err := s.files.rename(name, to); err != nil {
		return err
	}
	return &DamagedError{name, s.files.locate(to), cause}
}
