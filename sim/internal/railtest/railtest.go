// Package railtest makes small railways for tests that need no world.
//
// A place is text that names a way. It is a signal's id, for the way that ends at
// that signal, or a track, a direction and a distance in metres, for the way that
// runs over that point: "main>300" forward, and "main<300" backward.
package railtest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/internal/section"
	"railsim/sim/plan"
	"railsim/track"
)

// Loop is a single line that runs east through one passing loop, with no trains.
// Its signals are named for their track and the direction of the trains.
const Loop = `
nodes:
  w: {at: [0, 0], heading: 0}
tracks:
  west: {from: w, to: a, path: [{straight: 1000}]}
  main: {from: a, to: b, path: [{straight: 700}]}
  loop: {from: a, to: b, path: [{shift: {left: 5, over: 100}}, {straight: 500}, {shift: {right: 5, over: 100}}]}
  east: {from: b, to: e, path: [{straight: 1000}]}
signals:
  west-east: {track: west, at: 800}
  main-east: {track: main, at: 570}
  loop-east: {track: loop, at: 570}
  east-east: {track: east, at: 500}
  east-west: {track: east, at: 200, facing: backward}
  main-west: {track: main, at: 130, facing: backward}
  loop-west: {track: loop, at: 130, facing: backward}
  west-west: {track: west, at: 500, facing: backward}
stations:
  west: {platforms: {"1": {track: west, from: 100, to: 300}}}
  mid: {platforms: {"1": {track: main, from: 150, to: 550}, "2": {track: loop, from: 150, to: 550}}}
  east: {platforms: {"1": {track: east, from: 700, to: 900}}}
`

// Layout compiles a map, which must have no error.
func Layout(t testing.TB, yaml string) *plan.Layout {
	t.Helper()
	doc := maps.Parse("test.yaml", []byte(yaml))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return doc.Layout
}

// Railway is a map, cut into sections at its signals and platforms.
type Railway struct {
	*section.Graph
	Layout *plan.Layout

	t testing.TB
}

// New returns the railway of a map.
func New(t testing.TB, yaml string) *Railway {
	t.Helper()
	l := Layout(t, yaml)
	var signals []section.Signal
	for _, s := range l.Signals {
		signals = append(signals, section.Signal{Position: s.Position, Fouling: s.Fouling})
	}
	var platforms []track.Span
	for _, s := range l.Stations {
		for _, p := range s.Platforms {
			platforms = append(platforms, p.Span)
		}
	}
	return &Railway{section.Cut(l.Net, signals, platforms, nil), l, t}
}

// Position returns the point that a place names.
func (r *Railway) Position(place string) track.Position {
	r.t.Helper()
	if i := r.signal(place); i >= 0 {
		return r.Layout.Signals[i].Position
	}
	facing := track.Forward
	if strings.Contains(place, "<") {
		facing = track.Backward
	}
	name, metres, _ := strings.Cut(strings.Replace(place, "<", ">", 1), ">")
	id, known := r.Layout.TrackID(name)
	at, err := strconv.ParseFloat(metres, 64)
	if !known || err != nil {
		r.t.Fatalf("there is no place %q", place)
	}
	return track.Position{Track: id, At: track.DistOf(at), Facing: facing}
}

func (r *Railway) signal(id string) int {
	return slices.IndexFunc(r.Layout.Signals, func(s plan.PlacedSignal) bool { return s.ID == id })
}

// Way returns the way that a place names. Where two meet, it is the one that ends there.
func (r *Railway) Way(place string) section.Way {
	r.t.Helper()
	back, ok := r.Leaving(r.Position(place).Reverse())
	if !ok {
		r.t.Fatalf("no way runs over %q", place)
	}
	return back.Reverse()
}

// Ways returns the fewest ways that lead through some places, with the first and the last.
func (r *Railway) Ways(places ...string) []section.Way {
	r.t.Helper()
	path := []section.Way{r.Way(places[0])}
	for _, place := range places[1:] {
		for queue := [][]section.Way{path}; ; queue = queue[1:] {
			if len(queue) == 0 || len(queue[0]) > 2*len(r.Sections) {
				r.t.Fatalf("no path leads to %q", place)
			}
			path = queue[0]
			if path[len(path)-1] == r.Way(place) {
				break
			}
			for _, next := range r.Next(path[len(path)-1]) {
				queue = append(queue, append(slices.Clip(path), next))
			}
		}
	}
	return path
}

// Tracks returns the names of the tracks along a path, with spaces between.
func (r *Railway) Tracks(path []section.Way) string {
	var names []string
	for _, w := range path {
		names = append(names, r.Net.Tracks[r.End(w).Track].Name)
	}
	return strings.Join(slices.Compact(names), " ")
}

// Equal fails a test unless two values are equal.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// EqualLists fails a test unless two lists are equal.
func EqualLists[T comparable](t testing.TB, what string, got, want []T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
