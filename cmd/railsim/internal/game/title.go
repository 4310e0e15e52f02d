package game

import (
	"runtime"
	"sync"
	"time"

	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/render"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/maps"
	"railsim/sim"
	"railsim/track"
)

// backdrop is the bundled map that runs behind the title menu.
const backdrop = "junction"

// bundled reads a bundled map, whatever files lie about.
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
			entries = append(entries, menu.EntryFor(name, doc.Plan))
		}
	}
	return menu.NewCatalogue(entries)
})

// title is the title menu over a living map.
type title struct {
	shell *shell
	menu  menu.Title
	stage *stage.Stage
	shot  float64 // seconds left before the camera looks for another train
}

func (s *shell) toTitle() error {
	doc, err := bundled(backdrop)
	if err != nil {
		return err
	}
	t := &title{shell: s, stage: stage.New(sim.New(doc.Layout))}
	t.stage.World.Run(90 * time.Second) // so that the trains are under way

	results, err := s.store.Results()
	s.complain(err)
	t.menu = menu.Title{
		Catalogue: catalogue(),
		Results:   results,
		Play:      func(e menu.Entry) { s.goTo(func() error { return s.openBundled(e.Name) }) },
		Footer: []menu.Choice{
			{Label: "menu.load", Do: s.showGames},
			{Label: "menu.settings", Do: s.showSettings},
			{Label: "menu.keys", Do: s.showKeys},
		},
	}
	if runtime.GOOS != "js" { // A page cannot close itself.
		t.menu.Footer = append(t.menu.Footer, menu.Choice{Label: "menu.quit", Do: s.quit})
	}
	if s.store.HasAutosave() {
		t.menu.Continue = func() {
			s.openStored(store.Autosave)
			if !s.store.HasAutosave() { // It was damaged, and has been set aside.
				t.menu.Continue = nil
			}
		}
	}
	s.show(t)
	return nil
}

func (t *title) update(f *ui.Frame, spent func() bool) {
	s := t.stage
	s.Begin(f)
	s.Pace.Advance(f.Dt, func() bool { s.World.Step(); return true }, spent)
	if t.shell.dialogs.Empty() {
		t.menu.Update(f)
	}
	t.direct(f)
	ui.CutLeft(&s.Free, menu.TitleWidth)
	f.Inert(func() { s.End(f) })
}

// direct keeps the camera on a train that is moving.
func (t *title) direct(f *ui.Frame) {
	s := t.stage
	s.Zoom = 1.3
	if train, ok := s.Train(); ok && train.Speed() > 0 {
		t.shot = 5
	}
	if t.shot -= f.Dt; t.shot > 0 {
		return
	}
	fastest := track.KMH(0)
	for _, train := range s.World.Trains() {
		if train.OnMap() && train.Speed() > fastest {
			fastest = train.Speed()
			s.Follow(train.ID())
		}
	}
}

func (t *title) draw(c *render.Canvas) { t.stage.Draw(c) }
func (t *title) camera() render.Camera { return t.stage.Camera }
func (t *title) leave(then func())     { then() }
func (t *title) close()                {}
