package route

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"railsim/sim/internal/railtest"
	"railsim/sim/internal/section"
)

// loops returns a line of passing loops at stations s0, s1 and so on, with a
// signal each way on every track. Each turns by bend degrees, and the line is
// closed if they come to a circle.
func loops(stations int, bend float64) string {
	var tracks, signals, platforms strings.Builder
	for i := range stations {
		next := i + 1
		if bend*float64(next) == 360 {
			next = 0
		}
		link := "{straight: 1000}"
		if bend != 0 {
			link = fmt.Sprintf("{curve: {turn: left, radius: %g, angle: %g, transition: 0}}", 60_000/bend, bend)
		}
		fmt.Fprintf(&tracks, "  main%d: {from: a%[1]d, to: b%[1]d, path: [{straight: 700}]}\n", i)
		fmt.Fprintf(&tracks, "  loop%d: {from: a%[1]d, to: b%[1]d, path: [{shift: {left: 5, over: 100}}, {straight: 500}, {shift: {right: 5, over: 100}}]}\n", i)
		fmt.Fprintf(&tracks, "  link%d: {from: b%[1]d, to: a%d, path: [%s]}\n", i, next, link)
		for _, on := range []string{"main", "loop", "link"} {
			fmt.Fprintf(&signals, "  %s%d-east: {track: %[1]s%[2]d, at: 570}\n  %[1]s%[2]d-west: {track: %[1]s%[2]d, at: 130, facing: backward}\n", on, i)
		}
		fmt.Fprintf(&platforms, "  s%d: {platforms: {a: {track: main%[1]d, from: 150, to: 550}, b: {track: loop%[1]d, from: 150, to: 550}}}\n", i)
	}
	return fmt.Sprintf("nodes:\n  a0: {at: [0, 0], heading: 0}\ntracks:\n%ssignals:\n%sstations:\n%s", &tracks, &signals, &platforms)
}

// bypassed returns a fast line with a slow one beside it, which has many signals
// and so many ways.
func bypassed(signals int) string {
	var list strings.Builder
	for i := range signals {
		fmt.Fprintf(&list, "  s%d: {track: slow, at: %d}\n", i, 59_000-i*10)
	}
	return `
nodes:
  w: {at: [0, 0], heading: 0}
  a: {at: [1000, 0], heading: 0}
  b: {at: [61000, 0], heading: 0}
tracks:
  west: {from: w, to: a, path: [{straight: 1000}]}
  fast: {from: a, to: b, speed: 300, path: [{straight: 60000}]}
  slow: {from: a, to: b, speed: 20, path: [{shift: {left: 5, over: 100}}, {straight: 59800}, {shift: {right: 5, over: 100}}]}
  east: {from: b, path: [{straight: 1000}]}
stations:
  east: {platforms: {"1": {track: east, from: 700, to: 900}}}
signals:
` + list.String()
}

// disturb gives a network a few random flows, or a few random obstacles.
func disturb(n network, random *rand.Rand) {
	flows, blocked := make([]Flow, len(n.Sections)), []section.ID{}
	for range random.IntN(6) {
		flows[random.IntN(len(flows))] = Flow(1 + random.IntN(2))
		flows[random.IntN(len(flows))] = Flow(1 + random.IntN(2))
		blocked = append(blocked, section.ID(random.IntN(len(flows))))
	}
	if random.IntN(2) == 0 {
		n.SetFlows(flows)
	} else {
		n.SetObstacles(0, blocked)
	}
}

// wholeCosts returns the cost of reaching g from the end of each way, by going
// over the whole network until nothing changes.
func wholeCosts(r *Router, g *goal) []cost {
	toGo := slices.Repeat([]cost{unreachable}, len(r.time))
	for changed := true; changed; {
		changed = false
		for w := range section.Way(len(toGo)) {
			least := unreachable
			for _, next := range r.g.Next(w) {
				rest, arrives := g.arrival(next)
				if !arrives {
					rest = toGo[next]
				}
				if rest != unreachable {
					least = min(least, rest.plus(r.costOf(next)))
				}
			}
			toGo[w], changed = least, changed || least != toGo[w]
		}
	}
	return toGo
}

