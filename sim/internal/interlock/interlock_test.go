package interlock_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/section"
	"railsim/track"
)

const m = track.Metre

// A panel is the interlocking of the line with one loop, for three trains.
type panel struct {
	*interlock.Interlock
	*railtest.Railway
}

func newPanel(t *testing.T) panel {
	r := railtest.New(t, railtest.Loop)
	return panel{interlock.New(r.Graph, 3), r}
}

// place gives a train a path through some places. Its odometer reads 0 at the
// start of the first way, and its head is at the end of that.
func (p panel) place(t interlock.Train, places ...string) {
	path := p.Ways(places...)
	p.Place(t, path, 0, p.Length(path[0]))
}

// setRoute sets a route from a signal through some places.
func (p panel) setRoute(places ...string) interlock.Route {
	path := p.Ways(places...)
	signal, _ := p.Signal(path[0])
	route := interlock.Route{Signal: signal, From: path[0], Ways: path[1:]}
	p.SetRoute(route)
	return route
}

func (p panel) held(place string) bool { return p.Held(p.Way(place).Section()) }

func (p panel) westSwitch() track.Way { return p.Edge(p.Way("west>1000")) }

func TestATrainObstructsOthersOnItsPathButNotItself(t *testing.T) {
	p := newPanel(t)
	p.place(0, "main>300")
	through := p.Ways("east<100", "main<300", "west<900")
	conflict, _ := p.Obstruction(1, through)
	railtest.Equal(t, "another train's conflict", conflict, interlock.Conflict{Train: 0, At: p.Way("main>300").Section()})
	_, obstructed := p.Obstruction(0, through)
	railtest.Equal(t, "its own", obstructed, false)
	_, obstructed = p.Obstruction(1, p.Ways("east<100", "loop<300", "west<900"))
	railtest.Equal(t, "by the loop", obstructed, false)
}

func TestATrainObstructsTrackThatItFouls(t *testing.T) {
	p := newPanel(t)
	p.place(0, "main>20")
	conflict, obstructed := p.Obstruction(1, p.Ways("loop<300", "loop<20"))
	railtest.Equal(t, "obstructed", obstructed, true)
	railtest.Equal(t, "conflict", conflict, interlock.Conflict{Train: 0, At: p.Way("main>20").Section()})
}

func TestASectionIsReleasedOnlyOnceTheTailHasClearedIt(t *testing.T) {
	p := newPanel(t)
	p.place(0, "west>100", "west-east")
	p.Advance(0, 400*m)
	railtest.Equal(t, "released with the tail just inside", p.Release(0, 100*m-1), false)
	railtest.Equal(t, "released with the tail at the end", p.Release(0, 100*m), true)
	railtest.Equal(t, "the section behind is held", p.held("west>50"), false)
	railtest.Equal(t, "the section under it is held", p.held("west>200"), true)
	railtest.Equal(t, "the start of its path", p.Authority(0).From, 100*m)
}

func TestAHeadCannotAdvanceBeyondItsAuthority(t *testing.T) {
	p := newPanel(t)
	p.place(0, "west>100", "west-east")
	railtest.Equal(t, "to the end", p.Advance(0, 800*m), true)
	railtest.Equal(t, "beyond it", p.Advance(0, 800*m+1), false)
}

func TestShorteningGivesBackWhatExtendingTook(t *testing.T) {
	p := newPanel(t)
	p.place(0, "west-east")
	p.Extend(0, p.Ways("west-east", "main-east")[1:])
	railtest.Equal(t, "the extended end", p.Authority(0).To, (300+200+570)*m)
	railtest.Equal(t, "it had more", p.Shorten(0, 1), true)
	railtest.Equal(t, "the shortened end", p.Authority(0).To, 300*m)
	railtest.Equal(t, "the platform is held", p.held("main>300"), false)
	railtest.Equal(t, "it still has more", p.Shorten(0, 1), false)
}

func TestAnOdometerReadingNamesAPlaceOnThePath(t *testing.T) {
	p := newPanel(t)
	p.place(0, "east-west", "main-west") // from 500 m on east, back to 130 m on main
	a := p.Authority(0)
	for _, c := range []struct {
		at, off track.Dist
		place   string
	}{{-7, -7, "east<500"}, {100, 0, "east<400"}, {600, 0, "main<600"}, {1080, 10, "main<130"}} {
		position, off := a.Locate(c.at * m)
		railtest.Equal(t, c.place, position, p.Position(c.place))
		railtest.Equal(t, "off the path", off, c.off*m)
	}
	railtest.EqualLists(t, "spans", a.Spans(nil, 450*m), []track.Span{{Track: 3, To: 50 * m}, {Track: 1, From: 130 * m, To: 700 * m}})
}

