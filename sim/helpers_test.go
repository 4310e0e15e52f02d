package sim_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
)

// fataler is a test, a benchmark or a property test.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func layoutOf(t fataler, yaml string) *plan.Layout {
	t.Helper()
	doc := maps.Parse("test.yaml", []byte(yaml))
	if err := doc.Err(); err != nil {
		t.Fatalf("%v", err)
	}
	return doc.Layout
}

func worldOf(t fataler, yaml string) *sim.World {
	t.Helper()
	return sim.New(layoutOf(t, yaml))
}

func trainOf(t fataler, w *sim.World, id string) sim.Train {
	t.Helper()
	train, ok := w.Train(id)
	if !ok {
		t.Fatalf("there is no train %q", id)
	}
	return train
}

func do(t fataler, w *sim.World, c sim.Command) {
	t.Helper()
	if err := w.Do(c); err != nil {
		t.Fatalf("%#v: %v", c, err)
	}
}

// runUntil steps a world until a condition holds, which must be within limit.
func runUntil(t fataler, w *sim.World, limit time.Duration, done func() bool) {
	t.Helper()
	for end := w.Now().Duration() + limit; !done(); w.Step() {
		if w.Now().Duration() > end {
			t.Fatalf("still waiting after %v\n%s", limit, statuses(w))
		}
	}
}

func statuses(w *sim.World) string {
	var b strings.Builder
	for _, t := range w.Trains() {
		fmt.Fprintf(&b, "%s (%d calls): %v\n", t.ID(), len(t.Calls()), t.Status())
	}
	return b.String()
}

func wantNoIncident(t fataler, w *sim.World) {
	t.Helper()
	if s := w.Summary(); len(s.Incidents) > 0 {
		t.Fatalf("after %g s, %s\n%s", s.Incidents[0].Time, s.Incidents[0].Message, statuses(w))
	}
}

func resumed(t fataler, w *sim.World) *sim.World {
	t.Helper()
	var file bytes.Buffer
	if err := w.Save(&file); err != nil {
		t.Fatalf("%v", err)
	}
	again, err := sim.Restore(&file)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return again
}

// A sketch is a map in the making.
type sketch struct{ nodes, tracks, signals, stations, stock, trains []string }

func add(list *[]string, format string, args ...any) {
	*list = append(*list, fmt.Sprintf(format, args...))
}

func (s *sketch) String() string {
	var b strings.Builder
	for i, list := range [][]string{s.nodes, s.tracks, s.signals, s.stations, s.stock, s.trains} {
		if len(list) > 0 {
			key := []string{"nodes", "tracks", "signals", "stations", "stock", "trains"}[i]
			fmt.Fprintf(&b, "%s:\n  %s\n", key, strings.Join(list, "\n  "))
		}
	}
	return b.String()
}

// A singleLine runs east from a two-platform terminus "west", through loops
// whose tracks are main1, loop1 and so on, to another, "east".
type singleLine struct {
	loops    int
	partWay  bool // the single line has signals along it
	halts    bool // each loop is a station, "halt1" and so on
	unsigned bool // there are no signals at all
}

