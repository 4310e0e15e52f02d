package booking

import (
	"fmt"
	"strings"

	"railsim/sim/plan"
)

// Few is how many of a long list a summary shows.
const Few = 5

// SomeOf lists the first few names, and counts the rest.
func SomeOf(names []string) string {
	var quoted []string
	for _, name := range names[:min(len(names), Few)] {
		quoted = append(quoted, fmt.Sprintf("%.60q", name))
	}
	list := strings.Join(quoted, ", ")
	if len(names) > Few {
		list += fmt.Sprintf(" and %d more", len(names)-Few)
	}
	return list
}

// StartNote returns a line that tells of a map's new start, or "" for nil.
func StartNote(start *plan.Clock) string {
	if start == nil {
		return ""
	}
	return fmt.Sprintf("The map now starts at %v, before its first train.\n", *start)
}
