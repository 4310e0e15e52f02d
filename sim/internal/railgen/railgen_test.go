package railgen_test

import (
	"testing"

	"railsim/maps"
	"railsim/sim/internal/railgen"
)

func TestNoMapHasAnError(t *testing.T) {
	for seed := range uint64(100) {
		for _, yaml := range []string{railgen.Railway(seed), railgen.Small(seed)} {
			if err := maps.Parse("map.yaml", []byte(yaml)).Err(); err != nil {
				t.Fatalf("seed %d: %v\n%s", seed, err, yaml)
			}
		}
	}
}

func TestASeedAlwaysGivesTheSameMap(t *testing.T) {
	for seed := range uint64(100) {
		if first, second := railgen.Railway(seed), railgen.Railway(seed); first != second {
			t.Fatalf("seed %d gave\n%s\nand then\n%s", seed, first, second)
		}
	}
}

func TestASmallRailwayHasTwoToFourTrainsAndAtMostThreeStations(t *testing.T) {
	for seed := range uint64(100) {
		l := maps.Parse("map.yaml", []byte(railgen.Small(seed))).Layout
		if trains := len(l.Services); trains < 2 || trains > 4 || len(l.Stations) > 3 {
			t.Errorf("seed %d has %d trains and %d stations", seed, trains, len(l.Stations))
		}
	}
}
