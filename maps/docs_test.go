package maps_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
)

// manual returns the text of the README and each page of the docs, by path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	readme, _ := filepath.Glob("../README.md")
	docs, _ := filepath.Glob("../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(readme, docs...) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

var (
	yamlBlock = regexp.MustCompile("(?ms)^```ya?ml\n(.*?)^```$")
	hasTracks = regexp.MustCompile("(?m)^tracks:")
)

// An example is a whole map, which must have no problem and meet its own
// expectations. One that starts with "# ..." is a fragment, which must read.
func TestEveryExampleInTheDocsWorks(t *testing.T) {
	validate, examples := validator(t), 0
	for path, page := range manual(t) {
		for _, at := range yamlBlock.FindAllStringSubmatchIndex(page, -1) {
			examples++
			// With blank lines before it, problems give the page's own lines.
			text := strings.Repeat("\n", strings.Count(page[:at[2]], "\n")) + page[at[2]:at[3]]
			fragment := strings.HasPrefix(page[at[2]:], "# ...")
			if fragment && !hasTracks.MatchString(text) {
				text += "tracks: {}\n"
			}
			d := maps.Parse(path, []byte(text))
			if d.Plan == nil || !fragment && len(d.Problems) > 0 {
				t.Error(d.Problems)
			} else if err := validate([]byte(text)); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if !fragment {
				world := sim.New(d.Layout)
				world.Run(time.Hour)
				if err := world.Summary().Err(); err != nil {
					t.Errorf("%s: %v", path, err)
				}
			}
		}
	}
	if examples == 0 {
		t.Error("found no examples")
	}
}

func TestEveryKeyIsInTheDocs(t *testing.T) {
	pages := fmt.Sprint(manual(t))
	var check func(s *description)
	check = func(s *description) {
		if s == nil {
			return
		}
		for key, property := range s.Properties {
			if property.Description == "" || !regexp.MustCompile("`"+key+"[`:]").MatchString(pages) {
				t.Errorf("the key %q is not described", key)
			}
			check(property)
		}
		for _, inner := range append(s.AnyOf, s.Items, s.PatternProperties["."]) {
			check(inner)
		}
	}
	var root description
	if err := json.Unmarshal(maps.Schema(), &root); err != nil {
		t.Fatal(err)
	}
	check(&root)
}

type description struct {
	Description                   string
	Properties, PatternProperties map[string]*description
	Items                         *description
	AnyOf                         []*description
}

var (
	link        = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	pages := manual(t)
	for path, page := range pages {
		for _, l := range link.FindAllStringSubmatch(page, -1) {
			target := filepath.Join(filepath.Dir(path), cmp.Or(l[1], filepath.Base(path)))
			isAnchor := func(h []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == l[2]
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if l[2] != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(pages[target], -1), isAnchor) {
				t.Errorf("%s: %s has no heading %q", path, target, l[2])
			}
		}
	}
}
