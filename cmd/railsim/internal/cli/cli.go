// Package cli is railsim's command line.
//
// Each command is a struct whose fields are its arguments and flags, in a file
// of its own. Results go to standard output; messages and progress go to
// standard error.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"railsim/sim/plan"
)

// Env is what the commands need from the process.
type Env struct {
	Stdout, Stderr io.Writer
	Version        string                                                    // of a release; otherwise it comes from the build
	Play           func(mapName, view, train string, from *plan.Clock) error // opens the game, at its title screen if there is no name

	interrupts *interrupts
}

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play   playCmd   `cmd:"" group:"Play" help:"Open the game. This is what railsim does with no command."`
	Replay replayCmd `cmd:"" group:"Play" help:"Play a recorded game again with no window, and verify it."`

	New    newCmd    `cmd:"" group:"Write maps" help:"Write a small, commented map to start from."`
	Maps   mapsCmd   `cmd:"" group:"Write maps" help:"List the bundled maps, or copy one out."`
	Check  checkCmd  `cmd:"" group:"Write maps" help:"Report every problem in a map."`
	Schema schemaCmd `cmd:"" group:"Write maps" help:"Print the JSON Schema of a map, for editors."`
	Import importCmd `cmd:"" group:"Write maps" help:"Make a map from OpenStreetMap data."`

	Timetable timetableCmd `cmd:"" group:"Write maps" help:"Print a map's timetable as CSV, or add the trains of a CSV file or a GTFS feed."`

	Run    runCmd    `cmd:"" group:"Test and measure" help:"Run a map with no window, and report on its trains."`
	Plot   plotCmd   `cmd:"" group:"Test and measure" help:"Draw a map or a run as SVG or PNG."`
	Sample sampleCmd `cmd:"" group:"Test and measure" help:"Print a track's geometry as CSV."`
}

const description = `A railway game and simulator, with maps in YAML.

MAP is a file, or the name of a bundled map. Only play needs a display.

The exit status is 0 if all is well; 1 for a bad map, a collision, a deadlock or a failed expectation; and 2 for wrong usage.`

// The exit statuses.
const (
	fine   = 0
	failed = 1
	misuse = 2
)

// errReported is a failure that the command has already described.
var errReported = errors.New("failed")

// A usageError is a fault in the arguments.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Main runs the command that args name, and returns the exit status.
func Main(args []string, env *Env) int {
	stdout := &checkedWriter{Writer: env.Stdout}
	env = new(*env)
	env.Stdout, env.interrupts = stdout, new(interrupts)
	stop := env.interrupts.watch()
	defer stop()

	err := env.execute(args, stdout)
	if stdout.err != nil && !errors.Is(err, stdout.err) {
		err = errors.Join(err, stdout.err)
	}
	if err == nil {
		return fine
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(env.Stderr, "railsim:", err)
	}
	if _, ok := errors.AsType[usageError](err); ok {
		return misuse
	}
	return failed
}

// execute parses the arguments, and runs their command.
func (env *Env) execute(args []string, stdout *checkedWriter) error {
	if len(args) == 0 {
		args = []string{"play"}
	} else if args[0] == "help" {
		args = append(args[1:len(args):len(args)], "--help")
	}
	answered := false // by --help or --version
	parser := kong.Must(new(commands),
		kong.Name("railsim"),
		kong.Description(description),
		kong.Vars{"version": env.version()},
		kong.Writers(stdout, env.Stderr),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Help(func(options kong.HelpOptions, ctx *kong.Context) error {
			ctx.Stdout = stdout.Writer // Kong wraps help to the terminal, if it can see one.
			stdout.err = kong.DefaultHelpPrinter(options, ctx)
			return nil
		}),
	)
	ctx, err := parser.Parse(args)
	if answered {
		return nil
	} else if err != nil {
		return usagef("%v\nRun \"%s --help\" for usage.", err, commandIn(err))
	}
	return ctx.Run(env)
}

// commandIn returns as much of a command as was understood before an error.
func commandIn(err error) string {
	if e, ok := errors.AsType[*kong.ParseError](err); ok && e.Context.Selected() != nil {
		return e.Context.Selected().FullPath()
	}
	return "railsim"
}

func (env *Env) version() string {
	version := env.Version
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}
	return fmt.Sprintf("railsim %s, map format %d", version, plan.Version)
}

type playCmd struct {
	Map   string     `arg:"" optional:"" help:"A map, a save, a replay, or an OpenStreetMap file to import. A map file reloads each time that it is saved."`
	View  string     `enum:",map,cab,chase,panel" default:"" placeholder:"map|cab|chase|panel" help:"The view to open in. Default: the cab for a driver, the panel for a dispatcher, or else the map."`
	Train string     `placeholder:"ID" help:"The train to follow or ride. Default: the first on the map."`
	From  *timeOfDay `placeholder:"TIME" help:"Join the day at this time, as in 18:00. Default: the scenario's from, or the map's start."`
}

// Validate is called by the parser.
func (c *playCmd) Validate() error {
	if c.Map == "" && (c.View != "" || c.Train != "" || c.From != nil) {
		return errors.New("--view, --train and --from need a MAP")
	}
	return nil
}

func (c *playCmd) Run(env *Env) error { return env.Play(c.Map, c.View, c.Train, (*plan.Clock)(c.From)) }