func TestReversingMakesTheTailTheHeadWithoutMovingTheTrain(t *testing.T) {
	p := newPanel(t)
	p.Place(0, p.Ways("west>100", "west>500"), 0, 350*m)
	railtest.Equal(t, "mirror", p.Reverse(0, 350*m, 120*m), 580*m)
	head, _ := p.Authority(0).Locate(350 * m)
	tail, _ := p.Authority(0).Locate(230 * m)
	railtest.Equal(t, "head", head, p.Position("west<230"))
	railtest.Equal(t, "tail", tail, p.Position("west<350"))
}

func TestTheLedgerAgreesWithThePathsHoweverTheyOverlap(t *testing.T) {
	p, random := newPanel(t), rand.New(rand.NewPCG(1, 0))
	lines := [][]section.Way{p.Ways("west>1", "main>1", "east>999"), p.Ways("east<999", "loop<1", "west<1")}
	for range 2000 {
		train, line := interlock.Train(random.IntN(3)), lines[random.IntN(2)]
		switch a := p.Authority(train); {
		case len(a.Path) == 0:
			from := random.IntN(len(line))
			p.Place(train, line[from:from+1+random.IntN(len(line)-from)], 0, 0)
		case random.IntN(2) == 0:
			p.Shorten(train, 1+random.IntN(len(a.Path)))
		default:
			p.Remove(train)
		}
		for s := range section.ID(len(p.Sections)) {
			held := false
			for train := range interlock.Train(3) {
				on := slices.ContainsFunc(p.Authority(train).Path, func(w section.Way) bool { return w.Section() == s })
				if p.Holds(train, s) != on {
					t.Fatalf("train %d is on section %d: %t, but the ledger disagrees", train, s, on)
				}
				held = held || on
			}
			railtest.Equal(t, "held", p.Held(s), held)
		}
	}
}

func TestAConflictDoesNotDependOnWhoCameFirst(t *testing.T) {
	for _, order := range [][]interlock.Train{{1, 2}, {2, 1}} {
		p := newPanel(t)
		for _, train := range order {
			p.place(train, "main>300")
		}
		conflict, _ := p.Obstruction(0, p.Ways("main>300"))
		railtest.Equal(t, "the train named", conflict.Train, 1)
	}
}

func TestPathsThatComeToTouchAreReportedOnce(t *testing.T) {
	p := newPanel(t)
	p.place(2, "main>20")
	p.place(1, "loop<300")
	railtest.Equal(t, "contacts while apart", len(p.TakeContacts()), 0)
	p.Extend(1, p.Ways("loop<300", "loop<20")[1:])
	railtest.EqualLists(t, "contacts", slices.Compact(p.TakeContacts()), [][2]interlock.Train{{1, 2}})
	railtest.Equal(t, "contacts when asked again", len(p.TakeContacts()), 0)
}

func TestAnAspectCountsTheBlocksReservedUpToTwo(t *testing.T) {
	for end, want := range map[string]int{"west-east": 0, "main-east": 1, "east-east": 2, "east>900": 2} {
		p := newPanel(t)
		p.place(0, "west>500", end)
		railtest.Equal(t, "reserved to "+end, p.Blocks(p.Way("west-east")), want)
		railtest.Equal(t, "the opposing signal", p.Blocks(p.Way("main-west")), 0)
	}
}

func TestASignalGoesBackToStopAsTheHeadPassesIt(t *testing.T) {
	p := newPanel(t)
	p.place(0, "west>500", "main-east") // its path starts at 300 m
	signal := p.Way("west-east")
	p.Advance(0, 500*m)
	train, at, _ := p.Cleared(signal)
	railtest.Equal(t, "cleared for", train, 0)
	railtest.Equal(t, "the signal on its odometer", at, 500*m)
	p.Advance(0, 500*m+1)
	_, _, cleared := p.Cleared(signal)
	railtest.Equal(t, "cleared once passed", cleared, false)
	railtest.Equal(t, "blocks once passed", p.Blocks(signal), 0)
}

func TestARouteHoldsTrackAndClearsItsSignalForNobodyYet(t *testing.T) {
	p := newPanel(t)
	p.setRoute("west-east", "loop-east")
	conflict, obstructed := p.Obstruction(0, p.Ways("loop<300"))
	railtest.Equal(t, "obstructed", obstructed, true)
	railtest.Equal(t, "by", conflict.Train, interlock.Nobody)
	railtest.Equal(t, "routed", p.Routed(p.Way("west-east")), true)
	railtest.Equal(t, "blocks", p.Blocks(p.Way("west-east")), 1)
	p.setRoute("loop-east", "east-east")
	railtest.Equal(t, "blocks with the next route set", p.Blocks(p.Way("west-east")), 2)
}

