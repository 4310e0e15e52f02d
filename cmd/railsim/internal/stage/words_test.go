package stage

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"railsim/cmd/railsim/internal/lang"
	"railsim/sim"
	"railsim/sim/plan"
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

func TestEveryStatusAndRefusalIsWordedInJapanese(t *testing.T) {
	ja, english := lang.New(lang.Japanese), regexp.MustCompile(`[a-z]{3}`)
	west := plan.Text{En: "West", Ja: "西"}
	for _, kind := range kinds(t, "StatusKind") {
		if text := Status(ja, sim.Status{Kind: sim.StatusKind(kind), Where: west, Toward: west}); english.MatchString(text) {
			t.Errorf("status %s is %q", kind, text)
		}
	}
	for _, kind := range kinds(t, "RefusalKind") {
		if text := Refusal(ja, &sim.Refusal{Kind: sim.RefusalKind(kind), Message: "?"}); text == "?" || english.MatchString(text) {
			t.Errorf("refusal %s is %q", kind, text)
		}
	}
}

func TestARefusalNamesTheTrainInTheWay(t *testing.T) {
	for _, l := range []*lang.Lang{lang.New(lang.English), lang.New(lang.Japanese)} {
		for _, kind := range []sim.RefusalKind{sim.Occupied, sim.ApproachLocked, sim.SwitchLocked, sim.TrackInUse} {
			if text := Refusal(l, &sim.Refusal{Kind: kind, Train: "goods-7"}); !strings.Contains(text, "goods-7") {
				t.Errorf("refusal %s is %q", kind, text)
			}
		}
	}
}
