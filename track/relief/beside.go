package relief

import (
	"iter"
	"math"

	"railsim/track"
)

// A place is a point on a track.
type place struct {
	track track.ID
	at    track.Dist
}

func (p place) pose(net *track.Network) track.Pose { return net.Tracks[p.track].Pose(p.at) }
func (p place) layer(net *track.Network) int       { return net.Tracks[p.track].LayerAt(p.at) }
func (p place) edge(net *track.Network) int        { return edgeAt(net, p.track, p.at) }

// A neighbour is where other track passes a place.
type neighbour struct {
	place
	distance float64
	along    float64 // the cosine of the angle between the two
}

func (n neighbour) parallel() bool { return math.Abs(n.along) > 0.94 } // within 20°

// neighbours yields each passing of track within radius of a place, other than
// its own track running on. Only tracks that are wanted are measured.
func neighbours(net *track.Network, from place, radius float64, wanted func(track.ID) bool) iter.Seq[neighbour] {
	return func(yield func(neighbour) bool) {
		here := from.pose(net)
		for _, span := range net.Near(here.Point, radius) {
			own := span.Track == from.track && span.From <= from.at && from.at <= span.To
			if own || !wanted(span.Track) {
				continue
			}
			at, there, ok := project(net.Tracks[span.Track], span, here.Point)
			if d := there.Dist(here.Point); ok && d <= radius && !yield(neighbour{place{span.Track, at}, d, here.Dir.Dot(there.Dir)}) {
				return
			}
		}
	}
}

func anyTrack(track.ID) bool { return true }

// project finds the foot of the perpendicular from p to a span, if it has one.
// The network's spans turn little, so three steps come within a millimetre.
func project(t *track.Track, span track.Span, p track.Point) (at track.Dist, foot track.Pose, ok bool) {
	const slack = 0.05 // lets a foot that falls on the joint of two spans count
	at = (span.From + span.To) / 2
	foot = t.Pose(at)
	for range 3 {
		at = min(max(at+track.DistOf(p.Sub(foot.Point).Dot(foot.Dir)), span.From), span.To)
		foot = t.Pose(at)
	}
	inside := span.From < at && at < span.To
	return at, foot, inside || math.Abs(p.Sub(foot.Point).Dot(foot.Dir)) < slack
}

// midpoints cuts a span into equal parts of at most step metres, and yields the
// middle of each.
func midpoints(s track.Span, step float64) iter.Seq[place] {
	return func(yield func(place) bool) {
		parts := track.Dist(math.Ceil(s.Length().Metres() / step))
		for i := range parts {
			if each := s.Length() / parts; !yield(place{s.Track, s.From + i*each + each/2}) {
				return
			}
		}
	}
}
