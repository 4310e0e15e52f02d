package route

import (
	"railsim/sim/internal/section"
	"railsim/track"
)

// Pose is a train at rest at the end of its authority.
type Pose struct {
	Body []section.Way // under it, tail first
	Leg  int32
	Turn bool // its last stop told it to reverse

	OffMap bool // it has yet to appear there
}

// Head returns the place at which it waits.
func (p Pose) Head() section.Way { return p.Body[len(p.Body)-1] }

// SignalMargin is how far before a signal at stop a train halts.
const SignalMargin = 5 * track.Metre

// Rest returns the part of a path under a train that has come to rest at its
// end: at a mark if it arrives, and otherwise perhaps short of a signal.
func Rest(g *section.Graph, path []section.Way, length track.Dist, arrives bool) []section.Way {
	if !arrives {
		length += SignalMargin
	}
	i := len(path)
	for ; i > 0 && length > 0; i-- {
		length -= g.Length(path[i-1])
	}
	return path[i:]
}
