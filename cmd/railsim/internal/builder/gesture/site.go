// Package gesture turns a builder's clicks into edits to a plan. It knows
// nothing of the screen or of the running world.
//
// A [Site] is the railway as it stands, and says what is where. A gesture, such
// as [Lay] or [Loop], is a function from a site to a plan.Patch that a person
// might have written: straights, curves, shifts and connects, with round numbers
// and readable ids. [Site.Preview] says what a patch would do, and a [History]
// takes it back.
//
// Points are the moving rails of a switch. The lead of a loop is the stretch
// over which it draws away from the line that it doubles. An anchor is a
// place where new track may start or end. A stub is track that leads only to a
// buffer stop, and a gap is what keeps trains from running between two stations.
//
// A map has relief if it has a ground of its own. There, package grading designs
// the grades of new track. A profile is a line against the land, and a follower
// is a loop or crossover that takes its grades from the line beside it.
package gesture

import (
	"fmt"
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// Site is a railway to build on.
type Site struct{ *plan.Layout }

// Obstacle is why a gesture cannot be made. Its text names a message.
type Obstacle string

func (o Obstacle) Error() string { return string(o) }

// The obstacles.
const (
	TooShort    Obstacle = "too-short"
	TooTight    Obstacle = "too-tight"
	NoFit       Obstacle = "no-fit"
	NeedsTrack  Obstacle = "needs-track"
	NoRoute     Obstacle = "no-route"
	NoNeighbour Obstacle = "no-neighbour"
	NoRoom      Obstacle = "no-room"
	TooFewStops Obstacle = "too-few-stops"
	NoClearance Obstacle = "no-clearance"
	NoRelief    Obstacle = "no-relief"
	Held        Obstacle = "held"
	Unchanged   Obstacle = "unchanged"
)

// Obstacles lists them all.
var Obstacles = []Obstacle{TooShort, TooTight, NoFit, NeedsTrack, NoRoute, NoNeighbour, NoRoom, TooFewStops, NoClearance, NoRelief, Held, Unchanged}

// Spacing is the distance in metres between parallel tracks.
const Spacing = 4.5

// roundTo rounds to a multiple of step, with no stray digits when it is written.
func roundTo[T ~float64](v T, step float64) T {
	if step < 1 {
		per := math.Round(1 / step)
		return T(math.Round(float64(v)*per)/per + 0) // adding zero turns −0 into 0
	}
	return T(math.Round(float64(v)/step)*step + 0)
}

func metres(d track.Dist, step float64) plan.Metres { return roundTo(plan.Metres(d.Metres()), step) }

func xy(p track.Point, step float64) plan.XY {
	return plan.XY{roundTo(plan.Metres(p.X), step), roundTo(plan.Metres(p.Y), step)}
}

func degrees(radians, step float64) plan.Degrees {
	return roundTo(plan.Degrees(radians*180/math.Pi), step)
}

func direction(d plan.Degrees) track.Vec { return track.Dir(track.Radians(float64(d))) }

// unused returns the first of "line-1", "line-2" and so on that is not taken.
func unused(prefix string, taken func(string) bool) string {
	for i := 1; ; i++ {
		if id := fmt.Sprint(prefix, i); !taken(id) {
			return id
		}
	}
}

func (s Site) trackID(kind string) string {
	return unused(kind+"-", func(id string) bool { _, ok := s.TrackID(id); return ok })
}

func (s Site) nodeID(id string) string {
	taken := func(id string) bool { _, ok := s.node(id); return ok }
	if !taken(id) {
		return id
	}
	return unused(id+"-", taken)
}

// node returns where a node stands.
func (s Site) node(id string) (track.Pose, bool) {
	i := slices.IndexFunc(s.Nodes, func(n plan.PlacedNode) bool { return n.ID == id })
	if i < 0 {
		return track.Pose{}, false
	}
	return s.Nodes[i].Pose, true
}

// StationIndex returns the index of the station with an id, or -1.
func (s Site) StationIndex(id string) int {
	return slices.IndexFunc(s.Stations, func(st plan.PlacedStation) bool { return st.ID == id })
}

// StationPlace returns where the station with an id is.
func (s Site) StationPlace(id string) track.Point { return s.Net.Pose(s.stationPosition(id)).Point }

// stationPosition returns the middle of a station's first platform.
func (s Site) stationPosition(id string) track.Position {
	return middleOf(s.Stations[s.StationIndex(id)].Platforms[0].Span)
}

// NearestStation returns the station with a platform nearest to a place, if one
// is within reach.
func (s Site) NearestStation(p track.Point, reach float64) (station int, ok bool) {
	for i, st := range s.Stations {
		for _, platform := range st.Platforms {
			if dist := s.Middle(platform.Span).Dist(p) - platform.Length().Metres()/2; dist < reach {
				station, ok, reach = i, true, dist
			}
		}
	}
	return station, ok
}

// Middle returns the place half way along a span.
func (s Site) Middle(span track.Span) track.Point {
	return s.Net.Tracks[span.Track].Pose((span.From + span.To) / 2).Point
}

// layPieces lays pieces as the compiler will.
func (s Site) layPieces(start track.Pose, gauge plan.Millimetres, speed plan.KMH, pieces ...plan.Piece) (*track.Alignment, error) {
	line := track.NewAlignment(start, s.Plan.Rules(gauge), track.KMH(speed))
	for _, p := range pieces {
		if err := line.Lay(s.Geometry(p, line.End())); err != nil {
			return nil, NoFit
		}
	}
	return line, nil
}

// join returns the line that a connect would lay between two poses.
func (s Site) join(from, to track.Pose) (*track.Chain, error) {
	line := track.NewAlignment(from, s.Plan.Rules(0), track.DefaultSpeed)
	if line.Lay(track.Connect{To: to}) == nil {
		if chain, _, err := line.Finish(); err == nil {
			return chain, nil
		}
	}
	return nil, NoFit
}

// isStraight reports whether a curvature is too slight to count as a curve.
func isStraight(curvature float64) bool { return math.Abs(curvature) < 1e-6 }