func TestWhatATrainLeavesOfARouteStaysSetFromTheNextSignal(t *testing.T) {
	p := newPanel(t)
	p.place(0, "west-east")
	route := p.setRoute("west-east", "loop-east", "east-east")
	p.TakeRoute(0, route, slices.Index(route.Ways, p.Way("loop-east"))+1)
	railtest.Equal(t, "its authority's end", p.Authority(0).End(), p.Way("loop-east"))
	rest, _ := p.RouteFrom(p.Way("loop-east"))
	railtest.Equal(t, "the rest's signal", p.Layout.Signals[rest.Signal].ID, "loop-east")
	railtest.EqualLists(t, "the rest", rest.Ways, p.Ways("loop-east", "east-east")[1:])
	p.TakeRoute(0, rest, len(rest.Ways))
	railtest.Equal(t, "routes left", len(p.Routes()), 0)
}

func TestARouteSetOnFromATrainGoesWhenTheTrainLeavesOrReverses(t *testing.T) {
	for name, act := range map[string]func(panel){
		"leaves":   func(p panel) { p.Remove(0) },
		"reverses": func(p panel) { p.Reverse(0, 300*m, 50*m) },
	} {
		p := newPanel(t)
		p.place(0, "west-east")
		p.setRoute("west-east", "main-east")
		act(p)
		railtest.Equal(t, "held after it "+name, p.held("main>300"), false)
	}
}

func TestCancellingTakesBackAllBeyondTheSignalAndNothingBeforeIt(t *testing.T) {
	p := newPanel(t)
	p.place(0, "west>500", "main-east")
	p.setRoute("main-east", "east-east")
	cut, freed := p.Cancel(p.Way("west-east"))
	railtest.Equal(t, "the train cut short", cut, 0)
	railtest.Equal(t, "freed", freed, true)
	railtest.Equal(t, "its authority's end", p.Authority(0).End(), p.Way("west-east"))
	railtest.Equal(t, "the route beyond is held", p.held("east>300"), false)
	_, freed = p.Cancel(p.Way("west-east"))
	railtest.Equal(t, "freed a second time", freed, false)
}

func TestCancellingPartWayAlongARouteKeepsItsStart(t *testing.T) {
	p := newPanel(t)
	p.setRoute("west-east", "main-east", "east-east")
	p.Cancel(p.Way("main-east"))
	route, _ := p.RouteFrom(p.Way("west-east"))
	railtest.EqualLists(t, "what is left", route.Ways, p.Ways("west-east", "main-east")[1:])
	railtest.Equal(t, "the far end is held", p.held("east>300"), false)
}

func TestAPathSetsAndLocksItsSwitchesFacingOrTrailing(t *testing.T) {
	for _, places := range [][]string{{"west-east", "loop-east"}, {"loop-west", "west-west"}} {
		p := newPanel(t)
		p.place(1, places...)
		railtest.Equal(t, "the leg set", p.Switches.Next(p.Way("west>1000")), p.Way("loop>1"))
		conflict, locked := p.Locked(p.westSwitch())
		railtest.Equal(t, "locked", locked, true)
		railtest.Equal(t, "by", conflict.Train, 1)
		p.Remove(1)
		_, locked = p.Locked(p.westSwitch())
		railtest.Equal(t, "locked once it has gone", locked, false)
		railtest.Equal(t, "the leg left set", p.Following(p.Way("west>1000")), p.Way("loop>1"))
	}
}

func TestThrowingASwitchGoesRoundItsLegsAndIsSaved(t *testing.T) {
	p, restored := newPanel(t), newPanel(t)
	for _, leg := range []string{"loop>1", "main>1", "loop>1"} {
		p.Switches.Throw(p.westSwitch())
		restored.Switches.Restore(p.Switches.Save())
		railtest.Equal(t, "the leg", restored.Switches.Leg(p.westSwitch()), p.Edge(p.Way(leg)))
	}
	restored.Switches.Restore([]uint8{0})
	railtest.Equal(t, "after another network's list", restored.Switches.Leg(p.westSwitch()), p.Edge(p.Way("loop>1")))
}

func TestDangerIsTheNextSignalAtStopOrBufferStopOrHeldTrack(t *testing.T) {
	p := newPanel(t)
	p.place(0, "main>550") // the platform's 400 m, with the signal 20 m on
	railtest.Equal(t, "a signal", p.Danger(0), 420*m)
	p.place(1, "east>900") // 200 m, with the buffer stop 100 m on
	railtest.Equal(t, "a buffer stop", p.Danger(1), 300*m)
	p.place(2, "east>700") // the 200 m just behind that train
	railtest.Equal(t, "another train", p.Danger(2), 200*m)
}

func TestClosedTrackShutsAPathInEitherDirection(t *testing.T) {
	p := newPanel(t)
	p.SetClosed([]section.ID{p.Way("main>300").Section()})
	railtest.Equal(t, "over it", p.Shut(p.Ways("east-west", "main-west")...), true)
	railtest.Equal(t, "beside it", p.Shut(p.Ways("east-west", "loop-west")...), false)
}
