package game

import (
	"encoding/json"
	"slices"

	"railsim/cmd/railsim/internal/mapfile"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// library lists and opens the stored games. It reads the store afresh each
// time, because another window may have changed it.
type library struct{ shell *shell }

// inProgress returns the games in progress, newest first.
func (l library) inProgress() []store.Game {
	games, err := l.shell.store.Games()
	l.shell.warn(err)
	return l.labelled(slices.DeleteFunc(games, func(g store.Game) bool { return g.Kind != store.InProgress }))
}

// labelled gives a label to each game that has none, such as the first
// release's. That means opening it, so a large one goes without.
func (l library) labelled(games []store.Game) []store.Game {
	s := l.shell
	for i, g := range games {
		if g.Labelled() {
			continue
		}
		contents, err := s.store.Read(g)
		if err != nil || len(contents.World) > largeWorld {
			continue
		}
		p, err := l.restore(g, contents)
		if err != nil {
			continue // The player is told on choosing it.
		}
		label := p.saver.label()
		label.Name, label.Time, label.Unsaved = g.Name, g.Time, p.draft.unsaved()
		if g.Kind == store.Replay { // It stands at its start.
			label.Score = nil
		}
		games[i].Label = label
		s.warn(s.store.Relabel(games[i]))
	}
	return games
}

// outdatedBy returns the files of the games in progress that a new game on a
// map takes the place of. It never takes that of an unsaved railway.
func (l library) outdatedBy(id store.MapID) (files []string) {
	for _, g := range l.inProgress() {
		if g.Map == id && !g.Unsaved {
			files = append(files, g.File)
		}
	}
	return files
}

// continueNewest opens the game that was last played.
func (l library) continueNewest() {
	if games := l.inProgress(); len(games) > 0 {
		l.open(games[0])
	} else {
		l.shell.showError(store.ErrGone)
	}
}

// choose starts a bundled map, after asking about any game in progress on it.
func (l library) choose(e menu.Entry) {
	s := l.shell
	start := func() { s.goTo(func() error { return s.openBundled(e.Name) }) }
	games := l.inProgress()
	i := slices.IndexFunc(games, func(g store.Game) bool { return g.Map.Bundled == e.Name })
	if i < 0 {
		start()
		return
	}
	s.dialogs.Push(menu.ContinueOrStart(games[i], func() { l.open(games[i]) }, start))
}

// others returns every game but the one in play.
func (l library) others() ([]store.Game, error) {
	games, err := l.shell.store.Games()
	if p, ok := l.shell.screen.(*play); ok {
		games = slices.DeleteFunc(games, func(g store.Game) bool { return slices.Contains(p.autosaver.replaces, g.File) })
	}
	return l.labelled(games), err
}

// show opens the list of games.
func (l library) show() {
	s := l.shell
	games, err := l.others()
	if err != nil && len(games) == 0 {
		s.showError(err)
		return
	}
	list := &menu.GameList{Games: games, Folder: s.store.Folder(), Dialogs: &s.dialogs}
	refresh := func(err error) {
		s.showError(err)
		list.Games, _ = l.others() // An error here would repeat that one.
		if t, ok := s.screen.(*title); ok {
			t.menu.InProgress = l.inProgress()
		}
	}
	list.Open = func(g store.Game) {
		if !l.open(g) {
			refresh(nil)
		}
	}
	list.Rename = func(g store.Game, name string) {
		g.Name = name
		refresh(s.store.Relabel(g))
	}
	list.Delete = func(g store.Game) { refresh(s.store.Delete(g.File)) }
	if inBrowser {
		list.Others = []menu.Choice{{Label: "games.open-file", Do: func() { pickFiles(s.picked) }}}
	}
	s.dialogs.Push(list.Dialog())
}

// open leaves the screen for a stored game, and reports whether that is sound.
func (l library) open(g store.Game) bool {
	s := l.shell
	contents, err := s.store.Read(g)
	if err != nil {
		s.showError(err)
		return false
	}
	p, err := l.restore(g, contents)
	if err != nil {
		s.showError(s.store.SetAside(g.File, err))
		return false
	}
	// To go back to a save of the game in play should not lose the player's place.
	if old, ok := s.screen.(*play); ok && p.roles.driving == "" && p.entry.Title != (plan.Text{}) && p.entry.Title == old.entry.Title {
		p.inherit(old)
	}
	s.switchTo(p, nil)
	return true
}

// restore makes a game of a stored one, with all that was kept beside its world.
func (l library) restore(g store.Game, c store.Contents) (*play, error) {
	s := l.shell
	if g.Kind == store.Replay {
		return playReplay(s, g.File, c.World)
	}
	p, err := playSave(s, g.File, g.Map, c.World)
	if err != nil {
		return nil, err
	}
	p.roles.choose(g.Role)
	p.draft.text = c.Text
	// A file that has changed since is another map, and would restart the game.
	if file := mapfile.New(g.MapFile, c.Text); g.MapFile != "" && file.Unchanged() {
		p.draft.file = file
	}
	if c.Undo != nil && json.Unmarshal(c.Undo, p.roles.builder.History()) != nil {
		p.stage.Say(ui.Bad, s.lang.T("games.no-history"))
	}
	if w := p.stage.World; g.Kind == store.InProgress {
		p.autosaver.replaces = []string{g.File}
		if g.Unsaved || !g.Labelled() && w.Layout().Plan != w.Origin() {
			p.draft.saved = nil
		}
	}
	return p, nil
}
