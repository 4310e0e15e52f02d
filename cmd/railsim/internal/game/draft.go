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
	doc      *maps.Document // nil for a saved game, which keeps no text
	file     *mapfile.File  // nil until the map has a file
	safe     *plan.Plan     // the plan as last opened or saved
	problems []maps.Problem // the errors in the file, while it is broken
}

// watch starts to notice saves of the map's file, if it has one.
func (d *draft) watch() {
	if d.file == nil {
		return
	}
	if err := d.file.Watch(); err != nil {
		d.stage.Say(ui.Bad, d.shell.lang.T("draft.unwatched", "Cause", err.Error()))
	}
}

func (d *draft) close() {
	if d.file != nil {
		d.file.Close()
	}
}

func (d *draft) plan() *plan.Plan { return d.stage.World.Layout().Plan }

// unsaved reports whether the player has built something that is in no file.
func (d *draft) unsaved() bool { return !reflect.DeepEqual(d.plan(), d.safe) }

// poll calls reload when an editor has saved a map that can be run.
func (d *draft) poll(reload func(*maps.Document)) {
	if d.file == nil {
		return
	}
	text, differs, saved := d.file.Saved()
	if !saved {
		return
	}
	if d.problems = nil; !differs {
		return
	}
	doc := maps.Parse(filepath.Base(d.file.Path()), text)
	for _, p := range doc.Problems {
		if !p.Warning {
			d.problems = append(d.problems, p)
		}
	}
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
	card := f.Stack(d.stage.Banner, ui.Top, d.stage.Banner.W, func(column *ui.Rect) {
		f.Row(column, f.T("draft.broken"), ui.Strong.In(theme.Bad))
		for _, p := range d.problems[:min(len(d.problems), most)] {
			ui.CutTop(column, theme.Gap)
			f.Paragraph(column, firstLine(p), ui.Body)
			f.Paragraph(column, p.Hint, ui.Small)
		}
		if more := len(d.problems) - most; more > 0 {
			ui.CutTop(column, theme.Gap)
			f.Row(column, f.T("draft.more", "Count", lang.Number(more)), ui.Small)
		}
	})
	f.Outline(card, theme.Radius, 2, theme.Bad)
	ui.CutTop(&d.stage.Banner, card.H+theme.Gap)
}

// save writes the map, asking what it must, and calls then if it succeeds.
func (d *draft) save(then func()) {
	if d.file != nil {
		d.write(d.file, then)
		return
	}
	name := strings.ReplaceAll(strings.ToLower(store.FileName(d.shell.lang.Text(d.plan().Name))), " ", "-")
	d.shell.dialogs.Push(menu.Name("key.save-map", d.shell.lang.T("draft.name"), "my-"+name+".yaml", func(path string) {
		if ext := strings.ToLower(filepath.Ext(path)); ext != ".yaml" && ext != ".yml" {
			path += ".yaml"
		}
		d.write(mapfile.New(path, nil), then)
	}))
}

func (d *draft) write(file *mapfile.File, then func()) {
	marshal := maps.Marshal
	if d.doc != nil {
		marshal = d.doc.Marshal
	}
	edited, name := d.plan(), filepath.Base(file.Path())
	text, err := marshal(edited)
	finish := func(err error) {
		if err != nil {
			d.shell.complain(err)
			return
		}
		d.doc, d.safe, d.problems = maps.Parse(name, text), edited, nil
		d.stage.Say(ui.Good, d.shell.lang.T("draft.saved", "Path", file.Path()))
		then()
	}
	if err != nil || store.Download(name, text) {
		finish(err)
		return
	}
	written := func(err error) {
		if err == nil && file != d.file {
			d.file = file
			d.watch()
		}
		finish(err)
	}
	if err := file.Write(text); !errors.Is(err, mapfile.ErrChanged) {
		written(err)
		return
	}
	d.shell.dialogs.Push(menu.Ask("draft.overwrite-title", d.shell.lang.T("draft.overwrite", "Name", name),
		menu.Cancel, menu.Choice{Label: "draft.replace", Do: func() { written(file.Overwrite(text)) }}))
}

// leave calls then, after asking about any unsaved work.
func (d *draft) leave(then func()) {
	if !d.unsaved() {
		then()
		return
	}
	d.shell.dialogs.Push(menu.Ask("draft.unsaved-title", d.shell.lang.T("draft.unsaved"),
		menu.Choice{Label: "key.save-map", Do: func() { d.save(then) }},
		menu.Choice{Label: "draft.discard", Do: then},
		menu.Cancel))
}
