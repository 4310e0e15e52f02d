// Package lang words the game in the player's language.
//
// A message has a dotted id, such as "menu.continue", and may have named
// blanks, such as {{.Train}}. The messages are in assets/lang.
package lang

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/jeandeaual/go-locale"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v4"
	"golang.org/x/text/language"

	"railsim/assets"
	"railsim/sim/plan"
)

// The codes of the languages that the game speaks.
const (
	English  = "en"
	Japanese = "ja"
)

// Lang is one language's messages. It is for one goroutine.
type Lang struct {
	code      string
	localizer *i18n.Localizer
	recent    map[string]string // A screen asks for the same few in every frame.
}

// New returns the language that best suits the locales, such as "ja-JP", given
// in order of preference. It is English if none suits.
func New(locales ...string) *Lang {
	spoken := []language.Tag{language.English, language.Japanese}
	_, i := language.MatchStrings(language.NewMatcher(spoken), locales...)
	code := spoken[i].String()
	return &Lang{code, i18n.NewLocalizer(bundle(), code), map[string]string{}}
}

// System returns the language that best suits the user's locale.
func System() *Lang {
	locales, _ := locale.GetLocales() // An unknown locale means English.
	return New(locales...)
}

// Code returns English or Japanese.
func (l *Lang) Code() string { return l.code }

// T returns the message with the given id. Its blanks are filled from pairs of
// name and value:
//
//	l.T("time.both", "M", "2", "S", "05")
//
// An unknown id is returned as it is.
func (l *Lang) T(id string, blanks ...string) string {
	key := id + "\x00" + strings.Join(blanks, "\x00")
	if s, ok := l.recent[key]; ok {
		return s
	}
	data := make(map[string]string, len(blanks)/2)
	for i := 0; i+1 < len(blanks); i += 2 {
		data[blanks[i]] = blanks[i+1]
	}
	s, err := l.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: data})
	if err != nil {
		s = id
	}
	if len(l.recent) > 1000 {
		clear(l.recent)
	}
	l.recent[key] = s
	return s
}

// Text returns a map author's words.
func (l *Lang) Text(t plan.Text) string { return t.In(l.code) }

// bundle parses the embedded messages. The tests rule out its panic.
var bundle = sync.OnceValue(func() *i18n.Bundle {
	b := i18n.NewBundle(language.English)
	b.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
	files, _ := fs.Glob(assets.Messages, "lang/*.yaml")
	for _, file := range files {
		if _, err := b.LoadMessageFileFS(assets.Messages, file); err != nil {
			panic(file + ": " + err.Error())
		}
	}
	return b
})
