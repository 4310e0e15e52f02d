package game

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"
	"sync"

	"railsim/cmd/railsim/internal/mapfile"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
)

// bundled reads a bundled map, even if a file has the same name.
func bundled(name string) (*maps.Document, error) {
	text, err := maps.Source(name)
	if err != nil {
		return nil, err
	}
	doc := maps.Parse(name+".yaml", text)
	return doc, doc.Err()
}

var catalogue = sync.OnceValue(func() menu.Catalogue {
	var entries []menu.Entry
	for _, name := range maps.Bundled() {
		if doc, err := bundled(name); err == nil {
			entries = append(entries, menu.EntryFor(name, doc.Layout))
		}
	}
	return menu.NewCatalogue(entries)
})

// playBundled makes a game at the start of a bundled map.
func playBundled(s *shell, name string) (*play, error) {
	doc, err := bundled(name)
	if err != nil {
		return nil, err
	}
	return playText(s, doc, store.MapID{Bundled: name}, nil)
}

// playText makes a game at the start of a map. The file may be nil.
func playText(s *shell, doc *maps.Document, id store.MapID, file *mapfile.File) (*play, error) {
	if doc.Err() != nil {
		return nil, mapError{doc}
	}
	p := newPlay(s, sim.New(doc.Layout), id, nil)
	p.draft.text, p.draft.file = doc.Text, file
	return p, nil
}

// playSave makes a game of a save. The id is zero if its map is not known.
func playSave(s *shell, name string, id store.MapID, data []byte) (*play, error) {
	w, err := sim.Restore(bytes.NewReader(data))
	if err != nil {
		return nil, &gameFileError{name, err}
	}
	if id == (store.MapID{}) {
		id = identify(w, name)
	}
	p := newPlay(s, w, id, nil)
	p.stage.Pace.Paused = w.Now() > 0 // The player needs a moment to see where things stand.
	if w.Game().Over() && !finished(w) {
		p.ending.since = lingerSeconds // A builder who has built on has seen the result.
	}
	return p, nil
}

func playReplay(s *shell, name string, data []byte) (*play, error) {
	r, err := sim.OpenReplay(bytes.NewReader(data))
	if err != nil {
		return nil, &gameFileError{name, err}
	}
	return newPlay(s, r.World(), store.MapID{Name: filepath.Base(name)}, &replay{r, name, data}), nil
}

// identify works out the map of a save that has no label.
func identify(w *sim.World, name string) store.MapID {
	if e, ok := catalogue().Find(w.Origin()); ok {
		return store.MapID{Bundled: e.Name}
	}
	return store.MapID{Name: filepath.Base(name)}
}

// entryFor describes a world's map. Only a bundled one keeps results.
func entryFor(w *sim.World, id store.MapID) menu.Entry {
	e := menu.EntryFor(id.Bundled, w.Layout())
	e.Title = cmp.Or(e.Title, plan.Text{En: filepath.Base(cmp.Or(id.Name, id.Path))})
	if _, chosen := chosenTime(w); chosen { // From another time it is another game.
		e.Name = ""
	}
	return e
}

// playAgain makes the same game as p, at its start.
func playAgain(p *play) (*play, error) {
	s, d := p.shell, p.draft
	switch {
	case p.replay != nil:
		return playReplay(s, p.replay.name, p.replay.data)
	case slices.Contains(maps.Bundled(), p.mapID.Bundled):
		return playBundled(s, p.mapID.Bundled)
	case d.file != nil: // The builder may have saved it meanwhile.
		path := d.file.Path()
		return playText(s, maps.Parse(filepath.Base(path), d.text), p.mapID, mapfile.New(path, d.text))
	}
	layout, _ := plan.Compile(p.stage.World.Origin())
	if layout == nil {
		return nil, &gameFileError{s.lang.Text(p.entry.Title), errNoOrigin}
	}
	next := newPlay(s, sim.New(layout), p.mapID, nil)
	next.draft.text = d.text
	return next, nil
}
