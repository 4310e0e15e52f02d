package plan

// Node is a place where tracks end: either At, or part way along Track.
type Node struct {
	ID      string      `json:"id"`
	Track   string      `json:"track,omitempty" doc:"The track on which the node lies, to make a switch part way along it."`
	At      *NodeAt     `json:"at,omitempty" doc:"[x, y]; or, with track, the distance along that track."`
	Heading *Degrees    `json:"heading,omitempty" doc:"Counter-clockwise from east. Default 0."`
	Height  *Metres     `json:"height,omitempty" min:"-12000" max:"12000" doc:"The level of the rails there. Others follow from the grades."`
	Passes  [][2]string `json:"passes,omitempty" doc:"The only pairs of tracks between which a train may pass here."`
}

// NodeAt is written [x, y], or as one distance along the node's track.
type NodeAt struct {
	XY    *XY    `json:"xy,omitempty"`
	Along Metres `json:"along,omitempty"`
}

// Track is one line between two nodes.
type Track struct {
	ID        string      `json:"id"`
	From      string      `json:"from,omitempty" doc:"The node where it starts."`
	To        string      `json:"to,omitempty" doc:"The node where it ends. An unlisted node stands where the path ends."`
	Reverse   bool        `json:"reverse,omitempty" doc:"Leave the from node against its heading."`
	Chainage  Metres      `json:"chainage,omitempty" doc:"What its start reads on distance posts and plots. Default 0."`
	Speed     KMH         `json:"speed,omitempty" min:"1" max:"600" doc:"Line speed in km/h. Default 100. Curves may lower it."`
	Gauge     Millimetres `json:"gauge,omitempty" min:"300" max:"3000" doc:"Gauge in mm. Default: the map's."`
	Clearance Metres      `json:"clearance,omitempty" min:"0.5" max:"20" doc:"Tracks nearer than this foul each other. Default 3.2."`
	Direction string      `json:"direction,omitempty" enum:"both,forward,backward" doc:"The way that trains may be routed. Default both."`
	Layer     Layers      `json:"layer,omitzero" doc:"Above 0 a bridge, below 0 a tunnel: one number, or a list of ranges."`
	Wires     *bool       `json:"wires,omitempty" doc:"Whether an overhead line is drawn. Default: where electric trains run."`
	Paved     bool        `json:"paved,omitempty" doc:"It is drawn set into a street, with no ballast or sleepers."`
	Path      []Piece     `json:"path" need:"true" doc:"The pieces, in order."`
	Grades    []Grade     `json:"grades,omitempty" auto:"AutoGrades" doc:"Grades, each holding until the next; or auto."`
	Limits    []Limit     `json:"limits,omitempty" doc:"Speed limits over parts of the track."`

	// AutoGrades is "grades: auto". It counts only if Grades is empty.
	AutoGrades bool `json:"auto_grades,omitempty"`
}

// Layers is written as one number for the whole track, or as a list of ranges.
type Layers struct {
	All    int          `json:"all,omitempty"`
	Ranges []LayerRange `json:"ranges,omitempty"`
}

// LayerRange lifts or sinks part of a track.
type LayerRange struct {
	From  Metres `json:"from" need:"true" min:"0" doc:"Where the range starts."`
	To    Metres `json:"to" need:"true" min:"0" doc:"Where the range ends."`
	Layer int    `json:"layer" need:"true" min:"-9" max:"9" doc:"Above 0 a bridge, below 0 a tunnel."`
}

// Grade is the slope from At onwards.
type Grade struct {
	At       Metres   `json:"at" need:"true" min:"0" doc:"Where the grade starts."`
	Permille Permille `json:"permille" need:"true" min:"-250" max:"250" doc:"Positive is uphill, going from the from node."`
}

// Limit is a speed limit over part of a track.
type Limit struct {
	From  Metres `json:"from" need:"true" min:"0" doc:"Where the limit starts."`
	To    Metres `json:"to" need:"true" min:"0" doc:"Where the limit ends."`
	Speed KMH    `json:"speed" need:"true" min:"1" max:"600" doc:"The limit in km/h."`

	Facing string `json:"facing,omitempty" enum:"both,forward,backward" doc:"The way that the trains it binds travel. Default both."`
}

