package savefile

import "railsim/sim/internal/clock"

// Intent is how the regulator means to go on. It can always be worked out
// afresh, but not always the same. It names trains by their indices.
type Intent struct {
	Flows   []Flow    `json:"flows,omitempty"`
	Poses   []Pose    `json:"poses,omitempty"`
	Witness []Move    `json:"witness,omitempty"`
	Queue   []Request `json:"queue,omitempty"`
}

// Flow is the direction in which services use a stretch of track.
type Flow struct {
	Run
	Flow uint8 `json:"flow"`
}

// Pose is where a train will come to rest.
type Pose struct {
	Train    int32 `json:"train"`
	Body     []Run `json:"body"`
	Standing uint8 `json:"standing,omitempty"`
}

// Move is one move of the witness.
type Move struct {
	Train    int32 `json:"train"`
	Leg      int32 `json:"leg"`
	Path     []Run `json:"path"`
	Reverse  bool  `json:"reverse,omitempty"`
	Arrives  bool  `json:"arrives,omitempty"`
	Promised bool  `json:"promised,omitempty"`
}

// Request is a train that waits for track.
type Request struct {
	Train      int32      `json:"train"`
	Active     bool       `json:"active,omitempty"`
	Since      clock.Tick `json:"since,omitempty"`
	Retry      clock.Tick `json:"retry,omitempty"`
	Escalate   clock.Tick `json:"appeal,omitempty"`
	Cause      uint8      `json:"cause,omitempty"`
	Blocker    int32      `json:"blocker"`
	Failures   uint8      `json:"denied,omitempty"`
	Replanned  bool       `json:"relaid,omitempty"`
	Deadlocked bool       `json:"deadlocked,omitempty"`
	Reported   bool       `json:"reported,omitempty"`
	SkipUntil  clock.Tick `json:"doze,omitempty"`
	Behind     [2]int32   `json:"behind,omitzero"`
	Due        bool       `json:"due,omitempty"`
}
