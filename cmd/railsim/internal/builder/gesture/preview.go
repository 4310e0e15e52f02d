package gesture

import (
	"math"
	"slices"
	"strconv"

	"railsim/sim/plan"
	"railsim/track"
)

// Preview is what a patch would do.
type Preview struct {
	After    *plan.Layout   // nil if the patch is unsound
	Problems []plan.Problem // those that it would add; only the errors, if there are any
	Added    Works          // as they will stand in After
	Removed  Works          // as they stand now
	Regraded []track.Span   // old track whose grades or layers change, but for followers
	Gap      *Gap           // if the first problem is that a service cannot reach a stop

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
		p.Problems = slices.DeleteFunc(p.Problems, func(p plan.Problem) bool { return p.Warning })
		p.Gap = s.gapBehind(p.Problems[0], edited)
		return p
	}
	p.Added, p.Removed = extra(after, s.Layout, patch), extra(s.Layout, after, patch)
	p.Regraded = s.regraded(Site{after}, patch)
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

// regraded returns, for each track that keeps its course, the span over which a
// patch changes its grades or layers.
func (s Site) regraded(after Site, patch plan.Patch) (spans []track.Span) {
	for _, change := range patch.Tracks {
		if change.Put == nil {
			continue
		}
		old, existed := s.TrackID(change.Put.ID)
		id, _ := after.TrackID(change.Put.ID)
		if !existed || follows(after, id) {
			continue
		}
		if span := regradedAlong(s.Net.Tracks[old], after.Net.Tracks[id]); span.To > 0 {
			spans = append(spans, track.Span{Track: id, From: span.From, To: span.To})
		}
	}
	return spans
}

// regradedAlong returns the distances between which a track's grades or layers
// have changed. Both are 0 if none have, or if it has been lengthened or trimmed.
func regradedAlong(was, now *track.Track) (span track.Span) {
	if max(was.Length-now.Length, now.Length-was.Length) > track.Metre/10 {
		return span
	}
	for at := track.Dist(0); at < now.Length; at += scanStep {
		middle := min(at+scanStep/2, now.Length)
		if math.Abs(was.GradeAt(middle).Permille-now.GradeAt(middle).Permille) > 0.01 || was.LayerAt(middle) != now.LayerAt(middle) {
			if span.To == 0 {
				span.From = at
			}
			span.To = min(at+scanStep, now.Length)
		}
	}
	return span
}

// gapBehind returns the gap that causes a problem in an edited plan, if one does.
func (s Site) gapBehind(problem plan.Problem, edited *plan.Plan) *Gap {
	service, stop, ok := StopOf(problem, edited)
	if !ok {
		return nil
	}
	unserved := *edited
	unserved.Trains, unserved.Scenario, unserved.Expect = nil, nil, nil
	l, _ := s.Recompile(&unserved)
	if l == nil {
		return nil
	}
	site, stops := Site{l}, service.Stops
	from, to := stops[(stop+len(stops)-1)%len(stops)].Station, stops[stop].Station
	if site.StationIndex(from) < 0 || site.StationIndex(to) < 0 {
		return nil
	}
	if gap, found := FindGap(site, from, to); found {
		return &gap
	}
	return nil
}

// StopOf returns the service, and the index of its stop, that a problem in a
// plan is about. It reports false if the problem is about anything else.
func StopOf(problem plan.Problem, p *plan.Plan) (service plan.Train, stop int, ok bool) {
	path := problem.Path
	if len(path) != 4 || path[0] != "trains" || path[2] != "stops" {
		return service, 0, false
	}
	entry := slices.IndexFunc(p.Trains, func(t plan.Train) bool { return t.ID == path[1] })
	stop, err := strconv.Atoi(path[3])
	if entry < 0 || err != nil {
		return service, 0, false
	}
	return p.Trains[entry], stop, true
}

// samePlace reports whether two places differ by no more than rounding.
func samePlace(p, q track.Point) bool { return p.Dist(q) < 0.1 }

// extra returns what a has and b has not.
func extra(a, b *plan.Layout, patch plan.Patch) Works {
	return Works{extraTrack(a, b, patch), extraSignals(a, b), extraPlatforms(a, b)}
}

// extraTrack relies on tracks differing only at one end, and only where a patch names them.
func extraTrack(a, b *plan.Layout, patch plan.Patch) (spans []track.Span) {
	for _, change := range patch.Tracks {
		name := change.Remove
		if change.Put != nil {
			name = change.Put.ID
		}
		id, ok := a.TrackID(name)
		if !ok {
			continue
		}
		t := a.Net.Tracks[id]
		span := track.Span{Track: id, To: t.Length}
		if otherID, ok := b.TrackID(name); ok {
			if other := b.Net.Tracks[otherID]; samePlace(t.Pose(0).Point, other.Pose(0).Point) {
				span.From = other.Length
			} else {
				span.To -= other.Length
			}
		}
		if span.From < span.To {
			spans = append(spans, span)
		}
	}
	return spans
}

func extraSignals(a, b *plan.Layout) (signals []track.Position) {
	others := make(map[string]track.Position, len(b.Signals))
	for _, g := range b.Signals {
		others[g.ID] = g.Position
	}
	for _, g := range a.Signals {
		if other, ok := others[g.ID]; !ok || !samePlace(a.Net.Pose(g.Position).Point, b.Net.Pose(other).Point) {
			signals = append(signals, g.Position)
		}
	}
	return signals
}

func extraPlatforms(a, b *plan.Layout) (platforms []plan.PlacedPlatform) {
	others := map[[2]string]track.Span{}
	for _, station := range b.Stations {
		for _, p := range station.Platforms {
			others[[2]string{station.ID, p.ID}] = p.Span
		}
	}
	for _, station := range a.Stations {
		for _, p := range station.Platforms {
			other, ok := others[[2]string{station.ID, p.ID}]
			if !ok || other.Length() != p.Length() || !samePlace(Site{a}.Middle(p.Span), Site{b}.Middle(other)) {
				platforms = append(platforms, p)
			}
		}
	}
	return platforms
}
