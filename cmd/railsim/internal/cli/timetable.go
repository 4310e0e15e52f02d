package cli

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"time"

	"railsim/internal/gtfs"
	"railsim/internal/phrase"
	"railsim/internal/sheet"
	"railsim/sim"
	"railsim/sim/plan"
)

type timetableCmd struct {
	Map          string         `arg:"" help:"A file or a bundled map's name. To print, also a save."`
	Grid         bool           `help:"Put stations down and trains across."`
	Actual       bool           `help:"Run the map, and give the times that the trains kept."`
	For          *time.Duration `placeholder:"DURATION" help:"With --actual: how long to run. Default: until an hour after the last booked time."`
	RunningTimes string         `placeholder:"TRAIN" help:"Give the least time for each leg of this train."`
	Excel        bool           `help:"Write it so that Excel keeps the names: with a byte-order mark, and =\"007\" for one that looks like a number or a date."`
	Import       string         `placeholder:"FILE" help:"Add the trains of a CSV file or a GTFS feed, and write the map to --output."`
	Date         *dateFlag      `placeholder:"DATE" help:"The day to take from a feed, as in 2019-05-15. Default: an ordinary weekday."`
	Output       string         `short:"o" placeholder:"FILE" help:"Where to write. Default, except with --import: standard output."`
	Force        bool           `short:"f" help:"With --import: replace the output if it exists. It may be MAP itself."`
	disruptions
}

// A dateFlag is the day to take from a GTFS feed.
type dateFlag time.Time

func (d *dateFlag) UnmarshalText(text []byte) error {
	date, err := gtfs.ParseDate(string(text))
	*d = dateFlag(date)
	return err
}

// day returns the date, or the zero time if the flag was not given.
func (d *dateFlag) day() time.Time { return time.Time(*cmp.Or(d, new(dateFlag))) }

func (*timetableCmd) Help() string {
	return "There is a row for each call of each run: train, station, platform, arrive, depart, and then its other keys. --import reads that or a grid back, however a spreadsheet has saved it, and keeps the map's comments."
}

func (c *timetableCmd) Validate() error {
	switch importing := c.Import != ""; {
	case importing && (c.Grid || c.Actual || c.RunningTimes != "" || c.Excel):
		return errors.New("--import writes a map, so it does not go with --grid, --actual, --running-times or --excel")
	case importing && c.Output == "":
		return errors.New("--import needs -o, for the map to write")
	case !importing && c.Date != nil:
		return errors.New("--date goes only with --import")
	case c.RunningTimes != "" && (c.Grid || c.Actual):
		return errors.New("--running-times does not go with --grid or --actual")
	case (c.For != nil || c.any()) && !c.Actual:
		return errors.New("--for, --delay and --fail go only with --actual")
	case c.For != nil && *c.For < 0:
		return errors.New("--for cannot be negative")
	}
	return nil
}

func (c *timetableCmd) Run(env *Env) error {
	if c.Import != "" {
		return c.importTrains(env)
	}
	if err := checkApart(c.Map, c.Output); err != nil {
		return err
	}
	world, err := env.openWorld(c.Map)
	if err != nil {
		return err
	}
	return env.writeFile(cmp.Or(c.Output, "-"), func(file io.Writer) error {
		w := sheet.NewWriter(file, c.Excel)
		if c.RunningTimes != "" {
			t, err := trainNamed(world, c.RunningTimes)
			if err != nil {
				return err
			}
			return writeRunningTimes(w, world.Layout(), t.Service())
		}
		return c.writeRuns(env, world, w)
	})
}

func (c *timetableCmd) writeRuns(env *Env, world *sim.World, w *sheet.Writer) error {
	runs := sheet.Runs(world.Layout())
	var more []sheet.Column
	if c.Actual {
		end := endOfDay(world, runs)
		if c.For != nil {
			end = world.Now() + ticks(*c.For)
		}
		if err := c.inject(env, world, end); err != nil {
			return err
		}
		runs, more = actualRuns(runs, env.recordCalls(world, end))
	}
	if c.Grid {
		return w.Grid(runs)
	}
	return w.Rows(runs, more...)
}

func writeRunningTimes(w *sheet.Writer, l *plan.Layout, s *plan.Service) error {
	station := func(stop int) string {
		if stop < 0 {
			return ""
		}
		return w.Name(l.Stations[s.Stops[stop].Station].ID)
	}
	rows := [][]string{{"from", "to", "distance_m", "least", "least_s", "booked_s", "spare_s", "passes"}}
	for _, leg := range l.RunningTimes(s)[0] {
		least, seconds, booked, spare := "stalls", "", "", ""
		if leg.Least > 0 {
			least, seconds = roundedUp(leg.Least), fixed(leg.Least.Seconds(), 1)
		}
		if leg.Booked != nil {
			booked = fixed(leg.Booked.Seconds(), 0)
		}
		if leg.Booked != nil && leg.Least > 0 {
			spare = fixed((*leg.Booked - leg.Least).Seconds(), 1)
		}
		var passes []string
		for _, p := range leg.Passes {
			passes = append(passes, l.Stations[p.Station].ID+" after "+roundedUp(p.Least))
		}
		rows = append(rows, []string{station(leg.From), station(leg.To), fixed(leg.Length.Metres(), 0), least, seconds, booked, spare, w.Name(strings.Join(passes, "; "))})
	}
	return w.Table(rows)
}

func roundedUp(d time.Duration) string {
	return phrase.Duration((d + time.Second - 1).Truncate(time.Second)).String()
}