// Piece is one step of a path. Exactly one of its fields but Cant is set.
// A plain "connect" is Piece{Connect: &Connect{}}.
type Piece struct {
	Straight Metres   `json:"straight,omitempty" min:"0.001" doc:"A straight of this length."`
	Curve    *Curve   `json:"curve,omitempty" doc:"A circular arc between two transitions."`
	Spiral   *Spiral  `json:"spiral,omitempty" doc:"One transition alone."`
	Shift    *Shift   `json:"shift,omitempty" doc:"An S-curve to a parallel line."`
	Connect  *Connect `json:"connect,omitempty" doc:"A smooth fit from here to the to node."`
	Bezier   *[4]XY   `json:"bezier,omitempty" doc:"A cubic Bézier: start, two handles, end."`

	StraightTo Metres    `json:"straight_to,omitempty" min:"0.001" doc:"A straight as far as this distance along the track, or this chainage."`
	Parallel   *Parallel `json:"parallel,omitempty" doc:"A line at a fixed distance from another track, with its heights and cant."`

	Cant *Auto[Millimetres] `json:"cant,omitempty" min:"0" max:"300" doc:"Cant in mm, or auto, for a bezier. Default 0."`
}

// Curve is an arc with a transition at each end. It has an Angle or a Length.
type Curve struct {
	Turn        string             `json:"turn" need:"true" enum:"left,right" doc:"The way that it turns."`
	Radius      Metres             `json:"radius" need:"true" min:"5" max:"1000000" doc:"The arc's radius."`
	Angle       Degrees            `json:"angle,omitempty" min:"0.0001" max:"3600" doc:"The whole turn, both transitions included."`
	Length      Metres             `json:"length,omitempty" min:"0.001" doc:"The whole length, both transitions included, in place of the angle."`
	Transition  *Auto[Metres]      `json:"transition,omitempty" second:"ExitTransition" min:"0" doc:"The length of each transition, 0, or auto (default); or [first, second]."`
	Shape       string             `json:"shape,omitempty" enum:"clothoid,half-sine,cubic-parabola" doc:"The transitions' shape. Default clothoid."`
	Cant        *Auto[Millimetres] `json:"cant,omitempty" min:"0" max:"300" doc:"Cant in mm, or auto (default)."`
	DesignSpeed KMH                `json:"design_speed,omitempty" min:"1" max:"600" doc:"The speed for which auto values are chosen. Default 100, or what the radius allows."`

	// ExitTransition is the second of "transition: [60, 40]". Without it, the two are alike.
	ExitTransition *Auto[Metres] `json:"exit_transition,omitempty" min:"0"`
}

// Spiral is a transition between two radii, where 0 means straight.
type Spiral struct {
	Length     Metres             `json:"length" need:"true" min:"0.001" doc:"Its length."`
	FromRadius Metres             `json:"from_radius,omitempty" min:"0" doc:"The radius at its start; 0 is straight."`
	ToRadius   Metres             `json:"to_radius,omitempty" min:"0" doc:"The radius at its end; 0 is straight."`
	Turn       string             `json:"turn" need:"true" enum:"left,right" doc:"The way that it turns."`
	Shape      string             `json:"shape,omitempty" enum:"clothoid,half-sine,cubic-parabola" doc:"Default clothoid."`
	Cant       *Auto[Millimetres] `json:"cant,omitempty" min:"0" max:"300" doc:"Cant in mm at its tightest, or auto. Default 0."`
}

// Shift moves the line sideways and keeps its heading.
type Shift struct {
	Left  Metres             `json:"left,omitempty" min:"0" doc:"How far to the left."`
	Right Metres             `json:"right,omitempty" min:"0" doc:"How far to the right."`
	Over  Metres             `json:"over" need:"true" min:"0.001" doc:"Its length, along the starting heading."`
	Cant  *Auto[Millimetres] `json:"cant,omitempty" min:"0" max:"300" doc:"Cant in mm at its tightest, or auto. Default 0."`
}

// Parallel keeps a fixed distance from part of another track. If To is less than
// From, it runs against that track.
type Parallel struct {
	Track string  `json:"track" need:"true" doc:"The track that it follows."`
	Left  Metres  `json:"left,omitempty" min:"0" max:"1000" doc:"How far to the left."`
	Right Metres  `json:"right,omitempty" min:"0" max:"1000" doc:"How far to the right."`
	From  *Metres `json:"from,omitempty" min:"0" doc:"Where it starts along that track. Default: where the path has come to, or that track's start."`
	To    *Metres `json:"to,omitempty" min:"0" doc:"Where it ends along that track. Default: that track's end."`
}

// Connect joins the path so far to the track's To node.
type Connect struct {
	Reverse bool               `json:"reverse,omitempty" doc:"Arrive against the node's heading."`
	Cant    *Auto[Millimetres] `json:"cant,omitempty" min:"0" max:"300" doc:"Cant in mm at its tightest, or auto. Default 0."`
}
