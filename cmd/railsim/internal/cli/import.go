package cli

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"railsim/cmd/railsim/internal/importer"
	"railsim/maps/osm"
)

type importCmd struct {
	File      string    `arg:"" help:"OSM XML, PBF, Overpass JSON or GeoJSON."`
	Output    string    `short:"o" required:"" placeholder:"MAP" help:"The map to write."`
	Kinds     []string  `placeholder:"KIND" help:"Which values of the railway tag to take. Default: rail,light_rail,subway,tram,narrow_gauge."`
	Box       boxFlag   `name:"bbox" placeholder:"W,S,E,N" help:"Take only this area: west,south,east,north in degrees."`
	Heights   []string  `sep:"none" placeholder:"TILE" help:"An SRTM tile, such as N49E011.hgt or a zip of it, for hills and grades. Repeat it for each tile."`
	Timetable string    `placeholder:"FEED" help:"A GTFS feed, as a zip or a folder, whose trains are to run."`
	Date      *dateFlag `placeholder:"DATE" help:"The day to take from the feed, as in 2019-05-15. Default: an ordinary weekday."`
	NoScenery bool      `help:"Leave out the land, the buildings and the towns."`
	Force     bool      `short:"f" help:"Replace the map if it exists."`
}

// A boxFlag takes its value even if that starts with a minus, as a flag does.
type boxFlag osm.Box

func (b *boxFlag) Decode(ctx *kong.DecodeContext) error {
	text := ctx.Scan.Pop().String()
	_, err := fmt.Sscanf(text+"\n", "%g,%g,%g,%g\n", &b.West, &b.South, &b.East, &b.North)
	switch {
	case err != nil:
		return errors.New("it takes four numbers: west,south,east,north")
	case !(math.Abs(b.West) <= 180 && math.Abs(b.East) <= 180 && b.West != b.East && -90 <= b.South && b.South < b.North && b.North <= 90):
		return errors.New("it is west,south,east,north in degrees, with south less than north")
	}
	return nil
}

func (c *importCmd) Validate() error {
	if c.Date != nil && c.Timetable == "" {
		return errors.New("--date goes with --timetable")
	}
	return nil
}

func (c *importCmd) Run(env *Env) error {
	for _, input := range append([]string{c.File, c.Timetable}, c.Heights...) {
		if err := checkApart(input, c.Output); err != nil {
			return err
		}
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

// convert returns the map's text, and the report.
func (c *importCmd) convert(env *Env) ([]byte, *osm.Report, error) {
	in, err := os.Open(c.File)
	if err != nil {
		return nil, nil, err
	}
	defer in.Close()

	bar := env.progress(100, "Importing")
	defer bar.Finish()
	options := osm.Options{Box: osm.Box(c.Box), Progress: func(done float64) { bar.Set(int(100 * done)) }}
	spelling := strings.NewReplacer("-", "_", " ", "_", "metro", "subway")
	for _, kind := range c.Kinds {
		options.Kinds = append(options.Kinds, spelling.Replace(strings.ToLower(strings.TrimSpace(kind))))
	}
	options.NoScenery = c.NoScenery
	for _, name := range c.Heights {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, nil, err
		}
		options.Heights = append(options.Heights, osm.Tile{Name: filepath.Base(name), Data: data})
	}
	if c.Timetable != "" {
		options.Timetable, err = osm.OpenTimetable(c.Timetable, c.Date.day())
		if err != nil {
			return nil, nil, err
		}
	}
	text, report, err := importer.Convert(c.File, in, options)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot import %s: %w", c.File, err)
	}
	return text, report, nil
}
