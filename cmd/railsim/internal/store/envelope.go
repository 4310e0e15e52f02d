package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
)

// version is that of the store's JSON files.
const version = 1

// ErrTooNew is the cause of a DamagedError for a file from a later release.
var ErrTooNew = errors.New("too new")

// envelope is the stored form of a T.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

func encode[T any](value T) ([]byte, error) {
	data, err := json.MarshalIndent(envelope[T]{version, value}, "", "  ")
	return append(data, '\n'), err
}

// decode returns the value in data, with defaults for what that leaves out.
func decode[T any](data []byte, defaults T) (T, error) {
	e := envelope[T]{Data: defaults}
	err := json.Unmarshal(data, &e)
	switch {
	case e.Version > version:
		err = fmt.Errorf("%w: it is version %d, and this railsim reads version %d", ErrTooNew, e.Version, version)
	case err == nil && e.Version != version:
		err = errors.New("it has no version")
	}
	return e.Data, err
}

// load reads the named file over defaults(). It returns defaults() itself when
// the file is missing, and with every error.
func load[T any](s *Store, name string, defaults func() T, check func(T) error) (T, error) {
	data, err := s.files.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return defaults(), nil
	} else if err != nil {
		return defaults(), s.SetAside(name, err)
	}
	value, err := decode(data, defaults())
	if err == nil {
		err = check(value)
	}
	if err != nil {
		return defaults(), s.SetAside(name, err)
	}
	return value, nil
}

func keep[T any](s *Store, name string, value T) error {
	data, err := encode(value)
	if err != nil {
		return err
	}
	return s.files.write(file{name, data})
}
