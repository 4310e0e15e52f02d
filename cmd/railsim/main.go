//go:build !js

// Railsim is a railway game and simulator. Run it with --help for its commands.
package main

import (
	"os"

	"railsim/cmd/railsim/internal/cli"
	"railsim/cmd/railsim/internal/game"
	"railsim/sim/plan"
)

// version is set by the linker in a release.
var version string

func main() {
	os.Exit(cli.Main(os.Args[1:], &cli.Env{Stdout: os.Stdout, Stderr: os.Stderr, Version: version, Play: play}))
}

func play(name, view, train string, from *plan.Clock) error {
	return game.Run(game.Options{Map: name, View: view, Train: train, From: from})
}
