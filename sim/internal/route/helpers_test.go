package route

import (
	"testing"

	"railsim/sim/internal/railtest"
	"railsim/sim/internal/section"
	"railsim/track"
)

// A network is a railway and its router.
type network struct {
	*railtest.Railway
	*Router
}

func newNetwork(t testing.TB, yaml string) network {
	r := railtest.New(t, yaml)
	return network{r, New(r.Graph)}
}

// stop returns a stop at any platform of a station.
func (n network) stop(station string) (stop Stop) {
	for _, s := range n.Layout.Stations {
		if s.ID != station {
			continue
		}
		for _, p := range s.Platforms {
			for _, w := range append(n.Arriving(p.Mark(track.Forward)), n.Arriving(p.Mark(track.Backward))...) {
				stop.Marks = append(stop.Marks, Mark{Way: w})
			}
		}
	}
	return stop
}

func (n network) stops(stations []string) (stops []Stop) {
	for _, station := range stations {
		stops = append(stops, n.stop(station))
	}
	return stops
}

// once returns an itinerary that ends at its last station.
func (n network) once(stations ...string) *Itinerary {
	return n.Prepare(0, Itinerary{Stops: n.stops(stations), Again: int32(len(stations))})
}

// round returns an itinerary that starts again after its last station.
func (n network) round(stations ...string) *Itinerary {
	return n.Prepare(0, Itinerary{Stops: n.stops(stations)})
}

// at returns the pose of a train on its first leg, which lies over some places.
func (n network) at(places ...string) Pose { return Pose{Body: n.Ways(places...)} }

// block makes obstacles of the sections at some places, and of no others.
func (n network) block(places ...string) (inUse bool) {
	var blocked []section.ID
	for _, place := range places {
		blocked = append(blocked, n.Way(place).Section())
	}
	return n.SetObstacles(0, blocked)
}

// flowAlong gives the sections flows along some paths, and no others.
func (n network) flowAlong(paths ...[]section.Way) {
	flows := make([]Flow, len(n.Sections))
	for _, path := range paths {
		for _, w := range path {
			flows[w.Section()] |= flowOf(w)
		}
	}
	n.SetFlows(flows)
}

// keepLeft sends eastbound trains through the loop of railtest.Loop, and
// westbound ones along its main line.
func (n network) keepLeft() {
	n.flowAlong(n.Ways("west>1", "loop>1", "east>999"), n.Ways("east<999", "main<1", "west<1"))
}

// forecast returns the tracks that a train at a place would take on its first leg.
func (n network) forecast(it *Itinerary, place string) string {
	path, _ := n.Forecast(nil, it, n.Way(place), 0)
	return n.Tracks(path)
}

func end(m Move) section.Way { return m.Ways[len(m.Ways)-1] }
