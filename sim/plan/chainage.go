package plan

import "railsim/track"

// Chainage returns what a place reads on distance posts and plots: its track's
// chainage, plus the distance along that track.
func (l *Layout) Chainage(t track.ID, at track.Dist) track.Dist {
	return l.Plan.Tracks[t].Chainage.Dist() + at
}
