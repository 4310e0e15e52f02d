package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "NOTICES.txt"

const preface = `railsim includes the software and the font below, each under its own terms.
`

// The FreeType License, which is our choice of the two that freetype offers, asks for this.
const freeTypeCredit = "This software is based in part on the work of the FreeType Team (https://freetype.org).\n"

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|unlicense|ftl)([-.]\w+)?$`)

// notices returns the licences of all that is linked into the game for a target.
func (t target) notices() ([]byte, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{"\t"}}{{$.Dir}}{{"\n"}}{{end}}{{end}}`
	list, err := t.goTool("list", "-deps", "-f", format, game)
	if err != nil {
		return nil, err
	}
	texts := map[string][]byte{} // by heading
	texts["Go: LICENSE"], err = t.fromGo("LICENSE")
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(list) {
		if fields := strings.Split(strings.TrimSpace(line), "\t"); len(fields) == 3 {
			if err := collect(texts, fields[0], fields[1], fields[2]); err != nil {
				return nil, err
			}
		}
	}

	out := bytes.NewBufferString(preface)
	if strings.Contains(list, "github.com/golang/freetype ") {
		out.WriteString(freeTypeCredit)
	}
	rule := strings.Repeat("=", 78)
	for _, heading := range slices.Sorted(maps.Keys(texts)) {
		fmt.Fprintf(out, "\n%s\n%s\n%s\n\n%s\n", rule, heading, rule, bytes.TrimSpace(texts[heading]))
	}
	return out.Bytes(), nil
}

// collect adds the notices in a package's folder, and in each folder above it
// within its module. That finds the terms of a font or a borrowed package too.
func collect(texts map[string][]byte, module, root, pkg string) error {
	folders := []string{filepath.Join(root, "licenses")}
	for dir := pkg; strings.HasPrefix(dir, root); dir = filepath.Dir(dir) {
		folders = append(folders, dir)
	}
	found := false
	for _, dir := range folders {
		entries, _ := os.ReadDir(dir) // few modules have a folder of licences
		for _, e := range entries {
			if e.IsDir() || !noticeName.MatchString(e.Name()) || filepath.Ext(e.Name()) == ".go" {
				continue
			}
			path := filepath.Join(dir, e.Name())
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			texts[module+": "+filepath.ToSlash(path[len(root)+1:])], found = text, true
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence file, so it cannot be shipped", module)
	}
	return nil
}
