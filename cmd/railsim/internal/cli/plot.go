package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"railsim/cmd/railsim/internal/plot"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

type plotCmd struct {
	Map     string         `arg:"" help:"A file, a bundled map's name, or a save."`
	Kind    string         `enum:"plan,curvature,profile,speed,diagram,panel" default:"plan" help:"What to draw: plan, curvature, profile, speed, diagram or panel."`
	Output  string         `short:"o" required:"" placeholder:"FILE" help:"The picture to write, ending in .svg or .png."`
	Track   []string       `sep:"none" placeholder:"ID" help:"For curvature, the track (default: the longest). For profile, the tracks in order (default: the line through the longest). For plan, the tracks to close in on. Repeat it for each."`
	Train   string         `placeholder:"ID" help:"For speed, the train; for diagram, the one whose route is the axis. Default: the one that calls at most stations."`
	Station []string       `sep:"none" placeholder:"ID" help:"For diagram, the first and last stations, and any to go by way of. Repeat it for each. For panel, the one whose area to show."`
	From    *timeOfDay     `placeholder:"TIME" help:"For speed and diagram, the time of day at which to start, as in 18:00."`
	For     *time.Duration `placeholder:"1h" help:"For diagram, the time shown; for speed, the most. Default: 1h, or for a save with no --from, all its game so far."`
	Width   int            `placeholder:"PIXELS" help:"For diagram, the picture's width. A time too long for it goes on in further rows."`
	Lang    string         `enum:"en,ja" default:"en" help:"The language of its words and of the map's names: en or ja."`
	disruptions
}

func (*plotCmd) Help() string {
	return `The kinds:

    plan       the network, with its ids, signals, platforms and distances
    curvature  curvature, cant and permitted speed along a track
    profile    the rails against the land, with bridges, tunnels, stations and grades
    speed      a train's speed against distance, with limits and grades
    diagram    time against distance, planned and actual
    panel      the signal box's schematic, with its signals, switches and platforms`
}

// The bounds of --width.
const narrowest, widest = 800, 20_000

func (c *plotCmd) isPNG() bool { return strings.EqualFold(filepath.Ext(c.Output), ".png") }

func (c *plotCmd) Validate() error {
	switch {
	case c.Output != "" && c.Output != "-" && !c.isPNG() && !strings.EqualFold(filepath.Ext(c.Output), ".svg"):
		return errors.New("the name after -o must end in .svg or .png")
	case c.For != nil && *c.For < time.Second:
		return errors.New("--for must be 1s or more")
	case c.Kind == "panel" && (c.Track != nil || c.Train != "" || len(c.Station) > 1):
		return errors.New("a panel takes one --station, and no --track or --train")
	case c.showsRun() && c.Track != nil:
		return fmt.Errorf("a %s plot takes --train, not --track", c.Kind)
	case !c.showsRun() && c.Train != "":
		return fmt.Errorf("a %s plot takes --track, not --train", c.Kind)
	case !c.showsRun() && (c.From != nil || c.any()):
		return errors.New("only speed and diagram plots take --from, --delay and --fail")
	case c.Kind != "diagram" && c.Width != 0:
		return errors.New("only a diagram takes --width")
	case c.Kind != "diagram" && c.Kind != "panel" && c.Station != nil:
		return errors.New("only a diagram or a panel takes --station")
	case c.Kind == "diagram" && len(c.Station) == 1:
		return errors.New("a diagram needs a --station for each of its ends")
	case c.Width != 0 && (c.Width < narrowest || c.Width > widest):
		return fmt.Errorf("--width must be from %d to %d pixels", narrowest, widest)
	case c.Kind == "curvature" && len(c.Track) > 1:
		return errors.New("a curvature plot shows one --track")
	}
	return nil
}

func (c *plotCmd) showsRun() bool { return c.Kind == "speed" || c.Kind == "diagram" }

func (c *plotCmd) Run(env *Env) error {
	figure, err := c.draw(env)
	if err != nil {
		return err
	}
	if c.isPNG() {
		return env.writeFile(c.Output, figure.WritePNG)
	}
	return env.writeFile(c.Output, figure.WriteSVG)
}

func (c *plotCmd) draw(env *Env) (*plot.Figure, error) {
	if !c.showsRun() && !startsAs(c.Map, sim.IsSave) {
		layout, err := env.load(c.Map)
		if err != nil {
			return nil, err
		}
		return c.drawMap(layout)
	}
	world, err := env.openWorld(c.Map)
	switch {
	case err != nil:
		return nil, err
	case c.showsRun():
		return c.drawRun(env, world)
	}
	return c.drawMap(world.Layout())
}

func (c *plotCmd) drawMap(l *plan.Layout) (*plot.Figure, error) {
	var tracks []track.ID
	for _, name := range c.Track {
		id, err := trackNamed(l, name)
		if err != nil {
			return nil, err
		}
		tracks = append(tracks, id)
	}
	switch {
	case c.Kind == "plan":
		return plot.Plan(l, tracks, c.Lang), nil
	case len(l.Net.Tracks) == 0:
		return nil, errors.New("the map has no tracks to plot")
	case c.Kind == "panel":
		return c.drawPanel(l)
	case c.Kind == "profile" && tracks != nil:
		return plot.Profile(l, tracks, c.Lang), nil
	case c.Kind == "profile":
		return plot.LineProfile(l, longestTrack(l), c.Lang), nil
	case tracks != nil:
		return plot.Curvature(l, tracks[0], c.Lang), nil
	}
	return plot.Curvature(l, longestTrack(l), c.Lang), nil
}

func (c *plotCmd) drawPanel(l *plan.Layout) (*plot.Figure, error) {
	stations, err := stationsNamed(l, c.Station...)
	switch {
	case err != nil:
		return nil, err
	case stations == nil:
		return plot.SignalBox(signalbox.Opening(l), c.Lang)
	}
	return plot.SignalBox(signalbox.AroundStation(l, stations[0]), c.Lang)
}

func longestTrack(l *plan.Layout) (longest track.ID) {
	for id, t := range l.Net.Tracks {
		if t.Length > l.Net.Tracks[longest].Length {
			longest = track.ID(id)
		}
	}
	return longest
}
