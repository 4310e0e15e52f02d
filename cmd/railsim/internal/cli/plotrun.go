package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"time"

	"railsim/cmd/railsim/internal/diagram"
	"railsim/cmd/railsim/internal/plot"
	"railsim/internal/phrase"
	"railsim/sim"
	"railsim/sim/plan"
)

// drawRun draws a plot of what the trains do, in a map's world or a save's.
func (c *plotCmd) drawRun(env *Env, opened *sim.World) (*plot.Figure, error) {
	if len(opened.Trains()) == 0 {
		return nil, errors.New("the map has no trains to plot")
	}
	from, to, err := c.window(opened)
	if err != nil {
		return nil, err
	}
	run := &playback{World: opened}
	switch {
	case from >= opened.Now():
		err = c.inject(env, opened, to)
	case c.any():
		err = usagef("--delay and --fail cannot change what a save has been through; give --for, and no --from before %v", opened.Clock(opened.Now()))
	default:
		run, err = playPast(opened)
	}
	if err != nil {
		return nil, err
	}
	draw := c.drawDiagram
	if c.Kind == "speed" {
		draw = c.drawSpeed
	}
	figure, err := draw(env, opened, run, from, to)
	if err != nil {
		return nil, err
	}
	return figure, run.verify()
}

// window returns the time to show.
func (c *plotCmd) window(w *sim.World) (from, to sim.Tick, err error) {
	if c.From == nil && c.For == nil && w.Now() > w.Begins() {
		return w.Begins(), w.Now(), nil
	}
	from, err = tickOf(c.From, w)
	return from, from + ticks(*cmp.Or(c.For, new(time.Hour))), err
}

// A playback is a world that goes through a replay, if it has one, and then runs on.
type playback struct {
	*sim.World
	replay *sim.Replay // nil once it has ended
	err    error       // how it ended
}

// playPast returns a saved world's past, at the map's start.
func playPast(saved *sim.World) (*playback, error) {
	var file bytes.Buffer
	if err := saved.Record(&file); err != nil {
		return nil, err
	}
	replay, err := sim.OpenReplay(&file)
	if err != nil {
		return nil, err
	}
	return &playback{World: replay.World(), replay: replay}, nil
}

func (p *playback) step() {
	if p.replay != nil && !p.replay.Done() {
		p.replay.Step()
		return
	}
	p.endReplay()
	p.Step()
}

func (p *playback) endReplay() {
	if p.replay != nil {
		p.err, p.replay = p.replay.Verify(), nil
	}
}

// verify reports a past that did not lead to the save, and so is not what happened.
func (p *playback) verify() error {
	p.endReplay()
	if errors.Is(p.err, sim.ErrOtherRules) {
		return errors.New("the save began under an earlier release's rules, so its past cannot be drawn; give --for, and no --from, to draw what comes next")
	}
	return p.err
}

func (c *plotCmd) drawDiagram(env *Env, opened *sim.World, run *playback, from, to sim.Tick) (*plot.Figure, error) {
	l := opened.Layout()
	along, err := trainNamed(opened, cmp.Or(c.Train, diagram.MainService(l).ID))
	if err != nil {
		return nil, err
	}
	d := &plot.Diagram{Axis: diagram.NewAxis(l, along.Service()), Along: along.Name(), From: from, To: to, Width: float64(c.Width)}
	if c.isPNG() {
		d.Width /= plot.Density
	}
	if c.Station != nil {
		if err := c.chooseStations(d, l); err != nil {
			return nil, err
		}
	}

	env.catchUp(run.World, run.step, from)
	bar := env.progress(int64(to-from), "Running")
	defer bar.Finish()
	for d.Record(run.World); run.Now() < to; d.Record(run.World) {
		n := min(d.Interval(), to-run.Now())
		for range n {
			run.step()
		}
		bar.Add64(int64(n))
	}
	return d.Figure(opened, c.Lang), nil
}

// chooseStations narrows a diagram to the stations asked for, or takes it along
// another line if its own lacks any.
func (c *plotCmd) chooseStations(d *plot.Diagram, l *plan.Layout) error {
	stations, err := stationsNamed(l, c.Station...)
	if err != nil {
		return err
	}
	if d.Axis.Between(stations) == nil {
		d.Axis = diagram.AxisThrough(l, stations)
	}
	if d.Axis == nil {
		return usagef("no one line has all those stations; give them in order, with any at which a train reverses")
	}
	d.Stations, d.Along = d.Axis.Between(stations), plan.Text{}
	return nil
}

func (c *plotCmd) drawSpeed(env *Env, _ *sim.World, run *playback, from, to sim.Tick) (*plot.Figure, error) {
	env.catchUp(run.World, run.step, from)
	train, err := trainNamed(run.World, cmp.Or(c.Train, nextMainRun(run.World)))
	if err != nil {
		return nil, err
	}
	// The time that it may take counts from when it is due.
	due, _ := departure(run.World, train.Service(), "")
	longest := to - from
	journey := plot.Follow(run.World, run.step, train, max(from, ticks(run.Layout().Elapsed(due)))+longest)
	if journey == nil {
		return nil, fmt.Errorf("train %q does not move in %v (%v); try another --train, or a longer --for", train.ID(), phrase.Duration(longest.Duration()), train.Status())
	}
	return plot.Speed(journey, c.Lang), nil
}

// nextMainRun returns the id of the train that calls at most stations or, of a
// pattern, the first run that has yet to move.
func nextMainRun(w *sim.World) string {
	main := diagram.MainService(w.Layout())
	if main == nil {
		return ""
	}
	for _, s := range w.Layout().Runs(main.ID) {
		if t, _ := w.Train(s.ID); t.Distance() == 0 {
			return s.ID
		}
	}
	return main.ID
}
