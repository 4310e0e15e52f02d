package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"railsim/internal/gtfs"
	"railsim/internal/sheet"
	"railsim/maps/osm"
	"railsim/sim/plan"
)

func (c *timetableCmd) importTrains(env *Env) error {
	if err := errors.Join(checkApart(c.Import, c.Output), checkVacant(c.Output, c.Force), checkFolder(c.Output)); err != nil {
		return err
	}
	doc, err := openMap(c.Map)
	if err != nil {
		return err
	}
	if err := doc.Err(); err != nil {
		fmt.Fprintln(env.Stderr, err)
		return errReported
	}
	booked, summary, err := c.book(doc.Layout)
	if err != nil {
		return err
	}
	text, err := doc.Marshal(booked.Plan)
	if err != nil {
		return fmt.Errorf("cannot add the trains of %s: %w", c.Import, err)
	}
	if err := env.writeMap(c.Output, text, c.Force); err != nil {
		return err
	}
	out := env.Stdout
	if c.Output == "-" {
		out = env.Stderr // the map has taken standard output
	}
	fmt.Fprint(out, summary)
	if n := len(booked.Warnings) + len(booked.CheckTimes()); n > 0 {
		fmt.Fprintf(env.Stderr, "railsim: the map has %s; see railsim check %s\n", count(n, "warning"), c.Output)
	}
	return nil
}

// book returns the map with the imported trains, and a summary of them.
func (c *timetableCmd) book(l *plan.Layout) (booked *plan.Layout, summary string, err error) {
	info, err := os.Stat(c.Import)
	if err != nil {
		return nil, "", err
	}
	switch ending := strings.ToLower(filepath.Ext(c.Import)); {
	case slices.Contains([]string{".xlsx", ".xls", ".ods", ".numbers"}, ending):
		return nil, "", fmt.Errorf(`%s is a workbook; save its sheet as "CSV UTF-8", and import that`, c.Import)
	case info.IsDir() || ending == ".zip" || startsAs(c.Import, gtfs.IsArchive):
		return c.bookFeed(l)
	case c.Date != nil:
		return nil, "", usagef("--date chooses a day of a GTFS feed, and %s is not one", c.Import)
	}
	booked, err = readFile(c.Import, func(r io.Reader) (*plan.Layout, error) {
		merged, added, err := sheet.Import(l, r)
		if err == nil {
			summary = added.String()
		}
		return merged, err
	})
	return booked, summary, err
}

func (c *timetableCmd) bookFeed(l *plan.Layout) (*plan.Layout, string, error) {
	day, err := osm.OpenTimetable(c.Import, c.Date.day())
	if err != nil {
		return nil, "", err
	}
	booked, summary, err := day.AddTo(l)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", c.Import, err)
	}
	return booked, summary, nil
}
