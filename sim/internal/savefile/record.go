package savefile

import (
	"time"

	"railsim/sim/internal/clock"
	"railsim/sim/plan"
	"railsim/track"
)

// Journal is what has happened, and the player's one setting.
type Journal struct {
	Count       int64         `json:"count"`
	Recent      []Event       `json:"recent,omitempty"` // a ring
	Incidents   []Event       `json:"incidents,omitempty"`
	Collisions  int           `json:"collisions,omitempty"`
	RedsPassed  int           `json:"reds_passed,omitempty"`
	Met         []*clock.Tick `json:"met,omitempty"`    // by expectation: when its train arrived
	Places      []Platform    `json:"places,omitempty"` // every platform at which a train has called
	Unprotected bool          `json:"unprotected,omitempty"`
	Visits      map[int]int   `json:"visits,omitempty"` // by expectation: the arrivals before the one that it is about
	Disruptions []Disrupt     `json:"disruptions,omitempty"`
}

// Event is something that happened to a train.
type Event struct {
	Seq   int64      `json:"seq"`
	Tick  clock.Tick `json:"tick"`
	Kind  string     `json:"kind"`
	Train string     `json:"train"`
	Other string     `json:"other,omitempty"`
	Where string     `json:"where,omitempty"`
	Track string     `json:"track"`
	At    track.Dist `json:"at"`
	Point Point      `json:"point"`
}

// Point is a [track.Point].
type Point struct{ X, Y float64 }

// Judge is the player's marks, and how far the scenario has got.
type Judge struct {
	Driving *Driving `json:"driving,omitempty"`
	Contest *Contest `json:"contest,omitempty"`
	Grade   uint8    `json:"grade,omitempty"`
}

// Contest is a scenario being played.
type Contest struct {
	Ending     uint8                `json:"ending,omitempty"`
	Goals      []int                `json:"goals,omitempty"`
	Hints      int                  `json:"hints,omitempty"`
	Showing    bool                 `json:"showing,omitempty"`
	Since      clock.Tick           `json:"since,omitempty"`
	Dispatcher struct{ Late int64 } `json:"dispatcher,omitzero"`
	Builder    Losses               `json:"builder,omitzero"`
	Baseline   Baseline             `json:"baseline,omitzero"`
}

// Baseline is when a contest begins, and what had been counted by then.
type Baseline struct {
	Tick    clock.Tick            `json:"tick"`
	Profit  plan.Money            `json:"profit,omitempty"`
	Carried map[string]int64      `json:"carried,omitempty"`
	Run     map[string]track.Dist `json:"run,omitempty"`
}

// Losses is points lost, by kind.
type Losses [10]int

// Driving is the record of a player in the cab.
type Driving struct {
	Train   string     `json:"train"`
	Legs    int        `json:"legs"`
	Run     track.Dist `json:"run"`
	Steps   int64      `json:"steps,omitempty"`
	Overran bool       `json:"overran,omitempty"`
	Account struct {
		Leg   Leg
		Stops int
		Lost  Losses
	} `json:"account"`
	Curve struct {
		Points []CurvePoint
		Stride int64
	} `json:"curve"`
	Verdicts []Verdict `json:"verdicts,omitempty"`
}

// Leg is the account of the drive to the next stop.
type Leg struct {
	Steps         int
	Along, Across int64
	Stolen        int64
	Jolts, Sway   int64
	Reds          int
	Protections   int
}

// CurvePoint is one point of a speed curve.
type CurvePoint struct {
	At, Speed, Limit int64
	Steps            int64 `json:",omitempty"`
}

// Verdict is the mark for one stop.
type Verdict struct {
	Train, Station string
	Rating         uint8
	At, Error      track.Dist
	Booked         bool
	Delay          time.Duration
	Score          int
	Losses         []Loss
}

// Loss is points lost for one reason.
type Loss struct {
	Kind   uint8
	Points int
}

// Economy is the passengers and the accounts.
type Economy struct {
	People  *People        `json:"people,omitempty"`
	Built   plan.Money     `json:"built,omitempty"`
	Upkeep  plan.Money     `json:"upkeep,omitempty"`
	Takings [15]plan.Money `json:"takings,omitzero"`
	Pace    plan.Money     `json:"pace,omitempty"`
}

// People is everyone who has set out, and what they know of the railway.
type People struct {
	Now      int64
	Queues   [][]Group
	Cabins   map[string]*Cabin
	Hops     []Hop
	Guides   []Guide
	Arrived  []int64
	SetOut   int64
	WentHome int64
	Fares    int64
}

// Group is people on the same trip.
type Group struct{ From, To, People, Off int }

// Cabin is the people on one train.
type Cabin struct {
	Groups  []Group
	Station int
	Left    int64
}

// Hop is the ride from one call to the next.
type Hop struct {
	From, To            int
	Ride, Headway, Last int64
}

// Guide is the way to one town.
type Guide struct {
	Time []int64
	Off  []int
	Owed []int64
}
