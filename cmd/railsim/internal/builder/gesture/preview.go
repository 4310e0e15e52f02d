package gesture

import (
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// Preview is what a patch would do.
type Preview struct {
	After    *plan.Layout   // nil if the patch is unsound
	Problems []plan.Problem // those that it would add
	Added    Works          // as they will stand in After
	Removed  Works          // as they stand now

	// Of the track that it adds:
	Length    float64   // in metres
	Radius    float64   // the least, which is infinite if it is straight
	Speed     track.KMH // the lowest limit
	LineSpeed track.KMH
}

// Works are the things that one layout has and another has not.
type Works struct {
	Track     []track.Span
	Signals   []track.Position
	Platforms []plan.PlacedPlatform
}

// Preview compiles a patch, and measures what it changes.
func (s Site) Preview(patch plan.Patch) Preview {
	edited, _ := s.Plan.Apply(patch)
	after, problems := s.Recompile(edited)
	p := Preview{After: after, Radius: math.Inf(1), Problems: slices.DeleteFunc(problems, func(p plan.Problem) bool {
		return slices.ContainsFunc(s.Warnings, func(old plan.Problem) bool { return p.Warning && slices.Equal(old.Path, p.Path) })
	})}
	if after == nil {
		return p
	}
	p.Added, p.Removed = extra(after, s.Layout, patch), extra(s.Layout, after, patch)
	tightest := 0.0
	for _, span := range p.Added.Track {
		t := after.Net.Tracks[span.Track]
		p.Length, p.LineSpeed = p.Length+span.Length().Metres(), t.Speed
		for _, l := range t.Limits {
			if l.To > span.From && (p.Speed == 0 || l.Speed < p.Speed) {
				p.Speed = l.Speed
			}
		}
		for _, joint := range t.Chain.Joints() {
			for _, at := range []float64{joint - 0.01, joint + 0.01} {
				if at > span.From.Metres() {
					tightest = max(tightest, math.Abs(t.Chain.At(at).Curvature))
				}
			}
		}
		for i := range track.Dist(200) {
			tightest = max(tightest, math.Abs(t.Pose(span.To-span.Length()/200*i).Curvature))
		}
	}
	if !isStraight(tightest) {
		p.Radius = 1 / tightest
	}
	return p
}

// extra returns what a has and b has not. Tracks differ only in length, and
// only where a patch names them.
func extra(a, b *plan.Layout, patch plan.Patch) (w Works) {
	for _, change := range patch.Tracks {
		name := change.Remove
		if change.Put != nil {
			name = change.Put.ID
		}
		if id, ok := a.TrackID(name); ok {
			span := track.Span{Track: id, To: a.Net.Tracks[id].Length}
			if other, ok := b.TrackID(name); ok {
				span.From = b.Net.Tracks[other].Length
			}
			if span.From < span.To {
				w.Track = append(w.Track, span)
			}
		}
	}
	signals, platforms := map[plan.Signal]bool{}, map[plan.Platform]bool{}
	for _, g := range b.Plan.Signals {
		signals[g] = true
	}
	for i, g := range a.Plan.Signals {
		if !signals[g] {
			w.Signals = append(w.Signals, a.Signals[i].Position)
		}
	}
	for _, station := range b.Plan.Stations {
		for _, p := range station.Platforms {
			platforms[p] = true
		}
	}
	for i, station := range a.Plan.Stations {
		for j, p := range station.Platforms {
			if !platforms[p] {
				w.Platforms = append(w.Platforms, a.Stations[i].Platforms[j])
			}
		}
	}
	return w
}
