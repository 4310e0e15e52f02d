package savefile

import (
	"railsim/sim/internal/clock"
	"railsim/sim/internal/section"
	"railsim/track"
	"railsim/train"
)

// Railway is the trains and the signalling. Edits carry it over too.
type Railway struct {
	Now    clock.Tick `json:"now"`
	Trains []Train    `json:"trains,omitempty"`
	Routes []Route    `json:"routes,omitempty"`
	Manual []string   `json:"manual,omitempty"` // signals
	Closed []Platform `json:"closed,omitempty"`
	Cuts   []Run      `json:"cuts,omitempty"` // where edits have found trains

	// These are dropped when the map or the rules have changed, and worked out afresh.
	Switches []uint8 `json:"switches,omitempty"`
	Intent   *Intent `json:"intent,omitempty"`
}

// Run is a stretch of one track, travelled from From to To.
type Run struct {
	Track track.ID   `json:"track"`
	From  track.Dist `json:"from"`
	To    track.Dist `json:"to"`
}

// Runs returns a path in its stored form.
func Runs(g *section.Graph, path []section.Way) []Run {
	return Convert(g.Runs(path), func(r section.Run) Run { return Run(r) })
}

// Path is the inverse of Runs. It reports false unless the runs make a path on g.
func Path(g *section.Graph, runs []Run) ([]section.Way, bool) {
	path, ok := g.Path(Convert(runs, func(r Run) section.Run { return section.Run(r) }))
	return path, ok && len(path) > 0
}

// Platform names a platform by its ids.
type Platform struct {
	Station  string `json:"station"`
	Platform string `json:"platform"`
}

// Route is one that the player has set.
type Route struct {
	Signal string `json:"signal"`
	Path   []Run  `json:"path"` // with the way from whose end it starts
}

// Train is one train, and the service that it works.
type Train struct {
	ID        string     `json:"id"`
	Phase     uint8      `json:"phase"`
	AskAt     track.Dist `json:"ask_at,omitempty"`
	Cleared   bool       `json:"cleared,omitempty"`
	Held      bool       `json:"held,omitempty"`
	Failed    bool       `json:"failed,omitempty"`
	Stalled   bool       `json:"stalled,omitempty"`
	NotBefore clock.Tick `json:"not_before,omitempty"`
	KeptOffBy string     `json:"kept_off_by,omitempty"`
	Wreck     *Event     `json:"wreck,omitempty"`
	Cab       *Cab       `json:"cab,omitempty"`

	Lap       int        `json:"lap,omitempty"`
	Stop      int32      `json:"stop,omitempty"`
	Ready     clock.Tick `json:"ready,omitempty"`
	Booked    clock.Tick `json:"booked,omitempty"`
	Timed     bool       `json:"timed,omitempty"`
	Worst     clock.Tick `json:"worst,omitempty"`
	Calls     []Call     `json:"calls,omitempty"`    // a ring
	Bookings  []Booking  `json:"bookings,omitempty"` // one for each of Calls, or none
	CallCount int        `json:"call_count,omitempty"`
	Passes    []Pass     `json:"passes,omitempty"`
	Passed    int32      `json:"passed,omitempty"` // of the passes of its leg
	Waits     uint8      `json:"waits,omitempty"`
	WaitUntil clock.Tick `json:"wait_until,omitempty"`
	Became    string     `json:"became,omitempty"`

	Motion
	Progress
	Path     []Run      `json:"path,omitempty"`
	From     track.Dist `json:"from,omitempty"` // where Path starts on its odometer
	Outlook  Outlook    `json:"outlook,omitzero"`
	Coasting Coasting   `json:"coasting,omitzero"`
}

// Motion is a [train.Motion].
type Motion struct {
	At    track.Dist  `json:"at"`
	Speed train.Speed `json:"speed"`
	Accel train.Accel `json:"accel"`
}

// Outlook is a [train.Outlook].
type Outlook struct {
	Until     track.Dist  `json:"until"`
	Limit     train.Speed `json:"limit"`
	BrakeFrom track.Dist  `json:"brake_from"`
	Zero      track.Dist  `json:"zero"`
	Target    train.Speed `json:"target"`
	From      track.Dist  `json:"from"`
	Climb     train.Accel `json:"climb"`
	ClimbRate int64       `json:"climb_rate"`
}

// Coasting is a [train.Coasting].
type Coasting struct {
	From  track.Dist  `json:"from"`
	Floor train.Speed `json:"floor"`
}

// Cab is a train that a player drives.
type Cab struct {
	Controls    Controls          `json:"controls"`
	Response    Response          `json:"response"`
	Supervision train.Supervision `json:"supervision,omitempty"`
	Rested      clock.Tick        `json:"rested,omitempty"`
}

// Controls is a [train.Controls].
type Controls struct {
	Notch   train.Notch `json:"notch,omitempty"`
	Reverse bool        `json:"reverse,omitempty"`
	Horn    bool        `json:"horn,omitempty"`
}

// Response is a [train.Response].
type Response struct {
	Power int64       `json:"power,omitempty"`
	Brake train.Accel `json:"brake,omitempty"`
}

// Call is a stop that a train has made.
type Call struct {
	Arrived clock.Tick `json:"arrived"`
	Stood   int32      `json:"stood"`           // ticks, or -1 until it departs
	Delay   int32      `json:"delay,omitempty"` // ticks
	Error   int32      `json:"error,omitempty"` // millimetres beyond the mark
	Place   int32      `json:"place"`           // in the journal's Places
}

// Booking is the times that were set for a Call.
type Booking struct {
	Arrive *clock.Tick `json:"arrive,omitempty"`
	Depart *clock.Tick `json:"depart,omitempty"`
}

// Pass is a station that a train has gone by.
type Pass struct {
	Station string      `json:"station"`
	At      clock.Tick  `json:"at"`
	Booked  *clock.Tick `json:"booked,omitempty"`
}

// Progress is how far a train has been routed.
type Progress struct {
	Leg          int32      `json:"leg"`
	Marked       bool       `json:"marked,omitempty"`
	Mark         track.Dist `json:"mark,omitempty"`
	Turn         bool       `json:"turn,omitempty"`
	Parked       bool       `json:"parked,omitempty"`
	Uncontrolled bool       `json:"rogue,omitempty"`
}

// Trail is where a train has lately been.
type Trail struct {
	Train string `json:"train"`
	Fixes []Fix  `json:"fixes"`
}

// Fix is a tick, and then x and y in centimetres.
type Fix [3]int64
