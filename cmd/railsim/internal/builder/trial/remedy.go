package trial

import (
	"slices"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/sim/plan"
	"railsim/track"
)

// Remedy is something that one of the builder's tools could add.
type Remedy struct {
	Kind          RemedyKind
	Station, Next string // ids; Next only for a remedy between two stations
	Where         track.Point
}

// RemedyKind is what a remedy builds.
type RemedyKind string

// The kinds of remedy.
const (
	SecondPlatform RemedyKind = "second-platform" // at a station where the service turns back
	StationLoop    RemedyKind = "station-loop"    // at one on its way
	PassingLoop    RemedyKind = "passing-loop"    // half way to the next
)

// mostRemedies bounds the work for a service with many stops.
const mostRemedies = 16

// remedies lists what to try, the most useful first: where trains cross at a
// station they lose least time, and a second platform only lets one stand by.
func remedies(s gesture.Site, service plan.Train) []Remedy {
	var atStations, between, atEnds []Remedy
	add := func(list *[]Remedy, kind RemedyKind, station, next string) {
		if !slices.ContainsFunc(*list, func(r Remedy) bool {
			return r.Station == station && r.Next == next || r.Station == next && r.Next == station
		}) {
			*list = append(*list, Remedy{Kind: kind, Station: station, Next: next})
		}
	}
	n := len(service.Stops)
	for i, stop := range service.Stops {
		before, next := service.Stops[(i+n-1)%n].Station, service.Stops[(i+1)%n].Station
		add(&between, PassingLoop, stop.Station, next)
		switch {
		case len(s.Stations[s.StationIndex(stop.Station)].Platforms) > 1:
		case before == next:
			add(&atEnds, SecondPlatform, stop.Station, "")
		default:
			add(&atStations, StationLoop, stop.Station, "")
		}
	}
	all := slices.Concat(atStations, between, atEnds)
	return all[:min(len(all), mostRemedies)]
}

// build returns the layout with the remedy, or nil if it fits on neither side of the line.
func (r *Remedy) build(s gesture.Site) *plan.Layout {
	for _, left := range []bool{true, false} {
		patch, err := gesture.LoopAt(s, r.Station, left)
		if r.Kind == PassingLoop {
			patch, err = gesture.LoopBetween(s, r.Station, r.Next, left)
		}
		if err != nil {
			continue
		}
		if preview := s.Preview(patch); len(preview.Problems) == 0 {
			r.Where = gesture.Site{Layout: preview.After}.Middle(preview.Added.Track[0])
			return preview.After
		}
	}
	return nil
}
