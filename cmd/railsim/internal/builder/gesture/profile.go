package gesture

import (
	"cmp"
	"math"
	"slices"

	"railsim/cmd/railsim/internal/builder/grading"
	"railsim/internal/earthworks"
	"railsim/sim/plan"
	"railsim/track"
)

// HasRelief reports whether the map has a ground of its own. Only then is track
// graded to suit the land.
func (s Site) HasRelief() bool { return s.Plan.Scenery.Ground != nil }

// Profile is a line against the land, from end to end.
type Profile []Section

// Section is a few metres of a line. Its From and To are along the line.
type Section struct {
	earthworks.Section
	On       track.Position // its middle, facing along the line
	Permille float64        // going that way
	Platform bool
	Others   []Neighbour
}

func (s Section) middle() track.Dist { return (s.From + s.To) / 2 }

// Neighbour is other track that passes within a few metres.
type Neighbour struct {
	Rail     float64
	on       track.Position
	distance float64
	cosine   float64 // of the angle between the two
	permille float64 // going the way of the line that it passes
	layer    int
	abreast  bool // it does not end short of the place
}

// Parallel reports whether it runs beside the line, within 20°.
func (n Neighbour) Parallel() bool { return math.Abs(n.cosine) > 0.94 }

func (n Neighbour) touches() bool { return n.abreast && n.distance <= touching }

// atLevel reports whether it would share a formation with rails at a level.
func (n Neighbour) atLevel(rail float64) bool { return math.Abs(n.Rail-rail) < 1 }

// Distances between tracks, in metres.
const (
	nearby   = 10 // a branch keeps to its line this far, which leaves room for a second track between
	touching = 7  // any nearer, and two tracks must be at one level or well apart
)

// A levelled site is one with relief, and the level of all its rails.
type levelled struct {
	Site
	levels *earthworks.Levels
}

func (s Site) levelled() levelled { return levelled{s, earthworks.Of(s.Layout)} }

// Profile returns the profile of a span, or nil on a map with no relief.
func (s Site) Profile(span track.Span) Profile {
	if !s.HasRelief() {
		return nil
	}
	return s.levelled().profile(routeAlong(span.Track, span.From, span.To))
}

// ProfileBetween returns the profile of the line between two anchors, if there is one.
func (s Site) ProfileBetween(from, to Anchor) Profile {
	r, err := stretchBetween(s, from, to)
	if err != nil || !s.HasRelief() {
		return nil
	}
	return s.levelled().profile(r)
}

// SlopeNeeded returns the profile of the even slope that a ruling grade forbids.
func SlopeNeeded(e *grading.SteepError) Profile {
	p, permille := make(Profile, len(e.Spots)), math.Copysign(e.Needed(), e.End.Height-e.Start.Height)
	for i, spot := range e.Spots {
		p[i].Spot, p[i].Permille = spot.Spot, permille
		p[i].Rail = e.Start.Height + (p[i].middle()-p[0].From).Metres()*permille/1000
	}
	return p
}

// profile measures from the start of the route's first track, so that round
// distances on the one are round on the other.
func (s levelled) profile(r route) (p Profile) {
	gone := r[0].start.At
	for _, l := range r {
		span, sections := l.span(), s.levels.Sections(l.start.Track)
		if l.start.Facing == track.Backward {
			slices.Reverse(sections)
		}
		platforms := s.platformsOn(span)
		for _, part := range sections {
			from, to := max(part.From, span.From), min(part.To, span.To)
			if from >= to {
				continue
			}
			on := track.Position{Track: span.Track, At: (from + to) / 2, Facing: l.start.Facing}
			part.From = gone + min(l.distanceTo(from), l.distanceTo(to))
			part.To = part.From + to - from
			p = append(p, Section{
				Section: part, On: on, Permille: s.gradeAt(on),
				Platform: slices.ContainsFunc(platforms, track.Span{Track: on.Track, From: from, To: to}.Overlaps),
				Others:   slices.DeleteFunc(s.neighbours(s.Net.Pose(on)), func(n Neighbour) bool { return runsOn(on, n.on) }),
			})
		}
		gone += l.length
	}
	return p
}

// runsOn reports whether two places are on one short stretch of one track.
func runsOn(a, b track.Position) bool {
	return a.Track == b.Track && max(a.At-b.At, b.At-a.At) < 3*nearby*track.Metre
}

func (s Site) gradeAt(p track.Position) float64 {
	return s.Net.Tracks[p.Track].GradeAt(p.At).Permille*float64(p.Facing) + 0 // +0 turns −0 into 0
}

func (s Site) platformsOn(span track.Span) (platforms []track.Span) {
	for _, station := range s.Stations {
		for _, p := range station.Platforms {
			if p.Overlaps(span) {
				platforms = append(platforms, p.Span)
			}
		}
	}
	return platforms
}

// neighbours returns the track near a place, nearest first, and once for each
// short stretch of it.
func (s levelled) neighbours(here track.Pose) (found []Neighbour) {
	for _, span := range s.Net.Near(here.Point, nearby) {
		t, on := s.Net.Tracks[span.Track], middleOf(span)
		foot := t.Pose(on.At)
		for range 2 { // a stretch turns little, so this comes within millimetres
			on.At = min(max(on.At+track.DistOf(here.Sub(foot.Point).Dot(foot.Dir)), span.From), span.To)
			foot = t.Pose(on.At)
		}
		if foot.Dist(here.Point) > nearby {
			continue
		}
		cosine := here.Dir.Dot(foot.Dir)
		if cosine < 0 {
			on = on.Reverse()
		}
		found = append(found, Neighbour{
			Rail: s.levels.Rail(on.Track, on.At), on: on, distance: foot.Dist(here.Point), cosine: cosine,
			permille: s.gradeAt(on), layer: t.LayerAt(on.At),
			abreast: math.Abs(here.Sub(foot.Point).Dot(foot.Dir)) < 0.05,
		})
	}
	slices.SortStableFunc(found, func(a, b Neighbour) int { return cmp.Compare(a.distance, b.distance) })
	return found
}

// task returns the task of grading a profile, with both its ends free.
func (s Site) task(p Profile, st Style) grading.Task {
	const townCentre = 150 // metres
	task := grading.Task{Ruling: float64(st.RulingGrade()), Layer: st.Layer, Diamonds: st.Diamonds, Spots: make([]grading.Spot, len(p))}
	for i, section := range p {
		at := s.Net.Pose(section.On).Point
		spot := grading.Spot{Spot: section.Spot, Platform: section.Platform}
		spot.Town = slices.ContainsFunc(s.Plan.Towns, func(t plan.Town) bool { return t.At.Point().Dist(at) < townCentre })
		for _, n := range section.Others {
			if n.touches() {
				spot.Crossings = append(spot.Crossings, grading.Crossing{Rail: n.Rail, Sine: math.Sqrt(max(1-float64(n.cosine*n.cosine), 0))})
			}
		}
		task.Spots[i] = spot
	}
	return task
}
