package plan

import (
	"fmt"
	"strings"

	"railsim/track"
)

// Chainage returns what a place reads on distance posts and plots: its track's
// chainage, plus the distance along that track.
func (l *Layout) Chainage(t track.ID, at track.Dist) track.Dist {
	return l.Net.Tracks[t].Chainage + at
}

// asChainage writes a distance that is not negative in the form 12k045.5m.
func asChainage(d track.Dist) string {
	return fmt.Sprintf("%dk%sm", d/track.Kilometre, strings.TrimSuffix((track.Kilometre + d%track.Kilometre).String()[1:], " m"))
}
