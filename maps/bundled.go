package maps

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"railsim/maps/internal/format"
)

// NAME.yaml is a whole map. campaign/RAILWAY/NAME.yaml is a scenario that is set
// on the map RAILWAY.yaml, and holds only what differs from it.
//
//go:embed *.yaml campaign/*/*.yaml
var bundled embed.FS

const railwayFiles, scenarioFiles = "*.yaml", "campaign/*/*.yaml"

// Bundled returns the names of the bundled maps, in order.
func Bundled() []string { return names(railwayFiles, scenarioFiles) }

// Railways returns the names of the bundled maps that have a railway of their
// own, in order. Each of the others is a scenario on one of these.
func Railways() []string { return names(railwayFiles) }

func names(patterns ...string) (list []string) {
	for _, file := range files(patterns...) {
		list = append(list, nameOf(file))
	}
	slices.Sort(list)
	return list
}

func files(patterns ...string) (list []string) {
	for _, pattern := range patterns {
		found, _ := fs.Glob(bundled, pattern) // the patterns are well formed
		list = append(list, found...)
	}
	return list
}

func nameOf(file string) string { return strings.TrimSuffix(path.Base(file), ".yaml") }

// Source returns the text of a bundled map, which needs no other file.
func Source(name string) ([]byte, error) {
	for _, file := range files(railwayFiles, scenarioFiles) {
		if nameOf(file) != name {
			continue
		}
		text, err := bundled.ReadFile(file)
		if err != nil || path.Dir(file) == "." {
			return text, err
		}
		railway, err := bundled.ReadFile(path.Base(path.Dir(file)) + ".yaml")
		return join(railway, text), err
	}
	return nil, fmt.Errorf("there is no bundled map %q: %s", name, suggest(name))
}

func suggest(name string) string {
	if near := format.Nearest(strings.TrimSuffix(name, ".yaml"), Bundled()); near != "" {
		return fmt.Sprintf("did you mean the bundled map %q?", near)
	}
	return "the bundled maps are " + strings.Join(Bundled(), ", ")
}

// join makes one map of a railway and a scenario on it. The scenario's opening
// comment and top-level keys replace the railway's. The railway's expectations
// are of its own day, so they go too.
func join(railway, scenario []byte) []byte {
	own := sections(scenario)
	text := slices.Clone(own[0].text)
	for _, s := range sections(railway) {
		if s.key != "expect" && !slices.ContainsFunc(own, func(o section) bool { return o.key == s.key }) {
			text = append(text, s.text...)
		}
	}
	return slices.Concat(bytes.TrimSpace(text), []byte("\n\n"), scenario[len(own[0].text):])
}

// A section is the lines of one top-level key, with the comment above it.
type section struct {
	key  string
	text []byte
}

// sections cuts up a bundled file. The first is its opening comment, and has no key.
func sections(text []byte) []section {
	list := []section{{}}
	var comment []byte
	for line := range bytes.Lines(text) {
		if line[0] == '#' && len(list) > 1 {
			comment = append(comment, line...)
			continue
		}
		if key, _, _ := bytes.Cut(line, []byte(":")); 'a' <= line[0] && line[0] <= 'z' {
			list = append(list, section{key: string(key)})
		}
		last := &list[len(list)-1]
		last.text, comment = append(append(last.text, comment...), line...), nil
	}
	return list
}
