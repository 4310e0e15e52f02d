package game

import (
	"errors"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/mapfile"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/maps"
	"railsim/sim/plan"
)

var saveMap = ui.Bind("key.save-map", ebiten.KeyS).Ctrl()

// draft is the map in play as text, which the builder and a text editor may
// both be changing.
type draft struct {
	shell    *shell
	stage    *stage.Stage
	text     []byte         // as last opened or saved; nil if a save came without it
	file     *mapfile.File  // nil until the map has a file
	saved    *plan.Plan     // as last opened or saved; nil if it is only in a game in progress
	problems []maps.Problem // the errors in the file, while it is broken
}

// watch starts to notice saves of the map's file, if it has one.
func (d *draft) watch() {
	if d.file == nil {
		return
	}
	if err := d.file.Watch(); err != nil {
		d.stage.Say(ui.Bad, d.shell.lang.T("draft.unwatched"))
	}
}

func (d *draft) close() {
	if d.file != nil {
		d.file.Close()
	}
}

func (d *draft) plan() *plan.Plan { return d.stage.World.Layout().Plan }

func (d *draft) fileName() string { return filepath.Base(d.file.Path()) }

// unsaved reports whether the player has built something that is in no map file
// and no named save.
func (d *draft) unsaved() bool { return !reflect.DeepEqual(d.plan(), d.saved) }

func (d *draft) markSaved() { d.saved = d.plan() }

// poll calls reload when an editor has saved a map that can be run.
func (d *draft) poll(reload func(*maps.Document)) {
	if d.file == nil {
		return
	}
	text, differs, saved := d.file.Poll()
	if !saved {
		return
	}
	d.problems = nil
	if !differs {
		return
	}
	doc := maps.Parse(d.fileName(), text)
	d.problems = errorsIn(doc)
	switch {
	case d.problems != nil:
	case d.unsaved():
		d.shell.dialogs.Clear()
		d.shell.dialogs.Push(menu.Ask("draft.changed-title", d.shell.lang.T("draft.changed", "Name", doc.Name),
			menu.Choice{Label: "draft.keep"}, menu.Choice{Label: "draft.reload", Do: func() { reload(doc) }}))
	default:
		reload(doc)
	}
}

// showProblems lists what is wrong with the file.
func (d *draft) showProblems(f *ui.Frame) {
	const most = 3
	if d.problems == nil {
		return
	}
	showAlert(f, d.stage, f.T("draft.broken"), func(column *ui.Rect) {
		for _, p := range d.problems[:min(len(d.problems), most)] {
			menu.Problem(f, column, p)
		}
		if more := len(d.problems) - most; more > 0 {
			ui.CutTop(column, theme.Gap)
			f.Row(column, f.T("draft.more", "Count", lang.Number(more)), ui.Small)
		}
	})
}

// save writes the map, asking what it must, and calls then if it succeeds.
func (d *draft) save(then func()) {
	if d.file != nil {
		d.write(d.file, then)
		return
	}
	prompt := d.shell.lang.T("draft.name")
	if inBrowser {
		prompt = d.shell.lang.T("draft.download-name")
	}
	name := strings.ReplaceAll(strings.ToLower(store.FileName(d.shell.lang.Text(d.plan().Name))), " ", "-")
	d.shell.dialogs.Push(menu.Name("key.save-map", prompt, "my-"+name+".yaml", func(path string) {
		if ext := strings.ToLower(filepath.Ext(path)); ext != ".yaml" && ext != ".yml" {
			path += ".yaml"
		}
		if inBrowser {
			d.download(path, then)
		} else {
			d.write(mapfile.New(path, nil), then)
		}
	}))
}

// edited returns the map as it now stands, with its author's comments.
func (d *draft) edited() ([]byte, error) {
	if doc := maps.Parse("", d.text); doc.Plan != nil && d.text != nil {
		return doc.Marshal(d.plan())
	}
	return maps.Marshal(d.plan())
}

// wrote notes that the map has been saved, and tells the player.
func (d *draft) wrote(text []byte, notice string) {
	d.text, d.problems = text, nil
	d.markSaved()
	d.stage.Say(ui.Good, notice)
}

func (d *draft) download(name string, then func()) {
	text, err := d.edited()
	if err != nil {
		d.shell.showError(err)
		return
	}
	download(name, text)
	d.wrote(text, d.shell.lang.T("draft.downloaded", "Name", name))
	then()
}

func (d *draft) write(file *mapfile.File, then func()) {
	text, err := d.edited()
	finish := func(err error) {
		if err != nil {
			d.shell.showError(err)
			return
		}
		if file != d.file {
			d.file = file
			d.watch()
		}
		d.wrote(text, d.shell.lang.T("draft.saved", "Path", file.Path()))
		then()
	}
	if err == nil {
		err = file.Write(text)
	}
	if !errors.Is(err, mapfile.ErrChanged) {
		finish(err)
		return
	}
	d.shell.dialogs.Push(menu.Ask("draft.overwrite-title", d.shell.lang.T("draft.overwrite", "Name", filepath.Base(file.Path())),
		menu.Cancel, menu.Choice{Label: "draft.replace", Do: func() { finish(file.Overwrite(text)) }}))
}
