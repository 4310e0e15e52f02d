package store

import (
	"cmp"
	"crypto/rand"
	"fmt"
)

// A Write is a game on its way into the store. Writes are made one after
// another in the background, so that play does not wait for the disk.
type Write struct {
	File string // the game's

	backend backend
	files   []file
	done    chan struct{}
	err     error
}

// Add starts to store a game under a new name. Once it is stored, the games
// that its label replaces are removed.
func (s *Store) Add(kind Kind, l Label, c Contents) *Write {
	name := fmt.Sprintf("%s %s %s%s", l.Time.Format(stamp), FileName(cmp.Or(l.Name, l.Title.In("en"))), rand.Text()[:6], kind)
	label, err := encode(l)
	w := &Write{File: name, backend: s.files, done: make(chan struct{}), err: err}
	// The world comes last, because a game is listed as soon as that is there.
	for _, f := range []file{{name + labelEnding, label}, {name + undoEnding, c.Undo}, {name + textEnding, c.Text}, {name, c.World}} {
		if f.data != nil {
			w.files = append(w.files, f)
		}
	}
	before := s.last
	s.last = w
	go func() {
		defer close(w.done)
		if before != nil {
			<-before.done
		}
		if w.err == nil {
			w.err = s.files.write(w.files...)
		}
		// Neither failure loses anything, and Games removes what is outdated.
		if w.err == nil {
			_ = s.remove(l.Replaces...)
		} else {
			_ = s.remove(name)
		}
	}()
	return w
}

// Wait returns when every write has ended.
func (s *Store) Wait() {
	if s.last != nil {
		<-s.last.done
	}
}

// Done reports whether the write has ended.
func (w *Write) Done() bool {
	select {
	case <-w.done:
		return true
	default:
		return false
	}
}

// Wait returns when the write has ended, with its error.
func (w *Write) Wait() error {
	<-w.done
	return w.err
}

// Hurry makes the game safe even if the page closes before the write ends. It
// never waits, so a browser's event handler may call it.
func (w *Write) Hurry() {
	if !w.Done() {
		w.backend.writeAtOnce(w.files...)
	}
}
