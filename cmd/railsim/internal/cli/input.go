package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
)

// load compiles a map, and prints what is wrong with it.
func (env *Env) load(name string) (*plan.Layout, error) {
	doc, err := maps.Open(name)
	if err != nil {
		return nil, err
	}
	if err := doc.Err(); err != nil {
		fmt.Fprintln(env.Stderr, err)
		return nil, errReported
	}
	if n := len(doc.Problems); n > 0 {
		fmt.Fprintf(env.Stderr, "railsim: the map has %s; see railsim check %s\n", count(n, "warning"), name)
	}
	return doc.Layout, nil
}

func trackNamed(l *plan.Layout, name string) (track.ID, error) {
	if id, ok := l.TrackID(name); ok {
		return id, nil
	}
	var names []string
	for _, t := range l.Net.Tracks {
		names = append(names, t.Name)
	}
	return 0, unknown("track", name, names)
}

// unknown refuses an id that was typed, and offers the nearest that exist.
func unknown(kind, name string, names []string) error {
	const most = 8
	if len(names) == 0 {
		return usagef("the map has no %ss", kind)
	}
	slices.SortStableFunc(names, func(a, b string) int {
		return levenshtein.ComputeDistance(name, a) - levenshtein.ComputeDistance(name, b)
	})
	if len(names) > most {
		names = append(names[:most], "…")
	}
	return usagef("there is no %s %q; the map has %s", kind, name, strings.Join(names, ", "))
}