func TestAnAreaFindsTheBestRouteOfTheWholeNetwork(t *testing.T) {
	for _, bend := range []float64{0, 9} {
		n, random := newNetwork(t, loops(40, bend)), rand.New(rand.NewPCG(1, 0))
		for range 20 {
			disturb(n, random)
			// With one platform booked, a train can run through the station and round again.
			g := n.goals.of(n.stop(fmt.Sprint("s", random.IntN(40))).Marks[:2+2*random.IntN(2)])
			for w, want := range wholeCosts(n.Router, g) {
				from, got := section.Way(w), unreachable
				if n.reaches(g, from) {
					got = n.areas.toGo(n.areas.areaFor(g, from), from)
				}
				// A hindered route is timed as if the train would go any distance to
				// avoid a later hindrance, so its time depends on how far one looks.
				if got.hindrance() != want.hindrance() || want.hindrance() == 0 && got != want {
					t.Fatalf("with a bend of %g, the cost from way %d is %#x, want %#x", bend, w, got, want)
				}
			}
		}
	}
}

func TestAnswersDoNotDependOnWhatWasAskedBefore(t *testing.T) {
	used, random := newNetwork(t, loops(40, 9)), rand.New(rand.NewPCG(2, 0))
	stations := []string{"s0", "s1", "s4", "s20", "s38"}
	for range 100 {
		disturb(used, random)
		fresh := network{used.Railway, New(used.Graph)}
		fresh.SetFlows(used.Flows())
		fresh.SetObstacles(0, used.obstacles[0])
		usedRound, freshRound := used.round(stations...), fresh.round(stations...)
		for range 100 {
			pose := Pose{Body: []section.Way{section.Way(random.IntN(len(used.time)))}, Leg: random.Int32N(5), Turn: random.IntN(2) == 0}
			got, gotReverse := used.Moves(usedRound, pose)
			want, wantReverse := fresh.Moves(freshRound, pose)
			if !reflect.DeepEqual(got, want) || gotReverse != wantReverse {
				t.Fatalf("from %v the moves are %v, but a new router gives %v", pose, got, want)
			}
		}
	}
}

func TestAShortLegNeedsOnlyTheSmallestAreaEvenIfItIsBlocked(t *testing.T) {
	n := newNetwork(t, loops(200, 0))
	it := n.once("s101")
	for _, blocked := range [][]string{nil, {"link100>300"}} {
		n.block(blocked...)
		railtest.Equal(t, "its route", n.forecast(it, "main100>550"), "main100 link100 main101")
		railtest.Equal(t, "areas", len(it.goals[0].areas), 1)
	}
}

func TestAnObstacleFarFromALegLeavesItsMovesKnown(t *testing.T) {
	n := newNetwork(t, loops(200, 0))
	it := n.once("s101")
	before, _ := n.Moves(it, n.at("main100>550"))
	n.block("link50>300", "link150>300")
	after, _ := n.Moves(it, n.at("main100>550"))
	railtest.Equal(t, "the list", &after[0], &before[0])
}

func TestAWayRoundAnObstacleIsFoundWellBeyondTheSmallestArea(t *testing.T) {
	n := newNetwork(t, bypassed(1500))
	it := n.once("east")
	railtest.Equal(t, "with the line clear", n.forecast(it, "west>500"), "fast east")
	n.block("fast>30000")
	railtest.Equal(t, "with it blocked", n.forecast(it, "west>500"), "slow east")
}

func TestAWayRoundIsNotSoughtBeyondTheDiversionArea(t *testing.T) {
	n := newNetwork(t, bypassed(5000))
	n.block("fast>30000")
	railtest.Equal(t, "its route", n.forecast(n.once("east"), "west>500"), "fast east")
}
