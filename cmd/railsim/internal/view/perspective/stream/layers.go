package stream

// The layers of scenery, in the order in which they are painted. All else that
// stands on the ground is in layer 0.
const (
	Clouds int8 = -30

	// Tunnels come before the ground, which then hides them however thin it is.
	// Each of these two is the first of TrackLayers.
	Tunnels int8 = -20
	Track   int8 = -TrackLayers

	Ground  = Tunnels + TrackLayers
	Cover   = Ground + 1 // fields, streets and beaches
	Survey  = Ground + 2 // the cover and the roads of a real place
	Furrows = Ground + 3
	Shadows = Ground + 4
)

// TrackLayers is how many layers the railway has, above ground and below.
const TrackLayers = 7
