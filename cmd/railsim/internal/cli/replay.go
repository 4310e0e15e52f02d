package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"railsim/internal/phrase"
	"railsim/sim"
)

type replayCmd struct {
	File string `arg:"" help:"A recorded game."`
	JSON bool   `help:"Print the result as one JSON object."`
}

func (*replayCmd) Help() string {
	return "The exit status is 1 if the file is damaged, or if the game does not end as it was recorded. To watch it, use railsim play FILE."
}

type replayReport struct {
	Scenario string   `json:"scenario"`
	Role     string   `json:"role"`
	Won      bool     `json:"won"`
	Ending   string   `json:"ending"`
	Score    int      `json:"score"`
	Stars    int      `json:"stars"`
	Ticks    sim.Tick `json:"ticks"`
	Hash     string   `json:"hash"`
	Verified bool     `json:"verified"`

	played time.Duration
}

func (c *replayCmd) Run(env *Env) error {
	replay, err := readFile(c.File, sim.OpenReplay)
	if err != nil {
		return err
	}
	bar := env.progress(int64(replay.Length()), "Replaying")
	for n := 1; !replay.Done(); n++ {
		replay.Step()
		if n%1000 == 0 {
			bar.Add(1000)
		}
	}
	bar.Finish()

	mismatch := replay.Verify()
	report := reportOn(replay.World(), mismatch == nil)
	if errors.Is(mismatch, sim.ErrOtherRules) {
		fmt.Fprintln(env.Stderr, "railsim:", mismatch)
		mismatch = nil
	}
	return errors.Join(mismatch, buffered(env.Stdout, func(w io.Writer) error {
		if c.JSON {
			return writeJSON(w, report)
		}
		report.write(w)
		return nil
	}))
}

func reportOn(w *sim.World, verified bool) replayReport {
	g := w.Game()
	r := replayReport{
		Scenario: titleOf(w.Layout().Plan), Won: g.Won(), Ending: g.Ending.String(), Score: g.Score, Stars: g.Stars,
		Ticks: w.Now(), Hash: w.Hash(), Verified: verified, played: max(w.Now()-w.Begins(), 0).Duration(),
	}
	if g.Scenario != nil {
		r.Role = g.Scenario.Role
	}
	return r
}

func (r replayReport) write(w io.Writer) {
	if r.Role == "" {
		fmt.Fprintf(w, "Free play for %v.\n", phrase.Duration(r.played))
	} else {
		fmt.Fprintf(w, "%s (%s): %s after %v, with %s and %s.\n",
			oneLine(r.Scenario), r.Role, r.Ending, phrase.Duration(r.played), count(r.Score, "point"), count(r.Stars, "star"))
	}
	state := "verified"
	if !r.Verified {
		state = "not verified"
	}
	fmt.Fprintf(w, "Hash %s, %s.\n", r.Hash, state)
}
