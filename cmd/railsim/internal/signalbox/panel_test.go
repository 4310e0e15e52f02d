package signalbox

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
)

var seeds = flag.Uint64("seeds", 80, "how many layouts to generate")

func load(t *testing.T, name string) *plan.Layout {
	t.Helper()
	l, err := maps.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// checkEveryArea checks the opening panel, and that of each station.
func checkEveryArea(t *testing.T, l *plan.Layout) {
	t.Helper()
	checkAll(t, mustLayOut(t, Opening(l)))
	for i, s := range Stations(l) {
		t.Run(s.ID, func(t *testing.T) {
			p := mustLayOut(t, AroundStation(l, i))
			checkAll(t, p)
			for n, platform := range s.Platforms {
				if !slices.ContainsFunc(p.Platforms, func(p Platform) bool { return p.Station == i && p.Index == n }) {
					t.Errorf("platform %s is missing from its own station's area", platform.ID)
				}
			}
		})
	}
}

func TestAGeneratedLayoutKeepsItsConnectionsAndGainsNoCrossingOrOverlap(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkEveryArea(t, generate(t, seed)) })
	}
}

func TestEveryBundledMapHasASoundPanel(t *testing.T) {
	for _, name := range maps.Railways() {
		t.Run(name, func(t *testing.T) { checkEveryArea(t, load(t, name)) })
	}
}

func TestATerminusHasItsPlatformsInOrderAbreastAndEvenlySpaced(t *testing.T) {
	p := mustLayOut(t, Whole(load(t, "rush-hour")))
	var middles [4]track.Point
	for _, platform := range p.Platforms {
		if platform.Station == 0 {
			middles[platform.Index] = Middle(platform.Target)
		}
	}
	// The buffers are at the west, and platform 1 is at the north.
	for i, m := range middles {
		if want := middles[0].Add(track.Vec{Y: -RowPitch * float64(i)}); m != want || m.X > Middle(p.Bounds).X {
			t.Errorf("platform %d is at %v, want %v in the left half", i+1, m, want)
		}
	}
}

func TestOnlyRingsAndBalloonLoopsTurnBack(t *testing.T) {
	// Seaholme has a balloon loop of two tracks, a chord that makes a ring of the
	// inner one, and a ring of tramway.
	for name, want := range map[string]int{"crossing": 0, "mountain": 0, "branch": 0, "junction": 2 + 1 + 2} {
		upright := 0
		for _, l := range mustLayOut(t, Whole(load(t, name))).Lines {
			for i, p := range l.Path[1:] {
				if p.X == l.Path[i].X {
					upright++
				}
			}
		}
		if upright != 2*want {
			t.Errorf("%s has %d upright strokes, want two for each of %d turns", name, upright, want)
		}
	}
}

func TestAMapWithNoTrackHasAnEmptyPanel(t *testing.T) {
	if p := mustLayOut(t, Opening(load(t, "sandbox"))); len(p.Lines) > 0 {
		t.Errorf("it has %d lines", len(p.Lines))
	}
}

func TestASystemFindsTheLeastPrice(t *testing.T) {
	const variables, span = 4, 7 // Three gaps of 2 or less need no more values than that.
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var s system
		for range variables {
			s.variable()
		}
		for range 8 {
			s.preferAtMost(variable(random.IntN(variables)), variable(random.IntN(variables)), random.IntN(5)-2, 1+random.IntN(9))
		}
		price := func(values []int) (total int64) {
			for _, r := range s.rules {
				total += r.price * int64(max(r.gap-values[r.high]+values[r.low], 0))
			}
			return total
		}
		for n := range span * span * span * span {
			if other := []int{n % span, n / span % span, n / span / span % span, n / span / span / span}; price(other) < price(s.values) {
				t.Fatalf("%v costs %d, but %v costs %d, under %+v", s.values, price(s.values), other, price(other), s.rules)
			}
		}
	}
}

func TestALongTrainNameKeepsItsFirstWordAndItsTime(t *testing.T) {
	tenPoints := Lettering{Lang: "en", Width: func(text string, _ float64) float64 { return 10 * float64(len(text)) }}
	for name, want := range map[string]string{
		"2 Pier 10:03":            "2 Pier 10:03",
		"Breeze for Nagisa 09:00": "Breeze 09:00",
		"Miyako – Nagisa 09:00":   "down-2",
		"The Breeze for Nagisa":   "down-2",
	} {
		var s plan.Service
		s.ID, s.Name = "down-2", plan.Text{En: name}
		if got := tenPoints.TrainName(&s); got != want {
			t.Errorf("%q is shown as %q, not %q", name, got, want)
		}
	}
}
