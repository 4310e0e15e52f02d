package plan

import (
	"math"

	"railsim/track"
	"railsim/track/relief"
)

// checkClosure warns of grades that give a node two heights.
func checkClosure(l *Layout, r *report) {
	const tolerance = 1 // metre
	for _, m := range relief.Misclosures(l.Net, l.statedHeights(), tolerance) {
		t, written := l.Net.Tracks[m.Track], &l.Plan.Tracks[m.Track]
		path := keyPath{"tracks", t.Name}
		if written.AutoGrades || len(written.Grades) > 0 {
			path = path.key("grades")
		}
		p := r.warnf(path, "heights differ by %s: the grades of track %q rise %s from %s to %s along it, but other tracks or node heights make that %s",
			metres(track.DistOf(math.Abs(m.Needed-m.Rise))), t.Name, height(m.Rise), metres(m.From), metres(m.To), height(m.Needed)).at(t.Pose(m.To).Point)
		even := math.Round(m.Needed/m.Length().Metres()*1e4) / 10
		if math.Abs(even) > 250 {
			p.hintf("that would take %g‰, and the most is 250‰; check the other grades and the node heights", even)
		} else {
			p.hintf("write grades: auto, or grades that average %g‰ there", even+0)
		}
	}
}

// height writes a rise for a message, and never as −0.
func height(rise float64) string { return metres(track.DistOf(math.Round(rise*10) / 10)) }
