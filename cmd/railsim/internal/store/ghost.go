package store

import (
	"crypto/sha256"
	"fmt"

	"railsim/cmd/railsim/internal/ghost"
)

// ghostFile returns the file for a scenario, whose name may hold any character.
func ghostFile(scenario string) string {
	return fmt.Sprintf("ghost-%.8x.json", sha256.Sum256([]byte(scenario)))
}

// Ghost returns the run of a driving scenario's best result, or nil.
func (s *Store) Ghost(scenario string) (ghost.Run, error) {
	return load(s, ghostFile(scenario), func() ghost.Run { return nil }, ghost.Run.Check)
}

// KeepGhost stores the run of a driving scenario's best result.
func (s *Store) KeepGhost(scenario string, r ghost.Run) error { return keep(s, ghostFile(scenario), r) }
