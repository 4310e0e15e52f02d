// Package notes counts what an import kept, merged, dropped and invented.
package notes

import (
	"fmt"
	"slices"
	"strings"
)

// An Outcome is what became of something in the data.
type Outcome string

const (
	Kept     Outcome = "kept"
	Merged   Outcome = "merged"
	Dropped  Outcome = "dropped"
	Invented Outcome = "invented"
)

// note counts things of one kind that had one outcome.
type note struct {
	Outcome Outcome
	what    string // "(s)" marks a plural ending
	count   int
}

// List is the notes of an import, in the order in which each was first made.
type List []note

// Count adds one to a note.
func (l *List) Count(o Outcome, what string) { l.Add(o, what, 1) }

// Add adds some to a note.
func (l *List) Add(o Outcome, what string, count int) {
	if count == 0 {
		return
	}
	i := slices.IndexFunc(*l, func(n note) bool { return n.Outcome == o && n.what == what })
	if i < 0 {
		i, *l = len(*l), append(*l, note{o, what, 0})
	}
	(*l)[i].count += count
}

func (n note) String() string {
	endings := strings.NewReplacer("(s)", "s", "(es)", "es")
	if n.count == 1 {
		endings = strings.NewReplacer("(s)", "", "(es)", "")
	}
	return fmt.Sprint(n.count, " ", endings.Replace(n.what))
}

// Plural counts some things, as in plural(2, "signal(s)").
func Plural(count int, what string) string { return note{what: what, count: count}.String() }
