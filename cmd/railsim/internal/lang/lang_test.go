package lang

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"go.yaml.in/yaml/v4"

	"railsim/assets"
)

// messages returns one language's wording by id.
func messages(t *testing.T, code string) map[string]string {
	t.Helper()
	all := map[string]string{}
	files, _ := fs.Glob(assets.Messages, "lang/*."+code+".yaml")
	for _, file := range files {
		data, _ := assets.Messages.ReadFile(file)
		parsed, err := i18n.ParseMessageFileBytes(data, file, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for _, m := range parsed.Messages {
			if _, twice := all[m.ID]; twice {
				t.Errorf("%s: %s is defined twice", file, m.ID)
			}
			all[m.ID] = m.Other
		}
	}
	return all
}

func blanksOf(message string) []string {
	found := regexp.MustCompile(`{{\.\w+}}`).FindAllString(message, -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestBothLanguagesHaveEveryMessageWithTheSameBlanks(t *testing.T) {
	en, ja := messages(t, English), messages(t, Japanese)
	for id := range ja {
		if en[id] == "" {
			t.Errorf("%s has no English", id)
		}
	}
	for id := range en {
		if ja[id] == "" {
			t.Errorf("%s has no Japanese", id)
		} else if a, b := blanksOf(en[id]), blanksOf(ja[id]); !slices.Equal(a, b) {
			t.Errorf("%s has blanks %v in English but %v in Japanese", id, a, b)
		}
	}
}

func TestEveryMessageThatTheCodeNamesExists(t *testing.T) {
	en := messages(t, English)
	named := regexp.MustCompile(`(?:\.T\(|ui\.Bind\()"([\w.-]+)"[,)]`)
	code, seen := os.DirFS(".."), 0
	fs.WalkDir(code, ".", func(file string, _ fs.DirEntry, _ error) error {
		if path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") || strings.Contains(file, "testdata/") {
			return nil
		}
		source, err := fs.ReadFile(code, file)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range named.FindAllStringSubmatch(string(source), -1) {
			seen++
			if en[m[1]] == "" {
				t.Errorf("%s: there is no message %q", file, m[1])
			}
		}
		return nil
	})
	if seen == 0 {
		t.Error("found no messages in the code")
	}
}

func TestTheFirstLocaleThatWeSpeakWins(t *testing.T) {
	for locales, want := range map[string]string{
		"ja-JP": Japanese, "en-GB ja": English, "de-DE ja-JP": Japanese, "fr": English, "": English, "???": English,
	} {
		if got := New(strings.Fields(locales)...).Code(); got != want {
			t.Errorf("locales %q give %s, want %s", locales, got, want)
		}
	}
}

func TestQuantitiesReadAsADriverWouldSayThem(t *testing.T) {
	en, ja := New(English), New(Japanese)
	for _, c := range [][2]string{
		{Distance(0.304), "30 cm"}, {Distance(-0.001), "0 cm"}, {Distance(0.999), "1.00 m"},
		{Tolerance(0.3), "30 cm"}, {Tolerance(1.5), "1.5 m"}, {Tolerance(2), "2 m"}, {Tolerance(10), "10 m"},
		{Distance(42.26), "42.3 m"}, {Distance(1234), "1234 m"}, {Distance(12345), "12.3 km"},
		{Clock(25*3600 + 65), "01:01:05"},
		{Number(-123456), "-123,456"}, {Number(1000), "1,000"}, {Number(999), "999"},
		{en.Delay(125), "2 min 05 s late"}, {en.Delay(-3), "3 s early"}, {en.Delay(0.2), "on time"},
		{ja.Delay(120), "2分遅れ"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
