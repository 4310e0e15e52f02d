package gesture

import (
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

// Anchor is a place where new track may start or end.
type Anchor struct {
	Kind AnchorKind
	Pose track.Pose     // its direction means nothing on open ground
	On   track.Position // the place on, or beside, a track; it faces as Pose does
	Left bool           // the cursor is on the left of On
}

// AnchorKind is what an anchor has snapped to.
type AnchorKind int

// The kinds of anchor.
const (
	Open    AnchorKind = iota // nothing
	End                       // a buffer stop; the anchor faces away from its track
	OnTrack                   // the middle of a track, where it makes a switch
	Beside                    // a line parallel to a track
)

// Snap returns the anchor for a cursor. Things within reach, in metres, catch it.
func (s Site) Snap(cursor track.Point, reach float64) Anchor {
	if end, ok := s.nearestEnd(cursor, 1.5*reach); ok {
		return end
	}
	if on, err := s.SnapToTrack(cursor, Spacing+reach); err == nil {
		// From far out a track and its parallel cannot be told apart, and the track wins.
		if _, dist := s.Net.Nearest(cursor); dist <= Spacing/2 || reach > 2*Spacing {
			return on
		}
		on.Kind, on.Pose = Beside, offset(on.Pose, on.side()*Spacing)
		if _, clear := s.Net.Nearest(on.Pose.Point); clear > 0.9*Spacing {
			return on
		}
	}
	return Anchor{Pose: track.Pose{Point: xy(cursor, gridStep(reach)).Point()}}
}

// gridStep is the step in metres to which places are rounded: the coarsest that
// does not show as a jump of the cursor.
func gridStep(reach float64) float64 {
	switch {
	case reach >= 10:
		return 10
	case reach >= 5:
		return 5
	}
	return 1
}

// SnapToTrack returns the nearest round distance along the nearest track.
func (s Site) SnapToTrack(cursor track.Point, reach float64) (Anchor, error) {
	on, dist := s.Net.Nearest(cursor)
	if math.IsInf(dist, 1) || dist > max(reach, Spacing) {
		return Anchor{Pose: track.Pose{Point: cursor}}, NeedsTrack
	}
	foot := s.Net.Pose(on)
	on.At = min(metres(on.At, 10).Dist(), s.Net.Tracks[on.Track].Length)
	return Anchor{OnTrack, s.Net.Pose(on), on, foot.Dir.Cross(cursor.Sub(foot.Point)) > 0}, nil
}

// SnapToPlatform moves an anchor to the middle of a platform that is within
// reach along its track, if there is one.
func (s Site) SnapToPlatform(a Anchor, reach float64) (Anchor, bool) {
	p := s.platformAt(a.On, track.DistOf(reach))
	if p == nil {
		return a, false
	}
	a.On.At = (p.From + p.To) / 2
	a.Pose = s.Net.Pose(a.On)
	return a, true
}

// platformAt returns the platform within reach of a place, or nil.
func (s Site) platformAt(p track.Position, reach track.Dist) *plan.PlacedPlatform {
	for i := range s.Stations {
		for j := range s.Stations[i].Platforms {
			if at := &s.Stations[i].Platforms[j]; at.Track == p.Track && at.From-reach <= p.At && p.At <= at.To+reach {
				return at
			}
		}
	}
	return nil
}

func (s Site) nearestEnd(cursor track.Point, reach float64) (best Anchor, ok bool) {
	for w := range track.Way(2 * len(s.Net.Edges)) {
		if dist := s.Net.Nodes[s.Net.EndNode(w)].Point.Dist(cursor); dist <= reach && s.Net.IsBufferStop(w) {
			best, ok, reach = s.endOf(w), true, dist
		}
	}
	return best, ok
}

func (s Site) endOf(w track.Way) Anchor {
	return Anchor{Kind: End, Pose: s.Net.Pose(s.Net.End(w)), On: s.Net.End(w)}
}

// FarEnd returns the anchor at the end of a track, if that is a buffer stop.
func (s Site) FarEnd(id string) (Anchor, bool) {
	t, ok := s.TrackID(id)
	if !ok {
		return Anchor{}, false
	}
	_, end := s.Net.EdgesOf(t)
	w := track.WayOf(end-1, track.Forward)
	return s.endOf(w), s.Net.IsBufferStop(w)
}

func (a Anchor) side() float64 {
	if a.Left {
		return 1
	}
	return -1
}

func (a Anchor) reverse() Anchor { return Anchor{a.Kind, a.Pose.Reverse(), a.On.Reverse(), !a.Left} }

// towards turns an anchor that may face either way to face a place.
func (a Anchor) towards(p track.Point) Anchor {
	if a.Kind != End && a.Pose.Dir.Dot(p.Sub(a.Pose.Point)) < 0 {
		return a.reverse()
	}
	return a
}

// offset returns the pose on a parallel line, so many metres to the left.
func offset(p track.Pose, left float64) track.Pose {
	p.Point = p.Add(p.Dir.Left().Scale(left))
	p.Curvature /= 1 - p.Curvature*left
	return p
}

// nodeAt returns the node at an anchor, adding it to the patch under the given id
// if there is none, and whether the anchor faces against the node's heading.
func (s Site) nodeAt(patch *plan.Patch, a Anchor, id string) (node string, reverse bool) {
	if a.Kind == Open || a.Kind == Beside {
		id = s.nodeID(id)
		patch.Nodes.Put(pinned(id, a.Pose))
		return id, false
	}
	for _, n := range s.Net.Edges[s.Net.WayAt(a.On).Edge()].Nodes {
		name := s.Net.Nodes[n].Name
		if pose, ok := s.node(name); ok && pose.Dist(a.Pose.Point) <= track.MaxGap && !s.hasPasses(name) {
			return name, pose.Dir.Dot(a.Pose.Dir) < 0
		}
	}
	return s.nodeOn(patch, a.On, id), a.On.Facing == track.Backward
}

// nodeOn adds a node that lies on a track, and returns its id.
func (s Site) nodeOn(patch *plan.Patch, p track.Position, id string) string {
	id = s.nodeID(id)
	patch.Nodes.Put(plan.Node{ID: id, Track: s.Net.Tracks[p.Track].Name, At: &plan.NodeAt{Along: metres(p.At, 0.001)}})
	return id
}

// hasPasses reports whether a node lists its passes, and so would bar new track.
func (s Site) hasPasses(node string) bool {
	for _, n := range s.Plan.Nodes {
		if n.ID == node {
			return len(n.Passes) > 0
		}
	}
	return false
}

// pinned returns a node that stands at a pose by itself.
func pinned(id string, p track.Pose) plan.Node {
	return plan.Node{ID: id, At: &plan.NodeAt{XY: new(xy(p.Point, 0.001))}, Heading: new(degrees(p.Heading(), 0.00001))}
}
