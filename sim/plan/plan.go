// Package plan holds a map as its author wrote it, and compiles it into the
// Layout that a world runs on.
//
// A track runs from one node to another along a path of pieces. A signal
// faces one way along a track. A station is a set of platforms, each a stretch
// of track. Stock is a kind of train. A stop is one call at a station.
//
// The struct tags are the map format's one definition, shared by the reader,
// the writer, the JSON Schema and saves: json is the key, doc describes it,
// min and max bound it, enum lists its words, and need marks it as required.
// A list with an auto tag may be written as the word auto, which sets the field
// that the tag names. A time with an offset tag may be written like +2:30, which
// does the same.
// A slice of structs that have an ID is written as a mapping from id to entry.
// A zero or nil field was left out, and takes its default on compiling.
package plan

// Version is the newest map format that this package knows.
const Version = 1

// Plan is one map.
type Plan struct {
	Version   int         `json:"version,omitempty" min:"1" doc:"The map format's version."`
	Name      Text        `json:"name,omitzero" doc:"The map's name."`
	Credit    string      `json:"credit,omitempty" doc:"Where the map's data comes from. The game shows it."`
	Gauge     Millimetres `json:"gauge,omitempty" min:"300" max:"3000" doc:"Track gauge in mm. Default 1435."`
	StartTime *Clock      `json:"start_time,omitempty" doc:"The time of day at which the map starts. Default 08:00."`
	Cant      CantRules   `json:"cant,omitzero" doc:"Limits on cant, which set the speed on curves."`
	Origin    *Origin     `json:"origin,omitempty" doc:"Where [0, 0] is on the Earth."`

	Nodes    []Node    `json:"nodes,omitempty" doc:"Nodes that no track places."`
	Tracks   []Track   `json:"tracks,omitempty" need:"true" doc:"The tracks, by id."`
	Signals  []Signal  `json:"signals,omitempty" doc:"The signals, by id."`
	Stations []Station `json:"stations,omitempty" doc:"The stations, by id."`
	Stock    []Stock   `json:"stock,omitempty" doc:"Kinds of train, beside the built-in ones."`
	Trains   []Train   `json:"trains,omitempty" doc:"The trains, by id."`

	Towns    []Town    `json:"towns,omitempty" doc:"Towns, by id. They are drawn, and their people travel."`
	Scenery  Scenery   `json:"scenery,omitzero" doc:"The land around the railway."`
	Expect   []Expect  `json:"expect,omitempty" doc:"What railsim run checks."`
	Scenario *Scenario `json:"scenario,omitempty" doc:"Makes the map a game with a role and goals."`
}

// CantRules override the gauge's defaults.
type CantRules struct {
	Max            *Millimetres `json:"max,omitempty" min:"0" max:"300" doc:"The most cant, in mm. Default 160 on standard gauge, 105 on 1067 mm."`
	Deficiency     Millimetres  `json:"deficiency,omitempty" min:"1" max:"400" doc:"The most cant deficiency, in mm. Default 130, or 60."`
	Rate           CantRate     `json:"rate,omitempty" min:"1" max:"500" doc:"How fast cant may change, in mm/s. Default 55, or 35."`
	DeficiencyRate CantRate     `json:"deficiency_rate,omitempty" min:"1" max:"500" doc:"How fast deficiency may change, in mm/s. Default 55, or 35."`
}

// Signal is a block signal.
type Signal struct {
	ID     string `json:"id"`
	Track  string `json:"track" need:"true" doc:"The track that it stands on."`
	At     Metres `json:"at" need:"true" min:"0" doc:"Its distance along the track."`
	Facing string `json:"facing,omitempty" enum:"forward,backward" doc:"The way that the trains it governs travel. Default forward."`
	Manual bool   `json:"manual,omitempty" doc:"Routes from it are set by the player, not automatically."`
}

// Station is a named set of platforms.
type Station struct {
	ID         string     `json:"id"`
	Name       Text       `json:"name,omitzero" doc:"The name shown. Default: the id."`
	Platforms  []Platform `json:"platforms,omitempty" need:"true" doc:"The platforms, by id."`
	Passengers *bool      `json:"passengers,omitempty" doc:"false makes it a depot or a signal station: nobody boards, and no platform is drawn."`
	Edge       bool       `json:"edge,omitempty" doc:"It is only where trains enter and leave the map: nobody boards, and the map does not show it."`
}

// Platform is a stretch of track at which trains stop.
type Platform struct {
	ID    string `json:"id"`
	Track string `json:"track" need:"true" doc:"The track that it serves."`
	From  Metres `json:"from" need:"true" min:"0" doc:"Where it starts along the track."`
	To    Metres `json:"to" need:"true" min:"0" doc:"Where it ends along the track."`
	Side  string `json:"side,omitempty" enum:"left,right" doc:"The side on which it is drawn. Default: the side with more room."`
}
