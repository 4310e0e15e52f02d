package gesture

import (
	"errors"
	"iter"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/builder/grading"
	"railsim/sim/plan"
	"railsim/track"
)

// leastGraded is the fewest sections that are worth grading afresh.
const leastGraded = 10

// graded lays track with a gesture that knows nothing of heights. On a map with
// relief, it then gives that its grades, bridges and tunnels.
func graded(s Site, st Style, lay func(Style) (plan.Patch, error)) (plan.Patch, error) {
	if !s.HasRelief() {
		return lay(st)
	}
	level := st
	level.Layer, level.Grade = 0, 0
	patch, err := lay(level)
	if err != nil || patch.Empty() {
		return patch, err
	}
	after, sound := siteAfter(s, patch)
	if !sound {
		return patch, nil // its preview says why
	}
	old, span := s.levelled(), extraTrack(after.Layout, s.Layout, patch)[0]
	p, laid := after.Profile(span), after.Net.Tracks[span.Track]
	for i := range p {
		p[i].Others = old.neighbours(after.Net.Pose(p[i].On))
	}
	start, joinsStart := old.meeting(laid.Pose(span.From))
	end, joinsEnd := old.meeting(laid.Pose(span.To))
	task := after.task(p, st)
	task.Start, task.End = start, end

	t := patch.Tracks[0].Put
	if id, lengthened := s.TrackID(t.ID); lengthened {
		t.Grades, t.Layer = s.Plan.Tracks[id].Grades, s.Plan.Tracks[id].Layer
	}
	old.stateHeights(&patch, after)
	if start != nil && !joinsStart && !joinsEnd {
		stateHeight(s, &patch, t.From, start.Height)
	}
	switch {
	case !slices.ContainsFunc(t.Path, func(p plan.Piece) bool { return !isParallel(p) }) && len(t.Grades) == 0:
		return following(s, patch, true)
	case joinsStart && joinsEnd && p.keepsBeside(*start, *end):
		return following(s, patch, false)
	}
	line, err := p.design(task)
	if err != nil {
		return plan.Patch{}, err
	}
	setGrades(t, laid.Length, line.Grades)
	setLayers(t, laid.Length, p.layers(task, line))
	if start == nil && !joinsEnd {
		stateHeight(s, &patch, t.From, line.Height)
	}
	return patch, nil
}

// siteAfter returns the site as a patch would leave it, if that is sound.
func siteAfter(s Site, patch plan.Patch) (Site, bool) {
	edited, _ := s.Plan.Apply(patch)
	l, _ := s.Recompile(edited)
	return Site{l}, l != nil
}

// meeting returns the track that new track must meet at one of its ends, if any,
// and whether the two join rather than lie side by side.
func (s levelled) meeting(end track.Pose) (meets *grading.End, joins bool) {
	for _, n := range s.neighbours(end) {
		if n.Parallel() && n.distance < Spacing+1 {
			return &grading.End{Height: n.Rail, Permille: n.permille}, n.distance < 0.1
		}
	}
	return nil, false
}

// beside follows the track that runs beside some sections, starting at a level.
// It returns that track's grade at each, for as far as it goes, and its last level.
func beside(sections iter.Seq2[int, Section], rail float64) (grades []float64, reached float64) {
	for _, section := range sections {
		i := slices.IndexFunc(section.Others, func(n Neighbour) bool { return n.abreast && n.Parallel() && n.atLevel(rail) })
		if i < 0 {
			break
		}
		grades, rail = append(grades, section.Others[i].permille), section.Others[i].Rail
	}
	return grades, rail
}

// keepsBeside reports whether other track runs beside the line all the way
// between two ends.
func (p Profile) keepsBeside(start, end grading.End) bool {
	grades, reached := beside(slices.All(p), start.Height)
	return len(grades) == len(p) && math.Abs(reached-end.Height) < 0.5
}

// design grades a new line. Where it starts or ends beside other track, as
// through a switch, it has that track's grades.
func (p Profile) design(task grading.Task) (grading.Line, error) {
	var head, tail []float64
	if task.Start != nil {
		head, _ = beside(slices.All(p), task.Start.Height)
		if len(head) == 0 {
			head = []float64{task.Start.Permille} // up to a round distance
		}
		if len(head) == len(p) && (task.End == nil || p.keepsBeside(*task.Start, *task.End)) {
			return p.lineOf(task.Start.Height, head), nil
		}
	}
	if task.End != nil {
		tail, _ = beside(slices.Backward(p), task.End.Height)
	}
	for len(head)+len(tail) > max(len(p)-leastGraded, 0) {
		if len(head) > len(tail) {
			head = head[:len(head)-1]
		} else {
			tail = tail[:len(tail)-1]
		}
	}
	slices.Reverse(tail)
	rest := len(p) - len(tail)
	first, last := p.lineOf(0, head), p[rest:].lineOf(0, tail)
	length := p[len(p)-1].To
	task.Spots = task.Spots[len(head):rest]
	if len(head) > 0 {
		first.Height = task.Start.Height
		task.Start = &grading.End{Height: first.At(length), Permille: head[len(head)-1]}
	}
	if len(tail) > 0 {
		task.End = &grading.End{Height: task.End.Height - last.At(length), Permille: tail[0]}
	}
	middle, err := design(task)
	if len(head) == 0 {
		first.Height = middle.Height
	}
	for _, g := range slices.Concat(middle.Grades, last.Grades) {
		first.Extend(g)
	}
	return first, err
}

// design is Task.Design, with an Obstacle for an error where there is one.
func design(task grading.Task) (grading.Line, error) {
	line, err := task.Design()
	if errors.Is(err, grading.ErrBlocked) {
		return line, NoClearance
	}
	return line, err
}

// lineOf returns the line that has the given grade in each of the first sections.
func (p Profile) lineOf(height float64, grades []float64) grading.Line {
	line := grading.Line{Height: height}
	for i, permille := range grades {
		line.Extend(track.Grade{From: p[i].From, To: p[i].To, Permille: permille})
	}
	return line
}

// setGrades replaces a track's grades over the stretch that the new ones cover.
func setGrades(t *plan.Track, length track.Dist, grades []track.Grade) {
	from, to := metres(grades[0].From, 0.001), metres(grades[len(grades)-1].To, 0.001)
	var all []plan.Grade
	var now plan.Permille
	add := func(g plan.Grade) {
		if g.Permille != now {
			all, now = append(all, g), g.Permille
		}
	}
	resumed := plan.Grade{At: to}
	for _, g := range t.Grades {
		if g.At < from {
			add(g)
		}
		if g.At <= to {
			resumed.Permille = g.Permille
		}
	}
	for _, g := range grades {
		add(plan.Grade{At: metres(g.From, 0.001), Permille: plan.Permille(g.Permille)})
	}
	if to < metres(length, 0.001) {
		add(resumed)
	}
	for _, g := range t.Grades {
		if g.At > to {
			add(g)
		}
	}
	t.Grades = all
}
