package gesture

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/builder/grading"
	"railsim/sim/plan"
	"railsim/track"
)

// follows reports whether a track takes all its grades from the line beside it:
// by asking for that, or by being a parallel but for its leads.
func follows(s Site, id track.ID) bool {
	t, own := s.Plan.Tracks[id], s.Net.Tracks[id].Length
	for _, b := range s.Besides(id) {
		from, to := b.Range()
		own -= track.DistOf(to - from)
	}
	return len(t.Grades) == 0 && (t.AutoGrades || len(s.Besides(id)) > 0 && own < 2*throat)
}

// following makes the track that a patch lays keep to the level of the line
// beside it, now and whenever that is regraded. A parallel of one track does so
// already, and anything else needs automatic grades.
func following(s Site, patch plan.Patch, parallel bool) (plan.Patch, error) {
	if !s.HasRelief() {
		return patch, nil
	}
	t := patch.Tracks[0].Put
	t.Grades, t.AutoGrades = nil, !parallel
	after, sound := siteAfter(s, patch)
	if !sound {
		return patch, nil // its preview says why
	}
	id, _ := after.TrackID(t.ID)
	layers, err := after.levelled().followedLayers(id)
	t.Layer = layers
	return patch, err
}

// followedLayers returns the layers that a follower must state for itself.
// It fails if that brings it too near another track at a different level.
func (s levelled) followedLayers(id track.ID) (plan.Layers, error) {
	t := s.Net.Tracks[id]
	p := s.profile(routeAlong(id, 0, t.Length))
	for i, section := range p {
		if slices.ContainsFunc(section.Others, func(n Neighbour) bool { return n.clashes(section.Rail) }) {
			return plan.Layers{}, NoClearance
		}
		p[i].Others = slices.DeleteFunc(p[i].Others, func(n Neighbour) bool { return n.Parallel() && follows(s.Site, n.on.Track) })
	}
	if !s.Plan.Tracks[id].AutoGrades { // a parallel copies them
		return s.Plan.Tracks[id].Layer, nil
	}
	var layered plan.Track
	setLayers(&layered, t.Length, p.layers(grading.Task{}, grading.Line{Height: s.levels.Rail(id, 0), Grades: t.Grades}))
	return layered.Layer, nil
}

// clashes reports whether rails at a level would neither meet the neighbour nor clear it.
func (n Neighbour) clashes(rail float64) bool {
	const leastHeadroom = 5.5
	apart := math.Abs(n.Rail - rail)
	return n.abreast && n.distance < track.DefaultClearance && 0.5 < apart && apart < leastHeadroom
}
