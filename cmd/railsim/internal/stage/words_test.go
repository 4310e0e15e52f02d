package stage

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// kinds returns the values of a type's constants, from the world's source.
func kinds(t *testing.T, typeName string) (values []string) {
	files, _ := filepath.Glob("../../../../sim/*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range regexp.MustCompile(typeName+` += "(.+?)"`).FindAllSubmatch(source, -1) {
			values = append(values, string(m[1]))
		}
	}
	if len(values) == 0 {
		t.Fatalf("found no %s", typeName)
	}
	return values
}

// Aoba's platform ends at 120 m, and Bessho's runs from 1,380 to 1,480 m.
const meadows = `
start_time: "08:00"
nodes: {west: {at: [0, 0]}, yard: {at: [0, 500]}}
tracks:
  meadows: {from: west, to: joint, path: [{straight: 1000}]}
  marsh: {from: joint, path: [{straight: 3000}]}
  siding: {from: yard, path: [{straight: 300}]}
stations:
  a: {name: {en: Aoba, ja: 青葉}, platforms: {"1": {track: meadows, from: 20, to: 120}}}
  b: {name: {en: Bessho, ja: 別所}, platforms: {"1": {track: marsh, from: 380, to: 480}}}
trains:
  down: {stock: railcar, track: meadows, at: 500, stops: [{station: b, arrive: "08:10"}]}
  up: {stock: railcar, track: meadows, at: 900, facing: backward, stops: [a]}
`

var english, japanese = lang.New(lang.English), lang.New(lang.Japanese)

func worldOf(t *testing.T, text string) *sim.World {
	t.Helper()
	doc := maps.Parse("test.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return sim.New(doc.Layout)
}

func do(t *testing.T, w *sim.World, commands ...sim.Command) {
	t.Helper()
	for _, c := range commands {
		if err := w.Do(c); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryStatusAndRefusalIsWordedInJapanese(t *testing.T) {
	latin, west := regexp.MustCompile(`[a-z]{3}`), plan.Text{En: "West", Ja: "西"}
	for _, kind := range kinds(t, "StatusKind") {
		s := sim.Status{Kind: sim.StatusKind(kind), Where: plan.Text{En: "meadows 212 m"}, Toward: west}
		if text := status(japanese, s, "線路上", "上り"); latin.MatchString(text) {
			t.Errorf("status %s is %q", kind, text)
		}
	}
	w := Words{japanese, worldOf(t, meadows)}
	for _, kind := range kinds(t, "RefusalKind") {
		if text := w.Refusal(&sim.Refusal{Kind: sim.RefusalKind(kind), Message: "some English"}); latin.MatchString(text) {
			t.Errorf("refusal %s is %q", kind, text)
		}
	}
}

func TestARefusalNamesTheTrainInTheWay(t *testing.T) {
	for _, l := range []*lang.Lang{english, japanese} {
		w := Words{l, worldOf(t, meadows)}
		for _, kind := range []sim.RefusalKind{sim.Occupied, sim.ApproachLocked, sim.SwitchLocked, sim.TrackInUse} {
			if text := w.Refusal(&sim.Refusal{Kind: kind, Train: "down"}); !strings.Contains(text, "down") {
				t.Errorf("refusal %s is %q", kind, text)
			}
		}
	}
}

func TestARefusalNamesTheRouteOrTheClosureInTheWay(t *testing.T) {
	l, err := maps.Load("rush-hour")
	if err != nil {
		t.Fatal(err)
	}
	w := Words{english, sim.New(l)}
	w.World.Run(4*time.Minute + time.Second) // Platform 4 closes at 07:49.
	do(t, w.World, sim.SetRoute{Signal: "1", To: sim.Destination{Signal: "out-1"}})
	for platform, want := range map[string]string{"2": "the route from signal 1 is in the way", "4": "Platform 4 at Chuo is closed"} {
		err := w.World.Can(sim.SetRoute{Signal: "home", To: sim.Destination{Station: "chuo", Platform: platform}})
		if got := w.Refusal(err); !strings.Contains(got, want) {
			t.Errorf("the way to platform %s: %q, want %q", platform, got, want)
		}
	}
}

func TestAPlaceIsToldByTheStationsNearIt(t *testing.T) {
	w := Words{english, worldOf(t, meadows)}
	for _, c := range []struct {
		track string
		at    track.Dist
		want  string
	}{
		{"meadows", 5, "near Aoba"}, {"meadows", 60, "at Aoba"}, {"meadows", 212, "near Aoba"},
		{"meadows", 500, "between Aoba and Bessho"}, {"marsh", 10, "between Aoba and Bessho"},
		{"marsh", 2980, "2.5 km from Bessho"}, {"siding", 100, "on the line"},
	} {
		id, _ := w.World.Layout().TrackID(c.track)
		for _, facing := range []track.Facing{track.Forward, track.Backward} {
			if got := w.Place(track.Position{Track: id, At: c.at * track.Metre, Facing: facing}); got != c.want {
				t.Errorf("%s at %d m, facing %v, is %q, want %q", c.track, c.at, facing, got, c.want)
			}
		}
	}
}

func TestTheDrivenTrainIsYourTrain(t *testing.T) {
	world := worldOf(t, meadows)
	world.Run(time.Minute)
	do(t, world, sim.TakeOver{Train: "down"})
	up, _ := world.Train("up")
	en, ja := Words{english, world}, Words{japanese, world}
	braked := sim.Event{Kind: sim.ProtectionBraked, Train: "down"}
	passed := sim.Event{Kind: sim.PassedAtDanger, Train: "down", Where: "s1", Track: "meadows", At: 212 * track.Metre}
	for _, c := range [][2]string{
		{ja.Event(braked), "あなたの列車の保安装置が作動しました。"},
		{en.Event(passed), "Your train has passed a signal at danger near Aoba."},
		{en.Status(up), "Deadlocked between Aoba and Bessho, waiting for your train"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestAHeldTrainThatHasNotEnteredBlamesNoOther(t *testing.T) {
	l, err := maps.Load("rush-hour")
	if err != nil {
		t.Fatal(err)
	}
	w := Words{english, sim.New(l)}
	do(t, w.World, sim.Hold{Train: "local-2"})
	w.World.Run(2 * time.Minute)
	if held, _ := w.World.Train("local-2"); w.Status(held) != "Held by you before entering" {
		t.Errorf("the status is %q", w.Status(held))
	}
}

func TestABadEditIsExplainedInThePlayersLanguage(t *testing.T) {
	world := worldOf(t, meadows)
	err := world.Can(sim.Edit{Patch: plan.Patch{Signals: []plan.Change[plan.Signal]{{Put: &plan.Signal{ID: "7", Track: "404"}}}}})
	if text := (Words{japanese, world}).Refusal(err); strings.Contains(text, "track") || !strings.Contains(text, "404") {
		t.Errorf("%v: in Japanese it is %q", err, text)
	}
}
