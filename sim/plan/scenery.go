package plan

// Town is a place where people live.
type Town struct {
	ID         string `json:"id"`
	Name       Text   `json:"name,omitzero" doc:"The name shown. Default: the id."`
	At         XY     `json:"at" need:"true" doc:"Its centre, [x, y]."`
	Population int    `json:"population" need:"true" min:"0" max:"50000000" doc:"How many people live there."`
	Radius     Metres `json:"radius,omitempty" min:"10" max:"20000" doc:"How far its houses spread. Default: from its population."`
}

// Scenery is the land around the railway.
type Scenery struct {
	Water  []Area  `json:"water,omitempty" doc:"Lakes and seas."`
	Rivers []River `json:"rivers,omitempty" doc:"Rivers."`
	Woods  []Area  `json:"woods,omitempty" doc:"Woods."`
	Hills  []Area  `json:"hills,omitempty" doc:"High ground, drawn as contours."`
	Ground *Ground `json:"ground,omitempty" doc:"The land under the hills and water. Default: it follows the track."`

	// The shapes of a real place, which are not rounded off.
	Cover     []Cover    `json:"cover,omitempty" doc:"What covers the land, with exact outlines."`
	Roads     []Strip    `json:"roads,omitempty" doc:"Roads and streets."`
	Streams   []Strip    `json:"streams,omitempty" doc:"Streams and canals, which leave the land's shape alone."`
	Buildings []Building `json:"buildings,omitempty" doc:"Buildings, with their outlines and heights."`
}

// Area is a rounded shape through a few points.
type Area struct {
	Outline []XY   `json:"outline" need:"true" doc:"Three or more points round its edge."`
	Height  Metres `json:"height,omitempty" min:"1" max:"5000" doc:"For a hill, its top above the land around it. Default: from its width."`
}

// River is a winding line through a few points.
type River struct {
	Course []XY   `json:"course" need:"true" doc:"Two or more points along it."`
	Width  Metres `json:"width,omitempty" min:"1" max:"5000" doc:"Default 40."`
}
