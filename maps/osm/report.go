package osm

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/spline"
	"railsim/maps/osm/internal/vertical"
	"railsim/track"
)

// Report says how faithful an import is. Its String is a summary for people.
type Report struct {
	Lon, Lat float64 // the place that became [0, 0]

	// Lengths, in metres.
	Surveyed float64 // of the ways that were taken
	Length   float64 // of the map's track
	Strayed  float64 // of the track that is over 1.5 m from its way
	Tagged   float64 // of the track that has a maxspeed
	Slowed   float64 // of that, where the fitted curves do not allow it

	mainLines     []mainLine
	heights       *vertical.Summary // nil if the track is level
	madeUpCountry bool
	timetable     string // its summary, if there is one
	notes         notes.List
}

// measure compares the tracks' curve limits with their tagged speeds.
func (r *Report) measure(rails *laid.Railway) {
	r.mainLines = timeMainLines(rails)
	for id, t := range rails.Net.Tracks {
		r.Length += t.Length.Metres()
		for _, part := range rails.Origins[id].Parts {
			if part.Way.Speed == 0 {
				continue
			}
			r.Tagged += part.To - part.From
			for _, l := range t.Limits {
				if (l.Reason == track.Curve || l.Reason == track.Transition) && float64(l.Speed) < part.Way.Speed {
					r.Slowed += max(0, min(part.To, l.To.Metres())-max(part.From, l.From.Metres()))
				}
			}
		}
	}
}

func (r *Report) String() string {
	var b strings.Builder
	row := func(label notes.Outcome, format string, args ...any) {
		fmt.Fprintf(&b, "%-9s %s\n", label, fmt.Sprintf(format, args...))
	}
	row("track", "%.1f km, %+.2f %% on the source; %.1f %% of it lies within %g m of the source",
		r.Length/1000, math.Round(1e4*(r.Length/r.Surveyed-1))/100+0, 100*(1-r.Strayed/r.Length), spline.Tolerance)
	if r.Tagged > 0 {
		row("speed", "the curves allow the tagged maxspeed on %.1f %% of the %.1f km that have one", 100*(1-r.Slowed/r.Tagged), r.Tagged/1000)
	}
	if len(r.mainLines) > 0 {
		var all mainLine
		for _, l := range r.mainLines {
			all.Tagged, all.Fitted = all.Tagged+l.Tagged, all.Fitted+l.Fitted
		}
		worst := slices.MaxFunc(r.mainLines, func(a, b mainLine) int { return cmp.Compare(a.loss(), b.loss()) })
		row("time", "non-stop runs over %v take %.1f min, %.1f %% longer than the tagged limits allow",
			notes.Plural(len(r.mainLines), "main line(s)"), all.Fitted/60, 100*all.loss())
		row("", "the worst takes %.1f %% longer: %.1f km, from %s to %s", 100*worst.loss(), worst.Length/1000, worst.From, worst.To)
	}
	row("origin", "[0, 0] is at longitude %.4f, latitude %.4f", r.Lon, r.Lat)
	if h := r.heights; h != nil {
		row("heights", "the rails lie from %.0f to %.0f m up, and the steepest grade is %.1f‰", h.Lowest, h.Highest, h.Steepest)
	}
	if r.madeUpCountry {
		row("scenery", "the data has no land beside the railway, so the country is made up")
	}
	for _, f := range []notes.Outcome{notes.Kept, notes.Merged, notes.Dropped, notes.Invented} {
		label := f
		for _, n := range r.notes {
			if n.Outcome == f {
				row(label, "%v", n)
				label = ""
			}
		}
	}
	if r.timetable != "" {
		b.WriteString("\n" + r.timetable)
	}
	return b.String()
}
