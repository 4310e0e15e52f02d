package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
)

func TestMain(m *testing.M) {
	play := func(name, view, train string, from *plan.Clock) error {
		if from != nil {
			train += " " + from.String()
		}
		_, err := fmt.Printf("playing %q%s\n", name, strings.TrimRight(" "+view+" "+train, " "))
		return err
	}
	testscript.Main(m, map[string]func(){
		"railsim": func() {
			os.Exit(Main(os.Args[1:], &Env{Stdout: os.Stdout, Stderr: os.Stderr, Version: "v1.2.3", Play: play}))
		},
	})
}

// TestScripts types the commands in testdata as a user would, with no display.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "record": record},
	})
}

// exits runs "exits STATUS COMMAND...", and requires that exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if e, ok := errors.AsType[*exec.ExitError](err); ok {
		status = e.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// record runs "record MAP FILE": a minute of a game in which the player does nothing.
func record(ts *testscript.TestScript, _ bool, args []string) {
	layout, err := maps.Load(ts.MkAbs(args[0]))
	ts.Check(err)
	world := sim.New(layout)
	world.Run(time.Minute)
	ts.Check(new(Env).writeFile(ts.MkAbs(args[1]), world.Record))
}
