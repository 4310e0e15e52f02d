package rehearsal

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

var update = flag.Bool("update", false, "record the replays under maps again")

// A player looks at the world once in each glance, and may give one command.
type player interface{ play(*sim.World) error }

const glance = 200 * time.Millisecond

type idle struct{}

func (idle) play(*sim.World) error { return nil }

// winners returns a good player for each scenario.
func winners() map[string]player {
	return map[string]player{
		"first-stop":  &driver{},
		"two-curves":  &driver{},
		"mountain":    &driver{},
		"express":     &driver{},
		"crossing":    crossing(),
		"rush-hour":   stationmaster{},
		"first-line":  firstLine(),
		"estuary":     estuary(0, loop(xy(-350, 1560)), trains(2)),
		"long-valley": longValley("emu", loop(ichinose), trains(2), loop(ninose), trains(3)),

		"seaside-local":  &driver{},
		"last-train":     &driver{},
		"city-tram":      &driver{gentle: true},
		"feeder":         feeder(xy(615, 790), "railcar"),
		"zigzag":         &driver{},
		"timber":         &driver{},
		"lost-time":      &driver{},
		"yellows":        &driver{pace: between(4200*track.Metre, 14000*track.Metre, 56)},
		"three-hundred":  &driver{},
		"shrine-special": shrineSpecial(),
		"castle-gate":    castleGate(),
		"clear-run":      clearRun(),
		"overtaking":     overtaking(),
		"single-line":    singleLine(),

		"temple-point": roundTheTemple(),
		"tea-train":    roundTheInn(),
		"old-capital":  southOfTheTomb(),
	}
}

// layouts holds each map by name once it is compiled.
var layouts sync.Map

func load(t *testing.T, name string) *plan.Layout {
	t.Helper()
	if layout, ok := layouts.Load(name); ok {
		return layout.(*plan.Layout)
	}
	layout, err := maps.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	layouts.Store(name, layout)
	return layout
}

// driven returns the train of a driving scenario.
func driven(w *sim.World) sim.Train {
	t, _ := w.Train(w.Layout().Plan.Scenario.Train)
	return t
}

// rehearse plays a scenario to its end.
func rehearse(t *testing.T, name string, p player) *sim.World {
	t.Helper()
	w := sim.New(load(t, name))
	w.Run(w.Begins().Duration())
	for !w.Game().Over() {
		if err := p.play(w); err != nil {
			t.Fatalf("%s, at %s: %v", name, clockOf(w), err)
		}
		w.Run(glance)
	}
	g := w.Game()
	t.Logf("%s: %v after %v, with %d points %v", name, g.Ending, w.Now().Duration(), g.Score, g.Losses)
	return w
}

func clockOf(w *sim.World) string {
	c := w.Clock(w.Now())
	return fmt.Sprintf("%02d:%02d:%02d", c/3600, c/60%60, c%60)
}

// scenarios returns the names of the bundled maps that can be won.
func scenarios(t *testing.T) (names []string) {
	for _, name := range maps.Bundled() {
		if s := load(t, name).Plan.Scenario; s != nil && len(s.Goals) > 0 {
			names = append(names, name)
		}
	}
	return names
}

func TestEachScenarioHasAThreeStarReplay(t *testing.T) {
	players := winners()
	for _, name := range scenarios(t) {
		t.Run(name, func(t *testing.T) {
			if players[name] == nil {
				t.Fatal("it has no scripted player")
			}
			winner := reader{players[name], map[plan.Text]bool{}}
			played, path := rehearse(t, name, winner), replayOf(name)
			for _, hint := range played.Game().Scenario.Hints {
				if !winner.read[hint.Text] {
					t.Errorf("a good player is never shown %q", hint.Text.En)
				}
			}
			if *update {
				var file bytes.Buffer
				if err := played.Record(&file); err != nil {
					t.Fatal(err)
				}
				if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			replayed, err := replay(path)
			if err != nil || replayed.Hash() != played.Hash() {
				t.Fatalf("the replay is out of date (%v): run this test with -update", err)
			}
			if g := replayed.Game(); !g.Won() || g.Stars != 3 {
				t.Errorf("%v, with %d stars", g.Ending, g.Stars)
			}
		})
	}
}

// replayOf returns the path of a scenario's replay, which lies beside its file.
func replayOf(name string) string {
	const folder = "../../../../maps"
	if found, _ := filepath.Glob(filepath.Join(folder, "campaign", "*", name+".yaml")); len(found) > 0 {
		return strings.TrimSuffix(found[0], ".yaml") + ".replay"
	}
	return filepath.Join(folder, name+".replay")
}

func replay(path string) (*sim.World, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	r, err := sim.OpenReplay(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	return r.World(), r.Verify()
}

// A reader is a player who notes each hint that is shown.
type reader struct {
	player
	read map[plan.Text]bool
}

func (r reader) play(w *sim.World) error {
	r.read[w.Game().Hint] = true
	return r.player.play(w)
}

func TestDoingNothingWinsNoScenario(t *testing.T) {
	for _, name := range scenarios(t) {
		if rehearse(t, name, idle{}).Game().Won() {
			t.Errorf("%s was won", name)
		}
	}
}
