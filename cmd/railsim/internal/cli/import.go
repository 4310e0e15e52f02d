package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"railsim/maps"
	"railsim/maps/osm"
	"railsim/sim/plan"
)

type importCmd struct {
	File   string    `arg:"" help:"OSM XML, PBF, Overpass JSON or GeoJSON."`
	Output string    `short:"o" required:"" placeholder:"MAP" help:"The map to write."`
	Kinds  []string  `placeholder:"KIND" help:"Which values of the railway tag to take. Default: rail,light_rail,subway,tram,narrow_gauge."`
	Box    []float64 `name:"bbox" placeholder:"DEGREES" help:"Take only this area: west,south,east,north. Write --bbox=... if it starts with a minus."`
	Force  bool      `short:"f" help:"Replace the map if it exists."`
}

func (c *importCmd) Validate() error {
	switch b := c.Box; {
	case b == nil:
	case len(b) != 4:
		return errors.New("--bbox takes four numbers: west,south,east,north")
	case !(math.Abs(b[0]) <= 180 && math.Abs(b[2]) <= 180 && b[0] != b[2] && -90 <= b[1] && b[1] < b[3] && b[3] <= 90):
		return errors.New("--bbox is west,south,east,north in degrees, with south less than north")
	}
	return nil
}

func (c *importCmd) Run(env *Env) error {
	if err := checkApart(c.File, c.Output); err != nil {
		return err
	}
	if err := checkVacant(c.Output, c.Force); err != nil {
		return err
	}
	text, report, err := c.convert(env)
	if err != nil {
		return err
	}
	if err := env.writeMap(c.Output, text, c.Force); err != nil {
		return err
	}
	out := env.Stdout
	if c.Output == "-" {
		out = env.Stderr // the map has taken standard output
	}
	_, err = fmt.Fprint(out, report)
	return err
}

// convert returns the map's text, which opens with the report as a comment.
func (c *importCmd) convert(env *Env) ([]byte, *osm.Report, error) {
	in, err := os.Open(c.File)
	if err != nil {
		return nil, nil, err
	}
	defer in.Close()

	bar := env.progress(100, "importing")
	defer bar.Finish()
	// The last quarter of the bar is for writing the map.
	options := osm.Options{Progress: func(done float64) { bar.Set(int(75 * done)) }}
	spelling := strings.NewReplacer("-", "_", " ", "_", "metro", "subway")
	for _, kind := range c.Kinds {
		options.Kinds = append(options.Kinds, spelling.Replace(strings.ToLower(strings.TrimSpace(kind))))
	}
	if c.Box != nil {
		options.Box = osm.Box{West: c.Box[0], South: c.Box[1], East: c.Box[2], North: c.Box[3]}
	}
	p, report, err := osm.Import(in, options)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot import %s: %w", c.File, err)
	}
	if p.Name == (plan.Text{}) {
		p.Name.En, _, _ = strings.Cut(strings.ToValidUTF8(filepath.Base(c.File), "?"), ".")
	}
	text, err := maps.Marshal(p)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot import %s: %w; choose a part of it with --bbox", c.File, err)
	}
	header := "# Imported from OpenStreetMap data.\n#\n"
	for line := range strings.Lines(report.String()) {
		header += "# " + line
	}
	return slices.Concat([]byte(header), text), report, nil
}
