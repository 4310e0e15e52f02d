package track

// ID names a track by its index in Network.Tracks.
type ID int32

// Facing is a direction along a track. Multiplying a distance travelled by it
// gives the change in distance along the track.
type Facing int8

// Forward leads from a track's start to its end.
const (
	Forward  Facing = 1
	Backward Facing = -1
)

// String returns the map format's word for f. The zero Facing is "both".
func (f Facing) String() string {
	switch f {
	case Forward:
		return "forward"
	case Backward:
		return "backward"
	}
	return "both"
}

// Position is a place on a track, and a direction there. It faces forward
// unless Facing is Backward, so the zero Position is the first track's start.
type Position struct {
	Track  ID
	At     Dist
	Facing Facing
}

// Reverse returns the same place, facing the other way.
func (p Position) Reverse() Position {
	p.Facing = -p.directed().Facing
	return p
}

// directed returns p with a Facing by which distances can be multiplied.
func (p Position) directed() Position {
	if p.Facing != Backward {
		p.Facing = Forward
	}
	return p
}

// Span is a stretch of one track. From is never more than To.
type Span struct {
	Track    ID
	From, To Dist
}

// Length returns the distance from one end of s to the other.
func (s Span) Length() Dist { return s.To - s.From }

// Overlaps reports whether s and t have more than an end in common.
func (s Span) Overlaps(t Span) bool { return s.Track == t.Track && s.From < t.To && t.From < s.To }

// touches reports whether s and t have any place in common.
func (s Span) touches(t Span) bool { return s.Track == t.Track && s.From <= t.To && t.From <= s.To }

// union returns the shortest span that holds s and t, which are on one track.
func (s Span) union(t Span) Span { return Span{s.Track, min(s.From, t.From), max(s.To, t.To)} }

// Way is an edge and a direction along it: twice the edge's index in
// Network.Edges, plus one if it runs backward. So ways can index a slice.
type Way int32

// WayOf returns the way along an edge in the given direction.
func WayOf(edge int, f Facing) Way {
	if f == Backward {
		return Way(2*edge + 1)
	}
	return Way(2 * edge)
}

// Edge returns the index of w's edge.
func (w Way) Edge() int { return int(w >> 1) }

// Facing returns the direction in which w runs along its track.
func (w Way) Facing() Facing { return 1 - 2*Facing(w&1) }

// Reverse returns the other way along the same edge.
func (w Way) Reverse() Way { return w ^ 1 }
