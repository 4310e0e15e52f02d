package game

import (
	"slices"
	"strings"
	"time"

	"railsim/cmd/railsim/internal/importer"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// startImport makes a map of some sources, or adds a feed to the map that was just
// imported or is in play. A game stays as it is until the player starts the new one.
func (s *shell) startImport(sources importer.Sources) {
	var base importer.Base
	p, playing := s.screen.(*play)
	refuse := func(why string) { s.dialogs.Push(menu.Ask("import.failed-title", why, menu.OK)) }
	switch {
	case len(sources.Data) > 1 || len(sources.Feeds) > 1:
		refuse(s.lang.T("import.one-at-a-time"))
		return
	case sources.Data != nil:
	case sources.Tiles != nil:
		refuse(s.lang.T("import.heights-alone"))
		return
	case s.imported != nil:
		base = importer.Base{Name: s.imported.Name, Text: s.imported.Text, Layout: s.imported.Layout}
	case !playing:
		refuse(s.lang.T("import.map-first"))
		return
	default:
		base = importer.Base{Name: s.lang.Text(p.entry.Title), Text: p.draft.text, Layout: p.stage.World.Layout()}
	}
	s.cancelImport()
	s.importing = importer.Start(sources, base)
	s.dialogs.Push(s.importProgress(s.importing, strings.Join(slices.Concat(sources.Data, sources.Feeds), ", ")))
}

func (s *shell) cancelImport() {
	if s.importing != nil {
		s.importing.Cancel()
		s.importing = nil
	}
}

// importProgress is the dialog that follows a job, and then shows what came of it.
func (s *shell) importProgress(job *importer.Job, names string) menu.Dialog {
	return func(f *ui.Frame) bool {
		if job != s.importing { // Another drop has taken its place.
			return true
		}
		cancelled := menu.Progress(f, "importing", 420, job.Progress(), func(column *ui.Rect) {
			f.Row(column, names, ui.Small.In(theme.Accent))
			f.Row(column, f.T("import.working"), ui.Heading)
		})
		result := job.Result()
		if cancelled || result != nil {
			s.cancelImport()
		}
		if !cancelled && result != nil {
			s.finishImport(result)
		}
		return s.importing == nil
	}
}

func (s *shell) finishImport(r *importer.Result) {
	switch {
	case r.Err != nil:
		s.dialogs.Push(menu.Ask("import.failed-title", s.lang.T("import.failed", "Name", r.Source, "Cause", s.lang.Cause(r.Err)), menu.OK))
	case r.Map.Err() != nil:
		s.showError(mapError{r.Map})
	default:
		s.imported = r.Map
		s.dialogs.Push(s.importSummary(r))
	}
}

// importSummary is the dialog that tells what a new map has, and starts its game.
func (s *shell) importSummary(r *importer.Result) menu.Dialog {
	l := r.Map.Layout
	timed := !r.Date.IsZero()
	times, chosen := startTimes(l)
	if !timed {
		chosen = 0
	}
	var labels []string
	for _, at := range times {
		labels = append(labels, lang.Minute(at))
	}
	start := menu.Choice{Label: "menu.start", Do: func() {
		p, err := playText(s, r.Map, store.MapID{Name: r.Map.Name}, nil)
		if err == nil && chosen > 0 {
			p, err = p.from(times[chosen])
		}
		if err == nil {
			p.draft.saved = nil // It is in no file yet.
		}
		s.switchTo(p, err)
	}}
	return func(f *ui.Frame) (done bool) {
		if r.Map != s.imported { // A feed has been added to it.
			return true
		}
		menu.Sheet(f, "imported", 460, func(column *ui.Rect) {
			fact := func(label, value string) {
				line := ui.CutTop(column, ui.Body.Font.Height()+4)
				f.Text(line, label, ui.Soft)
				f.Text(line, value, ui.Strong.Right())
			}
			f.Row(column, f.T("import.done"), ui.Small.In(theme.Accent))
			f.Paragraph(column, f.Lang.Text(l.Plan.Name), ui.Heading)
			ui.CutTop(column, theme.Gap)
			fact(f.T("import.track"), lang.Distance(l.Length().Metres()))
			fact(f.T("import.stations"), lang.Number(l.CountStations()))
			if n := len(l.Plan.Scenery.Buildings); n > 0 {
				fact(f.T("import.buildings"), lang.Number(n))
			}
			if timed {
				fact(f.T("import.day"), r.Date.Format(time.DateOnly))
				ui.CutTop(column, theme.Gap)
				f.Choice(ui.CutTop(column, f.Target(ui.ButtonHeight+4)), f.T("import.start-at"), labels, &chosen)
			}
			ui.CutTop(column, theme.Gap)
			if !timed {
				f.Paragraph(column, f.T("import.next"), ui.Small)
			}
			f.Paragraph(column, f.T("import.keep"), ui.Small)
			f.StartHere()
			done = menu.Buttons(f, column, start, menu.Cancel)
		})
		if done || f.Pressed(ui.Back) {
			s.imported = nil
		}
		return s.imported == nil
	}
}

// startTimes lists a map's start and the whole hours after it at which a game can
// begin, with the index of the morning's peak, or else 0.
func startTimes(l *plan.Layout) (times []plan.Clock, peak int) {
	const hour = plan.Clock(3600)
	times = []plan.Clock{l.Start}
	for at := (l.Start/hour + 1) * hour; at < 24*hour && l.CanBegin(at) == nil; at += hour {
		times = append(times, at)
	}
	return times, max(0, slices.Index(times, 8*hour))
}
