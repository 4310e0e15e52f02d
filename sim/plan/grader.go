package plan

import (
	"slices"

	"railsim/track"
	"railsim/track/relief"
)

// A grader gives a layout's tracks the grades that cannot be known until they
// are joined.
type grader struct {
	*Layout
	old *Layout // the one that is being recompiled
}

// gradeAutomatically gives their grades to the tracks that ask for auto.
func (g grader) gradeAutomatically() {
	var auto []track.ID
	for id, t := range g.Plan.Tracks {
		if t.AutoGrades && len(t.Grades) == 0 {
			auto = append(auto, track.ID(id))
		}
	}
	if len(auto) == 0 {
		return
	}
	for i, grades := range relief.AutoGrades(g.Net, g.statedHeights(), auto) {
		g.regrade(auto[i], grades)
	}
}

// copyAutomaticGrades passes grades that were worked out on to the tracks that
// copy them.
func (g grader) copyAutomaticGrades() {
	done := make([]bool, len(g.laid))
	var settle func(id track.ID) []track.Grade
	gradesOf := func(t *track.Track) []track.Grade { return settle(g.trackIDs[t.Name]) }
	settle = func(id track.ID) []track.Grade {
		laid, t := g.laid[id], g.Net.Tracks[id]
		if done[id] {
			return t.Grades
		}
		done[id] = true
		if !laid.source.AutoGrades && slices.ContainsFunc(laid.besides, func(b track.Beside) bool { return !slices.Equal(gradesOf(b.Of), b.Of.Grades) }) {
			g.regrade(id, withCopiedGrades(laid.ownGrades, abreastsOf(t.Chain, laid.besides), gradesOf))
		}
		return g.Net.Tracks[id].Grades
	}
	for id := range g.laid {
		settle(track.ID(id))
	}
}

// regrade gives a track other grades. One that comes out as in the old layout
// stays the same *track.Track.
func (g grader) regrade(id track.ID, grades []track.Grade) {
	t := g.Net.Tracks[id].Regraded(grades)
	if was, ok := g.old.trackIDs[t.Name]; ok && g.old.laid[was].fitted == g.Net.Tracks[id] && slices.Equal(g.old.Net.Tracks[was].Grades, t.Grades) {
		t = g.old.Net.Tracks[was]
	}
	g.Net.Tracks[id] = t
}
