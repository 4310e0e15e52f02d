package track_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"railsim/track"
)

func ExampleNetwork_Search() {
	net := turnout(track.Spec{})
	start := track.Position{Track: 0, At: 100 * track.Metre, Facing: track.Forward}
	for path := range net.Search([]track.Position{start}, nil) {
		if net.IsBufferStop(path.Way) {
			fmt.Printf("%.0f m to the end of %s\n", path.Length.Metres(), net.Tracks[net.End(path.Way).Track].Name)
		}
	}
	// Output:
	// 614 m to the end of branch
	// 900 m to the end of main
}

// passingLoop is 1,000 m of straight, with a loop on its left from 300 m to 700 m.
func passingLoop() *track.Network {
	loop := laid(track.Spec{}, poseAt(300, 0, 0), track.Shift{Left: 5, Over: 100}, track.Straight(200), track.Shift{Left: -5, Over: 100})
	return must(track.NewNetwork([]*track.Track{laid(track.Spec{}, poseAt(0, 0, 0), track.Straight(1000)), loop}, []track.Junction{
		{Places: []track.Position{{At: 300 * metre}, {Track: 1}}},
		{Places: []track.Position{{At: 700 * metre}, {Track: 1, At: loop.Length}}},
	}))
}

func TestSearchTakesTheCheapestLegOfALoopAndTheStraighterOfEquals(t *testing.T) {
	net := passingLoop()
	straight := net.WayAt(track.Position{At: 500 * metre, Facing: track.Forward})
	straightCosts := func(price float64) func(*track.Path) float64 {
		return func(p *track.Path) float64 {
			if p.Way == straight {
				return price
			}
			return 1
		}
	}
	for name, c := range map[string]struct {
		cost func(*track.Path) float64
		want []track.ID
	}{
		"shortest": {nil, []track.ID{0, 0, 0}},
		"equal":    {straightCosts(1), []track.ID{0, 0, 0}},
		"dearer":   {straightCosts(2), []track.ID{0, 1, 0}},
		"barred":   {straightCosts(math.Inf(1)), []track.ID{0, 1, 0}},
	} {
		var tracks []track.ID
		for p := range net.Search([]track.Position{{Facing: track.Forward}}, c.cost) {
			if net.IsBufferStop(p.Way) {
				for _, w := range p.Ways() {
					tracks = append(tracks, net.End(w).Track)
				}
			}
		}
		if !slices.Equal(tracks, c.want) {
			t.Errorf("%s: the buffer stop is reached by tracks %v, want %v", name, tracks, c.want)
		}
	}
}

func lengthsFrom(net *track.Network, starts ...track.Position) (lengths []track.Dist) {
	for p := range net.Search(starts, nil) {
		lengths = append(lengths, p.Length)
	}
	return lengths
}

func TestSearchNeverReversesAndYieldsTheNearestFirst(t *testing.T) {
	start := track.Position{Track: 0, At: 900 * metre, Facing: track.Backward}
	// The branch leaves from behind a train that comes this way.
	if got, want := lengthsFrom(turnout(track.Spec{}), start, start.Reverse()), []track.Dist{100 * metre, 500 * metre, 900 * metre}; !slices.Equal(got, want) {
		t.Errorf("lengths are %v, want %v", got, want)
	}
}

func TestSearchComesRoundARingToItsStartOnce(t *testing.T) {
	ring := laid(track.Spec{}, poseAt(0, 0, 0), plainArc(100, 360))
	net := must(track.NewNetwork([]*track.Track{ring}, []track.Junction{{Places: []track.Position{{}, {At: ring.Length}}}}))
	got := lengthsFrom(net, track.Position{At: 5 * metre, Facing: track.Backward})
	if want := []track.Dist{5 * metre, 5*metre + ring.Length}; !slices.Equal(got, want) {
		t.Errorf("lengths are %v, want %v", got, want)
	}
}

func TestSearchPricesNothingBeyondThePathAtWhichItIsStopped(t *testing.T) {
	priced := 0
	for range passingLoop().Search([]track.Position{{Facing: track.Forward}}, func(*track.Path) float64 { priced++; return 1 }) {
		break
	}
	if priced != 1 {
		t.Errorf("%d paths were priced, want only the start", priced)
	}
}
