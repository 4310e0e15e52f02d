package section_test

import (
	"slices"
	"testing"

	"railsim/sim/internal/railgen"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/section"
	"railsim/track"
)

const m = track.Metre

func TestTrackIsCutAtSignalsAndPlatformEnds(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	for _, want := range [][2]track.Dist{{0, 100}, {100, 300}, {300, 500}, {500, 800}} {
		first, end := r.Within(track.Span{From: want[0] * m, To: want[1] * m})
		railtest.Equal(t, "sections", end-first, 1)
		railtest.Equal(t, "span", r.Sections[first].Span, track.Span{From: want[0] * m, To: want[1] * m})
		railtest.Equal(t, "beside a platform", r.Sections[first].Platform, want[0] == 100)
	}
}

func TestASectionKnowsItsPlatforms(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	railtest.EqualLists(t, "the loop's", r.Platforms(r.Way("loop<300")), []int{2})
	railtest.EqualLists(t, "the open line's", r.Platforms(r.Way("east>300")), nil)
}

func TestAFurtherSpanCutsTrackButIsNoPlatform(t *testing.T) {
	span := track.Span{From: 10 * m, To: 20 * m}
	g := section.Cut(railtest.Layout(t, railtest.Loop).Net, nil, nil, []track.Span{span})
	first, _ := g.Within(span)
	railtest.Equal(t, "span", g.Sections[first].Span, span)
	railtest.Equal(t, "beside a platform", g.Sections[first].Platform, false)
}

func TestSectionsTileTheTrackAndJoinAndFoulBothWays(t *testing.T) {
	for seed := range uint64(10) {
		r := railtest.New(t, railgen.Railway(seed))
		ends := make([]track.Dist, len(r.Net.Tracks))
		for id, s := range r.Sections {
			if s.From != ends[s.Track] || s.To <= s.From {
				t.Fatalf("seed %d: %v follows %v", seed, s.Span, ends[s.Track])
			}
			ends[s.Track] = s.To
			for _, f := range s.Fouls {
				if !slices.Contains(r.Sections[f].Fouls, section.ID(id)) {
					t.Fatalf("seed %d: %d fouls %d, but not the other way round", seed, id, f)
				}
			}
		}
		for i, on := range r.Net.Tracks {
			railtest.Equal(t, "the end of "+on.Name, ends[i], on.Length)
		}
		for w := range section.Way(2 * len(r.Sections)) {
			for _, next := range r.Next(w) {
				if !slices.Contains(r.Next(next.Reverse()), w.Reverse()) {
					t.Fatalf("seed %d: %d leads to %d, but there is no way back", seed, w, next)
				}
			}
		}
	}
}

func TestASwitchOffersItsStraightLegFirstAndABufferStopNothing(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	railtest.Equal(t, "facing", r.Tracks(r.Next(r.Way("west>1000"))), "main loop")
	railtest.Equal(t, "trailing", r.Tracks(r.Next(r.Way("loop<0"))), "west")
	railtest.Equal(t, "at the buffer stop", len(r.Next(r.Way("east>1000"))), 0)
}

func TestTheLegsOfASwitchFoulEachOtherUntilTheyPart(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	railtest.Equal(t, "near the switch", r.Touches(r.Way("main>20"), r.Ways("loop<20")), true)
	railtest.Equal(t, "at the platforms", r.Touches(r.Way("main>300"), r.Ways("loop>1", "loop>699")), false)
	railtest.Equal(t, "head on", r.Touches(r.Way("main>300"), r.Ways("main<300")), true)
}

func TestASignalFacesOneWay(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	index, faces := r.Signal(r.Way("main>570"))
	railtest.Equal(t, "its face", faces, true)
	railtest.Equal(t, "its id", r.Layout.Signals[index].ID, "main-east")
	_, faces = r.Signal(r.Way("main<570"))
	railtest.Equal(t, "its back", faces, false)
}

