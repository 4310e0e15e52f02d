package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"railsim/cmd/railsim/internal/diagram"
	"railsim/cmd/railsim/internal/plot"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

type plotCmd struct {
	Map    string        `arg:"" help:"A file, or a bundled map's name."`
	Kind   string        `enum:"plan,curvature,profile,speed,diagram" default:"plan" help:"What to draw: plan, curvature, profile, speed or diagram."`
	Output string        `short:"o" required:"" placeholder:"FILE" help:"The picture to write, ending in .svg or .png."`
	Track  []string      `sep:"none" placeholder:"ID" help:"For curvature, the track (default: the longest). For profile, the tracks in order (default: the line through the longest). For plan, the tracks to close in on. Repeat it for each."`
	Train  string        `placeholder:"ID" help:"For speed, the train; for diagram, the one whose route is the axis. Default: the one that calls at most stations."`
	For    time.Duration `default:"1h" help:"For diagram, how long to run; for speed, how long at most."`
	Lang   string        `enum:"en,ja" default:"en" help:"Which of the map's names to show: en or ja."`
}

func (*plotCmd) Help() string {
	return `The kinds:

    plan       the network, with its ids, signals, platforms and distances
    curvature  curvature, cant and permitted speed along a track
    profile    the rails against the land, with bridges, tunnels, stations and grades
    speed      a train's speed against distance, with limits and grades
    diagram    time against distance, planned and actual`
}

func (c *plotCmd) isPNG() bool { return strings.EqualFold(filepath.Ext(c.Output), ".png") }

func (c *plotCmd) Validate() error {
	switch {
	case c.Output != "" && c.Output != "-" && !c.isPNG() && !strings.EqualFold(filepath.Ext(c.Output), ".svg"):
		return errors.New("the name after -o must end in .svg or .png")
	case c.For < time.Second:
		return errors.New("--for must be 1s or more")
	case c.showsRun() && c.Track != nil:
		return fmt.Errorf("a %s plot takes --train, not --track", c.Kind)
	case !c.showsRun() && c.Train != "":
		return fmt.Errorf("a %s plot takes --track, not --train", c.Kind)
	case c.Kind == "curvature" && len(c.Track) > 1:
		return errors.New("a curvature plot shows one --track")
	}
	return nil
}

func (c *plotCmd) showsRun() bool { return c.Kind == "speed" || c.Kind == "diagram" }

func (c *plotCmd) Run(env *Env) error {
	layout, err := env.load(c.Map)
	if err != nil {
		return err
	}
	draw := c.drawMap
	if c.showsRun() {
		draw = c.drawRun
	}
	figure, err := draw(layout)
	if err != nil {
		return err
	}
	if c.isPNG() {
		return env.writeFile(c.Output, figure.WritePNG)
	}
	return env.writeFile(c.Output, figure.WriteSVG)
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
	case c.Kind == "profile" && tracks != nil:
		return plot.Profile(l, tracks, c.Lang), nil
	case c.Kind == "profile":
		return plot.LineProfile(l, longestTrack(l), c.Lang), nil
	case tracks != nil:
		return plot.Curvature(l, tracks[0], c.Lang), nil
	}
	return plot.Curvature(l, longestTrack(l), c.Lang), nil
}

func longestTrack(l *plan.Layout) (longest track.ID) {
	for id, t := range l.Net.Tracks {
		if t.Length > l.Net.Tracks[longest].Length {
			longest = track.ID(id)
		}
	}
	return longest
}

func (c *plotCmd) drawRun(l *plan.Layout) (*plot.Figure, error) {
	world := unattended(l)
	train, err := c.trainIn(world)
	if err != nil {
		return nil, err
	}
	if c.Kind == "diagram" {
		return plot.Diagram(world, ticks(c.For), train.Service(), c.Lang), nil
	}
	journey := plot.Follow(world, train, ticks(c.For))
	if journey == nil {
		return nil, fmt.Errorf("train %q does not move in %v (%v); try another --train, or a longer --for", train.ID(), c.For, train.Status())
	}
	return plot.Speed(journey, c.Lang), nil
}

func (c *plotCmd) trainIn(w *sim.World) (sim.Train, error) {
	if len(w.Trains()) == 0 {
		return sim.Train{}, errors.New("the map has no trains to plot")
	}
	return trainNamed(w, cmp.Or(c.Train, diagram.MainService(w.Layout()).ID))
}
