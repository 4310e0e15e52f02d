package gesture

import (
	"math"
	"reflect"
	"slices"

	"railsim/cmd/railsim/internal/builder/grading"
	"railsim/sim/plan"
	"railsim/track"
)

// Regrade designs afresh the grades, bridges and tunnels between two anchors on
// one line. Its loops and crossovers go with it. It keeps its level at the
// anchors, unless they are at buffer stops, and wherever other track is near.
func Regrade(s Site, from, to Anchor, st Style) (plan.Patch, error) {
	if !s.HasRelief() {
		return plan.Patch{}, NoRelief
	}
	r, err := stretchBetween(s, from, to)
	if err != nil {
		return plan.Patch{}, err
	}
	return s.levelled().regrade(r, func(p Profile) grading.Task { return s.task(p, st) })
}

// stretchBetween returns the route between two anchors, which goes by the line
// rather than by its loops, and on to a buffer stop that is very near.
func stretchBetween(s Site, from, to Anchor) (route, error) {
	ends := [2]track.Position{from.On, to.On}
	for i, end := range ends {
		for _, side := range []float64{-1, 1} {
			if beside, apart := neighbour(s, s.Net.Pose(end), side); apart > 0 && follows(s, ends[i].Track) {
				ends[i] = beside
			}
		}
		for _, p := range []track.Position{ends[i], ends[i].Reverse()} {
			if stop, left := s.Net.Advance(p, 2*scanStep); left > 0 {
				ends[i] = stop
			}
		}
	}
	r, err := s.between(ends[0], ends[1])
	if ends[0].Track == ends[1].Track {
		r, err = routeAlong(ends[0].Track, min(ends[0].At, ends[1].At), max(ends[0].At, ends[1].At)), nil
	}
	switch {
	case err != nil:
		return nil, err
	case r.length() < 10*scanStep:
		return nil, TooShort
	case r[0].start.Facing == track.Backward:
		return r.reverse(), nil
	}
	return r, nil
}

// A regrading is new grades for a route, being drawn up.
type regrading struct {
	levelled
	route   route
	profile Profile
	tracks  []plan.Track // all of them, as edited so far
	patch   plan.Patch
}

// regrade carries out a task on each part of a route that is free to move.
func (s levelled) regrade(r route, taskFor func(Profile) grading.Task) (plan.Patch, error) {
	g := &regrading{levelled: s, route: r, profile: s.profile(r), tracks: slices.Clone(s.Plan.Tracks)}
	s.stateHeights(&g.patch, s.Site)
	parts := g.freeParts()
	if len(parts) == 0 {
		return plan.Patch{}, Held
	}
	for _, part := range parts {
		task := taskFor(part)
		task.Start, task.End = g.end(part[0].From, track.Backward), g.end(part[len(part)-1].To, track.Forward)
		line, err := design(task)
		if err != nil {
			return plan.Patch{}, err
		}
		g.write(line, part.layers(task, line))
		g.moveNodes(part, line)
	}
	for id, t := range g.tracks {
		if !reflect.DeepEqual(t, s.Plan.Tracks[id]) {
			g.patch.Tracks.Put(t)
		}
	}
	if len(g.patch.Tracks) == 0 {
		return plan.Patch{}, Unchanged
	}
	err := g.moveFollowers()
	return g.patch, err
}

// freeParts returns the parts of the profile that no other track holds in place.
func (g *regrading) freeParts() (parts []Profile) {
	var part Profile
	for i, section := range g.profile {
		held := follows(g.levelled.Site, section.On.Track) || slices.ContainsFunc(section.Others, func(n Neighbour) bool {
			goesAlong := follows(g.levelled.Site, n.on.Track) || g.route.overlaps(track.Span{Track: n.on.Track, From: n.on.At - 1, To: n.on.At + 1})
			return !goesAlong || !n.Parallel()
		})
		if !held {
			section.Others = nil
			part = append(part, section)
		}
		if held || i == len(g.profile)-1 {
			if len(part) >= leastGraded {
				parts = append(parts, part)
			}
			part = nil
		}
	}
	return parts
}