func TestNoTrainWaitsAtASignalThatFouls(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	at := r.Position("main>20")
	for _, fouling := range []bool{false, true} {
		g := section.Cut(r.Net, []section.Signal{{Position: at, Fouling: fouling}}, nil, nil)
		railtest.Equal(t, "waits", g.Waits(g.Arriving(at)[0]), !fouling)
	}
}

func TestTheStartOfATrackIsReachedFromEveryLeg(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	railtest.Equal(t, "at a switch", r.Tracks(r.Arriving(r.Position("east>0"))), "main loop")
	railtest.Equal(t, "at a buffer stop", len(r.Arriving(r.Position("west>0"))), 0)
}

const threeLines = `
nodes:
  a: {at: [0, 0], heading: 0}
  b: {at: [500, -500], heading: 90}
  c: {at: [0, 2000], heading: 0}
tracks:
  along: {from: a, direction: forward, path: [{straight: 1000}]}
  across: {from: b, path: [{straight: 1000}]}
  apart: {from: c, path: [{straight: 1000}]}
`

func TestTracksThatCrossShareARegionAndOthersDoNot(t *testing.T) {
	r := railtest.New(t, threeLines)
	railtest.Equal(t, "regions", len(r.Regions), 2)
	railtest.Equal(t, "the crossing line's", r.Region(r.Way("across>1")), r.Region(r.Way("along>1")))
	for _, region := range r.Regions {
		for i, s := range region {
			railtest.Equal(t, "local way", r.Local(s.Way(track.Backward)), int32(2*i+1))
		}
	}
}

func TestOneWayTrackIsRoutableOneWay(t *testing.T) {
	r := railtest.New(t, threeLines)
	for place, want := range map[string]bool{"along>1": true, "along<1": false, "across<1": true} {
		railtest.Equal(t, place, r.Routable(r.Way(place)), want)
	}
}

func TestAPathSurvivesBeingCutMoreFinely(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	coarse := section.Cut(r.Net, nil, nil, nil)
	runs := []section.Run{{Track: 3, From: 1000 * m}, {Track: 1, From: 700 * m}, {Track: 0, From: 1000 * m}}
	for _, g := range []*section.Graph{coarse, r.Graph} {
		path, ok := g.Path(runs)
		railtest.Equal(t, "it is a path", ok, true)
		railtest.Equal(t, "length", g.Total(path), 2700*m)
		railtest.EqualLists(t, "runs", g.Runs(path), runs)
		railtest.EqualLists(t, "spans", g.Spans(nil, path), []track.Span{runs[0].Span(), runs[1].Span(), runs[2].Span()})
		railtest.Equal(t, "the start of the way back", g.Runs(section.Reversed(nil, path))[0], section.Run{To: 1000 * m})
	}
}

func TestRunsThatNoTrainCouldFollowAreNoPath(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	for name, runs := range map[string][]section.Run{
		"it ends inside a section": {{To: 150 * m}},
		"it has a gap":             {{To: 100 * m}, {From: 300 * m, To: 500 * m}},
		"it turns back":            {{To: 100 * m}, {From: 100 * m}},
		"it is empty":              {{From: 100 * m, To: 100 * m}},
		"its track does not exist": {{Track: 9, To: 100 * m}},
	} {
		_, ok := r.Path(runs)
		railtest.Equal(t, name, ok, false)
	}
}

func TestATrainsBodyTakesTheStraightLegAndEndsAtABufferStop(t *testing.T) {
	r := railtest.New(t, railtest.Loop)
	body, short := section.Behind(r.Net, r.Position("east>50"), 200*m)
	railtest.EqualLists(t, "over the switch", body, []section.Run{{Track: 1, From: 550 * m, To: 700 * m}, {Track: 3, To: 50 * m}})
	railtest.Equal(t, "what does not fit", short, 0)
	_, short = section.Behind(r.Net, r.Position("west>50"), 200*m)
	railtest.Equal(t, "what does not fit at the buffer stop", short, 150*m)
}
