package plan

// Stock is a kind of train. What it leaves out comes from the kind it is Like.
type Stock struct {
	ID             string       `json:"id"`
	Like           string       `json:"like,omitempty" enum:"emu,railcar,express,high-speed,freight,tram" doc:"The built-in stock that gives its looks and whatever is left out. Default emu."`
	Cars           int          `json:"cars,omitempty" min:"1" max:"400" doc:"How many cars."`
	CarLength      Metres       `json:"car_length,omitempty" min:"2" max:"100" doc:"The length of each car."`
	Width          Metres       `json:"width,omitempty" min:"0.5" max:"6" doc:"Default 2.9."`
	Mass           Tonnes       `json:"mass,omitempty" min:"1" max:"100000" doc:"The whole train, in tonnes."`
	RotatingMass   float64      `json:"rotating_mass,omitempty" min:"1" max:"2" doc:"The factor by which wheels and motors add to inertia."`
	MaxSpeed       KMH          `json:"max_speed,omitempty" min:"1" max:"600" doc:"Top speed in km/h."`
	Effort         [][2]float64 `json:"effort,omitempty" min:"0" max:"100000" doc:"Rows of [km/h, kN], linear between rows."`
	Acceleration   KMHPerSecond `json:"acceleration,omitempty" min:"0.05" max:"20" doc:"Starting acceleration on level track in km/h/s, in place of effort."`
	Resistance     *[3]float64  `json:"resistance,omitempty" min:"0" max:"10000" doc:"[A, B, C]: kN = A + B·v + C·v², v in km/h."`
	Brake          Acceleration `json:"brake,omitempty" min:"0.01" max:"5" doc:"Service deceleration in m/s²."`
	EmergencyBrake Acceleration `json:"emergency_brake,omitempty" min:"0.01" max:"8" doc:"Emergency deceleration in m/s². Default 1.5 times brake."`
	Capacity       *int         `json:"capacity,omitempty" min:"0" max:"100000" doc:"How many passengers it carries."`
	Livery         Colour       `json:"livery,omitempty" doc:"Its colour, as \"#rrggbb\"."`
}

// Colour is written "#rrggbb".
type Colour string

// Train is one train, or several that work the same stops.
type Train struct {
	ID            string  `json:"id"`
	Name          Text    `json:"name,omitzero" doc:"The name shown. Default: the id."`
	Stock         string  `json:"stock,omitempty" doc:"Its kind: an id under stock, or a built-in one. Default emu."`
	Livery        Colour  `json:"livery,omitempty" doc:"Its colour, as \"#rrggbb\". Default: the stock's."`
	Priority      int     `json:"priority,omitempty" min:"-1000" max:"1000" doc:"Where two trains want the same track, the higher goes first. Default 0."`
	Track         string  `json:"track,omitempty" doc:"The track on which its head starts. Default: at its first stop."`
	At            *Metres `json:"at,omitempty" min:"0" doc:"Where its head starts along the track."`
	Facing        string  `json:"facing,omitempty" enum:"forward,backward" doc:"The way that it faces. Default forward."`
	ConstantSpeed *KMH    `json:"constant_speed,omitempty" min:"0" max:"2000" doc:"Run at exactly this speed, ignoring forces, limits and signals."`
	Stops         []Stop  `json:"stops,omitempty" doc:"Its calls, in order."`
	Forms         IDs     `json:"forms,omitempty" doc:"The train that the same stock works next. Of a pattern or a list: the first free run to leave."`
	Then          string  `json:"then,omitempty" enum:"stay,repeat,leave" doc:"What it does after its last stop. Default stay; with every, leave."`
	Enter         *Clock  `json:"enter,omitempty" doc:"It appears at this time, or as soon after as is safe."`
	Every         Seconds `json:"every,omitempty" min:"10" max:"86400" doc:"Run the same timetable again at this interval."`
	Until         *Clock  `json:"until,omitempty" doc:"With every: the last time at which a run may start."`
	Count         int     `json:"count,omitempty" min:"1" max:"1000" doc:"How many such trains. The others enter as soon as is safe."`
	Passengers    *bool   `json:"passengers,omitempty" doc:"false makes it empty stock, which nobody boards."`
	Coast         bool    `json:"coast,omitempty" doc:"With time in hand it shuts off power early, so as to arrive on time."`
}

// IDs is a list of ids. One may be written alone.
type IDs []string

// Stop is one call at a station, or a time at which to pass it.
type Stop struct {
	Station    string   `json:"station" need:"true" doc:"The id of a station, or of a track with no platform on which to stand or reverse."`
	Platform   string   `json:"platform,omitempty" doc:"The platform's id. Default: any that is free."`
	Arrive     *Clock   `json:"arrive,omitempty" offset:"ArriveOffset" doc:"The booked arrival, against which delay is measured."`
	Depart     *Clock   `json:"depart,omitempty" offset:"DepartOffset" doc:"The train does not leave before this."`
	Pass       *Clock   `json:"pass,omitempty" offset:"PassOffset" doc:"The train does not stop, and is booked to go by at this time."`
	Dwell      *Seconds `json:"dwell,omitempty" min:"0" max:"604800" doc:"The least time that it stands. Default 30 s."`
	Reverse    bool     `json:"reverse,omitempty" doc:"Leave the way it came, even if the next stop can be reached ahead."`
	After      string   `json:"after,omitempty" doc:"Do not leave before this train has left or gone by."`
	Connect    string   `json:"connect,omitempty" doc:"Do not leave before this train is in."`
	MaxWait    *Seconds `json:"max_wait,omitempty" min:"0" max:"86400" doc:"The most that after and connect may delay it. Default 10 min."`
	Passengers *bool    `json:"passengers,omitempty" doc:"false lets nobody on or off here."`

	// A time written like +2:30 is that long after the train's time before it.
	ArriveOffset *Seconds `json:"arrive_offset,omitempty" min:"0" max:"604800"`
	DepartOffset *Seconds `json:"depart_offset,omitempty" min:"0" max:"604800"`
	PassOffset   *Seconds `json:"pass_offset,omitempty" min:"0" max:"604800"`
}
