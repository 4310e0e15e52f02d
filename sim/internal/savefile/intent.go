package savefile

import "railsim/sim/internal/clock"

// Intent is how the regulator means to go on. It can always be worked out
// afresh, but not always the same, and is for a save from other rules. It names
// trains by their indices.
type Intent struct {
	Flows    []Flow    `json:"flows,omitempty"`
	Poses    []Pose    `json:"poses,omitempty"`
	Proof    []Move    `json:"proof,omitempty"`
	Queue    []Request `json:"queue,omitempty"`
	Outdated []int32   `json:"outdated,omitempty"` // trains whose plans are
	Replans  []Replan  `json:"replans,omitempty"`
	Search   *Search   `json:"search,omitempty"`
}

// Replan is when a new plan is next sought for a train.
type Replan struct {
	Train int32      `json:"train"`
	At    clock.Tick `json:"at"`
}

// Search is a paused search for a proof: what it was asked, and how far it has got.
type Search struct {
	Train   int32 `json:"train"`
	Attempt int   `json:"attempt,omitempty"`
	Turns   int   `json:"turns"`

	Path    []Run `json:"path,omitempty"` // of the move that is asked for
	Reverse bool  `json:"reverse,omitempty"`
	Arrives bool  `json:"arrives,omitempty"`
	First   bool  `json:"first,omitempty"`
	Within  int   `json:"within,omitempty"`
	Most    int   `json:"most,omitempty"`
	Senior  bool  `json:"senior,omitempty"`
	Afresh  bool  `json:"afresh,omitempty"`
}

// Flow is the direction in which services use a stretch of track.
type Flow struct {
	Run
	Flow uint8 `json:"flow"`
}

// Pose is where a train will come to rest.
type Pose struct {
	Train int32 `json:"train"`
	Body  []Run `json:"body"`
	Leg   int32 `json:"leg,omitempty"`
	Turn  bool  `json:"turn,omitempty"`
	Fixed bool  `json:"fixed,omitempty"`

	OffMap bool `json:"off_map,omitempty"`
}

// Move is one move of the proof.
type Move struct {
	Train    int32 `json:"train"`
	Path     []Run `json:"path"`
	Reverse  bool  `json:"reverse,omitempty"`
	Arrives  bool  `json:"arrives,omitempty"`
	Cyclic   bool  `json:"cyclic,omitempty"`
	Promised bool  `json:"promised,omitempty"`
}

// Request is a train that waits for track.
type Request struct {
	Train      int32      `json:"train"`
	Since      clock.Tick `json:"since,omitempty"`
	Retry      clock.Tick `json:"retry,omitempty"`
	Attempts   int        `json:"attempts,omitempty"`
	Stage      uint8      `json:"stage,omitempty"`
	Work       int        `json:"work,omitempty"`
	Cause      uint8      `json:"cause,omitempty"`
	Blocker    int32      `json:"blocker"`
	Deadlocked bool       `json:"deadlocked,omitempty"`
	Reported   bool       `json:"reported,omitempty"`
	SkipUntil  clock.Tick `json:"skip_until,omitempty"`
	Behind     [2]int32   `json:"behind,omitzero"`
	Due        bool       `json:"due,omitempty"`
}
