package relief

import (
	"slices"

	"railsim/track"
)

// A crossing is a place where one track passes over or under another. The one
// that is more layers from the ground is the first to move.
type crossing struct{ moves, stays place }

// remoteness orders layers by their distance from the ground: 0, 1, −1, 2, −2.
func remoteness(layer int) int { return max(2*layer-1, -2*layer) }

// findCrossings returns several for each crossing, one every few metres.
func findCrossings(net *track.Network) []crossing {
	const (
		step        = 4   // metres
		overlap     = 2.8 // tracks nearer than this cannot be side by side
		mostSamples = 500_000
	)
	var raised []track.Span
	total := 0.0
	for id, t := range net.Tracks {
		for _, l := range t.Layers {
			if l.Level != 0 {
				raised, total = append(raised, track.Span{Track: track.ID(id), From: l.From, To: l.To}), total+(l.To-l.From).Metres()
			}
		}
	}
	if len(raised) == 0 {
		return nil
	}
	fouls := foulsByTracks(net)
	var found []crossing
	for _, span := range raised {
		for p := range midpoints(span, max(step, total/mostSamples)) {
			for n := range neighbours(net, p, overlap, anyTrack) {
				if remoteness(p.layer(net)) > remoteness(n.layer(net)) && !fouls.hold(p, n.place) && !adjoin(net, p, n.place) {
					found = append(found, crossing{p, n.place})
				}
			}
		}
	}
	return found
}

// adjoin reports whether two places are so near a node that they share that
// they must be at one level.
func adjoin(net *track.Network, a, b place) bool {
	const near = 30 * track.Metre
	e, f := net.Edges[a.edge(net)], net.Edges[b.edge(net)]
	for i, fromA := range [2]track.Dist{a.at - e.From, e.To - a.at} {
		for j, fromB := range [2]track.Dist{b.at - f.From, f.To - b.at} {
			if e.Nodes[i] == f.Nodes[j] && fromA+fromB < 2*near {
				return true
			}
		}
	}
	return a.track == b.track && max(a.at-b.at, b.at-a.at) < near
}

// foulIndex finds the fouls between two tracks. Tracks that foul are at one
// level whatever their layers, as the legs of a switch are.
type foulIndex map[[2]track.ID][]track.Foul

func foulsByTracks(net *track.Network) foulIndex {
	x := foulIndex{}
	for _, f := range net.Fouls {
		for _, f := range [2]track.Foul{f, {A: f.B, B: f.A}} {
			pair := [2]track.ID{f.A.Track, f.B.Track}
			x[pair] = append(x[pair], f)
		}
	}
	return x
}

func (x foulIndex) hold(a, b place) bool {
	return slices.ContainsFunc(x[[2]track.ID{a.track, b.track}], func(f track.Foul) bool {
		return f.A.From <= a.at && a.at <= f.A.To && f.B.From <= b.at && b.at <= f.B.To
	})
}
