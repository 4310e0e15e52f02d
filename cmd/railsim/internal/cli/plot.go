package cli

import (
	"errors"
	"path/filepath"
	"strings"

	"railsim/cmd/railsim/internal/plot"
	"railsim/sim/plan"
	"railsim/track"
)

type plotCmd struct {
	Map    string   `arg:"" help:"A file, or a bundled map's name."`
	Kind   string   `enum:"plan,curvature" default:"plan" help:"What to draw: ${enum}."`
	Output string   `short:"o" required:"" placeholder:"FILE" help:"The picture to write, ending in .svg or .png."`
	Track  []string `sep:"none" placeholder:"ID" help:"For curvature, the track (default: the longest). For plan, a track to close in on; it may be repeated."`
	Lang   string   `enum:"en,ja" default:"en" help:"Which of the map's names to show: ${enum}."`
}

func (c *plotCmd) isPNG() bool { return strings.EqualFold(filepath.Ext(c.Output), ".png") }

func (c *plotCmd) Validate() error {
	if c.Output != "" && c.Output != "-" && !c.isPNG() && !strings.EqualFold(filepath.Ext(c.Output), ".svg") {
		return errors.New("the name after -o must end in .svg or .png")
	}
	if c.Kind == "curvature" && len(c.Track) > 1 {
		return errors.New("a curvature plot shows one --track")
	}
	return nil
}

func (c *plotCmd) Run(env *Env) error {
	layout, err := env.load(c.Map)
	if err != nil {
		return err
	}
	figure, err := c.draw(layout)
	if err != nil {
		return err
	}
	if c.isPNG() {
		return env.writeFile(c.Output, figure.WritePNG)
	}
	return env.writeFile(c.Output, figure.WriteSVG)
}

func (c *plotCmd) draw(l *plan.Layout) (*plot.Figure, error) {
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
