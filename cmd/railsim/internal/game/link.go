package game

import (
	"strings"
	"unicode"

	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/signalbox"
)

// followLink opens the bundled map that the page's address names, as if it had
// been chosen on the title screen.
func (l library) followLink(name string) {
	if name == "" {
		return
	}
	if e, ok := linkedEntry(name); ok {
		l.choose(e)
		return
	}
	s := l.shell
	s.dialogs.Push(menu.Ask("trouble.title", s.lang.T("trouble.no-such-link", "Name", signalbox.Shorten(name)), menu.OK))
}

// linkedEntry finds a bundled map by its name or its title. Links are typed by
// hand, and pick up the punctuation round them, so only letters and digits count.
func linkedEntry(name string) (menu.Entry, bool) {
	plain := func(s string) string {
		words := strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		return strings.TrimSuffix(strings.ToLower(strings.Join(words, "")), "yaml")
	}
	name = plain(name)
	for _, e := range catalogue() {
		if name != "" && (name == plain(e.Name) || name == plain(e.Title.In("en")) || name == plain(e.Title.In("ja"))) {
			return e, true
		}
	}
	return menu.Entry{}, false
}

// linkTo returns the name by which a link leads to a screen, or "".
func linkTo(s screen) string {
	if p, ok := s.(*play); ok {
		return p.mapID.Bundled
	}
	return ""
}
