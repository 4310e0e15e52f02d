package game

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/mapfile"
	"railsim/cmd/railsim/internal/menu"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
)

// largestFile is more than any map, save or replay that can be opened.
const largestFile = 1 << 30

// readFile reads what may be a map, a save or a replay.
func readFile(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > largestFile {
		return nil, fmt.Errorf("%s is over 1 GB, which is too large for a map, a save or a replay", name)
	}
	return io.ReadAll(io.LimitReader(file, largestFile))
}

// openPath opens a file, or else the bundled map of that name.
func (s *shell) openPath(path string) error {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		if _, err := maps.Open(path); err != nil {
			return err // which suggests a name
		}
		return s.openBundled(path)
	}
	data, err := readFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return err
	}
	p, err := s.load(path, path, data)
	if err == nil {
		s.start(p)
	}
	return err
}

func (s *shell) openBundled(name string) error {
	doc, err := bundled(name)
	if err == nil {
		s.start(s.playMap(doc, menu.EntryFor(name, doc.Layout), nil))
	}
	return err
}

// openDropped opens the first of the files that were dropped on the window.
func (s *shell) openDropped(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		s.complain(err)
		return
	}
	name, path := entries[0].Name(), ""
	if onDisk, ok := entries[0].(ebiten.AbsPather); ok {
		path = onDisk.AbsPath()
	}
	data, err := readFile(files, name)
	if err != nil {
		s.complain(err)
		return
	}
	s.switchTo(s.load(name, path, data))
}

// openStored opens a save or a replay from the store.
func (s *shell) openStored(name string) {
	data, err := s.store.Read(name)
	if err != nil {
		s.complain(err)
		return
	}
	load := s.playSave
	if sim.IsReplay(data) {
		load = s.playReplay
	}
	p, err := load(data)
	if err != nil {
		s.complain(s.store.SetAside(name, err))
		return
	}
	// To go back to a save of the game in play should not lose the player's place.
	if old, ok := s.screen.(*play); ok && p.roles.driving == "" && p.entry.Title != (plan.Text{}) && p.entry.Title == old.entry.Title {
		p.inherit(old)
	}
	s.switchTo(p, nil)
}

// switchTo leaves the screen for a game, unless that could not be opened.
func (s *shell) switchTo(p *play, err error) {
	if s.complain(err); err == nil {
		s.goTo(func() error { s.start(p); return nil })
	}
}

// load makes a game of a file's bytes. The path is empty if it is on no disk.
func (s *shell) load(name, path string, data []byte) (p *play, err error) {
	switch {
	case sim.IsSave(data):
		p, err = s.playSave(data)
	case sim.IsReplay(data):
		p, err = s.playReplay(data)
	default:
		doc := maps.Parse(name, data)
		if err := doc.Err(); err != nil {
			return nil, err
		}
		var file *mapfile.File
		if path != "" {
			file = mapfile.New(path, data)
		}
		return s.playMap(doc, unbundled(doc.Layout), file), nil
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return p, nil
}

// unbundled describes a map that has no place in the menu, and so keeps no results.
func unbundled(l *plan.Layout) menu.Entry { return menu.EntryFor("", l) }

func (s *shell) playMap(doc *maps.Document, entry menu.Entry, file *mapfile.File) *play {
	p := newPlay(s, sim.New(doc.Layout), entry, nil)
	p.draft.doc, p.draft.file = doc, file
	p.again = func() (*play, error) {
		if file == nil {
			return s.playMap(doc, entry, nil), nil
		}
		// The builder may have saved the file meanwhile.
		return s.playMap(p.draft.doc, entry, mapfile.New(p.draft.file.Path(), p.draft.doc.Text)), nil
	}
	return p
}

func (s *shell) playSave(data []byte) (*play, error) {
	w, err := sim.Restore(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	entry, isBundled := catalogue().Find(w.Layout())
	if !isBundled {
		entry = unbundled(w.Layout())
	}
	p := newPlay(s, w, entry, nil)
	p.stage.Pace.Paused = w.Now() > 0 // The player needs a moment to see where things stand.
	p.again = func() (*play, error) {
		if !isBundled {
			return s.playSave(data)
		}
		doc, err := bundled(entry.Name)
		if err != nil {
			return nil, err
		}
		return s.playMap(doc, entry, nil), nil
	}
	return p, nil
}

func (s *shell) playReplay(data []byte) (*play, error) {
	r, err := sim.OpenReplay(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	p := newPlay(s, r.World(), unbundled(r.World().Layout()), r)
	p.again = func() (*play, error) { return s.playReplay(data) }
	return p, nil
}
