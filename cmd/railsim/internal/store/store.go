// Package store keeps what outlives a game: settings, best results, saves and
// replays. They lie in the user's configuration folder, or in the browser's
// local storage. A write is atomic, and a file that cannot be understood is
// set aside, never overwritten.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// version is that of settings.json and results.json.
const version = 1

// A shelf holds named files. A missing one is fs.ErrNotExist.
type shelf interface {
	read(name string) ([]byte, error)
	write(name string, data []byte) error
	rename(from, to string) error
	remove(name string) error
	names() ([]string, error)
	locate(name string) string // where the player can find it
}

// Store is one player's files.
type Store struct{ shelf shelf }

// A DamagedError says that a file was not understood, and where it is now.
type DamagedError struct {
	Name, MovedTo string
	Cause         error
}

func (e *DamagedError) Error() string {
	return fmt.Sprintf("%s: %v; it was kept as %s", e.Name, e.Cause, e.MovedTo)
}

// SetAside moves a file that cannot be used out of harm's way. It returns a
// *DamagedError, unless the move itself fails.
func (s *Store) SetAside(name string, cause error) error {
	taken, err := s.shelf.names()
	if err != nil {
		return err
	}
	to := name + ".damaged"
	for n := 2; slices.Contains(taken, to); n++ {
		to = fmt.Sprintf("%s.damaged-%d", name, n)
	}
	if err := s.shelf.rename(name, to); err != nil {
		return err
	}
	return &DamagedError{name, s.shelf.locate(to), cause}
}

// envelope is the stored form of a T.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// load reads the named file over fresh(). It returns fresh() itself when the
// file is missing, and with every error.
func load[T any](s *Store, name string, fresh func() T, check func(T) error) (T, error) {
	data, err := s.shelf.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh(), nil
	} else if err != nil {
		return fresh(), s.SetAside(name, err)
	}
	file := envelope[T]{Data: fresh()}
	err = json.Unmarshal(data, &file)
	if err == nil && file.Version != version {
		err = fmt.Errorf("it is version %d, and this railsim reads version %d", file.Version, version)
	}
	if err == nil {
		err = check(file.Data)
	}
	if err != nil {
		return fresh(), s.SetAside(name, err)
	}
	return file.Data, nil
}

func keep[T any](s *Store, name string, value T) error {
	data, err := json.MarshalIndent(envelope[T]{version, value}, "", "  ")
	if err != nil {
		return err
	}
	return s.shelf.write(name, append(data, '\n'))
}
