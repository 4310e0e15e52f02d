//go:build js

package main

import (
	"log"

	"railsim/cmd/railsim/internal/game"
)

// A browser has no command line, so it is spared the commands.
func main() {
	if err := game.Run(game.Options{}); err != nil {
		log.Fatal(err)
	}
}
