//go:build !js

// Railsim is a railway game and simulator. Run it with --help for its commands.
package main

import (
	"errors"
	"os"

	"railsim/cmd/railsim/internal/cli"
)

// version is set by the linker in a release.
var version string

func main() {
	os.Exit(cli.Main(os.Args[1:], &cli.Env{Stdout: os.Stdout, Stderr: os.Stderr, Version: version, Play: play}))
}

func play(string) error { return errors.New("this build has no game") }