// place returns the position at a distance along the profile.
func (g *regrading) place(at track.Dist) track.Position { return g.route.at(at - g.profile[0].From) }

// end returns the track that lies beyond a place, one way or the other, or nil
// at a buffer stop.
func (g *regrading) end(at track.Dist, way track.Facing) *grading.End {
	p := g.place(at)
	beyond, left := g.Net.Advance(p, track.Dist(way)*track.Millimetre)
	if left != 0 {
		return nil
	}
	return &grading.End{Height: g.levels.Rail(p.Track, p.At), Permille: g.gradeAt(beyond)}
}

// write shares out a line's grades and layers among the route's tracks.
func (g *regrading) write(line grading.Line, layers []track.Layer) {
	gone := g.profile[0].From
	for _, l := range g.route {
		onTrack := func(from, to track.Dist) (track.Span, bool) {
			from, to = max(from-gone, 0), min(to-gone, l.length)
			return leg{l.at(from), to - from}.span(), to-from >= track.Millimetre
		}
		var ownGrades []track.Grade
		var ownLayers []track.Layer
		for _, grade := range line.Grades {
			if span, ok := onTrack(grade.From, grade.To); ok {
				ownGrades = append(ownGrades, track.Grade{From: span.From, To: span.To, Permille: grade.Permille*float64(l.start.Facing) + 0})
			}
		}
		for _, layer := range layers {
			if span, ok := onTrack(layer.From, layer.To); ok {
				ownLayers = append(ownLayers, track.Layer{From: span.From, To: span.To, Level: layer.Level})
			}
		}
		if l.start.Facing == track.Backward {
			slices.Reverse(ownGrades)
			slices.Reverse(ownLayers)
		}
		if id := l.start.Track; len(ownGrades) > 0 && len(ownLayers) > 0 {
			setGrades(&g.tracks[id], g.Net.Tracks[id].Length, ownGrades)
			setLayers(&g.tracks[id], g.Net.Tracks[id].Length, ownLayers)
		}
		gone += l.length
	}
}

// moveNodes changes the heights that are stated on or beside a regraded part.
func (g *regrading) moveNodes(part Profile, line grading.Line) {
	edited, _ := g.Plan.Apply(g.patch)
	for _, n := range edited.Nodes {
		if n.Height == nil {
			continue
		}
		node, _ := g.node(n.ID)
		for _, section := range part {
			pose := g.Net.Pose(section.On)
			at := section.middle() + track.DistOf(node.Sub(pose.Point).Dot(pose.Dir))
			if pose.Dist(node.Point) > nearby || at < section.From-scanStep/100 || at > section.To+scanStep/100 {
				continue
			}
			p := g.place(at)
			if moved := line.At(at) - g.levels.Rail(p.Track, p.At); math.Abs(moved) > 0.005 {
				stateHeight(g.levelled.Site, &g.patch, n.ID, float64(*n.Height)+moved)
			}
			break
		}
	}
}

// moveFollowers gives the tracks that follow the route their new layers.
func (g *regrading) moveFollowers() error {
	after, sound := siteAfter(g.levelled.Site, g.patch)
	if !sound {
		return nil // its preview says why
	}
	moved := after.levelled()
	for id, t := range after.Plan.Tracks {
		beside := func(s Section) bool {
			return slices.ContainsFunc(s.Others, func(n Neighbour) bool { return n.on.Track == track.ID(id) })
		}
		if !follows(after, track.ID(id)) || !slices.ContainsFunc(g.profile, beside) {
			continue
		}
		layers, err := moved.followedLayers(track.ID(id))
		if err != nil {
			return err
		}
		if !reflect.DeepEqual(layers, t.Layer) {
			t.Layer = layers
			g.patch.Tracks.Put(t)
		}
	}
	return nil
}
