package gesture

import (
	"math"

	"railsim/cmd/railsim/internal/builder/grading"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// Steepest returns the steepest grade on a span, in ‰ and either way.
func Steepest(s Site, span track.Span) (permille float64) {
	for _, g := range s.Net.Tracks[span.Track].Grades {
		if g.From < span.To && span.From < g.To {
			permille = max(permille, math.Abs(g.Permille))
		}
	}
	return permille
}

// levelPlatform adds to a patch the least regrading that makes a platform level
// enough, on grades no steeper than its track has already. If there is none, the
// platform stays on its slope.
func levelPlatform(s Site, patch plan.Patch, platform track.Span) plan.Patch {
	if !s.HasRelief() || Steepest(s, platform) <= grading.StationGrade {
		return patch
	}
	whole := track.Span{Track: platform.Track, To: s.Net.Tracks[platform.Track].Length}
	taskFor := func(p Profile) grading.Task {
		task := s.task(p, Style{Ruling: plan.Permille(math.Ceil(Steepest(s, whole)/5) * 5)})
		for i, section := range p {
			spot := &task.Spots[i]
			spot.Town = false
			spot.Platform = spot.Platform || platform.From-scanStep < section.To && section.From < platform.To+scanStep
			if section.Kind >= relief.Bridge && !section.Wet {
				spot.Land, spot.Layer = section.Rail-relief.Formation, s.Net.Tracks[whole.Track].LayerAt(section.On.At)
			}
		}
		return task
	}
	for reach := 300 * track.Metre; reach <= 2400*track.Metre; reach *= 2 {
		from, to := (platform.From-reach)/scanStep*scanStep, (platform.To+reach)/scanStep*scanStep
		regraded, err := s.levelled().regrade(routeAlong(whole.Track, max(from, 0), min(to, whole.To)), taskFor)
		if err != nil {
			continue
		}
		regraded.Stations = patch.Stations
		if after, sound := siteAfter(s, regraded); sound && Steepest(after, platform) <= grading.StationGrade {
			return regraded
		}
	}
	return patch
}
