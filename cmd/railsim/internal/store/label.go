package store

import (
	"time"

	"railsim/cmd/railsim/internal/thumbnail"
	"railsim/sim/plan"
)

// Label describes a stored game. One from the first release has none, and so
// only the Name and Time that its file's name gives.
type Label struct {
	Name  string    `json:"name,omitempty"` // the player's; if empty, Title serves
	Time  time.Time `json:"time"`
	Map   MapID     `json:"map"`
	Title plan.Text `json:"title"`          // the map's
	Role  plan.Role `json:"role,omitempty"` // that the player had

	MapFile string `json:"map_file,omitempty"` // to which the builder saves

	Clock   plan.Clock        `json:"clock"`
	Score   *Result           `json:"score,omitempty"` // so far; nil if nothing is scored
	Track   float64           `json:"track"`           // metres
	Trains  int               `json:"trains"`
	Picture thumbnail.Picture `json:"picture"`

	// Unsaved says that the player has built something that is in no named
	// save and no map file.
	Unsaved bool `json:"unsaved,omitempty"`
	// Replaces names the files of the games in progress that this one outdates.
	Replaces []string `json:"replaces,omitempty"`
}

// MapID tells which games are on the same map. One of its fields is set.
type MapID struct {
	Bundled string `json:"bundled,omitempty"` // its name
	Path    string `json:"path,omitempty"`    // of its file
	Name    string `json:"name,omitempty"`    // of a file that is on no disk, or holds a save
	Duty    string `json:"duty,omitempty"`    // the key of a drive or a shift that was made for the map
}

// Labelled reports whether the game has a stored label.
func (l Label) Labelled() bool { return l.Map != MapID{} }