func (l singleLine) sketch() *sketch {
	s := &sketch{}
	signal := func(id, track string, at int, facing string) {
		if !l.unsigned {
			add(&s.signals, "%s: {track: %s, at: %d, facing: %s}", id, track, at, facing)
		}
	}
	const platforms = `%s: {platforms: {"1": {track: %s, from: %d, to: %d}, "2": {track: %s, from: %[3]d, to: %[4]d}}}`
	add(&s.nodes, "b0: {at: [0, 0], heading: 0}")
	for i := 0; i <= l.loops; i++ {
		add(&s.tracks, "line%d: {from: b%[1]d, to: a%d, path: [{straight: 2400}]}", i, i+1)
		for _, at := range []int{800, 1600} {
			if l.partWay {
				signal(fmt.Sprintf("e%d_%d", i, at), fmt.Sprint("line", i), at, "forward")
				signal(fmt.Sprintf("w%d_%d", i, at), fmt.Sprint("line", i), at, "backward")
			}
		}
		if i == 0 {
			continue
		}
		add(&s.tracks, "main%d: {from: a%[1]d, to: b%[1]d, path: [{straight: 500}]}", i)
		add(&s.tracks, "loop%d: {from: a%[1]d, to: b%[1]d, path: [{shift: {left: 4.5, over: 80}}, {straight: 340}, connect]}", i)
		for _, track := range []string{fmt.Sprint("main", i), fmt.Sprint("loop", i)} {
			signal(track+"e", track, 400, "forward")
			signal(track+"w", track, 100, "backward")
		}
		if l.halts {
			add(&s.stations, platforms, fmt.Sprint("halt", i), fmt.Sprint("main", i), 120, 380, fmt.Sprint("loop", i))
		}
	}
	for _, end := range [][2]string{{"west", "from: b0, reverse: true"}, {"east", fmt.Sprint("from: a", l.loops+1)}} {
		name := end[0]
		add(&s.tracks, "%s1: {%s, path: [{straight: 400}]}", name, end[1])
		add(&s.tracks, "%s2: {%s, path: [{shift: {left: 4.5, over: 80}}, {straight: 320}]}", name, end[1])
		signal(name+"1", name+"1", 110, "backward")
		signal(name+"2", name+"2", 110, "backward")
		add(&s.stations, platforms, name, name+"1", 130, 380, name+"2")
	}
	return s
}

// stops lists the calls of a shuttle that next goes east, or west, from a place
// along the line: 0 is west, and loops+1 is east.
func (l singleLine) stops(from int, east bool) string {
	var calls []string
	for at := from; len(calls) == 0 || len(calls) < 2 || l.halts && len(calls) < 2*l.loops+2; {
		if at == 0 || at == l.loops+1 {
			east = at == 0
		}
		if east {
			at++
		} else {
			at--
		}
		switch {
		case at == 0:
			calls = append(calls, "{station: west}")
		case at == l.loops+1:
			calls = append(calls, "{station: east}")
		case l.halts:
			calls = append(calls, fmt.Sprintf("{station: halt%d}", at))
		}
	}
	return strings.Join(calls, ", ")
}

// crowded fills both termini, and one track of each loop. Bits of choice say
// which track that is, and which way its train faces.
func (l singleLine) crowded(choice int) *sketch {
	s := l.sketch()
	const train = "%s: {stock: railcar, track: %[1]s, at: %d, facing: %s, stops: [%s], then: repeat}"
	for _, n := range []string{"1", "2"} {
		add(&s.trains, train, "west"+n, 130, "backward", l.stops(0, true))
		add(&s.trains, train, "east"+n, 380, "forward", l.stops(l.loops+1, false))
	}
	for i := 1; i <= l.loops; i, choice = i+1, choice>>2 {
		track := fmt.Sprint([]string{"main", "loop"}[choice&1], i)
		if choice&2 == 0 {
			add(&s.trains, train, track, 370, "forward", l.stops(i, true))
		} else {
			add(&s.trains, train, track, 130, "backward", l.stops(i, false))
		}
	}
	return s
}

func eachLine(t *testing.T, loops []int, test func(*testing.T, singleLine)) {
	for _, n := range loops {
		for _, l := range []singleLine{{n, false, false, false}, {n, true, false, false}, {n, true, true, false}, {n, false, true, true}} {
			t.Run(fmt.Sprintf("%+v", l), func(t *testing.T) { test(t, l) })
		}
	}
}

// firstDifference shows where two worlds' saves first differ.
func firstDifference(a, b *sim.World) string {
	var text [2]string
	for i, w := range []*sim.World{a, b} {
		var file strings.Builder
		if err := w.Save(&file); err != nil {
			return err.Error()
		}
		_, text[i], _ = strings.Cut(file.String(), "\n")
	}
	i := 0
	for i < min(len(text[0]), len(text[1])) && text[0][i] == text[1][i] {
		i++
	}
	around := func(s string) string { return s[max(0, i-200):min(len(s), i+200)] }
	return "\n" + around(text[0]) + "\n" + around(text[1])
}
