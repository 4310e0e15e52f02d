package plan

import (
	"sync"
	"time"

	"railsim/track"
	"railsim/track/relief"
)

// Layout is a compiled plan: its geometry laid and its ids resolved. It never
// changes, and nor may its Plan.
type Layout struct {
	Plan     *Plan
	Net      *track.Network // its Tracks are in the plan's order
	Start    Clock
	Nodes    []PlacedNode    // all that have an id, listed or not, in order of id
	Signals  []PlacedSignal  // in the plan's order
	Stations []PlacedStation // in the plan's order, and then one for each track that a stop names
	Services []Service       // in the plan's order
	Warnings []Problem       // as Compile returned them

	trackIDs map[string]track.ID
	nodeIDs  map[string]track.NodeID
	runs     map[string][]Service
	laid     []*laidTrack   // by track
	zones    [][]track.Span // by track: where it fouls any other, in order
	land     func() *relief.Land
	relief   func() *relief.Relief
	testRuns *sync.Map // by service
}

// PlacedNode is where a node came to stand.
type PlacedNode struct {
	ID         string
	track.Pose // Dir is its heading
}

// PlacedSignal is a signal on the network. It faces the way that the trains it
// governs travel.
type PlacedSignal struct {
	ID string
	track.Position
	Manual  bool
	Fouling bool // it is inside a fouling zone, so never a place to wait
}

// PlacedStation is a station on the network.
type PlacedStation struct {
	ID        string
	Name      Text // the id, if the plan gives none
	Platforms []PlacedPlatform
	// NoPassengers marks a depot, a signal station or a siding. Its platforms
	// are only places to stand.
	NoPassengers bool
	Edge         bool // it is only where trains enter and leave the map
}

// CountStations leaves out those at the edge.
func (l *Layout) CountStations() (n int) {
	for _, s := range l.Stations {
		if !s.Edge {
			n++
		}
	}
	return n
}

// PlacedPlatform is a platform on the network.
type PlacedPlatform struct {
	ID string
	track.Span
	Left bool // it stands on the left, looking forward along the track
}

// TrackID returns the track that has the given id in the plan.
func (l *Layout) TrackID(id string) (track.ID, bool) {
	t, ok := l.trackIDs[id]
	return t, ok
}

// FoulingZones returns the stretches of a track that foul any track, in order
// and apart from one another. The caller must not change them.
func (l *Layout) FoulingZones(t track.ID) []track.Span { return l.zones[t] }

// Length returns the length of all the track.
func (l *Layout) Length() (total track.Dist) {
	for _, t := range l.Net.Tracks {
		total += t.Length
	}
	return total
}

// Chainage returns what a place reads on distance posts and plots: its track's
// chainage, plus the distance along that track.
func (l *Layout) Chainage(t track.ID, at track.Dist) track.Dist {
	return l.Net.Tracks[t].Chainage + at
}

// Elapsed returns how long after the map's start a time comes. A time over
// twelve hours before the start is on the next day.
func (l *Layout) Elapsed(c Clock) time.Duration { return after(0, l.Start, c) }

// Point converts p for the geometry.
func (p XY) Point() track.Point { return track.Point{X: float64(p[0]), Y: float64(p[1])} }

// Dist rounds m to the micrometre.
func (m Metres) Dist() track.Dist { return track.DistOf(float64(m)) }

// facing converts the format's word for a direction, which may be left out.
func facing(word string) track.Facing {
	if word == "backward" {
		return track.Backward
	}
	return track.Forward
}
