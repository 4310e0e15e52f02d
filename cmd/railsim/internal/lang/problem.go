package lang

import (
	"cmp"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"railsim/assets"
	"railsim/internal/phrase"
	"railsim/maps"
	"railsim/sim/plan"
)

// Problem returns what is wrong with a plan, and what to do about it. The hint
// may be empty.
func (l *Lang) Problem(p plan.Problem) (message, hint string) { return l.translate(p.Translate) }

// MapProblem is like Problem, for a problem in a map's text.
func (l *Lang) MapProblem(p maps.Problem) (message, hint string) { return l.translate(p.Translate) }

// Cause returns why an import failed. What the system itself says stays in English.
func (l *Lang) Cause(err error) string {
	cause, _ := l.translate(func(translate func(string) string) (string, string) {
		return phrase.New("%v", err).In(translate), ""
	})
	return cause
}

func (l *Lang) translate(problem func(func(string) string) (string, string)) (message, hint string) {
	if l.code != Japanese {
		return problem(func(english string) string { return english })
	}
	message, hint = problem(func(english string) string { return cmp.Or(japaneseProblems()[english], english) })
	return closeUp(message), closeUp(hint)
}

var needlessSpace = regexp.MustCompile(`([\p{Han}\p{Hiragana}\p{Katakana}ー]) (\p{Hiragana})`)

// closeUp removes the space that sets a blank off from the particle after it,
// where the blank has been filled with Japanese. Quoted names stay as they are.
func closeUp(text string) string {
	parts := strings.Split(text, `"`)
	for i := 0; i < len(parts); i += 2 {
		parts[i] = needlessSpace.ReplaceAllString(parts[i], "$1$2")
	}
	return strings.Join(parts, `"`)
}

// japaneseProblems holds the Japanese for each English format. Problems have no
// ids, because their English lives beside the checks, for the command line too.
// The tests rule out its panic.
var japaneseProblems = sync.OnceValue(func() map[string]string {
	formats := map[string]string{}
	files, _ := fs.Glob(assets.Messages, "lang/problems/*.ja.yaml")
	for _, file := range files {
		text, _ := assets.Messages.ReadFile(file)
		if err := yaml.Unmarshal(text, &formats); err != nil {
			panic(file + ": " + err.Error())
		}
	}
	return formats
})
