package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"railsim/internal/phrase"
	"railsim/sim"
)

type runCmd struct {
	Map   string        `arg:"" help:"A file, a bundled map's name, or a save to go on from."`
	From  *timeOfDay    `placeholder:"TIME" help:"First run silently to this time of day, as in 18:00. --for counts from there."`
	For   time.Duration `default:"1h" help:"How long to run, in the railway's time, as in 90s, 20m or 24h."`
	JSON  bool          `help:"Print the summary as one JSON object."`
	Trace string        `placeholder:"FILE" help:"Write each train's place and speed as CSV."`
	Every time.Duration `default:"1s" help:"The time between the trace's rows: a multiple of 20ms."`
	Save  string        `placeholder:"FILE" help:"Save the world at the end."`
	disruptions
}

func (*runCmd) Help() string {
	return "The exit status is 1 after a collision or a deadlock, or if one of the map's expect entries does not hold. A train that is stuck gets a warning, and fails the run only if the map has expect: [{stuck: 0}]."
}

func (c *runCmd) Validate() error {
	switch {
	case c.For < 0:
		return errors.New("--for cannot be negative")
	case c.Every <= 0 || c.Every%sim.Step != 0:
		return fmt.Errorf("--every must be a multiple of the step, %v", sim.Step)
	case c.Trace == "-" || c.Save == "-":
		return errors.New("the summary takes standard output, so --trace and --save need a file")
	case c.Trace != "" && c.Trace == c.Save:
		return errors.New("--trace and --save need different files")
	}
	return nil
}

func (c *runCmd) Run(env *Env) error {
	if err := c.checkOutputs(); err != nil {
		return err
	}
	world, err := env.openWorld(c.Map)
	if err != nil {
		return err
	}
	start, err := tickOf(c.From, world)
	if err != nil {
		return err
	}
	if start < world.Now() {
		return usagef("--from %v is past: the save stands at %v", world.Clock(start), world.Clock(world.Now()))
	}
	if err := c.inject(env, world, start+ticks(c.For)); err != nil {
		return err
	}
	env.catchUp(world, world.Step, start)

	r := &runner{env: env, world: world, start: start, end: start + ticks(c.For)}
	env.interrupts.deferred.Store(true)
	if c.Trace == "" {
		err = r.run(nil)
	} else {
		err = env.writeFile(c.Trace, func(w io.Writer) error { return r.run(newTracer(w, ticks(c.Every))) })
	}
	env.interrupts.deferred.Store(false)
	if err != nil {
		return err
	}

	var unsaved error
	if c.Save != "" {
		unsaved = env.writeFile(c.Save, world.Save)
	}
	report := runReport{world.Summary(), r.stepping.Seconds()}
	err = buffered(env.Stdout, func(w io.Writer) error {
		if c.JSON {
			return report.writeJSON(w)
		}
		report.write(w, world, r.start, c.any())
		return nil
	})
	if world.Now() < r.end {
		return errors.Join(err, unsaved, fmt.Errorf("interrupted after %v", phrase.Duration((world.Now()-r.start).Duration())))
	}
	return errors.Join(err, unsaved, report.Err())
}

// checkOutputs finds what would go wrong with them now, not after a long run.
func (c *runCmd) checkOutputs() error {
	if c.Save != "" && !startsAs(c.Map, sim.IsSave) { // a save may replace itself
		if err := checkApart(c.Map, c.Save); err != nil {
			return err
		}
	}
	return errors.Join(checkApart(c.Map, c.Trace), checkFolder(c.Save))
}

func ticks(d time.Duration) sim.Tick { return sim.Tick(d / sim.Step) }

// A runner steps a world in batches, and times nothing but the steps.
type runner struct {
	env        *Env
	world      *sim.World
	start, end sim.Tick
	stepping   time.Duration
}

// run goes on to the end, or until Ctrl+C, so that what was run is still reported.
func (r *runner) run(trace *tracer) error {
	const batch = 500
	bar := r.env.progress(int64(r.end-r.start), "Running")
	defer bar.Finish()

	for {
		now := r.world.Now()
		next := min(now+batch, r.end)
		if trace != nil {
			if err := trace.record(r.world); err != nil {
				return err
			}
			next = min(next, trace.after(now))
		}
		if now == r.end || r.env.interrupts.pending.Load() {
			return nil
		}
		began := time.Now()
		r.world.Run((next - now).Duration())
		r.stepping += time.Since(began)
		bar.Add64(int64(next - now))
	}
}
