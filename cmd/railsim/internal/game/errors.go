package game

import (
	"errors"
	"io/fs"
	"syscall"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/store"
	"railsim/maps"
	"railsim/sim"
)

var (
	errNotAFile = errors.New("it is a folder")
	errNoOrigin = errors.New("the map on which it began has errors")
)

// mapError is a map that cannot be run.
type mapError struct{ doc *maps.Document }

func (e mapError) Error() string { return e.doc.Err().Error() }
func (e mapError) Unwrap() error { return e.doc.Err() }

// errorsIn returns a map's problems, without the warnings.
func errorsIn(doc *maps.Document) (problems []maps.Problem) {
	for _, p := range doc.Problems {
		if !p.Warning {
			problems = append(problems, p)
		}
	}
	return problems
}

// gameFileError is a save or a replay that cannot be opened.
type gameFileError struct {
	name  string
	cause error
}

func (e *gameFileError) Error() string { return e.name + ": " + e.cause.Error() }
func (e *gameFileError) Unwrap() error { return e.cause }

// errorDialog tells the player about an error, and offers any other choices.
func errorDialog(l *lang.Lang, folder string, err error, others ...menu.Choice) menu.Dialog {
	if broken, ok := errors.AsType[mapError](err); ok {
		return menu.Problems(errorsIn(broken.doc))
	}
	return menu.Ask("trouble.title", explain(l, folder, err), append(others, menu.OK)...)
}

// explain words an error for the player. The folder is the store's.
func explain(l *lang.Lang, folder string, err error) string {
	damaged, isDamaged := errors.AsType[*store.DamagedError](err)
	game, isGame := errors.AsType[*gameFileError](err)
	file, isFile := errors.AsType[*fs.PathError](err)
	switch {
	case isDamaged && damaged.MovedTo == "":
		return l.T(contentTrouble(damaged.Cause), "Name", damaged.Name) + l.T("trouble.set-aside")
	case isDamaged:
		return l.T(contentTrouble(damaged.Cause), "Name", damaged.Name) + l.T("trouble.moved", "Path", damaged.MovedTo)
	case isGame:
		return l.T(contentTrouble(game.cause), "Name", game.name)
	case errors.Is(err, store.ErrGone):
		return l.T("trouble.gone")
	case errors.Is(err, store.ErrFull) && folder == "":
		return l.T("trouble.browser-full")
	case errors.Is(err, store.ErrFull), errors.Is(err, syscall.ENOSPC):
		return l.T("trouble.disk-full")
	case errors.Is(err, store.ErrBlocked) && folder == "":
		return l.T("trouble.browser-blocked")
	case errors.Is(err, store.ErrBlocked):
		return l.T("trouble.folder-blocked", "Path", folder)
	case isFile:
		return l.T(fileTrouble(file.Err), "Path", file.Path)
	}
	return l.T("trouble.unexpected", "Cause", err.Error())
}

// contentTrouble returns the id of the message for a file that was not understood.
func contentTrouble(cause error) string {
	switch {
	case errors.Is(cause, sim.ErrCutShort):
		return "trouble.cut-short"
	case errors.Is(cause, sim.ErrTooNew), errors.Is(cause, store.ErrTooNew):
		return "trouble.too-new"
	}
	return "trouble.damaged"
}

// fileTrouble returns the id of the message for what went wrong with a file.
func fileTrouble(cause error) string {
	switch {
	case errors.Is(cause, errTooLarge):
		return "trouble.too-large"
	case errors.Is(cause, errNotAFile), errors.Is(cause, syscall.EISDIR):
		return "trouble.not-a-file"
	case errors.Is(cause, fs.ErrNotExist):
		return "trouble.missing"
	case errors.Is(cause, fs.ErrPermission):
		return "trouble.forbidden"
	}
	return "trouble.file"
}
