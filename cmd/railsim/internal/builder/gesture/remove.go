package gesture

import (
	"reflect"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// RemoveSignal removes a signal.
func RemoveSignal(s Site, signal int) (patch plan.Patch) {
	patch.Signals.Remove(s.Signals[signal].ID)
	return patch
}

// RemovePlatform removes a platform. A station goes with its last platform, and
// a service with its last stop but one.
func RemovePlatform(s Site, station, platform int) (patch plan.Patch) {
	target := &s.Plan.Stations[station].Platforms[platform]
	removePlatforms(s, &patch, func(p *plan.Platform) bool { return p == target }, func(plan.Train) bool { return false })
	return patch
}

// RemoveTrack removes the track at a place, and all that stands on it. A stub
// goes only as far as the switch or platform that it leads from, and a line that
// ends at a buffer stop is cut back to the piece at that place. Other tracks stay
// where they are, but a line that is left single loses the signals that stood
// beside the track.
func RemoveTrack(s Site, at track.Position) (patch plan.Patch) {
	t := s.Plan.Tracks[at.Track]
	from, to := keptStretch(s, at)
	gone := func(on string, at plan.Metres) bool { return on == t.ID && (to == 0 || at < from || at > to) }
	if to > 0 {
		trim(s, &patch, at.Track, from, to)
	} else {
		patch.Tracks.Remove(t.ID)
		releaseNodes(s, &patch, t)
	}
	releaseParallels(s, &patch, at.Track, from, to)
	joined := joinedTo(s, t)
	for i, g := range s.Plan.Signals {
		if gone(g.Track, g.At) || joined[g.Track] && leftSingle(s, s.Signals[i].Position, gone) {
			patch.Signals.Remove(g.ID)
		}
	}
	removePlatforms(s, &patch,
		func(p *plan.Platform) bool { return gone(p.Track, p.To) },
		func(t plan.Train) bool { return t.At != nil && gone(t.Track, *t.At) })
	if from > 0 {
		shiftAlong(s, &patch, t.ID, from)
	}
	return keepLevels(s, patch)
}

// joinedTo returns the ids of the other tracks that meet a track's ends.
func joinedTo(s Site, t plan.Track) map[string]bool {
	isEnd := func(node string) bool { return node != "" && (node == t.From || node == t.To) }
	joined := map[string]bool{}
	for _, other := range s.Plan.Tracks {
		if isEnd(other.From) || isEnd(other.To) {
			joined[other.ID] = true
		}
	}
	for _, n := range s.Plan.Nodes {
		if isEnd(n.ID) {
			joined[n.Track] = true
		}
	}
	delete(joined, t.ID)
	return joined
}

// leftSingle reports whether a place has track beside it, all of which is to go.
func leftSingle(s Site, at track.Position, gone func(on string, at plan.Metres) bool) (single bool) {
	for _, side := range []float64{-1, 1} {
		if beside, apart := neighbour(s, s.Net.Pose(at), side); apart > 0 {
			single = gone(s.Plan.Tracks[beside.Track].ID, metres(beside.At, 0.01))
			if !single {
				return false
			}
		}
	}
	return single
}

// releaseNodes deals with the nodes on a track that is to go. Those that other
// tracks use are pinned where they stand, and the rest go too.
func releaseNodes(s Site, patch *plan.Patch, gone plan.Track) {
	for _, placed := range s.Nodes {
		n, listed := plan.Node{ID: placed.ID}, slices.IndexFunc(s.Plan.Nodes, func(n plan.Node) bool { return n.ID == placed.ID })
		if listed >= 0 {
			n = s.Plan.Nodes[listed]
		}
		if n.ID != gone.From && n.ID != gone.To && n.Track != gone.ID {
			continue
		}
		if !slices.ContainsFunc(s.Plan.Tracks, func(t plan.Track) bool { return t.ID != gone.ID && (t.From == n.ID || t.To == n.ID) }) {
			if listed >= 0 {
				patch.Nodes.Remove(n.ID)
			}
			continue
		}
		kept := n
		if n.Track == gone.ID || n.At == nil && mayPlace(gone, n.ID) {
			kept = pinned(n.ID, placed.Pose)
		}
		kept.Passes = nil
		for _, pair := range n.Passes {
			if !slices.Contains(pair[:], gone.ID) {
				kept.Passes = append(kept.Passes, pair)
			}
		}
		if !reflect.DeepEqual(kept, n) {
			patch.Nodes.Put(kept)
		}
	}
}

// mayPlace reports whether a node at one of a track's ends could owe its place to it.
func mayPlace(t plan.Track, node string) bool {
	return node == t.From && (t.Path[0].Bezier != nil || t.Path[0].Parallel != nil) || node == t.To && t.Path[len(t.Path)-1].Connect == nil
}

// removePlatforms removes the platforms that are gone, the stations and stops that
// they leave empty, and the trains that are stranded or have nowhere to go.
func removePlatforms(s Site, patch *plan.Patch, gone func(*plan.Platform) bool, stranded func(plan.Train) bool) {
	closed := map[[2]string]bool{} // by station and platform; by station alone if that closes
	for _, station := range s.Plan.Stations {
		kept := station
		kept.Platforms = nil
		for i, p := range station.Platforms {
			closed[[2]string{station.ID, p.ID}] = gone(&station.Platforms[i])
			if !closed[[2]string{station.ID, p.ID}] {
				kept.Platforms = append(kept.Platforms, p)
			}
		}
		if len(kept.Platforms) == 0 {
			closed[[2]string{station.ID}] = true
			patch.Stations.Remove(station.ID)
		} else if len(kept.Platforms) < len(station.Platforms) {
			patch.Stations.Put(kept)
		}
	}
	for _, t := range s.Plan.Trains {
		stops := remainingStops(t, closed)
		switch changed := !slices.Equal(stops, t.Stops); {
		case stranded(t) || changed && len(stops) < min(2, len(t.Stops)):
			patch.Trains.Remove(t.ID)
		case changed:
			t.Stops = stops
			patch.Trains.Put(t)
		}
	}
}

// remainingStops returns a train's stops without the closed stations, and so
// without a second call running at the one before, where it used to turn back.
func remainingStops(t plan.Train, closed map[[2]string]bool) (stops []plan.Stop) {
	for _, stop := range t.Stops {
		if closed[[2]string{stop.Station}] {
			continue
		}
		if closed[[2]string{stop.Station, stop.Platform}] {
			stop.Platform = ""
		}
		stops = append(stops, stop)
	}
	if len(stops) == len(t.Stops) {
		return stops
	}
	stops = slices.CompactFunc(stops, func(a, b plan.Stop) bool { return a.Station == b.Station })
	if last := len(stops) - 1; t.Then == "repeat" && last > 0 && stops[0].Station == stops[last].Station {
		return stops[:last]
	}
	return stops
}
