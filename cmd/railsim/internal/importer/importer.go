// Package importer turns a real place's files into a map's text, for the command
// line and for the window.
//
// A source is a file that is not a map but can make one or add to one:
// OpenStreetMap data, a GTFS feed, or a tile of heights.
package importer

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"railsim/internal/phrase"
	"railsim/maps"
	"railsim/maps/osm"
	"railsim/sim/plan"
)

// Convert imports OpenStreetMap data. The map's text opens with the report as a
// comment. If the data names no place, the map is named after the file.
func Convert(name string, data io.ReadSeeker, o osm.Options) ([]byte, *osm.Report, error) {
	const beforeWriting = 0.8
	progress := o.Progress
	o.Progress = func(done float64) { progress(beforeWriting * done) }
	p, report, err := osm.Import(data, o)
	if err != nil {
		return nil, nil, err
	}
	if p.Name == (plan.Text{}) {
		p.Name.En, _, _ = strings.Cut(strings.ToValidUTF8(filepath.Base(name), "?"), ".")
	}
	text, err := maps.Marshal(p)
	if err != nil {
		return nil, nil, phrase.Errorf("%v; choose a part of it with --bbox", err)
	}
	header := "# Imported from OpenStreetMap data.\n#\n"
	for line := range strings.Lines(report.String()) {
		header += strings.TrimSpace("# "+line) + "\n"
	}
	return slices.Concat([]byte(header), text), report, nil
}
