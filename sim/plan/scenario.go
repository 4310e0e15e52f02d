package plan

// Scenario makes a map a game.
type Scenario struct {
	Role     string `json:"role" need:"true" enum:"drive,dispatch,build" doc:"What the player does."`
	Title    Text   `json:"title,omitzero" doc:"Its name in the menu. Default: the map's."`
	Briefing Text   `json:"briefing,omitzero" doc:"What the player is told at the start."`
	Train    string `json:"train,omitempty" doc:"The train that the player drives."`
}
